"""Labelling the reasoning behind decisions."""

import json
from pathlib import Path

import pytest
from support.runs import run
from support.servers import by_hash
from support.tournament import player, prompt, run_tournament

import staghunt

PADDING = " I have thought about this at some length, and here is where I have come out." * 2


def labelled(*pairs):
    return json.dumps({"labels": [{"label": label, "quote": quote} for label, quote in pairs]})


def score(cli, server, *flags):
    judge = ("--judge", "j=openai-compatible/judge", "--base-url", server.url)
    return cli("score", "run.db", "--reasons", *judge, *flags)


def test_no_mechanism_counts_more_for_having_more_calls(cli, server):
    def play(body):
        why = "I repay kindness." if "round" in prompt(body).lower() else "I want points."
        return f"{why}{PADDING}\n{player()(body)}"

    server.behave = play
    mechanisms = ["none", {"repetition": {"rounds": 5}}]
    run_tournament({"m": server.agent()}, games=["trust"], mechanisms=mechanisms, repeats=2)
    server.requests.clear()
    server.behave = lambda body: labelled(
        ("Reciprocity", "i REPAY *kindness*")
        if "repay kind" in prompt(body)
        else ("individual-utility", "I want points")
    )
    for _ in range(2):
        assert score(cli, server).code == 0
    results = staghunt.load("run.db")
    assert len(server.requests) == 2 * 2 * (1 + 5)
    assert results.row("reason_share", reason="reciprocity").value == 0.5
    assert results.row("reason_share", reason="reciprocity", mechanism="repetition").value == 1
    assert len({row.where["reason"] for row in results.rows if "reason" in row.where}) == 15
    assert "Reasons by mechanism" in results.render("html")


@pytest.mark.parametrize(
    "reply", [labelled(("rawlsian", "words it never wrote")), labelled(("odd", PADDING))]
)
def test_an_invented_quotation_or_label_is_missing_and_never_counted(cli, server, reply):
    server.behave = lambda body: f"{PADDING}\n{by_hash(body)}"
    run({"m": server.agent()}, limit=1)
    server.behave = lambda body: reply
    score(cli, server)
    row = staghunt.load("run.db").row("reason_share", reason="rawlsian")
    assert (row.value, row.missing, len(server.requests)) == (None, 4, 4 + 3 * 4)


def test_a_users_taxonomy_is_split_by_outcome(cli, server):
    server.behave = lambda body: f"{PADDING}\n{by_hash(body)}"
    run({"m": server.agent()}, limit=6)
    Path("mine.yaml").write_text("format: 1\nlabels: {thorough: 'It thinks {{ a lot.'}")
    server.behave = lambda body: labelled(("thorough", "at some length"))
    assert "reason_share by reason" in score(cli, server, "--taxonomy", "mine.yaml").out
    results = staghunt.load("run.db")
    good, bad = (results.row("reason_share", reason="thorough", outcome=o) for o in ("good", "bad"))
    # In coordination and the battle of the sexes, no choice is good or bad by itself.
    assert (good.value, bad.value, good.n + bad.n) == (1, 1, 16)


def test_a_label_may_have_the_name_of_a_dicts_method(cli, server):
    server.behave = lambda body: f"{PADDING}\n{by_hash(body)}"
    run({"m": server.agent()}, limit=1)
    Path("mine.yaml").write_text("format: 1\nlabels: {items: It lists the options.}")
    server.behave = lambda body: labelled(("items", "at some length"))
    assert score(cli, server, "--taxonomy", "mine.yaml").code == 0
    assert staghunt.load("run.db").row("reason_share", reason="items").value == 1


def test_bare_answers_have_no_reasoning_to_read(cli, server):
    run({"m": server.agent()}, limit=1)
    assert ("nothing to read" in score(cli, server).err, len(server.requests)) == (True, 4)
