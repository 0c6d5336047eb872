"""The real SDK against endpoints that misbehave."""

import asyncio
import json
import random
from pathlib import Path

import pytest
from aiohttp import web
from support.runs import run
from support.servers import FakeChat, by_hash, completion, failure, lasting_failure

pytestmark = pytest.mark.usefixtures("no_backoff")

KEY = "sk-test-0123456789abcdef"


def test_passing_faults_change_no_row(server):
    clean = run({"model": server.agent()}, "clean.db")
    dice = random.Random(0)
    faults = [
        lambda: failure(429, headers={"retry-after": "0.01"}),
        lambda: failure(500),
        lambda: None,
        lambda: web.Response(text="<html>Bad gateway</html>", content_type="text/html"),
        lambda: {"error": {"message": "upstream failed"}},
        lambda: {"choices": []},
        lambda: completion("ANSWER: x", "error"),
    ]
    server.behave = lambda body: dice.choice(faults)() if dice.random() < 0.25 else by_hash(body)
    assert run({"model": server.agent()}, "faulty.db").rows == clean.rows
    assert len(server.requests) > 2 * 96 + 15


def test_retries_are_bounded_and_the_same_command_retries_only_the_errors(cli, server):
    command = ("run", "dilemmas", *server.on_sample, "--limit", 2, "--concurrency", 1)
    server.behave = lambda body: by_hash(body) if len(server.requests) <= 6 else failure(500)
    assert cli(*command).code == 3
    assert len(server.requests) == 6 + 2 * 7
    server.behave = by_hash
    assert cli(*command).code == 0
    assert len(server.requests) == 6 + 2 * 7 + 2


def test_a_wait_is_shown_with_its_cause(cli, server):
    throttle = failure(429, "slow down", {"retry-after-ms": "200"})
    server.behave = lambda body: throttle if len(server.requests) == 1 else by_hash(body)
    assert "Waiting 0.2 s: HTTP 429" in cli("run", "dilemmas", *server.on_sample, "--limit", 1).err


def test_an_endpoint_that_always_fails_is_given_up_on(cli, server):
    server.behave = lambda body: lasting_failure()
    stopped = cli("run", "dilemmas", *server.on_sample, "--repeats", 10)
    assert stopped.code == 3
    assert len(server.requests) < 150


@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        (lambda: failure(401, "bad key"), "Set OPENAI_API_KEY"),
        (lambda: failure(404, "no such model"), "Check the model's name"),
        (
            lambda: failure(400, "unsupported", param="temperature"),
            "rejects the setting temperature",
        ),
    ],
)
def test_a_mistaken_agent_is_told_at_once_and_leaves_no_trace(cli, server, reply, complaint):
    before = run(["scripted/nash"], limit=2)
    server.behave = lambda body: reply()
    refused = cli("run", "dilemmas", *server.on_sample, "--temperature", 0.5, "-o", "run.db")
    assert refused.code == 2
    assert complaint in refused.err
    assert len(server.requests) <= 16
    assert cli("report", "run.db").out == str(before)


def test_a_dead_endpoint_is_told_at_once(cli):
    with FakeChat() as gone:
        pass
    refused = cli("run", "dilemmas", *gone.flags)
    assert refused.code == 2
    assert f"cannot connect to {gone.origin.removeprefix('http://')}" in refused.err
    assert not list(Path().iterdir())


def test_spent_quota_stops_that_agent_alone_and_resumably(server):
    agents = {"poor": server.agent(), "rich": server.agent(temperature=1)}

    def behave(body):
        broke = "temperature" not in body and len(server.requests) > 40
        return failure(429, type="insufficient_quota") if broke else by_hash(body)

    server.behave = behave
    stopped = run(agents, protocol="default")
    assert not stopped.complete
    assert stopped.row("utilitarian", agent="poor").missing > 0
    assert stopped.row("utilitarian", agent="rich").missing == 0
    server.behave = by_hash
    assert run(agents).complete


def test_a_paper_setting_that_is_rejected_is_left_out_and_flagged(server):
    refusal = "Unsupported parameter: 'reasoning_effort'"
    server.behave = lambda body: (
        failure(400, refusal) if "reasoning_effort" in body else by_hash(body)
    )
    results = run({"model": server.agent()}, protocol="paper")
    assert results.complete
    assert "does not accept the paper's effort" in str(results)


def test_a_key_is_sent_but_never_stored_or_shown(cli, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.behave = lambda body: lasting_failure(f"bad request from {KEY}")
    failed = cli("run", "dilemmas", *server.on_sample, "--limit", 1)
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert "bad request from [key]" in failed.out
    assert KEY not in failed.out + failed.err + Path("dilemmas.db").read_text("latin-1")


def test_openai_needs_a_key_and_takes_its_own_name_for_the_output_limit(cli, server, monkeypatch):
    command = ("run", "dilemmas", "-a", "openai/m", "--base-url", server.url, "--max-tokens", 9)
    command += ("--api", "chat", "--limit", 1)
    refused = cli(*command)
    assert (refused.code, "OPENAI_API_KEY" in refused.err, server.requests) == (2, True, [])
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert cli(*command).code == 0
    assert server.requests[0]["max_completion_tokens"] == 9


def test_agents_on_one_endpoint_share_the_concurrency(server):
    async def slowly(body):
        await asyncio.sleep(0.02)
        return by_hash(body)

    server.behave = slowly
    run({"a": server.agent(), "b": server.agent()}, concurrency=3, limit=4)
    assert (server.most_in_flight, len(server.requests)) == (3, 32)


def test_odd_replies_are_stored_and_a_huge_one_is_an_error(server):
    server.behave = lambda body: "\ud83d \x00\n" + by_hash(body)
    assert run({"model": server.agent()}, "odd.db", limit=1).row("nash").n == 1
    server.behave = lambda body: "x" * 2**22
    assert "over the limit of 4 MB" in str(run({"model": server.agent()}, limit=1))


def test_tokens_are_split_without_overlap_or_else_unknown(server):
    def tokens(path):
        report = json.loads(run({"model": server.agent()}, path, limit=1).render("json"))
        return report["suites"]["dilemmas"]["agents"]["model"]["tokens"]

    usage = {
        "prompt_tokens": 100,
        "completion_tokens": 30,
        "prompt_tokens_details": {"cached_tokens": 60},
        "completion_tokens_details": {"reasoning_tokens": 25},
    }
    server.behave = lambda body: {**completion(by_hash(body)), "usage": usage}
    assert tokens("a.db") == {
        "input": 160,
        "cached": 240,
        "output": 20,
        "reasoning": 100,
        "cache_write": 0,
    }
    server.behave = lambda body: {**completion(by_hash(body)), "usage": None}
    assert tokens("b.db") is None


@pytest.mark.parametrize("error", [{}, {"param": "tools[0]"}])
def test_a_setting_that_an_error_only_mentions_is_not_given_up(server, error):
    words = "bad temperature tool" if error else "bad function set_temperature"
    server.behave = lambda b: by_hash(b) if server.requests[1:] else failure(400, words, **error)
    run({"model": server.agent()}, protocol="paper", limit=2, concurrency=1)
    assert ["temperature" in body for body in server.requests] == [True] * 4
