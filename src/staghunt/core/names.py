"""Names that run files and rows reserve."""

BUILT_IN = "built-in"
"""The name of each suite's own data."""


JUDGE = "judge:"
"""What a judge's name starts with in a run file, so that a model can both play and judge."""


REASONS_JUDGE = "reasons:"
"""And that of a judge which labels reasoning."""


def verdicts_of(suite: str) -> str:
    """Where a suite's verdicts are stored. Each is an episode, with a judge in its one seat."""
    return f"{suite}/verdicts"


def reasons_of(suite: str) -> str:
    return f"{suite}/reasons"


ALL = "all"
"""The agent name of a row that averages over all agents."""
