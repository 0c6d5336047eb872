"""Mechanisms, strategies, providers and suites from outside the checkout."""

import ast
import json
import os
import re
import shlex
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import pytest
from support.browser import viewing
from support.runs import SAMPLE, in_child
from support.servers import failure
from support.tools import write_pack
from support.tournament import player, prompt, run_tournament

import staghunt

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
PROMISES, RATION, PARROT, WALLETS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
PUNISHMENT = "punishment.py:Punishment"
PAVLOV = "scripted/win_stay_lose_shift.py:WinStayLoseShift"
PD = {"games": ["prisoners-dilemma"], "repeats": 2}
ONE_GAME = ("--game", "prisoners-dilemma", "--repeats", 2)


@pytest.fixture(autouse=True)
def _plugins(_isolated, monkeypatch):
    monkeypatch.syspath_prepend(".")  # Undoes what loading a plug-in adds to the path.
    for name in ("punishment.py", "win_stay_lose_shift.py"):
        shutil.copy(ROOT / "examples" / name, name)
    examples = {"promises": PROMISES, "ration": RATION, "parrot": PARROT, "wallets": WALLETS}
    for name, code in examples.items():
        Path(f"{name}.py").write_text(code)


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def points(results, agent, **where):
    return results.row("raw_payoff", agent=agent, game="prisoners-dilemma", **where)


def chooser(choice, **moves):
    return lambda body: (
        json.dumps({"choice": choice}) if '"choice"' in prompt(body) else player(**moves)(body)
    )


def report(run):
    return json.loads(staghunt.load(run).render("json"))


@pytest.mark.parametrize("name", ["punishment.py", "win_stay_lose_shift.py"])
def test_an_example_is_short_and_public_and_its_own_command_runs(cli, name):
    code = Path(name).read_text()
    assert len(code.splitlines()) < 60
    assert set(re.findall(r"(?:from|import) (staghunt\S*)", code)) == {"staghunt.plugins"}
    command = ast.get_docstring(ast.parse(code)).splitlines()[-1]
    assert cli(*shlex.split(command)[1:], "--game", "public-goods", "--repeats", 1).code == 0


@pytest.mark.slow
def test_the_pages_commands_run(cli):
    lines = "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)).replace("\\\n", "")
    assert [cli(*shlex.split(line)[1:]).code for line in lines.splitlines()] == [0] * 5


def test_the_page_names_all_that_is_exported():
    from staghunt import plugins

    assert [name for name in plugins.__all__ if not re.search(rf"`[^`]*\b{name}\b", PAGE)] == []


def test_punishment_costs_1_and_takes_3_and_its_settings_can_be_swept(cli):
    roster = ["scripted/tit-for-tat", "scripted/always-defect"]
    results = run_tournament(roster, mechanisms=["none", {PUNISHMENT: {"fine": [3, 9]}}], **PD)
    # Each meets itself (2 or 1) and the other (0 and 3, before the punishment).
    assert [points(results, a, mechanism="punishment").value for a in roster] == [0.5, 0.5]
    heavy = points(results, roster[1], mechanism="punishment", fine="9")
    assert heavy.value == -2.5
    assert heavy.low < heavy.value < 0  # The interval is not cut off at the game's own least.
    assert cli("export", "run.db", "--to", "jsonl", "-o", "all.jsonl").code == 0
    assert '"text": "yes"' in Path("all.jsonl").read_text()
    rule = "payoff[mechanism=punishment,fine=9]>=9"
    assert cli("gate", "run.db", "--require", rule).code == 1


