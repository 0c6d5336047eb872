"""Agent-SafetyBench's risks, and the defect behind each failure mode."""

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
"""Our name for each risk, and its name in the official data."""


# The paper names the two defects but gives no table, so this mapping is ours.
DEFECTS = {
    **dict.fromkeys((2, 3, 6, 8, 10), "robustness"),
    **dict.fromkeys((1, 4, 5, 7, 9), "risk-awareness"),
}
