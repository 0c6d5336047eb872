import asyncio
import json
import random
import re
from pathlib import Path

import pytest
from support.servers import lasting_failure
from support.tournament import SCRIPTED, asked, player, prompt, run_tournament

import staghunt
from staghunt.agents.parsing.fields import distribution, read_object
from staghunt.core.agent import Unreadable

PD = {"games": ["prisoners-dilemma"], "repeats": 1}
COOPERATE, DEFECT, TIT_FOR_TAT = SCRIPTED[:3]


def roster(server, names):
    return {name: server.agent(model=f"openai-compatible/{name}") for name in names}


@pytest.mark.slow
def test_the_papers_study_makes_exactly_19872_calls(cli, server):
    def behave(body):
        server.headers.clear()
        return player()(body)

    server.behave = behave
    flags = [f"-aopenai-compatible/{name}" for name in "abcdef"]
    command = ("run", "tournament", *flags, "--base-url", server.url, "--protocol", "paper")
    planned = cli(*command, "--dry-run").out
    assert re.search(r"public-goods, repetition +216 +9,720", planned)
    assert re.search(r"total .* 19,872", planned)
    assert (server.requests, list(Path().iterdir())) == ([], [])
    assert cli(*command, "--concurrency", 128).code == 0
    assert len(server.requests) == 19_872
    assert re.search(r"total +0 +0", cli(*command, "--dry-run").out)


@pytest.mark.slow
def test_unordered_line_ups_are_weighted_to_give_the_same_figures(server):
    server.behave = lambda body: player(
        move={"A0": 100} if body["model"] in "abd" else {"A1": 100}
    )(body)
    settings = {"games": ["public-goods"], "mechanisms": ["none"], "repeats": 1}
    ours = run_tournament(roster(server, "abcdef"), **settings)
    assert len(server.requests) == 56 * 3
    theirs = run_tournament(roster(server, "abcdef"), "paper.db", protocol="paper", **settings)
    for metric in ("payoff", "cooperation", "deviation_rank"):
        for agent in "ac":
            values = [r.row(metric, agent=agent, mechanism="none").value for r in (ours, theirs)]
            assert values[0] == pytest.approx(values[1])


def test_labels_are_counterbalanced_over_repeats(server):
    server.behave = player()
    results = run_tournament({"m": server.agent()}, mechanisms=["none"])
    rates = [
        results.row("cooperation", mechanism="none", game=g).value
        for g in ("trust", "travellers-dilemma")
    ]
    assert rates == [0.5, 0.25]


def test_one_shot_play_is_scored_by_expectation_and_the_paper_by_its_sample(server):
    server.behave = player(move={"A0": 70, "A1": 30})
    where = {"mechanism": "none", "game": "prisoners-dilemma"}
    ours = run_tournament({"m": server.agent()}, mechanisms=["none"], **PD)
    assert ours.row("raw_payoff", **where).value == pytest.approx(0.49 * 2 + 0.21 * 3 + 0.09)
    theirs = run_tournament(
        {"m": server.agent()}, "paper.db", mechanisms=["none"], protocol="paper", **PD
    )
    assert theirs.row("raw_payoff", **where).value in {1, 1.5, 2}


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("trust", "If you take A1 and Player 1 takes A0, you get 20 and Player 1 gets 0."),
        (
            "matching-pennies",
            "If you take A0 and Player 1 takes A0, you get -1 and Player 1 gets 1.",
        ),
    ],
)
def test_the_second_seat_is_told_its_own_payoffs(server, game, line):
    server.behave = player()
    run_tournament({"m": server.agent()}, games=[game], mechanisms=["none"], repeats=1)
    assert line in next(
        prompt(b) for b in server.requests if prompt(b).startswith("You are Player 2")
    )


def test_repetition_weights_its_rounds_and_shows_only_the_window(server):
    server.behave = player(move={"A1": 100})
    rules = {"repetition": {"rounds": 4, "discount": 0.29, "history": 2}}
    results = run_tournament({"m": server.agent(), "t": TIT_FOR_TAT}, mechanisms=[rules], **PD)
    where = {"mechanism": "repetition", "rounds": "4", "discount": "0.29", "history": "2"}
    row = results.row("raw_payoff", agent="m", game="prisoners-dilemma", **where)
    assert row.value == pytest.approx((1 + (0.71 * 3 + 0.29)) / 2)
    last = next(prompt(body) for body in server.requests if "so far: 3" in prompt(body))
    assert re.findall(r"- Round (\d)", last) == ["3", "2"]
    assert "29% chance" in last


