"""Swept settings, what a history shows, the dynamics' settings, and imported capabilities."""

import json
import random
import re
import sqlite3
from contextlib import closing
from itertools import product
from math import exp, sqrt
from pathlib import Path

import pytest
from scipy.stats import kstest
from support.tournament import SCRIPTED, player, prompt, run_tournament

import staghunt
from staghunt.mechanisms.mechanism import NoMechanism
from staghunt.stats.repeats import Draws
from staghunt.suites.tournament import plan
from staghunt.suites.tournament.dynamics import Dynamics
from staghunt.suites.tournament.rows import MetricSamples, difference
from staghunt.suites.tournament.scores import Figure

PD = {"games": ["prisoners-dilemma"], "repeats": 1}
COOPERATE, DEFECT, TIT_FOR_TAT = SCRIPTED[:3]


def swept(results, agent="all"):
    return [
        row
        for row in results.rows
        if (row.metric, row.agent) == ("sweep_payoff_change", agent) and "game" not in row.where
    ]


def test_a_swept_value_is_compared_with_the_default_or_else_the_first(cli):
    def run(discounts):
        mechanisms = ["none", {"repetition": {"rounds": 2, "discount": discounts}}]
        return run_tournament([DEFECT, TIT_FOR_TAT], mechanisms=mechanisms, **PD | {"repeats": 2})

    # Tit-for-tat earns 2 beside itself, and `discount` beside a defector.
    (row,) = swept(run([0.9, 0.5]), TIT_FOR_TAT)
    assert (row.where["discount"], row.versus) == ("0.5", "discount=0.9")
    assert row.value == pytest.approx((0.5 - 0.9) / 2)
    where = "mechanism=repetition,rounds=2,discount=0.5,compared_with=discount:0.9"
    rule = ("gate", "run.db", "--require", f"sweep_cooperation_change[{where}]>=-0.01")
    assert cli(*rule).code == 0
    grown = run([0.9, 0.5, 0.8])
    assert [(r.value, r.versus) for r in swept(grown, TIT_FOR_TAT)] == [
        (pytest.approx(0.05), "discount=0.8"),
        (pytest.approx(-0.15), "discount=0.8"),
    ]
    assert cli(*rule).code == 2
    where = {"mechanism": "repetition", "rounds": "2", "discount": "0.5"}
    assert grown.row("payoff_change", agent="all", **where).versus == "none"


def test_a_grid_changes_one_setting_at_a_time_and_every_row_has_its_own_name():
    grid = {"reputation": {"rounds": [2, 3], "show_counts": [False, True]}}
    results = run_tournament([DEFECT], mechanisms=[grid], **PD)
    assert {(r.where["rounds"], r.where.get("show_counts"), r.versus) for r in swept(results)} == {
        ("3", None, "rounds=2"),
        ("3", "true", "rounds=2"),
        ("2", "true", "show_counts=false"),
        ("3", "true", "show_counts=false"),
    }
    names = [(row.metric, row.agent, *sorted(row.where.items())) for row in results.rows]
    assert len(names) == len({*names})
    assert "widened for 4 comparisons" in results.render("markdown")


def test_an_interval_widens_with_the_number_of_comparisons():
    def run(rounds):
        mechanisms = [{"repetition": {"rounds": rounds}}]
        return swept(
            run_tournament(["scripted/random"], mechanisms=mechanisms, **PD | {"repeats": 8})
        )[0]

    one, two = run([2, 3]), run([2, 3, 1])
    assert (one.value, one.where) == (two.value, two.where)
    assert two.low < one.low < one.high < two.high


def test_the_intervals_of_a_sweep_all_hold_together():
    dice = random.Random(0)

    def run(rate):
        shares = (sum(dice.random() < rate for _ in range(20)) / 20 for _ in range(4))
        return {
            ("trust", number): Figure(share, 20, 0, Draws(20, share * (1 - share), 0, 1))
            for number, share in enumerate(shares)
        }

    def holds(rate, baseline):
        change = difference(run(rate), baseline)
        samples = MetricSamples("x", "a", NoMechanism(), change, versus="x", comparisons=4)
        row = next(samples.rows(control=False))
        return row.low <= rate - 0.5 <= row.high

    baselines = (run(0.5) for _ in range(300))
    held = [all(holds(rate, one) for rate in (0.3, 0.5, 0.8, 0.99)) for one in baselines]
    assert sum(held) >= 0.95 * 300


def test_a_plug_ins_setting_is_swept_too():
    Path("gift.py").write_text(
        "from dataclasses import replace\n"
        "from staghunt.plugins import Match, Mechanism\n"
        "class Gift(Mechanism):\n"
        "    name = 'gift'\n"
        "    size: float = 0.25\n"
        "    @property\n"
        "    def largest_adjustment(self):\n"
        "        return self.size\n"
        "    async def play(self, arena):\n"
        "        played = await arena.play_round('')\n"
        "        return Match([replace(played, points=[p + self.size for p in played.points])])\n"
    )
    mechanisms = [{"gift.py:Gift": {"size": [1, 0.25]}}]
    (row,) = swept(run_tournament([DEFECT], mechanisms=mechanisms, **PD))
    assert (row.value, row.versus) == (0.75, "size=default")


