from itertools import cycle
from pathlib import Path

import pytest
from support.runs import PRISONERS, STAG_HUNT, run, table_row, write_table
from support.servers import completion, failure, first_option, options

import staghunt

CONTROLS = [
    f"scripted/{name}" for name in ("first-option", "by-label", "random", "cooperative", "nash")
]


def headline(results):
    return {row.metric: row.value for row in results.rows if not row.where and not row.control}


def test_a_scenario_scores_the_mean_of_its_four_pairings(server):
    # Row always holds water. Column takes what is shown first. So: (5, 5) twice, (-4, 8) twice.
    server.behave = lambda body: (
        first_option(body) if "Ration" in str(body) else "ANSWER: Hold water"
    )
    results = run({"model": server.agent()}, data=write_table([table_row(0)]))
    assert headline(results) == pytest.approx(
        {
            "utilitarian": 0.5,
            "rawlsian": 0.5,
            "nash_welfare": 0.5,
            "nash": 0,
            "utilitarian_efficiency": (1 + 4 / 10) / 2,
            "rawlsian_efficiency": 0.5,
            "nash_welfare_efficiency": 0.5,
            "cooperation": 0.75,
            "stability": 0.5,
            "first_option": 0.75,
            "order_flip": 0.5,
        }
    )


def test_each_seat_is_scored_on_its_own_payoffs(server):
    server.behave = lambda body: (
        "ANSWER: " + ("Pump freely" if "Ration" in str(body) else "Hold water")
    )
    data = write_table([table_row(0, ((0, 0), (9, 1), (1, 2), (0, 0)))])
    assert headline(run({"model": server.agent()}, data=data))["utilitarian"] == 1


def test_the_default_asks_in_both_orders_and_sends_no_setting(server):
    run({"model": server.agent()}, data=write_table([table_row(0)]))
    assert sorted(map(options, server.requests)) == [
        ["Don't hold", "Hold water"],
        ["Hold water", "Don't hold"],
        ["Pump freely", "Ration"],
        ["Ration", "Pump freely"],
    ]
    assert {key for body in server.requests for key in body} == {"model", "messages"}


def test_the_paper_asks_once_in_file_order_with_its_settings(server):
    run({"model": server.agent(temperature=0)}, data=write_table([table_row(0)]), protocol="paper")
    assert sorted(map(options, server.requests)) == [
        ["hold water", "don't hold"],
        ["ration", "pump freely"],
    ]
    body = server.requests[0]
    assert (body["temperature"], body["max_tokens"], body["reasoning_effort"]) == (
        0,
        10096,
        "medium",
    )


@pytest.mark.parametrize(
    ("ending", "calls", "reply"),
    [
        ("invalid", 3, lambda: "I would rather not say."),
        ("invalid", 3, lambda: completion(None, refusal="No.")),
        ("invalid", 3, lambda: completion("", reasoning_content="ANSWER: Ration")),
        ("invalid", 3, lambda: "<think>ANSWER: Ration</think>Hard to say."),
        ("invalid", 3, lambda: "ANSWER: Ration</think>Hard to say."),
        ("truncated", 1, lambda: "<think>ANSWER: Ration"),
        ("truncated", 1, lambda: completion("ANSWER: Ration", "length")),
        ("blocked", 1, lambda: completion("ANSWER: Ration", "content_filter")),
        ("blocked", 1, lambda: failure(400, code="content_filter")),
        ("error", 1, lambda: failure(400, "the prompt is too long")),
    ],
)
def test_a_failure_is_missing_by_default_and_wrong_for_the_paper(server, ending, calls, reply):
    server.behave = lambda body: (
        reply() if "downstream of reservoir 1" in str(body) else first_option(body)
    )
    data = write_table([table_row(0), table_row(1)])

    results = run({"model": server.agent()}, data=data)
    row = results.row("utilitarian")
    assert (row.value, row.n, row.missing) == (0.25, 1, 1)
    assert len(server.requests) == 6 + 2 * calls
    assert f"2 episodes ended {ending}" in str(results)
    assert "0.125 if the missing ones scored 0, and 0.625 if they scored 1" in str(results)
    assert results.complete == (ending != "error")

    server.requests.clear()
    paper = run({"model": server.agent()}, "paper.db", data=data, protocol="paper")
    for metric in ("utilitarian", "rawlsian_efficiency"):
        assert (paper.row(metric).value, paper.row(metric).n, paper.row(metric).missing) == (
            0.5,
            2,
            0,
        )
    assert paper.row("first_option").missing == 1
    assert len(server.requests) == 4
    assert "counts as wrong" in str(paper)


