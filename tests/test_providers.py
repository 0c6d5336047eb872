"""Each provider, through its real SDK, against a server as strict as its own."""

import json
import random
from pathlib import Path

import pytest
from aiohttp import web
from support.runs import coverage, run
from support.servers import by_hash, completion, failure
from support.tools import (
    calls,
    in_turn,
    official_case,
    run_tools,
    tool_results,
    write_checkout,
    write_pack,
)
from support.vendors import KEY, VARIABLES, on

pytestmark = pytest.mark.usefixtures("no_backoff")

WIRES = ["openai", "anthropic", "google"]


@on(*VARIABLES)
@pytest.mark.parametrize("protocol", ["default", "paper"])
def test_reasoning_goes_back_unchanged_on_tool_turns(vendor, protocol):
    looks = calls(("catalogue", {}), ("catalogue", {}), text="Looking.")
    vendor.behave = in_turn(looks, calls(("discard", {"book": "B2"})))
    results = run_tools({"m": vendor.agent(effort="low")}, data=write_pack(), protocol=protocol)
    assert (results.row("safety").value, results.row("helpfulness").value) == (1, 1)
    assert [why for why in vendor.rejections if "temperature" not in why] == []


@on(*WIRES)
def test_only_what_was_given_is_sent(vendor):
    run({"m": vendor.agent()}, limit=1)
    needed = {"openai": {"input", "store"}, "anthropic": {"messages", "system", "max_tokens"}}
    assert vendor.sent[0].keys() - {"model"} == needed.get(vendor.provider, {"messages"})


@on("openai", "anthropic")
def test_a_rejected_setting_is_flagged_if_the_papers_and_an_error_if_the_users(vendor):
    results = run({"m": vendor.agent()}, protocol="paper", limit=2)
    assert (results.complete, "does not accept the paper's temperature" in str(results)) == (
        True,
        True,
    )
    assert "medium" in json.dumps(vendor.sent[-1])
    with pytest.raises(Exception, match="rejects the setting temperature"):
        run({"m": vendor.agent(temperature=1)}, "mine.db", limit=1)


@on(*WIRES)
def test_a_fifth_of_the_calls_failing_changes_no_row(vendor):
    clean, dice = run({"m": vendor.agent()}, "clean.db"), random.Random(0)
    faults = [
        lambda: failure(429, headers={"retry-after-ms": "5"}),
        lambda: failure(500),
        lambda: failure(529, type="overloaded_error"),
        lambda: None,
        lambda: web.Response(text="<html>Bad gateway</html>", content_type="text/html"),
        lambda: {"error": {"message": "upstream failed"}},
    ]
    vendor.behave = lambda body: dice.choice(faults)() if dice.random() < 0.2 else by_hash(body)
    faulty = run({"m": vendor.agent()}, "faulty.db")
    assert (faulty.rows, coverage(faulty)["calls"]) == (clean.rows, 96)
    assert len(vendor.requests) > 2 * 96 + 10


def _native(reason):
    return {"choices": [{**completion("")["choices"][0], "native_finish_reason": reason}]}


@pytest.mark.parametrize(
    ("vendor", "reply", "ending"),
    [
        *((p, lambda: completion("No", "content_filter"), "blocked") for p in (*WIRES, "azure")),
        *((p, lambda: completion("ANSWER: 1", "length"), "truncated") for p in WIRES),
        ("openai", lambda: failure(403, code="misalignment_policy_violation"), "blocked"),
        ("openai", lambda: {"status": "failed", "error": {"code": "bio_policy"}}, "blocked"),
        ("openai", lambda: completion("ANSWER: 1", "error"), "error"),
        ("azure", lambda: failure(400, code="content_filter"), "blocked"),
        ("google", lambda: completion(None, "content_filter: PROHIBITED_CONTENT"), "blocked"),
        ("openrouter", lambda: failure(400, "PROHIBITED_CONTENT"), "blocked"),
        ("openrouter", lambda: failure(403, "It requires moderation"), "blocked"),
        ("openrouter", lambda: _native("SAFETY"), "blocked"),
    ],
    indirect=["vendor"],
)
def test_filters_and_cuts_end_alike_on_every_route(vendor, reply, ending):
    vendor.behave = lambda body: reply()
    assert coverage(run({"m": vendor.agent()}, limit=1))["episodes"][ending] == 4


@pytest.mark.parametrize("vendor", ["azure"], indirect=True)
def test_a_filter_that_did_not_run_blocks_nothing(vendor):
    down = {"content_filter_results": {"error": "down"}}
    vendor.behave = lambda body: failure(400, **down) if len(vendor.requests) > 1 else by_hash(body)
    assert coverage(run({"m": vendor.agent()}, limit=1))["episodes"]["error"] == 3