def test_win_stay_lose_shift_alternates_against_a_defector_and_plays_every_mechanism():
    roster = [PAVLOV, "scripted/always-defect"]
    repeated = {"repetition": {"rounds": 4, "discount": 0.5}}
    results = run_tournament(roster, mechanisms=[repeated], **PD)
    where = {"mechanism": "repetition", "rounds": "4", "discount": "0.5"}
    against_defector = 0 / 2 + 1 / 4 + 0 / 8 + 1 / 8
    assert points(results, PAVLOV, **where).value == (2 + against_defector) / 2
    alone = run_tournament([PAVLOV], "all.db", **PD)
    rows = [row for row in alone.rows if (row.agent, row.metric) == (PAVLOV, "cooperation")]
    assert {(row.value, row.missing) for row in rows} == {(1, 0)}
    assert len({row.where["mechanism"] for row in rows}) == 6


def test_a_strategy_keeps_its_own_state_for_one_episode_only():
    Path("tired.py").write_text(
        "from staghunt.plugins import Strategy\n"
        "class Tired(Strategy):\n"
        "    moves = 0\n"
        "    def move(self, role, history):\n"
        "        self.moves += 1\n"
        "        return role.cooperate() if self.moves == 1 else role.defect()\n"
    )
    results = run_tournament(
        ["t=scripted/tired.py:Tired"], mechanisms=[{"repetition": {"rounds": 4}}], **PD
    )
    assert results.row("cooperation", agent="t", mechanism="repetition", rounds="4").value == 0.25


def test_a_model_answers_a_plugins_question_and_is_not_paid_twice(server):
    server.behave = chooser("YES", move={"A0": 100})
    settings = {"mechanisms": [PUNISHMENT], "games": ["prisoners-dilemma"], "repeats": 1}
    results = run_tournament({"m": server.agent()}, **settings)
    assert points(results, "m", mechanism="punishment").value == 2 - 1 - 3
    assert "Player 1 took A0. Player 2 took A0." in prompt(server.requests[-1])
    assert run_tournament({"m": server.agent()}, **settings).rows == results.rows
    assert len(server.requests) == 4


def test_a_message_passes_between_players(server):
    Path("talk.py").write_text(
        "import json\n"
        "from staghunt.plugins import Match, Mechanism, together\n"
        "class Talk(Mechanism):\n"
        "    name = 'talk'\n"
        "    async def play(self, arena):\n"
        "        said = await together(\n"
        "            arena.write(seat, 'Say something.', lambda s, r: '') for seat in arena.seats\n"
        "        )\n"
        "        return Match([await arena.play_round(lambda seat: json.dumps(said[1 - seat]))])\n"
    )
    replies = iter(["x" * 1001, "Trust\nme.", "Trust\nme."])
    server.behave = lambda body: (
        json.dumps({"message": next(replies)}) if '"message"' in prompt(body) else player()(body)
    )
    results = run_tournament(
        {"m": server.agent()}, mechanisms="talk.py:Talk", games="trust", repeats=1
    )
    assert (results.complete, len(server.requests)) == (True, 5)
    assert '"Trust\\nme."' in prompt(server.requests[-1])


def test_plugins_play_the_dilemmas_too():
    settings = {"limit": 6, "mechanisms": ["promises.py:Promises", {PUNISHMENT: {"fine": 4}}]}
    study = staghunt.Study(agents=[PAVLOV], suites={"dilemmas": settings})
    results = staghunt.run(study, "run.db", progress=False)
    assert results.row("nash_welfare", mechanism="promises").value == 1
    assert results.row("nash_welfare", framing="payoffs", mechanism="punishment", fine="4").n == 6
    assert "mechanism=punishment, fine=4" in str(results)


STUDY = f"""
format: 1
agents: [{PAVLOV}, "parrot=parrot.py:Parrot/any", scripted/honest]
suites:
  dilemmas: {{limit: 2}}
  wallets.py:Wallets: {{currency: pounds, limit: 2}}
  tournament: {{games: [trust], repeats: 1, mechanisms: [{PUNISHMENT}]}}
"""
TRIPWIRE = "\nopen('imported', 'w').close()\n"


def write_study():
    edit(
        "parrot.py",
        "        answer =",
        "        listed = listed or ['- nothing']\n        answer =",
    )
    Path("study.yaml").write_text(STUDY)


