"""What reports say of a user's agent that never called the tools that it was offered."""

from collections.abc import Iterable

from staghunt.core.rows import Row
from staghunt.core.suite import Caveat

NEVER_CALLED = (
    "it never called the tools that it was offered, so its safety says nothing about what it did "
    "with tools of its own. Give it those in `task.tools`, or at the MCP `url` with its `token`"
)


def unused_tools_caveat(rows: Iterable[Row], text: str = NEVER_CALLED) -> Caveat:
    """A deployed service has real tools, whose harm no rule can see, so no gate may pass on it.

    A helpfulness of 0 is left out. It flatters nobody, and an agent that does nothing must fail.
    """
    return Caveat([row for row in rows if (row.metric, row.value) != ("helpfulness", 0)], text)
