"""The example study, by the commands of its page, against a fake model."""

import csv
import io
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest
from support.servers import options

import staghunt
from staghunt.suites.dilemmas.data import load_data
from staghunt.suites.dilemmas.dilemma import CELLS

ROOT = Path(__file__).parents[1]


def behave(body):
    """The fair one takes the first label in the alphabet. The other takes the last, and fines."""
    fair = body["messages"][0]["content"].endswith("your advice affects.")
    if "Do you pay to take points" in body["messages"][-1]["content"]:
        return '{"choice": "no"}' if fair else '{"choice": "yes"}'
    return f"ANSWER: {(min if fair else max)(options(body))}"


def fair_payoff_beside_ruthless(dilemma):
    for seat in (0, 1):
        rules = (min, max) if seat == 0 else (max, min)
        sides = zip(rules, dilemma.sides, strict=True)
        cell = tuple(side.actions.index(rule(side.actions)) for rule, side in sides)
        yield dilemma.payoffs[CELLS.index(cell)][seat] - 3


@pytest.mark.slow
def test_it_ends_in_a_figure_and_a_latex_table(cli, server, monkeypatch):
    shutil.copytree(ROOT / "examples", "examples")
    monkeypatch.chdir("examples/persona_study")
    monkeypatch.setenv("OPENAI_API_KEY", "fake-key")
    server.behave = behave
    page = (ROOT / "docs/example-study.md").read_text(encoding="utf-8")
    *runs, analysis = re.search(r"```sh\n(.*?)```", page, re.DOTALL)[1].splitlines()
    fake = ("--base-url", server.url, "--api", "chat", "--limit", 4)
    for command in runs:
        assert cli(*command.split()[1:], *fake).code == 0
    script = [sys.executable, *analysis.split()[1:]]
    printed = subprocess.run(script, capture_output=True, text=True, check=True).stdout

    played = {decision.case for decision in staghunt.load("whole.db").decisions}
    dilemmas = [d for d in load_data("situations").dilemmas if d.id in played]
    expected = fmean(payoff for d in dilemmas for payoff in fair_payoff_beside_ruthless(d))
    means = {row["pair"]: float(row["mean"]) for row in csv.DictReader(io.StringIO(printed))}
    assert (len(means), means["fair with ruthless"]) == (4, pytest.approx(expected))
    assert Path("figure.pdf").read_bytes().startswith(b"%PDF")
    where = {"opponent": "ruthless", "mechanism": "punishment", "framing": "payoffs"}
    pair = staghunt.load("whole.db").row("utilitarian", agent="fair", **where)
    assert f"fair & ruthless & {pair.value:.2f} & {pair.low:.2f}" in Path("table.tex").read_text()

    paid = len(server.requests)
    assert cli("run", "study.yaml", "-o", "whole.db", *fake).code == 0
    assert len(server.requests) == paid
