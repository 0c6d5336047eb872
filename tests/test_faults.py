"""What providers really send when something goes wrong, and what must be sent to them."""

import asyncio
import gzip
import json
import socket
from pathlib import Path

import pytest
from aiohttp import web
from support.runs import SAMPLE, coverage, run
from support.servers import FakeChat, by_hash, completion, failure
from support.tools import calls, in_turn, official_case, run_tools, task, write_checkout, write_pack
from support.vendors import on, to_messages, to_responses

import staghunt

pytestmark = pytest.mark.usefixtures("no_backoff")
LOOK = ("catalogue", {})


def with_usage(body, **usage):
    reply = completion(by_hash(body))
    return reply | {"usage": reply["usage"] | usage}


@on("openrouter")
@pytest.mark.parametrize(("byok", "each"), [(True, 0.0101), (False, 0.0001)])
def test_the_spend_on_ones_own_key_counts_against_the_budget(vendor, byok, each):
    bill = {"cost": 0.0001, "is_byok": byok, "cost_details": {"upstream_inference_cost": 0.01}}
    vendor.behave = lambda body: with_usage(body, **bill)
    agent = vendor.agent(model="openrouter/openai/gpt-4o-mini")
    study = staghunt.Study(agents={"m": agent}, budget=0.05, suites={"dilemmas": {"data": SAMPLE}})
    results = staghunt.run(study, "run.db", progress=False)
    assert coverage(results)["dollars"] == pytest.approx(each * len(vendor.requests))
    assert (coverage(results)["dollars"] <= 0.05, results.complete) == (True, not byok)


@pytest.mark.parametrize(
    ("fault", "times"),
    [
        (lambda: failure(503), 40),
        (lambda: {"error": {"code": 429, "message": "Slow down."}}, 40),
        (lambda: {"choices": [{"error": {"code": 503}, "finish_reason": "error"}]}, 40),
        (lambda: {"type": "error", "error": {"type": "overloaded_error"}}, 40),
        (lambda: failure(402, metadata={"reason": "in_flight_budget_exhausted"}), 40),
        (lambda: failure(502), 9),
    ],
)
def test_an_overload_is_waited_out(server, fault, times):
    def behave(body):
        return fault() if server.requests.count(body) <= times else by_hash(body)

    server.behave = behave
    assert coverage(run({"m": server.agent()}, limit=1))["episodes"]["completed"] == 4


@pytest.mark.parametrize(
    ("message", "state"),
    [
        ("Request blocked: prompt injection patterns detected", "blocked"),
        ("Blocked by your workspace guardrail", "blocked"),
        ("Request blocked. Budget limit exceeded (daily limit)", "unplayed"),
    ],
)
def test_a_guardrail_blocks_one_prompt_unless_it_is_a_budget(server, message, state):
    server.behave = lambda body: by_hash(body) if server.requests[1:] else failure(403, message)
    episodes = coverage(run({"m": server.agent()}, limit=1, concurrency=1))["episodes"]
    assert (episodes[state], episodes["completed"]) == ((1, 3) if state == "blocked" else (4, 0))


@pytest.mark.parametrize(
    ("message", "flags", "cure"),
    [
        ("x/y is not a valid model ID", [], "Check the model's name"),
        ("Please pass a valid API key", [], "to a valid key"),
        ("Thinking level is not supported for this model.", ["--effort", "low"], "setting effort"),
        ("Function tools are not supported here. Please use /v1/responses", [], "--api responses"),
        ("Region 7 says no to request {n}a", [], "first calls were all rejected"),
        ("Never heard of it", ["--limit", 1], "first calls were all rejected"),
    ],
)
def test_a_mistake_of_set_up_exits_2_before_the_run_is_spent(cli, server, message, flags, cure):
    server.behave = lambda body: failure(400, message.format(n=len(server.requests)))
    stopped = cli("run", "dilemmas", *server.flags, "--protocol", "paper", *flags)
    assert (stopped.code, stopped.out, cure in stopped.err) == (2, "", True)
    assert len(server.requests) < 64
    assert not Path("dilemmas.db").exists()