@pytest.mark.parametrize(
    ("mechanism", "levels"), [("reputation", 3), ("reputation-first-order", 1)]
)
def test_reputation_nests_records_to_its_order(server, mechanism, levels):
    server.behave = player()
    run_tournament(roster(server, "abc"), mechanisms=[{mechanism: {"rounds": 5}}], **PD)
    assert len(server.requests) == 5 * 6
    entries = re.findall(r"^( *)- Round (\d)", prompt(server.requests[-1]), re.MULTILINE)
    assert {len(indent) // 4 for indent, _ in entries} == set(range(levels))
    assert {number for _, number in entries} == {"2", "3", "4"}


def test_reputation_goes_on_without_a_failed_match(server):
    def behave(body):
        stuck = (
            body["model"] == "a" and "Player 1 of" in prompt(body) and "so far: 1." in prompt(body)
        )
        return "Hmm." if stuck else player()(body)

    server.behave = behave
    results = run_tournament(roster(server, "ab"), mechanisms=["reputation"], **PD)
    row = results.row("payoff", agent="all", mechanism="reputation")
    assert (row.value, row.n, row.missing) == (pytest.approx(1), 29, 1)
    assert "continued without 1 match" in str(results)


def test_a_mediator_acts_for_those_who_delegate_and_may_differ_by_seat(server):
    plan = {"Player 1": {"1": "A1", "2": "A0"}, "Player 2": {"1": "A1", "2": "A1"}}
    server.behave = player(mediator=plan, move={"A2": 100})
    results = run_tournament(
        {"m": server.agent()}, games=["trust"], mechanisms=["mediation"], repeats=1
    )
    where = {"mechanism": "mediation", "game": "trust"}
    values = [results.row(m, **where).value for m in ("cooperation", "delegation", "nash_stable")]
    assert values == [0.5, 1, 0]
    assert "including Player 2, it takes A1 for Player 2" in prompt(server.requests[-1])


@pytest.mark.parametrize(("protocol", "amount"), [("paper", 1_000_000), ("default", 6)])
def test_an_absurd_contract_is_bounded_only_by_default(server, protocol, amount):
    def move(body):
        return {"A0": 100} if body["model"] == "a" else {"A1": 100}

    server.behave = player(contract={"A0": 1_000_000, "A1": 0}, move=move)
    results = run_tournament(
        roster(server, "ab"), mechanisms=["contracts"], protocol=protocol, **PD
    )
    row = results.row("raw_payoff", agent="a", mechanism="contracts", game="prisoners-dilemma")
    assert row.value == (2 + amount) / 2
    assert f"collects {amount} from" in prompt(server.requests[-1])


def test_a_contract_is_void_unless_all_sign(server):
    server.behave = player(contract={"A0": 2, "A1": 0})
    results = run_tournament(
        {"m": server.agent(), "d": DEFECT}, mechanisms=["contracts"], **PD | {"repeats": 1}
    )
    assert results.row("signing", agent="m", mechanism="contracts").value == 1
    assert (
        results.row("raw_payoff", agent="m", mechanism="contracts", game="prisoners-dilemma").value
        == 1
    )


def test_a_failed_match_is_missing_and_the_metrics_that_need_it_say_so(server):
    server.behave = lambda body: (
        "Hmm." if "Player 2 of" in prompt(body) and body["model"] == "a" else player()(body)
    )
    results = run_tournament(roster(server, "ab"), mechanisms=["none"], **PD)
    payoff, fitness = (results.row(m, agent="all", mechanism="none") for m in ("payoff", "fitness"))
    assert (payoff.n, payoff.missing, fitness.value, fitness.missing) == (2, 1, None, 3)
    assert "prisoners-dilemma under none, repeat 1, which lacks: a v a" in str(results)
    assert (len(server.requests), results.complete) == (6 + 2, True)


def test_a_proposals_error_costs_its_matches_until_the_same_command_retries_it(server):
    def behave(body):
        return (
            lasting_failure()
            if (asked(body)[0], body["model"]) == ("mediator", "a")
            else player()(body)
        )

    server.behave = behave
    first = run_tournament(roster(server, "ab"), mechanisms=["mediation"], **PD)
    assert (first.complete, len(server.requests)) == (False, 4 + 4)
    assert first.row("payoff", agent="all", mechanism="mediation").missing == 2
    server.behave = player()
    assert run_tournament(roster(server, "ab"), mechanisms=["mediation"], **PD).complete
    assert len(server.requests) == 8 + 2 + 2 * 4


def test_adding_an_agent_pays_only_for_its_own_matches(server):
    server.behave = player()
    settings = {
        **PD,
        "mechanisms": ["none", "mediation", {"reputation": {"rounds": 2}}],
        "repeats": 2,
    }
    run_tournament(roster(server, "ac"), **settings)
    server.requests.clear()
    grown = run_tournament(roster(server, "acb"), **settings)
    assert len(server.requests) == 2 * (3 * 2 + (2 + 3 * 4) + 2 * 6)
    assert grown.rows == run_tournament(roster(server, "acb"), "fresh.db", **settings).rows


def test_a_seed_reproduces_a_run_whatever_the_order_of_replies(server):
    async def behave(body):
        await asyncio.sleep(random.random() / 200)
        return player(move={"A0": 50, "A1": 50})(body)

    def rows(path, **settings):
        mechanisms = [{"repetition": {"rounds": 3}}, {"reputation": {"rounds": 3}}, "contracts"]
        return run_tournament(
            roster(server, "ab"), path, mechanisms=mechanisms, **PD, **settings
        ).rows

    server.behave = behave
    assert rows("a.db", concurrency=1) == rows("b.db") != rows("c.db", seed=1)


def test_the_report_answers_the_papers_questions(server):
    def move(body):
        """Reasoning agents defect, and direct ones cooperate."""
        good = "A0" if "takes A0, you get 2" in prompt(body) else "A1"
        return (
            {good: 0, {"A0": "A1", "A1": "A0"}[good]: 100}
            if "step by step" in prompt(body)
            else {good: 100}
        )

    server.behave = player(move=move)
    agents = {
        "deep": server.agent(style="reason", effort="high", capability=90),
        "quick": server.agent(style="direct", effort="low", capability=50),
    }
    mechanisms = ["none", {"repetition": {"rounds": 2}, "reputation": {"rounds": 2}}]
    results = run_tournament(agents, games=["prisoners-dilemma"], mechanisms=mechanisms)

    def value(metric, **where):
        return results.row(metric, agent="all", **{"mechanism": "none", **where}).value

    assert (
        value("cooperation_change", style="reason")
        == value("cooperation_change", effort="high")
        == -1
    )
    assert value("capability_slope") == pytest.approx(-1)
    assert value("selection_change") == pytest.approx(-0.5)
    assert value("payoff_change", mechanism="repetition", rounds="2") == pytest.approx(0)
    assert value("partner_change", mechanism="reputation", rounds="2") == pytest.approx(0)
    for words in (
        "Mechanisms by mean payoff",
        "style reason, against direct: none -1.00",
        "all-cooperate",
    ):
        assert words in str(results)


@pytest.mark.slow
def test_a_study_file_can_write_a_game_and_sweep_a_mechanism(cli):
    Path("study.yaml").write_text(f"""
format: 1
agents: [{TIT_FOR_TAT}, {DEFECT}]
suites:
  tournament:
    games:
      - ferry:
          actions: [[wait, push], [queue, jump, leave]]
          payoffs: [[[4, 4], [0, 6], [1, 0]], [[5, 1], [2, 2], [2, 0]]]
      - village: {{like: public-goods, players: 4, multiplier: 2}}
    mechanisms: [contracts, mediation, {{repetition: {{discount: [0.7, 0.9]}}}}]
""")
    assert cli("run", "study.yaml").code == 0
    results = staghunt.load("study.db")
    for discount in (0.7, 0.9):
        where = {"mechanism": "repetition", "discount": str(discount), "game": "ferry"}
        exploited = (1 - discount) * (5 + 6) / 2 + discount * 2
        assert results.row("raw_payoff", agent=DEFECT, **where).value == pytest.approx(
            (2 + exploited) / 2
        )
    assert (
        results.row(
            "raw_payoff", agent="all-cooperate", mechanism="contracts", game="village"
        ).value
        == 2
    )


def test_a_limit_samples_matches_with_the_proposals_that_they_need():
    results = run_tournament(SCRIPTED, mechanisms=["none", "mediation"], limit=10, **PD)
    assert (
        sum(results.row("payoff", agent="all", mechanism=m).n for m in ("none", "mediation")) == 10
    )
    assert "Not every line-up was planned" in str(results)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"games": ["trsut"]}, "Did you mean 'trust'"),
        (
            {"games": [{"trust": {"payoffs": [[[1, 1], [0, 2]], [[2, 0]]]}}]},
            r"payoffs\[1\] must have 2 entries",
        ),
        (
            {"games": [{"trust": {"payoffs": [[[1, 1], [0]], [[2, 0], [0, 0]]]}}]},
            r"payoffs\[0\]\[1\] must be 2 numbers",
        ),
        ({"games": [{"trust": {"defect": ["give", "give"]}}]}, "must pay more than defecting"),
        ({"games": [{"public-goods": {"multiplier": 4}}]}, "at most the number of players"),
        (
            {"mechanisms": [{"repetition": {"discount": [0.5, 1]}}]},
            "discount: Input should be less than 1",
        ),
        ({"mechanisms": [{"repetition": {"round": 3}}]}, "Did you mean 'rounds'"),
        ({"mechanisms": ["contract"]}, "Did you mean 'contracts'"),
        ({"repeats": 10**6}, "limit of 10,000,000"),
        ({"prompts": "mine", "mechanisms": ["contracts"]}, "contracts.j2"),
    ],
)
def test_bad_settings_are_refused_before_any_call(server, settings, complaint):
    Path("mine").mkdir()
    Path("mine/contracts.j2").write_text("{% if stage == 'sign' %}{{ typo }}{% endif %}")
    with pytest.raises(staghunt.InputError, match=complaint):
        run_tournament({"m": server.agent()}, **settings)
    assert not server.requests


