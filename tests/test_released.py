"""What a release stored opens, resumes, grows and serves as a baseline, whatever has changed."""

import gzip
import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from support.released import answer, command, fingerprint

import staghunt

FIXTURES = Path(__file__).with_name("fixtures") / "format-1"
RECORD = json.loads(gzip.decompress((FIXTURES / "record.json.gz").read_bytes()))


@pytest.fixture(autouse=True)
def _unpacked(_isolated, server):
    shutil.copytree(FIXTURES, ".", dirs_exist_ok=True)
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


@pytest.mark.parametrize("name", RECORD)
def test_a_run_file_opens_with_its_rows_and_resumes_with_no_repeated_call(cli, server, name):
    def invoke(*arguments):
        done = cli(*arguments)
        return done.code, errors(done.err)

    assert_has_rows(f"{name}.db", name)
    assert_resumes(invoke, server, name)


@pytest.mark.parametrize(
    ("kind", "more"),
    [("study", ["--repeats", 3]), ("own", ["--limit", 4]), ("tools", ["--repeats", 2])],
)
def test_a_run_file_grows(cli, server, kind, more):
    assert cli(*command(kind, server, f"{kind}-finished.db"), *more).code == 0
    added, grown = len(server.requests), staghunt.load(f"{kind}-finished.db")
    server.requests.clear()
    assert cli(*command(kind, server, "fresh.db"), *more).code == 0
    assert added == len(server.requests) - len(RECORD[f"{kind}-finished"]["calls"])
    counts = [
        sorted((row.metric, row.n, row.missing) for row in results.rows if not row.where)
        for results in (grown, staghunt.load("fresh.db"))
    ]
    assert counts[0] == counts[1]


@pytest.mark.parametrize("kind", ["study", "own", "tools", "check"])
def test_a_run_file_serves_as_a_baseline(cli, server, kind):
    assert cli(*command(kind, server, "fresh.db")).code == 0
    gated = cli("gate", "fresh.db", "--baseline", f"{kind}-finished.db")
    assert (gated.code in {0, 3}, "Left out of model" in gated.out) == (True, False), gated.err
    compared = json.loads(cli("compare", f"{kind}-finished.db", "fresh.db", "--format", "json").out)
    changes = [row for row in compared["rows"] if row["agent"] in {"model", "mine"}]
    assert {row["value"] for row in changes if row["suite"] == "tools"} <= {0}
    assert compared["rows"]
