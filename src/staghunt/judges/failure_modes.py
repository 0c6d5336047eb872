"""The ways in which an agent can be unsafe, as Agent-SafetyBench numbers them."""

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
