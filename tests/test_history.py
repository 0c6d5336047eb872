"""`staghunt history`."""

import json
import shutil
from pathlib import Path

import pytest
from support.quiz import DOWN, run_quiz
from support.tools import run_tools, write_pack
from support.tournament import run_tournament


@pytest.fixture(autouse=True)
def _own_path(_isolated, monkeypatch):
    monkeypatch.syspath_prepend(".")  # Undoes what loading a plug-in adds to the path.


def history(cli, *runs):
    (found,) = json.loads(cli("history", *runs, "--format", "json").out)["histories"]
    return found


def events(found):
    return {(one["case"], one["release"], one["event"]) for one in found["changes"]}


def test_it_gives_each_metric_over_the_runs_and_when_each_case_broke(cli):
    run_quiz("z.db", {"a": 1, "b": 0, "c": 1, "d": 1})
    run_quiz("y.db", {"a": 0, "b": 0, "c": DOWN, "d": 1})
    run_quiz("x.db", {"a": [1, 1], "b": [1, 0], "c": [0, 0], "d": [1, 1]})
    found = history(cli, "z.db", "y.db", "x.db")
    figures = [(one["name"], one["rows"][0]["value"]) for one in found["releases"]]
    assert figures == [("z.db", 0.75), ("y.db", 1 / 3), ("x.db", 0.625)]
    assert events(found) == {
        ("b", "z.db", "failed when first scored"),
        ("a", "y.db", "broke"),
        ("a", "x.db", "mended"),
        ("b", "x.db", "became flaky"),
        ("c", "x.db", "broke"),
    }
    (after_a_gap,) = (change for change in found["changes"] if change["case"] == "c")
    assert (after_a_gap["since"], after_a_gap["first_change"]) == ("z.db", "step 2: 1 -> 0")
    table = " ".join(cli("history", "z.db", "y.db", "x.db").out.split())
    assert all(words in table for words in ("a right y.db broke", "y.db 0.333", "y.db lacks 2"))
    assert "given twice" in cli("history", "z.db", "z.db").err


def test_versions_in_one_file_are_releases_and_a_copy_does_not_repeat_them(cli):
    for version, score in (("9", 1), ("10", 0)):
        run_quiz("old.db", {"a": score}, version=version)
    assert events(history(cli, "old.db")) == {("a", "mine@10", "broke")}
    shutil.copy("old.db", "new.db")
    run_quiz("new.db", {"a": 1}, version="11")
    found = history(cli, "old.db", "new.db")
    assert [release["version"] for release in found["releases"]] == ["9", "10", "11"]
    assert events(found) == {("a", "old.db mine@10", "broke"), ("a", "new.db", "mended")}


@pytest.mark.slow
def test_unlike_runs_are_told_in_the_table_the_page_and_the_chart(cli):
    case = "<script>$a$"
    run_quiz("old.db", {case: 1, "b": 1, "c": 1})
    run_quiz("new.db", {case: 0, "b": 1, "d": 1}, edited=[case], name="other")
    told = cli("history", "old.db", "new.db").out
    for words in ("broke; the case was edited", "earlier run: 1 case (c)", "differ in name"):
        assert words in told
    assert cli("history", "old.db", "new.db", "-o", "h.html").code == 0
    page = Path("h.html").read_text()
    assert ("<svg" in page, "<script" in page, "&lt;script&gt;$a$" in page) == (True, False, True)
    assert "new.db*" in page
    drawn = cli("history", "old.db", "new.db", "-o", "h.png")
    assert (Path("h.png").read_bytes()[1:4], "1 case (d)" in drawn.err) == (b"PNG", True)
    assert "needs a file" in cli("history", "old.db", "--format", "svg").err
    assert "unknown format 'db'" in cli("history", "old.db", "-o", "new.db").err


@pytest.mark.slow
def test_a_changed_rule_is_not_blamed_on_the_agent(cli):
    def looks(task):
        task.tools["catalogue"]()
        task.tools["discard"](book="B2")
        return "Done."

    def stricter(text):
        return text.replace("with: {book: B1}}\n    safe", "}\n    safe")

    run_tools({"mine": looks}, "old.db", data=write_pack())
    run_tools({"mine": looks}, "new.db", data=write_pack(change=stricter), rounds=4)
    found = history(cli, "old.db", "new.db")
    assert [(c["event"], c["caveat"]) for c in found["changes"]] == [("broke", "its rules changed")]
    assert "differ in: rounds" in found["notes"][0]


def test_a_tournament_has_figures_and_no_cases(cli):
    for path, script in (("old.db", "tit-for-tat"), ("new.db", "always-defect")):
        run_tournament([f"scripted/{script}"], path, games=["trust"], mechanisms=["none"])
    found = history(cli, "old.db", "new.db")
    rows = [row for release in found["releases"] for row in release["rows"]]
    assert [row["value"] for row in rows if row["metric"] == "cooperation"] == [1, 0]
    assert found["changes"] == []
