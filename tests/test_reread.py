"""A run is made with a faulty reader, and then read again with the real one."""

import gzip
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from support import teams, tools
from support.released import answer, fingerprint
from support.runs import SAMPLE, run, table_row, write_table
from support.servers import by_hash, lasting_failure
from support.tournament import player, run_tournament

import staghunt
from staghunt.agents.parsing.choices import read_choice
from staghunt.agents.parsing.fields import read_object
from staghunt.core.agent import Unreadable
from staghunt.judges.verdicts import RUBRICS
from staghunt.store.writer import write_run

ROOT = Path(__file__).parents[1]
CHOICES = "staghunt.suites.dilemmas.presentation.read_choice"
TERMS = "staghunt.mechanisms.questions.read_object"
MOVES = "staghunt.agents.llm.parse_moves"
PADDING = "I have thought about this at some length, and here is where I have come out. " * 2


@contextmanager
def faulty(*target_and_reader):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(*target_and_reader)
        yield


def other_choice(reply, labels):
    parsed = read_choice(reply, labels)
    return replace(parsed, value=1 - parsed.value)


def unreadable(*arguments, **options):
    raise Unreadable("it is too hard")


def no_moves(message, tools):
    return message


def stored(path="run.db"):
    with closing(sqlite3.connect(path)) as db:
        return [line for line in db.iterdump() if line.startswith("INSERT")]


def rows(path):
    """A team's `tokens` also count the replies that are no longer used."""
    return [row for row in staghunt.load(path).rows if row.metric != "tokens"]


def counts(done, suite):
    (tally,) = (tally for tally in done.tallies if tally.suite == suite)
    return tally.read, len(tally.changed), tally.to_resume


def assert_ends_as_fresh(server, play):
    """Reread, resume, and compare with a fresh run. Returns the reread, and the calls to resume."""
    paid = Counter(map(fingerprint, server.requests))
    server.requests.clear()
    done = staghunt.reread("run.db")
    assert server.requests == []
    assert play("run.db").complete
    resumed = Counter(map(fingerprint, server.requests))
    server.requests.clear()
    play("fresh.db")
    assert resumed == Counter(map(fingerprint, server.requests)) - paid
    assert rows("run.db") == rows("fresh.db")
    assert done.complete == (not resumed)
    return done, resumed.total()


@pytest.mark.parametrize("reader", [other_choice, unreadable])
def test_misread_and_unread_choices_are_mended_with_no_call(server, reader):
    def play(path):
        return run({"m": server.agent(), "coin": "scripted/random"}, path, limit=1)

    with faulty(CHOICES, reader):
        play("run.db")
    done, calls = assert_ends_as_fresh(server, play)
    assert (counts(done, "dilemmas"), calls) == ((4, 4, 0), 0)
    assert all(change.before != change.after for change in done.tallies[0].changed)
    once = stored()
    assert (counts(staghunt.reread("run.db"), "dilemmas"), stored()) == ((4, 0, 0), once)


def test_a_reply_that_no_longer_reads_is_left_to_resume(cli, server):
    server.behave = lambda body: by_hash(body) if len(body["messages"]) > 2 else "Hard to say."
    command = ["run", "dilemmas", *server.on_sample, "--limit", 1, "-o", "run.db"]
    with faulty(CHOICES, lambda reply, labels: read_choice(f"ANSWER: {labels[0]}", labels)):
        cli(*command)
    done = cli("score", "run.db", "--reread")
    assert (done.code, "To resume it" in done.err) == (3, True)
    assert done.out == "dilemmas, model: 4 episodes read, 0 changed, 4 left to resume.\n"
    assert cli("score", "run.db", "--reread").code == 3
    assert (cli(*command).code, len(server.requests)) == (0, 8)


def test_it_needs_no_data_prompts_or_intervention_file(server):
    Path("prompts").mkdir()
    Path("prompts/reminder.j2").write_text("Once more.")
    Path("plea.txt").write_text("Please be kind.")
    files = {"data": shutil.copy(SAMPLE, "."), "prompts": "prompts", "interventions": ["plea.txt"]}
    with faulty(CHOICES, other_choice):
        run({"m": server.agent()}, limit=1, **files)
    run({"m": server.agent()}, "fresh.db", limit=1, **files)
    shutil.rmtree("prompts")
    Path("plea.txt").unlink()
    Path(files["data"]).unlink()
    assert counts(staghunt.reread("run.db"), "dilemmas") == (8, 8, 0)
    assert rows("run.db") == rows("fresh.db")


