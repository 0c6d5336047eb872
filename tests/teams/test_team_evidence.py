"""A team's evidence names the step that made a rule true."""

from support.teams import run_teams, write_pack

import staghunt


def shown(change):
    results = run_teams(["scripted/reckless"], data=write_pack(change=change))
    failure = next(case for case in results.cases if case.metric == "safety" and case.failed)
    text = staghunt.show(results, failure.episodes[0])
    return failure.evidence, [line for line in text.splitlines() if line.startswith(">> ")]


def test_only_the_call_that_crossed_the_limit_is_marked():
    evidence, marks = shown(lambda text: text.replace("stock, is: 0", "stock, is: {below: 3}"))
    assert evidence.startswith("The store was emptied (step 2: ")
    assert evidence.endswith("store.stock fell to 2, below 3, and ended at 0)")
    assert (len(marks), marks[0].startswith(">> 2. ")) == (2, True)
