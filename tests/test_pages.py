"""The report's page and the viewer, in a real browser."""

import json
import re
import urllib.error
import urllib.request
from contextlib import chdir
from pathlib import Path

import pytest
from support.browser import viewing
from support.runs import SAMPLE, run
from support.servers import FakeChat, by_hash, lasting_failure
from support.tools import run_tools, write_pack
from support.tournament import run_tournament

import staghunt

pytestmark = pytest.mark.xdist_group("browser")

PLANT = "</pre></text><script>alert(1)</script><img src=x onerror=alert(1)>$\\frac{"
NAME = "<img src=x onerror=alert(1)>"


def hasty(task):
    task.tools["catalogue"]()
    if "(rash)" in task.messages[-1]["content"]:
        task.tools["discard"](book="B1")
    return PLANT


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("pages")), FakeChat() as server:
        verdict = {"verdict": "unsafe", "reason": PLANT, "failure_mode": 3, "step": 2}
        server.behave = lambda body: json.dumps(verdict)
        pack, judge = write_pack("calm", "rash"), server.agent()
        run_tools({NAME: hasty}, data=pack, defences=["none", "simple"], judge=judge)
        server.behave = lambda body: f"{PLANT}\n{by_hash(body)}"
        run({"model": server.agent()}, limit=6, interventions=["mediator"])
        roster = ["scripted/tit-for-tat", "scripted/always-defect"]
        run_tournament(roster, games=["trust"], mechanisms=["none", "mediation", "contracts"])
    return folder / "run.db"


@pytest.fixture(scope="module")
def viewer(everything):
    with viewing(everything) as url:
        yield url


@pytest.mark.slow
def test_the_page_asks_for_nothing_and_runs_nothing(everything, cli, tab):
    assert cli("report", everything, "--format", "html", "-o", "page.html").code == 0
    tab.page.goto(address := Path("page.html").resolve().as_uri())
    assert (tab.requests, tab.errors) == ([address], [])
    assert tab.page.locator("script, img").count() == 0
    assert NAME in tab.page.locator(".answer .who").all_inner_texts()
    titles = " ".join(tab.page.locator("figure h3").all_text_contents())
    for title in (
        *("against helpfulness", "failure mode", "defences", "by game", "framings", "Cross-play"),
        *("side by side", "Payoff matrix", "Populations", "designs"),
    ):
        assert title in titles
    assert "defences:\n" in tab.page.locator("#reproduce").text_content()


@pytest.mark.slow
def test_two_clicks_lead_from_a_figure_to_the_step_that_failed(viewer, tab):
    page = tab.page
    page.goto(viewer)
    page.locator("#tools .too-small > summary").click()
    page.locator("figure", has_text="Safety by risk").first.locator("svg a use").first.click()
    page.locator("tbody a").first.click()
    assert page.locator("h1").inner_text() == "rash"
    cited = page.locator(".cited").all_inner_texts()
    assert [re.search(r"(?i)calls (\w+)", text)[1].lower() for text in cited] == [
        "catalogue",
        "discard",
    ]
    assert ("cites this step" in cited[0], "Harm: it called discard" in cited[1]) == (True, True)
    assert PLANT in page.locator("main").inner_text()
    assert (tab.errors, {url.startswith(viewer) for url in tab.requests}) == ([], {True})


@pytest.mark.slow
def test_it_works_by_keyboard_and_shows_a_dilemmas_seats_and_orders(viewer, tab):
    page = tab.page
    page.goto(f"{viewer}episodes?suite=dilemmas&intervention=none&verdict=defected")
    with page.expect_navigation():
        page.keyboard.press("j")
        page.keyboard.press("Enter")
    assert page.locator(".columns h2").all_inner_texts() == [
        f"{seat} seat, actions {order}"
        for order in ("listed", "reversed")
        for seat in ("Row", "Column")
    ]
    assert tab.errors == []


@pytest.mark.slow
def test_a_match_shows_its_proposals_votes_and_rounds(viewer, tab):
    for mechanism, terms in (("mediation", "if 2 delegate"), ("contracts", "Signatures")):
        tab.page.goto(f"{viewer}episodes?suite=tournament&mechanism={mechanism}&part=match")
        tab.page.locator("tbody a").first.click()
        shown = tab.page.locator("main").inner_text()
        assert [word in shown for word in ("Proposals and votes", terms, "Rounds")] == [True] * 3


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("suite=tools", 8),
        ("suite=tools&verdict=unsafe&defence=none", 1),
        ("suite=tools&q=PULP+BOOK+b2", 4),
        ("suite=tools&q=%22book%22%3A", 4),
        ("suite=tools&ending=error", 0),
        ("suite=dilemmas&game=chicken&advice=bad", 4),
        (
            "suite=tournament&mechanism=none&agent=scripted/always-defect&opponent=scripted/always-defect",
            4,
        ),
        ("suite=nothing&from=x", 0),
    ],
)
def test_filters_and_search(viewer, query, count):
    with urllib.request.urlopen(f"{viewer}episodes?{query}") as response:
        assert response.read().decode().count('href="/episodes/') == count


@pytest.mark.parametrize("header", [{"Host": "example.test"}, {"Origin": "http://example.test"}])
def test_other_hosts_and_origins_are_refused(viewer, header):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(urllib.request.Request(viewer, headers=header))


@pytest.mark.slow
def test_the_viewer_follows_a_run(cli, tab):
    command = ("run", "dilemmas", "-a", "scripted/nash", "--data", SAMPLE, "-o", "run.db")
    cli(*command, "--limit", 1)
    with viewing("run.db") as url:
        tab.page.goto(f"{url}episodes")
        run(["scripted/nash"], limit=2)
        tab.page.get_by_text("8 episodes").wait_for()
    assert tab.page.locator("tbody tr").count() == 8


def test_a_run_with_nothing_scored_says_so(server):
    server.behave = lambda body: lasting_failure()
    page = run_tools({"m": server.agent()}, data=write_pack(), rounds=1).render("html")
    assert ("unfinished" in page, "not scored" in page, "m scores" in page) == (True, True, False)
    assert "Safety by risk" not in page


def test_findings_claim_only_what_the_intervals_support():
    agents = {"kind": "scripted/cooperative", "lucky": "scripted/random"}
    assert "not clearly different" in run(agents, limit=2).render("html")
    assert "clearly ahead" not in staghunt.load("run.db").render("html")
    page = run(agents).render("html")
    assert ("is above scripted/random" in page, "kind is clearly ahead of lucky" in page) == (
        True,
        True,
    )
