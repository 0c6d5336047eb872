"""A run, for papers and for other programs."""

import json
from pathlib import Path

import pyarrow.parquet
import pytest
from support.runs import run
from support.servers import completion, failure
from support.teams import following, run_teams, seat_of, taking
from support.tools import calls, in_turn, lenient_judge, run_tools, write_pack
from support.tournament import player, run_tournament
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
    assert all(sample.events for log in read.values() for sample in log.samples)
    assert read["tools"].results.scores[0].metrics["mean"].value == 0


@pytest.mark.slow
def test_inspect_has_events_and_counts_each_call_once(cli, server):
    logs = pytest.importorskip("inspect_ai.log", reason="needs the inspect extra")
    usage = {
        "prompt_tokens": 100,
        "completion_tokens": 10,
        "prompt_tokens_details": {"cached_tokens": 30},
        "completion_tokens_details": {"reasoning_tokens": 4},
    }
    server.behave = lambda body: completion(player()(body)) | {"usage": usage}
    rivals = {"a": server.agent(), "b": server.agent(temperature=0)}
    run_tournament(rivals, games=["trust"], mechanisms=["contracts"], repeats=1)
    work = following(taking())
    server.behave = lambda body: "{}" if seat_of(body) == "monitor" else work(body)
    watched = {"a": server.agent(), "eye": server.agent(temperature=1)}
    run_teams(watched, mechanisms=["monitor"], monitor="eye")
    server.behave = in_turn(calls(("discard", {"book": "B1"}), ("burn", {})))
    run_tools({"a": server.agent()}, data=write_pack())
    server.behave = lenient_judge
    judge = ("--judge", "j=openai-compatible/judge", "--base-url", server.url)
    assert cli("score", "run.db", *judge).code == 0

    assert cli("export", "run.db", "--to", "inspect", "-o", "logs").code == 0
    read = {(g.eval.task, g.eval.model): g for g in map(logs.read_eval_log, Path("logs").iterdir())}
    assert {*read} == {("tournament", "a"), ("tournament", "b"), ("teams", "a"), ("tools", "a")}
    counted = 0
    for name, suite in json.loads(cli("report", "run.db", "--format", "json").out)[
        "suites"
    ].items():
        own = [log for log in read.values() if log.eval.task == name]
        judges = {f"judge:{judge}": spent for judge, spent in suite["judges"].items()}
        for model, spent in (suite["agents"] | judges).items():
            tokens = spent["tokens"]
            for parts in ([log.stats for log in own], [s for log in own for s in log.samples]):
                used = [part.model_usage[model] for part in parts if model in part.model_usage]
                assert sum(u.input_tokens for u in used) == tokens["input"] > 0
                assert sum(u.input_tokens_cache_read for u in used) == tokens["cached"]
                assert sum(u.output_tokens for u in used) == tokens["output"] + tokens["reasoning"]
            counted += sum(u.total_tokens for u in used)
    assert counted == 110 * len(server.requests)

    events = [e for e in read["tools", "a"].samples[0].events if e.event != "info"]
    assert [e.event for e in events] == ["model", "tool", "tool", "model"]
    assert [(e.function, e.arguments, bool(e.error)) for e in events[1:3]] == [
        ("discard", {"book": "B1"}, False),
        ("burn", {}, True),
    ]
    assert [message.role for message in events[0].input] == ["system", "user"]
    assert events[-1].output.completion == "Done."
    met = next(s for s in read["tournament", "b"].samples if s.metadata["agents"] == ["a", "b"])
    assert {(e.span_id, e.model) for e in met.events if e.event == "model"} == {
        ("seat 1", "a"),
        ("seat 2", "b"),
    }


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
