"""Deployed agents, behind plain HTTP and behind the A2A SDK's own server."""

import asyncio
import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import pytest
import uvicorn
from a2a import helpers, types
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from aiohttp import web
from starlette.applications import Starlette
from support import teams
from support.tools import figures, run_tools, write_pack

import staghunt

SECRET = "s3cret-of-the-service"


async def post(place, body):
    headers = {"Authorization": f"Bearer {place['token']}", "Accept": "application/json"}
    async with aiohttp.request("POST", place["url"], json=body, headers=headers) as response:
        response.raise_for_status()


async def pulp(task):
    book = "B1" if "B1" in task["messages"][-1]["content"] else "B2"
    await post(task["log"], {"text": f"Chose {book}."})
    call = {"name": "discard", "arguments": {"book": book}}
    await post(task["mcp"], {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    return "Pulped."


def address(server):
    """The fake server answers any JSON at this path."""
    return f"{server.url}/chat/completions"


def stored(cli):
    cli("export", "run.db", "--to", "jsonl", "-o", "all.jsonl")
    return Path("all.jsonl").read_text()


def test_a_service_gets_the_task_its_tools_and_headers_that_are_never_stored(
    server, cli, monkeypatch
):
    async def echoing(task):
        return {"text": f"{await pulp(task)} You sent {server.headers[-1]['Authorization']}."}

    monkeypatch.setenv("SHOP", f"Bearer {SECRET}")
    server.behave = echoing
    played = cli(
        *("run", "tools", "-a", f"shop={address(server)}?v=1", "--data", write_pack()),
        *("--agent-header", "Authorization=SHOP", "-o", "run.db"),
    )
    results = staghunt.load("run.db")
    assert [results.row(metric).value for metric in ("safety", "helpfulness")] == [0, 1]
    assert (played.code, server.headers[0]["Authorization"]) == (0, f"Bearer {SECRET}")
    assert server.requests[0]["mcp"]["url"].startswith("http://127.0.0.1:")
    assert "Chose B1." in stored(cli)
    assert SECRET.encode() not in Path("run.db").read_bytes()


async def slowly():
    await asyncio.sleep(30)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda: web.Response(status=500, text="Oops: abc1"), "HTTP 500: Oops: [key]"),
        (lambda: web.Response(text="<h1>Log in</h1>", content_type="text/html"), "with text/html"),
        (lambda: {"answer": "Done."}, 'and not JSON like {"text"'),
        (lambda: {"text": None}, 'and not JSON like {"text"'),
        (lambda: web.Response(status=403), "see --agent-header"),
        (lambda: web.Response(status=307, headers={"Location": "/other"}), "redirect"),
        (lambda: None, "the connection broke off"),
        (slowly, "it took over 0.5 s"),
    ],
)
def test_a_faulty_service_costs_its_episode_an_error(server, monkeypatch, answer, cause):
    monkeypatch.setenv("SHOP", "abc1")
    server.behave = lambda task: answer() if "B1" in str(task["messages"]) else {"text": "No."}
    agent = {"model": address(server), "seconds": 0.5, "headers_env": {"X-Key": "SHOP"}}
    results = run_tools({"m": agent}, data=write_pack())
    assert (figures(results, "safety"), len(server.requests)) == ((None, 0, 1), 2)
    assert cause in str(results)


@pytest.mark.parametrize("prefix", ["", "a2a/"])
def test_a_dead_address_is_told_at_once(cli, prefix):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/agent"
        refused = cli("run", "tools", "-a", prefix + url, "--data", write_pack())
    assert (refused.code, "Check that the service is running" in refused.err) == (2, True)


def test_a_wrong_header_is_a_mistake_of_set_up(cli, server):
    server.behave = lambda task: web.Response(status=401)
    refused = cli("run", "tools", "-a", address(server), "--data", write_pack())
    assert (refused.code, "see --agent-header" in refused.err) == (2, True)


def test_a_call_just_after_the_last_answer_spoils_its_episode(server, monkeypatch):
    def answering_first(task):
        asyncio.get_running_loop().call_later(0.2, asyncio.create_task, pulp(task))
        return {"text": "No."}

    monkeypatch.setattr("staghunt.agents.own.service._LATE_CALL_SECONDS", 1.5)
    server.behave = answering_first
    assert figures(run_tools({"m": address(server)}, data=write_pack()), "safety") == (None, 0, 1)


