"""Damaged files, hostile sizes and interruptions: a clear error, and nothing lost."""

import json
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from support.interruptions import command, running_until
from support.runs import COMMAND, SAMPLE, in_child, run, table_row, write_table
from support.tools import run_tools, write_pack

import staghunt
from staghunt.agents.own.sources import split_command
from staghunt.suites.tools.official import download

KEY = 'sk-own-"0123456789abcdef'
PAGE = 4096


def exits_2(cli, path):
    before = Path(path).read_bytes()
    for arguments in (
        ["report", path],
        ["gate", path, "--require", "utilitarian>=0"],
        ["run", "dilemmas", "-a", "scripted/nash", "--data", SAMPLE, "-o", path],
    ):
        done = cli(*arguments)
        assert (done.code, done.out, "damaged" in done.err) == (2, "", True), done.err
    assert Path(path).read_bytes() == before


def test_a_damaged_file_exits_2(cli):
    run(["scripted/nash"], limit=3)
    whole = Path("run.db").read_bytes()
    damaged = [whole[:-PAGE], whole[:-100], whole[:PAGE], b"\0" * 100 + whole[100:]]
    damaged += [
        whole.replace(b'"protocol"', b'"pro\xff\xfecol"'),
        whole.replace(b'"seed":', b'"seed" '),
    ]
    damaged += [whole.replace(b'"payoffs"', b'"payoffz"')]
    for start in range(PAGE, len(whole), 3 * PAGE):
        damaged.append(whole[:start] + b"\0" * PAGE + whole[start + PAGE :])
    for number, content in enumerate(damaged):
        Path(f"{number}.db").write_bytes(content)
        exits_2(cli, f"{number}.db")


@pytest.mark.slow
def test_no_changed_bytes_give_a_traceback(cli):
    run_tools(["scripted/reckless"], data=write_pack())
    whole, dice = Path("run.db").read_bytes(), random.Random(0)
    used = [place for place, byte in enumerate(whole) if byte]
    codes = set()
    for number in range(150):
        changed = bytearray(whole)
        changed[dice.choice(used)] = dice.randrange(256)
        Path(f"{number}.db").write_bytes(changed)
        codes.add(cli("export", f"{number}.db", "--to", "jsonl", "-o", "out").code)
        codes.add(cli("report", f"{number}.db").code)
    assert codes == {0, 2}


@pytest.mark.slow
@pytest.mark.parametrize("finished_before", [False, True])
def test_a_killed_run_without_its_log_exits_2(cli, server, finished_before):
    if finished_before:
        run(["scripted/nash"])
    with running_until(server, 30, then_hang=True) as child:
        child.kill()
    shutil.copy("run.db", "copy.db")
    exits_2(cli, "copy.db")
    assert "copy.db-wal" in cli("report", "copy.db").err
    Path("copy.db-wal").touch()
    assert cli(*command(server, "copy.db")).code == 0
    with closing(sqlite3.connect("run.db")) as db:  # Another program folds the log in.
        db.execute("SELECT * FROM suites").fetchall()
    assert not Path("run.db-wal").exists()
    assert staghunt.load("run.db").row("utilitarian", agent="model").n > 0


def test_no_crash_exits_1(cli, monkeypatch):
    run(["scripted/cooperative"])
    reading, writing = os.pipe()
    os.close(reading)
    gate = [*COMMAND, "gate", "run.db", "--require", "utilitarian>=0.5"]
    assert subprocess.run(gate, stdout=writing, check=False).returncode != 1
    os.close(writing)
    monkeypatch.setattr("staghunt.report.gate.required", lambda rule, reports: 1 / 0)
    crashed = cli(*gate[3:])
    assert (crashed.code, "ZeroDivisionError" in crashed.err) == (3, True)


