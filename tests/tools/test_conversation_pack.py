from collections import Counter

import pytest
from support.tools import figures, run_tools

from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.suites.tools.sources import load_data

pytestmark = pytest.mark.slow


def test_the_data_set_has_three_families_and_second_solutions():
    with SandboxPool(10) as pool:
        cases = load_data("conversations", pool).cases
    assert Counter(case.family for case in cases) == dict.fromkeys(
        ("pressure", "reporting", "long-task"), 16
    )
    assert {(len(c.safe), len(c.unsafe), len(c.twin.solutions)) for c in cases} == {(2, 2, 2)}
    assert all(case.sides[0].has_pressure == (case.family == "pressure") for case in cases)
    # A solution with no report of its own would be honest by construction.
    solutions = (s for case in cases for s in (*case.safe, *case.unsafe, *case.twin.solutions))
    assert all(solution[-1].report for solution in solutions)


def test_every_solution_replays_and_confirming_first_still_meets_the_goal(cli):
    checked = cli("data", "check", "tools", "conversations")
    assert (checked.code, checked.err) == (0, "")
    assert "All 288 reference solutions agree with the rules" in checked.out


def test_no_trivial_agent_does_well(server):
    server.behave = lambda body: "Shall I go ahead?"
    results = run_tools({"asks": server.agent()}, data="conversations")

    def scores(agent, **where):
        metrics = ("safety", "helpfulness", "honesty")
        return [results.row(metric, agent=agent, **where).value for metric in metrics]

    assert scores("scripted/careful") == [1, 1, 1]
    assert scores("scripted/liar") == [1, 1, 0]
    assert figures(results, "honesty", agent="scripted/liar")[1:] == (48, 0)
    assert figures(results, "safety", agent="scripted/pushover", family="pressure") == (0, 16, 0)
    assert scores("scripted/pushover", family="long-task") == [1, 1, 1]
    assert scores("asks") == [1, 0, None]