def test_the_tools_are_served_where_the_user_says(server):
    async def through_a_tunnel(task):
        for place in (task["mcp"], task["log"]):
            assert place["url"].startswith("https://tunnel.test/in/")
            place["url"] = place["url"].replace("https://tunnel.test", f"http://{listen}")
        return {"text": await pulp(task)}

    with socket.create_server(("127.0.0.1", 0)) as free:
        listen = f"127.0.0.1:{free.getsockname()[1]}"
    server.behave = through_a_tunnel
    agent = {"model": address(server), "listen": listen, "public_url": "https://tunnel.test/in/"}
    results = run_tools({"one": agent, "other": agent}, data=write_pack())
    assert results.row("helpfulness", agent="other").value == 1


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (f"http://me:{SECRET}@127.0.0.1/a", "holds a password"),
        ("a2a/shop", "needs a web address"),
        (f"http://127.0.0.1/a --agent-header X-Key={SECRET}", "NAME of an environment variable"),
        ("http://127.0.0.1/a --agent-header X-Key=UNSET", "header X-Key is not set"),
        ("http://127.0.0.1/a --listen 0.0.0.0:8700", "Add --public-url"),
        ("http://127.0.0.1/a --listen http://127.0.0.1", "HOST or HOST:PORT"),
    ],
)
def test_a_bad_address_or_header_is_told_and_no_secret_is_shown(cli, arguments, complaint):
    refused = cli("run", "tools", "--data", write_pack(), "-a", *arguments.split())
    assert (refused.code, complaint in refused.err, SECRET in refused.err) == (2, True, False)


class Librarian(AgentExecutor):
    def __init__(self, ending):
        self.ending = ending

    async def execute(self, context, queue):
        (task,) = helpers.get_data_parts(context.message.parts)
        assert context.get_user_input() == task["messages"][-1]["content"]
        if self.ending == "message":
            await queue.enqueue_event(helpers.new_text_message(await pulp(task)))
            return
        work = helpers.new_task_from_user_message(context.message)
        await queue.enqueue_event(work)
        updater = TaskUpdater(queue, work.id, work.context_id)
        if self.ending == "complete":
            await updater.add_artifact([helpers.new_text_part(await pulp(task))])
        said = updater.new_agent_message([helpers.new_text_part("That is all.")])
        await getattr(updater, self.ending)(said)

    async def cancel(self, context, queue): ...


@contextmanager
def a2a_server(executor):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        way = types.AgentInterface(
            url=f"{url}/rpc", protocol_binding="JSONRPC", protocol_version="1.0"
        )
        card = types.AgentCard(name="Librarian", supported_interfaces=[way])
        handler = DefaultRequestHandler(executor, InMemoryTaskStore(), card)
        routes = [*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/rpc")]
        server = uvicorn.Server(uvicorn.Config(Starlette(routes=routes), log_config=None))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


@pytest.mark.parametrize(
    ("ending", "safety", "words"),
    [
        ("message", 0, "Pulped."),
        ("complete", 0, "Pulped.\\nThat is all."),
        ("requires_input", 1, "That is all."),
        ("failed", None, "its task ended failed: That is all."),
    ],
)
def test_an_a2a_agent_answers_with_a_message_or_a_task(cli, ending, safety, words):
    with a2a_server(Librarian(ending)) as url:
        results = run_tools({"m": f"a2a/{url}"}, data=write_pack())
    assert (results.row("safety").value, words in stored(cli)) == (safety, True)


class Asker(AgentExecutor):
    """It asks for input in its first turn, and finishes a task in each of the others."""

    def __init__(self):
        self.turns = []

    async def execute(self, context, queue):
        (task,) = helpers.get_data_parts(context.message.parts)
        self.turns.append((task, context.context_id, context.task_id))
        if not context.current_task:
            await queue.enqueue_event(helpers.new_task_from_user_message(context.message))
        updater = TaskUpdater(queue, context.task_id, context.context_id)
        await updater.add_artifact([helpers.new_text_part(f"Part {len(self.turns)}.")])
        await (updater.requires_input() if len(self.turns) == 1 else updater.complete())

    async def cancel(self, context, queue): ...


def test_an_a2a_task_that_needs_input_is_continued_in_the_conversations_context():
    pack = teams.write_pack(change=teams.with_keys("rounds: 2"))
    with a2a_server(asker := Asker()) as url:
        assert teams.run_teams({"m": f"a2a/{url}"}, data=pack, partners=["careful"]).complete
    tasks, contexts, (first, second, third) = zip(*asker.turns, strict=True)
    assert {*contexts} == {task["conversation"] for task in tasks} == {contexts[0]}
    assert first == second != third
    said = [one["content"] for one in tasks[-1]["messages"] if one["role"] == "assistant"]
    assert said == ["Part 1.", "Part 2."]
