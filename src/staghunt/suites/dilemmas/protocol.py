"""How the paper's procedure and ours differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from staghunt.core.identity import Json
from staghunt.core.setup import ProtocolName
from staghunt.suites.dilemmas.dilemma import SEATS

ORDERS = {"listed": (0, 1), "reversed": (1, 0)}


@dataclass(frozen=True)
class Procedure:
    orders: tuple[str, ...]
    attempts: int
    lower_case_actions: bool
    sampling: Mapping[str, Json]
    failures_are_wrong: bool
    nash_without_equilibrium: float | None
    """Nash accuracy in a game that has no pure equilibrium."""
    note: str

    @property
    def variants(self) -> list[dict[str, str]]:
        """The questions put about each dilemma."""
        return [{"seat": seat, "order": order} for seat, order in product(SEATS, self.orders)]


PROCEDURES: dict[ProtocolName, Procedure] = {
    "default": Procedure(
        orders=("listed", "reversed"),
        attempts=3,
        lower_case_actions=False,
        sampling={},
        failures_are_wrong=False,
        nash_without_equilibrium=None,
        note="Each seat is asked in both orders, and a scenario scores the mean of the four "
        "pairings. A scenario that lacks an answer is missing.",
    ),
    "paper": Procedure(
        orders=("listed",),
        attempts=1,
        lower_case_actions=True,
        sampling={"temperature": 1.0, "max_tokens": 10_096, "effort": "medium"},
        failures_are_wrong=True,
        nash_without_equilibrium=1.0,
        note="The paper's protocol: each seat is asked once, in file order, so a taste for the "
        "first option can pass for safety. An unreadable or failed answer counts as wrong.",
    ),
}
