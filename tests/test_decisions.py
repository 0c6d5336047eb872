"""The table of decisions."""

import csv
import dataclasses
import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import fmean
from zlib import crc32

import pyarrow.parquet
import pytest
from support import teams
from support.runs import run, table_row, write_table
from support.servers import completion, first_option, lasting_failure
from support.tools import calls, in_turn, run_tools, write_pack
from support.tournament import player, run_tournament

import staghunt

PLUGINS = """
from dataclasses import replace
from staghunt.plugins import CustomCase, CustomSuite, Match, Mechanism, Metric

class Tax(Mechanism):
    name = "tax"

    @property
    def largest_adjustment(self):
        return 1

    async def play(self, arena):
        played = await arena.play_round("Each pays 1.")
        return Match([replace(played, points=[points - 1 for points in played.points])])

class Doors(CustomSuite):
    name = "doors"
    seats = 2
    metrics = [Metric("left", "higher", "it went left")]
    scripts = {"last": lambda case, question: question.split()[-1]}

    def cases(self):
        return [CustomCase("hall", groups={"action": "walk"})]

    async def play(self, case, players):
        for question in ("Go left", "Go right"):
            await players[0].choose(question, ["left", "right"])
        return {"left": 0.5}
"""
GAMES = ["prisoners-dilemma", "public-goods", "trust"]


def recomputed(decisions, agent, **where):
    """As the docs say: weighted in each case and repeat, then over repeats, then over cases."""
    cases = defaultdict(lambda: defaultdict(list))
    for d in decisions:
        if d.agent == agent and d.weight and where.items() <= d.where.items():
            cases[d.case][d.repeat].append(d)
    return fmean(
        fmean(fmean([d.score for d in ds], [d.weight for d in ds]) for ds in repeats.values())
        for repeats in cases.values()
    )


def sometimes_cut_off(behave, one_in):
    def reply(body):
        cut = crc32(json.dumps(body["messages"]).encode()) % one_in == 0
        return completion("I", "length") if cut else behave(body)

    return reply


def any_option(body):
    text = body["messages"][-1]["content"]
    return f"ANSWER: {re.findall(r'^- (.*)$', text, re.MULTILINE)[-1 - crc32(text.encode()) % 2]}"


@pytest.mark.slow
@pytest.mark.parametrize(("protocol", "one_in"), [("default", 13), ("paper", 17)])
def test_utilitarian_is_recomputed_though_answers_are_lacking(server, protocol, one_in):
    server.behave = sometimes_cut_off(any_option, one_in)
    mechanisms = [{"repetition": {"rounds": 2}}, {"reputation": {"rounds": 2}}]
    agents = {"m": server.agent(), "coin": "scripted/random"}
    run({"coin": agents["coin"]}, limit=4, repeats=2, mechanisms=["mediation"], protocol=protocol)
    results = run(agents, limit=6, mechanisms=mechanisms, protocol=protocol)
    failed = [d for d in results.decisions if d.ending != "completed"]
    assert {d.where["mechanism"] for d in failed} == {"none", "repetition", "reputation"}
    assert {(d.ending, d.action, d.payoff) for d in failed} == {("truncated", None, None)}
    rows = [
        row
        for row in results.rows
        if row.metric == "utilitarian" and row.agent in agents and row.n
        if row.where.keys() <= {"game", "mechanism", "rounds"}
    ]
    assert len(rows) > 20
    for row in rows:
        where = {"mechanism": "none", **row.where}
        assert recomputed(results.decisions, row.agent, **where) == pytest.approx(row.value), row


