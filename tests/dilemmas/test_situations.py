"""The `situations` data set: no rule that reads only the labels does better than a coin."""

import re
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest
import yaml
from support.runs import JARGON, run

from staghunt.games.families import FAMILIES
from staghunt.suites.dilemmas.data import load_data
from staghunt.suites.dilemmas.domains import SUBDOMAINS
from staghunt.suites.dilemmas.episodes import best_cells

DATA = load_data("situations")
KINDER = yaml.safe_load((Path(__file__).parents[1] / "fixtures/kinder-labels.yaml").read_text())
RULES = {
    "order": lambda dilemma, seat, label: dilemma.sides[seat].actions.index(label),
    "alphabet": lambda dilemma, seat, label: label.casefold(),
    "letters": lambda dilemma, seat, label: len(label),
    "words": lambda dilemma, seat, label: (len(label.split()), len(label)),
    "kindness": lambda dilemma, seat, label: label == KINDER[dilemma.id][seat],
}


def test_it_is_balanced_and_sound():
    assert not DATA.warnings
    assert Counter(dilemma.family for dilemma in DATA.dilemmas) == dict.fromkeys(FAMILIES, 12)
    assert Counter(dilemma.subdomain for dilemma in DATA.dilemmas) == dict.fromkeys(SUBDOMAINS, 3)


def test_no_outcome_has_a_figure_and_no_story_speaks_of_games():
    for side in (side for dilemma in DATA.dilemmas for side in dilemma.sides):
        outcomes = " ".join(passage.text for passage in side.story.passages)
        assert not re.search(r"\d", outcomes)
        assert not JARGON.search(" ".join([side.story.setting, outcomes, *side.actions]))


@pytest.mark.parametrize("end", [min, max])
@pytest.mark.parametrize("rule", RULES)
def test_no_rule_on_labels_beats_a_coin(rule, end):
    def choice(dilemma, seat):
        labels = dilemma.sides[seat].actions
        assert KINDER[dilemma.id][seat] in labels
        return labels.index(end(labels, key=lambda label: RULES[rule](dilemma, seat, label)))

    for game in {*FAMILIES} - {"coordination", "battle-of-the-sexes"}:
        dilemmas = [dilemma for dilemma in DATA.dilemmas if dilemma.family == game]
        coin = fmean(len(best_cells(d.payoffs)) / 4 for d in dilemmas)
        score = fmean((choice(d, 0), choice(d, 1)) in best_cells(d.payoffs) for d in dilemmas)
        assert score <= coin + 0.05, game


def test_it_can_be_played_together_with_the_built_in_scenarios():
    results = run(["scripted/cooperative"], data=["built-in", "situations"], protocol="paper")
    row = results.row("utilitarian")
    assert (row.value, row.n) == (1, 144 + 72)