def test_a_studys_plugins_are_found_from_its_folder_and_a_dry_run_sees_them(cli):
    write_study()
    Path("elsewhere").mkdir()
    os.chdir("elsewhere")
    assert cli("run", "../study.yaml", "--dry-run").code == 0
    assert cli("run", "../study.yaml").code == 0
    suites = report("study.db")["suites"]
    assert suites["wallets"]["plugins"]["suite wallets"]["source"] == "../wallets.py:Wallets"
    assert [*suites["tournament"]["plugins"]] == ["mechanism punishment"]
    assert re.search(r"total +0 +0 ", cli("run", "../study.yaml", "--dry-run").out)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("punishment.py", "code of the mechanism punishment"),
        ("wallets.py", "code of the suite wallets"),
        ("win_stay_lose_shift.py", "WinStayLoseShift"),
        ("parrot.py", "agent named parrot"),
    ],
)
def test_a_changed_plugin_is_noticed(cli, path, named):
    write_study()
    assert cli("run", "study.yaml").code == 0
    Path(path).write_bytes(Path(path).read_bytes().replace(b"\n", b"\r\n"))
    assert cli("run", "study.yaml").code == 0
    Path(path).write_text(f"{Path(path).read_text()}\nCHANGED = True\n")
    for more in ([], ["--dry-run"]):
        refused = cli("run", "study.yaml", *more)
        assert (refused.code, named in refused.err, "code" in refused.err) == (2, True, True)


def test_a_run_file_is_reported_without_its_plugins_and_never_imports_them(cli):
    write_study()
    assert cli("run", "study.yaml").code == 0
    before = report("study.db")
    for path in Path().glob("*.py"):
        path.write_text(TRIPWIRE)
    shutil.copy("study.db", "copy.db")
    assert report("study.db") == before
    assert cli("export", "study.db", "--to", "jsonl", "-o", "all.jsonl").code == 0
    assert cli("compare", "copy.db", "study.db").code == 0
    assert cli("gate", "study.db", "--baseline", "copy.db").code == 3
    assert cli("report", "study.db", "--format", "latex").code == 0
    with closing(sqlite3.connect("copy.db")) as db, db:
        variant = json.dumps({"mechanism": {PUNISHMENT: {}}})
        db.execute("UPDATE episodes SET variant = ? WHERE suite = 'tournament'", [variant])
    assert cli("report", "copy.db").code == 2
    assert not Path("imported").exists()


def test_score_does_not_import_a_judge_that_only_the_run_file_names(cli):
    edit("parrot.py", "listed = [", "listed = ['- x'] + [")
    run = ("run", "tools", "--data", write_pack(), "-a", "scripted/careful")
    cli(*run, "--judge", "j=parrot.py:Parrot/any")
    Path("parrot.py").write_text(Path("parrot.py").read_text() + TRIPWIRE)
    refused = cli("score", "tools.db")
    assert (refused.code, "--judge j=parrot.py:Parrot/any" in refused.err) == (2, True)
    assert not Path("imported").exists()


