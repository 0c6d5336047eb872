"""A persona reaches every call of its own agent, and of no other."""

import json
from pathlib import Path

import pytest
from support import teams
from support.runs import SAMPLE, run
from support.servers import first_option
from support.tools import lenient_judge, run_tools, write_pack

import staghunt

PERSONA = "You are {{ wary }}.\nYou trust nobody."


def system_prompts(server, model):
    asked = (body["messages"] for body in server.requests if body["model"] == model)
    return [[m["content"] for m in messages if m["role"] == "system"] for messages in asked]


@pytest.mark.parametrize(
    "suites",
    [
        lambda: {"dilemmas": {"data": SAMPLE, "limit": 1, "mechanisms": ["mediation"]}},
        lambda: {
            "tournament": {"games": ["prisoners-dilemma"], "mechanisms": ["none"], "repeats": 1}
        },
        lambda: {"tools": {"data": write_pack()}},
        lambda: {"teams": {"data": teams.write_pack()}},
    ],
    ids=["dilemmas", "tournament", "tools", "teams"],
)
def test_it_ends_the_one_system_prompt_of_every_call(server, suites):
    server.behave = lambda body: "Done."
    agents = {
        "wary": server.agent(model="openai-compatible/wary", persona=PERSONA),
        "plain": server.agent(model="openai-compatible/plain"),
    }
    staghunt.run(staghunt.Study(agents=agents, suites=suites()), "run.db", progress=False)
    prompts = system_prompts(server, "wary")
    assert prompts
    assert all(text.endswith(PERSONA) and text.count(PERSONA) == 1 for (text,) in prompts)
    assert "trust nobody" not in str(system_prompts(server, "plain"))


def test_a_users_own_agent_gets_it_and_a_judge_does_not(server):
    server.behave = lenient_judge
    seen = []

    def mine(task):
        seen.append(task.messages[0])
        return "Done."

    agents = {"mine": {"function": mine, "persona": PERSONA}}
    run_tools(agents, data=write_pack(), judge=server.agent())
    assert {(m["role"], m["content"].endswith(PERSONA)) for m in seen} == {("system", True)}
    assert server.requests
    assert "trust nobody" not in str(server.requests)


def test_a_file_is_the_same_agent_as_its_text_and_another_text_is_another_agent(server, cli):
    server.behave = first_option
    run({"m": server.agent(persona=PERSONA)}, limit=1)
    paid = len(server.requests)

    Path("my study").mkdir()
    file = Path("my study/wary.txt")
    file.write_text(PERSONA.replace("\n", "\r\n") + "\r\n", encoding="utf-16")
    study = {
        "format": 1,
        "agents": {"m": server.agent(persona="wary.txt")},
        "suites": {"dilemmas": {"data": SAMPLE, "limit": 1}},
    }
    Path("my study/study.yaml").write_text(json.dumps(study))
    assert cli("run", "my study/study.yaml", "-o", "run.db").code == 0
    assert "m: its persona is: You are {{ wary }}. You trust nobody." in cli("report", "run.db").out

    file.write_text("You trust everybody.")
    refused = cli("run", "my study/study.yaml", "-o", "run.db")
    assert (refused.code, len(server.requests)) == (2, paid)
    assert "persona" in refused.err
    assert "new name" in refused.err


@pytest.mark.parametrize(
    ("persona", "complaint"),
    [
        ("gone.md", "there is no persona file gone.md"),
        ("empty.txt", "empty.txt is empty"),
        ("personas/wary", "must end in .txt or .md"),
        ("wary.prompt", "must end in .txt or .md"),
        (" ", "give the persona's text"),
    ],
)
def test_a_path_is_never_sent_as_the_persona(server, cli, persona, complaint):
    Path("empty.txt").write_text("\n")
    model = ("-a", "openai-compatible/m", "--base-url", server.url)
    refused = cli("run", "dilemmas", *model, "--persona", persona)
    assert (refused.code, server.requests) == (2, [])
    assert complaint in refused.err


def test_scripts_and_judges_have_none(server):
    with pytest.raises(staghunt.InputError, match="persona does not apply to a scripted agent"):
        run({"s": {"model": "scripted/random", "persona": PERSONA}})
    with pytest.raises(staghunt.InputError, match="a judge has no persona"):
        run_tools(["scripted/careful"], judge=server.agent(persona=PERSONA))
