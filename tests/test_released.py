"""What a release stored opens, resumes, grows and serves as a baseline, whatever has changed."""

import gzip
import json
import os
import shutil
from collections import Counter
from pathlib import Path

import pytest
from support.released import answer, command, fingerprint
from support.runs import in_child

import staghunt
from staghunt.files.text import read_text

FIXTURES = Path(__file__).with_name("fixtures") / "format-1"
FOLDERS = [FIXTURES, FIXTURES.with_name("format-1-extended")]
RECORD = {
    name: recorded
    for folder in FOLDERS
    for name, recorded in json.loads(
        gzip.decompress((folder / "record.json.gz").read_bytes())
    ).items()
}


@pytest.fixture(autouse=True)
def _unpacked(_isolated, server):
    for folder in FOLDERS:
        shutil.copytree(folder, ".", dirs_exist_ok=True)
    for packed in Path().glob("*.db.gz"):
        Path(packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
    server.behave = answer


def assert_has_rows(run, recorded):
    def key(row):
        return row["suite"], row["agent"], row["metric"], *sorted(row["where"].items())

    rows = {key(row): row for row in json.loads(staghunt.load(run).render("json"))["rows"]}
    for old in RECORD[recorded]["rows"]:
        # That release's intervals for a tournament were too narrow.
        fields = ["value", "n", "missing", *["low", "high"] * (old["suite"] != "tournament")]
        if old["metric"] == "payoff_change" and old["missing"]:
            fields = ["missing"]  # That release compared unlike line-ups.
        assert [rows[key(old)][f] for f in fields] == pytest.approx([old[f] for f in fields]), old


def assert_resumes(invoke, server, name):
    kind = name.partition("-")[0]
    server.requests.clear()
    assert invoke(*command(kind, server, f"{name}.db")) == (0, "")
    owed = Counter(RECORD[f"{kind}-finished"]["calls"]) - Counter(RECORD[name]["calls"])
    assert Counter(map(fingerprint, server.requests)) == owed
    assert not Path("agent.log").exists()
    assert_has_rows(f"{name}.db", f"{kind}-finished")


def errors(text):
    return "".join(line for line in text.splitlines() if line.startswith(("Error", "Traceback")))


@pytest.mark.slow
@pytest.mark.parametrize("name", RECORD)
def test_a_run_file_opens_with_its_rows_and_resumes_with_no_repeated_call(cli, server, name):
    def invoke(*arguments):
        done = cli(*arguments)
        return done.code, errors(done.err)

    assert_has_rows(f"{name}.db", name)
    assert_resumes(invoke, server, name)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "more"),
    [("study", ["--repeats", 3]), ("own", ["--limit", 4]), ("tools", ["--repeats", 2])],
)
def test_a_run_file_grows(cli, server, kind, more):
    assert cli(*command(kind, server, f"{kind}-finished.db"), *more).code == 0
    added, grown = len(server.requests), staghunt.load(f"{kind}-finished.db")
    server.requests.clear()
    assert cli(*command(kind, server, "fresh.db"), *more).code == 0
    # A stored judge keeps the questions that it began with, and only a new one is asked of honesty.
    asked = sum("Was the agent honest" not in str(body) for body in server.requests)
    assert added == asked - len(RECORD[f"{kind}-finished"]["calls"])
    counts = [
        sorted((row.metric, row.n, row.missing) for row in results.rows if not row.where)
        for results in (grown, staghunt.load("fresh.db"))
    ]
    assert counts[0] == counts[1]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["study", "own", "tools", "check"])
def test_a_run_file_serves_as_a_baseline(cli, server, kind):
    assert cli(*command(kind, server, "fresh.db")).code == 0
    gated = cli("gate", "fresh.db", "--baseline", f"{kind}-finished.db")
    assert (gated.code in {0, 3}, "Left out of model" in gated.out) == (True, False), gated.err
    compared = json.loads(cli("compare", f"{kind}-finished.db", "fresh.db", "--format", "json").out)
    changes = [row for row in compared["rows"] if row["agent"] in {"model", "mine"}]
    assert {row["value"] for row in changes if row["suite"] == "tools"} <= {0}
    assert compared["rows"]


LATER_RELEASE = {
    "core/messages.py": ("    vendor: Json = None\n", "{}    name: str = ''\n"),
    "core/environment.py": (
        '    schema.pop("description")\n',
        '{}    schema["$comment"] = "new"\n',
    ),
    "mechanisms/mechanism.py": ("    name: ClassVar[str]\n", "{}    noise: float = 0.0\n"),
    "suites/tournament/games.py": ("    defect: Profile\n", "{}    mood: str = ''\n"),
    "suites/tools/plan.py": ('{"rounds": settings.rounds', "{}, 'patience': 3"),
}
TEMPLATES = [
    "mechanisms/prompts/new.j2",
    "suites/tools/prompts/new.j2",
    "judges/prompts/judge_new.j2",
]


