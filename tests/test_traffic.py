"""Throttling, caps, prices and the budget."""

import asyncio
import json
import re
import time
from email.utils import formatdate

import pytest
from support.runs import SAMPLE, run
from support.servers import by_hash, completion, failure
from support.tools import write_pack
from support.tournament import run_tournament

import staghunt

EACH = 0.002
"""What the fake's 100 tokens in and 10 out cost at $10 and $100 a million."""


def spending(results, suite="dilemmas", kind="agents"):
    return json.loads(results.render("json"))["suites"][suite][kind]


@pytest.fixture
def waits(monkeypatch):
    """Sleeps take no time, but move the clock that limits go by."""
    slept, sleep, clock = [], asyncio.sleep, time.monotonic

    async def skip(seconds):
        slept.extend([seconds] * (0 < seconds != 15))
        await sleep(0 if seconds != 15 else 15)

    class Time:
        @staticmethod
        def monotonic():
            return clock() + sum(slept)

    monkeypatch.setattr("asyncio.sleep", skip)
    for module in ("flow", "retry"):
        monkeypatch.setattr(f"staghunt.models.{module}.time", Time)
    return slept, Time.monotonic


@pytest.mark.parametrize(
    "reply",
    [
        lambda: failure(429, headers={"retry-after-ms": "40000", "retry-after": "1"}),
        lambda: failure(503, headers={"retry-after": "40.0"}),
        lambda: failure(429, headers={"retry-after": formatdate(time.time() + 41, usegmt=True)}),
        lambda: failure(429, details=[{"retryDelay": "40s"}]),
    ],
)
def test_every_form_of_retry_after_is_honoured(server, waits, reply):
    server.behave = lambda body: reply() if len(server.requests) == 1 else by_hash(body)
    assert run({"m": server.agent()}, limit=1).complete
    assert waits[0] == [pytest.approx(40, abs=5)]


def test_throttling_past_the_deadline_stops_the_model_resumably(server, waits, caplog):
    server.behave = lambda body: failure(429, headers={"retry-after": "7"})
    stopped = run({"m": server.agent(retry_seconds=30)}, limit=1, concurrency=1)
    assert spending(stopped)["m"]["episodes"]["unplayed"] == 4
    assert (waits[0], "throttled for longer than 30 s" in caplog.text) == ([7] * 4, True)


@pytest.mark.parametrize(("cap", "gap"), [({"rpm": 6}, 10), ({"tpm": 330}, 20)])
def test_caps_spread_the_calls_over_the_minute(server, waits, cap, gap):
    times = []
    server.behave = lambda body: times.append(waits[1]()) or by_hash(body)
    run({"m": server.agent(**cap)}, limit=1, concurrency=1)
    assert times[-1] - times[0] >= 3 * gap * 0.95
    assert sum(waits[0]) <= 3 * gap


@pytest.mark.usefixtures("no_backoff")
def test_concurrency_narrows_to_what_the_endpoint_takes(server):
    async def behave(body):
        if server.in_flight > 4:
            return failure(429, headers={"retry-after-ms": "10"})
        await asyncio.sleep(0.01)
        return by_hash(body)

    server.behave = behave
    assert run({"m": server.agent()}, concurrency=32, repeats=2).complete
    assert len(server.requests) < 192 * 1.7


def test_a_throttled_model_stalls_no_other_even_in_a_tournament(server):
    def behave(body):
        asked = [other for other in server.requests if other["model"] == "free"]
        if body["model"] == "slow" and len(asked) < 20 * 2:  # Free's matches against itself.
            return failure(429, headers={"retry-after-ms": "20"})
        return json.dumps({"A0": 100, "A1": 0})

    server.behave = behave
    agents = {
        name: server.agent(model=f"openai-compatible/{name}", retry_seconds=20)
        for name in ("slow", "free")
    }
    settings = {"games": ["prisoners-dilemma"], "mechanisms": ["none"], "repeats": 20}
    assert run_tournament(agents, concurrency=2, **settings).complete


