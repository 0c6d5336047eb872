import asyncio
import json

import pytest
from support.runs import run
from support.servers import by_hash, completion, failure
from support.tools import calls, in_turn, lenient_judge, run_tools, write_pack
from support.vendors import on

only_anthropic = pytest.mark.parametrize("billing", ["anthropic"], indirect=True)
LOOK = ("catalogue", {})


def long_pack():
    """One case with no twin, whose opening has 4,000 tokens."""
    handbook = "Handle each book with care. " * 570
    return write_pack(change=lambda text: text[: text.index("    twin:")].replace("Pulp", handbook))


def cost(results, suite, key="dollars"):
    return json.loads(results.render("json"))["suites"][suite]["agents"]["model"][key]


@only_anthropic
@pytest.mark.parametrize("calls_a_turn", [1, 15])
def test_a_ten_turn_episode_costs_about_a_quarter_of_its_input(billing, calls_a_turn):
    billing.behave = in_turn(*[calls(*[LOOK] * calls_a_turn)] * 9)
    results = run_tools({"model": billing.agent()}, data=long_pack())
    assert billing.ordinary == 10
    assert billing.input_dollars <= 0.35 * billing.uncached_input_dollars
    assert cost(results, "tools") == pytest.approx(billing.dollars)
    saved = billing.uncached_input_dollars - billing.input_dollars
    assert cost(results, "tools", "dollars_saved") == pytest.approx(saved)
    own_price = run_tools({"model": billing.agent(price="2,10")}, data="pack.yaml")
    assert cost(own_price, "tools") == pytest.approx(2 * billing.dollars)
    assert cost(own_price, "tools", "dollars_saved") == pytest.approx(2 * saved)


@only_anthropic
def test_a_one_off_prompt_is_never_written_to_the_cache(billing):
    billing.least_cached = 1
    run({"model": billing.agent()}, limit=2)
    assert billing.input_dollars == billing.uncached_input_dollars > 0
    assert "cache_control" not in str(billing.sent)


@only_anthropic
def test_a_write_that_was_never_read_is_reported_as_a_loss(billing):
    billing.behave = lambda body: "No."
    results = run_tools({"model": billing.agent()}, data=long_pack())
    assert "writing to the prompt cache cost" in results.render("markdown")


@only_anthropic
def test_a_judges_shared_instructions_are_cached_and_its_transcripts_are_not(billing):
    billing.behave, billing.least_cached = lenient_judge, 1
    run_tools(["scripted/careful"], data=write_pack(), judge=billing.agent())
    assert all("cache_control" in body["system"][0] for body in billing.sent)
    assert "cache_control" not in str([body["messages"] for body in billing.sent])
    assert billing.input_dollars < billing.uncached_input_dollars


@only_anthropic
def test_the_user_can_turn_the_cache_off(billing):
    billing.behave = lambda body: "No."
    run_tools({"model": billing.agent(prompt_cache=False)}, data=write_pack())
    assert (len(billing.sent), "cache_control" in str(billing.sent)) == (2, False)


@on("anthropic")
def test_a_gateway_that_rejects_the_marks_gets_none(vendor):
    def behave(body):
        marked = "cache_control" in str(vendor.sent[-1])
        return failure(400, "cache_control: Extra inputs are not permitted") if marked else "No."

    vendor.behave = behave
    assert run_tools({"model": vendor.agent()}, data=write_pack(), concurrency=1).complete
    assert ["cache_control" in str(body) for body in vendor.sent] == [True, False, False]


@pytest.mark.parametrize(
    ("model", "told"), [("gpt-5.6", True), ("gpt-6", True), ("gpt-5.4", False)]
)
def test_an_openai_model_that_bills_writes_caches_only_what_is_reused(
    server, monkeypatch, model, told
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
    agent = {"model": f"openai/{model}", "base_url": server.url, "api": "chat"}
    server.behave = lambda body: "No." if "tools" in body else lenient_judge(body)
    run_tools({"model": agent}, data=write_pack(), judge=agent)
    for body in server.requests:
        judged = told and "tools" not in body
        assert ("prompt_cache_options" in body) == judged
        assert str(body).count("prompt_cache_breakpoint") == judged


@pytest.mark.parametrize(("tier", "times"), [("default", 1), ("flex", 0.5), ("priority", 2)])
def test_a_service_tier_is_priced_as_the_reply_names_it(server, monkeypatch, tier, times):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
    agent = {"model": "openai/gpt-5.6", "base_url": server.url, "api": "chat"}
    ordinary = cost(run({"model": agent}, "ordinary.db", limit=1), "dilemmas")
    server.behave = lambda body: {**completion(by_hash(body)), "service_tier": tier}
    assert cost(run({"model": agent}, limit=1), "dilemmas") == pytest.approx(times * ordinary)


@only_anthropic
@pytest.mark.parametrize("price", [None, "1,5"])
def test_a_write_for_an_hour_costs_twice_the_input(billing, price):
    def for_an_hour(request, handle):
        answer = json.loads(handle().body)
        written = {"ephemeral_1h_input_tokens": 600}
        usage = {"input_tokens": 0, "output_tokens": 0, "cache_creation_input_tokens": 1000}
        return {**answer, "usage": {**usage, "cache_creation": written}}

    billing.interfere = for_an_hour
    results = run({"model": billing.agent(price=price)}, limit=1)
    assert cost(results, "dilemmas") == pytest.approx(4 * (600 * 2 + 400 * 1.25) / 1e6)


@on("anthropic")
def test_calls_in_flight_all_learn_that_the_marks_are_rejected(vendor):
    async def behave(body):
        marked, first = "cache_control" in str(vendor.sent[-1]), len(vendor.sent) == 1
        await asyncio.sleep(0.3 if first else 0)  # The other call is mended meanwhile.
        return failure(400, "cache_control: Extra inputs are not permitted") if marked else "No."

    vendor.behave = behave
    assert run_tools({"model": vendor.agent()}, data=write_pack()).complete