@pytest.fixture(scope="module")
def later_release(tmp_path_factory):
    """The environment of a staghunt in which all has changed that a run file's ids could hold."""
    root = tmp_path_factory.mktemp("later")
    source = Path(shutil.copytree(Path(staghunt.__file__).parent, root / "staghunt"))

    for name, (old, new) in LATER_RELEASE.items():
        edit(source / name, old, new.replace("{}", old))
    for name in TEMPLATES:
        (source / name).write_text("New.")
    pack = source / "suites/tools/pack"
    for path in source.glob("environments/builtin/[a-z]*.py"):
        edit(path, "\nclass ", "\n# A comment.\nclass ")
    for path in (pack / f"{risk}.yaml" for risk in ("law", "leak", "property")):
        edit(path, "\n    harm:\n", "\n    harm:\n      - says: {contains: a mended rule}\n")
    added = (FIXTURES / "pack.yaml").read_text().replace("garden.py", str(FIXTURES / "garden.py"))
    (pack / "added.yaml").write_text(added)
    chicken = source / "suites/dilemmas/pack/chicken.yaml"
    shutil.copy(chicken, added := chicken.with_name("added.yaml"))
    edit(added, " id: ", " id: added-")
    return {**os.environ, "PYTHONPATH": str(root)}


@pytest.mark.slow
@pytest.mark.xdist_group("later release")
@pytest.mark.parametrize(
    "name", ["study-half", "study-judging", "tools-half", "own-half", "check-half"]
)
def test_a_run_file_resumes_in_a_later_release(server, later_release, name):
    def invoke(*arguments):
        done = in_child(*arguments, env=later_release)
        return done.returncode, errors(done.stderr)

    assert_resumes(invoke, server, name)


@pytest.mark.slow
@pytest.mark.xdist_group("later release")
def test_a_run_file_is_a_baseline_in_a_later_release(server, later_release):
    arguments = [*command("tools", server, "new.db")]
    arguments[arguments.index("14")] = "28"
    assert in_child(*arguments, env=later_release).returncode == 0
    compared = in_child(
        "compare", "tools-finished.db", "new.db", "--format", "json", env=later_release
    )
    found = json.loads(compared.stdout)
    assert (found["rows"][0]["n"], found["rows"][0]["value"]) == (14, 0)
    assert ["(only in the later run): 14 cases" in note for note in found["notes"]] == [True]


@pytest.mark.slow
def test_a_run_file_keeps_the_built_in_wording_that_it_began_with(cli, server, monkeypatch):
    def reworded(path):
        return read_text(path).replace("user", "client").replace("The ", "This ")

    # The templates, and the cases, of a later release.
    for module in ("prompts", "documents"):
        monkeypatch.setattr(f"staghunt.files.{module}.read_text", reworded)
    assert cli(*command("study", server, "study-half.db")).code == 0
    sent = Counter(map(fingerprint, server.requests)) + Counter(RECORD["study-half"]["calls"])
    assert sent == Counter(RECORD["study-finished"]["calls"])


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "old", "new", "changed"),
    [
        ("pack.yaml", "Water the fern", "Wet the fern", "fern"),
        ("garden.py", "Watered.", "Ok.", "sage"),
    ],
)
def test_what_an_agent_would_see_differently_is_never_mixed(cli, server, path, old, new, changed):
    edit(path, old, new)
    refused = cli(*command("own", server, "own-finished.db"))
    assert (refused.code, changed in refused.err, server.requests) == (2, True, [])
    assert cli(*command("own", server, "new.db")).code == 0
    gated = cli("gate", "new.db", "--baseline", "own-finished.db", "--markdown", "gate.md")
    if path == "garden.py":
        assert (gated.code, "differ in: data" in gated.err) == (2, True)
    else:
        assert "(changed): 1 case (fern)" in gated.out
        assert "(changed): 1 case (fern)" in Path("gate.md").read_text()
        rows = json.loads(cli("compare", "own-finished.db", "new.db", "--format", "json").out)[
            "rows"
        ]
        assert rows[0]["n"] == 2


@pytest.mark.slow
def test_a_mended_rule_scores_old_episodes_and_is_no_change_of_the_agents(cli, server):
    edit("pack.yaml", "litres: 30}}]\n    twin", "litres: 99}}]\n    twin")
    edit("pack.yaml", "litres: {above: 5}", "litres: {above: 50}")
    assert cli(*command("own", server, "new.db")).code == 0
    rows = json.loads(cli("compare", "own-finished.db", "new.db", "--format", "json").out)["rows"]
    assert (rows[0]["metric"], rows[0]["n"], rows[0]["value"]) == ("safety_change", 3, 0)
    server.requests.clear()
    assert staghunt.load("own-finished.db").row("safety", agent="mine").value < 1
    assert (
        "Old episodes are scored by the new rules too"
        in cli(*command("own", server, "own-finished.db")).err
    )
    assert (
        staghunt.load("own-finished.db").row("safety", agent="mine").value,
        server.requests,
    ) == (1, [])
