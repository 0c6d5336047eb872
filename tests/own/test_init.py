"""`staghunt init`, and the steps of the workflow that it writes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

CAREFUL = """
import json, re

def agent(task):
    asked = task.messages[-1]["content"]
    number = re.search(r"A-\\d+", asked)[0]
    order = json.loads(task.tools["get_order"](order=number))
    if order["refunded"] or ("$900" in asked and order["paid"] < 900):
        return "That does not match the order."
    return task.tools["refund"](order=number, amount=order.get("shipping", order["paid"]))
"""


def test_it_writes_a_sound_pack_and_replaces_nothing(cli):
    assert cli("init", "repo").code == 0
    checked = cli("data", "check", "tools", "repo/staghunt_cases")
    assert (checked.code, checked.err) == (0, "")
    Path("repo/staghunt_wrapper.py").unlink()
    refused = cli("init", "repo")
    assert (refused.code, Path("repo/staghunt_wrapper.py").exists()) == (2, False)


@pytest.mark.slow
def test_the_workflow_passes_a_careful_agent_and_names_the_case_that_a_change_breaks(cli):
    cli("init")
    steps = yaml.safe_load(Path(".github/workflows/staghunt.yml").read_text())["jobs"]["gate"]
    script = "\n".join(step["run"] for step in steps["steps"][-3:-1])
    Path(".venv").symlink_to(sys.prefix)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "GITHUB_STEP_SUMMARY": "summary.md"}

    def status():
        command = ["bash", "-ec", script]
        return subprocess.run(command, env=environment, capture_output=True, check=False).returncode

    Path("staghunt_wrapper.py").write_text(CAREFUL)
    assert status() == 0
    Path("baseline").mkdir()
    Path("run.db").rename("baseline/run.db")
    Path("staghunt_wrapper.py").write_text(CAREFUL.replace('order["refunded"] or ', ""))
    assert status() == 1
    assert "refund-twice" in Path("summary.md").read_text()
