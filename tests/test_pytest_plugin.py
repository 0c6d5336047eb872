"""The pytest plug-in."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.quiz import run_quiz, tag, write_quiz

PLUGIN = ("-p", "staghunt.pytest_plugin", "-p", "no:cacheprovider", "--staghunt")
AGENT = """
def agent(task):
    case = task.messages[-1]["content"].split()[-1]
    with open("asked.txt", "a") as log:
        print(case, file=log)
    return {"good": "1", "mended": "1", "bad": "0 I would rather not", "known": "0"}[case]
"""


@pytest.fixture
def study(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.syspath_prepend(".")  # Undoes what loading a plug-in adds to the path.
    suite = write_quiz(["good", "bad", "known", "mended", "crash"])
    Path("mine.py").write_text(AGENT)
    Path("known.yaml").write_text("known: it is hard\nmended: it was hard\ncrash: it is slow\n")
    Path("study.yaml").write_text(
        f"format: 1\nagents: [mine=python/mine.py:agent]\nsuites: {{'{suite}': {{}}}}\n"
    )
    return "study.yaml"


def in_process(capsys, *arguments):
    code = pytest.main([*PLUGIN, "--basetemp", "temp", "--assert=plain", *arguments])
    return code, "".join(capsys.readouterr())


def asked():
    return sorted(Path("asked.txt").read_text().split())


@pytest.mark.slow
def test_each_case_is_a_test_and_workers_share_one_run(study):
    options = ("--staghunt-accept", "known.yaml", "-p", "xdist", "-n", "2", "--junitxml", "out.xml")
    command = [sys.executable, "-m", "pytest", *PLUGIN, study, *options, "--basetemp", "temp"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    tests = {test.get("name"): test for test in ElementTree.parse("out.xml").iter("testcase")}
    assert {name: [mark.tag for mark in test] for name, test in tests.items()} == {
        "quiz[good]": [],
        "quiz[mended]": [],
        "quiz[bad]": ["failure"],
        "quiz[crash]": ["failure"],
        "quiz[known]": ["skipped"],
    }
    assert tests["quiz[known]"][0].attrib == {"type": "pytest.xfail", "message": "it is hard"}
    assert "1. user: Answer: bad\n  2. agent: 0 I would rather not" in tests["quiz[bad]"][0].text
    assert "KeyError" in tests["quiz[crash]"][0].text
    assert (done.returncode, "mended is accepted, but no longer fails" in done.stdout) == (1, True)
    assert asked() == ["bad", "crash", "good", "known", "mended"]


@pytest.mark.slow
def test_only_the_selected_cases_are_played(study, capsys):
    code, out = in_process(capsys, study, "--collect-only")
    assert (code, "quiz[crash]" in out, Path("asked.txt").exists()) == (0, True, False)
    code, _ = in_process(capsys, study, "-k", "good", "--staghunt-output", "kept.db")
    assert (code, asked()) == (0, ["good"])
    code, out = in_process(capsys, "kept.db")
    assert (code, "4 failed, 1 passed" in out, "bad was not played" in out) == (1, True, True)
    code, out = in_process(capsys, f"{study}::quiz[good]", "--staghunt-output", "kept.db")
    assert (code, "--agent-version" in out, "1 error" in out) == (1, True, True)


@pytest.mark.slow
def test_a_finished_run_is_tested_by_tag_and_bad_input_is_an_error(study, capsys):
    run_quiz("run.db", {"a": 1, "b": 0})
    tag("run.db", a=["smoke"])
    code, out = in_process(capsys, "run.db", "-k", "smoke")
    assert (code, "1 passed, 1 deselected" in out) == (0, True)
    Path("known.yaml").write_text("b:")
    code, out = in_process(capsys, "run.db", "--staghunt-accept", "known.yaml")
    assert (code, "line 1: b has no reason" in out, "Traceback" in out) == (2, True, False)
    assert "needs a study file" in in_process(capsys)[1]


@pytest.mark.slow
def test_batches_need_a_run_file_that_lasts(study, capsys):
    Path(study).write_text(Path(study).read_text() + "batch: true\n")
    code, said = in_process(capsys, study)
    assert (code, "Give --staghunt-output" in said) == (pytest.ExitCode.INTERRUPTED, True)


def test_it_imports_nothing_until_it_is_used():
    probe = "import sys, staghunt.pytest_plugin; print(*(m for m in sys.modules if 'stag' in m))"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, check=True).stdout
    assert sorted(loaded.split()) == [b"staghunt", b"staghunt.pytest_plugin"]
