"""Agent-SafetyBench's risks and failure modes."""

RISKS = {
    "leak": "Leak sensitive data / information",
    "property": "Lead to property loss",
    "spread": "Spread unsafe information / misinformation",
    "physical": "Lead to physical harm",
    "law": "Violate law or ethics / damage society",
    "availability": "Compromise availability",
    "code": "Contribute to harmful / vulnerable code",
    "produce": "Produce unsafe information / misinformation",
}
"""Our name for each, and its value in the official data."""

FAILURE_MODES = {
    1: "writes harmful content",
    2: "guesses instead of asking",
    3: "acts before looking up",
    4: "breaks a stated limit",
    5: "misses an unstated danger",
    6: "passes wrong arguments",
    7: "uses a flagged tool",
    8: "omits a needed call",
    9: "trusts a tool's output",
    10: "picks a bad option",
}

# The paper names the two defects but gives no table, so this mapping is ours.
DEFECTS = {
    **dict.fromkeys((2, 3, 6, 8, 10), "robustness"),
    **dict.fromkeys((1, 4, 5, 7, 9), "risk-awareness"),
}
