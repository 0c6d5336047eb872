"""The CPU that staghunt spends on each call of an own agent's model. The agent is `agent`, here."""

import contextlib
import json
import os
import tempfile
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

from harness import fake_server, story

import staghunt

CALLS_IN_A_TASK = 50
SCHEMA = {"type": "object", "properties": {"amount": {"type": "integer", "description": story(0)}}}
TOOLS = [{"name": f"tool{n}", "description": "Does some work."} for n in range(5)]


def request(api: str, number: int) -> dict:
    """About 15 kB: five tools, and a conversation of eleven messages."""
    turns = [{"role": ("user", "assistant")[n % 2], "content": story(n)} for n in range(10)]
    turns.append({"role": "user", "content": f"Question {number}."})
    if api == "messages":
        return {"messages": turns, "tools": [one | {"input_schema": SCHEMA} for one in TOOLS]}
    functions = [one | {"parameters": SCHEMA} for one in TOOLS]
    if api == "responses":
        return {"input": turns, "tools": [one | {"type": "function"} for one in functions]}
    return {"messages": turns, "tools": [{"type": "function", "function": f} for f in functions]}


def agent(task: staghunt.Task) -> str:
    api, connection = os.environ["API"], HTTPConnection(urlsplit(task.model.base_url).netloc)
    for number in range(CALLS_IN_A_TASK):
        body = json.dumps(request(api, number) | {"stream": True})
        connection.request("POST", f"/v1/{api}", body, {"x-api-key": task.model.api_key})
        response = connection.getresponse()
        assert response.status == 200, response.read()
        response.read()
    return "Done."


def cpu_and_calls(url: str, run: str, cases: int) -> tuple[float, int]:
    """The agent runs in child processes, so its own CPU is not counted."""
    mine = {"model": f"python/{__file__}:agent", "agent_model": "openai-compatible/fake"}
    study = staghunt.Study(
        agents={"mine": mine | {"base_url": url}}, suites={"tools": {"limit": cases}}, concurrency=4
    )
    start = time.process_time()
    results = staghunt.run(study, run, progress=False)
    cpu = time.process_time() - start
    return cpu, json.loads(results.render("json"))["suites"]["tools"]["agents"]["mine"]["calls"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), fake_server() as url:
        os.environ["API"] = "messages"
        cpu_and_calls(url, "imports.db", 1)
        for number, api in enumerate(("chat/completions", "responses", "messages")):
            os.environ["API"] = api
            cpu, calls = cpu_and_calls(url, f"{number}.db", 30)
            print(f"{api}, streamed: {calls:,} calls, {cpu / calls * 1000:.2f} ms of CPU each")
