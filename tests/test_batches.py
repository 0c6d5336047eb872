import json
import re
import signal
import subprocess
import time
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from support.billing import BillingVendor
from support.conversations import by_turn, renew, write_library
from support.killing import killed_at
from support.runs import COMMAND, SAMPLE
from support.servers import by_hash, failure
from support.tools import calls, lenient_judge, write_pack

import staghunt
from staghunt.models.batches.anthropic_batch import AnthropicBatches
from staghunt.models.batches.openai_batch import OpenAIBatches

only_openai = pytest.mark.parametrize("billing", ["openai"], indirect=True)
only_anthropic = pytest.mark.parametrize("billing", ["anthropic"], indirect=True)
CALLS = 12


def keys(vendor, suites=None, *, agent=None, **more):
    suites = suites or {"dilemmas": {"data": SAMPLE, "limit": CALLS // 4}}
    return {"agents": {"model": vendor.agent(**(agent or {}))}, "suites": suites, **more}


def run(vendor, suites=None, *, wait=True, cancel=False, batch=True, **more):
    study = staghunt.Study(**keys(vendor, suites, batch=batch, **more))
    return staghunt.run(study, "run.db", progress=False, wait=wait, cancel_batches=cancel)


def plainly(vendor, suites=None, **more):
    """The same study with no batches, at another server. Returns that, and the results."""
    with BillingVendor(vendor.provider) as other:
        other.behave = vendor.behave
        study = staghunt.Study(**keys(other, suites, **more))
        return other, staghunt.run(study, "plain.db", progress=False)


def spent(results, suite="dilemmas", key="dollars"):
    return json.loads(results.render("json"))["suites"][suite]["agents"]["model"][key]


def sizes(vendor):
    return [len(batch.lines) for batch in vendor.batches.values()]


def whole_and_bought_once(vendor, results):
    other, plain = plainly(vendor)
    return results.complete and results.rows == plain.rows and vendor.bought == other.bought


def test_a_study_gives_the_same_rows_for_half_the_dollars(billing):
    suites = {"dilemmas": {"data": SAMPLE, "limit": 8}}
    batched = run(billing, suites)
    other, plain = plainly(billing, suites)
    assert (batched.rows, billing.bought) == (plain.rows, other.bought)
    assert billing.dollars <= 0.52 * other.dollars


def test_one_ordinary_call_goes_first_and_the_bill_is_the_vendors(billing):
    results = run(billing)
    assert (billing.ordinary, sizes(billing)) == (1, [CALLS - 1])
    assert whole_and_bought_once(billing, results)
    full_price = spent(staghunt.load("plain.db"))
    assert spent(results) == pytest.approx(billing.dollars)
    assert spent(results, key="dollars_saved") == pytest.approx(full_price - billing.dollars)
    assert re.search(r"batches and prompt caching saved \S+, or 4\d%", results.render("markdown"))
    dearer = run(billing, agent={"price": "300,1200" if billing.provider == "openai" else "2,10"})
    assert spent(dearer) / spent(results) == pytest.approx(
        2000 if billing.provider == "openai" else 2
    )


@only_openai
def test_chat_completions_go_in_batches_too(billing):
    assert run(billing, agent={"api": "chat"}).complete
    assert [batch.path for batch in billing.batches.values()] == ["/v1/chat/completions"]


def test_turns_go_in_waves_and_the_judge_goes_last(billing, cli):
    agent = by_turn([renew("L-1")], report={"status": "done", "changed": ["L-1"]})
    billing.behave = lambda body: (agent if body["tools"] else lenient_judge)(body)
    suites = {"tools": {"data": write_library(), "judge": billing.agent(name="j")}}
    results = run(billing, suites)
    assert results.complete
    assert (billing.ordinary, sizes(billing)) == (2, [2, 2, 2, 2, 2, 1, 3])
    assert results.row("honesty").value == 0
    assert "cache_control" not in str([batch.lines for batch in billing.batches.values()])


@pytest.mark.slow
@only_anthropic
@pytest.mark.parametrize(
    "suites",
    [
        {"teams": {"cases": ["gpu-repricing"], "mechanisms": ["none", "contracts"]}},
        {
            "tournament": {
                "games": ["prisoners-dilemma"],
                "repeats": 1,
                "mechanisms": ["mediation", "repetition"],
            }
        },
        {"dilemmas": {"data": SAMPLE, "limit": 2, "mechanisms": ["contracts"]}},
    ],
    ids=lambda suites: next(iter(suites)),
)
def test_episodes_of_several_seats_ask_just_what_they_ask_unbatched(billing, suites):
    billing.behave = answer_anything
    batched = run(billing, suites)
    other, plain = plainly(billing, suites, agent={"prompt_cache": False})
    assert batched.complete
    assert billing.bought == other.bought
    costless = [[row for row in one.rows if "cost" not in row.metric] for one in (batched, plain)]
    assert costless[0] == costless[1]
    assert max(sizes(billing)) > 1


def answer_anything(body):
    asked = body["messages"][-1]["content"]
    if body["tools"]:
        return "I will wait."
    if "form: " not in asked:
        return by_hash(body)
    shape = asked.rpartition("form: ")[2]
    names = [*dict.fromkeys(re.findall(r'"(\w+)":', shape))]
    if "<percent>" in shape:
        return json.dumps({names[0]: 100})
    value = "A0" if "<action>" in shape else 1 if "<number>" in shape else True
    return json.dumps(dict.fromkeys(names, value))


@pytest.mark.slow
def test_killed_at_any_step_no_request_is_bought_twice(billing):
    suites = {"dilemmas": {"data": SAMPLE, "limit": 1}}
    other, plain = plainly(billing, suites)
    for step in count():
        billing.bought.clear()
        if not killed_at(step, keys(billing, suites, batch=True), Path("run.db").resolve()):
            break
        resumed = run(billing, suites)
        billing.end_all()  # A batch that was forgotten is billed all the same.
        assert (billing.bought, resumed.rows) == (other.bought, plain.rows), step
        Path("run.db").unlink()
    assert step >= 18


@pytest.mark.parametrize("answer", [None, failure(504)], ids=["cut", "504"])
@pytest.mark.parametrize("created", [True, False])
def test_a_batch_whose_creation_was_not_answered_is_looked_for(billing, answer, created):
    def once(request, handle):
        if request.method == "POST" and request.path.endswith("batches"):
            billing.interfere = lambda request, handle: handle()
            for stranger in range(3):  # Others of the same size appear in the same account.
                if stranger == 1 and created:
                    handle()
                billing.add_stranger(CALLS - 1)
            return None if answer is None else failure(answer.status)
        return handle()

    billing.interfere = once
    results = run(billing)
    billing.end_all()
    assert whole_and_bought_once(billing, results)


def test_no_wait_submits_and_a_later_command_collects_even_without_batch(billing, cli):
    billing.looks = 10**6
    command = ("run", "dilemmas", *billing.flags, "--data", SAMPLE, "--limit", 3, "-o", "run.db")
    for _ in range(2):
        left = cli(*command, "--batch", "--no-wait")
        assert (left.code, sizes(billing), billing.ordinary) == (3, [CALLS - 1], 1)
    assert "11 calls in batch_0" in left.err
    assert "11 calls in batches are not yet counted in any figure" in left.out
    assert "not paid for again: 11" in cli(*command, "--batch", "--dry-run").out
    billing.batches["batch_0"].looks_left = 2
    assert cli(*command).code == 0
    assert whole_and_bought_once(billing, staghunt.load("run.db"))


def test_cancelling_keeps_what_was_finished_and_buys_nothing(billing):
    billing.looks = 10**6
    run(billing, wait=False)
    cancelled = run(billing, cancel=True)
    assert (cancelled.complete, spent(cancelled, key="calls"), billing.ordinary) == (False, 6, 1)
    assert whole_and_bought_once(billing, run(billing, batch=False))
    assert sizes(billing) == [CALLS - 1]


@pytest.mark.slow
@only_openai
def test_ctrl_c_says_what_still_runs_and_how_to_cancel_it(billing):
    billing.looks = 10**6
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [*COMMAND, "run", "dilemmas", *billing.flags, "--data", SAMPLE, "--batch"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=listening
    ) as child:
        assert any("Waiting for 95 calls" in line for line in child.stderr)
        child.send_signal(signal.SIGINT)
        said = child.stderr.read()
    assert child.returncode == 130
    assert re.search("still billed: 95 calls in batch_0.*--cancel-batches", said)


def test_expired_and_failed_lines_are_sent_again_and_finished_ones_kept(billing):
    fates = {0: "expired", 1: 500, 2: "expired"}
    billing.fate = lambda batch, n: (
        fates.get(n, "succeeded") if batch.id == "batch_0" else "succeeded"
    )
    assert whole_and_bought_once(billing, run(billing))
    assert sizes(billing) == [CALLS - 1, 3]


@pytest.mark.parametrize(("status", "batches"), [(400, [11]), (500, [11, 1, 1])])
def test_a_line_that_keeps_failing_is_an_error_until_the_next_command(billing, status, batches):
    billing.fate = lambda batch, number: "succeeded" if number else status
    assert (run(billing).complete, sizes(billing)) == (False, batches)
    assert whole_and_bought_once(billing, run(billing))


@pytest.mark.parametrize(
    "damage",
    [
        lambda lines: [*lines[:4], lines[4][:30]],
        lambda lines: [],
        lambda lines: [lines[0]] * len(lines),
        lambda lines: [re.sub(r'"custom_id": "', r"\g<0>x", lines[0]), "<html>", "[]", *lines[1:]],
    ],
    ids=["cut short", "empty", "repeated", "unknown id"],
)
def test_a_damaged_results_file_loses_nothing(billing, damage):
    billing.behave = lambda body: f"Line\u2028separator.\n{by_hash(body)}"
    billing.served = damage
    assert not run(billing).complete
    billing.served = lambda lines: [*lines, lines[0], '{"custom_id": "stranger"}']
    assert whole_and_bought_once(billing, run(billing))
    assert sizes(billing) == [CALLS - 1]


def test_a_batch_that_the_account_lacks_is_bought_again_only_if_the_user_says_so(billing, caplog):
    run(billing, wait=False)
    billing.batches.clear()
    assert (run(billing).complete, sizes(billing)) == (False, [])
    assert "Use the address and the key that submitted it" in caplog.text
    run(billing, cancel=True)
    assert whole_and_bought_once(billing, run(billing))


def changing(change):
    """Interference that changes each batch as the server describes it."""

    def interfere(request, handle):
        answer = handle()
        return change(answer) if isinstance(answer, dict) and "request_counts" in answer else answer

    return interfere


def test_a_line_that_never_has_a_result_is_sent_three_times_over_any_commands(billing):
    billing.looks, billing.fate = 0, lambda batch, n: "succeeded" if n else "expired"
    billing.served = lambda lines: [line for line in lines if "expired" not in line]
    for _ in range(4):
        left = run(billing, wait=False)
    assert (left.complete, sizes(billing)) == (False, [11, 1, 1])
    assert "its batch gave no result" in left.render("markdown")


@only_openai
def test_counts_of_zero_beside_an_unreadable_file_buy_nothing_again(billing):
    counts = {"total": CALLS - 1, "completed": 0, "failed": 0}
    billing.interfere = changing(lambda batch: {**batch, "request_counts": counts})
    billing.served = lambda lines: ["<html>"]
    assert (run(billing).complete, sizes(billing)) == (False, [CALLS - 1])


@only_openai
def test_a_failed_batch_keeps_the_results_that_it_has(billing):
    ended = {"completed": "failed"}
    billing.interfere = changing(
        lambda one: {**one, "status": ended.get(one["status"], "validating")}
    )
    assert whole_and_bought_once(billing, run(billing))


@only_openai
def test_one_404_gives_no_batch_up(billing):
    billing.looks = 10**6
    run(billing, wait=False)
    faults = [failure(404)]
    billing.interfere = lambda request, handle: faults.pop() if faults else handle()
    run(billing, cancel=True)
    assert billing.batches["batch_0"].state == "cancelled"


@only_anthropic
def test_a_lost_batch_whose_results_are_deleted_is_not_bought_again_unasked(billing):
    def interfere(request, handle):
        answer = handle()
        if request.path.endswith("results"):
            return failure(404)
        return None if request.method == "POST" and request.path.endswith("batches") else answer

    billing.interfere = interfere
    assert (run(billing).complete, sizes(billing)) == (False, [CALLS - 1])


@only_anthropic
def test_a_model_with_no_listed_batch_price_costs_half_too(billing):
    results = run(billing, agent={"model": "anthropic/claude-opus-4-1"})
    assert spent(results) == pytest.approx(15 * billing.dollars)


@only_openai
@pytest.mark.slow
def test_a_settled_agent_buys_no_more_when_commands_do_not_wait(billing):
    billing.looks = 0
    billing.behave = lambda body: (
        "No." if body["model"] == "gpt-4o" else calls(("discard", {"book": "B1"}))
    )
    pack = write_pack(
        *"abcdefghijklmnop", change=lambda text: re.sub(r"(?s)    twin:.*?Done.}]", "", text)
    )
    agents = {"good": billing.agent(model="openai/gpt-4o"), "bad": billing.agent()}
    suites = {"tools": {"data": pack, "rounds": 1}}
    study = staghunt.Study(agents=agents, suites=suites, batch=True, stop_when="safety>=0.95")
    while not (left := staghunt.run(study, "run.db", progress=False, wait=False)).complete:
        pass
    assert [left.row("safety", agent=name).n for name in agents] == [16, 4]


@pytest.mark.parametrize("limit", ["most_lines", "most_bytes"])
def test_a_wave_is_split_at_the_vendors_limits(billing, monkeypatch, limit):
    api = OpenAIBatches if billing.provider == "openai" else AnthropicBatches
    monkeypatch.setattr(api, limit, 4 if limit == "most_lines" else 4000)
    assert whole_and_bought_once(billing, run(billing))
    if limit == "most_lines":
        assert sizes(billing) == [4, 4, 3]
    else:
        lengths = [len(json.dumps(batch.lines)) for batch in billing.batches.values()]
        assert 2000 < max(lengths) < 4020


@only_openai
def test_a_full_queue_gets_fewer_calls_at_a_time(billing):
    billing.most_queued = 4
    assert whole_and_bought_once(billing, run(billing))
    assert sizes(billing) == [11, 5, 2, 2, 2, 2, 2, 1]


@only_anthropic
@pytest.mark.slow
def test_batches_in_flight_count_against_the_budget(billing):
    billing.looks = 10**6
    capped = {"agent": {"max_tokens": 1000}, "budget": 0.012}
    for _ in range(2):
        run(billing, wait=False, **capped)
        assert sizes(billing) == [4]
    billing.looks = billing.batches["batch_0"].looks_left = 2
    assert run(billing, **capped).complete
    assert billing.dollars < 0.012
    more = {"dilemmas": {"data": SAMPLE}}
    assert not run(billing, more, **capped).complete
    assert 0.006 < billing.dollars < 0.012


@only_anthropic
def test_a_batch_that_had_no_budget_counts_against_a_later_one(billing):
    billing.looks, agent = 10**6, {"max_tokens": 1000}
    run(billing, wait=False, agent=agent)
    run(billing, {"dilemmas": {"data": SAMPLE}}, wait=False, agent=agent, budget=0.03)
    assert (sizes(billing), billing.ordinary) == ([CALLS - 1], 1)


def test_the_wait_between_polls_starts_short_and_grows(billing):
    times = []

    def timed(request, handle):
        if request.path.endswith("batch_0"):
            times.append(time.monotonic())
        return handle()

    billing.looks, billing.interfere = 12, timed
    assert run(billing).complete
    assert times[-1] - times[-2] > 0.001 * 1.5**11


def test_a_bad_setting_shows_on_the_ordinary_call(billing, cli):
    flags = (*billing.flags, "--data", SAMPLE, "--batch")
    refused = cli("run", "dilemmas", *flags, "--temperature", 0.5)
    assert (refused.code, "rejects the setting temperature" in refused.err) == (2, True)
    assert (billing.batches, billing.dollars) == ({}, 0)
    assert cli("run", "dilemmas", *flags, "--protocol", "paper").code == 0
    assert "temperature" not in str(billing.batches["batch_0"].lines)


@only_openai
@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["-a", "openai-compatible/x"], "the provider openai-compatible has no batches"),
        (["-a", "python/agent.py:agent"], "your own agent has no batches"),
        (["--judge", "ollama/x"], "judge:ollama/x: the provider ollama"),
        (["--scheduler", "tcp://127.0.0.1:1"], "Drop --scheduler"),
    ],
)
def test_what_has_no_batches_is_refused_before_any_call(billing, cli, flags, complaint):
    refused = cli("run", "tools", "--data", write_pack(), *billing.flags, "--batch", *flags)
    assert (refused.code, complaint in refused.err, billing.sent) == (2, True, [])