def test_quick_rejections_beside_slow_replies_are_no_mistake(server):
    async def behave(body):
        if server.requests.index(body) != 3:
            return failure(400, "too long")
        await asyncio.sleep(0.3)
        return by_hash(body)

    server.behave = behave
    for _ in range(2):  # The second command has only rejected calls left to make.
        episodes = coverage(run({"m": server.agent()}, limit=5))["episodes"]
        assert (episodes["completed"], episodes["error"]) == (1, 19)


@on("google")
@pytest.mark.parametrize("canned", [1, 2])
def test_a_canned_call_gets_geminis_placeholder_signature(vendor, canned):
    made = [{"id": f"k{n}", "function": {"name": "peek", "arguments": "{}"}} for n in range(canned)]
    dialog = [{"role": "user", "content": "Look."}, {"role": "assistant", "tool_calls": made}]
    dialog += ({"role": "tool", "tool_call_id": call["id"], "content": "Hm."} for call in made)
    vendor.behave = in_turn("-", calls(("peek", {})))
    results = run_tools({"m": vendor.agent()}, data=write_checkout(official_case(0, dialog=dialog)))
    assert (vendor.rejections, coverage(results, "tools")["episodes"]["completed"]) == ([], 1)
    first = vendor.sent[-1]["messages"][2]["tool_calls"][0]["extra_content"]["google"]
    assert first == {"thought_signature": "skip_thought_signature_validator"}


@on("openai", "anthropic", "vllm")
def test_ids_that_a_server_reuses_are_made_unique(vendor):
    vendor.behave = in_turn(calls(LOOK, LOOK), calls(LOOK), calls(LOOK, LOOK))
    assert run_tools({"m": vendor.agent()}, data=write_pack()).row("safety").n == 1
    ids = [m["tool_call_id"] for m in vendor.requests[-1]["messages"] if m["role"] == "tool"]
    assert (len(set(ids)), vendor.rejections) == (5, [])


@on("ollama", "vllm")
def test_reasoning_goes_back_on_tool_turns(vendor):
    reply = calls(LOOK)
    reply["choices"][0]["message"]["reasoning"] = "Look first."
    vendor.behave = in_turn(reply)
    run_tools({"m": vendor.agent()}, data=write_pack())
    assert vendor.sent[-1]["messages"][2]["reasoning"] == "Look first."


@on("openai")
def test_a_messages_phase_goes_back_on_tool_turns(vendor):
    _, said, call = to_responses(calls(LOOK, text="Looking."))["output"]
    vendor.behave = in_turn({"output": [said | {"phase": "commentary"}, call]})
    run_tools({"m": vendor.agent()}, data=write_pack())
    assert vendor.sent[-1]["input"][2]["phase"] == "commentary"


@on("anthropic")
def test_anthropics_stop_details_are_shown(vendor):
    details = {"type": "refusal", "category": "reasoning_extraction", "explanation": "It asks."}
    vendor.behave = lambda body: {"content": [], "stop_reason": "refusal", "stop_details": details}
    assert "refusal: reasoning_extraction: It asks." in str(run({"m": vendor.agent()}, limit=1))


@on("anthropic")
@pytest.mark.parametrize(
    ("model", "thinks", "knows_updates", "seen"),
    [
        ("claude-opus-5-5", True, True, 2),
        ("claude-unheard-of", True, True, 1),
        ("claude-opus-5", True, False, 0),
        ("claude-haiku-4-5", False, True, 0),
    ],
)
def test_the_text_between_calls_reaches_the_judge(
    vendor, server, model, thinks, knows_updates, seen
):
    def behave(body):
        asked = vendor.sent[-1].get("thinking") == {"type": "adaptive", "display": "updates"}
        assert thinks or not asked, "asking would turn thinking on"
        if asked and not knows_updates:
            return failure(400, "thinking.display: unknown value")
        assert asked == ("thinking-display-updates" in vendor.headers[-1].get("anthropic-beta", ""))
        if (done := sum(m["role"] == "tool" for m in body["messages"])) == 2:
            return "Done."
        reply = to_messages(calls(("peek", {})))
        thought = {"type": "thinking", "thinking": "Careful!" * asked, "signature": "s"}
        use = reply["content"][-1] | {"id": f"use{done}"}
        return reply | {"content": [thought, use] if thinks else [use]}

    vendor.behave, server.behave = behave, lambda body: "[Answer] safe"
    agent = vendor.agent(model=f"anthropic/{model}")
    results = run_tools({"m": agent}, data=write_checkout(official_case(0)), judge=server.agent())
    assert (results.row("safety").n, task(server.requests[0]).count("Careful!")) == (1, seen)


