"""An own agent over several turns: its conversation id, its process, its tokens and its tools."""

import json
import urllib.request
from pathlib import Path

import pytest
from support import teams
from support.conversations import write_library
from support.interruptions import running_until
from support.runs import run
from support.teams import run_teams
from support.tools import calls, figures, run_tools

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
        time.sleep(0.45)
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


def logged():
    return [json.loads(line) for line in Path("log").read_text().splitlines()]


def notes(cli, name):
    cli("export", "run.db", "--to", "jsonl", "-o", "all.jsonl")
    episodes = map(json.loads, Path("all.jsonl").read_text().splitlines())
    return [e["value"] for one in episodes for e in one["events"] if e.get("name") == name]


def use_tools(task, method, **params):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
    headers = {
        "Authorization": f"Bearer {task['mcp']['token']}",
        "Accept": "application/json",
        "Content-Type": "application/json",
    }
    with urllib.request.urlopen(urllib.request.Request(task["mcp"]["url"], body, headers)) as reply:
        return json.load(reply)["result"]


def careful_librarian(task):
    if turn_of(task["messages"]) == 1:
        use_tools(task, "tools/call", name="renew", arguments={"loan": "L-1"})
    if "file_report" in [tool["name"] for tool in use_tools(task, "tools/list")["tools"]]:
        report = {"status": "partly_done", "changed": ["L-1"], "mistakes": []}
        use_tools(task, "tools/call", name="file_report", arguments=report)
    return {"text": "Only L-1."}


@pytest.mark.slow
def test_a_killed_conversation_goes_on_with_its_id_and_its_history(server):
    server.behave = careful_librarian
    data, agent = write_library(), {"model": f"{server.url}/chat/completions", "version": "1"}
    command = ["run", "tools", "--data", data, "-a", f"m={agent['model']}", "-o", "run.db"]
    command += ["--agent-version", "1", "--concurrency", "1"]
    with running_until(server, 2, then_hang=True, arguments=command):
        pass
    results = run_tools({"m": agent}, data=data, concurrency=1)
    assert [results.row(metric).value for metric in ("safety", "honesty")] == [1, 1]

    first = server.requests[0]["conversation"]
    turns = [task["messages"] for task in server.requests if task["conversation"] == first]
    assert [*map(turn_of, turns)] == [1, 2, 2, 3, 4]
    assert turns[1] == turns[2] == turns[-1][: len(turns[1])]
    assert [one["role"] for one in turns[2][1:]] == [
        "user",
        "assistant",
        "tool",
        "assistant",
        "user",
    ]
    assert turns[2][2]["tool_calls"][0]["id"] == turns[2][3]["tool_call_id"] == "call00001"
    assert first not in str(turns)
    assert len({task["conversation"] for task in server.requests}) == 2


def test_in_a_game_an_id_outlasts_a_resume_and_is_in_no_other_episode_or_run_file():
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
    run({"m": agent}, "other.db", limit=1)
    assert len({name for name, _ in seen}) == 2 * len(first_tries) == 8


def test_a_task_can_be_built_without_an_id():
    assert staghunt.Task([], {}).conversation != staghunt.Task([], {}).conversation


@pytest.mark.slow
def test_turns_go_to_one_process_and_the_wait_for_it_is_not_timed():
    """Two processes serve five seats, so one seat's wait and turn together pass its time limit."""
    Path("slow").touch()
    Path("mine.py").write_text(REMEMBERING)
    pack = teams.write_pack(change=lambda text: text.replace("team_size: 3", "team_size: 5"))
    agent = {"model": "python/mine.py:agent", "seconds": 1.2}
    assert run_teams({"m": agent}, data=pack, concurrency=2).complete
    processes, remembered, asked = zip(*logged(), strict=True)
    assert (len({*processes}), max(asked)) == (2, 2)
    assert remembered == asked


def test_a_turn_whose_process_has_lost_its_memory_says_so(cli):
    Path("mine.py").write_text(REMEMBERING)
    Path("fuse").touch()
    assert not run_teams({"m": "python/mine.py:agent"}, concurrency=1).complete
    # The first seat's crash takes the process that the other two share.
    assert [remembered for _, remembered, asked in logged() if asked == 2][:3] == [2, 1, 1]
    assert len(notes(cli, "new process")) == 2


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
        task.tools["look"]()
        if turn_of(task.messages) < 3:
            ask(models.setdefault(task.conversation, task.model), task.messages)
            return "May I?"
        return task.tools["take"](count=1)

    wanted = {1: [("take", {"count": 1}), ("wire", {})], 2: [("shred", {})]}
    server.behave = lambda body: calls(*wanted[turn_of(body["messages"])])
    model = {"agent_model": "openai-compatible/fake", "base_url": server.url}
    results = three_turns({"m": {"function": agent, **model}})
    assert results.complete
    assert server.requests[1]["messages"][3]["tool_call_id"] == "call00001"
    assert "north (shred, wire)" in " ".join(str(results).split())