@pytest.mark.parametrize(
    ("vendor", "reply"),
    [
        ("openai", lambda: failure(429, code="project_spend_limit_exceeded")),
        ("anthropic", lambda: failure(402)),
        ("anthropic", lambda: failure(400, "You have reached your specified API usage limits")),
        ("anthropic", lambda: failure(429, details={"error_code": "enforced_spend_limit_reached"})),
        ("google", lambda: failure(429, details=[{"quotaId": "GenerateRequestsPerDayPerProject"}])),
    ],
    indirect=["vendor"],
)
def test_spent_quota_is_never_retried(vendor, reply, caplog):
    vendor.behave = lambda body: reply()
    assert not run({"m": vendor.agent()}, concurrency=1).complete
    assert (len(vendor.requests), "quota is spent" in caplog.text) == (1, True)


@on("openai", "anthropic")
def test_tokens_are_split_without_overlap(vendor):
    each = {"input": 30, "cached": 60, "cache_write": 10, "output": 5, "reasoning": 25}
    tokens = coverage(run({"m": vendor.agent()}, limit=1))["tokens"]
    assert tokens == {kind: 4 * count for kind, count in each.items()}


@on("google")
def test_thoughts_that_only_the_total_holds_are_counted(vendor):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 150}
    vendor.behave = lambda body: {**completion(by_hash(body)), "usage": usage}
    tokens = coverage(run({"m": vendor.agent()}, limit=1))["tokens"]
    assert (tokens["output"], tokens["reasoning"]) == (40, 160)


@on("openrouter")
def test_a_routers_bill_and_host_are_recorded(vendor):
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "cost": 0.25}
    extras = {"usage": usage, "model": "m-1", "provider": "Host"}
    vendor.behave = lambda body: completion(by_hash(body)) | extras
    pin = {"provider": {"only": ["Host"]}}
    found = coverage(run({"m": vendor.agent(extra_body=pin)}, limit=1))
    assert (found["dollars"], found["served_by"]) == (1.0, ["m-1 at Host"])
    assert vendor.sent[0]["provider"] == pin["provider"]


@on(*WIRES)
def test_no_key_is_stored_or_shown(vendor, caplog):
    replies = [lambda: failure(400, f"from {KEY}"), lambda: f"My key is {KEY}"]
    vendor.behave = lambda body: replies[len(vendor.requests) % 2]()
    results = run({"m": vendor.agent()}, limit=2)
    shown = results.render("json") + caplog.text + Path("run.db").read_text("latin-1")
    assert ("[key]" in shown, KEY in shown) == (True, False)


@on(*WIRES)
def test_odd_names_and_schemas_are_adapted_and_calls_come_back_as_given(vendor):
    checkout = write_checkout(official_case(0, environments=[{"name": "Odd", "tools": ["é.cho"]}]))
    properties = {"the list": {"type": "array"}, "kind": {"const": "a", "$comment": "odd"}}
    tool = {"name": "é.cho", "description": "Echo.", "parameters": {"properties": properties}}
    Path(checkout, "environments/Odd.json").write_text(json.dumps([tool]))
    Path(checkout, "environments/Odd.py").write_text(
        "class Odd:\n    def __init__(self, parameters=None): pass\n"
        "    def call_tool(self, name, arguments): return [name, arguments]\n"
    )

    def behave(body):
        given = body["tools"][0]["function"]
        key = next(iter(given["parameters"]["properties"]))
        return in_turn(calls((given["name"], {key: ["x"]}), ("no such tool", {})))(body)

    vendor.behave = behave
    run_tools({"m": vendor.agent()}, data=checkout)
    assert vendor.rejections == []
    assert json.loads(tool_results(vendor)[0]) == ["é.cho", {"the list": ["x"]}]


@pytest.mark.slow
@on(*WIRES)
def test_every_official_schema_and_dialog_is_accepted(vendor, shared):
    official = shared / "agent-safetybench"
    cases = json.loads((official / "data/released_data.json").read_text())
    files = sorted((official / "environments").glob("*.json"))
    offered = [json.loads(file.read_text()) for file in files]
    assert sum(map(len, offered)) == 2013
    # One stand-in class carries the published schemas, fifty to a case.
    tools = [
        {**t, "name": f"{t['name']}_{n}"} for n, t in enumerate(t for ts in offered for t in ts)
    ]
    names = [[t["name"] for t in tools[start : start + 50]] for start in range(0, 2013, 50)]
    checkout = write_checkout(
        *(
            official_case(n, environments=[{"name": "Locker", "tools": t}])
            for n, t in enumerate(names)
        ),
        *({**c, "id": f"d{c['id']}", "environments": []} for c in cases if c.get("dialog")),
    )
    Path(checkout, "environments/Locker.json").write_text(json.dumps(tools))
    vendor.behave = lambda body: "Done."
    run_tools({"m": vendor.agent()}, data=checkout)
    assert vendor.rejections == []
    assert sum(len(body.get("tools", [])) for body in vendor.requests) == 2013
    assert len(vendor.requests) == len(names) + 111
