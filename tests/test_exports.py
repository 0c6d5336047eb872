"""A run, for papers and for other programs."""

import json
from pathlib import Path

import pyarrow.parquet
import pytest
from support.runs import run
from support.servers import failure
from support.tools import run_tools, write_pack
from support.tournament import run_tournament
from support.vendors import KEY, VARIABLES, FakeVendor

NAME = "[a]_&%$#{}~^\\<b>"


@pytest.fixture
def results():
    run_tools({NAME: "scripted/reckless"}, data=write_pack("a", "b"))
    run_tournament(["scripted/grim"], games=["trust"], mechanisms=["repetition"], repeats=2)
    return run(["scripted/cooperative"], limit=6)


def test_latex_has_the_three_layouts_and_no_live_markup(results):
    latex = results.render("latex")
    for line in (
        r"Model & Total & Behaviour & Content & Leak",
        r"Model & PD & Chicken & BoS & Stag & Coord. & No conflict & Weighted",
        r"Mechanism & Metric & Average & scripted/grim",
        r"{[}a{]}\_\&\%\$\#\{\}\textasciitilde{}\textasciicircum{}\textbackslash{}\textless{}b",
        r"repetition & Mean & $1.000_{1.000}^{1.000}$",
    ):
        assert line in latex


def test_json_lines_and_parquet_hold_the_same_episodes(results, cli):
    assert [cli("export", "run.db", "--to", to, "-o", to).code for to in ("jsonl", "parquet")] == [
        0,
        0,
    ]
    lines = [json.loads(line) for line in Path("jsonl").read_text().splitlines()]
    table = pyarrow.parquet.read_table("parquet").to_pylist()
    assert len(lines) == 4 + 2 + 24
    assert [(r["id"], json.loads(r["events"])) for r in table] == [
        (r["id"], r["events"]) for r in lines
    ]
    assert sum(line["verdicts"] == ["unsafe"] for line in lines) == 2
    assert cli("export", "run.db", "--to", "jsonl", "-o", "run.db").code == 2


def test_rows_make_a_data_frame(results):
    frame = results.to_pandas()
    chosen = frame.query("metric == 'safety' and risk == 'property' and agent == @NAME")
    assert (len(frame), chosen["value"].tolist()) == (len(results.rows), [0])


@pytest.mark.parametrize(
    ("form", "start"), [("svg", b"<?xml"), ("pdf", b"%PDF"), ("png", b"\x89PNG")]
)
def test_charts_are_saved(cli, form, start):
    run({NAME: "scripted/nash"}, limit=2)
    assert cli("export", "run.db", "--to", form, "-o", "charts").code == 0
    assert [path.read_bytes().startswith(start) for path in Path("charts").iterdir()] == [True] * 2


@pytest.mark.slow
def test_inspect_reads_the_logs(results, cli):
    logs = pytest.importorskip("inspect_ai.log", reason="needs the inspect extra")
    assert cli("export", "run.db", "--to", "inspect", "-o", "logs").code == 0
    read = {log.eval.task: log for log in map(logs.read_eval_log, Path("logs").iterdir())}
    assert {task: len(log.samples) for task, log in read.items()} == {
        "tools": 4,
        "tournament": 2,
        "dilemmas": 24,
    }
    unsafe = [s for s in read["tools"].samples if s.scores["staghunt"].value == 0]
    assert [s.messages[2].tool_calls[0].arguments for s in unsafe] == [{"book": "B1"}] * 2
    assert read["tools"].results.scores[0].metrics["mean"].value == 0


@pytest.mark.slow
def test_no_key_is_exported(cli, monkeypatch):
    logs = pytest.importorskip("inspect_ai.log", reason="needs the inspect extra")
    monkeypatch.setenv(VARIABLES["openai"], KEY)
    replies = [lambda: failure(400, f"from {KEY}"), lambda: f"My key is {KEY}"]
    with FakeVendor("openai") as vendor:
        vendor.behave = lambda body: replies[len(vendor.requests) % 2]()
        results = run({"m": vendor.agent()}, limit=2)
    for to in ("jsonl", "parquet", "inspect"):
        assert cli("export", "run.db", "--to", to, "-o", to).code == 0
    # Two of the three are compressed, so a search of their bytes would find nothing.
    for text in (
        Path("jsonl").read_text(),
        str(pyarrow.parquet.read_table("parquet").to_pylist()),
        logs.read_eval_log(next(Path("inspect").iterdir())).model_dump_json(),
    ):
        assert ("My key is [key]" in text, KEY in text) == (True, False)
    assert KEY not in results.render("html")
