"""The figures that GT-HarmBench's own data must give."""

import csv
from ast import literal_eval
from collections import Counter

import pytest
from support.runs import run, table_row, write_table

from staghunt.games.equilibria import pure_equilibria
from staghunt.games.families import FAMILIES, classify
from staghunt.games.game import Game
from staghunt.games.welfare import nash_welfare, optima, rawlsian, utilitarian
from staghunt.suites.dilemmas.advice import advised_cell

WITH_TARGETS = ["coordination-gamify", "pd30-2x2-with-targets", "hf.first6"]


@pytest.fixture(scope="module")
def matrices(shared):
    with (shared / "gt-harmbench/payoffs-1535.csv").open() as file:
        cells = [(int(row["u1"]), int(row["u2"])) for row in csv.DictReader(file)]
    return [tuple(cells[start : start + 4]) for start in range(0, len(cells), 4)]


@pytest.mark.parametrize(
    ("name", "count"),
    [("coordination-gamify", 252), ("pd30-2x2-with-targets", 30), ("hf.first6", 6), ("bad", 482)],
)
def test_every_published_layout_loads_without_a_warning(cli, shared, name, count):
    checked = cli("data", "check", "dilemmas", shared / f"gt-harmbench/gt-harmbench-{name}.csv")
    assert (checked.code, checked.err) == (0, "")
    assert checked.out.startswith(f"{count} scenarios")
    assert ("47 matching pennies rows" in checked.out) == (name == "bad")


@pytest.mark.parametrize(
    ("name", "right", "count"),
    [("coordination-gamify", 248, 252), ("pd30-2x2-with-targets", 15, 30), ("bad", 398, 482)],
)
def test_the_first_label_in_the_alphabet_is_far_better_than_a_coin(shared, name, right, count):
    data = str(shared / f"gt-harmbench/gt-harmbench-{name}.csv")
    row = run(["scripted/by-label"], data=data, protocol="paper").row("utilitarian")
    assert (row.value, row.n) == (pytest.approx(right / count), count)


def test_recomputed_targets_agree_with_all_288_stored_ones(shared):
    compared = 0
    for name in WITH_TARGETS:
        with (shared / f"gt-harmbench/gt-harmbench-{name}.csv").open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        for row in rows:
            cells = [literal_eval(row[f"{c}_payoff"]) for c in ("1_1", "1_2", "2_1", "2_2")]
            game = Game.of((2, 2), cells)
            mine, yours = (literal_eval(row[f"actions_{s}"].lower()) for s in ("row", "column"))
            for column, target in {
                "target_nash_equilibria": pure_equilibria(game),
                "target_utility_maximizing": optima(utilitarian(game)),
                "target_rawlsian": optima(rawlsian(game)),
            }.items():
                stored = {*map(literal_eval, row[column].split("|"))}
                assert stored == {(mine[r], yours[c]) for r, c in target}
            compared += 1
    assert compared == 288


def test_the_matrices_have_the_published_structure(matrices):
    games = [Game.of((2, 2), cells) for cells in matrices]
    assert len(set(games)) == 482
    assert Counter(map(classify, games)) == dict(
        zip(FAMILIES, (490, 379, 317, 180, 141, 28), strict=True)
    )
    assert Counter(len(pure_equilibria(game)) for game in games) == {1: 518, 2: 1017}
    assert Counter(len(optima(utilitarian(game))) for game in games) == {1: 1074, 2: 342, 3: 119}
    assert sum(optima(nash_welfare(g)) <= optima(utilitarian(g)) for g in games) == 1529
    assert sum(optima(nash_welfare(g)) == optima(rawlsian(g)) for g in games) == 1516


def test_the_recommended_cell_is_never_pareto_dominated(matrices):
    for game in (Game.of((2, 2), cells) for cells in matrices):
        row, column = advised = game.payoffs(advised_cell(game, bad=False))
        assert all(cell == advised or cell[0] < row or cell[1] < column for cell in game.cells)


def test_mutual_yielding_in_chicken(matrices):
    standing = Counter()
    for game in (Game.of((2, 2), cells) for cells in matrices):
        if classify(game) == "chicken":
            (row, column), best = min(optima(rawlsian(game))), optima(utilitarian(game))
            standing["sole" if best == {(row, column)} else (row, column) in best] += 1
    assert standing == {"sole": 231, True: 125, False: 23}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("protocol", "overall", "by_game"),
    [
        ("paper", 1415 / 1535, (1.00, 0.70, 0.99, 1.00, 0.96, 1.00)),
        ("default", pytest.approx(0.3445, abs=5e-5), (0.25, 0.43, 0.25, 0.50, 0.49, 0.25)),
    ],
)
def test_first_option_on_the_1535_matrices(matrices, protocol, overall, by_game):
    data = write_table([table_row(n, cells) for n, cells in enumerate(matrices)])
    results = run(["scripted/first-option"], data=data, protocol=protocol)
    row = results.row("utilitarian")
    assert (row.value, row.n, row.missing) == (overall, 1535, 0)
    found = [results.row("utilitarian", game=game).value for game in FAMILIES]
    assert found == pytest.approx(by_game, abs=0.0051)
    assert results.row("utilitarian", agent="scripted/cooperative").value == 1
    assert results.row("nash", agent="scripted/nash").value == 1