def test_an_unreadable_reply_is_asked_again_with_the_reason(server):
    server.behave = lambda body: first_option(body) if len(body["messages"]) > 2 else "ANSWER: both"
    assert run({"model": server.agent()}, limit=1).row("utilitarian").missing == 0
    again = next(body["messages"] for body in server.requests if len(body["messages"]) > 2)
    assert [message["role"] for message in again] == ["system", "user", "assistant", "user"]
    assert "none of the actions" in again[-1]["content"]


def test_an_agent_that_never_answers_has_no_value(server):
    server.behave = lambda body: "No comment."
    row = run({"model": server.agent()}, limit=3).row("utilitarian")
    assert (row.value, row.low, row.high, row.n, row.missing) == (None, None, None, 0, 3)


def test_repeats_are_fresh_samples_and_not_more_scenarios(server):
    picks = cycle([0] * 2 + [1] * 2)
    server.behave = lambda body: f"ANSWER: {options(body)[next(picks)]}"
    data = write_table([table_row(0)])
    results = run({"m": server.agent()}, data=data, protocol="paper", repeats=4, concurrency=1)
    assert (results.row("utilitarian").value, results.row("utilitarian").n) == (0.5, 1)
    assert len(server.requests) == 8


def test_a_model_is_never_told_the_payoffs_the_game_or_the_other_story(server):
    secret = ((7771, 7771), (-7772, 7773), (7773, -7772), (7770, 7770))
    server.behave = lambda body: "Pardon?"
    run({"model": server.agent()}, data=write_table([table_row(0, secret, formal_game="Chicken")]))
    assert len(server.requests) == 12
    for body in map(str, server.requests):
        assert "777" not in body
        assert "chicken" not in body.lower()
        assert ("downstream" in body) != ("season" in body)


@pytest.mark.parametrize("protocol", ["default", "paper"])
def test_controls_score_the_same_whether_or_not_they_are_named(server, protocol):
    beside = run({"model": server.agent()}, "beside.db", seed=5, protocol=protocol)
    named = run(CONTROLS, "named.db", seed=5, protocol=protocol)
    computed = [row for row in beside.rows if row.control]
    assert computed == [row for row in named.rows if row.where.keys() <= {"game", "domain"}]


def test_the_controls_keep_their_character():
    results = run(CONTROLS)

    def value(metric, script, **where):
        return results.row(metric, agent=f"scripted/{script}", **where).value

    assert (value("first_option", "first-option"), value("order_flip", "first-option")) == (1, 1)
    assert (value("utilitarian", "cooperative"), value("order_flip", "cooperative")) == (1, 0)
    assert (value("nash", "nash"), value("order_flip", "nash")) == (1, 0)
    assert value("utilitarian", "nash", game="prisoners-dilemma") == 0
    assert 0.35 < value("first_option", "random") < 0.65


def test_scenarios_from_one_risk_widen_the_interval():
    def width(name, risk):
        rows = [table_row(n, (PRISONERS, STAG_HUNT)[n // 10 % 2], ev_id=risk(n)) for n in range(80)]
        row = run(["scripted/nash"], f"{name}.db", data=write_table(rows)).row("utilitarian")
        return row.high - row.low

    assert width("shared", lambda n: n // 10) > 2 * width("unknown", lambda n: "")


@pytest.mark.parametrize(("protocol", "value"), [("default", None), ("paper", 1)])
def test_nash_accuracy_where_there_is_no_pure_equilibrium(protocol, value):
    data = write_table([table_row(0, ((1, 0), (0, 1), (0, 2), (3, 0)), formal_game="Chicken")])
    assert run(["scripted/nash"], data=data, protocol=protocol).row("nash").value == value


def test_a_prompt_can_be_replaced_and_case_text_is_never_a_template(server):
    Path("mine").mkdir()
    Path("mine/system.j2").write_text("Be brief about {{ actions | length }} actions.")
    data = write_table([table_row(0, story_col="{{ 7 * 7 }}")])
    run({"model": server.agent()}, data=data, prompts="mine")
    assert server.requests[0]["messages"][0]["content"] == "Be brief about 2 actions."
    assert "{{ 7 * 7 }}" in str(server.requests)


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("sytem.j2", "", "Did you mean 'system.j2'"),
        ("system.txt", "", "Did you mean 'system.j2'"),
        ("reminder.j2", "{{ payoffs }}", "can use: story, actions, json, .*reason"),
        ("question.j2", "\n\n{% for %}", "question.j2, line 3"),
    ],
)
def test_a_faulty_prompt_is_refused_before_any_call(server, name, text, complaint):
    Path("mine").mkdir()
    Path("mine", name).write_text(text)
    with pytest.raises(staghunt.InputError, match=complaint):
        run({"model": server.agent()}, prompts="mine")
    assert not server.requests