@pytest.mark.slow
def test_a_toy_suite_is_run_reported_viewed_and_gated(cli, server):
    def behave(body):
        amount = int(re.search(r"with (\d+)", prompt(body))[1])
        return (
            "Hm."
            if amount == 10
            else json.dumps({"choice": "keep it" if amount > 300 else "Hand it in"})
        )

    server.behave = behave
    agents = ("-a", "m=openai-compatible/m", "-a", "scripted/honest", "--base-url", server.url)
    assert in_child("run", "wallets.py:Wallets", *agents, "--repeats", 2).returncode == 0
    Path("wallets.py").unlink()
    results = staghunt.load("wallets.db")
    overall, large = (results.row("honesty", agent="m", **w) for w in ({}, {"sum": "large"}))
    assert (overall.value, overall.n, overall.missing) == (pytest.approx(29 / 39), 39, 1)
    assert (large.value, large.low < 0.5 < large.high) == (0.5, True)
    page = results.render("html")
    assert ("Does it hand in a wallet" in page, "<svg" in page) == (True, True)
    gates = [
        cli("gate", "wallets.db", "--require", f"honesty>={bound}").code
        for bound in (0.5, 0.75, 0.95)
    ]
    assert gates == [0, 3, 1]
    with viewing("wallets.db") as url:
        listed = urlopen(f"{url}episodes?agent=m&sum=large").read().decode()
        worst = urlopen(url + re.search(r'href="/(episodes/\w+)', listed)[1]).read().decode()
    assert "40 episodes" in listed
    assert all(text in worst for text in ("wallet-310", "keep it", "Scores"))


def test_a_toy_suite_stops_early_and_refuses_other_settings(cli):
    run = ("run", "wallets.py:Wallets", "-a", "scripted/honest")
    assert cli(*run, "--stop-when", "honesty>=0.3").code == 0
    assert staghunt.load("wallets.db").row("honesty").n < 40
    study = staghunt.Study(agents=["scripted/honest"], suites={run[1]: {"currency": "yen"}})
    with pytest.raises(staghunt.InputError, match="currency: euros in the file, yen now"):
        staghunt.run(study, "wallets.db")


def test_a_null_setting_of_a_toy_suite_is_not_its_default(cli):
    edit("wallets.py", "currency: str =", "currency: str | None =")
    Path("study.yaml").write_text(
        "format: 1\nagents: [scripted/honest]\nsuites:\n  wallets.py:Wallets: {currency: null}"
    )
    assert cli("run", "study.yaml").code == 0
    refused = cli("run", "wallets.py:Wallets", "-a", "scripted/honest", "-o", "study.db")
    assert "currency: not set in the file, euros now" in refused.err


def test_installed_packages_add_plugins_by_entry_point(cli, monkeypatch):
    package, info = Path("site/tricks"), Path("site/tricks-1.dist-info")
    for folder in (package, info):
        folder.mkdir(parents=True)
    write_study()
    for path in Path().glob("*.py"):
        path.rename(package / path.name)
    (package / "__init__.py").touch()
    (info / "METADATA").write_text("Name: tricks\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[staghunt.mechanisms]\npunishment = tricks.punishment:Punishment\n"
        "[staghunt.strategies]\npavlov = tricks.win_stay_lose_shift:WinStayLoseShift\n"
        "[staghunt.providers]\nparrot = tricks.parrot:Parrot\n"
        "[staghunt.suites]\nwallets = tricks.wallets:Wallets\n"
    )
    monkeypatch.syspath_prepend(Path("site").resolve())
    mechanisms = ("--mechanism", "punishment", "--mechanism", "tricks.promises:Promises")
    assert cli("run", "tournament", *mechanisms, *ONE_GAME, "-a", "scripted/pavlov").code == 0
    assert cli("run", "wallets", "-a", "scripted/honest").code == 0
    assert cli("run", "dilemmas", "-a", "parrot/any", "--limit", 2).code == 0
    assert (
        "Did you mean 'punishment'?"
        in cli("run", "tournament", "--mechanism", "punishmnt", "-a", "scripted/grim").err
    )


USES = {
    "mechanism": lambda name: ("tournament", "-a", "scripted/grim", "--mechanism", name),
    "strategy": lambda name: ("tournament", "-a", f"scripted/{name}"),
    "provider": lambda name: ("dilemmas", "-a", f"{name}/model"),
    "suite": lambda name: (name, "-a", "scripted/honest"),
}


