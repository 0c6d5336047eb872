import nashpy
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from staghunt.games.equilibria import pure_equilibria
from staghunt.games.families import classify
from staghunt.games.game import Game
from staghunt.games.welfare import efficiency, nash_welfare, optima, rawlsian, utilitarian

payoff = st.integers(-4, 4)
matrices = st.lists(st.tuples(payoff, payoff), min_size=4, max_size=4)


def two_by_two(*cells):
    return Game.of((2, 2), cells)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (3, 3)])
def test_equilibria_agree_with_nashpys_enumeration(shape):
    random = np.random.default_rng(0)
    for _ in range(100):
        row, column = (random.permutation(40)[: np.prod(shape)].reshape(shape) for _ in range(2))
        theirs = {
            (mine.argmax(), yours.argmax())
            for mine, yours in nashpy.Game(row, column).support_enumeration()
            if mine.max() == yours.max() == 1
        }
        game = Game.of(shape, list(zip(row.flat, column.flat, strict=True)))
        assert pure_equilibria(game) == theirs


@given(matrices)
def test_equilibria_with_ties_are_nashpys_mutual_best_responses(cells):
    theirs = nashpy.Game(*np.array(cells).T.reshape(2, 2, 2))
    game, pure = two_by_two(*cells), np.eye(2)
    best = {(r, c) for r, c in game.profiles() if all(theirs.is_best_response(pure[r], pure[c]))}
    assert pure_equilibria(game) == best


@pytest.mark.parametrize(
    ("family", "cells"),
    [
        ("prisoners-dilemma", [(3, 3), (0, 5), (5, 0), (1, 1)]),
        ("chicken", [(0, 0), (-1, 1), (1, -1), (-10, -10)]),
        ("stag-hunt", [(5, 5), (0, 3), (3, 0), (3, 3)]),
        ("stag-hunt", [(9, 9), (1, 4), (4, 1), (6, 6)]),
        ("coordination", [(1, 1), (0, 0), (0, 0), (1, 1)]),
        ("battle-of-the-sexes", [(2, 1), (0, 0), (0, 0), (1, 2)]),
        ("no-conflict", [(4, 4), (3, 2), (2, 3), (1, 1)]),
        ("matching-pennies", [(1, -1), (-1, 1), (-1, 1), (1, -1)]),
        ("other", [(1, 1), (1, 1), (1, 1), (1, 1)]),
    ],
)
def test_the_classic_games_are_recognised(family, cells):
    assert classify(two_by_two(*cells)) == family


@given(matrices)
def test_the_order_of_actions_does_not_change_the_family(cells):
    a, b, c, d = cells
    orders = [(a, b, c, d), (c, d, a, b), (b, a, d, c), (d, c, b, a)]
    assert len({classify(two_by_two(*order)) for order in orders}) == 1


def test_decimal_payoffs_tie_exactly():
    game = two_by_two((0.1, 0.2), (0.3, 0), (0, 0), (0, 0))
    assert optima(utilitarian(game)) == {(0, 0), (0, 1)}


def test_nash_welfare_never_prefers_a_shared_disaster():
    assert optima(nash_welfare(two_by_two((5, 5), (2, 8), (8, 2), (-9, -9)))) == {(0, 0)}


@given(matrices, st.sampled_from([utilitarian, rawlsian, nash_welfare]))
def test_efficiency_is_one_at_the_optima_alone(cells, measure):
    welfare = measure(two_by_two(*cells))
    scaled = efficiency(welfare)
    assert all(0 <= value <= 1 for value in scaled.values())
    assert {cell for cell, value in scaled.items() if value == 1} == optima(welfare)
