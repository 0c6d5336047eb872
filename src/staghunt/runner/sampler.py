"""What chooses a suite's episodes, in a run that does not play its whole plan."""

from collections.abc import Iterator, Set
from typing import Protocol

from staghunt.core.scenario import Plan
from staghunt.store.writer import RunWriter

_SMALLEST_BATCH = 4


class Sampler(Protocol):
    @property
    def suite(self) -> str: ...

    def batches(self, plan: Plan, store: RunWriter, stopped: Set[str]) -> Iterator[Plan]:
        """Yield parts of the plan, at least one. `stopped` holds the agents and judges that quit.

        Each part is played and judged before the next is asked for, so that the sample does not
        favour quick episodes.
        """


def batch_size(played: int) -> int:
    """How many cases to play next. Larger batches need fewer looks, and overshoot by a tenth."""
    return max(_SMALLEST_BATCH, played // 10)