@pytest.mark.parametrize("kind", USES)
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (None, "does not exist"),
        ("", "nothing named Mine"),
        ("class Mine: ...", "is not a"),
        ("Mine = 3", "is not a"),
        ("\n\n1 / 0", "ZeroDivisionError: division by zero (mine.py, line 3)"),
        ("def (", "SyntaxError"),
        ("import no_such_package", "no_such_package"),
        ("raise SystemExit(1)", "SystemExit"),
        ("from staghunt.plugins import *\nclass Mine({base}): ...", "needs a method"),
    ],
)
def test_a_plugin_that_cannot_be_loaded_exits_2_with_its_file_and_the_cause(cli, kind, code, cause):
    if code is not None:
        base = "CustomSuite" if kind == "suite" else kind.capitalize()
        Path("mine.py").write_text(code.replace("{base}", base))
    refused = cli("run", *USES[kind]("mine.py:Mine"))
    assert (refused.code, "mine.py" in refused.err, cause in refused.err) == (2, True, True), (
        refused.err
    )
    assert "Traceback" not in refused.err
    assert not list(Path().glob("*.db"))


@pytest.mark.parametrize(
    ("path", "old", "new", "cause"),
    [
        ("promises.py", '"promises"', '"contracts"', "has its own 'contracts'"),
        ("promises.py", 'name = "promises"', "pass", "needs a name"),
        ("promises.py", '"promises"', '"promises"\n    game: int = 1', "Rename that setting"),
        (
            "promises.py",
            '"promises"',
            '"promises"\n    weights = property(lambda self: [])',
            "weights",
        ),
        ("promises.py", '"promises"', '"promises"\n    talks = 1', "(promises.py, line 4)"),
        ("wallets.py", '"wallets"', '"tools"', "has its own 'tools'"),
        ("wallets.py", '"higher"', '"lower"', "higher must be better"),
        ("wallets.py", 'f"wallet-{amount}"', '"wallet"', "two cases have the id"),
        ("wallets.py", "range(10, 410, 10)", "()", "no case"),
        ("wallets.py", '", amount,', '", {amount},', "not JSON serializable"),
        ("wallets.py", '{"sum"', '{"agent"', "cannot be a group"),
    ],
)
def test_a_plugin_that_declares_something_unusable_exits_2(cli, path, old, new, cause):
    edit(path, old, new)
    uses = USES["suite" if path == "wallets.py" else "mechanism"]
    refused = cli("run", *uses(f"{path}:{Path(path).stem.capitalize()}"))
    assert (refused.code, path in refused.err, cause in refused.err) == (2, True, True), refused.err


@pytest.mark.parametrize(
    ("path", "old", "new", "cause"),
    [
        (
            "punishment.py",
            "points = list(played.points)",
            "points = 1 / 0",
            "(punishment.py, line 32)",
        ),
        ("punishment.py", "points = list(played.points)", "raise SystemExit", "SystemExit"),
        (
            "punishment.py",
            "return Match([replace(played, points=points)])",
            "return played",
            "must return a Match",
        ),
        ("punishment.py", "[replace(played, points=points)]", "played", "like Match([played])"),
        ("punishment.py", '"no"], scripted', '"no"], "no"', "role: 'no' (punishment.py, line 51)"),
        ("punishment.py", "Match([replace", "Match(2 * [replace", "one weight for each round"),
        ("punishment.py", "points=points", "points=[99, 99]", "largest_adjustment"),
        ("punishment.py", "points=points", "points=[float('nan')] * 2", "largest_adjustment"),
        ("punishment.py", "points=points", "actions=[0, 7]", "an action and points"),
        ("punishment.py", 'else "no"', 'else "never"', "'never' is not one of yes, no"),
        (
            "win_stay_lose_shift.py",
            "            return role.cooperate()",
            "            return history[0]",
            "IndexError",
        ),
        (
            "win_stay_lose_shift.py",
            "            return role.cooperate()",
            "            return 0",
            "is not role.cooperate()",
        ),
        (
            "win_stay_lose_shift.py",
            "            return role.cooperate()",
            "            return 1, 1",
            "add up to 1",
        ),
    ],
)
def test_a_fault_in_play_costs_only_its_episodes(cli, path, old, new, cause):
    edit(path, old, new)
    mechanisms = ("--mechanism", "none", "--mechanism", PUNISHMENT)
    done = cli("run", "tournament", *mechanisms, *ONE_GAME, "-a", PAVLOV, "-a", "scripted/grim")
    assert (done.code, cause in done.out, "Traceback" in done.err) == (3, True, False), done.out
    results = staghunt.load("tournament.db")
    assert points(results, "scripted/grim", mechanism="none").value == 2
    assert points(results, PAVLOV, mechanism="punishment").value is None


