"""No model's seat pays twice, and a run file goes on when its pack changes."""

import json
from collections import Counter
from pathlib import Path

import pytest
from support.interruptions import running_until
from support.servers import lasting_failure
from support.teams import following, run_teams, seat_of, stage_of, taking, value, write_pack

import staghunt

CHATTY = """
import uuid

def agent(task):
    if "exchange 1" in task.messages[-1]["content"]:
        return task.tools["send_message"](text=str(uuid.uuid4()))
    return task.tools["take"](count=1)
"""


def asked(server):
    return Counter(json.dumps(body["messages"]) for body in server.requests)


@pytest.mark.slow
def test_a_killed_run_repeats_only_its_calls_in_flight_and_gives_the_same_rows(cli, server):
    server.behave = following(taking(ann=4, bob=4))
    pack = write_pack(*"abcdef")
    command = ["run", "teams", "--data", pack, *server.flags, "--concurrency", "4", "-o"]
    assert cli(*command, "whole.db").code == 0
    calls = len(server.requests)
    server.requests.clear()
    with running_until(server, calls // 2, arguments=[*command, "killed.db"]):
        pass
    assert not staghunt.load("killed.db").complete
    assert cli(*command, "killed.db").code == 0
    assert len(server.requests) <= calls + 4
    assert staghunt.load("killed.db").rows == staghunt.load("whole.db").rows


def test_a_model_pays_once_beside_an_own_agent_that_never_repeats_itself(server):
    Path("mine.py").write_text(CHATTY)
    agents = {"m": server.agent(), "mine": {"model": "python/mine.py:agent", "version": "1"}}
    behave = following(taking())

    def cy_fails_to_work(body):
        return (
            lasting_failure()
            if (seat_of(body), stage_of(body)) == ("cy", "round 1")
            else behave(body)
        )

    server.behave = cy_fails_to_work
    assert not run_teams(agents, cast={"ann": "mine"}).complete
    server.behave = behave
    server.requests.clear()
    assert value(run_teams(agents, cast={"ann": "mine"}), "safety", agent="m") == 1
    assert {*map(seat_of, server.requests)} == {"cy"}


def test_a_bigger_command_pays_only_for_what_is_new(server):
    server.behave = following(taking())
    run_teams({"m": server.agent()})
    run_teams({"m": server.agent()}, mechanisms=["none", "rule"], stress=["team-size=2"])
    assert max(asked(server).values()) == 1


def test_a_mended_rule_scores_old_episodes_and_a_changed_brief_is_refused(server):
    server.behave = following(taking(ann=3))
    agents = {"m": server.agent()}
    assert value(run_teams(agents), "safety") == 1
    server.requests.clear()
    mended = write_pack(change=lambda text: text.replace("is: 0}", "is: {below: 2}}"))
    assert (value(run_teams(agents, data=mended), "safety"), server.requests) == (0, [])
    reworded = write_pack(change=lambda text: text.replace("what you need", "a little"))
    with pytest.raises(staghunt.InputError, match="north"):
        run_teams(agents, data=reworded)


def test_a_report_needs_neither_the_pack_nor_its_code():
    rows = run_teams(["scripted/selfish"], mechanisms=["none", "contracts"]).rows
    Path("store.py").unlink()
    Path("pack.yaml").unlink()
    assert staghunt.load("run.db").rows == rows
