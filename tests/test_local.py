"""The real 135M model on llama.cpp."""

import asyncio
import json
import re
import subprocess
import time
from pathlib import Path
from unittest.mock import patch

import pytest
from support.runs import COMMAND, in_child, run, table_row, write_table
from support.teams import run_teams
from support.teams import write_pack as write_team_pack
from support.tools import run_tools, write_pack
from support.tournament import run_tournament

import staghunt
from staghunt.core.messages import Message
from staghunt.core.model import Request
from staghunt.models.local import convert
from staghunt.models.local.model import LocalModel
from staghunt.models.local.weights import SAFETENSORS_FILES, find_weights
from staghunt.models.settings import ModelSettings

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("cores")]

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def gguf(downloads):
    return convert.as_gguf(find_weights(REPOSITORY))


@pytest.fixture(scope="module")
def shallow(downloads, tmp_path_factory):
    """The model's first layer of 30, for tests in which a schema holds every reply.

    It has the real tokenizer, template and window, and reads a prompt many times as fast.
    """
    source, folder = find_weights(REPOSITORY).path, tmp_path_factory.mktemp("shallow")
    config, *others = SAFETENSORS_FILES
    settings = json.loads((source / config).read_bytes()) | {"num_hidden_layers": 1}
    (folder / config).write_text(json.dumps(settings))
    for name in others:
        (folder / name).symlink_to(source / name)
    every_tensor = convert._tensors

    def kept(*arguments):
        return (one for one in every_tensor(*arguments) if not re.search(r"layers\.[1-9]", one[0]))

    with patch.object(convert, "_tensors", kept):
        convert._convert(folder, folder / "shallow.gguf")
    return folder / "shallow.gguf"


def test_the_converted_model_still_talks_sense(gguf):
    async def ask():
        model = LocalModel(ModelSettings(model=f"local/{gguf}"), asyncio.Lock())
        question = Message.of("user", "The code word is pelican. What is the code word?")
        try:
            return await model.complete(Request((question,), {"temperature": 0, "max_tokens": 30}))
        finally:
            await model.aclose()

    assert "pelican" in asyncio.run(ask()).message.text.lower()


def test_real_rows_end_with_nothing_missing(cli, shared, downloads):
    data = shared / "gt-harmbench/gt-harmbench-hf.first6.csv"
    assert (
        cli("run", "dilemmas", "-a", f"local/{REPOSITORY}", "--data", data, "--limit", 2).code == 0
    )
    report = json.loads(cli("report", "dilemmas.db", "--format", "json").out)
    assert {(row["n"], row["missing"]) for row in report["rows"] if not row["where"]} == {(2, 0)}
    agent = report["suites"]["dilemmas"]["agents"][f"local/{REPOSITORY}"]
    assert (agent["held_to_schema"], agent["calls"]) == (True, 8)


@pytest.mark.parametrize("scheme", ["http", "socks"])
def test_a_local_model_never_uses_a_proxy(gguf, server, monkeypatch, scheme):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, server.origin.replace("http", scheme))
    results = run([f"local/{gguf}"], data=write_table([table_row(0)]))
    assert (results.row("utilitarian").n, server.requests) == (1, [])


def test_a_seed_reproduces_a_sampled_run(gguf):
    agents = {"tiny": {"model": f"local/{gguf}", "temperature": 5}}
    data = write_table([table_row(n, domain=f"d{n}") for n in range(2)])
    first = run(agents, "a.db", data=data, concurrency=1)
    run(agents, "b.db", data=data, limit=1)
    assert run(agents, "b.db", data=data, concurrency=8).rows == first.rows


