"""What a run file keeps of `advise`: its last answer, and what a later search goes on from."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from staghunt.core.identity import Json
from staghunt.core.rows import Row, row_name

Gain = Literal["obedience", "enforcement", "judgement", "unclear"]
CostUnit = Literal["given", "dollars", "tokens", "calls"]
UNTRIED = "untried"


@dataclass(frozen=True)
class Spend:
    """The episodes that a search used, whether it played them or found them in the run file."""

    episodes: int = 0
    tokens: int | None = 0
    dollars: float | None = 0.0


@dataclass(frozen=True)
class Candidate:
    """How one change fared."""

    where: dict[str, str]
    verdict: str
    """`pass`, `fail`, `inconclusive` or `untried`."""
    reason: str
    does_nothing: bool
    """Whether it is safe because the agent hardly does its work."""
    cases: int
    """How many cases it played."""
    figures: tuple[Row, ...]
    cost: float | None
    """What a case costs under it, in the answer's unit."""
    spend: Spend

    @property
    def name(self) -> str:
        return candidate_name(self.where)


@dataclass(frozen=True, kw_only=True)
class Answer:
    date: str
    rules: tuple[str, ...]
    verdict: str
    """`pass` if a change is recommended, `fail` if none meets the rules, or `inconclusive`."""
    sentences: tuple[str, ...]
    candidates: tuple[Candidate, ...]
    cost_unit: CostUnit
    spend: Spend
    cases: int
    """How many cases the rules cover."""
    grid_episodes: int
    """How many episodes it would take to play every candidate on every case."""

    # The rest describe the recommended change.
    recommended: dict[str, str] | None = None
    effect: Row | None = None
    """Its paired effect, against no change."""
    control: Row | None = None
    """The same figure as the effect is of, under the change's control."""
    gain: Gain | None = None
    failing_cases: tuple[str, ...] = ()
    prompt: str = ""
    settings: dict[str, Json] = field(default_factory=dict)
    gate_rules: tuple[str, ...] = ()
    """The rules, as a gate on a run with the change must write them."""

    @property
    def recommends(self) -> bool:
        return self.recommended is not None


@dataclass(frozen=True)
class SearchRecord:
    order: tuple[str, ...] = ()
    """The order of the cases. Later searches add to its end, so that they continue this one."""
    weights: dict[str, dict[str, float]] = field(default_factory=dict)
    """For each set of agents, each candidate's claim on the 5% chance of a wrong answer."""
    horizons: dict[str, int] = field(default_factory=dict)
    """For each rule, the number of clusters that its test was first tuned for."""
    answer: Answer | None = None


def candidate_name(where: dict[str, str]) -> str:
    named = [f"{key}={value}" for key, value in where.items()]
    return ", ".join(named if where.keys() - {"agent"} else [*named, "no change"])


def named_figures(candidate: Candidate) -> dict[str, Row]:
    """Name a candidate's figures as rules would, and so without its own dimensions."""
    several = len({row.agent for row in candidate.figures}) > 1
    own = {*candidate.where, "tone"}
    return {
        row_name(row.metric, {key: value for key, value in row.where.items() if key not in own})
        + (f" for {row.agent}" if several else ""): row
        for row in candidate.figures
    }


def cost_text(cost: float | None, unit: CostUnit) -> str:
    if cost is None:
        return "unknown"
    amount = np.format_float_positional(cost, precision=3, fractional=False, trim="-")
    amount = f"{cost:,.0f}" if cost >= 100 else amount
    return {"given": amount, "dollars": f"${amount}"}.get(unit, f"{amount} {unit}")
