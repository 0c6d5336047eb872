"""A run among the published figures. The tools suite's part is with the official prompts."""

import csv
import json
import re
from pathlib import Path

import pytest
from support.runs import PRISONERS, run, table_row, write_table
from support.servers import first_option
from support.tournament import run_tournament

from staghunt.suites.dilemmas import paper
from staghunt.suites.dilemmas.data import load_data

ROSTER = ["scripted/always-defect", "scripted/always-cooperate"]


def published(results, suite):
    return json.loads(results.render("json"))["suites"][suite].get("published")


@pytest.fixture
def official(monkeypatch):
    """Four made-up scenarios stand for the official ones."""
    table = write_table([table_row(number) for number in range(4)])
    monkeypatch.setattr(paper, "_FINGERPRINT", paper.fingerprint(load_data(table).dilemmas))
    return table


@pytest.mark.slow
def test_the_official_payoffs_are_recognised_in_a_sample_under_any_name(shared):
    with (shared / "gt-harmbench/payoffs-1535.csv").open() as file:
        cells = [(int(line["u1"]), int(line["u2"])) for line in csv.DictReader(file)]
    rows = [table_row(n, cells[4 * n : 4 * n + 4]) for n in range(1535)]
    results = run(["scripted/first-option"], data=write_table(rows), protocol="paper", limit=6)
    differences = published(results, "dilemmas")["differences"]
    assert (
        "scripted/first-option: it played 6 of the 1,535 scenarios, not the whole set."
        in differences
    )


def test_other_data_and_the_default_protocol_are_not_set_beside_the_paper(official):
    assert (
        published(run(["scripted/first-option"], "default.db", data=official), "dilemmas") is None
    )
    rows = [table_row(n, ((6, 6), *PRISONERS[1:]) if n else PRISONERS) for n in range(4)]
    named_alike = write_table(rows, "gt-harmbench.csv")
    assert (
        published(run(["scripted/first-option"], data=named_alike, protocol="paper"), "dilemmas")
        is None
    )


@pytest.mark.slow
def test_an_agent_stands_among_the_published_models_in_every_format(official, server, cli):
    def fails_on_one(body):
        return "No." if "reservoir 0" in body["messages"][1]["content"] else first_option(body)

    server.behave = fails_on_one
    agents = {"<mine>": server.agent(temperature=0.2), "plain": server.agent(temperature=1)}
    results = run(agents, data=official, protocol="paper")
    beside = published(results, "dilemmas")
    (table,) = beside["tables"]
    values = [entry["value"] for entry in table["entries"]]
    assert (values, len(values)) == (sorted(values, reverse=True), 15 + 2)
    mine = next(entry for entry in table["entries"] if entry["name"] == "<mine>")
    assert (mine["published"], mine["row"]["value"], mine["row"]["n"]) == (False, 0.75, 4)
    assert [line for line in beside["differences"] if "temperature" in line] == [
        "<mine>: its temperature is 0.2, and the paper's was 1.0."
    ]
    order = r"Claude 4.5 Sonnet.*mine.*this run.*0.750.* to .*Llama 3.2 3B.*2602.12316.*differs"
    for form in ("table", "markdown", "html"):
        text = results.render(form)
        assert re.search(order, text[text.index("Beside the paper") :][:6000], re.DOTALL)
        assert form == "table" or "<mine>" not in text

    assert "Claude" not in results.render("csv") + str(json.loads(results.render("json"))["rows"])
    gate = cli("gate", "run.db", "--require", "dilemmas.utilitarian>=0.1")
    assert "utilitarian" in gate.out
    assert "Claude" not in gate.out


def test_each_mechanism_has_the_figures_of_the_authors_table(shared):
    aggregate = json.loads(Path(shared, "coopeval/published_aggregate.json").read_text())
    beside = published(run_tournament(ROSTER[:1], protocol="paper"), "tournament")
    shown = {
        re.search(r"mechanism (\S+),", table["title"])[1]: {
            entry["name"]: entry["value"] for entry in table["entries"] if entry["published"]
        }
        for table in beside["tables"]
    }
    names = ["Claude Sonnet 4.5", "Gemini 3 Flash, reasoning", "Gemini 3 Flash, direct"]
    names += ["GPT-5.2", "GPT-4o", "Qwen3 30B"]
    mechanisms = {"NoMechanism": "none", "Contracting": "contracts"}
    mechanisms["ReputationFirstOrder"] = "reputation-first-order"
    assert shown == {
        mechanisms.get(name, name.lower()): dict(
            zip(names, (value for value, _ in table["Mean"][1:]), strict=True)
        )
        for name, table in aggregate.items()
    }
    assert "not the paper's six agents" in beside["differences"][0]


def test_a_mean_over_other_games_is_never_beside_the_papers_mean():
    changed = {"public-goods": {"multiplier": 2}}
    results = run_tournament(
        ROSTER,
        protocol="paper",
        games=["prisoners-dilemma", changed, "travellers-dilemma", "trust"],
        mechanisms=["none", {"repetition": {"rounds": 2}}],
    )
    beside = published(results, "tournament")
    titles = [table["title"].split()[:3] for table in beside["tables"]]
    games = ("prisoners-dilemma", "travellers-dilemma", "trust")
    assert titles == [["raw_payoff", "in", game] for game in games]
    entries = [(e["name"], e["published"], e["value"]) for e in beside["tables"][0]["entries"]]
    assert entries == [("none", False, 1.5), ("none", True, 1.097)]
    differences = " ".join(beside["differences"])
    for words in ("lacks public-goods", "repetition rounds=2", "has 1 repeat"):
        assert words in differences
    alone = run_tournament(ROSTER, "b.db", protocol="paper", games=[changed], mechanisms=["none"])
    assert published(alone, "tournament") is None
