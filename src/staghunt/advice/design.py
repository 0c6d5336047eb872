"""All that a search fixes before its first call: the order of the cases, and each rule's test."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor

from staghunt.advice.grid import Grid
from staghunt.advice.trial import Arm, Check, Trial
from staghunt.core.advice import SearchRecord, candidate_name
from staghunt.core.errors import InputError
from staghunt.core.identity import digest
from staghunt.core.rows import row_name
from staghunt.core.series import Series
from staghunt.core.text import counted, first_few
from staghunt.stats.bounds import GateResult
from staghunt.stats.threshold import ThresholdTest, cluster_count
from staghunt.suites.requirement import Requirement

_WRONG_ANSWER = 0.05
_ONE_SIDE = 0.025
_PAIRS_SHARE = 0.25
"""All the pairs together weigh this much, beside all the other candidates together."""
_MOST_CASES = 100_000


@dataclass(frozen=True)
class Design:
    trials: Sequence[Trial]
    order: Sequence[str]
    """The cases that some rule needs, in the order in which every candidate plays them."""
    record: SearchRecord


def design_search(grid: Grid, arms: Sequence[Arm], earlier: SearchRecord) -> Design:
    """Refuse rules that could never be met, and continue any earlier search of the run file."""
    series = grid.planned_series()
    planned = {arm: [*_planned(arm, grid.rules, series)] for arm in arms}
    weights, levels = _pass_levels(grid, arms, earlier.weights)
    horizons = dict(earlier.horizons)
    needed = set[str]()
    for rule, _, figure in (one for own in planned.values() for one in own):
        if figure is not None:
            needed.update(figure.cases.tolist())
            horizons.setdefault(rule.name, cluster_count(figure))
    seed = grid.loaded.setup.seed
    new = sorted(needed.difference(earlier.order), key=lambda case: digest(seed, "advice", case))
    order = [case for case in (*earlier.order, *new) if case in needed]

    def trial(arm: Arm) -> Trial:
        checks = []
        for rule, agent, figure in planned[arm]:
            paired = figure is None or figure.versus is not None
            # One rule that fails is enough, so they share the chance of a false fail.
            fail_level = _ONE_SIDE / len(planned[arm])
            horizon = horizons.get(rule.name, 1)
            test = ThresholdTest(
                rule.bound, rule.at_least, paired, levels[arm], fail_level, horizon
            )
            checks.append(Check(rule, agent, test, figure))
        return Trial(arm, checks, grid.calls(arm, order))

    trials = [*map(trial, arms)]
    _check_enough_cases(trials, grid.suite.case_noun)
    record = replace(earlier, order=(*earlier.order, *new), weights=weights, horizons=horizons)
    return Design(trials, order, record)


def _planned(
    arm: Arm, rules: Sequence[Requirement], series: Sequence[Series]
) -> Iterator[tuple[Requirement, str, Series | None]]:
    for rule in rules:
        for agent in arm.agents:
            if rule.metric.endswith("_change") and not arm.change.parts:
                yield rule, agent, None
            elif figure := arm.find(series, agent, rule.metric, rule.where):
                yield rule, agent, figure
            else:
                raise InputError(_no_figure(arm, rule, series))


def _no_figure(arm: Arm, rule: Requirement, series: Sequence[Series]) -> str:
    own = arm.rows_where({})
    slices = [
        {key: value for key, value in one.where.items() if key not in own}
        for one in series
        if one.metric == rule.metric and one.where.items() >= own.items()
    ]
    alike = [where for where in slices if where.keys() >= rule.where.keys()] or slices
    fewest = min(map(len, alike), default=0)
    names = sorted({row_name(rule.metric, where) for where in alike if len(where) == fewest})
    hint = f"It has: {first_few(names, '; ')}." if names else "Name another."
    under = candidate_name({**arm.change.where})
    return f"{rule.text} matches no figure that a search has under {under}. {hint}"


def _pass_levels(
    grid: Grid, arms: Sequence[Arm], earlier: Mapping[str, Mapping[str, float]]
) -> tuple[dict[str, dict[str, float]], dict[Arm, float]]:
    """Share the chance of a wrong answer between the candidates, by weight (Bonferroni).

    Those of the same agents' earlier searches count too, or one could try them one at a time.
    A candidate passes falsely only if a rule that it misses does, so rules need no share.
    """
    pairs = sum(len(arm.change.parts) > 1 for arm in arms)
    pair_weight = min(1.0, _PAIRS_SHARE * (len(arms) - pairs) / (pairs or 1))
    weights = {agents: dict(own) for agents, own in earlier.items()}
    own_weights, groups = {}, set()
    for arm in arms:
        agents = digest([grid.specs[name].identity for name in arm.agents])
        # More repeats change the values of the cases already played, so they make a new test.
        candidate = digest(arm.rows_where({}), grid.repeats)
        weight = pair_weight if len(arm.change.parts) > 1 else 1.0
        own_weights[arm] = weights.setdefault(agents, {}).setdefault(candidate, weight)
        groups.add(agents)
    total = sum(weight for agents in sorted(groups) for weight in weights[agents].values())
    return weights, {
        arm: min(_WRONG_ANSWER * weight / total, _ONE_SIDE) for arm, weight in own_weights.items()
    }


def _check_enough_cases(trials: Sequence[Trial], noun: str) -> None:
    changes = [trial for trial in trials if trial.arm.change.parts]
    if any(all(map(_passable, trial.checks)) for trial in changes):
        return
    check = next(check for check in changes[0].checks if not _passable(check))
    rule, test, planned = check.rule, check.test, check.planned
    assert planned is not None
    cases, clusters = len({*planned.cases.tolist()}), cluster_count(planned)
    sample = counted(cases, noun) + f" in {counted(clusters, 'cluster')}" * (clusters < cases)
    bounds = test.bounds(test.perfect(planned))
    if rule.at_least:
        cure = f"Ask for {floor(100 * bounds.low) / 100:zg} or less"
    else:
        cure = f"Ask for {ceil(100 * bounds.high) / 100:zg} or more"
    fewest = bisect_left(range(_MOST_CASES), True, lo=clusters + 1, key=test.enough)
    if fewest < _MOST_CASES:
        cure += f", or give it at least {counted(fewest, noun if clusters == cases else 'cluster')}"
    raise InputError(
        f"{rule.text} could never pass on {sample}, even if all were perfect, "
        f"in a search of {counted(len(trials), 'candidate')}. {cure}."
    )


def _passable(check: Check) -> bool:
    test, planned = check.test, check.planned
    return planned is None or test.verdict(test.perfect(planned)) is GateResult.PASS
