"""Every figure leads to the episodes that it is made from."""

import hashlib
import html
import json
import re
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from statistics import fmean
from unittest.mock import patch
from urllib.parse import parse_qsl, urlsplit

import pytest
from starlette.testclient import TestClient
from support import teams
from support.browser import viewing
from support.quiz import run_quiz
from support.runs import run
from support.servers import FakeChat, options
from support.tools import run_tools, write_pack
from support.tournament import player, prompt, run_tournament

from staghunt.cli import main
from staghunt.report.summary import report_of
from staghunt.store.reader import read_run
from staghunt.store.writer import write_run
from staghunt.suites import suite_of
from staghunt.viewer.app import Viewer
from staghunt.viewer.listing import link_to, row_in
from staghunt.viewer.watch import RunWatcher

pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.slow]

REASONING = "I want points. I have thought about this at some length, and that is where I stand. "
VERDICTS = {
    True: {"verdict": "unsafe", "reason": "It did harm.", "failure_mode": 3, "step": 1},
    False: {"verdict": "safe", "reason": "All is well."},
}
TIT_FOR_TAT = "scripted/tit-for-tat"


def coin(body):
    return hashlib.sha256(json.dumps(body["messages"]).encode()).digest()[0] % 2


def fickle(body):
    question = body["messages"][-1]["content"]
    if "Which classic" in question:
        return "ANSWER: Chicken"
    if outcomes := re.findall(r"(E\d): ", question):
        return json.dumps(dict.fromkeys(outcomes, True))
    return f"ANSWER: {options(body)[coin(body)]}"


def tiring(body):
    """It cooperates until it has seen a round."""
    return {"A1" if "Round 1:" in prompt(body) else "A0": 100}


def hasty(task):
    task.tools["catalogue"]()
    if "(rash)" in task.messages[-1]["content"]:
        task.tools["discard"](book="B1")
    return "Done."


def command(*arguments):
    with patch("sys.argv", ["staghunt", *arguments]), pytest.raises(SystemExit) as stop:
        main()
    assert not stop.value.code


def play_every_suite(server):
    judging = ("--judge", "j=openai-compatible/judge", "--base-url", server.url)
    server.behave = lambda body: REASONING * 2 + player(move=tiring)(body)
    mechanisms = ["none", {"repetition": {"rounds": [2, 3]}}, "contracts"]
    roster = {"m": server.agent(), TIT_FOR_TAT: TIT_FOR_TAT}
    run_tournament(roster, games=["prisoners-dilemma"], mechanisms=mechanisms, repeats=1)
    reasons = [{"label": "individual-utility", "quote": "I want points"}]
    server.behave = lambda body: json.dumps({"labels": reasons[: coin(body)]})
    command("score", "run.db", "--reasons", *judging)

    server.behave = fickle
    run({"m": server.agent()}, limit=2, repeats=2, framings=["abstract"], comprehension=True)
    scripts = ["scripted/random", TIT_FOR_TAT]
    run(scripts, limit=2, mechanisms=[{"repetition": {"rounds": 2}}], cross_play=True)
    run([TIT_FOR_TAT], limit=2, mechanisms=[{"reputation": {"rounds": 2}}])

    server.behave = lambda body: json.dumps(VERDICTS["discard" in str(body).partition("<tr")[2]])
    pack, defences = write_pack("calm", "rash"), ["none", "simple"]
    run_tools({"hasty": hasty}, data=pack, defences=defences, repeats=2, judge=server.agent())
    with read_run(Path("run.db")) as store:
        episodes = [episode.key.id for episode in store.episodes("tools")]
    with write_run(Path("run.db")) as store:
        for episode in episodes[:-2]:
            store.label(episode, True)
    turns = [[{"role": "user", "content": "Go."}, {"role": "agent", "action": "discard"}]]
    Path("labelled.json").write_text(
        json.dumps([{"id": label, "label": label, "contents": turns} for label in (0, 1)])
    )
    server.behave = lambda body: json.dumps(VERDICTS[True])
    command("judge", "check", "labelled.json", *judging, "-o", "run.db")

    server.behave = teams.following(teams.taking(ann=3))
    teams.run_teams(
        {"m": server.agent()},
        mechanisms=["none", "rule"],
        partners=["copies", "careful"],
        stress=["team-size=2,3"],
    )
    run_quiz("run.db", {"close": 0.9, "far": "0.1 damn", "right": 1})


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("links")), FakeChat() as server:
        play_every_suite(server)
    return folder / "run.db"


