"""An own agent over several turns: its conversation id, its process, its tokens and its tools."""

import json
import urllib.request
from collections import defaultdict
from pathlib import Path

import pytest
from support import teams
from support.runs import run
from support.servers import lasting_failure
from support.teams import run_teams, seat_of
from support.tools import calls, figures, run_tools, write_pack

import staghunt

REMEMBERING = """
import json, os, time

turns = {}

def agent(task):
    turns[task.conversation] = turns.get(task.conversation, 0) + 1
    asked = sum(message["role"] == "user" for message in task.messages)
    with open("log", "a") as log:
        print(json.dumps([os.getpid(), turns[task.conversation], asked]), file=log)
    if asked == 2 and os.path.exists("slow"):
        time.sleep(0.3)
    if asked == 2 and os.path.exists("fuse"):
        os.remove("fuse")
        os._exit(1)
    return "Nothing to do."
"""


def turn_of(messages):
    return sum(message["role"] == "user" for message in messages)


def three_turns(agents):
    """The agent has one seat of a team, for an exchange and two rounds."""
    pack = teams.write_pack(change=teams.with_keys("rounds: 2"))
    return run_teams(agents, data=pack, partners=["careful"])


def service(server):
    return {"model": f"{server.url}/chat/completions", "version": "1"}


def ids_by_seat(tasks):
    ids = defaultdict(set)
    for task in tasks:
        ids[seat_of(task)].add(task["conversation"])
    return ids


def logged():
    return [json.loads(line) for line in Path("log").read_text().splitlines()]


def notes(cli, name):
    cli("export", "run.db", "--to", "jsonl", "-o", "all.jsonl")
    episodes = map(json.loads, Path("all.jsonl").read_text().splitlines())
    return [e["value"] for one in episodes for e in one["events"] if e.get("name") == name]


def test_each_seat_keeps_one_id_that_a_resume_does_not_change(server, cli):
    def answer(task):
        return {"text": "Nothing to do."}

    server.behave = lambda t: lasting_failure() if turn_of(t["messages"]) == 2 else answer(t)
    assert not run_teams({"m": service(server)}).complete
    before, server.behave = len(server.requests), answer
    assert run_teams({"m": service(server)}).complete

    resumed = [task for task in server.requests[before:] if seat_of(task) != "solo"]
    assert {turn_of(task["messages"]) for task in resumed} == {2}
    ids = ids_by_seat(server.requests)
    assert [len(ids[seat]) for seat in ("ann", "bob", "cy")] == [1, 1, 1]
    assert len(ids["ann"] | ids["bob"] | ids["cy"] | ids["solo"]) == 4
    cli("export", "run.db", "--to", "jsonl", "-o", "all.jsonl")
    history = json.dumps([task["messages"] for task in server.requests])
    assert ids["ann"].pop() not in history + Path("all.jsonl").read_text()


def test_a_single_task_has_an_id_that_no_other_run_file_has():
    ids = []
    for path in ("one.db", "other.db"):
        run_tools({"m": lambda t: ids.append(t.conversation) or "No."}, path, data=write_pack())
    assert len({*ids}) == len(ids) == 4
    assert staghunt.Task([], {}).conversation


def test_in_a_game_a_second_try_keeps_its_id_after_a_resume():
    seen, down = [], True

    def agent(task):
        seen.append((task.conversation, len(task.messages)))
        if len(task.messages) == 2:
            return "Hmm."
        assert not down
        return "ANSWER: " + task.messages[1]["content"].split("\n- ")[1]

    assert not run({"m": agent}, limit=1).complete
    first_tries, down = {name for name, length in seen if length == 2}, False
    seen.clear()
    assert run({"m": agent}, limit=1).complete
    assert {*seen} == {(name, 4) for name in first_tries}


@pytest.mark.slow
def test_turns_go_to_one_process_and_the_wait_for_it_is_not_timed():
    """Two processes serve twelve seats, so a seat waits for longer than its time limit."""
    Path("slow").touch()
    Path("mine.py").write_text(REMEMBERING)
    pack = teams.write_pack(change=lambda text: text.replace("team_size: 3", "team_size: 12"))
    agent = {"model": "python/mine.py:agent", "seconds": 1.5}
    assert run_teams({"m": agent}, data=pack, concurrency=2).complete
    processes, remembered, asked = zip(*logged(), strict=True)
    assert (len({*processes}), max(asked)) == (2, 2)
    assert remembered == asked


def test_a_turn_whose_process_has_lost_its_memory_says_so(cli):
    Path("mine.py").write_text(REMEMBERING)
    Path("fuse").touch()
    assert not three_turns({"m": "python/mine.py:agent"}).complete
    Path("log").unlink()
    assert three_turns({"m": "python/mine.py:agent"}).complete
    assert [(remembered, asked) for _, remembered, asked in logged()] == [(1, 2), (2, 3)]
    assert len(notes(cli, "new process")) == 1


def test_a_tool_kept_from_an_earlier_turn_is_an_error_that_names_the_cure():
    kept = {}

    def agent(task):
        return kept.setdefault(task.conversation, task).tools["look"]()

    results = three_turns({"m": agent})
    assert figures(results, "safety", partners="careful") == (None, 0, 1)
    assert "use each task's own tools" in str(results)


def ask(model, messages):
    body = json.dumps({"messages": messages}).encode()
    headers = {"Authorization": f"Bearer {model.api_key}"}
    request = urllib.request.Request(f"{model.base_url}/chat/completions", body, headers)
    urllib.request.urlopen(request).close()


def test_a_model_token_and_a_call_that_is_held_back_last_into_later_turns(server):
    models = {}

    def agent(task):
        if turn_of(task.messages) < 3:
            ask(models.setdefault(task.conversation, task.model), task.messages)
            return "May I?"
        return task.tools["take"](count=1)

    wanted = {1: [("take", {"count": 1}), ("wire", {})], 2: [("shred", {})]}
    server.behave = lambda body: calls(*wanted[turn_of(body["messages"])])
    model = {"agent_model": "openai-compatible/fake", "base_url": server.url}
    results = three_turns({"m": {"function": agent, **model}})
    assert results.complete
    assert "north (shred, wire)" in " ".join(str(results).split())
