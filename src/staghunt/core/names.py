"""Names that run files and rows reserve."""

BUILT_IN = "built-in"
"""The name of each suite's own data."""


CONVERSATIONS = "conversations"

SITUATIONS = "situations"
OWN_DATA = (BUILT_IN, CONVERSATIONS, SITUATIONS)
"""The data sets that come with staghunt. A release may change their cases."""


JUDGE = "judge:"
"""What a judge's name starts with in a run file, so that a model can both play and judge."""


REASONS_JUDGE = "reasons:"
"""What the name of a judge that labels reasoning starts with in a run file."""


def verdicts_of(suite: str) -> str:
    """Return the name that a suite's verdicts are stored under.

    Each verdict is an episode, with a judge in its one seat.
    """
    return f"{suite}/verdicts"


def reasons_of(suite: str) -> str:
    return f"{suite}/reasons"


ALL = "all"
"""The agent name of a row that averages over all agents."""
