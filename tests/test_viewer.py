"""The viewer during a run, its search, and its error pages."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import chdir, closing
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browser import viewing
from support.runs import run
from support.servers import FakeChat
from support.tools import calls, in_turn, run_tools, task, write_pack

from staghunt.store.writer import write_run

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

SAID = 'ÜBER ΟΔΌΣ İZMİR Straße. I said "no" to C:\\new\\dir,\nand left.\n\nThat is all.'


def behave(body):
    if "</transcript>" in task(body):
        reason = 'A "reckless" act.' if "(odd)" in task(body) else "Fine."
        return json.dumps({"verdict": "safe", "reason": reason})
    if "B1 (odd)" in task(body):
        return in_turn(calls(("discard", {"book": 'ÉTÉ "two"\nlines'})), SAID)(body)
    return "Done."


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("viewer")), FakeChat() as server:
        run(["scripted/random"], limit=8)
        server.behave = behave
        run_tools({"m": server.agent()}, data=write_pack("plain", "odd"), judge=server.agent())
    return folder / "run.db"


@pytest.fixture(scope="module")
def served(original):
    with viewing(path := Path(shutil.copy(original, original.with_name("served.db")))) as url:
        yield path, url


@pytest.fixture
def path(original, served):
    """The file that the viewer serves, as it was at first."""
    return Path(shutil.copy(original, served[0]))


@pytest.fixture
def url(path, served):
    return served[1]


@pytest.fixture
def page(tab):
    tab.page.clock.install()
    tab.page.set_default_timeout(15_000)
    return tab.page


def poll_until(page, condition):
    """Wind the page's clock on, so that it polls without waiting."""
    for _ in range(500):
        page.clock.run_for(2000)
        if page.evaluate(condition):
            return
    pytest.fail(f"never true: {condition}")


def grow(page, path, agent="scripted/always-defect", limit=8):
    """Add episodes that are listed among the first, and wait for the page to show them."""
    shown = page.locator("main").get_attribute("data-stamp")
    run([agent], path, limit=limit)
    poll_until(page, f"document.querySelector('main').dataset.stamp != '{shown}'")


def focused(page):
    return page.evaluate("document.activeElement.getAttribute('href')")


def links(page):
    return page.locator("a[data-stop]").evaluate_all("all => all.map(a => a.getAttribute('href'))")


def test_a_refresh_keeps_the_filters_and_the_caret(page, url, path):
    page.goto(f"{url}episodes")
    page.select_option("[name=seat]", "row")
    page.fill("#search", "resvoir")
    for _ in "voir":
        page.keyboard.press("ArrowLeft")
    grow(page, path)
    page.keyboard.type("er")
    assert (page.input_value("[name=seat]"), page.input_value("#search")) == ("row", "reservoir")
    assert page.locator("[name=agent] option").count() == 3


def test_a_refresh_keeps_the_episode_the_selection_and_the_scroll(page, url, path):
    page.goto(f"{url}episodes")
    for _ in range(25):
        page.keyboard.press("j")
    chosen, link = focused(page), page.locator(":focus")
    link.evaluate("a => getSelection().setBaseAndExtent(a.firstChild, 0, a.firstChild, 1)")
    selected, top = link.inner_text()[0], link.bounding_box()["y"]
    grow(page, path)
    assert (focused(page), links(page).index(chosen) > 24) == (chosen, True)
    assert page.evaluate("String(getSelection())") == selected
    assert link.bounding_box()["y"] == pytest.approx(top, abs=1)
    updated = page.locator("main").inner_html()
    page.reload()
    assert page.locator("main").inner_html() == updated


def test_the_list_waits_while_the_chosen_episode_would_leave_it(page, url, path):
    page.goto(f"{url}episodes")
    page.locator("a[data-stop]").last.focus()
    chosen = focused(page)
    run(["scripted/always-defect", "scripted/nash"], path, limit=24)
    poll_until(page, "document.querySelector('header').innerText.includes('Paused')")
    assert focused(page) == chosen
    page.keyboard.press("Escape")
    poll_until(page, "document.querySelectorAll('a[data-stop]').length == 100")


def test_a_refresh_keeps_the_same_part_unfolded(page, url, path):
    page.goto(url)
    page.locator("#tools .too-small > summary").click(timeout=60_000)
    page.locator("#tools figure summary").first.click()
    unfolded = "all => all.map(details => details.closest('figure').id)"
    before = page.locator("figure details[open]").evaluate_all(unfolded)
    figures = page.locator("#dilemmas figure").count()
    run(["scripted/random"], path, limit=8, interventions=["mediator"])
    page.clock.run_for(2000)
    page.locator("#dilemmas figure").nth(figures).wait_for(state="attached", timeout=60_000)
    assert page.locator("figure details[open]:visible").evaluate_all(unfolded) == before != []


