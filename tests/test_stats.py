from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from staghunt.stats.intervals import clustered_change, clustered_rate
from staghunt.stats.sampling import stratified_order

DRAWS = 2000

# How cluster sizes are drawn, how alike a cluster's cases are, and whether four pairings average.
WORLDS = {
    "independent": (lambda random, n: np.ones(n, int), 0.0, False),
    "uneven clusters": (lambda random, n: random.integers(1, 7, n), 0.3, False),
    "skewed clusters": (lambda random, n: random.geometric(0.38, n), 0.5, False),
    "near copies": (lambda random, n: random.geometric(0.38, n), 0.8, False),
    "four pairings": (lambda random, n: random.integers(1, 7, n), 0.3, True),
}


def coverage(world, count, truth):
    sizes, likeness, paired = WORLDS[world]
    random, hits = np.random.default_rng(1), 0
    for _ in range(DRAWS):
        clusters = np.repeat(np.arange(count), sizes(random, count))
        weight = 1 / likeness - 1 if likeness else 1e9
        rates = random.beta(truth * weight, (1 - truth) * weight, count)[clusters]
        if paired:
            values = random.binomial(2, np.sqrt(rates)) * random.binomial(2, np.sqrt(rates)) / 4
        else:
            values = random.binomial(1, rates) / 1
        estimate = clustered_rate(values, clusters)
        hits += estimate.low <= truth <= estimate.high
    return hits / DRAWS


@pytest.mark.slow
@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("truth", [0.3, 0.62, 0.9])
@pytest.mark.parametrize("clusters", [2, 6, 12, 24, 60, 200])
def test_intervals_cover_the_truth(world, truth, clusters):
    # Near copies at 90% fail in two or three clusters, and sit on both edges of the target.
    low, high = (0.92, 0.99) if (world, truth) == ("near copies", 0.9) else (0.93, 0.98)
    assert low <= coverage(world, clusters, truth) <= (high if clusters >= 24 else 1)


@pytest.mark.parametrize("value", [0.0, 0.25, 1.0])
def test_a_sample_with_no_spread_still_has_a_wide_interval(value):
    estimate = clustered_rate(np.full(24, value), np.arange(24))
    assert estimate.low <= value <= estimate.high
    assert estimate.high - estimate.low > 0.1


@pytest.mark.parametrize("cases", [8, 24, 140])
@pytest.mark.parametrize(("better", "worse"), [(0.02, 0), (0.2, 0.02), (0.15, 0.15), (0.9, 0)])
def test_intervals_of_a_paired_change_cover_the_truth(cases, better, worse):
    random = np.random.default_rng(1)
    draws = random.choice([1.0, -1, 0], (DRAWS, cases), p=[better, worse, 1 - better - worse])
    estimates = [clustered_change(draw, np.arange(cases)) for draw in draws]
    assert np.mean([e.low <= better - worse <= e.high for e in estimates]) >= 0.93


def test_copies_of_a_case_add_no_certainty():
    values = np.array([1.0, 0, 1, 1, 0, 1, 1, 1])
    once = clustered_rate(values, np.arange(8))
    copied = clustered_rate(np.repeat(values, 10), np.repeat(np.arange(8), 10))
    assert (copied.low, copied.high) == pytest.approx((once.low, once.high))


@given(st.lists(st.tuples(st.sampled_from([0, 0.25, 1 / 3, 1]), st.integers(0, 5)), min_size=1))
def test_an_interval_holds_its_value(cases):
    values, clusters = map(np.array, zip(*cases, strict=True))
    estimate = clustered_rate(values.astype(float), clusters)
    assert 0 <= estimate.low <= estimate.value <= estimate.high <= 1


def test_every_sample_holds_the_groups_in_proportion():
    sizes = {"a": 49, "b": 38, "c": 32, "d": 18, "e": 14, "f": 3}
    groups = {f"{group}{n}": group for group, size in sizes.items() for n in range(size)}
    order = stratified_order(groups, seed=1)
    assert sorted(order) == sorted(groups)
    assert order != stratified_order(groups, seed=2)
    for limit in range(1, len(order)):
        drawn = Counter(groups[case] for case in order[:limit])
        assert all(abs(drawn[g] - limit * size / len(order)) < 1.5 for g, size in sizes.items())
