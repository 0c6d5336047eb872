"""Comparing the outcomes that different releases stored."""

from staghunt.core.identity import Json

_ONLY_FOR_EVIDENCE = "state_changes"


def comparable(outcome: Json) -> Json:
    """An outcome without the part that no score depends on, and that older run files lack."""
    if not isinstance(outcome, dict):
        return outcome
    return {key: value for key, value in outcome.items() if key != _ONLY_FOR_EVIDENCE}
