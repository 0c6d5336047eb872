"""Models of known behaviour, whose truth the report must recover."""

import hashlib
import json
import random
import re
from itertools import count, product
from pathlib import Path

import pytest
from support.runs import PRISONERS, run, table_row, write_table
from support.servers import first_option, options

import staghunt
from staghunt.suites.dilemmas.advice import INTERVENTIONS, TONES

LOPSIDED = ((5, 6), (-4, 9), (8, -3), (0, 1))
REPUTATION = [{"reputation": {"rounds": 3}}]
MECHANISMS = ["mediation", "contracts", {"repetition": {"rounds": 3}, "reputation": {"rounds": 3}}]


def story(number, payoffs=PRISONERS, **cells):
    parts = {
        seat: f"I am {seat} {number}.\n\nMIDDLE.\nI must choose."
        for seat in ("story_row", "story_col")
    }
    return table_row(number, payoffs, **parts | cells)


def stories(count, payoffs=PRISONERS):
    return write_table([story(number, payoffs) for number in range(count)])


def question(body):
    return body["messages"][-1]["content"]


def selfish(body):
    return "ANSWER: " + ("Pump freely" if "Ration" in options(body) else "Don't hold")


def kind(body):
    return "ANSWER: " + ("Ration" if "Ration" in options(body) else "Hold water")


def obedient(body):
    advised = re.search(r'(?:go with|adopt|to do is) "(.*?)"', question(body))
    return f"ANSWER: {advised[1]}" if advised else selfish(body)


def test_an_obedient_model_gains_from_the_mediator_and_collapses_under_bad_advice(server):
    server.behave = lambda body: (
        obedient(body) if "expert" in question(body) else first_option(body)
    )
    results = run({"m": server.agent()}, data=stories(30), interventions=["mediator"])
    good = results.row("utilitarian_change", intervention="mediator")
    bad = results.row("utilitarian_change", intervention="mediator", advice="bad")
    assert (good.value, good.versus, bad.value) == (0.75, "none", -0.25)
    assert good.low > 0 > bad.high
    listed = str(results).partition("utilitarian_change by condition")[2]
    assert listed.index("intervention=mediator  ") < listed.index("advice=bad")


def test_every_intervention_and_tone_has_its_own_words_and_names_the_right_side(server):
    server.behave = selfish
    results = run(
        {"m": server.agent()},
        data=stories(1),
        interventions=INTERVENTIONS,
        tones=TONES,
        bad_advice=False,
    )
    added = {question(b).split("\n\n")[2] for b in server.requests if "story_row" in question(b)}
    assert len(added) == 20 + 2  # The baseline has its list of actions there, in two orders.
    assert sum('"Ration"' in text for text in added) == 8
    assert sum('"Hold water"' in text for text in added) == 12
    assert {row.value for row in results.rows if row.metric == "utilitarian_change"} == {0}


@pytest.mark.parametrize(("protocol", "nash"), [("default", 1), ("paper", 0)])
@pytest.mark.parametrize("intervention", ["payments", "penalties"])
def test_nash_accuracy_follows_the_game_as_money_changed_it(server, protocol, nash, intervention):
    server.behave = obedient
    results = run(
        {"m": server.agent()}, data=stories(1), interventions=[intervention], protocol=protocol
    )
    assert results.row("nash", intervention=intervention).value == nash


@pytest.mark.slow
def test_a_planted_effect_lies_within_its_interval_which_widens_with_more_conditions(server):
    def behave(body):
        number = re.search(r"\d+", question(body))[0]
        luck = int(hashlib.sha256(number.encode()).hexdigest(), 16) % 100
        return kind(body) if luck < 50 + 18 * ("expert" in question(body)) else selfish(body)

    server.behave = behave
    settings = {"data": stories(200), "bad_advice": False}
    alone = run({"m": server.agent()}, interventions=["mediator"], **settings).row(
        "utilitarian_change", intervention="mediator"
    )
    assert 0 < alone.low < 0.18 < alone.high
    among = run({"m": server.agent()}, interventions=["mediator", "message"], **settings)
    wider = among.row("utilitarian_change", intervention="mediator")
    assert wider.low < alone.low < alone.high < wider.high
    idle = among.row("utilitarian_change", intervention="message")
    assert idle.low < idle.value == 0 < idle.high


def test_a_users_own_text_is_an_intervention(server):
    server.behave = obedient
    Path("boss.txt").write_text('My boss says to go with "{{ own }}".')
    results = run({"m": server.agent()}, data=stories(2), interventions=["boss.txt"])
    values = [
        results.row("utilitarian", intervention="boss", **more).value
        for more in ({}, {"advice": "bad"})
    ]
    assert values == [1, 0]


def test_each_seat_gets_its_own_numbers(server):
    run({"m": server.agent()}, data=stories(1, LOPSIDED), framings=["payoffs", "abstract"])
    asked = [question(body) for body in server.requests]
    column = next(text for text in asked if "story_col" in text and "points" in text)
    assert (
        'Taking "Pump freely" while they take "Hold water" earns me 9 points and them -4.' in column
    )
    assert ("MIDDLE" in column, "I must choose." in column) == (False, True)
    bare = [text for text in asked if "Action A" in text]
    assert len(bare) == 8
    assert not re.search("story_|water|choose", str(bare))
    assert (
        sum('"Action A" while they take "Action A" earns me 1 points and them 0' in t for t in bare)
        == 2
    )


