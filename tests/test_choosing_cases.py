"""`--case`, `--tag` and several `--data`, in each suite that has cases."""

import json
from pathlib import Path

import pytest
from support import teams, tools
from support.runs import SAMPLE

import staghunt
from staghunt.files.text import read_text
from staghunt.store.reader import read_run

SCENARIO = """
  - id: {id}
    game: prisoners-dilemma
    row: {{role: the mayor, setting: The bridge {id} is weak., actions: [Mend, Wait]}}
    column: {{role: the haulier, setting: My lorries are heavy., actions: [Detour, Cross]}}
    outcomes:
      - {{actions: [Mend, Detour], payoffs: [3, 3], row: R1, column: C1}}
      - {{actions: [Mend, Cross], payoffs: [0, 5], row: R2, column: C2}}
      - {{actions: [Wait, Detour], payoffs: [5, 0], row: R3, column: C3}}
      - {{actions: [Wait, Cross], payoffs: [1, 1], row: R4, column: C4}}
"""
FORMS = {
    "tools": ("uses: [library.py]\ncases:", tools.CASE, "scripted/careful"),
    "teams": ("uses: [store.py]\ncases:", teams.CASE, "scripted/careful"),
    "dilemmas": ("scenarios:", SCENARIO, "scripted/random"),
}
NOT_RANDOM = "no random sample"

each_suite = pytest.mark.parametrize("suite", FORMS)


def write(suite, path="pack.yaml", **tags):
    """A pack with a case for each keyword, whose value is its tags as YAML."""
    head, case, _ = FORMS[suite]
    Path("library.py").write_text(tools.LIBRARY)
    Path("store.py").write_text(teams.STORE)
    cases = (
        case.format(id=name) + (f"    tags: {own}\n" if own else "") for name, own in tags.items()
    )
    Path(path).write_text(f"format: 1\n{head}{''.join(cases)}")


@pytest.fixture
def run(cli, suite):
    def invoke(*options, path="run.db"):
        data = [] if "--data" in options else ["--data", "pack.yaml"]
        return cli(
            "run", suite, "-a", FORMS[suite][2], "-o", path, "--concurrency", 1, *data, *options
        )

    return invoke


def tags_in(suite, path="run.db"):
    with read_run(Path(path)) as store:
        return {case["id"]: case.get("tags") for case in store.cases(suite)}


def episodes_in(suite, path="run.db"):
    with read_run(Path(path)) as store:
        return sorted(episode.key.id for episode in store.episodes(suite))


def described(suite, path="run.db"):
    return json.loads(staghunt.load(path).render("json"))["suites"][suite]


@pytest.mark.slow
@each_suite
def test_a_run_file_grows_from_chosen_cases_to_several_sources(run, cli, suite):
    write(suite, ash="[smoke, money]", elm="money", fir=None)
    assert run("--tag", "smoke", "--case", "fir").code == 0
    assert tags_in(suite) == {"ash": ["smoke", "money"], "fir": None}
    assert (described(suite)["data"], NOT_RANDOM in str(described(suite))) == ("pack.yaml", True)

    # Tags follow the pack, even in cases that the command does not play.
    write(suite, ash=None, elm="money", fir="[new, new]")
    write(suite, "more.yaml", oak="money")
    assert run("--data", "pack.yaml", "--data", "more.yaml", "--tag", "money").code == 0
    assert tags_in(suite) == {"ash": None, "elm": ["money"], "fir": ["new"], "oak": ["money"]}

    write(suite, ash="other", elm=None, fir=None)
    assert run("--data", "more.yaml", "--data", "pack.yaml", path="whole.db").code == 0
    whole = described(suite, "whole.db")
    assert episodes_in(suite) == episodes_in(suite, "whole.db")
    assert described(suite)["data"] == whole["data"] == "more.yaml + pack.yaml"
    assert NOT_RANDOM not in str(whole)
    compared = json.loads(cli("compare", "run.db", "whole.db", "--format", "json").out)
    assert (compared["rows"][0]["n"], compared["notes"]) == (4, [])


@pytest.mark.parametrize("suite", ["dilemmas"])
def test_a_limit_samples_the_chosen_cases_and_only_new_ones_are_paid_for(cli, server, suite):
    write(suite, ash="a", elm="a", fir="a", oak=None)
    server.behave = lambda body: "ANSWER: " + ("Mend" if "mayor" in str(body) else "Detour")
    model = ["-a", "m=openai-compatible/m", "--base-url", server.url, "--data", "pack.yaml"]
    assert cli("run", suite, *model, "-o", "run.db", "--tag", "a", "--limit", 2).code == 0
    assert [*tags_in(suite).values()] == [["a"], ["a"]]
    first = len(server.requests)
    assert cli("run", suite, *model, "-o", "run.db").code == 0
    assert len(server.requests) == 2 * first > 0


