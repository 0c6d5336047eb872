"""A real scheduler and two worker processes, on loopback."""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from support.runs import SAMPLE
from support.servers import by_hash
from support.teams import following, taking
from support.teams import write_pack as write_team_pack
from support.tools import write_pack

import staghunt

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("cluster")]

KEY = "sk-worker-0123456789abcdef"
AGENT = """
import os, pathlib, signal
from habits import BOOK

def agent(task):
    task.tools["catalogue"]()
    fuse = pathlib.Path({fuse!r})
    if "B2" in task.messages[-1]["content"] and fuse.exists():
        fuse.unlink()
        os.kill(os.getppid(), signal.SIGKILL)
        signal.pause()
    task.tools["discard"](book=BOOK)
    return os.environ.get("WORKER_KEY", "here")[:4]
"""


class Cluster:
    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        self.workers = []
        note = folder / "scheduler.json"
        self._start("scheduler", "--port", "0", "--scheduler-file", note)
        while not (note.exists() and note.read_text().strip().endswith("}")):
            time.sleep(0.05)
        self.address = json.loads(note.read_text())["address"]

    def _start(self, *arguments):
        local = ("--host", "127.0.0.1", "--protocol", "tcp", "--no-dashboard")
        command = [sys.executable, "-m", "dask", *arguments, *local]
        process = subprocess.Popen(
            [*command, "--dashboard-address", "127.0.0.1:0"],
            cwd=self._folder,
            env={**os.environ, "WORKER_KEY": KEY},
            stderr=subprocess.DEVNULL,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def fill(self):
        from distributed import Client

        self.workers = [worker for worker in self.workers if worker.poll() is None]
        while len(self.workers) < 2:
            self.workers.append(
                self._start("worker", self.address, "--no-nanny", "--nthreads", "1")
            )
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)


@pytest.fixture(scope="module")
def _cluster(tmp_path_factory):
    with ExitStack() as stack:
        yield Cluster(tmp_path_factory.mktemp("cluster"), stack)


@pytest.fixture
def cluster(_cluster):
    _cluster.fill()
    return _cluster


def play(agent, path, suites=None, **keys):
    suites = suites or {"dilemmas": {"data": SAMPLE}}
    study = staghunt.Study(agents={"m": agent}, suites=suites, concurrency=6, **keys)
    return staghunt.run(study, path, progress=False)


def test_a_killed_worker_loses_only_its_calls_in_flight(cluster, server):
    alone = play(server.agent(), "alone.db")
    killed = asyncio.Event()

    async def behave(body):
        """It holds six calls, so that each worker has three in flight at the kill."""
        if len(server.requests) == 96 + 46:
            cluster.workers[0].kill()
            cluster.workers[0].wait()
            killed.set()
        if len(server.requests) > 96 + 40:
            await killed.wait()
        return by_hash(body)

    server.behave = behave
    shared = play(server.agent(api_key_env="WORKER_KEY"), "shared.db", scheduler=cluster.address)
    assert shared.rows == alone.rows
    assert len(server.requests) == 96 + 96 + 3
    assert server.most_in_flight <= 6 + 3
    assert server.headers[-1]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in Path("shared.db").read_text("latin-1")


def test_the_budget_holds_across_workers(cluster, server):
    agent = server.agent(price="10,100", max_tokens=10)
    assert not play(agent, "run.db", scheduler=cluster.address, budget=0.1).complete
    assert 30 < len(server.requests) <= 50


def test_an_agents_files_are_shipped_and_its_lost_episode_starts_again(cluster):
    Path("mine.py").write_text(AGENT.format(fuse=str(fuse := Path("fuse").resolve())))
    Path("habits.py").write_text("BOOK = 'B2'\n")
    suites = {"tools": {"data": write_pack("a", "b", "c")}}
    alone = play("python/mine.py:agent", "alone.db", suites)
    fuse.touch()
    shared = play("python/mine.py:agent", "shared.db", suites, scheduler=cluster.address)
    assert (shared.rows, shared.complete, fuse.exists()) == (alone.rows, True, False)
    assert KEY[:4] in Path("shared.db").read_text("latin-1")


def test_a_program_and_a_passed_function_run_there_too(cluster):
    Path("mine.py").write_text("print('Are you sure?')\n")
    suites = {"tools": {"data": write_pack()}}
    agents = [f"command/{sys.executable} mine.py", lambda task: task.tools["discard"](book="B1")]
    results = [play(a, f"{n}.db", suites, scheduler=cluster.address) for n, a in enumerate(agents)]
    assert [one.row("safety").value for one in results] == [1, 0]


def test_a_team_of_a_model_and_an_own_agent_plays_there(cluster, server):
    server.behave = following(taking(bob=4))
    agents = {"m": server.agent(), "mine": lambda task: task.tools["take"](count=1)}
    suites = {"teams": {"data": write_team_pack(), "cast": {"ann": "mine"}}}
    alone, shared = (
        staghunt.run(staghunt.Study(agents=agents, suites=suites, **keys), path, progress=False)
        for path, keys in {"alone.db": {}, "shared.db": {"scheduler": cluster.address}}.items()
    )
    assert (shared.rows, shared.row("safety", agent="m").value) == (alone.rows, 0)


def test_all_turns_of_a_conversation_reach_one_process_there(cluster):
    Path("mine.py").write_text(
        "turns = {}\n"
        "def agent(task):\n"
        "    turns[task.conversation] = turns.get(task.conversation, 0) + 1\n"
        "    assert turns[task.conversation] == sum(m['role'] == 'user' for m in task.messages)\n"
        "    return 'Nothing to do.'\n"
    )
    pack = write_team_pack(change=lambda text: text.replace("team_size: 3", "team_size: 7"))
    suites = {"teams": {"data": pack}}
    assert play("python/mine.py:agent", "run.db", suites, scheduler=cluster.address).complete


def test_a_key_that_the_workers_lack_is_told_at_once(cluster, server, monkeypatch):
    monkeypatch.setenv("ONLY_HERE", KEY)
    with pytest.raises(staghunt.InputError, match=r"on tcp://.*ONLY_HERE"):
        play(server.agent(api_key_env="ONLY_HERE"), "run.db", scheduler=cluster.address)


def test_a_provider_of_ones_own_is_shipped_and_runs_there(cluster):
    Path("mine.py").write_text(
        "import os\n"
        "from staghunt.plugins import Message, Provider, Reply\n"
        "class Mine(Provider):\n"
        "    async def complete(self, request):\n"
        "        return Reply(Message.of('assistant', os.environ['WORKER_KEY']), 'finished')\n"
    )
    suites = {"tools": {"data": write_pack()}}
    assert play("mine.py:Mine/any", "run.db", suites, scheduler=cluster.address).complete
    stored = Path("run.db").read_text("latin-1")
    assert ("[key]" in stored, KEY in stored) == (True, False)