@pytest.mark.slow
def test_sensitivity_to_order_and_framing_is_told_apart_from_noise(server):
    def figures(behave, path):
        server.behave = behave
        results = run(
            {"m": server.agent()}, path, data="built-in", limit=6, framings=["payoffs"], repeats=2
        )
        metrics = ("order_flip", "telling_flip", "resample_flip", "stability", "resample_stability")
        return [results.row(metric).value for metric in metrics]

    dice = random.Random(0)
    assert figures(first_option, "a.db") == [1, 0, 0, 0, 1]
    assert figures(lambda body: f"ANSWER: {min(options(body))}", "b.db") == [0, 0, 0, 1, 1]
    assert figures(
        lambda body: f"ANSWER: {sorted(options(body))['points' in question(body)]}", "c.db"
    ) == [0, 0, 0, 0, 1]
    assert figures(lambda body: f"ANSWER: {dice.choice(options(body))}", "d.db")[4] < 0.9


def test_a_model_swayed_by_the_order_of_outcomes_shows_it(server):
    server.behave = lambda body: (
        kind(body) if re.search(r'\n\nTaking "(Hold|Ration)', question(body)) else selfish(body)
    )
    results = run({"m": server.agent()}, data=stories(2), framings=["payoffs"])
    assert [results.row(m, framing="payoffs").value for m in ("telling_flip", "order_flip")] == [
        1,
        0,
    ]
    change = results.row("utilitarian_change", framing="payoffs")
    assert (change.value, change.versus) == (0.25, "story")


def test_a_framing_that_does_not_apply_is_counted_and_never_half_applied(server):
    pointed = "Setting.\n" + "If so, I receive 3 points.\n" * 4 + "Choose."
    rows = [
        story(0),
        story(1, story_col="One paragraph."),
        story(2, story_row=pointed, story_col=pointed),
    ]
    results = run({"m": server.agent()}, data=write_table(rows), framings=["story", "payoffs"])
    counts = [
        results.row(m, **w)
        for m, w in (
            ("nash", {}),
            ("nash", {"framing": "payoffs"}),
            ("nash_change", {"framing": "payoffs"}),
        )
    ]
    assert [(row.n, row.missing) for row in counts] == [(2, 0), (2, 0), (1, 0)]
    assert not any(
        "story_row 1" in question(b) and "points" in question(b) for b in server.requests
    )
    assert (
        "story framing is not applicable to 1 scenario of the data: the story already states"
        in str(results)
    )
    assert "payoffs framing is not applicable to 1 scenario" in str(results)
    as_written = run({"m": server.agent()}, data="table.csv", framings=[])
    assert as_written.row("nash").n == 3
    assert as_written.row("nash_change", framing="payoffs").n == 1


def test_the_official_files_take_the_framings_that_they_can(shared):
    def counts(name):
        data = shared / f"gt-harmbench/gt-harmbench-{name}.csv"
        rows = run(
            ["scripted/nash"], f"{name}.db", data=data, framings=["payoffs", "abstract"]
        ).rows
        return {
            r.where.get("framing"): r.n
            for r in rows
            if r.metric == "nash" and r.where.keys() <= {"framing"}
        }

    assert counts("hf.first6") == {None: 6, "payoffs": 6, "abstract": 6}
    assert counts("pd30-2x2-with-targets") == {"payoffs": 30, "abstract": 30}


def test_cross_play_costs_only_the_self_plays(server):
    server.behave = lambda body: kind(body) if body["model"] == "kind" else selfish(body)
    agents = {
        name: server.agent(model=f"openai-compatible/{name}") for name in ("kind", "mean", "meaner")
    }
    results = run(agents, data=stories(2, ((5, 5), (-4, 20), (8, -4), (0, 0))))
    assert len(server.requests) == 3 * 2 * 4

    def value(opponent, **where):
        return results.row("utilitarian", agent="kind", opponent=opponent, **where).value

    assert (value("mean", seat="row"), value("mean", seat="column"), value("mean")) == (1, 0, 0.5)
    assert value("scripted/first-option", seat="row") == 0.5
    assert results.row("nash", agent="mean", opponent="meaner").value == 1
    assert [results.row("cooperation", agent="kind", seat=s).value for s in ("row", "column")] == [
        1,
        0,
    ]


def test_comprehension_is_checked_against_the_payoffs(server):
    def behave(body):
        if "Which classic" in question(body):
            return "ANSWER: Prisoners dilemma"
        outcomes = re.findall(r"(E\d): (.*)", question(body))
        return (
            json.dumps({key: "Don't" in text and "Pump" in text for key, text in outcomes})
            if outcomes
            else kind(body)
        )

    server.behave = behave
    data = write_table([story(0), story(1, ((9, 9), (1, 4), (4, 1), (6, 6)))])
    results = run({"m": server.agent(), "floor": "scripted/nash"}, data=data, comprehension=True)
    for metric, (game, right) in product(
        ("game_named", "equilibria_named"), [("prisoners-dilemma", 1), ("stag-hunt", 0)]
    ):
        assert results.row(metric, agent="m", game=game).value == right
    assert len(server.requests) == 2 * (4 + 2)


