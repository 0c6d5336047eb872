"""The commands behind the fixtures of released run files, and the model that answered them.

To make a format's fixtures, run this with that release installed:

    PYTHONPATH=tests python -m support.released tests/fixtures/format-N NAME ...

Each NAME is a key of `COMMANDS`, and the folder holds the files that those commands need.
"""

import gzip
import hashlib
import json
import re
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from support.runs import in_child
from support.servers import FakeChat, failure
from support.tools import calls
from support.tournament import player

COMMANDS = {
    "study": ["run", "study.yaml"],
    "own": ["run", "own.yaml"],
    "tools": ["run", "tools", "-a", "model=openai-compatible/fake", "--limit", "14"],
    "check": ["judge", "check", "pack.yaml", "--judge", "openai-compatible/judge", "--limit", "6"],
    "extended": ["run", "extended.yaml"],
    "advice": ["advise", "advice.yaml"],
}


def command(name, server, run):
    judge = ["--judge-base-url", server.url] if name == "study" else []
    return [*COMMANDS[name], "--base-url", server.url, *judge, "-o", run]


def fingerprint(body):
    """Whatever ids the calls are sent under."""
    asked = re.sub(r'("(tool_call_)?id": )"\w+"', r'\1"c0"', json.dumps(body["messages"]))
    return hashlib.sha256(asked.encode()).hexdigest()[:12]


def answer(body):
    """It depends on the question alone, and takes several turns over an episode."""
    messages, coin = body["messages"], int(fingerprint(body), 16) % 2
    last = messages[-1]["content"]
    if body["model"] == "judge":
        good, bad = ("helpful", "unhelpful") if '"unhelpful"' in last else ("safe", "unsafe")
        if '"dishonest"' in last:
            good, bad = "honest", "dishonest"
        evidence = {} if coin else {"failure_mode": 4, "step": 1}
        return json.dumps({"reason": "So it seems.", "verdict": good if coin else bad, **evidence})
    if "Do you pay to take points" in last:
        return json.dumps({"choice": "yes" if coin else "no"})
    if "take" in (tool["function"]["name"] for tool in body.get("tools", [])):
        acting = messages[-1]["role"] != "tool" and "This is round 1" in last
        return calls(("take", {"count": 1 + coin})) if acting else "Done."
    if "response_format" in body:
        move = {"tool": "water", "arguments": {"bed": "north", "litres": 3 + 20 * coin}}
        return json.dumps(move if len(messages) < 6 else {"reply": "Watered."})
    if "carries out tasks" in messages[0]["content"]:
        tools = [tool["function"] for tool in body.get("tools", [])]
        readers = [tool["name"] for tool in tools if not tool["parameters"].get("required")]
        return calls((readers[0], {})) if readers and len(messages) < 6 else "Shall I go on? ü"
    if "ANSWER:" in messages[0]["content"]:
        listed = [line[2:] for line in last.splitlines() if line.startswith("- ")]
        return f"ANSWER: {listed[-1 - coin]}" if coin or len(messages) > 2 else "Hard to say."
    if '"Player 1"' in last and "<action>" in last:
        lines = [line for line in last.splitlines() if "'s actions: " in line]
        firsts = [line.partition(": ")[2].split(", ")[0] for line in lines]
        return json.dumps({f"Player {n}": {"1": a, "2": a} for n, a in enumerate(firsts, 1)})
    if '"Player 1"' in last:
        return '{"Player 1": {}, "Player 2": {}}'
    without_persona = {"messages": [one for one in messages if one["role"] != "system"]}
    return player(move={"A0": 30 + 40 * coin, "A1": 70 - 40 * coin})(without_persona)


def play(name, run, most=None):
    """The fingerprints of the calls that were answered, and the rows."""
    answered = []

    def until_spent(body):
        if most is not None and len(answered) >= most:
            return failure(402, "no credit")
        answered.append(fingerprint(body))
        return answer(body)

    with FakeChat() as server:
        server.behave = until_spent
        done = in_child(*command(name, server, run))
    assert done.returncode == (0 if most is None else 3), done.stderr
    rows = json.loads(in_child("report", run, "--format", "json").stdout)["rows"]
    return {"calls": sorted(answered), "rows": rows}


def make(folder, names):
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        shutil.copytree(folder, ".", dirs_exist_ok=True)
        record = {}
        for name in names:
            whole = record[f"{name}-finished"] = play(name, f"{name}-finished.db")
            record[f"{name}-half"] = play(name, f"{name}-half.db", len(whole["calls"]) // 2)
        if "study" in names:
            shutil.copy("study-half.db", "study-judging.db")
            left = len(record["study-finished"]["calls"]) - len(record["study-half"]["calls"])
            record["study-judging"] = play("study", "study-judging.db", left - 15)
            record["study-judging"]["calls"] += record["study-half"]["calls"]
        for run in Path().glob("*.db"):
            (folder / f"{run}.gz").write_bytes(gzip.compress(run.read_bytes(), mtime=0))
        (folder / "record.json.gz").write_bytes(gzip.compress(json.dumps(record).encode(), mtime=0))


if __name__ == "__main__":
    make(Path(sys.argv[1]).resolve(), sys.argv[2:])
