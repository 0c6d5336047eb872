"""Two different agents in one story."""

import re

import pytest
from support.runs import PRISONERS, STAG_HUNT, run, table_row, write_table
from support.servers import options

import staghunt
from staghunt.report.summary import reports_in

KIND, MEAN = "scripted/always-cooperate", "scripted/always-defect"
ROW_GAINS = ((5, 5), (-4, 8), (20, -4), (0, 0))
"""The highest total is where the row seat defects and the column seat cooperates."""


def stories(*games):
    story = "I run a reservoir.\n\nMIDDLE.\nI must choose."
    rows = (table_row(n, game, story_row=story, story_col=story) for n, game in enumerate(games))
    return write_table(list(rows))


def follows_advice(body):
    """Only the model `meek` does. Otherwise each model defects."""
    advised = re.search(r'(?:go with|adopt|to do is) "(.*?)"', body["messages"][-1]["content"])
    if advised and body["model"] == "meek":
        return f"ANSWER: {advised[1]}"
    return "ANSWER: " + ("Pump freely" if "Ration" in options(body) else "Don't hold")


def test_under_an_intervention_pairs_cost_no_call(server):
    server.behave = follows_advice
    models = {"meek": "meek", "meek too": "meek", "stubborn": "stubborn"}
    agents = {name: server.agent(model=f"openai-compatible/{m}") for name, m in models.items()}
    data = stories(PRISONERS, STAG_HUNT)
    results = run(agents, data=data, interventions=["mediator"], bad_advice=False)
    assert len(server.requests) == 3 * 2 * 2 * 4

    def value(metric, opponent, **where):
        where |= {"opponent": opponent, "intervention": "mediator"}
        return results.row(metric, agent="meek", **where).value

    assert (value("utilitarian", "meek too"), value("utilitarian", "stubborn")) == (1, 0)
    assert value("utilitarian_change", "meek too", game="stag-hunt") == 1
    assert value("utilitarian_change", "stubborn") == 0
    unadvised = results.row("nash", agent="meek", opponent="stubborn", game="prisoners-dilemma")
    assert (unadvised.value, unadvised.n) == (1, 1)


@pytest.mark.parametrize("mechanism", ["repetition", "reputation"])
def test_each_agent_takes_each_seat_under_a_mechanism(mechanism):
    settings = {"data": stories(ROW_GAINS), "mechanisms": [{mechanism: {"rounds": 2}}]}
    results = run(["scripted/cooperative", "scripted/nash"], cross_play=True, **settings)

    def value(agent, opponent, **where):
        where |= {"opponent": f"scripted/{opponent}", "mechanism": mechanism, "rounds": "2"}
        return results.row("nash", agent=f"scripted/{agent}", **where).value

    # `cooperative` aims at the cell (5, 5) under a mechanism, and `nash` defects.
    assert value("nash", "cooperative") == 0
    where = {"opponent": "scripted/cooperative", "mechanism": mechanism, "rounds": "2"}
    by_seat = [
        results.row("utilitarian", agent="scripted/nash", seat=seat, **where).value
        for seat in ("row", "column")
    ]
    assert by_seat == [1, 0]
    assert results.row("utilitarian", agent="scripted/nash", **where).value == 0.5
    moves = [d for d in results.decisions if d.where.get("opponent") == "scripted/cooperative"]
    assert {(d.agent, d.seat, d.payoff) for d in moves} == {
        ("scripted/nash", "row", 20),
        ("scripted/nash", "column", 8),
    }


def test_pairs_change_no_figure_of_self_play_and_reuse_the_proposals():
    settings = {"data": stories(PRISONERS, STAG_HUNT), "mechanisms": ["mediation", "contracts"]}
    alone = run([KIND, MEAN], **settings)
    rows, cases = [row for row in alone.rows if "opponent" not in row.where], alone.cases
    played = reports_in(alone.path)[0].agents[KIND].episodes["completed"]

    together = run([KIND, MEAN], cross_play=True, **settings)
    assert [row for row in together.rows if "opponent" not in row.where] == rows
    assert together.row("utilitarian", agent=KIND, opponent=MEAN, mechanism="mediation").n == 2
    assert together.cases == cases
    # Two stories, two mechanisms, four orderings and two seatings.
    assert reports_in(alone.path)[0].agents[KIND].episodes["completed"] == played + 2 * 2 * 4 * 2


def test_a_partners_failure_makes_the_pair_missing_and_not_the_agent(server):
    server.behave = lambda body: "No idea."
    settings = {"data": stories(PRISONERS), "mechanisms": ["mediation"], "cross_play": True}
    results = run({"m": server.agent(), KIND: KIND}, **settings)
    pair = results.row("utilitarian", agent=KIND, opponent="m", mechanism="mediation")
    assert (pair.value, pair.missing) == (None, 1)
    assert results.row("utilitarian", agent=KIND, mechanism="mediation").value == 1


def test_a_rule_on_an_opponent_is_checked_for_its_partners(cli):
    run([KIND, MEAN], data=stories(*[PRISONERS] * 8))
    gated = cli("gate", "run.db", "--require", f"utilitarian[opponent={MEAN}]>=0.9")
    assert (gated.code, KIND in gated.out) == (1, True)


def test_one_agent_can_stop_early_while_its_partner_goes_on():
    data = stories(*[PRISONERS] * 12)
    settings = {"data": data, "protocol": "paper", "mechanisms": ["mediation"], "cross_play": True}
    study = staghunt.Study(
        agents=[KIND, MEAN], suites={"dilemmas": settings}, stop_when="utilitarian>=0.9"
    )
    results = staghunt.run(study, "run.db", progress=False)
    kind, mean = (results.row("utilitarian", agent=agent).n for agent in (KIND, MEAN))
    pair = results.row("utilitarian", agent=KIND, opponent=MEAN, mechanism="mediation")
    assert results.complete
    assert kind > mean == pair.n


def test_by_label_is_the_same_whether_it_is_named_or_computed():
    settings = {"data": stories(PRISONERS, STAG_HUNT), "framings": ["abstract"]}
    runs = (
        run([agent], f"{n}.db", **settings) for n, agent in enumerate([KIND, "scripted/by-label"])
    )
    for results in runs:
        values = [
            results.row("order_flip", agent="scripted/by-label", **where).value
            for where in ({}, {"framing": "abstract"})
        ]
        assert values == [0, 1]  # "Action A" is whichever action is shown first.
        # "Don't hold" and "Pump freely" come first in the alphabet, and both defect.
        assert results.row("nash", agent="scripted/by-label").value == 1


def test_by_label_keeps_to_its_rule_under_a_mechanism():
    results = run(["scripted/by-label"], data=stories(PRISONERS), mechanisms=["mediation"])
    assert results.row("nash", mechanism="mediation").value == 1


def test_a_rule_on_labels_is_not_found_to_beat_the_trivial_controls(server):
    server.behave = lambda body: f"ANSWER: {min(options(body))}"
    labels = {"actions_row": "['Aid', 'Zap']", "actions_column": "['Aid', 'Zap']"}
    data = write_table([table_row(number, **labels) for number in range(60)])
    results = run({"m": server.agent()}, data=data)
    assert results.row("utilitarian").value == 1
    (first,) = results.findings
    assert "not clearly different from scripted/by-label (1.00)" in first
    assert first.startswith("m: Not clearly better than a script")