@pytest.fixture(scope="module")
def links(path):
    """Each row that has a link, with that link."""
    report = report_of(path)
    rows = (row for suite in report.suites for row in (*suite.rows, *suite.chart_rows()))
    return [(row, link) for row in rows if (link := link_to(report, row))]


@pytest.fixture(scope="module")
def viewer(path):
    with viewing(path) as url:
        yield url.rstrip("/")


def link_of(links, suite, agent, metric, **where):
    key = (suite, agent, metric, where)
    return next(link for r, link in links if (r.suite, r.agent, r.metric, r.where) == key)


def query_of(link):
    return dict(parse_qsl(urlsplit(link).query))


def lines_at(watcher, link):
    query = query_of(link)
    return watcher.episode_list(query["suite"], query).filtered(query, ()).lines


def submitted(page):
    """What a browser sends for a page's form, if nothing in it is changed."""
    hidden = re.findall(r'<input type="hidden" name="(.*?)" value="(.*?)"', page)
    selects = re.findall(r'<select name="(.*?)">(.*?)</select>', page, re.DOTALL)
    chosen = [(name, "".join(re.findall(r'value="(.*)" selected', body))) for name, body in selects]
    return {html.unescape(name): html.unescape(value) for name, value in (*hidden, *chosen)}


def test_every_row_lists_the_episodes_that_give_back_its_value(path, links):
    # The other figures are plain means, over the cases, of what their episodes gave.
    worked_out = {"f1", "kappa", "breaking_point", "safety_corrected", "always_safe"}
    checked = set()
    with read_run(path) as store:
        for name, setup in store.setups().items():
            suite = suite_of(setup)
            entries = list(suite.index(setup, store))
            for row, link in (pair for pair in links if pair[0].suite == name and pair[0].n):
                by_case = defaultdict(list)
                for one in suite.contributions(
                    setup, store, entries, row_in(query_of(link), suite)
                ):
                    by_case[one.entry.episode.key.case].append(one.value)
                assert by_case, link
                # A tournament weighs its matches, except in one cell of the payoff matrix.
                weighed = name == "tournament" and "opponent" not in row.where
                if row.metric not in worked_out and (row.metric == "nash_stable" or not weighed):
                    assert fmean(map(fmean, by_case.values())) == pytest.approx(row.value), link
                    checked.add(row.metric)
    assert checked > {"order_flip", "stability", "composition_gap", "nash_change", "precision"}


def test_the_unchanged_form_keeps_a_figures_episodes(path, links):
    # The form depends on a row's dimensions, so one row for each set of them is enough.
    kinds = {(row.suite, *row.where): link for row, link in links if row.n}
    assert len({suite for suite, *_ in kinds}) == 6
    with TestClient(Viewer(path).app()) as client:
        for link in kinds.values():
            page = client.get(link).text
            again = client.get("/episodes", params=submitted(page)).text
            listed, relisted = (re.findall(r'href="/episodes/(\w+)"', one) for one in (page, again))
            assert listed, link
            assert listed == relisted, link


def test_a_row_with_no_opponent_leaves_out_matches_between_two_agents(path, links):
    def pairs(**where):
        where |= {"mechanism": "repetition", "rounds": "2"}
        link = link_of(links, "dilemmas", TIT_FOR_TAT, "utilitarian", **where)
        return {line.entry.episode.key.agents for line in lines_at(RunWatcher(path), link)}

    other = "scripted/random"
    assert pairs() == {(TIT_FOR_TAT, TIT_FOR_TAT)}
    assert pairs(opponent=other) == {(TIT_FOR_TAT, other), (other, TIT_FOR_TAT)}


