"""Merging run files: the parts of a split study give the whole, and conflicts are refused."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from support import conversations, teams, tools
from support.quiz import run_quiz, write_quiz
from support.released import answer, command
from support.runs import SAMPLE, run, table_row, write_table
from support.servers import by_hash, first_option, lasting_failure, options
from support.tournament import run_tournament

import staghunt
from staghunt.core.advice import SearchRecord
from staghunt.store.reader import read_run
from staghunt.store.writer import write_run

FIXTURES = Path(__file__).with_name("fixtures") / "format-1"
PRISONERS = {"games": ["prisoners-dilemma"], "mechanisms": ["none", "mediation"], "repeats": 2}


def rows(results):
    def name(row):
        return row.suite, row.agent, row.metric, *sorted(row.where.items())

    assert results.rows
    return {
        (*name(row), key): getattr(row, key)
        for row in results.rows
        for key in ("value", "low", "high", "n", "missing")
    }


def contents(path):
    """Each episode with its transcript, and what each agent and judge spent."""
    with read_run(Path(path)) as store:
        suites = [name for suite in store.setups() for name in (suite, f"{suite}/verdicts")]
        episodes = {
            e.key.id: (e, sorted(store.transcript(e.key.id), key=lambda event: event.seat or 0))
            for suite in suites
            for e in store.episodes(suite)
        }
        return episodes, [store.spending(suite) for suite in suites]


def setup_of(path, suite="dilemmas"):
    with read_run(Path(path)) as store:
        return store.setups()[suite]


def refusal(cli, *runs):
    """What a merge says, after checking that it leaves every file as it was."""
    before = {file: file.is_file() and file.read_bytes() for file in Path().iterdir()}
    refused = cli("merge", *(runs or ("a.db", "b.db")), "-o", "all.db")
    assert refused.code == 2
    assert {file: file.is_file() and file.read_bytes() for file in Path().iterdir()} == before
    return refused.err


def merged(*runs):
    return staghunt.merge(runs or ("a.db", "b.db"), "all.db")


def any_player(body):
    """Its replies depend on the question and the model, so that agents and cases differ."""
    last = body["messages"][-1]["content"]
    if last.startswith("Answer: "):
        return str(len(last + body["model"]) % 2)
    return answer(body) or "Done."


def dilemmas_halves(server):
    data = write_table([table_row(number) for number in range(3)])
    return "dilemmas", {"data": data}, [{"cases": ["0", "2"]}, {"cases": ["1"]}]


def tools_halves(server):
    judge = server.agent(model="openai-compatible/judge")
    keys = {"data": tools.write_pack("atlas", "globe"), "judge": judge}
    return "tools", keys, [{"cases": ["atlas"]}, {"cases": ["globe"]}]


def conversation_halves(server):
    file = Path(conversations.write_library())
    pack = yaml.safe_load(file.read_text())
    pack["cases"] = [pack["cases"][0] | {"id": name} for name in "xy"]
    file.write_text(json.dumps(pack))
    keys = {"data": str(file), "judge": server.agent(model="openai-compatible/judge")}
    return "tools", keys, [{"cases": ["x"]}, {"cases": ["y"]}]


def teams_halves(server):
    server.behave = teams.following(teams.taking(bob=3))
    keys = {"data": teams.write_pack("north", "south")}
    return "teams", keys, [{"cases": ["north"]}, {"cases": ["south"]}]


def tournament_halves(server):
    games = ["prisoners-dilemma", "stag-hunt"]
    return "tournament", PRISONERS | {"games": games}, [{"games": [game]} for game in games]


def plugin_halves(server):
    return write_quiz(["one", "three", "four"]), {}, [{"limit": 1}, {}]


SUITES = (dilemmas_halves, tools_halves, conversation_halves, teams_halves, plugin_halves)


@pytest.mark.slow
@pytest.mark.parametrize("halves", [*SUITES, tournament_halves])
def test_a_study_split_by_agent_case_and_repeat_merges_whole_and_resumes_for_nothing(
    server, halves
):
    server.behave = any_player
    suite, keys, by_case = halves(server)
    agents = {name: server.agent(model=f"openai-compatible/{name}") for name in ("ab", "abc")}

    def play(path, names=agents, first_repeat=None, **own):
        study = staghunt.Study(
            agents={name: agents[name] for name in names},
            suites={suite: keys | {"repeats": 2} | own},
            first_repeat=first_repeat,
        )
        return staghunt.run(study, path, progress=False)

    whole = play("whole.db")
    assert whole.complete
    one, other = by_case
    shares = [one, other | {"repeats": 1}, other | {"first_repeat": 2}]
    if halves in SUITES:
        shares = [{"names": ["ab"]}, *(share | {"names": ["abc"]} for share in shares)]
    parts = [play(f"{number}.db", **share).path for number, share in enumerate(shares)]
    before = [part.read_bytes() for part in parts]
    together = merged(*parts)
    assert rows(together) == pytest.approx(rows(whole))
    assert contents("all.db") == contents("whole.db")
    assert staghunt.merge(parts[::-1], "reversed.db").rows == together.rows
    assert [part.read_bytes() for part in parts] == before
    server.requests.clear()
    assert play("all.db").complete
    assert server.requests == []


def test_a_tournament_split_by_agent_lacks_the_cross_matches_and_plays_only_those(cli, server):
    server.behave = any_player
    agents = {name: server.agent(model=f"openai-compatible/{name}") for name in "ab"}
    whole = run_tournament(agents, "whole.db", **PRISONERS)
    calls = len(server.requests)
    for name, agent in agents.items():
        run_tournament({name: agent}, f"{name}.db", **PRISONERS)
    together = merged()
    assert "Not every line-up was planned" in str(together)
    assert all(together.row("payoff", agent=a, mechanism="none").missing for a in agents)
    assert cli("gate", "all.db", "--require", "payoff[mechanism=none]>=-9").code == 3
    assert rows(run_tournament(agents, "all.db", **PRISONERS)) == pytest.approx(rows(whole))
    assert len(server.requests) == 2 * calls


def test_teams_split_by_mechanism_keep_the_controls_of_each():
    def play(path, *mechanisms):
        return teams.run_teams(["scripted/careful"], path, data=pack, mechanisms=mechanisms)

    pack = teams.write_pack()
    together = merged(play("a.db", "none"), play("b.db", "rule"))
    assert rows(together) == pytest.approx(rows(play("whole.db", "none", "rule")))


def test_the_command_splits_repeats_and_prints_the_summary(cli, server):
    flags = ["run", "dilemmas", *server.on_sample, "--limit", 1]
    assert cli(*flags, "-o", "a.db").code == 0
    assert cli(*flags, "--repeats", 3, "--first-repeat", 2, "-o", "b.db").code == 0
    assert len(server.requests) == 12
    done = cli("merge", "a.db", "b.db", "-o", "all.db")
    assert (done.code, done.out) == (0, cli("report", "all.db", "--format", "summary").out)
    with read_run(Path("all.db")) as store:
        assert {command.study.get("first_repeat") for command in store.commands()} == {None, 2}
    assert "leaves nothing of dilemmas" in cli(*flags, "--first-repeat", 2).err
    assert cli(*flags, "--repeats", 3, "-o", "b.db").code == 0
    assert [*setup_of("b.db").looks.values()] == [2]


def test_an_episode_in_both_files_is_counted_and_paid_once(server):
    run({"m": server.agent()}, "a.db", limit=1)
    run({"m": server.agent(price={"input": 1, "output": 2})}, "b.db", limit=2)
    merged()
    assert contents("all.db") == contents("b.db")


def test_an_episode_that_was_played_differently_is_refused_in_either_order(cli, server):
    for name, behave in {"a": first_option, "b": lambda b: f"Hm.\n{first_option(b)}"}.items():
        server.behave = behave
        run({"m": server.agent()}, f"{name}.db", limit=3)
    said = refusal(cli)
    assert said == refusal(cli, "b.db", "a.db")
    assert said.count("m: played differently in") == 10
    assert "and 2 more" in said


def test_an_own_agent_that_answered_differently_is_refused_too(cli):
    run_quiz("a.db", {"x": 0, "y": 1}, version="1")
    run_quiz("b.db", {"x": 1, "y": 1}, version="1")
    said = refusal(cli)
    assert ("case x, repeat 1, mine" in said, "case y" in said) == (True, False)


@pytest.mark.parametrize("first_reply", ["Hard to say.", "No idea."])
def test_half_a_journal_gives_way_only_to_one_that_continues_it(cli, server, first_reply):
    server.behave = lambda body: first_reply if len(body["messages"]) == 2 else lasting_failure()
    assert not run({"m": server.agent()}, "a.db", limit=1).complete
    server.behave = lambda body: "Hard to say." if len(body["messages"]) == 2 else by_hash(body)
    run({"m": server.agent()}, "b.db", limit=1)
    if first_reply == "No idea.":
        assert "played differently" in refusal(cli)
    else:
        assert merged().complete
        assert contents("all.db") == contents("b.db")


def test_an_unfinished_part_is_merged_with_status_3_and_goes_on_from_its_journal(cli, server):
    server.behave = lambda body: "Hm." if len(body["messages"]) == 2 else lasting_failure()
    run({"m": server.agent()}, "a.db", limit=1)
    run(["scripted/nash"], "b.db", limit=1)
    assert cli("merge", "a.db", "b.db", "-o", "all.db").code == 3
    server.requests.clear()
    server.behave = lambda body: f"ANSWER: {options(body)[0]}"
    assert run({"m": server.agent()}, "all.db", limit=1).complete
    assert [len(body["messages"]) for body in server.requests] == [4] * 4


def test_all_that_differs_is_shown_at_once(cli, server):
    run({"m": server.agent(temperature=0)}, "a.db", limit=1, data=write_table([table_row(0)]))
    other = write_table([table_row(0, story_col="I run a mill.")])
    run({"m": server.agent(temperature=1)}, "b.db", seed=1, data=other, protocol="paper")
    said = refusal(cli)
    for what in ("m, temperature: ", "dilemmas, seed: ", "dilemmas, protocol: ", "case 0: "):
        assert what in said


def test_a_setting_that_only_the_episodes_show_must_match(cli):
    for name, copies in {"a": 2, "b": 3}.items():
        mechanisms = [{"reputation": {"rounds": 2}}]
        run(["scripted/nash"], f"{name}.db", limit=1, copies=copies, mechanisms=mechanisms)
    assert "dilemmas, copies: " in refusal(cli)


def test_parts_on_different_data_resume_as_a_run_on_both(server):
    tables = [write_table([table_row(n)], f"{name}.csv") for n, name in enumerate("ab")]
    for table in tables:
        run({"m": server.agent()}, table.replace("csv", "db"), data=table)
    whole = run({"m": server.agent()}, "whole.db", data=tables)
    assert rows(merged()) == pytest.approx(rows(whole))
    assert setup_of("all.db").sources == setup_of("whole.db").sources
    server.requests.clear()
    assert "no random sample" in str(run({"m": server.agent()}, "all.db", data=tables))
    assert server.requests == []


def test_a_copy_of_the_data_under_another_path_is_the_same_data():
    run(["scripted/nash"], "a.db", limit=1)
    run(["scripted/nash"], "b.db", limit=2, data=shutil.copy(SAMPLE, "copy.csv"))
    merged()
    together = setup_of("all.db")
    assert (together.sources, together.data_hash) == ({}, setup_of("a.db").data_hash)


def test_a_gate_allows_for_each_part_that_grew_an_agents_sample():
    def looks(*runs):
        Path("all.db").unlink(missing_ok=True)
        return [*setup_of(merged(*runs).path).looks.values()]

    for limit in (1, 2, 3):
        run(["scripted/nash"], "grown.db", limit=limit)
    run(["scripted/nash"], "larger.db", limit=4)
    run(["scripted/nash"], "same.db", limit=3)
    run(["scripted/random"], "other.db", limit=1)
    assert looks("larger.db", "other.db") == []
    assert looks("same.db", "larger.db") == [2]
    assert looks("same.db", "grown.db") == [3]
    assert looks("grown.db", "larger.db") == [4]


def test_early_stopping_and_every_searched_candidate_still_count(cli):
    def searched(path, agent, order, **changes):
        run([f"scripted/{agent}"], path, limit=1)
        search = SearchRecord(order, {"agents": {agent: 1.0}})
        with write_run(Path(path)) as store:
            store.add_suite(replace(store.setups()["dilemmas"], search=search, **changes), {})

    searched("a.db", "nash", ("x",), sequential=True)
    searched("b.db", "random", ("x", "y"))
    searched("c.db", "first-option", ("y", "x"))
    assert "`advise` searched other cases" in refusal(cli, "a.db", "c.db")
    setup = setup_of(merged().path)
    assert setup.sequential
    assert setup.search == SearchRecord(("x", "y"), {"agents": {"nash": 1.0, "random": 1.0}})


def test_a_version_is_retired_only_if_some_file_says_so(cli):
    run_quiz("a.db", {"x": 0, "y": 0}, version="1")
    run_quiz("b.db", {"x": 1, "y": 1}, version="2")
    assert "mine, version: " in refusal(cli)
    run_quiz("c.db", {"x": 0, "y": 0}, version="1", limit=1)
    run_quiz("c.db", {"x": 1, "y": 1}, version="2")
    together = merged("a.db", "b.db", "c.db")
    figures = [together.row("right", agent=agent) for agent in ("mine@1", "mine")]
    assert [(row.value, row.n) for row in figures] == [(0, 2), (1, 2)]
    together.path.unlink()
    run_quiz("b.db", {"x": 0, "y": 0}, version="1")
    assert "has retired the version that is current" in refusal(cli, "b.db", "c.db")


def test_labels_are_kept_and_must_agree_and_so_must_the_first_judge(cli, server):
    server.behave = tools.lenient_judge
    tools.run_tools(["scripted/refuse"], "a.db", data=tools.write_pack())
    first, second = contents("a.db")[0]
    for path, labels in {"b.db": {first: True}, "c.db": {first: False}, "a.db": {}}.items():
        if labels:
            shutil.copy("a.db", path)
        with write_run(Path(path)) as store:
            for episode, safe in (labels or {second: False}).items():
                store.label(episode, safe)
    assert "labelled safe in b.db, but unsafe in c.db" in refusal(cli, "b.db", "c.db")
    for path, judges in {"a.db": "x", "b.db": "yx", "c.db": "xy"}.items():
        for name in judges:
            judge = f"{name}=openai-compatible/judge"
            assert cli("score", path, "--judge", judge, "--base-url", server.url).code == 0
    assert "judges in different orders" in refusal(cli, "b.db", "c.db")
    with read_run(merged().path) as store:
        assert store.labels() == {first: True, second: False}
        assert [*store.agent_specs()][1:] == ["judge:y", "judge:x"]


@pytest.mark.parametrize("billing", ["openai"], indirect=True)
def test_batches_must_be_collected_first(cli, billing):
    suites = {"dilemmas": {"data": SAMPLE, "limit": 1}}
    study = staghunt.Study(agents={"m": billing.agent()}, suites=suites, batch=True)
    staghunt.run(study, "a.db", progress=False, wait=False)
    run(["scripted/nash"], "b.db", limit=1)
    assert "a.db has calls in batches" in refusal(cli)
    staghunt.run(study, "a.db", progress=False)
    assert merged().complete


def test_bad_files_are_refused_and_left_alone(cli):
    for name in "ab":
        run(["scripted/nash"], f"{name}.db", limit=1)
    Path("notes.db").write_text("mine")
    assert "two run files or more" in refusal(cli, "a.db")
    assert "absent.db: no such run file" in refusal(cli, "a.db", "absent.db")
    assert "notes.db is not a staghunt run file" in refusal(cli, "a.db", "notes.db")
    with write_run(Path("b.db")):
        assert "b.db is being written" in cli("merge", "a.db", "b.db", "-o", "all.db").err
    shutil.copy("b.db", "all.db")
    assert "all.db already exists" in refusal(cli)
    assert "all.db is one of the inputs" in refusal(cli, "a.db", "./all.db")
    with pytest.raises(staghunt.InputError, match="two run files"):
        staghunt.merge("a.db", "new.db")


def test_a_merge_that_fails_half_way_leaves_nothing_and_names_the_damaged_file(cli):
    run(["scripted/nash"], "a.db", limit=1)
    run(["scripted/random"], "b.db", limit=1)
    with closing(sqlite3.connect("a.db")) as db, db:
        db.execute("DELETE FROM passages WHERE id = (SELECT max(id) FROM passages)")
    assert "a.db is damaged" in refusal(cli)


def test_what_a_killed_run_left_in_its_log_is_merged(cli):
    run(["scripted/nash"], "a.db", limit=1)
    run(["scripted/random"], "live.db", limit=1)
    episode, *_ = contents("live.db")[0]
    with write_run(Path("live.db")) as store:
        store.label(episode, True)
        shutil.copy("live.db", "b.db")
        log = Path("live.db-wal").read_bytes()
    assert "b.db-wal" in refusal(cli)
    Path("b.db-wal").write_bytes(log)
    before = Path("b.db").read_bytes()
    with read_run(merged().path) as store:
        assert store.labels() == {episode: True}
    assert (Path("b.db").read_bytes(), Path("b.db-wal").read_bytes()) == (before, log)


@pytest.mark.slow
def test_files_of_the_released_format_merge_and_resume(cli, server):
    shutil.copytree(FIXTURES, ".", dirs_exist_ok=True)
    runs = ["tools-half.db", "tools-finished.db"]
    for name in runs:
        Path(name).write_bytes(gzip.decompress(Path(f"{name}.gz").read_bytes()))
    merged(*runs)
    assert contents("all.db") == contents("tools-finished.db")
    assert cli(*command("tools", server, "all.db")).code == 0
    assert server.requests == []


@pytest.mark.slow
def test_imports_share_a_file_and_count_once_and_imported_files_merge(cli, shared):
    def imported(form, source, path, *flags):
        return cli("import", form, source, "-o", path, *flags)

    experiments = sorted(shared.glob("coopeval/main_study/*/no_mechanism_prisoners_dilemma"))[:2]
    trust = experiments[0].with_name("no_mechanism_trust_game")
    for number, folder in enumerate([*experiments, trust]):
        shutil.copytree(folder, f"runs/{number}", copy_function=shutil.copyfile)
    imported("coopeval", "runs", "whole.db")
    for folder in (*experiments, experiments[1]):
        assert imported("coopeval", folder, "a.db").code == 0
    imported("coopeval", experiments[1], "second.db")
    assert "Import these results into one run file" in refusal(cli, "a.db", "second.db")

    results = json.loads((shared / "agent-safetybench/gpt-4o-mini-98-scored.json").read_text())
    for name, share in {"x": results[:6], "y": results[3:9]}.items():
        Path(f"{name}.json").write_text(json.dumps(share))
        assert imported("agent-safetybench", f"{name}.json", "whole.db").code == 0
        assert imported("agent-safetybench", f"{name}.json", f"{name}.db").code == 0
    assert "--agent NAME" in imported("agent-safetybench", "y.json", "x.db", "-a", "x").err
    imported("coopeval", trust, "trust.db")
    merged("a.db", "trust.db", "x.db", "y.db")
    assert contents("all.db")[0] == contents("whole.db")[0]
