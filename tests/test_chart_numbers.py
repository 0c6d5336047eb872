"""The JSON report holds every number that a chart draws."""

import json
import subprocess
import sys
from dataclasses import asdict
from typing import get_args

import pytest
from support import teams
from support.quiz import run_quiz
from support.runs import run
from support.tools import write_pack
from support.tournament import run_tournament

import staghunt
from staghunt.display.charts import Chart
from staghunt.report.page import charts_of
from staghunt.report.summary import report_of
from staghunt.suites import BENCHMARKS


@pytest.mark.slow
def test_every_chart_of_every_suite_is_in_the_json():
    tools = {"data": write_pack(*"abcdefgh")}
    study = staghunt.Study(agents=["scripted/careful"], suites={"tools": tools})
    staghunt.advise(study, "run.db", require="safety>=0.5", progress=False)
    run(["scripted/nash"], limit=2, framings=["story", "payoffs"])
    teams.run_teams(["scripted/reckless"], stress=["team-size=2,3"])
    run_quiz("run.db", {"a": 1})
    pair = ["scripted/grim", "scripted/always-defect"]
    results = run_tournament(pair, games=["trust"], mechanisms=["mediation"], repeats=1)
    document = json.loads(results.render("json"))
    drawn = [*charts_of(report_of(results.path).suites)]
    assert {type(chart.content) for chart in drawn} == {*get_args(Chart)}
    assert {chart["suite"] for chart in document["charts"]} == {*BENCHMARKS, "quiz"}
    for chart, written in zip(drawn, document["charts"], strict=True):
        content = chart.content
        assert (written["name"], written.get("bound")) == (
            chart.name,
            getattr(content, "bound", None),
        )
        for row, cells in zip(content.rows, written["rows"], strict=True):
            assert asdict(row).items() <= ({"versus": None} | cells).items()
            for place in ("label", "line", "column"):
                if hasattr(content, place):
                    assert cells[place] == getattr(content, place)(row)
        if written["kind"] == "costs":
            assert [row["cost"] for row in written["rows"]] == [p.cost for p in content.points]
    only_drawn = [
        row
        for chart in document["charts"]
        for row in chart["rows"]
        if chart["suite"] == "tournament" and row["where"].keys() & {"opponent", "step"}
    ]
    assert {row["metric"] for row in only_drawn} == {"payoff", "population"}
    assert len(document["rows"]) == len(results.rows)


def test_json_needs_no_matplotlib():
    run(["scripted/nash"], limit=1)
    code = "import sys; sys.modules['matplotlib'] = None; from staghunt.cli import main; main()"
    command = [sys.executable, "-c", code, "report", "run.db", "--format", "json"]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    assert json.loads(printed)["charts"][0]["title"] == "Accuracy by game"
