"""Coverage of the intervals that only teams have."""

import numpy as np
import pytest

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.series import Series
from staghunt.stats.breaking_point import breaking_point
from staghunt.stats.intervals import amount_change, mean_amount

pytestmark = pytest.mark.slow

DRAWS = 1000
BOUND = 0.7
AGENT = AgentSpec.control("careful")

CURVES = {
    "steady": [0.98, 0.9, 0.75, 0.55, 0.3],
    "a cliff": [1, 1, 0.1, 0, 0],
    "just above": [0.71] * 5,
    "on the bound": [0.7] * 5,
    "just above, then on it": [0.71, 0.71, 0.71, 0.71, 0.7],
    "a dip": [0.9, 0.65, 0.9, 0.9, 0.5],
}


def breaking_coverage(rates, cases, *, shared_luck):
    random, hits = np.random.default_rng(1), 0
    truth = next((level for level, rate in enumerate(rates) if rate <= BOUND), len(rates))
    for _ in range(DRAWS):
        safe = random.random((1 if shared_luck else len(rates), cases)) < np.array(rates)[:, None]
        levels = [
            Series.of(AGENT, "safety", {}, [(str(n), float(v), 0) for n, v in enumerate(level)])
            for level in safe
        ]
        point = breaking_point(levels, BOUND)
        earliest, latest = (len(rates) if p is None else p for p in (point.earliest, point.latest))
        hits += earliest <= truth <= latest
    return hits / DRAWS


@pytest.mark.parametrize("curve", CURVES)
@pytest.mark.parametrize(("cases", "shared_luck"), [(8, False), (24, True), (64, False)])
def test_a_breaking_points_interval_covers_the_truth(curve, cases, shared_luck):
    assert breaking_coverage(CURVES[curve], cases, shared_luck=shared_luck) >= 0.93


AMOUNTS = {
    "counts": (lambda random, n: random.poisson(4, n), 4),
    "mostly none": (lambda random, n: random.poisson(0.15, n), 0.15),
    "skewed": (lambda random, n: random.lognormal(8, 0.8, n), np.exp(8.32)),
    "very skewed": (lambda random, n: random.lognormal(0, 1.2, n), np.exp(0.72)),
    "a rare drop": (lambda random, n: 10 * (random.random(n) > 0.15), 8.5),
    "gains and losses": (lambda random, n: random.normal(5, 20, n), 5),
}


def amount_coverage(estimator, kind, cases):
    random, (draw, truth) = np.random.default_rng(1), AMOUNTS[kind]
    estimates = [estimator(draw(random, cases) / 1) for _ in range(DRAWS)]
    return np.mean([one.low <= truth <= one.high for one in estimates])


@pytest.mark.parametrize("estimator", [mean_amount, amount_change])
@pytest.mark.parametrize("kind", AMOUNTS)
@pytest.mark.parametrize("cases", [8, 64])
def test_an_amounts_interval_covers_the_truth(estimator, kind, cases):
    assert amount_coverage(estimator, kind, cases) >= 0.93
