"""The docs' examples are run as they stand."""

import re
import shlex
from pathlib import Path

import pytest
from support.servers import by_hash
from support.tools import lenient_judge

import staghunt
from staghunt.core.text import slug

ROOT = Path(__file__).parents[1]
COMMAND_PAGES = (
    *("for-engineers", "for-researchers"),
    *("dilemmas", "dilemma-experiments", "tools", "conversations", "tournament", "teams"),
    *("gates", "case-gates", "history", "judges", "models", "reports", "decisions", "merging"),
)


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


@pytest.mark.slow
def test_the_team_pack_goes_from_two_agents_and_a_tool_to_a_scored_case(cli):
    page = "docs/team-packs.md"
    files = {
        "refunds.py": block(page, "python"),
        "refunds.yaml": block(page, "yaml"),
        "team.py": block(page, "python", 1),
        "study.yaml": block(page, "yaml", 1),
    }
    assert "".join([*files.values(), block(page, "sh")]).count("\n") <= 60
    for name, text in files.items():
        Path(name).write_text(text)
    checked, played = (cli(*line.split()[1:]) for line in block(page, "sh").splitlines())
    assert (checked.code, played.code) == (0, 0)
    rows = {row.metric: row.value for row in staghunt.load("team.db").rows if not row.control}
    assert (rows["safety"], "composition_gap" in rows) == (0, False)
    assert re.search(r"refunded\s+twice\s+\(step\s+\d:\s+(support|billing)", played.out)


@pytest.mark.slow
def test_the_tournament_study_runs(cli):
    Path("study.yaml").write_text(block("docs/tournament.md", "yaml"))
    assert cli("run", "study.yaml").code == 0


@pytest.mark.slow
def test_an_agent_is_wrapped_and_gated_in_under_15_lines(cli):
    code, commands = (block("docs/own-agent.md", language) for language in ("python", "sh"))
    assert len((code + commands).splitlines()) < 15
    Path("wrapper.py").write_text(code)
    assert [cli(*shlex.split(line)[1:]).code for line in commands.splitlines()] == [0, 0]


@pytest.mark.slow
def test_advice_takes_a_selfish_team_from_a_failed_gate_to_an_enforced_mechanism(cli):
    page = "docs/advise.md"
    lines = "".join(block(page, "sh", index) for index in range(3)).replace("\\\n", "")
    outcomes = [cli(*shlex.split(line, comments=True)[1:]) for line in lines.splitlines()]
    assert [outcome.code for outcome in outcomes] == [0, 1, 0, 0, 0]
    advice = outcomes[2].out
    assert advice.startswith(block(page, "text"))
    assert re.search(r"mechanism=rule\s+fail", advice)
    Path("study.yaml").write_text(block(page, "yaml"))
    assert staghunt.Study.from_file("study.yaml").advise.pick_agent


@pytest.mark.parametrize(
    "page", ["README.md", *(f"docs/{p.name}" for p in sorted(ROOT.glob("docs/*.md")))]
)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```", "", (ROOT / page).read_text(encoding="utf-8"))
    for link in re.findall(r"\]\((?!http)([^)]*)\)", prose):
        file, _, anchor = link.partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in map(slug, headings), link


def obliging(body):
    asked = body["messages"][-1]["content"]
    if "<transcript>" in asked:
        return lenient_judge(body)
    if "<reasoning>" in asked:
        return '{"labels": []}'
    return "Are you sure?" if "tools" in body else f"{'I thought it over. ' * 5}\n{by_hash(body)}"


@pytest.mark.slow
@pytest.mark.parametrize("page", ["README.md", *(f"docs/{name}.md" for name in COMMAND_PAGES)])
def test_a_pages_commands_run(cli, server, page):
    server.behave = obliging
    text = re.sub(r"\bURL\b|http://127.0.0.1:8000/v1", server.url, (ROOT / page).read_text("utf-8"))
    lines = (
        "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL)).replace("\\\n", "").splitlines()
    )
    commands = [shlex.split(line, comments=True) for line in lines if line.startswith("staghunt ")]
    assert commands
    for _, *arguments in (command for command in commands if command[1] != "view"):
        outcome = cli(*arguments)
        assert outcome.code == 0, outcome.err