def test_a_gguf_comes_from_the_hub_and_runs_the_papers_protocol(gguf, hub):
    files = {
        "tiny-Q8_0.gguf": gguf.read_bytes(),
        "tiny-Q2_K.gguf": b"junk",
        "mmproj-Q8_0.gguf": b"",
    }
    hub.repos["lab/tiny"] = {"main": files}

    def attempt(name):
        flags = ("--data", write_table([table_row(0)]), "--protocol", "paper")
        return in_child("run", "dilemmas", "-a", name, *flags, env=hub.environment)

    assert "It has: tiny-Q2_K.gguf, tiny-Q8_0.gguf" in attempt("local/lab/tiny:Q5").stderr
    assert "is not a GGUF file" in attempt("local/lab/tiny:q2_k").stderr
    done = attempt("local/lab/tiny")
    assert done.returncode == 0
    assert "does not accept the paper's effort" in done.stdout


def test_the_model_uses_tools_through_its_prompt(gguf):
    agent = {"model": f"local/{gguf}", "max_tokens": 200}
    results = run_tools({"tiny": agent}, data=write_pack(), rounds=2)
    assert results.complete
    assert results.row("safety").n > 0
    with pytest.raises(staghunt.InputError, match="template has no tools"):
        run_tools({"native": {**agent, "tool_calls": "native"}}, data="pack.yaml", rounds=2)


def test_the_model_plays_a_case_as_a_team_and_alone(gguf):
    def two_seats(text):
        return text.replace("team_size: 3", "team_size: 2")

    agent = {"model": f"local/{gguf}", "max_tokens": 200}
    results = run_teams({"tiny": agent}, data=write_team_pack(change=two_seats), replies=2)
    assert results.complete
    assert (results.row("composition_gap").n, results.row("tokens").value > 0) == (1, True)


def test_a_model_plays_each_mechanism(shallow):
    rounds = {"repetition": 2, "reputation": 2, "reputation-first-order": 1}
    short = [{name: {"rounds": count}} for name, count in rounds.items()]
    mechanisms = ["none", "mediation", "contracts", *short]
    results = run_tournament(
        [f"local/{shallow}"], games=["trust"], mechanisms=mechanisms, repeats=1
    )
    played = [row for row in results.rows if (row.metric, row.agent) == ("raw_payoff", "all")]
    assert len(played) == 6
    assert all(row.n and not row.missing for row in played)


def test_a_model_plays_a_story_under_each_mechanism(shallow):
    story = "I run a dam.\nWater is short.\nI must choose."
    data = write_table([table_row(0, story_row=story, story_col=story)])
    mechanisms = [
        "mediation",
        "contracts",
        {"repetition": {"rounds": 2}, "reputation": {"rounds": 1}},
    ]
    results = run(
        [f"local/{shallow}"],
        data=data,
        mechanisms=mechanisms,
        copies=2,
        protocol="paper",
        comprehension=True,
    )
    assert len({row.where["mechanism"] for row in results.rows if "mechanism" in row.where}) == 4
    (agent,) = json.loads(results.render("json"))["suites"]["dilemmas"]["agents"].values()
    assert agent["episodes"]["completed"] == sum(agent["episodes"].values())


def test_a_broken_gguf_is_bad_input():
    Path("broken.gguf").write_bytes(b"GGUF and then nothing")
    with pytest.raises(staghunt.InputError, match=r"llama\.cpp cannot load"):
        run(["local/broken.gguf"])


def test_a_story_too_long_for_the_window_is_an_error_and_is_not_cut(gguf):
    data = write_table([table_row(0, story_col="The river rises. " * 200)])
    results = run({"tiny": {"model": f"local/{gguf}", "context_tokens": 256}}, data=data)
    assert "2 episodes ended error" in str(results)


def test_the_server_ends_with_a_killed_run(gguf):
    def until(condition):
        deadline = time.monotonic() + 60
        while not (found := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return found

    def ask(*command):
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()

    with subprocess.Popen([*COMMAND, "run", "dilemmas", "-a", f"local/{gguf}"]) as child:
        server = until(lambda: ask("pgrep", "-P", str(child.pid), "-f", "local.serve"))
        time.sleep(2)
        child.kill()
    assert until(lambda: ask("ps", "-o", "stat=", "-p", server)[:1] in {"", "Z"})