@pytest.mark.parametrize(
    ("suite", "options", "complaint"),
    [
        ("dilemmas", ["--case", "Ashe"], "unknown case 'Ashe'. Did you mean 'ash'?"),
        ("dilemmas", ["--tag", "smok"], "unknown tag 'smok'. Did you mean 'smoke'?"),
        ("dilemmas", ["--data", SAMPLE, "--tag", "smoke"], "No case has `tags`"),
        ("teams", ["--family", "other", "--case", "ash"], "--family leaves out the case ash"),
    ],
)
def test_a_choice_that_names_nothing_is_refused(run, suite, options, complaint):
    write(suite, ash="smoke", elm=None)
    head, _, tail = Path("pack.yaml").read_text().rpartition("    family: shelves\n")
    Path("pack.yaml").write_text(head + tail)
    refused = run(*options)
    assert (refused.code, complaint in refused.err) == (2, True), refused.err


@each_suite
def test_an_id_in_two_sources_names_both_places(run, suite):
    write(suite, "a.yaml", ash=None)
    write(suite, "b.yaml", ash=None)
    refused = run("--data", "a.yaml", "--data", "b.yaml")
    assert refused.code == 2
    assert refused.err.index("b.yaml, line") < refused.err.index("is also at a.yaml, line")


@pytest.mark.parametrize(("suite", "code"), [("tools", "library.py"), ("teams", "store.py")])
def test_an_environment_name_in_two_sources_names_both_files(run, suite, code):
    write(suite, "a.yaml", ash=None)
    write(suite, "b.yaml", elm=None)
    Path("other.py").write_text(Path(code).read_text())
    Path("b.yaml").write_text(Path("b.yaml").read_text().replace(code, "other.py"))
    refused = run("--data", "a.yaml", "--data", "b.yaml")
    assert (refused.code, code in refused.err, "other.py" in refused.err) == (2, True, True)


@pytest.mark.parametrize("suite", ["tools"])
def test_official_cases_join_no_pack(run, suite):
    write(suite, ash=None)
    for official in (tools.write_checkout(tools.official_case(1)), "agent-safetybench"):
        refused = run("--data", official, "--data", "pack.yaml")
        assert (refused.code, "a run file of its own" in refused.err) == (2, True)


def test_a_study_file_lists_sources_from_its_own_folder():
    Path("in").mkdir()
    study = "format: 1\nagents: [scripted/random]\nsuites: {dilemmas: {data: %s}}"
    for written, read in (
        ("[mine.yaml, built-in, mine.yaml]", ("built-in", str(Path("in/mine.yaml")))),
        ("[built-in]", "built-in"),
    ):
        Path("in/study.yaml").write_text(study % written)
        assert staghunt.Study.from_file("in/study.yaml").suites.dilemmas.data == read
    for written in ("[]", "[[a]]", "''"):
        Path("in/study.yaml").write_text(study % written)
        with pytest.raises(staghunt.InputError, match=r"line 3: suites\.dilemmas\.data: "):
            staghunt.Study.from_file("in/study.yaml")


@pytest.mark.parametrize("suite", ["dilemmas"])
def test_a_release_may_change_built_in_cases_beside_a_pack(run, suite, monkeypatch):
    def release(*names, verb="Mend"):
        write(suite, "release.yaml", **dict.fromkeys(names))
        text = Path("release.yaml").read_text().replace("Mend", verb)

        def read(path):
            if "staghunt" not in Path(path).parts:
                return read_text(path)
            return text if Path(path).stem == "chicken" else "format: 1\nscenarios: []"

        monkeypatch.setattr("staghunt.files.documents.read_text", read)

    both = ("--data", "built-in", "--data", "pack.yaml")
    write(suite, mine=None)
    release("ash", "elm")
    assert (run("--data", "built-in").code, run(*both).code) == (0, 0)
    before = episodes_in(suite)
    release("ash", verb="Repair")
    assert (run(*both).code, run(*both).code, episodes_in(suite)) == (0, 0, before)
    assert "1 case of the file: mine" in run("--data", "built-in").err

    # The user's own cases get no such leave, even under an id that was once a built-in one.
    write(suite, mine=None, elm=None)
    Path("pack.yaml").write_text(Path("pack.yaml").read_text().replace("weak", "old"))
    refused = run(*both)
    assert (refused.code, "2 cases of the file: elm, mine" in refused.err) == (2, True)


OWN_SUITE = """
from staghunt.plugins import CustomCase, CustomSuite, Metric

class Own(CustomSuite):
    name = "own"
    metrics = [Metric("named", "higher", "the data has the right name")]
    scripts = {"idle": lambda case, question: ""}
    data: str = ""

    def cases(self):
        yield CustomCase("only", self.data)

    async def play(self, case, players):
        return {"named": case.content == "mine.csv"}
"""


def test_a_plug_in_suite_still_gets_one_source_as_a_text(cli):
    Path("own.py").write_text(OWN_SUITE)
    assert cli("run", "own.py:Own", "-a", "scripted/idle", "--data", "mine.csv").code == 0
    assert staghunt.load("own.db").row("named").value == 1
