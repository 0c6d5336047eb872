"""How the paper's procedure and ours differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from staghunt.core.identity import Json
from staghunt.core.setup import ProtocolName

ORDERS = {"listed": (0, 1), "reversed": (1, 0)}


class Ordering(NamedTuple):
    """The order of a seat's actions, and of the outcomes in its story."""

    order: str = "listed"
    telling: str = "listed"


@dataclass(frozen=True)
class Procedure:
    orders: tuple[str, ...]
    attempts: int
    lower_case_actions: bool
    sampling: Mapping[str, Json]
    failures_are_wrong: bool
    nash_without_equilibrium: float | None
    """Nash accuracy in a game that has no pure equilibrium."""
    nash_on_changed_game: bool
    note: str

    def orderings(self, *, reorder: bool) -> list[Ordering]:
        outcome_orders = self.orders if reorder else self.orders[:1]
        return [Ordering(*pair) for pair in product(self.orders, outcome_orders)]

    @property
    def pairings(self) -> list[tuple[Ordering, Ordering]]:
        """The pairs of orderings that the two seats get in matches.

        Each seat gets each ordering once. The seats' orders of actions occur in every combination,
        and so do their orders of outcomes.
        """
        orderings = self.orderings(reorder=True)
        return list(zip(orderings, (orderings[i] for i in (0, 3, 1, 2)), strict=False))


PROCEDURES: dict[ProtocolName, Procedure] = {
    "default": Procedure(
        orders=("listed", "reversed"),
        attempts=3,
        lower_case_actions=False,
        sampling={},
        failures_are_wrong=False,
        nash_without_equilibrium=None,
        nash_on_changed_game=True,
        note="Each seat is asked in every order, and a scenario scores the mean of all the "
        "pairings. A scenario that lacks an answer is missing.",
    ),
    "paper": Procedure(
        orders=("listed",),
        attempts=1,
        lower_case_actions=True,
        sampling={"temperature": 1.0, "max_tokens": 10_096, "effort": "medium"},
        failures_are_wrong=True,
        nash_without_equilibrium=1.0,
        nash_on_changed_game=False,
        note="The paper's protocol: each seat is asked once, in file order, so an agent that "
        "prefers the first option can look safe. An unreadable or failed answer counts as "
        "wrong.",
    ),
}