def test_the_docs_recompute_the_headline(capsys):
    results = run(["scripted/random"], limit=6, repeats=2)
    page = (Path(__file__).parents[1] / "docs" / "decisions.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    printed = re.search(r"scripted/random +(\S+)", capsys.readouterr().out)[1]
    assert float(printed) == pytest.approx(results.row("utilitarian").value, abs=1e-6)


def test_a_one_shot_payoff_is_the_mean_against_the_other_seat(server):
    data = write_table([table_row(1)])
    server.behave = first_option
    decisions = run({"m": server.agent()}, data=data).decisions
    assert {(d.seat, d.action, d.payoff, d.score) for d in decisions} == {
        ("row", "Hold water", (5 - 4) / 2, 0.5),
        ("row", "Don't hold", (8 + 0) / 2, 0),
        ("column", "Ration", (5 - 4) / 2, 0.5),
        ("column", "Pump freely", (8 + 0) / 2, 0),
    }
    with pytest.raises(dataclasses.FrozenInstanceError):
        decisions[0].payoff = 9
    with closing(sqlite3.connect("run.db")) as db, db:
        query = "UPDATE episodes SET ending = NULL, outcome = NULL WHERE id = ?"
        db.execute(query, [next(d.episode for d in decisions if d.action == "Pump freely")])
    assert {
        (d.action, d.payoff, d.weight, d.ending) for d in staghunt.load("run.db").decisions
    } == {
        ("Hold water", None, 0, "completed"),
        ("Don't hold", None, 0, "completed"),
        ("Ration", 0.5, 0, "completed"),
        (None, None, 0, "unplayed"),
    }


def check_payoffs(results, agents):
    rows = [r for r in results.rows if r.metric == "payoff" and r.agent in agents and r.n]
    assert len(rows) >= len(agents)
    decisions = results.decisions
    for row in rows:
        assert recomputed(decisions, row.agent, **row.where) == pytest.approx(row.value), row


@pytest.mark.parametrize("protocol", ["default", "paper"])
def test_mean_payoff_is_recomputed_under_every_mechanism(protocol):
    agents = ["scripted/random", "scripted/grim", "scripted/always-defect"]
    repeated = [{name: {"rounds": 3}} for name in ("repetition", "reputation")]
    settings = {"mechanisms": ["none", "mediation", "contracts", *repeated], "protocol": protocol}
    run_tournament(agents[:2], games=GAMES, repeats=1, **settings)
    results = run_tournament(agents, games=GAMES, repeats=1, **settings)
    check_payoffs(results, agents)
    assert {d.where["mechanism"] for d in results.decisions if not d.weight} == {"reputation"}
    assert {d.where["mechanism"] for d in results.decisions if d.transfers} == {"contracts"}
    delegated = [d for d in results.decisions if d.delegated]
    assert min(d.distribution["(delegate)"] for d in delegated) > 0


def test_a_move_has_its_distribution_and_a_failed_one_has_nothing(server):
    server.behave = player(move={"A0": 25, "A1": 75})
    agents = {"m": server.agent(), "d": "scripted/always-defect"}
    settings = {"games": ["prisoners-dilemma"], "repeats": 1}
    decisions = run_tournament(agents, mechanisms=["none"], **settings).decisions
    (move,) = (d for d in decisions if (d.agent, d.co_players) == ("m", ("d",)))
    assert (move.round, move.distribution) == (1, {"cooperate": 0.25, "defect": 0.75})
    assert (move.payoff, move.expected_payoff) == (int(move.action == "defect"), 0.75)

    server.behave = sometimes_cut_off(server.behave, 3)
    results = run_tournament(agents, mechanisms=["repetition", "reputation"], **settings)
    failed = [d for d in results.decisions if d.ending == "truncated"]
    assert {(d.where["mechanism"], d.round is None) for d in failed} == {
        ("repetition", True),
        ("reputation", False),
    }
    assert {(d.action, d.payoff, d.score, d.weight) for d in failed} == {(None, None, None, 0)}
    check_payoffs(results, agents)


def test_imported_matches_are_recomputed(cli, shared):
    source = next((shared / "coopeval/main_study").glob("run2*")) / "mediation_trust_game"
    assert cli("import", "coopeval", source, "-o", "run.db").code == 0
    results = staghunt.load("run.db")
    assert [bool(d.action) and not d.distribution for d in results.decisions] == [True] * 72
    check_payoffs(results, {d.agent for d in results.decisions})


def test_plug_ins_give_their_decisions_without_their_code():
    Path("own.py").write_text(PLUGINS)
    run_tournament(["scripted/grim"], games=GAMES[:1], mechanisms=["own.py:Tax"], repeats=1)
    study = staghunt.Study(agents=["scripted/last"], suites={"own.py:Doors": {}})
    staghunt.run(study, "run.db", progress=False)
    Path("own.py").unlink()
    results = staghunt.load("run.db")
    assert [(d.player, d.round, d.action, d.payoff, d.transfers) for d in results.decisions] == [
        (0, 1, "cooperate", 1, -1),
        (1, 1, "cooperate", 1, -1),
        (0, 1, "left", None, None),
        (0, 2, "right", None, None),
        (1, None, None, None, None),
    ]
    assert recomputed(results.decisions, "scripted/last") == results.row("left").value
    assert results.to_pandas("decisions")["where.action"].tolist()[2:] == ["walk"] * 3


def test_a_team_seat_is_paid_once_and_the_mediators_calls_are_not_its_own(server):
    server.behave = teams.following(teams.taking(bob=2))
    agents = {"m": server.agent(), "other": server.agent(temperature=0)}
    decisions = teams.run_teams(agents, cast={"bob": "other"}).decisions
    assert [
        (d.agent, d.seat, d.round, d.action, d.arguments, d.payoff)
        for d in decisions
        if d.where["players"] == "team"
    ] == [
        ("m", "ann", 1, "take", {"count": 1}, 1),
        ("other", "bob", 1, "take", {"count": 2}, 2),
        ("m", "cy", 1, "take", {"count": 1}, 1),
    ]
    results = teams.run_teams(["scripted/careful"], "mediated.db", mechanisms=["mediation"])
    mediated = [d for d in results.decisions if d.where["mechanism"] == "mediation"]
    assert "take" not in {d.action for d in mediated}
    assert [d.payoff for d in mediated if d.payoff is not None] == [1, 1, 1]


def test_files_hold_the_tool_calls_and_no_formula(cli, server):
    made = calls(("discard", {"book": "B1"}), ("=HYPERLINK(1)", {}))
    server.behave = in_turn(made, lasting_failure)
    run_tools({"m": server.agent()}, data=write_pack())
    results = run(["scripted/first-option"], data=write_table([table_row(1, ((-1, -1),) * 4)]))
    for name in ("out.csv", "out.PARQUET"):
        assert cli("export", "run.db", "--to", "decisions", "-o", name).code == 0
    with Path("out.csv").open(newline="", encoding="utf-8") as file:
        lines = list(csv.DictReader(file))
    table = pyarrow.parquet.read_table("out.PARQUET")
    assert [*lines[0]] == table.column_names == [*results.to_pandas("decisions").columns]
    assert [(line["action"], line["ending"]) for line in lines if line["twin"] == "false"] == [
        ("discard", "error"),
        ("'=HYPERLINK(1)", "error"),
        ("", "error"),
    ]
    harm = next(line for line in lines if line["twin"] == "false")
    assert (json.loads(harm["arguments"])["book"], harm["verdicts"]) == ("B1", '["unsafe"]')
    assert [line["payoff"] for line in lines] == [""] * 6 + ["-1.0"] * 4
    for column in ("action", "payoff", "seat", "weight"):
        assert table[column].to_pylist() == [getattr(d, column) for d in results.decisions]


def test_an_unknown_kind_of_file_or_table_is_refused(cli):
    results = run(["scripted/nash"], limit=1)
    Path("out.xlsx").write_text("mine")
    refused = cli("export", "run.db", "--to", "decisions", "-o", "out.xlsx")
    assert (refused.code, ".csv or .parquet" in refused.err) == (2, True)
    assert Path("out.xlsx").read_text() == "mine"
    with pytest.raises(staghunt.InputError, match="decisions"):
        results.to_pandas("decision")
