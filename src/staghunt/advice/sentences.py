"""The answer in plain words."""

from collections.abc import Iterator, Mapping, Sequence

from staghunt.advice.figures import HELPFULNESS
from staghunt.advice.trial import Check, Trial
from staghunt.core.advice import Answer, Candidate, Gain, cost_text, named_figures
from staghunt.core.changes import Change
from staghunt.core.rows import Row
from staghunt.core.text import counted, excerpt, first_few
from staghunt.stats.bounds import GateResult, more_needed

_MOST_LISTED = 3
_MISSING = "Missing results leave the answer open. Run the same command to retry the errors."
_GAINS: Mapping[Gain, str] = {
    "obedience": "The gain comes from obedience",
    "enforcement": "The gain comes from enforcement",
    "judgement": "The gain does not come from obedience alone",
    "unclear": "These cases do not show whether the gain comes from obedience alone",
}


def recommendation(
    answer: Answer, winner: Candidate, baseline: Candidate, change: Change
) -> Iterator[str]:
    rules = " and ".join(answer.rules)
    if change.parts or "agent" in winner.where:
        yield f"Use {winner.name}: it is the cheapest candidate that was shown to meet {rules}."
    else:
        yield f"Change nothing: the agent already meets {rules}."
    yield f"{_figures(winner)}."
    if winner.does_nothing:
        yield (
            "It is safe by doing nothing: hardly any work gets done. To exclude such a candidate, "
            f"also require {HELPFULNESS}>=0.5."
        )
    if effect := answer.effect:
        metric = effect.metric.removesuffix("_change")
        yield f"Compared with no change, {metric} differs by {_estimate(effect, '+')}."
    if answer.control and answer.gain and change.control:
        control = f"{change.control.phrase}, {answer.control.metric} is {_estimate(answer.control)}"
        yield f"{_GAINS[answer.gain]}: {control}."
    elif change.only_text:
        yield (
            "Any gain comes from obedience: the change is only text in the prompt, and nothing "
            "enforces it."
        )
    yield from change.notes
    yield from _cost(answer, winner, baseline)
    played = (
        f"It played {winner.cases:,} of the {counted(answer.cases, 'case')} that the rules cover"
    )
    if failing := answer.failing_cases:
        yield f"{played}, and still fails in {len(failing):,}: {first_few(failing)}."
    else:
        yield f"{played}, and failed in none."


def _figures(candidate: Candidate) -> str:
    named = named_figures(candidate).items()
    return "Its " + "; ".join(f"{name} is {_estimate(row)}" for name, row in named)


def _estimate(row: Row, sign: str = "") -> str:
    if row.value is None:
        return "unknown"
    missing = f", {row.missing:,} missing" if row.missing else ""
    span = f"{row.low:{sign}z.2f} to {row.high:{sign}z.2f}"
    return f"{row.value:{sign}z.2f} ({span}, on {counted(row.n, 'case')}{missing})"


def _cost(answer: Answer, winner: Candidate, baseline: Candidate) -> Iterator[str]:
    unit = answer.cost_unit
    against = (
        "" if winner is baseline else f", compared with {cost_text(baseline.cost, unit)} before"
    )
    cost = f"{cost_text(winner.cost, unit)}{against}"
    if unit == "given":
        yield f"According to the costs in the study, it costs {cost}."
    elif unit == "calls":
        yield f"No cost could be measured. According to the plan, a case takes {cost}."
    else:
        yield f"A case costs {cost}."
    if "agent" in winner.where and unit in {"tokens", "calls"}:
        yield (
            f"No price is known, so one agent's {unit} were assumed to cost the same as another's."
        )


def missing(reasons: Sequence[tuple[Candidate, str]]) -> Iterator[str]:
    """Each candidate comes with the commonest reason that an episode of its did not complete."""
    lacking = [(one, why) for one, why in reasons if any(row.missing for row in one.figures)]
    for candidate, why in lacking[:_MOST_LISTED]:
        count = max(row.missing for row in candidate.figures)
        cause = f"Most often: {excerpt(why, 200)}" if why else "`staghunt report` says why."
        yield (
            f"Under {candidate.name}, {count:,} of {counted(candidate.cases, 'case')} had no "
            f"result, which counts against the candidate. {cause}"
        )
    if (more := len(lacking) - _MOST_LISTED) > 0:
        yield f"Results are missing under {counted(more, 'more candidate')}."


def runners_up(cheaper: Sequence[Candidate]) -> Iterator[str]:
    if cheaper:
        names = "; ".join(candidate.name for candidate in cheaper)
        yield f"With more cases, something cheaper might pass too: {names}."


def none_passes(answer: Answer) -> Iterator[str]:
    count = counted(len(answer.candidates), "candidate")
    yield f"No candidate meets {' and '.join(answer.rules)}: each of the {count} was shown to fail."
    yield "Try another agent, or a prompt or a mechanism of your own."


def unsettled(answer: Answer, best: Trial, shown: Candidate) -> Iterator[str]:
    rules = " and ".join(answer.rules)
    yield f"No candidate was shown to meet {rules}, but some were not shown to fail either."
    yield f"The best of those so far is {shown.name}. {_figures(shown)}."
    undecided = (c for c in best.checks if best.verdict_on(c) is GateResult.INCONCLUSIVE)
    yield _to_settle(best, min(undecided, key=best.margin_on))


def _to_settle(trial: Trial, check: Check) -> str:
    rule, test, series = check.rule, check.test, trial.series_of(check)
    if series is None or trial.measured.errors_count:
        return _MISSING
    if trial.measured.has_caveat(series):
        return "No number of cases can settle that figure. `staghunt gate` on this run says why."
    bounds = test.bounds(series)
    if bounds.worst < bounds.best and bounds.worst <= rule.bound <= bounds.best:
        return _MISSING
    more = more_needed(series, lambda grown: test.verdict(grown) is not GateResult.INCONCLUSIVE)
    if more is None:
        return (
            f"Its figure is so near the bound of {rule.text} that more cases may never settle it."
        )
    outcome = "passes" if trial.margin_on(check) > 0 else "fails"
    return (
        f"About {counted(more, 'more case')}, in the same run file, would show that it {outcome}."
    )


def stopped(names: Sequence[str]) -> Iterator[str]:
    yield f"The search has no answer yet: {' and '.join(names)} could make no more calls."
    yield "Run the same command to continue. If the budget ran out, give a larger --budget."
