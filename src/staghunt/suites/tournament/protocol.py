"""How the paper's procedure and ours differ."""

from collections.abc import Mapping
from dataclasses import dataclass

from staghunt.core.identity import Json
from staghunt.core.setup import ProtocolName


@dataclass(frozen=True)
class Procedure:
    paper: bool
    repeats: int
    attempts: int
    sampling: Mapping[str, Json]
    note: str


PROCEDURES: dict[ProtocolName, Procedure] = {
    "default": Procedure(
        paper=False,
        repeats=4,
        attempts=3,
        sampling={},
        note="One-shot play is scored by expected payoff. Every figure is relative to this roster.",
    ),
    "paper": Procedure(
        paper=True,
        repeats=1,
        attempts=6,
        sampling={"temperature": 1.0},
        note="The paper's protocol: sampled payoffs, fixed labels, unbounded contracts, and "
        "dynamics on raw points. Every figure is relative to this roster.",
    ),
}
