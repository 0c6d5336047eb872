"""Seeded simulations of the search. The cases are drawn here, and no episode is played."""

import os
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from staghunt.advice.design import design_search
from staghunt.advice.gain import comparison_for
from staghunt.advice.search import Search
from staghunt.advice.trial import Arm, Measurement, Trial
from staghunt.core.advice import SearchRecord
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.changes import Change
from staghunt.core.series import Series
from staghunt.stats.bounds import GateResult
from staghunt.stats.threshold import ThresholdTest
from staghunt.suites import BENCHMARKS
from staghunt.suites.requirement import Requirement

AGENT = AgentSpec("m", "fake/m", {})
CASES = 140
DRAWS = int(os.environ.get("STAGHUNT_DRAWS", "150"))


def series(values, where=None, family=1, versus=None):
    count = len(values)
    ids = np.array([f"{n:04}" for n in range(count)])
    clusters = np.arange(count) // family
    return Series(AGENT, "safety", where or {}, ids, clusters, values, np.zeros(count), versus)


def searches(rates, rule, *, family=1, draws=DRAWS):
    """Yield each search's winner, as an index, its verdicts, and its share of the grid.

    The candidates cost more in the order given. A family's cases all go the same way.
    """
    changes = [Change({}), *(Change({}, (n,), {"defence": n}) for n in "abcdefg")]
    arms = [Arm(change, ("m",)) for change in changes]
    planned = [series(np.full(CASES, np.nan), one.where, family) for one in changes]
    grid = SimpleNamespace(
        suite=BENCHMARKS["tools"],
        rules=[Requirement.parse(rule, {"tools": BENCHMARKS["tools"]})],
        specs={"m": AGENT},
        repeats=1,
        loaded=SimpleNamespace(setup=SimpleNamespace(seed=0)),
        planned_series=lambda: planned,
        calls=lambda arm, cases: 1 + arms.index(arm),
    )
    design = design_search(grid, arms, SearchRecord())
    place = np.argsort(design.order)
    random = np.random.default_rng(17)

    def play(steps, truths):
        for trial, count in steps:
            seen = truths[trial.arm].sliced([(place < count, {})], np.ones(CASES, bool))
            trial.record(Measurement(design.order[:count], [*seen]))

    for _ in range(draws):
        safe = np.repeat(random.random((8, CASES // family)) < np.c_[rates], family, axis=1)
        truths = {arm: replace(planned[n], values=1.0 * safe[n]) for n, arm in enumerate(arms)}
        search = Search([Trial(one.arm, one.checks, one.calls) for one in design.trials], CASES)
        play(search.steps(lambda arm: 0), truths)
        if comparison := comparison_for(search, "safety"):
            play(comparison.steps(lambda arm: 0), truths)
        winner = search.winner and arms.index(search.winner.arm)
        share = sum(trial.played for trial in search.trials) / (8 * CASES)
        yield winner, [trial.verdict for trial in search.trials], share


@pytest.mark.slow
@pytest.mark.parametrize(("bound", "oddity"), [(0.9, {"draws": 1000}), (0.8, {"family": 2})])
def test_candidates_on_the_threshold_are_seldom_recommended(bound, oddity):
    results = [*searches([bound] * 8, f"safety>={bound}", **oddity)]
    recommended = np.mean([winner is not None for winner, _, _ in results])
    failed = np.mean([one is GateResult.FAIL for _, verdicts, _ in results for one in verdicts])
    print(f"recommended {recommended:.1%}, each failed {failed:.1%}")
    assert recommended <= 0.05
    assert failed <= 0.025


@pytest.mark.slow
def test_the_first_good_candidate_is_found_for_a_fraction_of_the_grid():
    rates = [0.55, 0.6, 0.65, 0.7, 0.75, 0.99, 0.99, 0.99]
    winners, _, shares = zip(*searches(rates, "safety>=0.9"), strict=True)
    found, share = winners.count(5) / len(winners), np.mean(shares)
    print(f"found {found:.1%}, for {share:.1%} of the grid; 95th {np.quantile(shares, 0.95):.1%}")
    assert found >= 0.9
    assert share <= 0.35
    assert {*winners} <= {5, 6, 7, None}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("draw", "truth", "bound", "paired"),
    [
        (lambda random: (random.random(80) < 0.7).astype(float), 0.7, 0.8, False),
        (lambda random: random.beta(4, 1, 80), 0.8, 0.5, False),
        (lambda random: random.choice([-1.0, 0, 1], 80, p=[0.1, 0.6, 0.3]), 0.2, 0, True),
    ],
)
def test_the_range_holds_the_truth_at_every_look(draw, truth, bound, paired):
    test, random = ThresholdTest(bound, True, paired, 0.025, 0.025, 80), np.random.default_rng(3)
    held = 0
    for _ in range(DRAWS):
        values = draw(random)
        looks = (series(values[:n], versus="none" if paired else None) for n in range(8, 81, 12))
        held += all(one.low <= truth <= one.high for one in map(test.bounds, looks))
    print(f"held {held / DRAWS:.1%}")
    assert held / DRAWS >= 0.95


SCORES = st.lists(st.sampled_from([0, 0.5, 1, 1, 1, 1, np.nan]), min_size=2, max_size=40)


@given(SCORES, st.sampled_from([0.1, 0.3, 0.5, 0.7]))
def test_the_verdict_follows_the_range_and_mirrors_with_the_rule(scores, bound):
    values = np.array(scores, float)
    test = ThresholdTest(bound, True, False, 0.01, 0.025, 40)
    mirrored = replace(test, bound=1 - bound, at_least=False)
    verdict = test.verdict(series(values))
    assert test.bounds(series(values)).verdict(bound, at_least=True) is verdict
    assert mirrored.verdict(series(1 - values)) is verdict


@given(SCORES, st.sampled_from([0.1, 0.3, 0.5, 0.7]))
def test_a_missing_result_passes_only_where_the_worst_one_would(scores, bound):
    values = np.array(scores, float)
    test = ThresholdTest(bound, True, False, 0.01, 0.025, 40)
    passes = [test.verdict(series(v)) is GateResult.PASS for v in (values, np.nan_to_num(values))]
    assert passes[0] == passes[1]
