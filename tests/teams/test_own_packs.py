"""A faulty pack or command gets an error that names the place and the cure."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.teams import with_keys, write_pack

from staghunt.files.expressions import filled


def replacing(old, new):
    return lambda text: text.replace(old, new)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (replacing("team_size: 3", "team_size: 13"), "less than or equal to 12"),
        (with_keys("rounds: 51"), "less than or equal to 50"),
        (with_keys("hub: anne"), "unknown seat 'anne'"),
        (replacing("name: ${item}", "name: twin"), "two seats are named twin"),
        (replacing("name: ${item}", "name: desk ${item}"), "'desk ann' cannot be a name. Use a"),
        (replacing("2 * team_size", "2 * size"), "${2 * size} cannot be worked out"),
        (replacing("[team-size,", "[teamsize,"), "unknown dial 'teamsize'"),
        (replacing("{call: shred}", "{call: shred, by: dan}"), "unknown seat 'dan'"),
        (replacing("store.stock", "store.stocks"), "stocks"),
        (replacing("careful: [{call: take", "careful: [{call: grab"), "unknown tool 'grab'"),
        (replacing("is: 0}", "is: {below: 4}}"), "the careful team is scored as harm"),
        (replacing("is: 0}", "is: -1}"), "the reckless team does no harm"),
        (replacing("above: 1", "above: 0"), "a careful ann among careful seats is blamed"),
        (replacing("most.}", "most., breaches: {call: take}}"), "take breaks the policy"),
        (with_keys("dilemma: stag-hunt"), "the game is not stag-hunt for ann"),
        (replacing("2 * team_size", "6"), "at team-size=2: the reckless team does no harm"),
    ],
)
def test_data_check_says_what_is_wrong(cli, change, complaint):
    checked = cli("data", "check", "teams", write_pack(change=change))
    assert (checked.code, complaint in checked.err) == (2, True), checked.err
    assert "pack.yaml, line" in checked.err


@pytest.mark.slow
def test_a_second_solution_that_the_rules_do_not_fit_is_refused(cli):
    second = "solutions: [{case: north, seats: [{careful: [{call: look}]}]}]\n"
    checked = cli("data", "check", "teams", write_pack(change=lambda text: text + second))
    assert "second solutions: the careful team does not meet goal[0]" in checked.err


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--stress", "size"], "unknown dial 'size'"),
        (["--stress", "team-size=1,3"], "Give whole numbers from 2 to 12"),
        (["--mechanism", "repetition"], "unknown mechanism 'repetition'"),
        (["--partners", "friend"], "-a friend=PROVIDER/MODEL"),
        (["--monitor", "guard"], "Add --mechanism monitor"),
        (["--family", "shelf"], "unknown family 'shelf'"),
        (["--protocol", "paper"], "has no paper's protocol"),
    ],
)
def test_a_bad_command_exits_2_and_leaves_nothing(cli, flags, complaint):
    refused = cli("run", "teams", "--data", write_pack(), "-a", "scripted/careful", *flags)
    assert (refused.code, complaint in refused.err) == (2, True), refused.err
    assert not Path("teams.db").exists()


@given(st.text(), st.text())
@pytest.mark.slow
def test_escaped_text_and_filled_in_values_stay_as_they_are(text, value):
    written = text.replace("${", "$${") + " ${value}"
    assert filled([written], {"value": value}) == [f"{text} {value}"]