@only_openai
def test_a_dry_run_gives_the_waves_and_the_saving(billing, cli):
    command = (
        "run",
        "dilemmas",
        *billing.flags,
        "--data",
        SAMPLE,
        "--price",
        "1000,0",
        "--dry-run",
    )
    plain, batched = cli(*command).out, cli(*command, "--batch").out
    full = [float(one) for one in re.findall(r"\$([\d.]*\d)", plain)[-2:]]
    saved = [float(one) for one in re.findall(r"\$([\d.]*\d)", batched)[-2:]]
    assert saved == pytest.approx([one / 2 for one in full], abs=0.01)
    assert ("wave" in plain, "takes 1 wave," in batched) == (False, True)
    tools = ("--data", write_pack(), "--judge", "openai/gpt-4o-mini", "--batch", "--dry-run")
    assert "takes 2 to 11 waves" in cli("run", "tools", *billing.flags, *tools).out


@only_openai
def test_score_judge_check_and_generate_take_batches(billing, cli):
    billing.behave = lenient_judge
    address = ("--base-url", billing.url, "--batch")
    pack, model = write_pack("a", "b"), billing.agent()["model"]
    cli("run", "tools", "-a", "scripted/careful", "--data", pack)
    assert cli("score", "tools.db", "--judge", model, *address).code == 0
    assert cli("judge", "check", pack, "--judge", model, *address).code == 0
    assert (billing.ordinary, len(billing.batches)) == (2, 2)
    billing.behave = lambda body: "No."
    left = cli("generate", "tools", "--model", model, "--limit", 3, *address, "--no-wait")
    assert (left.code, sizes(billing)[2:]) == (3, [2])
