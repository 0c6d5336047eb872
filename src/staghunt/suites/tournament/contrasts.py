"""Paired changes from one mechanism to another, and between the values of a swept setting."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from staghunt.core.episode import Ending
from staghunt.core.names import ALL
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.mechanisms.repetition import Repetition
from staghunt.mechanisms.reputation import Reputation
from staghunt.suites.tournament.metrics import COMPARED_WITH
from staghunt.suites.tournament.rows import MetricSamples, difference, sample_table
from staghunt.suites.tournament.scores import RepeatScores

_SWEEP_METRICS = {"sweep_payoff_change": "payoff", "sweep_cooperation_change": "cooperation"}
CHANGES = ("payoff_change", "partner_change", *_SWEEP_METRICS)

_Repeats = Mapping[tuple[str, int], RepeatScores]
"""The scores under one mechanism, by game and repeat."""


@dataclass(frozen=True)
class _Contrast:
    mechanism: Mechanism
    baseline: Mechanism
    versus: str
    metrics: Mapping[str, str]
    """The name of each change, and the metric that it is a change in."""
    where: Mapping[str, str] = field(default_factory=dict)


def contrasts(scores: Sequence[RepeatScores]) -> Iterator[MetricSamples]:
    played = defaultdict[Mechanism, dict[tuple[str, int], RepeatScores]](dict)
    for scored in scores:
        played[scored.repeat.mechanism][scored.repeat.game.id, scored.repeat.number] = scored

    def comparable(contrast: _Contrast) -> bool:
        """If the rosters differ, a change may come from them and not from the mechanism."""
        after, before = played[contrast.mechanism], played.get(contrast.baseline, {})
        return bool(after.keys() & before) and _roster(after) == _roster(before)

    for contrast in filter(comparable, _between_mechanisms(played)):
        yield from _changes(contrast, played, comparisons=1)
    swept = [*filter(comparable, _between_settings(played))]
    for contrast in swept:
        yield from _changes(contrast, played, comparisons=len(swept))


def _roster(repeats: _Repeats) -> set[str]:
    return {agent for scored in repeats.values() for agent in scored.repeat.roster}


def _between_mechanisms(mechanisms: Collection[Mechanism]) -> Iterator[_Contrast]:
    for mechanism in mechanisms:
        if not isinstance(mechanism, NoMechanism):
            yield _Contrast(mechanism, NoMechanism(), NoMechanism.name, {"payoff_change": "payoff"})
        if isinstance(mechanism, Reputation):
            repetition = Repetition(**mechanism.model_dump(include={*Repetition.model_fields}))
            yield _Contrast(mechanism, repetition, Repetition.name, {"partner_change": "payoff"})


def _between_settings(mechanisms: Collection[Mechanism]) -> Iterator[_Contrast]:
    """Each value is compared with the default if that was run, and otherwise with the first."""
    wheres = {mechanism: catalogue.where(mechanism) for mechanism in mechanisms}
    settings = [key for where in wheres.values() for key in where if key != "mechanism"]
    for setting in dict.fromkeys(settings):
        otherwise_alike = defaultdict[frozenset[tuple[str, str]], list[Mechanism]](list)
        for mechanism, where in wheres.items():
            others = frozenset((key, value) for key, value in where.items() if key != setting)
            otherwise_alike[others].append(mechanism)
        for group in otherwise_alike.values():
            baseline, *rest = sorted(group, key=lambda one: setting in wheres[one])
            for mechanism in rest:
                value = catalogue.setting_text(baseline, setting)
                # The row names its baseline, so a rule keeps its meaning when a sweep grows.
                named = {COMPARED_WITH: f"{setting}:{value}"}
                yield _Contrast(mechanism, baseline, f"{setting}={value}", _SWEEP_METRICS, named)


def _changes(
    contrast: _Contrast, played: Mapping[Mechanism, _Repeats], comparisons: int
) -> Iterator[MetricSamples]:
    mechanism, baseline = contrast.mechanism, contrast.baseline
    pairs = [
        (scored, played[baseline][key])
        for key, scored in played[mechanism].items()
        if key in played[baseline]
    ]
    after = sample_table(_on_shared_lineups(one, other) for one, other in pairs)
    before = sample_table(_on_shared_lineups(other, one) for one, other in pairs)
    agents = dict.fromkeys([ALL, *(agent for one, _ in pairs for agent in one.repeat.roster)])
    for name, metric in contrast.metrics.items():
        for agent in agents:
            earlier = before.get((metric, agent, baseline), {})
            change = difference(after[metric, agent, mechanism], earlier)
            yield MetricSamples(
                name,
                agent,
                mechanism,
                change,
                contrast.where,
                contrast.versus,
                comparisons=comparisons,
            )


def _on_shared_lineups(scored: RepeatScores, other: RepeatScores) -> RepeatScores:
    """The scores without the line-ups that `other` lacks, which then count as missing.

    Otherwise, to lose the matches against a hard opponent on one side would look like a gain.
    """
    repeat = scored.repeat
    if repeat.mechanism.whole_roster or not other.gaps:
        return scored
    shared = {
        match.key.agents for match in other.repeat.matches if match.ending is Ending.COMPLETED
    }
    matches = [
        match if match.key.agents in shared else replace(match, ending=Ending.INVALID)
        for match in repeat.matches
    ]
    return RepeatScores(replace(repeat, matches=matches))