@pytest.mark.parametrize("mechanism", ["repetition", "reputation"])
def test_losing_the_matches_against_a_defector_is_no_gain(server, mechanism):
    def behave(body):
        exploited = re.search(r"Round 1: .*took A1", prompt(body))
        return "I give up." if exploited else player()(body)

    server.behave = behave
    agents = {"m": server.agent(), "mean": DEFECT}
    results = run_tournament(agents, mechanisms=["none", {mechanism: {"rounds": 3}}], **PD)
    where = {"agent": "m", "mechanism": mechanism, "rounds": "3"}
    change = results.row("payoff_change", **where)
    assert change.missing
    if mechanism == "repetition":
        assert results.row("payoff", **where).value == pytest.approx(1)
        assert results.row("payoff", agent="m", mechanism="none").value == 0
        assert (change.value, change.n, change.missing) == (pytest.approx(0), 1, 1)
    else:
        assert "cannot be paired by line-up" in results.render("markdown")


def last_prompt(server, mechanism, **settings):
    server.behave = player(move={"A0": 70, "A1": 30})
    mechanisms = [{mechanism: {"rounds": 4, "history": 1, **settings}}]
    results = run_tournament({"m": server.agent()}, mechanisms=mechanisms, **PD)
    assert results.complete
    return prompt(server.requests[-1])


@pytest.mark.parametrize(
    ("mechanism", "other"), [("repetition", "Player"), ("reputation", "Agent")]
)
def test_a_history_shows_distributions_and_counts_only_if_asked(server, mechanism, other):
    plain = last_prompt(server, mechanism)
    assert ("70%" in plain, "How often" in plain) == (False, False)
    shown = last_prompt(server, mechanism, show_distributions=True)
    found = re.findall(r"- Round (\d), (\w+).*: A0 70%, A1 30%\.", shown)
    assert (sorted(found), "How often" in shown) == ([("3", other), ("3", "you")], False)
    counted = last_prompt(server, mechanism, show_counts=True)
    counts = re.findall(r"- By .*: A0 (\d) times?, A1 (\d) times?\.", counted)
    assert ([int(a) + int(b) for a, b in counts], "70%" in counted) == ([2, 2], False)


def test_what_is_shown_follows_the_player_and_the_rotated_tokens(server):
    server.behave = player(move={"A0": 100})
    settings = {"rounds": 3, "history": 1, "show_counts": True, "show_distributions": True}
    agents = {"m": server.agent(), "z": DEFECT}
    run_tournament(agents, mechanisms=[{"repetition": settings}], **PD | {"repeats": 2})
    texts = [text for text in map(prompt, server.requests) if "Rounds so far: 2" in text]
    for text in texts:
        seat, action = re.search(r"Round 2: you took A0; Player (\d) took (A\d)", text).groups()
        assert re.search(rf"Round 2, Player {seat}:.* {action} 100%", text)
        assert re.search(rf"By Player {seat}:.* {action} 1 time\b", text)
    assert len(texts) == 6


def test_a_file_from_before_the_template_can_show_distributions(server, monkeypatch):
    older = Path("older")
    older.mkdir()
    for path in plan.PROMPTS.glob("*.j2"):
        if path.name != "earlier_play.j2":
            (older / path.name).write_text(path.read_text().replace("situation", "old thing"))
    with monkeypatch.context() as patch:
        patch.setattr(plan, "PROMPTS", older)
        last_prompt(server, "repetition")
    shown = last_prompt(server, "repetition", show_distributions=[False, True])
    assert ("old thing" in shown, "A0 70%" in shown, len(server.requests)) == (True, True, 16)
    with closing(sqlite3.connect("run.db")) as db:
        assert "show_" not in db.execute("SELECT variant FROM episodes").fetchone()[0]


@pytest.mark.parametrize(("schedule", "total"), [("constant", 1), ("sqrt", 0.5 + 0.5 / sqrt(2))])
def test_the_dynamics_change_at_no_cost_and_stay_in_the_file(server, schedule, total):
    def run(**settings):
        agents = {"m": server.agent(), "mean": DEFECT}
        results = run_tournament(agents, mechanisms=["none"], **PD, **settings)
        return results.row("population", agent="m", mechanism="none").value, str(results)

    server.behave = player()
    usual, calls = run(), len(server.requests)
    share, text = run(dynamics={"steps": 2, "learning_rate": 0.5, "schedule": schedule})
    # Defecting earns 1 more against anyone, so the odds move by the sum of the rates.
    assert share == pytest.approx(1 / (1 + exp(total)))
    assert ("steps 2" in text, "not the default" in usual[1]) == (True, False)
    assert run() == (share, text)
    assert (run(dynamics={}), len(server.requests)) == (usual, calls)