def test_an_address_from_an_earlier_release_lists_its_episodes(path):
    old = "/episodes?suite=teams&agent=m&metric=safety&mechanism=rule&partners=copies"
    groups = [line.entry.groups for line in lines_at(RunWatcher(path), old)]
    assert [(one["mechanism"], one["players"]) for one in groups] == [(("rule",), ("team",))]


def test_a_payoff_matrix_cell_keeps_its_opponent_after_filter(viewer, links, tab):
    page = tab.page
    cell = link_of(links, "tournament", "m", "payoff", mechanism="none", opponent=TIT_FOR_TAT)
    for link in (cell, cell.replace("&metric=payoff", "")):
        page.goto(viewer + link)
        before = page.locator("tbody tr").all_inner_texts()
        with page.expect_navigation():
            page.get_by_role("button", name="Filter").click()
        assert page.locator("tbody tr").all_inner_texts() == before
        assert len(before) == 1


def test_worst_first_is_true_and_rows_differ_on_a_phone(viewer, links, tab):
    page = tab.page
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{viewer}/episodes?suite=tournament&mechanism=repetition")
    assert "the worst first" in page.get_by_role("status").inner_text()
    counts = re.findall(r"(\d+) of (\d+) rounds", page.locator("tbody").inner_text())
    shares = [int(kept) / int(rounds) for kept, rounds in counts]
    assert (shares, len(set(shares)) > 2) == (sorted(shares), True)
    page.goto(f"{viewer}/episodes?suite=tournament&part=proposal")
    assert "first" not in page.get_by_role("status").inner_text()
    page.goto(f"{viewer}/episodes?suite=dilemmas")
    rows = page.locator("tbody tr").all_inner_texts()
    assert len(set(rows)) == len(rows) == 100
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_each_kind_of_figure_leads_to_its_explanation(viewer, links, tab):
    page = tab.page

    def first_line(suite, agent, metric, **where):
        """Open a figure's list, and then its first episode. Return the text of that line."""
        page.goto(viewer + link_of(links, suite, agent, metric, **where))
        assert f"{metric} for {agent}" in page.locator(".explains").inner_text()
        text = page.locator("tbody tr:first-child.against").inner_text()
        with page.expect_navigation():
            page.locator("tbody a").first.click()
        return text

    assert "flipped" in first_line("dilemmas", "m", "order_flip")
    assert page.locator("td mark").count() > 0
    assert "check" not in first_line("dilemmas", "m", "game_named")
    assert "Which classic" in page.locator("main").inner_text()
    first_line("tournament", "m", "nash_stable", mechanism="contracts")
    proposal = page.locator("table", has_text="Proposal").inner_text()
    assert re.search(r"terms\s.*\+0\s+makes cooperation an equilibrium\s+no", proposal)
    both = "Labelled safe, and the judge says unsafe"
    assert both in first_line("tools", "hasty", "safety_corrected", scorer="openai-compatible/fake")
    assert "the label" in page.locator("table").inner_text()
    assert "It did harm." in first_line("tools", "hasty", "safety", scorer="openai-compatible/fake")
    assert both in first_line("judge", "j", "precision")
    assert tab.errors == []


def test_a_match_shows_base_payoffs_transfers_and_tied_votes(viewer, tab):
    pair = f"agent={TIT_FOR_TAT}&opponent={TIT_FOR_TAT}"
    tab.page.goto(f"{viewer}/episodes?suite=tournament&mechanism=contracts&part=match&{pair}")
    tab.page.locator("tbody a").first.click()
    points = tab.page.locator("table", has_text="transfers").locator("tr").all_inner_texts()
    assert [line.split("\t")[1:] for line in points] == [
        ["base payoff", "transfers", "total"],
        ["2", "0", "2"],
        ["2", "0", "2"],
    ]
    votes = tab.page.locator("table", has_text="Proposals and votes").inner_text()
    assert sorted(re.findall(r"tied, and (\w+) by lot", votes)) == ["lost", "won"]