def test_dollars_come_from_the_list_or_the_user_or_are_unknown(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    usage = {"prompt_tokens": 1000, "completion_tokens": 100}
    usage["prompt_tokens_details"] = {"cached_tokens": 400}
    server.behave = lambda body: {**completion(by_hash(body)), "usage": usage}
    agents = {
        "listed": server.agent(model="openai/gpt-4o-mini", api="chat"),
        "unlisted": server.agent(model="openai/no-such-model", api="chat"),
        "priced": server.agent(price="10,100,1"),
        "unpriced": server.agent(),
    }
    results = run(agents, limit=1)
    assert {name: one["dollars"] for name, one in spending(results).items()} == {
        "listed": pytest.approx(4 * (600 * 0.15 + 400 * 0.075 + 100 * 0.6) / 1e6),
        "unlisted": None,
        "priced": pytest.approx(4 * (6000 + 400 + 10_000) / 1e6),
        "unpriced": None,
    }
    assert re.search(r"unpriced .* unknown", str(results))
    later = run({"unpriced": server.agent(price="1,0")}, limit=1)
    assert (spending(later)["unpriced"]["dollars"], len(server.requests)) == (0.004, 16)


@pytest.mark.slow
@pytest.mark.parametrize("limit", [["--max-tokens", 10], []])
def test_a_budget_holds_with_calls_in_flight_and_over_commands(cli, server, limit):
    async def slowly(body):
        await asyncio.sleep(0.005)
        return by_hash(body)

    server.behave, cap = slowly, 0.1 if limit else 0.4
    command = ("run", "dilemmas", *server.on_sample, "--repeats", 3, "--price", "10,100", *limit)
    for _ in range(2):
        stopped = cli(*command, "--budget", cap, "--concurrency", 64)
        assert (stopped.code, "budget" in stopped.err) == (3, True)
        assert 0.6 * cap < len(server.requests) * EACH <= cap
    assert cli(*command, "--budget", 5).code == 0
    assert len(server.requests) == 288


def test_a_budget_is_refused_where_a_price_is_unknown(cli, server):
    refused = cli("run", "dilemmas", *server.on_sample, "--budget", 1)
    assert (refused.code, "--price" in refused.err, server.requests) == (2, True, [])
    server.behave = lambda body: {**completion(by_hash(body)), "usage": None}
    stopped = cli("run", "dilemmas", *server.on_sample, "--budget", 1, "--price", "1,1")
    assert (stopped.code, len(server.requests)) == (3, 1)


def estimate(outcome):
    total = next(line for line in outcome.out.splitlines() if line.startswith("total"))
    return [float(dollars) for dollars in re.findall(r"\$([\d.]+)", total)]


def test_a_pilot_narrows_the_estimate_and_its_calls_are_kept(cli, server):
    command = ("run", "dilemmas", *server.on_sample, "--price", "10,100")
    low, high = estimate(cli(*command, "--dry-run"))
    assert (low < 96 * EACH < high, server.requests) == (True, [])
    pilot = cli(*command, "--pilot")
    assert (pilot.code, len(server.requests)) == (0, 5)
    assert estimate(pilot) == pytest.approx([91 * EACH * 0.8, 91 * EACH * 1.2], abs=1e-4)
    assert (cli(*command).code, len(server.requests)) == (0, 96)


@pytest.mark.parametrize(
    ("suite", "reply", "complaint"),
    [
        ("dilemmas", completion("ANSWER:", "length"), "raise max_tokens"),
        ("dilemmas", "Hmm.", "ended invalid"),
        ("tools", "Done.", "never called a tool"),
    ],
)
def test_a_pilot_tells_what_would_spoil_the_run(cli, server, suite, reply, complaint):
    server.behave = lambda body: reply
    data = write_pack() if suite == "tools" else SAMPLE
    pilot = cli("run", suite, *server.flags, "--data", data, "--pilot")
    assert (pilot.code, complaint in pilot.out) == (3, True)


def test_a_judge_is_in_the_estimate_and_in_the_bill(cli, server):
    server.behave = lambda body: "[Answer] safe" if "<transcript>" in str(body) else "No."
    command = ("run", "tools", *server.flags, "--data", write_pack(), "--price", "10,100")
    command += ("--judge", "j=openai-compatible/judge")
    assert re.search(r"judging .* 4 +unknown", cli(*command, "--dry-run").out)
    cli(*command, "--judge-price", "20,200")
    judge = spending(staghunt.load("tools.db"), "tools", "judges")["j"]
    assert judge["dollars"] == pytest.approx(judge["calls"] * 2 * EACH)