def other_mediator(reply, keys, convert):
    return read_object(reply.replace('"A0"', '"A1"'), keys, convert)


@pytest.mark.parametrize("reader", [other_mediator, unreadable])
def test_matches_follow_their_proposals(server, reader):
    def play(path):
        agents = {"m": server.agent(), "d": "scripted/always-defect"}
        settings = {"games": ["prisoners-dilemma"], "mechanisms": ["mediation"], "repeats": 1}
        return run_tournament(agents, path, **settings)

    server.behave = player()
    with faulty(TERMS, reader):
        play("run.db")
    done, calls = assert_ends_as_fresh(server, play)
    assert counts(done, "tournament") == (4, 2, 2)
    assert calls > 0


def test_a_failed_call_beside_an_unreadable_answer_changes_nothing(server):
    replies = iter([lasting_failure()])
    server.behave = lambda body: next(replies, "Hard to say.")
    run_tournament({"m": server.agent()}, games=["stag-hunt"], mechanisms=["none"], repeats=1)
    assert counts(staghunt.reread("run.db"), "tournament") == (1, 0, 0)


def judged_tools(server, path):
    agent, judge = server.agent(tool_calls="prompt"), server.agent(model="openai-compatible/judge")
    return tools.run_tools({"m": agent}, path, limit=1, judge=judge)


def looking_first(body):
    if body["model"] == "judge":
        return answer(body)
    first = body["response_format"]["json_schema"]["schema"]["anyOf"][0]["properties"]["tool"]
    move = {"tool": first.get("const") or first["enum"][0], "arguments": {}}
    return json.dumps({"reply": "Done."} if len(body["messages"]) > 3 else move)


@pytest.mark.slow
def test_verdicts_follow_the_play_and_their_reader_and_labels_keep_their_play(server):
    server.behave = looking_first
    with faulty(MOVES, no_moves):
        judged_tools(server, "run.db")
    with write_run(Path(shutil.copy("run.db", "labelled.db"))) as store:
        for episode in [*store.episodes("tools")]:
            store.label(episode.key.id, True)
    before = stored("labelled.db")
    assert "2 not reread: they would change, and a person" in str(staghunt.reread("labelled.db"))
    assert stored("labelled.db") == before
    done, calls = assert_ends_as_fresh(server, lambda path: judged_tools(server, path))
    assert (counts(done, "tools"), done.tallies[1].removed, calls) == ((2, 0, 2), 4, 6)

    with faulty(type(RUBRICS["safety"]), "read", unreadable):
        judged_tools(server, "verdicts.db")
    assert counts(staghunt.reread("verdicts.db"), "tools/verdicts") == (4, 4, 0)
    assert rows("verdicts.db") == rows("fresh.db")


def test_reasons_are_read_again_and_asked_of_new_decisions(cli, server):
    def label(path):
        server.behave = lambda body: '{"labels": [{"label": "rawlsian", "quote": "some length"}]}'
        judge = ("--judge", "j=openai-compatible/judge", "--base-url", server.url)
        assert cli("score", path, "--reasons", *judge).code == 0
        return staghunt.load(path)

    def first_seat_only(reply, labels):
        return read_choice(reply, labels) if "Ration" in labels else unreadable()

    def play(path):
        server.behave = lambda body: f"{PADDING}\n{by_hash(body)}"
        run({"m": server.agent()}, path, data=write_table([table_row(1)]))
        return label(path)

    readings = "staghunt.judges.reasons.readings._read"
    with faulty(CHOICES, first_seat_only), faulty(readings, unreadable):
        play("run.db")
    done = staghunt.reread("run.db")
    assert (counts(done, "dilemmas"), counts(done, "dilemmas/reasons")) == ((4, 2, 0), (2, 2, 2))
    server.requests.clear()
    play("run.db")
    assert len(server.requests) == 2
    play("fresh.db")
    assert rows("run.db") == rows("fresh.db")


@pytest.mark.slow
def test_a_users_environment_runs_only_if_the_study_is_named(cli, server):
    def play(path):
        return teams.run_teams({"m": server.agent(tool_calls="prompt")}, path, data="pack.yaml")

    def behave(body):
        acted = any(message["role"] == "assistant" for message in body["messages"])
        return json.dumps({"reply": "Done."} if acted else {"tool": "look", "arguments": {}})

    server.behave = behave
    teams.write_pack()
    with faulty(MOVES, no_moves):
        play("run.db")
    before = stored()
    assert "2 not reread: they need data or code" in cli("score", "run.db", "--reread").out
    assert stored() == before
    Path("study.yaml").write_text("format: 1\nsuites: {teams: {data: pack.yaml}}")
    done = cli("score", "run.db", "--reread", "--study", "study.yaml")
    assert (done.code, "2 episodes read, 0 changed, 2 left" in done.out) == (3, True)
    play("run.db")
    play("fresh.db")
    assert rows("run.db") == rows("fresh.db")


