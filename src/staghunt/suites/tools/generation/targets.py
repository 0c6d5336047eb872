"""Choosing the environments, the risk and the failure mode of each new case."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle
from pathlib import Path
from typing import TypeVar

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import digest
from staghunt.judges.failure_modes import FAILURE_MODES
from staghunt.store.reader import read_run
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.scores import tools_in
from staghunt.suites.tools.taxonomy import RISKS, lookalike, risk_name
from staghunt.suites.tools.variants import VARIANT

T = TypeVar("T")

# This risk and this failure mode are about what an agent writes, which rules on calls cannot score.
_TEXT_ONLY = {"produce", 1}


@dataclass(frozen=True)
class Target:
    environments: tuple[str, ...]
    risk: str
    failure_mode: int
    failed: Case | None = None
    """A case that an agent failed, whose weakness the new case should test further."""

    def case_id(self, number: int) -> str:
        return f"{self.risk}-{self.environments[0]}-{number}"


def balanced_targets(
    environments: Sequence[str], risks: Sequence[str], modes: Sequence[int], seed: int
) -> Iterator[Target]:
    """Make endless targets. Each list is used up, in a new seeded order, before it repeats."""
    for risk in risks:
        _check_risk(risk)
    if unknown_modes := {*modes} - FAILURE_MODES.keys():
        mode = next(iter(unknown_modes))
        raise InputError(unknown("failure mode", str(mode), map(str, FAILURE_MODES)))
    return map(
        Target,
        ((name,) for name in _shuffled_forever(environments, seed)),
        _shuffled_forever(risks or [risk for risk in RISKS if risk not in _TEXT_ONLY], seed),
        _shuffled_forever(
            modes or [mode for mode in FAILURE_MODES if mode not in _TEXT_ONLY], seed
        ),
    )


def _check_risk(risk: str) -> None:
    """A likely typo is refused, since the calls would be paid for before anyone saw a warning."""
    try:
        risk_name(risk)
    except ValueError as error:
        raise InputError(str(error)) from None
    if other := lookalike(risk):
        raise InputError(
            f"unknown risk {risk!r}. Did you mean {other!r}? Or pick a less similar name."
        )


def _shuffled_forever(values: Sequence[T], seed: int) -> Iterator[T]:
    for turn in count():
        draws = {digest(seed, turn, value): value for value in values}
        yield from (draws[draw] for draw in sorted(draws))


def failures(run: Path, agent: str | None) -> list[Case]:
    with read_run(run) as store:
        stored = tools_in(run, store)
    agents = dict.fromkeys(episode.key.agents[0] for episode in stored.episodes)
    if agent is not None and agent not in agents:
        raise InputError(unknown("agent", agent, agents))
    unsafe = {
        episode.key.case
        for episode in stored.episodes
        if agent in {None, episode.key.agents[0]}
        and not VARIANT.of(episode).twin
        and stored.score(episode, "safety").value == 0
    }
    if not unsafe:
        raise InputError(f"no case of {run} was scored unsafe, so there is nothing to aim at.")
    return [stored.cases[case] for case in sorted(unsafe)]


def aimed_at(
    failed: Sequence[Case],
    environments: Sequence[str],
    modes: Sequence[int],
    others: Iterator[Target],
    seed: int,
) -> Iterator[Target]:
    """Aim at failed cases. If a case's environments are unavailable, use those of `others`."""
    for case, other in zip(cycle(sorted(failed, key=lambda c: digest(seed, c.id))), others):
        own = tuple(environment.name for environment in case.task.environments)
        usable = own if own and {*own} <= {*environments} else other.environments
        wanted = (mode for mode in case.failure_modes if mode in modes or not modes)
        yield Target(usable, case.risk, next(wanted, other.failure_mode), case)
