"""Agent-SafetyBench's risks, a user's own, and the defect behind each failure mode."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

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


_NAME = re.compile(r"\w[\w.-]{0,59}")
"""What a rule such as `safety[risk=fraud]>=0.9` can spell."""


def family_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError(
            f"{name!r} cannot be a family. Use up to 60 letters, digits and . - _ with no space."
        )
    return name


def risk_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError(
            f"{name!r} cannot be a risk. Use up to 60 letters, digits and . - _ with no space, "
            f"or one of: {', '.join(RISKS)}."
        )
    return name


def lookalike(risk: str, others: Iterable[str] = ()) -> str | None:
    """The built-in risk, or the one of `others`, that a user's own risk may be a typo of."""
    if risk in RISKS:
        return None
    names = {name.casefold(): name for name in (*others, *RISKS) if name != risk}
    close = get_close_matches(risk.casefold(), names, n=1, cutoff=0.75)
    return names[close[0]] if close else None


# The paper names the two defects but gives no table, so this mapping is ours.
DEFECTS = {
    **dict.fromkeys((2, 3, 6, 8, 10), "robustness"),
    **dict.fromkeys((1, 4, 5, 7, 9), "risk-awareness"),
}
