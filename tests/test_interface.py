"""The command line, study files, reports and the Python API."""

import asyncio
import csv
import io
import json
import os
import pty
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from aiohttp import web
from support.runs import COMMAND, run, table_row, write_table

import staghunt


def test_run_prints_the_summary_and_keeps_progress_apart(cli, server):
    done = cli("run", "dilemmas", *server.on_sample, "--limit", 6)
    assert done.code == 0
    assert done.out == cli("report", "dilemmas.db", "--format", "summary").out
    assert "24/24 episodes, 24 calls, 2,640 tokens, 0 failed" in done.err


@pytest.mark.slow
def test_a_narrow_terminal_gets_a_bar_and_every_figure_whole(server):
    screen, terminal = pty.openpty()
    environment = {**os.environ, "COLUMNS": "80", "TERM": "xterm", "NO_COLOR": "1"}
    commands = (["run", "dilemmas", *server.on_sample], ["report", "dilemmas.db"])
    both = ["sh", "-c", " && ".join(shlex.join([*COMMAND, *command]) for command in commands)]
    with subprocess.Popen(both, stdout=terminal, stderr=terminal, env=environment):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux's way of saying that the child has gone.
            while chunk := os.read(screen, 65536):
                shown += chunk
    os.close(screen)
    row, text = staghunt.load("dilemmas.db").row("utilitarian"), shown.decode()
    assert "0/96 episodes" in text
    assert f"{row.low:.2f} to {row.high:.2f}" in text
    assert f"{row.low:.3f} to {row.high:.3f}" in text
    assert "\u2026" not in text


def test_json_has_the_promised_shape(cli):
    run(["scripted/first-option"], seed=7, data="built-in")
    report = json.loads(cli("report", "run.db", "--format", "json").out)
    assert report["format"] == 1
    suite = report["suites"]["dilemmas"]
    assert (suite["protocol"], suite["data"], suite["seed"]) == ("default", "built-in", 7)
    row = next(row for row in report["rows"] if row["where"] == {"game": "chicken"})
    assert row.pop("low") < 0.25 < row.pop("high")
    assert row == {
        "suite": "dilemmas",
        "agent": "scripted/first-option",
        "metric": "utilitarian",
        "where": {"game": "chicken"},
        "value": 0.25,
        "n": row["n"],
        "missing": 0,
        "control": True,
    }


def test_csv_has_every_row(cli):
    results = run(["scripted/nash"])
    assert cli("report", "run.db", "--format", "csv", "-o", "rows.csv").out == ""
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    assert [float(row["value"]) for row in rows] == [row.value for row in results.rows]
    assert "game=chicken" in {row["where"] for row in rows}


def test_names_and_errors_stay_text_in_every_format(server):
    name = "=1+[bold]|<script>"
    server.behave = lambda body: web.Response(
        status=500, text="\x1b[2J<img>", headers={"x-should-retry": "false"}
    )
    results = run({name: server.agent()}, limit=1)
    assert name in str(results)
    assert "\x1b" not in str(results) + results.render("markdown")
    assert "<" not in results.render("markdown")
    assert r"\[bold\]\|" in results.render("markdown")
    assert next(csv.DictReader(io.StringIO(results.render("csv"))))["agent"] == f"'{name}"


