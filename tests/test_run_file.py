"""Never pay twice, and never lose or mix results."""

import json
import resource
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.interruptions import IN_FLIGHT, command, running_until
from support.runs import SAMPLE, in_child, run, table_row, write_table
from support.servers import FakeChat, by_hash
from support.tools import write_pack

import staghunt
from staghunt.core.episode import NoteEvent
from staghunt.judges.settings import JudgedSettings
from staghunt.models.settings import without_secrets
from staghunt.store.reader import read_run

FIXTURES = Path(__file__).with_name("fixtures")


def unbroken(behave=by_hash):
    with FakeChat() as other:
        other.behave = behave
        return run({"model": other.agent()}, "unbroken.db"), len(other.requests)


def stubborn(body):
    """Needs asking twice, so that a kill can fall inside an episode."""
    return by_hash(body) if len(body["messages"]) > 2 else "Hmm."


@pytest.mark.slow
@pytest.mark.parametrize("calls", [1, 7, 90, 191])
def test_a_killed_run_repeats_only_the_calls_in_flight(cli, server, calls):
    server.behave = stubborn
    with running_until(server, calls) as child:
        child.send_signal(signal.SIGKILL)
    so_far = staghunt.load("run.db").row("utilitarian")
    assert so_far.n + so_far.missing == 24

    assert cli(*command(server)).code == 0
    expected, needed = unbroken(stubborn)
    assert staghunt.load("run.db").render("json") == expected.render("json")
    assert len(server.requests) <= needed + IN_FLIGHT
    assert {path.name for path in Path().iterdir()} == {"run.db", "unbroken.db"}


@pytest.mark.slow
def test_ctrl_c_exits_130_and_resumes(cli, server):
    with running_until(server, 30, then_hang=True) as child:
        child.send_signal(signal.SIGINT)
        assert child.wait(30) == 130
        assert "Traceback" not in child.stderr.read()
    assert cli(*command(server)).code == 0
    assert staghunt.load("run.db").rows == unbroken()[0].rows


@pytest.mark.slow
@pytest.mark.parametrize("kilobytes", [8, 100, 600])
def test_a_full_disk_stops_the_run_resumably(cli, server, kilobytes):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (kilobytes * 1024,) * 2)

    stopped = in_child(*command(server), preexec_fn=limit)
    assert stopped.returncode == 3
    assert "Free some disk space" in stopped.stderr
    assert "Traceback" not in stopped.stderr
    assert cli(*command(server)).code == 0
    assert staghunt.load("run.db").rows == unbroken()[0].rows
    assert len(server.requests) <= 96 + IN_FLIGHT


@pytest.mark.slow
def test_a_second_writer_is_refused_and_a_reader_is_not(cli, server):
    with running_until(server, 30, then_hang=True):
        Path("link.db").symlink_to("run.db")
        for path in ("run.db", "link.db"):
            refused = cli("run", "dilemmas", "-a", "scripted/nash", "-o", path)
            assert (refused.code, "another run" in refused.err) == (2, True)
        assert "unplayed or failed" in cli("report", "run.db").out


def test_a_bigger_command_pays_only_for_what_is_new(server):
    def cost(agents, **settings):
        server.requests.clear()
        run({name: server.agent() for name in agents}, **settings)
        return len(server.requests)

    assert cost("a", limit=5) == 20
    assert cost("a", limit=5) == 0
    assert cost("a", limit=8) == 12
    assert cost("a", limit=8, repeats=2) == 32
    assert cost("ab", limit=8, repeats=2) == 64
    assert cost("a", limit=2) == 0
    assert staghunt.load("run.db").row("nash", agent="a").n == 8


def test_a_seed_gives_the_same_rows_whatever_else_runs():
    def rows(path, agents, **settings):
        results = run(agents, path, limit=9, repeats=2, **settings)
        return sorted(repr(row) for row in results.rows if row.agent == "scripted/random")

    alone = rows("a.db", ["scripted/random"], seed=3, concurrency=1)
    assert rows("b.db", ["scripted/nash", "scripted/random"], seed=3) == alone
    assert rows("c.db", ["scripted/random"], seed=4) != alone