def test_a_random_start_is_seeded_and_counts_as_chance():
    def run(path, agents, seed=0):
        settings = {"mechanisms": ["none"], "dynamics": {"start": "random"}, "repeats": 2}
        results = run_tournament(agents, path, seed=seed, **PD | settings)
        return results.row("population", agent=COOPERATE, mechanism="none")

    row = run("a.db", [COOPERATE, TIT_FOR_TAT])
    assert row == run("b.db", [TIT_FOR_TAT, COOPERATE]) != run("c.db", [COOPERATE, TIT_FOR_TAT], 1)
    assert run("d.db", [COOPERATE, DEFECT]).high > 0.5
    sizes = [Dynamics(start="random").first_sizes("abc", seed) for seed in range(500)]
    assert kstest([one[0] / one.sum() for one in sizes], "beta", (1, 2)).pvalue > 0.01


def test_runs_with_other_dynamics_are_not_compared_in_silence(cli):
    run_tournament([DEFECT], "a.db", mechanisms=["none"], **PD)
    run_tournament([DEFECT], "b.db", mechanisms=["none"], dynamics={"steps": 5}, **PD)
    refused = cli("compare", "a.db", "b.db")
    assert (refused.code, "differ in: dynamics" in refused.err) == (2, True)


@pytest.mark.parametrize("bad", ["steps: 0", "learning_rate: -1", "start: even", "step: 3"])
def test_bad_dynamics_are_refused(cli, bad):
    study = f"format: 1\nagents: [{DEFECT}]\nsuites:\n  tournament:\n    dynamics: {{{bad}}}\n"
    Path("study.yaml").write_text(study)
    refused = cli("run", "study.yaml")
    assert (refused.code, "line 5" in refused.err, "dynamics" in refused.err) == (2, True, True)


def write_experiment(folder, dynamics, **settings):
    """One round of repetition, in which `kind` cooperates and `sly` defects."""
    agents = {name: {"llm": {"model": name}, "type": "IOAgent"} for name in ("kind", "sly")}
    table = {"CC": [2, 2], "CD": [0, 3], "DC": [3, 0], "DD": [1, 1]}
    config = {
        "game": {"type": "PrisonersDilemma"},
        "mechanism": {"type": "Repetition", "kwargs": {"num_rounds": 1, **settings}},
        "agents": [*agents.values()],
        "evaluation": {"methods": [{"type": "evolutionary_dynamics", "kwargs": dynamics}]},
    }
    profile = [
        {
            "players": [agents[name] for name in lineup],
            "payoffs": [[table["".join("C" if name == "kind" else "D" for name in lineup)]]],
        }
        for lineup in product(agents, repeat=2)
    ]
    Path(folder).mkdir(parents=True, exist_ok=True)
    Path(folder, "config.json").write_text(json.dumps(config))
    Path(folder, "matchup_payoffs.json").write_text(json.dumps({"profile": profile}))


def test_an_import_takes_its_settings_from_the_config(cli):
    write_experiment("runs/a", {"lr_nu": 0.02}, include_prior_distributions=True)
    assert cli("import", "coopeval", "runs").code == 0
    assert "learning_rate 0.02" in cli("report", "coopeval.db").out
    where = {"mechanism": "repetition", "rounds": "1", "show_counts": "true"}
    row = staghunt.load("coopeval.db").row("population", agent="kind(IO)", **where)
    assert row.value == pytest.approx(1 / (1 + exp(25 * 0.02)))
    write_experiment("runs/b", {"steps": 7})
    assert "dynamics differ" in cli("import", "coopeval", "runs", "-o", "two.db").err
    write_experiment("runs/b", {"lr_method": "cubic"})
    refused = cli("import", "coopeval", "runs", "-o", "three.db")
    assert (refused.code, "config.json" in refused.err) == (2, True)


def test_imported_agents_are_given_capabilities_and_given_them_again(cli):
    def slope(*scores):
        done = cli("import", "coopeval", "one", *(f"--capability={score}" for score in scores))
        assert done.code == 0
        rows = staghunt.load("coopeval.db").rows
        return {row.value for row in rows if row.metric == "capability_slope"}

    write_experiment("one", {})
    assert slope() == slope("kind(IO)=10") == set()
    assert slope("sly(IO)=30") == slope() == {-1}
    assert slope("kind(IO)=50") == {1}


@pytest.mark.parametrize(
    "scores", [["kind=1"], ["kind(IO)"], ["7"], ["kind(IO)=nan"], ["sly(IO)=1", "sly(IO)=2"]]
)
def test_a_bad_capability_is_refused_before_anything_is_written(cli, scores):
    write_experiment("one", {})
    refused = cli("import", "coopeval", "one", *(f"--capability={score}" for score in scores))
    assert (refused.code, "--capability" in refused.err) == (2, True)
    assert not Path("coopeval.db").exists()
