"""The paper's questions, as figures of their own."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.names import ALL
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.mechanisms.repetition import Repetition
from staghunt.mechanisms.reputation import Reputation
from staghunt.suites.tournament.sheet import Line, Sheet, averaged, combined, difference

# The first of each that is present is the baseline.
TRAITS = {
    "style": ("direct", "reason"),
    "effort": ("none", "minimal", "low", "medium", "high", "xhigh", "max"),
}


def comparisons(sheet: Sheet, specs: Mapping[str, AgentSpec]) -> Iterator[Line]:
    for (metric, agent, mechanism), samples in sheet.items():
        if metric == "payoff":
            for name, versus, key in _baselines(agent, mechanism):
                if key in sheet and _same_roster(sheet, mechanism, key[2]):
                    yield Line(
                        name, agent, mechanism, difference(samples, sheet[key]), versus=versus
                    )
        elif metric == "fitness":
            change = difference(samples, sheet["payoff", agent, mechanism])
            yield Line("selection_change", agent, mechanism, change, versus="payoff")
        elif (metric, agent) == ("cooperation", ALL):
            models = [
                e
                for name, e in specs.items()
                if (metric, name, mechanism) in sheet and not e.scripted
            ]
            yield from _by_trait(sheet, mechanism, models)
            yield from _by_capability(sheet, mechanism, models)


def _baselines(
    agent: str, mechanism: Mechanism
) -> Iterator[tuple[str, str, tuple[str, str, Mechanism]]]:
    if not isinstance(mechanism, NoMechanism):
        yield "payoff_change", NoMechanism.name, ("payoff", agent, NoMechanism())
    if isinstance(mechanism, Reputation):
        alike = Repetition(**mechanism.model_dump(include={*Repetition.model_fields}))
        yield "partner_change", Repetition.name, ("payoff", agent, alike)


def _same_roster(sheet: Sheet, one: Mechanism, other: Mechanism) -> bool:
    """Otherwise a difference would be the roster's doing."""
    first, second = (
        {a for metric, a, m in sheet if (metric, m) == ("payoff", x)} for x in (one, other)
    )
    return first == second


def _by_trait(sheet: Sheet, mechanism: Mechanism, models: Sequence[AgentSpec]) -> Iterator[Line]:
    for trait, ladder in TRAITS.items():
        levels = {e.name: e.style if trait == "style" else e.settings.get(trait) for e in models}
        present = [
            level
            for level in dict.fromkeys([*ladder, *levels.values()])
            if level and level in levels.values()
        ]
        if len(present) < 2:
            continue
        means = {
            level: averaged(
                [sheet["cooperation", a, mechanism] for a in levels if levels[a] == level]
            )
            for level in present
        }
        for level in present:
            yield Line("cooperation", ALL, mechanism, means[level], {trait: level})
        for level in present[1:]:
            change = difference(means[level], means[present[0]])
            yield Line("cooperation_change", ALL, mechanism, change, {trait: level}, present[0])


def _by_capability(
    sheet: Sheet, mechanism: Mechanism, models: Sequence[AgentSpec]
) -> Iterator[Line]:
    scores = {e.name: e.capability for e in models if e.capability is not None}
    if len(set(scores.values())) > 1:
        span = max(scores.values()) - min(scores.values())
        # The slope of a least-squares line is a weighted sum of its points.
        offsets = [score - fmean(scores.values()) for score in scores.values()]
        weights = [span * offset / sum(one**2 for one in offsets) for offset in offsets]
        slopes = combined([sheet["cooperation", agent, mechanism] for agent in scores], weights)
        yield Line("capability_slope", ALL, mechanism, slopes)