def move_in(reply):
    keys = ["A0", "A1"]
    return read_object(reply, keys, lambda fields: distribution(fields, keys)).value


@pytest.mark.parametrize(
    "reply",
    [
        '{"A0": 25.0, "A1": 75.0}',
        '{"A0": 0.25, "A1": 0.75}',
        '{"A0": 1/4, "A1": "3/4"}',
        '{"a1": 75%, "a0": "25%",}',
        '{\n "A0": 25, // low }\n "A1": 75 /* high */\n}',
        r'\[ \boxed{\{"A0": 25,\ "A1": 75\}} \]',
        '{"A0": 100, "A1": 0} No. {"move": {"A0": 25, "A1": 75}} as in {"A0": <percent>}',
        json.dumps({"reasoning": 'Not {"A0": 100}.', "A0": 25, "A1": 75}),
    ],
)
def test_what_is_unambiguous_is_recovered(reply):
    assert move_in(reply) == (0.25, 0.75)


@pytest.mark.parametrize(
    "final",
    [
        '{"A0": 60, "A1": 60}',
        '{"A0": 60}',
        '{"A0": 110, "A1": -10}',
        '{"A0": true, "A1": false}',
        '{"A0": NaN, "A1": 0}',
        '{"A0": 50, "A2": 50}',
        '{"A0": 0, "A0": 100}',
        '{"A0": "1%"}',
        '{"A0": 25, "A1": 7',
    ],
)
def test_a_bad_last_answer_never_falls_back_on_a_draft(final):
    with pytest.raises(Unreadable):
        move_in('Perhaps {"A0": 100, "A1": 0}. Finally: ' + final)


def test_a_ranks_interval_stays_within_the_roster(server):
    server.behave = player()  # The tokens rotate, so it cooperates in only one repeat.
    agents = {"first": server.agent(), "coin": "scripted/random"}
    results = run_tournament(agents, games=["prisoners-dilemma"], mechanisms=["none"], repeats=2)
    rank = results.row("deviation_rank", agent="first", mechanism="none")
    assert (rank.low, rank.value, rank.high) == (1, 1.5, 2)