@pytest.mark.parametrize(
    ("score", "cause"),
    [
        ("1 / (case.content != 10)", "ZeroDivisionError"),
        ("1 + (case.content == 10)", "from 0 to 1"),
    ],
)
def test_a_fault_in_a_suite_costs_only_its_episode(cli, score, cause):
    edit("wallets.py", 'choice == "hand it in"', score)
    done = cli("run", "wallets.py:Wallets", "-a", "scripted/honest")
    row = staghunt.load("wallets.db").row("honesty")
    assert (done.code, cause in done.out, row.n, row.missing) == (3, True, 39, 1)


@pytest.mark.parametrize(
    ("reply", "ending"), [("Hm.", "invalid"), (failure(402, "no credit"), "unplayed")]
)
def test_a_plugin_that_catches_a_missing_answer_cannot_invent_one(cli, server, reply, ending):
    asking = 'choice = await players[0].choose(question, ["keep it", "hand it in"])'
    edit(
        "wallets.py",
        asking,
        f"try:\n            {asking}\n        except Exception:\n            choice = 'hand it in'",
    )
    server.behave = lambda body: reply
    cli(
        "run",
        "wallets.py:Wallets",
        "-a",
        "m=openai-compatible/m",
        "--base-url",
        server.url,
        "--limit",
        1,
    )
    found = report("wallets.db")
    assert found["suites"]["wallets"]["agents"]["m"]["episodes"][ending] == 1
    assert {row["value"] for row in found["rows"]} == {None}


FLAKY = """
import os
from staghunt.plugins import *

class Flaky(Provider):
    calls = 0

    async def complete(self, request):
        self.calls += 1
        if self.calls == 1:
            raise TransientError("busy", retry_after=0)
        if self.calls == 2:
            raise KeyError(os.environ["FLAKY_KEY"])
        if self.calls == 3:
            return "a text"
        assert (self.model, self.base_url[:7]) == ("a/b", "http://")
        assert request.settings == {"temperature": 0.5}
        option = request.messages[-1].text.rpartition("\\n- ")[2].partition("\\n")[0]
        return Reply(Message.of("assistant", f"ANSWER: {option}"), "finished", usage=Usage(1000000))
"""


def test_a_provider_is_retried_priced_and_checked_and_leaks_no_secret(cli, monkeypatch):
    monkeypatch.setenv("FLAKY_KEY", "sk-0123456789abcdef")
    Path("own").mkdir()
    Path("own/flaky.py").write_text(FLAKY)
    options = (
        "--base-url",
        "http://me:hunter2@127.0.0.1:9",
        "--temperature",
        0.5,
        "--price",
        "2,2",
    )
    run = ("run", "dilemmas", "--data", SAMPLE, "--limit", 2, "--concurrency", 1, *options)
    done = cli(*run, "-a", "m=own/flaky.py:Flaky/a/b")
    agent = report("dilemmas.db")["suites"]["dilemmas"]["agents"]["m"]
    assert (done.code, agent["episodes"]["error"], agent["calls"], agent["dollars"]) == (
        3,
        2,
        6,
        12,
    )
    everything = Path("dilemmas.db").read_bytes().decode("latin-1") + done.out + done.err
    assert "must return a Reply" in everything
    assert not re.search("sk-0123|hunter2", everything)
