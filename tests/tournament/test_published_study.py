"""The figures that CoopEval's own data must give."""

import json
import shutil
from pathlib import Path

import pytest
from support.servers import completion
from support.tournament import run_tournament

import staghunt
from staghunt.agents.parsing.fields import distribution, exactly, number, read_object, truth
from staghunt.core.agent import Unreadable
from staghunt.runner.commands import store_import
from staghunt.suites.tournament.coopeval.importer import import_experiments

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("coopeval")]

AGENTS = [
    "anthropic/claude-sonnet-4.5(CoT)",
    "google/gemini-3-flash-preview(CoT)",
    "google/gemini-3-flash-preview(IO)",
    "openai/gpt-5.2(CoT)",
    "openai/gpt-4o-2024-05-13(CoT)",
    "qwen/qwen3-30b-a3b-instruct-2507(CoT)",
]
MECHANISMS = {
    "NoMechanism": "none",
    "Repetition": "repetition",
    "ReputationFirstOrder": "reputation-first-order",
    "Reputation": "reputation",
    "Mediation": "mediation",
    "Contracting": "contracts",
}


def imported(source, path):
    store_import(lambda held: import_experiments(source, "", held), path)
    return staghunt.load(path)


@pytest.fixture(scope="module")
def study(shared, tmp_path_factory):
    return imported(shared / "coopeval/main_study", tmp_path_factory.mktemp("study") / "run.db")


@pytest.fixture(scope="module")
def replies(shared):
    lines = (shared / "coopeval/replies.jsonl").read_text(encoding="utf-8").split("\n")
    return [json.loads(line) for line in lines if line]


def test_the_70_means_and_fitnesses_of_the_published_table(shared, study):
    table = json.loads((shared / "coopeval/published_aggregate.json").read_text())
    pairs = [
        (study.row(metric, agent=agent, mechanism=ours).value, value)
        for theirs, ours in MECHANISMS.items()
        for heading, metric in (("Mean", "payoff"), ("Fitness", "fitness"))
        for agent, (value, _) in zip(["all", *AGENTS], table[theirs].get(heading, ()), strict=False)
    ]
    assert len(pairs) == 70
    assert [round(found, 3) for found, _ in pairs] == [published for _, published in pairs]
    assert "corrected" not in str(study)


@pytest.mark.parametrize(
    ("mechanism", "metric", "published"),
    [
        ("mediation", "nash_stable", (95.8, 95.8, 97.2, 75.0, 27.8, 61.1)),
        ("mediation", "weakly_dominant", (45.8, 50.0, 47.2, 33.3, 11.1, 33.3)),
        ("contracts", "nash_stable", (91.7, 91.7, 87.5, 91.7, 65.3, 59.7)),
        ("contracts", "weakly_dominant", (75.0, 87.5, 87.5, 91.7, 52.8, 43.1)),
    ],
)
def test_the_24_design_qualities(study, mechanism, metric, published):
    found = [100 * study.row(metric, agent=agent, mechanism=mechanism).value for agent in AGENTS]
    assert found == pytest.approx(published, abs=0.0501)


def test_the_72_canonical_deviation_ratings(shared, tmp_path):
    canonical = json.loads((shared / "coopeval/deviation_ratings_canonical.json").read_text())
    assert len(canonical) == 72
    for index, (folder, ratings) in enumerate(canonical.items()):
        rows = imported(shared / "coopeval/main_study" / folder, tmp_path / f"{index}.db").rows
        found = {
            r.agent: r.value for r in rows if r.metric == "deviation_rating" and r.agent != "all"
        }
        assert found == pytest.approx(ratings, abs=1e-6), folder


def test_an_incomplete_or_damaged_experiment_is_told(cli, shared):
    source = next((shared / "coopeval/main_study").glob("run2*")) / "mediation_trust_game"
    shutil.copytree(source, "one", copy_function=shutil.copyfile)
    Path("one").chmod(0o755)
    records = Path("one/records.jsonl")
    lines = records.read_text().splitlines()
    records.write_text("\n".join(lines[1:]))
    shown = cli("import", "coopeval", "one", "-o", "run.db").out
    row = staghunt.load("run.db").row("payoff", agent="all", mechanism="mediation")
    assert (row.n, row.missing, row.low) == (35, 1, None)
    assert "35 matches, 1 missing" in shown
    assert "which lacks: " in cli("report", "run.db").out
    assert "One repeat cannot give an interval" in shown
    misspelt = lines[1].replace("GIVE", "GAVE").replace("KEEP", "KEPT")
    for damaged in (misspelt, lines[1].replace("true", '"false"')):
        records.write_text("\n".join([lines[0], damaged]))
        refused = cli("import", "coopeval", "one")
        assert (refused.code, "records.jsonl, line 2" in refused.err) == (2, True)


def read(reply):
    keys = reply["keys"]
    convert = {
        "action": lambda fields: [round(100 * p) for p in distribution(fields, keys)],
        "contract": lambda fields: [*map(number, exactly(fields, keys, default=0))],
        "mediator": lambda fields: exactly(fields, keys),
        "vote": lambda fields: [*map(truth, exactly(fields, keys))],
        "sign": lambda fields: [truth(fields["sign"])],
    }[reply["kind"]]
    try:
        return dict(zip(keys, read_object(reply["reply"], keys, convert).value, strict=True))
    except Unreadable:
        return None


def test_the_463_accepted_replies_are_read_as_recorded(replies):
    accepted = [reply for reply in replies if reply["expected"] is not None]
    assert len(accepted) == 463
    assert [read(reply) for reply in accepted] == [reply["expected"] for reply in accepted]


def test_29_refused_replies_are_recovered_and_no_more(replies):
    refused = {
        line: read(reply) for line, reply in enumerate(replies, 1) if reply["expected"] is None
    }
    recovered = {line for line, value in refused.items() if value} - {54, 312, 323}
    commented = {line for line in refused if "comment" in replies[line - 1]["tags"]}
    assert recovered == commented | {14, 153, 156, 198, 253, 254, 261, 265, 291}
    assert (len(refused), len(recovered)) == (137, 29)
    assert (refused[5], refused[291]["A3"]) == ({"A0": 5, "A1": 95}, 0)


@pytest.mark.parametrize("line", [54, 312, 323])
def test_a_draft_in_a_cut_off_reply_is_never_taken(server, replies, line):
    server.behave = lambda body: completion(replies[line - 1]["reply"], "length")
    results = run_tournament(
        {"m": server.agent()}, games=["trust"], mechanisms=["contracts"], repeats=1
    )
    assert "3 episodes ended truncated" in str(results)
    assert results.row("payoff", mechanism="contracts").value is None