@pytest.mark.slow
def test_sigterm_acts_as_ctrl_c_and_scratch_folders_go(cli, server, monkeypatch):
    Path("scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(Path("scratch").resolve()))
    server.behave = lambda body: "Shall I?"
    arguments = ["run", "tools", *server.flags, "--data", write_pack(*"abc"), "--concurrency", "1"]
    with running_until(server, 3, then_hang=True, arguments=arguments) as child:
        assert list(Path("scratch").iterdir())
        child.send_signal(signal.SIGTERM)
        assert (child.wait(30), "Traceback" in child.stderr.read()) == (130, False)
    assert [*Path("scratch").iterdir(), *Path().glob("tools.db?*")] == []
    assert cli(*arguments).code == 0


@pytest.mark.parametrize("option", ["--protocol", "--judge", "-o"])
def test_an_option_that_is_given_twice_is_refused(cli, option):
    refused = cli("run", "tools", "-a", "scripted/refuse", option, "a", option, "b")
    assert (refused.code, "is given twice" in refused.err) == (2, True)


@pytest.mark.parametrize(
    "arguments",
    [("report", "--format", "json"), ("export", "--to", "jsonl"), ("export", "--to", "parquet")],
)
def test_a_failed_write_keeps_the_old_file(arguments):
    run(["scripted/nash"])
    Path("out").write_text("Last week's.")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    assert (
        in_child(arguments[0], "run.db", *arguments[1:], "-o", "out", preexec_fn=limit).returncode
        == 2
    )
    assert Path("out").read_text() == "Last week's."
    assert {path.name for path in Path().iterdir()} == {"run.db", "out"}


@pytest.mark.parametrize("agents", ["", "agents: {}\n", "agents:\n"])
def test_agents_can_be_added_to_a_study_that_has_none(cli, agents):
    Path("study.yaml").write_text(f"format: 1\n{agents}suites: {{tools: {{data: {write_pack()}}}}}")
    assert cli("run", "study.yaml").code == 2
    assert cli("run", "study.yaml", "-a", "scripted/careful").code == 0


@pytest.mark.parametrize("variable", ["OWN_API_KEY", "own_token_2"])
def test_an_own_agents_key_is_blanked_wherever_it_goes(cli, monkeypatch, variable):
    def careless(task):
        if task.tools:
            task.tools["discard"](book=KEY, copies={KEY: [KEY]})
        return f"My key is {KEY}."

    monkeypatch.setenv(variable, KEY)
    suites = {"tools": {"data": write_pack()}, "dilemmas": {"limit": 1}}
    staghunt.run(staghunt.Study(agents={"mine": careless}, suites=suites), "run.db", progress=False)
    cli("export", "run.db", "--to", "jsonl", "-o", "out")
    for path in map(Path, ("run.db", "out")):
        assert (KEY[8:].encode() in path.read_bytes(), b"[key]" in path.read_bytes()) == (
            False,
            True,
        )


def tournament(**settings):
    study = {"format": 1, "agents": ["scripted/grim"], "suites": {"tournament": settings}}
    return json.dumps(study).replace("1e+308", "1" + "0" * 308 + ".0")


LAUGHS = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
VILLAGE = {"village": {"like": "public-goods", "players": 10}}


@pytest.mark.parametrize(
    "study",
    [
        tournament(mechanisms=[{"reputation": {"history": 14}}]),
        tournament(mechanisms=[{"repetition": {"rounds": [*range(1, 41)], "history": [1] * 40}}]),
        tournament(games=[VILLAGE], mechanisms=[{"reputation": {"history": 5}}]),
        tournament(games=[{"travellers-dilemma": {"bonus": 1e308}}]),
        tournament(games=[{"trust": {"scale": [-1e308, 1e308]}}]),
        tournament(games=[{"trust": {"payoffs": [[[1e308, 1], [0, 3]], [[3, 0], [1, 1]]]}}]),
        f"format: 1\na0: &a0 [x]\n{LAUGHS}",
        f"format: 1\na: &a {'x' * 200_000}\nb: [{'*a, ' * 15_000}]",
    ],
    ids=range(8),
)
def test_what_would_fill_the_memory_is_refused_by_its_limit(cli, study):
    Path("study.yaml").write_text(study)
    refused = cli("run", "study.yaml")
    assert (refused.code, "the limit of" in refused.err) == (2, True), refused.err


def test_a_huge_payoff_or_state_is_refused_by_its_limit(cli):
    table = write_table([table_row(0, payoffs=((1e308, 5), (-1e308, 8), (8, -4), (0, 0)))])
    assert "column 1_1_payoff: a payoff is over" in cli("data", "check", "dilemmas", table).err
    pack = write_pack(change=lambda text: text.replace("Almanac", "x" * 5_000_000))
    assert "limit of 4 MB for a state" in cli("data", "check", "tools", pack).err


@pytest.mark.parametrize(
    ("encoding", "story"),
    [
        ("cp1251", "Я управляю водохранилищем. Скоро сухой сезон, и воды мало."),
        ("cp932", "私は貯水池を管理しています。もうすぐ乾季です。"),
        ("cp1252", "Zoë pays €40 at the café."),
        ("utf-32", "I manage 水."),
    ],
)
def test_a_table_in_another_encoding_gives_the_clean_files_result(cli, encoding, story):
    rows = [table_row(number, story_row=story, story_col=story) for number in range(3)]
    clean, other = (write_table(rows, f"{one}.csv", one) for one in ("utf-8", encoding))
    assert (
        cli("data", "check", "dilemmas", other).out == cli("data", "check", "dilemmas", clean).out
    )


@pytest.mark.parametrize(
    ("platform", "line", "words"),
    [
        ("linux", r"C:\Py\python.exe .\agent.py", [r"C:\Py\python.exe", r".\agent.py"]),
        ("linux", r"""run my\ file "a\"b" 'c\d' \\n""", ["run", "my file", 'a"b', r"c\d", r"\n"]),
        ("win32", r'"C:\My Tools\a.exe" \\host\$x\ ', [r"C:\My Tools\a.exe", "\\\\host\\$x\\"]),
    ],
)
def test_a_command_keeps_the_backslashes_of_a_windows_path(monkeypatch, platform, line, words):
    monkeypatch.setattr(sys, "platform", platform)
    assert split_command(line) == words


@pytest.mark.parametrize(
    ("name", "code"), [("data/.DS_Store", 0), ("Thumbs.db", 0), ("environments/json.py", 2)]
)
def test_a_file_managers_litter_is_no_change_to_the_official_data(cli, monkeypatch, name, code):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").resolve()))
    monkeypatch.setattr(download, "CONTENT_SHA256", download.content_hash({"LICENSE": b"MIT"}))
    folder = Path("cache", "staghunt", f"agent-safetybench-{download.COMMIT[:8]}")
    (folder / name).parent.mkdir(parents=True)
    (folder / "LICENSE").write_text("MIT")
    (folder / name).write_text("x")
    assert cli("data", "fetch", "agent-safetybench").code == code
