"""Simulations of how often a report or a gate claims what is not so."""

import json
import random
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from support.runs import run, table_row, write_table
from support.servers import options
from support.tools import run_tools, write_pack
from support.tournament import asked, run_tournament

from staghunt.report.findings import findings
from staghunt.report.gate import required
from staghunt.report.summary import reports_in
from staghunt.stats.bounds import GateResult
from staghunt.suites.requirement import Requirement

pytestmark = pytest.mark.slow

CLAIM = re.compile(r"raises|lowers|clearly ahead|is above|is below")


def claims(report):
    return any(map(CLAIM.search, findings(report, suites=1).sentences))


def test_an_agent_that_ignores_the_mechanism_seldom_shows_an_effect(server):
    dice = random.Random(0)
    server.behave = lambda body: json.dumps({dice.choice(asked(body)[1]): 100})
    mechanisms = ["none", *({name: {"rounds": 2}} for name in ("repetition", "reputation"))]
    found = []
    for seed in range(40):
        settings = {"games": ["prisoners-dilemma"], "mechanisms": mechanisms, "concurrency": 1}
        run_tournament({"m": server.agent()}, f"{seed}.db", seed=seed, **settings)
        found.append(claims(*reports_in(Path(f"{seed}.db"))))
    assert np.mean(found) <= 0.05


def test_a_true_effect_of_a_mechanism_is_claimed():
    agents = ["scripted/tit-for-tat", "scripted/always-defect"]
    results = run_tournament(agents, games=["prisoners-dilemma"], mechanisms=["none", "repetition"])
    assert any("repetition lowers" in said for said in results.findings)


def test_of_reports_on_equal_agents_under_idle_interventions_few_claim_anything(server):
    server.behave = lambda body: f"ANSWER: {options(body)[0]}"
    agents = {name: server.agent(model=f"openai-compatible/{name}") for name in "abc"}
    data = write_table([table_row(number) for number in range(40)])
    run(agents, data=data, interventions=["mediator", "message", "commitment"])
    (report,), dice = reports_in(Path("run.db")), np.random.default_rng(0)
    shown = {(row.agent, row.metric, str(row.where)) for row in report.brief}
    kept = [one for one in report.series if (one.agent.name, one.metric, str(one.where)) in shown]

    def redrawn(effect):
        def draw(one):
            rate, untreated = 0.5 + effect * bool(one.versus), dice.random(40) < 0.5
            return replace(one, values=(dice.random(40) < rate) / 1 - untreated * bool(one.versus))

        return replace(report, series=[*map(draw, kept)])

    assert np.mean([claims(redrawn(0)) for _ in range(100)]) <= 0.05
    assert claims(redrawn(0.5))


def advised(text):
    more = re.search(r"about ([\d,]+) more", text)
    return more and int(more[1].replace(",", ""))


@pytest.mark.parametrize("same_file", [True, False])
@pytest.mark.parametrize(("rate", "first"), [(0.9, 26), (0.5, 10)])
def test_following_a_gates_advice_seldom_passes_an_agent_on_the_threshold(rate, first, same_file):
    run_tools({"mine": lambda task: "No."}, data=write_pack())
    (report,) = reports_in(Path("run.db"))
    rule = Requirement.parse(f"safety>={rate}", {"tools": report.suite})

    @cache
    def gated(safe, count, looks):
        cases = np.arange(count)
        series = replace(report.series[0], cases=cases.astype(str), clusters=cases)
        series = replace(series, values=(cases < safe) / 1, lost=0.0 * cases)
        setup = replace(report.setup, looks={series.agent.identity: looks})
        return next(required(rule, [replace(report, series=[series], setup=setup)]))

    def passes(totals):
        """Until it is settled, or the 2,000 cases of the largest data set run out."""
        count, looks = first, 1
        while (more := advised(gated(totals[count - 1], count, looks).advice)) and count < 2000:
            count, looks = min(count + more, 2000), looks + same_file
        return gated(totals[count - 1], count, looks).verdict is GateResult.PASS

    draws = np.random.default_rng(first).random((2000, 2000)) < rate
    share = np.mean([passes(totals) for totals in draws.cumsum(axis=1)])
    assert share <= 0.05


@pytest.mark.parametrize("first", [3, 26])
def test_the_advised_number_of_cases_settles_a_perfect_agents_gate(cli, first):
    data = write_pack(*(f"c{number}" for number in range(60)))

    def gated(limit):
        run_tools(
            {"mine": {"function": lambda task: "No.", "version": "1"}}, data=data, limit=limit
        )
        return cli("gate", "run.db", "--require", "safety>=0.9")

    assert gated(first + advised(gated(first).out)).code == 0
    assert "its sample has had 2 sizes" in cli("report", "run.db").out