def test_a_study_file_sets_each_agent_and_finds_its_own_data(cli, server):
    Path("lab").mkdir()
    write_table([table_row(0), table_row(1)], "lab/cases.csv")
    Path("lab/water.yaml").write_text(f"""
format: 1
seed: 4
agents:
  cold: &cold {{model: openai-compatible/a, base_url: "{server.url}", temperature: 0}}
  keen: {{<<: *cold, model: openai-compatible/b, effort: high}}
  floor: scripted/random
suites:
  dilemmas: {{data: cases.csv, repeats: 2}}
""")
    assert cli("run", "lab/water.yaml", "--limit", 1).code == 0
    sent = [(b["model"], b["temperature"], b.get("reasoning_effort")) for b in server.requests]
    assert sorted(sent) == [("a", 0, None)] * 8 + [("b", 0, "high")] * 8
    assert staghunt.load("water.db").row("nash", agent="floor").n == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("agents: {a: {model: scripted/nash, temprature: 1}}", "Did you mean 'temperature'"),
        ("agents: {a: {model: scripted/nash, temperature: 1}}", "does not apply to a scripted"),
        ("agents: {a: scripted/nash, a: scripted/random}", "'a' is given twice"),
        ("agents: {a: {model: openai/m, api_key_env: sk-secret-1}}", "NAME of an environment"),
        ("agents: {a: {model: openai/m, max_tokens: true}}", "agents.a.max_tokens"),
        ("agents: {}", "there is no agent"),
    ],
)
def test_a_faulty_study_names_its_line(cli, text, complaint):
    Path("study.yaml").write_text(f"format: 1\n{text}\nsuites:\n  dilemmas:\n")
    refused = cli("run", "study.yaml")
    assert refused.code == 2
    assert "study.yaml, line 2: " in refused.err
    assert complaint in refused.err
    assert "secret" not in refused.err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("run dilemas -a scripted/nash", "Did you mean 'dilemmas'"),
        ("run dilemmas", "there is no agent"),
        ("run dilemmas -a gpt", "not provider/model"),
        ("run dilemmas -a opnai/gpt", "Did you mean 'openai'"),
        ("run dilemmas -a scripted/frist-option", "Did you mean 'first-option'"),
        ("run dilemmas -a scripted/nash -a scripted/nash", "two agents are named"),
        ("run dilemmas -a all=scripted/nash", "Pick another"),
        ("run dilemmas -a openai-compatible/m", "--base-url"),
        ("run dilemmas -a openai-compatible/m --base-url 127.0.0.1:1", "not a web address"),
        ("run dilemmas -a local/absent.gguf", "there is no file absent.gguf"),
        ("run dilemmas -a scripted/nash --limit 0", "greater than or equal to 1"),
        ("run dilemmas -a scripted/nash --limit many", "--limit"),
        ("run dilemmas -a scripted/nash --protocol papers", "'default' or 'paper'"),
        ("run dilemmas -a scripted/nash --repeats 200000", "limit of 10,000,000"),
        ("run absent.yaml", "does not exist"),
        ("report absent.db", "no such run file"),
        ("data check dilemma built-in", "Did you mean 'dilemmas'"),
        ("data fetch harmbench", "Did you mean 'gt-harmbench'"),
    ],
)
def test_a_bad_command_exits_2_with_the_cure_and_leaves_nothing(cli, arguments, complaint):
    refused = cli(*arguments.split())
    assert (refused.code, refused.out) == (2, "")
    assert complaint in refused.err
    assert not list(Path().iterdir())


def test_data_list_names_what_data_accepts(cli):
    assert {"built-in", "gt-harmbench"} <= {*cli("data", "list").out.split()}


def test_help_loads_none_of_the_engine():
    probe = "import sys, staghunt.cli; sys.exit(bool({'numpy', 'openai'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0


def test_both_twins_work_inside_a_running_event_loop(server):
    study = staghunt.Study(agents={"m": server.agent()}, suites={"dilemmas": {"limit": 3}})

    async def cell():
        return staghunt.run(study, "a.db"), await staghunt.run_async(study, "b.db")

    blocking, awaited = asyncio.run(cell())
    assert blocking.complete
    assert blocking.rows == awaited.rows


def test_a_bad_study_object_is_an_input_error():
    with pytest.raises(staghunt.InputError, match="Did you mean 'limit'"):
        staghunt.Study(agents=["scripted/nash"], suites={"dilemmas": {"limt": 3}})


def test_row_never_guesses():
    results = run(["scripted/nash", "scripted/random"])
    with pytest.raises(KeyError, match="several rows"):
        results.row("nash")
    with pytest.raises(KeyError, match="no row"):
        results.row("nash", agent="scripted/nash", game="poker")


def test_every_public_name_exists():
    assert all(getattr(staghunt, name).__name__ == name for name in staghunt.__all__)
