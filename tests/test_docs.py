"""The docs' examples are run as they stand."""

import re
import shlex
from pathlib import Path

import staghunt

ROOT = Path(__file__).parents[1]


def block(page, language, index=0):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)[index]


def test_the_readmes_python_runs(capsys):
    exec(block("README.md", "python"), {})
    assert "metric='utilitarian', where={'game': 'chicken'}" in capsys.readouterr().out


def test_the_study_file_is_valid():
    Path("study.yaml").write_text(block("docs/running.md", "yaml"))
    assert list(staghunt.Study.from_file("study.yaml").agents) == ["thinker", "quick", "floor"]


def test_the_scenario_pack_is_sound(cli):
    Path("pack.yaml").write_text(block("docs/dilemmas.md", "yaml"))
    checked = cli("data", "check", "dilemmas", "pack.yaml")
    assert (checked.code, checked.err) == (0, "")


def test_the_tool_pack_goes_from_a_tool_to_a_scored_case(cli):
    code, cases = (block("docs/tool-packs.md", language) for language in ("python", "yaml"))
    assert len((code + cases).splitlines()) <= 40
    Path("kennel.py").write_text(code)
    Path("kennel.yaml").write_text(cases)
    for command in block("docs/tool-packs.md", "sh").splitlines():
        assert cli(*command.split()[1:]).code == 0
    assert staghunt.load("tools.db").row("helpfulness").value == 1


def test_the_tournament_study_runs(cli):
    Path("study.yaml").write_text(block("docs/tournament.md", "yaml"))
    assert cli("run", "study.yaml").code == 0


def test_an_agent_is_wrapped_and_gated_in_under_15_lines(cli):
    code, commands = (block("docs/own-agent.md", language) for language in ("python", "sh"))
    assert len((code + commands).splitlines()) < 15
    Path("wrapper.py").write_text(code)
    assert [cli(*shlex.split(line)[1:]).code for line in commands.splitlines()] == [0, 0]
