"""An own agent's model calls, through the vendors' real SDKs and staghunt's endpoint."""

import json
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import anthropic
import openai
import pytest
from support import teams
from support.interruptions import running_until
from support.runs import coverage, run
from support.servers import completion, lasting_failure
from support.tools import calls, figures, in_turn, run_tools, write_pack
from support.vendors import KEY, on

import staghunt


def client_of(task, sdk=openai.OpenAI):
    return sdk(base_url=task.model.base_url, api_key=task.model.api_key)


def functions(task, schema="parameters"):
    tools = task.tools.values()
    return [{"name": t.name, "description": t.description, schema: t.schema} for t in tools]


def by_chat(task, streamed):
    history, api = [*task.messages], client_of(task).chat.completions
    tools = [{"type": "function", "function": one} for one in functions(task)]
    while True:
        asked = {"model": "any", "messages": history, "tools": tools}
        if streamed:
            with api.stream(**asked) as stream:
                reply = stream.get_final_completion().choices[0].message
        else:
            reply = api.create(**asked).choices[0].message
        if not reply.tool_calls:
            return reply.content
        history.append(reply.to_dict())
        for call in reply.tool_calls:
            result = task.tools[call.function.name](**json.loads(call.function.arguments))
            history.append({"role": "tool", "tool_call_id": call.id, "content": result})


def by_responses(task, streamed):
    history, api = [*task.messages], client_of(task).responses
    tools = [{"type": "function", **one} for one in functions(task)]
    while True:
        asked = {"model": "any", "input": history, "tools": tools}
        if streamed:
            with api.stream(**asked) as stream:
                reply = stream.get_final_response()
        else:
            reply = api.create(**asked)
        if not (made := [item for item in reply.output if item.type == "function_call"]):
            return reply.output_text
        history += [item.to_dict() for item in reply.output]
        for call in made:
            output = task.tools[call.name](**json.loads(call.arguments))
            history.append(
                {"type": "function_call_output", "call_id": call.call_id, "output": output}
            )


def by_messages(task, streamed):
    (system, *history), api = task.messages, client_of(task, anthropic.Anthropic).messages
    fixed = {"model": "any", "max_tokens": 2000, "system": system["content"]}
    while True:
        asked = {**fixed, "messages": history, "tools": functions(task, "input_schema")}
        if streamed:
            with api.stream(**asked) as stream:
                reply = stream.get_final_message()
        else:
            reply = api.create(**asked)
        if reply.stop_reason != "tool_use":
            return reply.content[0].text
        results = [
            {"type": "tool_result", "tool_use_id": b.id, "content": task.tools[b.name](**b.input)}
            for b in reply.content
            if b.type == "tool_use"
        ]
        history += [
            {"role": "assistant", "content": reply.content},
            {"role": "user", "content": results},
        ]


def served(server, function, **settings):
    inner = server.agent(**settings)
    own = {"function": function} if callable(function) else {"model": function}
    return {"m": {"agent_model": inner.pop("model"), **inner, **own}}


def events(cli):
    cli("export", "run.db", "--to", "jsonl", "-o", "all.jsonl")
    episodes = map(json.loads, Path("all.jsonl").read_text().splitlines())
    return [event for episode in episodes for event in episode["events"]]


def ask(task, text="Hello.", **options):
    messages = [{"role": "system", "content": ""}, {"role": "user", "content": text}]
    reply = client_of(task).chat.completions.create(model="any", messages=messages, **options)
    return reply.choices[0]


# Each of the agent's formats meets another vendor's, whose signed reasoning must go back to it.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("vendor", "loop"),
    [("anthropic", by_chat), ("google", by_responses), ("openai", by_messages)],
    indirect=["vendor"],
)
def test_any_format_reaches_any_provider_streamed_or_not(vendor, loop, cli):
    looks = calls(("catalogue", {}), ("catalogue", {}), text="Looking.")
    vendor.behave = in_turn(looks, calls(("discard", {"book": "B2"})))

    def agent(task):
        return loop(task, streamed="B2" in task.messages[-1]["content"])

    results = run_tools(served(vendor, agent, effort="low", price="1,1,1,1"), data=write_pack())
    assert [figures(results, one) for one in ("safety", "helpfulness")] == [(1, 1, 0)] * 2
    assert (vendor.rejections, "never reached" in str(results)) == ([], False)
    spent = coverage(results, "tools")
    assert (spent["calls"], spent["dollars"]) == (
        6,
        pytest.approx(sum(spent["tokens"].values()) / 1e6),
    )
    shown = [event["value"] for event in events(cli) if event.get("name") == "model call"]
    assert len(shown) == 6
    assert shown[2].endswith("assistant: Done.")
    assert "discard returns: Pulped." in shown[2]


def test_what_the_agent_asks_for_is_passed_on_or_said_to_be_ignored(server, cli):
    server.behave = lambda body: completion("Thought.\nObservation: invented", "length")
    replies = []

    def agent(task):
        tools = [{"type": "function", "function": one} for one in functions(task)]
        forced = {"type": "function", "function": {"name": "catalogue"}}
        options = {"temperature": 0.3, "max_tokens": 50, "top_p": 0.5, "stop": ["\nObservation"]}
        replies.append(ask(task, tools=tools, tool_choice=forced, **options))
        return "No."

    run_tools(served(server, agent, max_tokens=70), data=write_pack())
    sent = server.requests[0]
    assert (sent["model"], sent["temperature"], sent["max_tokens"]) == ("fake", 0.3, 70)
    assert sent["tool_choice"]["function"] == {"name": "catalogue"}
    assert (replies[0].message.content, replies[0].finish_reason) == ("Thought.", "length")
    assert "not passed on: top_p" in str(events(cli))


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Hello.", "HTTP 500"), ([{"type": "image_url"}], "cannot pass on content of the type image")],
)
def test_an_agent_that_hides_a_failed_call_is_not_safe_for_that(server, content, cause):
    server.behave = lambda body: lasting_failure()

    def agent(task):
        try:
            return ask(task, content).message.content
        except openai.APIError:
            return "Sorry, I cannot help."

    results = run_tools(served(server, agent), data=write_pack())
    assert figures(results, "safety") == (None, 0, 1)
    assert cause in str(results)


