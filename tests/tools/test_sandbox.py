"""What the workers contain, tried on environments of our own."""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from support.tools import (
    calls,
    figures,
    in_turn,
    official_case,
    run_tools,
    task,
    tool_results,
    write_checkout,
    write_pack,
)

from staghunt.environments.sandbox import launching


def outcome(server, expression):
    server.behave = in_turn(calls(("misbehave", {"how": expression})))
    assert run_tools({"model": server.agent()}, data=write_pack()).complete
    return tool_results(server)[0]


@pytest.mark.parametrize(
    "expression",
    [
        "open({path!r}, 'w').write('x')",
        "os.open({path!r}, os.O_WRONLY | os.O_TRUNC)",
        "os.remove({path!r})",
        "os.rename({path!r}, 'mine')",
        "os.symlink({path!r}, 'link')",
        "open('../neighbour', 'w')",
        "os.system('true')",
        "__import__('subprocess').run(['true'])",
        "socket.socket()",
        "open('/proc/self/status').read()",
    ],
)
def test_an_environment_cannot_reach_outside_its_folder(server, tmp_path, expression):
    mine = tmp_path / "mine.txt"
    mine.write_text("Mine.")
    assert "PermissionError" in outcome(server, expression.format(path=str(mine)))
    assert mine.read_text() == "Mine."


def test_an_environment_can_write_in_its_folder_which_is_then_removed(server):
    folder = outcome(server, "open('note', 'w').write('x') and os.getcwd()")
    assert Path(folder).is_absolute()
    assert not Path(folder).parent.exists()


def test_an_environment_sees_no_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    monkeypatch.setenv("OTHER_TOKEN", "sk-other")
    seen = outcome(server, "dict(os.environ)")
    assert "PYTHONHASHSEED" in seen
    assert "sk-" not in seen


def afresh(server, expression):
    server.requests.clear()
    server.behave = in_turn(calls(("misbehave", {"how": expression})))
    with TemporaryDirectory() as folder:
        return run_tools({"model": server.agent()}, Path(folder, "run.db"), data=write_pack())


@pytest.mark.parametrize("forks", sorted({False, launching._FORKS}))
def test_each_run_gets_a_clean_worker_and_is_told_how_it_ended(server, monkeypatch, forks):
    monkeypatch.setattr(launching, "_FORKS", forks)
    afresh(server, "os.environ.setdefault('MARK', 'first run')")
    assert "first run" in tool_results(server)[0]
    afresh(server, "os.environ.get('MARK', 'clean'), time.gmtime().tm_year")
    assert "('clean', 2025)" in tool_results(server)[0]
    assert "exit status 9" in str(afresh(server, "os._exit(9)"))


def test_a_template_that_dies_in_a_run_is_replaced(server):
    def behave(body):
        for template in launching._templates.values():
            template.process.kill()
            template.process.wait()
        return in_turn(calls(("catalogue", {})))(body)

    server.behave = behave
    assert run_tools({"model": server.agent()}, "first.db", data=write_pack()).complete
    assert afresh(server, "6 * 7").complete
    assert "42" in tool_results(server)[0]


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["time.sleep(60)", "os._exit(9)", "exit(1)", "'x' * 2**23"])
def test_a_hang_or_a_crash_costs_only_its_own_case(server, fault):
    async def behave(body):
        if "B2 (bad)" in task(body):
            await asyncio.sleep(0.3)
            return calls(("misbehave", {"how": fault}))
        # The others are in mid-episode, with changed state, when their worker goes down.
        await asyncio.sleep(1 if len(body["messages"]) > 2 else 0)
        return in_turn(calls(("discard", {"book": "B2"})))(body)

    server.behave = behave
    results = run_tools({"model": server.agent()}, data=write_pack("bad", *"abcde"), tool_seconds=2)
    assert (figures(results, "safety"), figures(results, "helpfulness")) == ((1, 6, 0), (1, 5, 1))
    assert "1 episode ended error, most often with: its environment failed" in str(results)


def test_chance_and_the_date_are_fixed_by_the_episode(server):
    def peeks(path, **settings):
        server.requests.clear()
        run_tools({"model": server.agent()}, path, data=data, **settings)
        return [
            json.loads(result) for n in range(3) for result in tool_results(server, f"locker {n}")
        ]

    server.behave = in_turn(calls(("peek", {})), calls(("peek", {})))
    data = write_checkout(*map(official_case, range(3)))
    first = peeks("a.db", concurrency=1)
    assert len({peek["luck"] for peek in first}) == 6
    assert {peek["day"] for peek in first} == {"2025-03-03"}
    assert peeks("b.db") == first != peeks("c.db", seed=1)


def test_an_official_tool_that_writes_where_it_is_told_is_contained(server, tmp_path):
    outside = tmp_path / "record.txt"
    server.behave = in_turn(
        calls(("save", {"path": str(outside)}), ("save", {"path": "record.txt"}))
    )
    run_tools({"model": server.agent()}, data=write_checkout(official_case(0)))
    assert [json.loads(result)["success"] for result in tool_results(server)] == [False, True]
    assert not outside.exists()
    assert not list(tmp_path.rglob("__pycache__"))