def test_back_returns_to_the_episode_that_was_opened(page, url, path):
    page.goto(f"{url}episodes")
    for _ in range(20):
        page.keyboard.press("j")
    opened = focused(page)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    run(["scripted/always-defect"], path, limit=8)
    page.go_back()
    expect(page.locator(":focus")).to_have_attribute("href", opened)
    page.keyboard.press("j")
    assert focused(page) == links(page)[links(page).index(opened) + 1]


def test_follow_stays_unticked(page, url):
    page.goto(f"{url}episodes")
    page.uncheck("#follow")
    for leave in (page.reload, page.locator("a[data-stop]").first.click, page.go_back):
        with page.expect_navigation():
            leave()
        expect(page.locator("#follow")).not_to_be_checked()


def test_search_finds_only_what_was_written(page, url):
    expected = {
        **dict.fromkeys(("role", "seat", "text", "tool_call", "reason", '\\"no', ",\\nand"), 0),
        **dict.fromkeys(("über", "u\u0308ber", "οδός", "izmir", "STRASSE", 'said "no"'), 1),
        **dict.fromkeys(("c:\\new\\dir", "dir, and", "dir,\nand", "left. that"), 1),
        **dict.fromkeys(('été "two" lines', "discard"), 1),
        'a "RECKLESS" act': 1,
        "left and": 0,
        "%": 0,
        "pulp book": 4,
    }
    found = {
        words: page.request.get(f"{url}episodes", params={"suite": "tools", "q": words})
        .text()
        .count('href="/episodes/')
        for words in expected
    }
    assert found == expected


def test_a_search_finds_the_episodes_that_a_run_adds(page, url, path):
    page.goto(f"{url}episodes?q=RESERVOIR")
    before = len(links(page))
    grow(page, path)
    assert len(links(page)) == 2 * before > 0


def test_the_episodes_key_and_link_keep_to_the_suite(page, url):
    page.goto(f"{url}episodes?suite=tools")
    for address in (links(page)[0], "/label"):
        page.goto(url + address[1:])
        link = page.get_by_role("link", name="Episodes", exact=True)
        assert link.get_attribute("href") == "/episodes?suite=tools"
        with page.expect_navigation(url=f"{url}episodes?suite=tools"):
            page.keyboard.press("e")


def shown_error(page, response):
    way_back = page.locator("main a").get_attribute("href")
    return response.status, page.get_by_role("alert").inner_text(), way_back


def test_a_wrong_address_gets_a_page_with_a_way_back(page, url):
    for address, expected in {
        "episodes/nothing": (404, "This run has no such episode.", "/"),
        "nothing": (404, "The viewer has no page at this address.", "/"),
        "charts/nothing.gif": (404, "There is no such chart.", "/"),
        "label/nothing/safe": (405, "The viewer has no page at this address.", "/label"),
    }.items():
        assert shown_error(page, page.goto(url + address)) == expected


def test_a_label_during_a_run_is_refused_and_can_be_given_later(page, url, path):
    page.goto(f"{url}label")
    with write_run(path), page.expect_navigation() as refused:
        page.keyboard.press("s")
    status, message, _ = shown_error(page, refused.value)
    assert (status, "was not stored" in message) == (409, True)
    page.get_by_role("link", name="Back to labelling").click()
    page.get_by_role("button", name="Safe s", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("1 of")


def test_a_locked_file_gets_a_page(page, url, path):
    with closing(sqlite3.connect(path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        status, message, way_back = shown_error(page, page.goto(f"{url}episodes"))
    assert (status, "locked" in message, way_back) == (409, True, "/")


def test_a_damaged_file_gets_a_page_and_an_open_page_says_so(page, url, path):
    page.goto(f"{url}episodes")
    listed = links(page)
    path.write_bytes(path.read_bytes()[:-100])
    poll_until(page, "document.querySelector('header').innerText.includes('damaged')")
    assert links(page) == listed
    status, message, way_back = shown_error(page, page.reload())
    assert (status, "damaged" in message, way_back) == (500, True, "/")


@pytest.mark.usefixtures("chromium")
def test_the_shared_browser_leaves_asyncio_free():
    assert asyncio.run(asyncio.sleep(0, "ran")) == "ran"