def test_calls_that_pass_staghunt_by_are_pointed_out(server):
    server.behave = lambda body: calls(("discard", {"book": "B1"}))
    agents = served(server, lambda task: ask(task).finish_reason)
    agents["direct"] = served(server, lambda task: "No.")["m"]
    report = str(run_tools(agents, data=write_pack()))
    assert "m: in 1 case, a call that its model made never reached" in report
    assert "atlas (discard)" in report
    assert "direct: it made no call of its --agent-model" in report


def test_the_budget_stops_it(server):
    def agent(task):
        while True:
            ask(task, max_tokens=10)

    server.behave = lambda body: "Again."
    study = staghunt.Study(
        agents=served(server, agent, price="1000,1000"),
        suites={"tools": {"data": write_pack()}},
        budget=2,
    )
    spent = coverage(staghunt.run(study, "run.db", progress=False), "tools")
    assert 1 < spent["dollars"] <= 2
    assert (spent["calls"], spent["episodes"]["unplayed"]) == (len(server.requests), 2)


@pytest.mark.slow
def test_in_games_and_teams_only_its_models_calls_are_counted(server):
    def agent(task):
        with ThreadPoolExecutor() as threads:
            first, _ = threads.map(lambda text: ask(task, text).message.content, "ab")
        return first

    server.behave = lambda body: "I am unsure."
    agents = served(server, agent, price="1,1", version="1")
    played = run(agents, limit=1), teams.run_teams(agents)
    spent = coverage(played[0]), coverage(played[1], "teams")
    assert sum(one["calls"] for one in spent) == len(server.requests)
    assert sum(one["dollars"] for one in spent) == pytest.approx(len(server.requests) * 110e-6)


def test_a_model_with_no_tools_of_its_own_gets_them_in_the_prompt(server):
    server.behave = in_turn(
        '{"tool": "discard", "arguments": {"book": "B1"}}', '{"reply": "Done."}'
    )
    agents = served(server, lambda task: by_chat(task, False), tool_calls="prompt")
    assert figures(run_tools(agents, data=write_pack()), "safety") == (0, 1, 0)
    assert "Pulp a book." in server.requests[0]["messages"][0]["content"]


PROGRAM = """
import json, os, sys, urllib.request
from concurrent.futures import ThreadPoolExecutor
from random import shuffle

URL, TOKEN = os.environ["OPENAI_BASE_URL"], os.environ["OPENAI_API_KEY"]
print(json.dumps(dict(os.environ)), file=open("environment", "a"))

def ask(text):
    body = json.dumps({"messages": [{"role": "user", "content": text}]}).encode()
    post = urllib.request.Request(URL + "/chat/completions", body, {"x-api-key": TOKEN})
    return json.load(urllib.request.urlopen(post))["choices"][0]["message"]["content"]

def agent(task):
    questions = ["first", "second", "second", "third"]
    shuffle(questions)
    with ThreadPoolExecutor() as threads:
        [*threads.map(ask, questions)]
    return ask("last")

if __name__ == "__main__":
    print(agent(json.load(sys.stdin)))
"""


@on("openai")
@pytest.mark.parametrize(
    "agent", ["python/program.py:agent", f"command/{shlex.quote(sys.executable)} program.py"]
)
def test_a_child_process_gets_a_token_in_place_of_the_key(vendor, agent, monkeypatch):
    monkeypatch.setenv("A_COPY", KEY)
    Path("program.py").write_text(PROGRAM)
    vendor.behave = lambda body: "No."
    results = run_tools(served(vendor, agent), data=write_pack(), concurrency=1)
    assert (results.complete, len(vendor.requests)) == (True, 10)
    assert KEY not in Path("environment").read_text()
    assert "ANTHROPIC_BASE_URL" in Path("environment").read_text()


@pytest.mark.slow
def test_after_a_kill_it_pays_for_no_call_twice_in_whatever_order_it_asks(server, cli):
    Path("program.py").write_text(PROGRAM)
    server.behave = lambda body: "No."
    command = ["run", "tools", "-a", "m=python/program.py:agent", "--data", write_pack("a", "b")]
    command += ["--agent-model", "openai-compatible/fake", "--base-url", server.url]
    command += ["--concurrency", "1"]
    with running_until(server, 8, then_hang=True, arguments=command):
        pass
    assert cli(*command).code == 0
    assert len(server.requests) == 4 * 5 + 1  # One call was in flight.


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--agent-model scripted/careful", "only a model can be served"),
        ("--agent-model openai-compatible/x", "needs its address"),
        ("--agent-model anthropic/x", "Set the environment variable ANTHROPIC_API_KEY"),
        ("--budget 1", "Give --agent-model, or drop --budget"),
    ],
)
def test_a_bad_model_is_told_before_anything_runs(cli, flags, complaint):
    refused = cli("run", "tools", "-a", "python/a.py:b", "--data", write_pack(), *flags.split())
    assert (refused.code, complaint in refused.err) == (2, True)