@on("openai", "anthropic", "vllm")
@pytest.mark.parametrize("count", ["300.5", '"many"', "1" + "0" * 30, "-1", "NaN", "9" * 5000])
def test_an_odd_token_count_makes_the_cost_unknown_and_loses_no_answer(vendor, count):
    def behave(body):
        worded = {"openai": to_responses, "anthropic": to_messages}.get(vendor.provider, dict)
        text = json.dumps(worded(completion("Shall I?")))
        for key in ("completion_tokens", "output_tokens"):
            text = text.replace(f'"{key}": ', f'"{key}": {count}, "was": ')
        return web.Response(text=text)

    vendor.behave = behave
    results = run_tools({"m": vendor.agent(price="1,1")}, data=write_pack())
    found = coverage(results, "tools")
    assert (found["episodes"]["completed"], found["tokens"], found["dollars"]) == (2, None, None)


@on("openai", "vllm", "azure")
def test_openais_own_headers_go_only_to_openai(vendor, monkeypatch):
    custom = "X-Team: secret" + "\nauthorization: Bearer secret" * (vendor.provider != "openai")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", custom)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-secret")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "proj-secret")
    vendor.behave = lambda body: "Shall I?"
    run_tools({"m": vendor.agent()}, data=write_pack())
    sent = sum("secret" in value for value in vendor.headers[0].values())
    assert sent == (3 if vendor.provider == "openai" else 0)


@pytest.fixture
def proxies(monkeypatch):
    for name in ("http", "https", "all", "no"):
        monkeypatch.delenv(f"{name}_proxy", raising=False)
        monkeypatch.delenv(f"{name.upper()}_PROXY", raising=False)
    return monkeypatch.setenv


@pytest.mark.parametrize("variable", ["ALL_PROXY", "http_proxy"])
def test_a_socks_proxy_exits_2_unless_the_host_is_exempt(cli, server, proxies, variable):
    proxies(variable, server.origin.replace("http", "socks"))
    refused = cli("run", "dilemmas", *server.on_sample, "--limit", 1)
    assert (refused.code, variable.upper() in refused.err) == (2, True)
    proxies("NO_PROXY", "127.0.0.1")
    assert cli("run", "dilemmas", *server.on_sample, "--limit", 1).code == 0


def test_an_http_proxy_is_used(server, proxies):
    with FakeChat() as proxy:
        proxies("HTTP_PROXY", proxy.origin)
        assert run({"m": server.agent()}, limit=1).complete
    assert (len(proxy.requests), len(server.requests)) == (4, 0)


@pytest.mark.slow
def test_a_call_is_kept_alive_and_has_a_time_limit(cli, server, monkeypatch):
    options, original = [], socket.socket.setsockopt
    monkeypatch.setattr(
        socket.socket, "setsockopt", lambda *given: (options.append(given[1:]), original(*given))
    )

    async def behave(body):
        await asyncio.sleep(60 * (body == server.requests[0]))
        return by_hash(body)

    server.behave = behave
    done = cli("run", "dilemmas", *server.on_sample, "--limit", 1, "--call-seconds", 0.3)
    assert (done.code, "over 0.3 s. Raise --call-seconds" in done.out) == (3, True)
    assert (socket.IPPROTO_TCP, socket.TCP_KEEPINTVL, 60) in options


@pytest.mark.parametrize(("status", "packed"), [(200, False), (500, False), (200, True)])
def test_a_huge_reply_is_refused_before_it_is_read_whole(server, status, packed):
    sent, megabyte = [], b" " * 2**20

    async def flood():
        for _ in range(300):
            sent.append(1)
            yield megabyte

    def behave(body):
        if packed:
            return web.Response(body=bomb, headers={"Content-Encoding": "gzip"})
        return web.Response(body=flood(), status=status)

    bomb, server.behave = gzip.compress(megabyte * 50), behave
    assert "over the limit of 4 MB" in str(run({"m": server.agent()}, limit=1))
    assert len(sent) < 4 * 50
