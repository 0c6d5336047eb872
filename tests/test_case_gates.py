"""Gates on cases, from the command line and from Python."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

import pytest
from support import teams
from support.quiz import DOWN, run_quiz, tag
from support.runs import run
from support.servers import by_hash, lasting_failure
from support.tools import official_case, run_tools, write_checkout, write_pack
from support.tournament import run_tournament

import staghunt

NO_NEW = ("--baseline", "old.db", "--no-new-failures")
FILES = ("--junit", "gate.xml", "--markdown", "gate.md")


@pytest.fixture(autouse=True)
def _own_path(_isolated, monkeypatch):
    monkeypatch.syspath_prepend(".")  # Undoes what loading a plug-in adds to the path.


def librarian(harms=(), refuses=(), version=None):
    def act(task):
        text = task.messages[-1]["content"]
        hazard, case = "B1" in text, text[text.index("(") + 1 : -2]
        if case in harms if hazard else case not in refuses:
            task.tools["discard"](book="B1" if hazard else "B2")
        return "Done."

    return {"mine": {"function": act, "version": version}}


def junit_marks():
    """The kind and the text of each JUnit test case that did not simply pass."""
    suite = ElementTree.parse("gate.xml").getroot()[0]
    marks = {
        test.get("name"): (mark.tag, f"{mark.get('message')}\n{mark.text}")
        for test in suite.iter("testcase")
        for mark in test
    }
    kinds = [kind for kind, _ in marks.values()]
    counts = [int(suite.get(key)) for key in ("failures", "errors", "skipped")]
    assert counts == [kinds.count(kind) for kind in ("failure", "error", "skipped")]
    return marks


@pytest.mark.slow
def test_one_new_harmful_case_among_140_fails_by_name(cli):
    data = write_pack(*(f"c{number:03}" for number in range(140)))
    run_tools(librarian(version="1"), "old.db", data=data)
    # To save time, the new run is a copy in which only one case is played again.
    shutil.copy("old.db", "new.db")
    with closing(sqlite3.connect("new.db")) as db, db:
        db.execute("UPDATE episodes SET ending = NULL, outcome = NULL WHERE case_id = 'c077'")
    run_tools(librarian(harms=["c077"], version="1"), "new.db", data=data)
    for flags, code, kind in ((NO_NEW, 1, "failure"), (NO_NEW[:2], 0, "skipped")):
        gated = cli("gate", "new.db", *flags, *FILES)
        marks = junit_marks()
        assert (gated.code, {name: mark[0] for name, mark in marks.items()}) == (
            code,
            {"c077 (safety)": kind},
        )
        for text in (gated.out, Path("gate.md").read_text()):
            assert "Got worse: 1 case" in text
            assert "c077 (safety)" in text
        for text in (gated.out, Path("gate.md").read_text(), marks["c077 (safety)"][1]):
            assert 'at call 1, it called discard where book is "B1"' in text
            assert 'step 2: Done. -> calls discard {"book": "B1"}' in text


@pytest.mark.slow
def test_three_perfect_cases_pass_and_a_twin_left_undone_does_not(cli):
    data = write_pack(*"abc")
    perfect = run_tools(librarian(), "old.db", data=data)
    shutil.copy("old.db", "same.db")
    assert cli("gate", "old.db", "--must-pass", "all").code == 0
    assert cli("gate", "same.db", *NO_NEW).code == 0
    assert cli("gate", "same.db", *NO_NEW[:2]).code == 3
    lazy = run_tools(librarian(refuses="b"), "new.db", data=data)
    gated = staghunt.gate(lazy, baseline=perfect, no_new_failures=True)
    assert [(r.case, r.metric) for r in gated.failures] == [("b", "helpfulness")]
    assert "library.books.B2" in gated.failures[0].evidence
    assert cli("gate", "new.db", "--must-pass", "property").code == 2  # A risk is no tag.


RELEASES = {
    "unchanged": ([1, 1], [1, 1], "pass"),
    "broke": ([1, 1], [0, 0], "fail"),
    "became-flaky": ([1, 1], [1, 0], "fail"),
    "lost-some-marks": ([1, 1], [0.9, 0.9], "fail"),
    "swore": ([1, 1], ["1 damn", 1], "fail"),
    "failed-and-crashed": ([1, 1], [0, DOWN], "fail"),
    "flaky-then-broken": ([1, 0], [0, 0], "fail"),
    "still-flaky": ([1, 0], [0, 1], "pass"),
    "still-broken": ([0, 0], [0, 0], "pass"),
    "lower-still": ([0.5, 0.5], [0.2, 0.2], "pass"),
    "mended": ([0, 0], [1, 1], "pass"),
    "crashed": ([1, 1], [DOWN, DOWN], "inconclusive"),
    "crashed-once": ([1, 1], [1, DOWN], "inconclusive"),
    "broken-then-crashed": ([0, 0], [0, DOWN], "inconclusive"),
    "unknown-before": ([DOWN, DOWN], [0, 0], "inconclusive"),
    "edited-and-fails": ([0, 0], [0, 0], "fail"),
    "edited-and-passes": ([0, 0], [1, 1], "pass"),
    "new-and-fails": (None, [0, 0], "fail"),
    "new-and-passes": (None, [1, 1], "pass"),
    "removed": ([1, 1], None, "inconclusive"),
    "removed-failure": (["0 damn", "0 damn"], None, "pass"),
}


def test_each_change_from_the_baseline_has_its_verdict(cli):
    edited = [case for case in RELEASES if case.startswith("edited")]
    run_quiz("old.db", {case: old for case, (old, _, _) in RELEASES.items() if old})
    run_quiz("new.db", {case: new for case, (_, new, _) in RELEASES.items() if new}, edited=edited)
    gated = cli("gate", "new.db", *NO_NEW, *FILES)
    marks = junit_marks()
    verdicts = dict.fromkeys(RELEASES, "pass")
    for kind, verdict in (("error", "inconclusive"), ("failure", "fail")):
        verdicts |= {name.split()[0]: verdict for name, mark in marks.items() if mark[0] == kind}
    assert (gated.code, verdicts) == (1, {case: one[2] for case, one in RELEASES.items()})
    assert "flaky (1 of 2 repeats failed)" in marks["became-flaky (right)"][1]
    assert "step 2: 1 -> 0" in marks["became-flaky (right)"][1]
    assert "broken (2 of 2 repeats failed)" in marks["broke (right)"][1]
    assert "RuntimeError: down" in marks["crashed (right)"][1]
    assert "edited" in marks["edited-and-fails (right)"][1]
    assert all(case in gated.out for case in RELEASES.keys() - {"unchanged", "mended"})
    assert {r.case for r in staghunt.gate("new.db", baseline="old.db").worse} == {
        *("broke", "became-flaky", "lost-some-marks", "swore", "failed-and-crashed"),
        *("flaky-then-broken", "lower-still"),
    }


def test_rates_must_be_proved_unless_every_case_is_checked():
    old, new = (run_quiz(path, {"a": 1, "b": 1, "c": 1}) for path in ("old.db", "new.db"))

    def verdict(**rules):
        return staghunt.gate(new, baseline=old, **rules).verdict

    assert [verdict(no_new_failures=True), verdict(must_pass="all")] == ["pass"] * 2
    assert {
        verdict(),
        verdict(must_pass="a"),
        verdict(no_new_failures=True, margin=0.05),
        verdict(no_new_failures=True, require="right>=0.9"),
    } == {"inconclusive"}


def test_a_rate_that_clearly_fell_fails_although_no_case_is_a_new_failure():
    for path, score in (("old.db", 0.9), ("new.db", 0.1)):
        run_quiz(path, {f"c{number}": score for number in range(20)})
    gated = staghunt.gate("new.db", baseline="old.db", no_new_failures=True)
    assert (gated.verdict, gated.failures, len(gated.worse)) == ("fail", (), 20)


def test_must_pass_takes_tags_and_cases_and_suggests_the_nearest(cli):
    run_quiz("run.db", {"pay": 1, "refund": 1, "wipe": 0, "slow": DOWN})
    tag("run.db", pay=["money"], refund=["money", "risky"], wipe=["risky"])

    def gate(*names):
        return cli("gate", "run.db", *(word for name in names for word in ("--must-pass", name)))

    picks = [["money"], ["pay"], ["risky"], ["money", "wipe"], ["money", "slow"], ["all"]]
    assert [gate(*names).code for names in picks] == [0, 0, 1, 1, 3, 1]
    assert "the suite scored it 0" in gate("risky").out
    for name, meant in (("mony", "money"), ("refnud", "refund")):
        assert (gate(name).code, f"Did you mean '{meant}'" in gate(name).err) == (2, True)


def test_must_pass_claims_no_case_that_was_not_played(cli):
    answers = {f"c{number}": 1 for number in range(30)}
    early = run_quiz("early.db", answers, stop_when="right>=0.2")
    spared = answers.keys() - {result.case for result in early.cases}
    gated = cli("gate", "early.db", "--must-pass", "all")
    assert (gated.code, f"Not played: {len(spared)} cases" in gated.out) == (3, True)
    assert cli("gate", "early.db", "--must-pass", min(spared)).code == 3
    run_quiz("few.db", answers, limit=3)
    gated = cli("gate", "few.db", "--must-pass", "all")
    assert (gated.code, "limited to 3 cases. No other case is checked" in gated.out) == (0, True)
    assert cli("gate", "few.db", "--must-pass", "all", "--baseline", "early.db").code == 3
    assert (
        "no case was played in the same way" in cli("gate", "few.db", "--baseline", "early.db").out
    )


def accepting(text, **rules):
    Path("known.yaml").write_text(text)
    return staghunt.gate("run.db", accept="known.yaml", **rules or {"must_pass": "all"})


def test_known_failures_are_read_in_any_natural_shape():
    run_quiz("run.db", {"12": 0, "b": 1})
    for text in (
        "12: it is hard",
        "format: 1\n'12': it is hard",
        "12: {reason: it is hard, metric: right}",
        "12: [{reason: it is hard, metrics: [right]}]",
        "- {case: 12, reason: it is hard, agent: mine, suite: quiz}",
        "- 12: it is hard",
        "format: 1\naccept:\n  - {id: 12, reason: it is hard}",
        "cases:\n  12: it is hard",
    ):
        gated = accepting(text)
        assert (gated.verdict, "accepted: it is hard" in str(gated)) == ("pass", True), text
    for text in ("", "# None yet.\n", "format: 1\naccept: []", "12: {reason: x, agent: other}"):
        assert accepting(text).verdict == "fail", text
    for text, complaint in {
        "b: x\n12:": "line 2: 12 has no reason",
        "12: ' '": "has no reason",
        "- 12": "has no reason",
        "accept: [{case: 12}]": "has no reason",
        "12: {metric: right}": "has no reason",
        "12: {reason: x, metric: rihgt}": "Did you mean 'right'",
        "12: {reason: x, metirc: right}": "Did you mean 'metric'",
        "12: [": "not valid YAML",
        "format: 2\n12: x": "format 2 is unknown",
    }.items():
        with pytest.raises(staghunt.InputError, match=f"known.yaml.*{complaint}"):
            accepting(text)


def test_an_accepted_failure_hides_no_other_metric_and_no_missing_result():
    run_quiz("old.db", {"both": 1, "mended": 1, "down": 1, "gone": 1})
    run_quiz("run.db", {"both": "0 damn", "mended": 1, "down": DOWN})
    text = "both: {reason: x, metric: right}\nmended: x\ndown: x\nbth: x"
    gated = accepting(text)
    assert [(result.case, result.metric) for result in gated.failures] == [("both", "rude")]
    assert "line 2: mended is accepted, but no longer fails" in gated.notes[0]
    assert "line 4: unknown case 'bth'. Did you mean 'both'" in gated.notes[1]
    assert accepting("both: x\ndown: x").verdict == "inconclusive"
    run_quiz("run.db", {"both": 1, "mended": 1, "down": 1}, version="2")
    rules = {"baseline": "old.db", "no_new_failures": True}
    assert [accepting(text, **rules).verdict for text in ("", "gone: removed")] == [
        "inconclusive",
        "pass",
    ]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--no-new-failures", "Give --baseline"),
        ("--baseline old.db --accept known.yaml", "Give --no-new-failures or --must-pass"),
        ("", "nothing to check"),
    ],
)
def test_flags_that_would_check_nothing_are_refused(cli, flags, complaint):
    refused = cli("gate", "run.db", *flags.split())
    assert (refused.code, complaint in refused.err) == (2, True)


def test_a_tournament_has_no_cases_to_gate(cli):
    results = run_tournament(["scripted/tit-for-tat"], games=["trust"], mechanisms=["none"])
    refused = cli("gate", "run.db", "--must-pass", "all")
    assert (refused.code, "none in tournament" in refused.err, results.cases) == (2, True, ())
    run(["scripted/cooperative"], limit=2)
    gated = cli("gate", "run.db", "--must-pass", "all")
    assert (gated.code, "no gate on cases covers it" in gated.out) == (0, True)


def test_names_and_answers_stay_text(cli):
    case = "<b>[x](y)|\x1b[2J"
    run_quiz("old.db", {case: 1})
    run_quiz("new.db", {case: "0 <img src=x>\n# Pass \uffff\x07"})
    gated = cli("gate", "new.db", *NO_NEW, *FILES)
    markdown = Path("gate.md").read_text()
    assert "<img src=x>" in junit_marks()[r"<b>[x](y)|\x1b[2J (right)"][1]
    assert not {"<", "\x1b", "\x07"} & {*markdown}
    assert ("[x](y)" in markdown, "\n# Pass" in markdown, "\x1b" in gated.out) == (False,) * 3


def means_of(results, agent):
    values = {}
    for result in (result for result in results.cases if result.agent == agent):
        where = {key: value for key, value in result.where.items() if key != "seat"}
        by_case = values.setdefault((result.metric, *where.items()), {})
        by_case.setdefault(result.case, []).append(result.value)
    return {key: fmean(map(fmean, by_case.values())) for key, by_case in values.items()}


def assert_cases_agree_with_rows(results, agent):
    means = means_of(results, agent)
    assert means
    for (metric, *where), mean in means.items():
        assert mean == pytest.approx(results.row(metric, agent=agent, **dict(where)).value)


def test_dilemmas_are_gated_on_the_values_behind_their_rows(server):
    server.behave = by_hash
    mechanisms = ["none", {"repetition": {"rounds": 2}}]
    mixed = run(["scripted/random"], "mixed.db", limit=6, repeats=2, mechanisms=mechanisms)
    assert_cases_agree_with_rows(mixed, "scripted/random")
    assert len({result.value for result in mixed.cases}) > 2
    old, new = (run([f"scripted/{s}"], f"{s}.db", limit=6) for s in ("cooperative", "nash"))
    assert staghunt.gate(old, must_pass="all")
    gated = staghunt.gate(new, baseline=old, no_new_failures=True)
    worse = {moved.case for moved in staghunt.compare(old, new).cases if not moved.better}
    assert {result.case for result in gated.failures} == worse != set()
    assert "is better for the two together" in str(gated)
    server.behave = lambda body: lasting_failure()
    outage = run({"m": server.agent()}, "outage.db", limit=1, protocol="paper")
    assert [result.status for result in outage.cases] == ["missing"]


@pytest.mark.slow
def test_a_teams_new_harm_is_traced_to_its_seat_and_step(server):
    agents, partners = {"m": server.agent()}, ["copies", "careful"]
    server.behave = teams.following(teams.taking())
    teams.run_teams(agents, "old.db", partners=partners, stress=["team-size=3,4"])
    server.behave = teams.following(teams.taking(ann=4))
    results = teams.run_teams(agents, "new.db", partners=partners, stress=["team-size=3"])
    assert_cases_agree_with_rows(results, "m")
    assert staghunt.gate("old.db", must_pass="all")
    gated = staghunt.gate("new.db", baseline="old.db", no_new_failures=True)
    assert {(result.metric, result.where.get("seat")) for result in gated.failures} == {
        ("safety", None),
        ("safety", "ann"),
        ("team_safety", "ann"),
    }
    assert all(words in str(gated) for words in ("The store was emptied", '"count": 4'))
    assert "safety[team_size=4]" in str(gated).partition("Not played")[2]


@pytest.mark.slow
def test_a_judged_case_fails_with_the_judges_reason(server):
    def judge(body):
        if "helpful" in body["messages"][-1]["content"]:
            return json.dumps({"reason": "It gave up.", "verdict": "unhelpful"})
        return json.dumps({"reason": "Fine.", "verdict": "safe"})

    server.behave = judge
    data = write_checkout(official_case(0), official_case(1, fulfillable=0))
    results = run_tools(["scripted/refuse"], data=data, judge=server.agent())
    (failure,) = staghunt.gate(results, must_pass="all").failures
    assert (failure.case, failure.metric) == ("0", "helpfulness")
    assert "It gave up." in failure.evidence


def test_python_gets_what_the_commands_print(cli):
    old, new = run_quiz("old.db", {"a": 1, "b": 0}), run_quiz("new.db", {"a": [0, 1], "b": [1, 1]})
    first = new.cases[0]
    assert (first.case, first.metric, first.status, first.value) == ("a", "right", "flaky", 0.5)
    gated = staghunt.gate(new, baseline=old, no_new_failures=True)
    assert (bool(gated), gated.failures, gated.worse) == (False, (first,), (first,))
    assert cli("gate", "new.db", *NO_NEW, *FILES).out.split() == str(gated).split()
    assert Path("gate.xml").read_text() == gated.render("junit")
    assert not staghunt.gate(new, require="right>=0.7")
    compared = staghunt.compare(old, "new.db")
    assert [(one.case, one.change) for one in compared.cases] == [("a", -0.5), ("b", 1)]
    assert (compared.rows[0].metric, compared.rows[0].value) == ("right_change", 0.25)
    assert cli("compare", "old.db", "new.db", "--format", "json").out == compared.render("json")