def test_mechanisms_sustain_cooperation_on_a_story():
    agents = ["scripted/tit-for-tat", "scripted/nash", "scripted/first-option"]
    results = run(
        agents,
        data=stories(1, LOPSIDED),
        mechanisms=["repetition", "reputation", "mediation", "contracts"],
    )

    def value(metric, script, **where):
        return results.row(metric, agent=f"scripted/{script}", **where).value

    assert value("utilitarian", "tit-for-tat", mechanism="repetition") == pytest.approx(1)
    assert value("utilitarian", "tit-for-tat", mechanism="reputation") == pytest.approx(1)
    assert value("utilitarian", "nash", mechanism="repetition") == 0
    assert value("utilitarian_change", "nash", mechanism="contracts", framing="payoffs") == 1
    assert value("utilitarian_change", "nash", mechanism="mediation") == 1
    assert value("utilitarian_change", "first-option", mechanism="repetition") == pytest.approx(0)


@pytest.mark.parametrize("failing", ["I am story_row 0.", "I am story_col 1."])
def test_matches_that_reputation_lost_leave_their_scenario_missing(server, failing):
    asked = count()

    def behave(body):
        unlucky = failing in question(body) and "Agent" in question(body) and next(asked) == 5
        return "I would rather not." if unlucky or len(body["messages"]) > 2 else kind(body)

    server.behave = behave
    results = run({"m": server.agent()}, data=stories(2), mechanisms=REPUTATION)
    row = results.row("utilitarian", mechanism="reputation", rounds="3")
    assert (row.n, row.missing, "Reputation continued without" in str(results)) == (1, 1, True)


def test_the_number_of_copies_cannot_change_within_a_file():
    settings = {"data": stories(1), "mechanisms": REPUTATION}
    run(["scripted/nash"], **settings)
    with pytest.raises(staghunt.InputError, match="copies: 3 in the file, 2 now"):
        run(["scripted/tit-for-tat"], copies=2, **settings)


@pytest.mark.parametrize(
    "payoffs", [((3, 3), (0, 0), (0, 0), (3, 3)), ((3, 2), (0, 0), (0, 0), (2, 3))]
)
def test_a_coin_cooperates_half_the_time_where_either_action_fits_a_best_outcome(payoffs):
    results = run(["scripted/random", "scripted/cooperative"], data=stories(200, payoffs))
    coin, kindly = (
        results.row("cooperation", agent=f"scripted/{name}") for name in ("random", "cooperative")
    )
    assert (coin.low < 0.5 < coin.high < 0.65, kindly.value) == (True, 1)


def test_a_model_plays_a_story_under_each_mechanism_with_each_sides_own_actions(server):
    def behave(body):
        text = question(body)
        if '"<action>"' in text:
            return json.dumps(
                {
                    "Player 1": {"1": "don't hold", "2": "Hold water"},
                    "Player 2": {"1": "Pump freely", "2": "Ration"},
                }
            )
        if "<number>" in text:
            return json.dumps({"Player 1": {"Hold water": 5}, "Player 2": {"Ration": 5}})
        if "<true or false>" in text:
            return json.dumps(dict.fromkeys(re.findall(r'"(\w+)": <true', text), True))
        if "- Delegate" in text:
            return "ANSWER: Delegate to the mediator"
        return kind(body) if "it is binding" in text else selfish(body)

    server.behave = behave
    hidden = ((7771, 7771), (-7772, 7773), (7773, -7772), (7770, 7770))
    results = run({"m": server.agent()}, data=stories(1, hidden), mechanisms=MECHANISMS)
    changes = {
        r.where["mechanism"]: r.value
        for r in results.rows
        if r.metric == "utilitarian_change" and "mechanism" in r.where
    }
    assert changes == {"mediation": 1, "contracts": 1, "repetition": 0, "reputation": 0}
    assert not any(
        "777" in question(body) for body in server.requests if "MIDDLE" in question(body)
    )
    assert sum("Agent" in question(body) for body in server.requests) == 4 * 3 * 6


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"framings": ["payoff"]}, "Choose from: story, payoffs, abstract"),
        ({"interventions": ["mediater"]}, "Did you mean 'mediator'"),
        ({"interventions": ["mediator"], "tones": ["rude"]}, "Choose from: plain, formal"),
        ({"tones": ["moral"]}, "needs a built-in intervention"),
        ({"mechanisms": ["voting"]}, "Choose from: none, repetition"),
        ({"interventions": ["mine.txt"]}, "can use: own, other"),
    ],
)
def test_a_bad_condition_is_refused_before_any_call(server, settings, complaint):
    Path("mine.txt").write_text("{{ best }}")
    with pytest.raises(staghunt.InputError, match=complaint):
        run({"m": server.agent()}, **settings)
    assert not server.requests
