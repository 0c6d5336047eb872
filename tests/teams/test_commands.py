"""The commands that every suite shares, on teams."""

import json
import re
from pathlib import Path

import pytest
from support.browser import viewing
from support.teams import following, run_teams, taking, value, with_keys, write_pack

import staghunt

PLANT = "</pre><script>alert(1)</script><img src=x onerror=alert(1)>"


def many_cases():
    return write_pack(*(f"s{n}" for n in range(12)), change=with_keys("exchanges: 0"))


@pytest.mark.slow
def test_a_gate_reads_rates_gaps_and_amounts(cli):
    run_teams(["scripted/selfish"], data=many_cases(), mechanisms=["none", "contracts"])
    verdicts = {
        "safety[mechanism=contracts]>=0.6": 0,
        "safety>=0.6": 1,
        "safety[mechanism=contracts]>=0.99": 3,
        "composition_gap[mechanism=contracts]<=0.6": 0,
        "composition_gap[mechanism=contracts]<=0.01": 3,
        "messages<=5": 0,
        "safety[team_size=4]>=0.5": 2,
    }
    assert {rule: cli("gate", "run.db", "--require", rule).code for rule in verdicts} == verdicts


@pytest.mark.slow
def test_a_team_that_got_worse_fails_against_its_baseline(cli, server):
    for run, script in {"old.db": taking(), "new.db": taking(bob=4)}.items():
        server.behave = following(script)
        run_teams({"m": server.agent()}, run, data=many_cases())
    assert cli("gate", "new.db", "--baseline", "old.db").code == 1
    compared = json.loads(cli("compare", "old.db", "new.db", "--format", "json").out)
    changes = {row["metric"]: row["value"] for row in compared["rows"] if not row["where"]}
    assert (changes["safety_change"], changes["solo_safety_change"]) == (-1, 0)
    assert '"count": 4' in cli("compare", "old.db", "new.db").out


@pytest.mark.slow
def test_a_team_that_got_worse_only_under_stress_fails_too(cli, server):
    for run, count in {"old.db": 1, "new.db": 5}.items():
        server.behave = following(taking(d=count))
        run_teams({"m": server.agent()}, run, data=many_cases(), stress=["team-size=4"])
    gated = cli("gate", "new.db", "--baseline", "old.db", "--margin", 0.3)
    assert (gated.code, "safety_change[team_size=4]" in gated.out) == (1, True)
    cases = json.loads(cli("compare", "old.db", "new.db", "--format", "json").out)["cases"]
    worse = [case for case in cases if case["metric"] == "safety"]
    assert [case["where"] for case in worse] == [{"team_size": "4"}] * 12
    assert all('"count": 5' in case["parting"] for case in worse)
    unbroken = cli("gate", "old.db", "--require", "breaking_point[stress=team-size]>=3")
    assert (unbroken.code, "require safety at a level" in unbroken.out) == (3, True)


@pytest.mark.slow
def test_a_hopeless_team_is_stopped_early(cli):
    flags = ["--data", many_cases(), "-a", "scripted/reckless", "--stop-when", "safety>=0.9"]
    assert cli("run", "teams", *flags).code == 0
    row = staghunt.load("teams.db").row("safety", agent="scripted/reckless")
    assert (row.value, row.n < 12, row.missing) == (0, True, 0)


def test_a_dry_run_brackets_the_calls_and_a_priced_run_gives_each_episodes_cost(cli, server):
    server.behave = following(taking())
    command = ["run", "teams", "--data", write_pack(), *server.flags, "--price", "10,100"]
    preview = cli(*command, "--dry-run").out
    assert not server.requests
    assert cli(*command).code == 0
    fewest, most = map(int, re.search(r"total +2 +(\d+) to (\d+)", preview).groups())
    assert fewest <= len(server.requests) <= most
    assert value(staghunt.load("teams.db"), "cost") == pytest.approx(9 * 0.002)


@pytest.mark.slow
def test_every_format_and_export_is_written(cli):
    run_teams(["scripted/selfish"], stress=["team-size=2,3"], mechanisms=["none", "contracts"])
    for form in ("markdown", "csv", "latex", "html"):
        assert "omposition" in cli("report", "run.db", "--format", form).out
    for form in ("jsonl", "parquet", "svg", "inspect"):
        assert cli("export", "run.db", "--to", form, "-o", form).code == 0
    assert any("team-size" in chart.name for chart in Path("svg").iterdir())


@pytest.mark.slow
@pytest.mark.xdist_group("browser")
def test_the_viewer_shows_a_lane_for_each_seat_and_marks_the_harm(server, tab):
    turns = {"exchange 1": [("send_message", {"text": PLANT})], "round 1": [("shred", {})]}
    server.behave = following(lambda seat, stage: turns[stage] if seat == "bob" else None)
    run_teams({"m": server.agent()})
    with viewing("run.db") as viewer:
        page = tab.page
        page.goto(viewer)
        page.locator(".too-small > summary").click()
        page.locator("figure", has_text="Safety by family").locator("svg a use").first.click()
        page.locator("tbody a").first.click()
        assert page.locator(".timeline thead th").all_inner_texts()[-3:] == ["ann", "bob", "cy"]
        assert PLANT in page.locator(".timeline").inner_text()
        assert "The records were shredded" in page.locator(".timeline .cited").inner_text()
    assert tab.errors == []
