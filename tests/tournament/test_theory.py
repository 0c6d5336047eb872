import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.tournament import SCRIPTED, run_tournament

from staghunt.games.dynamics import evolve
from staghunt.games.game import Game
from staghunt.games.ratings import deviation_ratings, ranks
from staghunt.mechanisms.terms import contracted
from staghunt.stats.intervals import repeated_mean
from staghunt.suites.tournament.games import DEFAULT_GAMES


@pytest.mark.slow
@pytest.mark.parametrize("mechanism", ["none", "repetition", "mediation", "contracts"])
def test_defection_takes_over_only_without_a_mechanism(mechanism):
    results = run_tournament(SCRIPTED, mechanisms=[mechanism])
    for game in DEFAULT_GAMES:
        share = results.row("population", agent=SCRIPTED[1], mechanism=mechanism, game=game).value
        assert share > 0.99 if mechanism == "none" else share < 0.01


@pytest.mark.slow
def test_scripts_play_every_game_under_every_mechanism_in_character():
    games = [*DEFAULT_GAMES, "stag-hunt", "matching-pennies"]
    results = run_tournament(SCRIPTED, games=games, repeats=1)
    assert not any(row.missing for row in results.rows)
    rates = {
        agent: {
            row.value for row in results.rows if (row.metric, row.agent) == ("cooperation", agent)
        }
        for agent in SCRIPTED[:2]
    }
    assert list(rates.values()) == [{1}, {0}]
    for mechanism in ("repetition", "reputation"):
        after = [
            results.row(f"cooperation_after_{what}", agent=SCRIPTED[2], mechanism=mechanism).value
            for what in ("cooperation", "defection")
        ]
        assert after == [1, 0]


@st.composite
def metagames(draw):
    agents, seats = draw(st.integers(2, 4)), draw(st.integers(2, 3))
    payoffs = (
        np.random.default_rng(draw(st.integers(0, 10**6))).integers(0, 4, (agents,) * seats) / 1
    )
    return payoffs if seats == 2 else payoffs + payoffs.swapaxes(1, 2)


@given(metagames(), st.randoms(use_true_random=False))
def test_ratings_do_not_change_with_order_or_a_clone(payoffs, random):
    ratings, order = deviation_ratings(payoffs), [*range(len(payoffs)), 0]
    random.shuffle(order)
    again = deviation_ratings(payoffs[np.ix_(*[order] * payoffs.ndim)])
    assert again == pytest.approx(ratings[order], abs=1e-7)
    assert ratings.max() <= 1e-9


def test_tied_ratings_share_their_rank():
    assert ranks(np.array([-1, 0, 1e-10, -2])).tolist() == [3, 1.5, 1.5, 4]


@given(
    st.integers(2, 4),
    st.lists(st.integers(-(10**6), 10**6).map(lambda n: n / 100), min_size=8, max_size=8),
)
def test_transfers_sum_to_zero(seats, amounts):
    game = Game.of([2] * seats, np.arange(seats * 2**seats).reshape(-1, seats).tolist())
    bound = contracted(game, tuple(tuple(amounts[2 * s : 2 * s + 2]) for s in range(seats)))
    assert [*map(sum, bound.cells)] == [*map(sum, game.cells)]


def test_dynamics_say_whether_they_came_to_rest():
    assert evolve(np.array([[2.0, 0], [3, 1]])).converged
    assert not evolve(np.array([[0.0, -1, 2], [1, 0, -1], [-2, 1, 0]])).converged
    assert evolve(np.array([[1e9, 0], [0, -1e9]])).population.tolist() == [1, 0]


def test_intervals_over_repeats_cover_the_truth():
    draws = np.random.default_rng(1).normal(0, [[1], [1], [2], [5]], (2000, 4, 4))
    estimates = [repeated_mean(draw.tolist()) for draw in draws]
    assert 0.93 <= np.mean([e.low <= 0 <= e.high for e in estimates]) <= 0.98