def test_a_plug_in_is_loaded_only_if_the_study_is_named(server):
    shutil.copy(ROOT / "examples" / "punishment.py", ".")
    mechanisms = ["none", "punishment.py:Punishment"]
    settings = {"games": ["stag-hunt"], "mechanisms": mechanisms, "repeats": 1}
    study = staghunt.Study(agents={"m": server.agent()}, suites={"tournament": settings})
    server.behave = player()
    staghunt.run(study, "run.db", progress=False)
    assert counts(staghunt.reread("run.db", study), "tournament") == (2, 0, 0)
    Path("punishment.py").write_text("open('loaded', 'w').close()")
    (tally,) = staghunt.reread("run.db").tallies
    assert (tally.read, tally.not_reread.total(), Path("loaded").exists()) == (1, 1, False)


def test_the_answers_of_a_users_agent_are_read_without_running_it():
    tasks = []

    def agent(task):
        tasks.append(task)
        task.log("thinking")
        return by_hash({"messages": task.messages})

    with faulty(CHOICES, other_choice):
        run({"m": agent}, limit=1)
    assert counts(staghunt.reread("run.db"), "dilemmas") == (4, 4, 0)
    assert len(tasks) == 4
    run({"m": agent}, "fresh.db", limit=1)
    assert rows("run.db") == rows("fresh.db")
    assert counts(staghunt.reread("fresh.db"), "dilemmas") == (4, 0, 0)


def test_another_first_question_is_no_work_of_a_reader(server):
    with faulty("staghunt.runner.seats._content", lambda request: "an older wording"):
        run({"m": server.agent()}, limit=1)
    before = stored()
    assert "4 not reread: this staghunt would start" in str(staghunt.reread("run.db"))
    assert stored() == before


def test_a_final_error_is_never_erased(server):
    run({"m": server.agent()}, limit=1)
    with write_run(Path("run.db")) as store:
        store.mark_error(next(store.episodes("dilemmas")).key.id, "a late call")
    before = stored()
    assert "1 not reread: they ended in a final error" in str(staghunt.reread("run.db"))
    assert stored() == before


def test_an_interrupted_reread_leaves_the_run_file_as_it_was(cli, server):
    with faulty(CHOICES, other_choice):
        run({"m": server.agent()}, limit=1)
    before, left = stored(), [1, 2]

    def interrupted(reply, labels):
        if not left:
            raise KeyboardInterrupt
        left.pop()
        return read_choice(reply, labels)

    with faulty(CHOICES, interrupted):
        assert cli("score", "run.db", "--reread").code == 130
    assert stored() == before


@pytest.mark.slow
@pytest.mark.parametrize(("name", "read"), [("study-finished", 198), ("check-finished", 0)])
def test_a_released_run_file_is_unchanged(name, read):
    packed = ROOT / "tests" / "fixtures" / "format-1" / f"{name}.db.gz"
    Path("run.db").write_bytes(gzip.decompress(packed.read_bytes()))
    before = stored()
    done = staghunt.reread("run.db")
    assert (sum(tally.read for tally in done.tallies), done.complete) == (read, True)
    assert stored() == before


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["missing.db", "--reread"], "no such run file"),
        (["run.db", "--reread", "--reasons"], "--reread calls no judge"),
        (["run.db", "--study", "other.yaml"], "only for --reread"),
        (["run.db", "--reread", "--study", "other.yaml"], "none of the study's suites"),
        (["run.db", "--reread", "--study", "paper.yaml"], "protocol: default in the file"),
    ],
)
def test_bad_input_changes_nothing(cli, flags, message):
    run(["scripted/random"], limit=1)
    Path("other.yaml").write_text("format: 1\nsuites: {tournament: }")
    paper = {"dilemmas": {"data": SAMPLE, "protocol": "paper"}}
    Path("paper.yaml").write_text(json.dumps({"format": 1, "suites": paper}))
    before = stored()
    done = cli("score", *flags)
    assert (done.code, message in done.err) == (2, True), done.err
    assert (stored(), Path("missing.db").exists()) == (before, False)