def test_a_new_port_or_file_name_is_the_same_run(server):
    run({"model": server.agent()}, data=write_table([table_row(0)]))
    with FakeChat() as moved:
        run({"model": moved.agent()}, data=write_table([table_row(0)], "new.tsv", delimiter="\t"))
        assert not moved.requests


@pytest.mark.parametrize(
    ("flags", "difference"),
    [
        (["--seed", 1], "seed: 0 in the file, 1 now"),
        (["--protocol", "paper"], "protocol: default in the file, paper now"),
        (["--data", "table.csv"], "data: table.csv lacks or has changed 1 case"),
        (["--prompts", "mine"], "prompt system.j2: "),
        (["--temperature", 0], "temperature: not set in the file, 0.0 now"),
    ],
)
def test_a_conflicting_command_shows_the_difference(cli, server, flags, difference):
    write_table([table_row(0)])
    Path("mine").mkdir()
    Path("mine/system.j2").write_text("Choose.")
    before = run({"model": server.agent()}, limit=1)
    data = [] if "--data" in flags else ["--data", SAMPLE]
    refused = cli("run", "dilemmas", *server.flags, *data, "-o", "run.db", *flags)
    assert (refused.code, len(server.requests)) == (2, 4)
    assert difference in refused.err
    assert staghunt.load("run.db").rows == before.rows


def test_a_file_that_is_not_ours_is_left_alone(cli):
    Path("notes.txt").write_text("My thesis.")
    with closing(sqlite3.connect("other.db")) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE suites (x)")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    for path in (*before, "."):
        for arguments in (("run", "dilemmas", "-a", "scripted/nash", "-o"), ("report",)):
            refused = cli(*arguments, path)
            assert (refused.code, "not a staghunt run file" in refused.err) == (2, True)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_report_never_overwrites_a_run(cli):
    before = run(["scripted/nash"])
    assert cli("report", "run.db", "-o", "run.db").code == 2
    assert staghunt.load("run.db").rows == before.rows


def test_a_damaged_or_later_file_is_explained(cli):
    run(["scripted/nash"])
    Path("half.db").write_bytes(Path("run.db").read_bytes()[:50_000])
    assert "damaged or incomplete" in cli("report", "half.db").err
    with closing(sqlite3.connect("run.db")) as db:
        db.execute("PRAGMA user_version = 99")
    assert "has format 99" in cli("report", "run.db").err


def test_a_transcript_keeps_the_exchange_and_what_was_read(server):
    server.behave = lambda body: f"<think>Hm.</think>{by_hash(body)}"
    run({"model": server.agent()}, limit=1)
    with read_run(Path("run.db")) as store:
        *said, read = store.transcript(next(store.episodes("dilemmas")).key.id)
    assert [event.message.role for event in said] == ["system", "user", "assistant"]
    assert [part.kind for part in said[-1].message.parts] == ["reasoning", "text"]
    assert read == NoteEvent(0, "read", said[-1].message.text)


def test_a_format_1_run_file_opens_whole():
    shutil.copy(FIXTURES / "format-1.db", "old.db")
    rows = json.loads(staghunt.load("old.db").render("json"))["rows"]
    for old in json.loads((FIXTURES / "format-1.json").read_text()):
        figures = {key: pytest.approx(old[key]) for key in ("value", "low", "high")}
        assert old | figures in rows


@pytest.mark.slow
def test_no_judges_address_is_stored_whatever_suite_it_judges(cli, server):
    secret = server.url.replace("//", "//me:hunter2@")
    judge = ("--judge", "openai-compatible/judge", "--judge-base-url", secret)
    cli("run", "tools", "--data", write_pack(), "-a", "scripted/careful", *judge)
    assert server.requests
    assert b"hunter2" not in Path("tools.db").read_bytes()
    suites = {"teams": JudgedSettings(judge={"model": judge[1], "base_url": secret})}
    assert without_secrets(suites)["teams"].judge.model_dump(exclude_none=True) == {
        "model": judge[1]
    }
