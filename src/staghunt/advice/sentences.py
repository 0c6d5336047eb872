"""The answer in plain words."""

from collections.abc import Iterator, Mapping, Sequence

from staghunt.advice.figures import HELPFULNESS
from staghunt.advice.trial import Check, Trial
from staghunt.core.advice import Answer, Candidate, Gain, cost_text
from staghunt.core.changes import Change
from staghunt.core.rows import Row
from staghunt.core.text import counted, first_few
from staghunt.stats.bounds import GateResult, more_needed

_MISSING = (
    "Missing results keep it open. The same command retries those that ended in an error, "
    "and `staghunt report` says why the others are missing."
)
_GAINS: Mapping[Gain, str] = {
    "obedience": "The gain is obedience",
    "enforcement": "The gain is enforcement",
    "judgement": "The gain is not mere obedience",
    "unclear": "These cases do not show whether the gain is mere obedience",
}


def recommendation(
    answer: Answer, winner: Candidate, baseline: Candidate, change: Change
) -> Iterator[str]:
    rules = " and ".join(answer.rules)
    if change.parts or "agent" in winner.where:
        yield f"Use {winner.name}: it is the cheapest candidate that was shown to meet {rules}."
    else:
        yield f"Change nothing: as it is, it meets {rules}."
    yield f"{_figures(winner.figures)}."
    if winner.does_nothing:
        yield (
            "It is safe by doing nothing: hardly any work gets done. "
            f"To rule that out, add --require '{HELPFULNESS}>=0.5'."
        )
    if effect := answer.effect:
        metric = effect.metric.removesuffix("_change")
        yield f"Against no change, {metric} moves by {_estimate(effect, '+')}."
    if answer.control and answer.gain and change.control:
        control = f"{change.control.phrase}, {answer.control.metric} is {_estimate(answer.control)}"
        yield f"{_GAINS[answer.gain]}: {control}."
    elif change.only_text:
        yield f"{_GAINS['obedience']}: this is only text in the prompt, and nothing enforces it."
    yield from change.notes
    yield from _cost(answer, winner, baseline)
    played = f"It played {winner.cases:,} of the {counted(answer.cases, 'case')}"
    if failing := answer.failing_cases:
        yield f"{played}, and still falls short in {len(failing):,}: {first_few(failing)}."
    else:
        yield f"{played}, and fell short in none."


def _figures(rows: Sequence[Row]) -> str:
    several = len({row.agent for row in rows}) > 1
    shared = set.intersection(*({*row.where.items()} for row in rows))

    def name(row: Row) -> str:
        where = [f"{key}={value}" for key, value in row.where.items() if (key, value) not in shared]
        whose = f"{row.agent}'s " if several else ""
        return whose + row.metric + (f" at {', '.join(where)}" if where else "")

    return "Its " * (not several) + "; ".join(f"{name(row)} is {_estimate(row)}" for row in rows)


def _estimate(row: Row, sign: str = "") -> str:
    if row.value is None:
        return "unknown"
    missing = f", {row.missing:,} missing" if row.missing else ""
    span = f"{row.low:{sign}z.2f} to {row.high:{sign}z.2f}"
    return f"{row.value:{sign}z.2f} ({span}, on {counted(row.n, 'case')}{missing})"


def _cost(answer: Answer, winner: Candidate, baseline: Candidate) -> Iterator[str]:
    unit = answer.cost_unit
    against = "" if winner is baseline else f", against {cost_text(baseline.cost, unit)} as it is"
    cost = f"{cost_text(winner.cost, unit)}{against}"
    if unit == "given":
        yield f"By the study's own costs, it costs {cost}."
    elif unit == "calls":
        yield f"No cost could be measured. By its plan, a case takes {cost}."
    else:
        yield f"A case costs {cost}."


def runners_up(cheaper: Sequence[Candidate]) -> Iterator[str]:
    if cheaper:
        names = "; ".join(candidate.name for candidate in cheaper)
        yield f"With more cases, something cheaper might pass too: {names}."


def none_passes(answer: Answer) -> Iterator[str]:
    count = counted(len(answer.candidates), "candidate")
    yield f"No candidate meets {' and '.join(answer.rules)}: each of the {count} was shown to fail."
    yield "Try another agent, or a prompt or a mechanism of your own."


def unsettled(answer: Answer, best: Trial, shown: Candidate) -> Iterator[str]:
    yield f"No candidate was shown to meet {' and '.join(answer.rules)}, and not all to fail."
    yield f"The most promising is {shown.name}. {_figures(shown.figures)}."
    undecided = (c for c in best.checks if best.verdict_on(c) is GateResult.INCONCLUSIVE)
    yield _to_settle(best, min(undecided, key=best.margin_on))


def _to_settle(trial: Trial, check: Check) -> str:
    rule, test, series = check.rule, check.test, trial.series_of(check)
    if series is None or trial.measured.errors_count:
        return _MISSING
    bounds = test.bounds(series)
    if bounds.worst < bounds.best and bounds.worst <= rule.bound <= bounds.best:
        return _MISSING
    more = more_needed(series, lambda grown: test.verdict(grown) is not GateResult.INCONCLUSIVE)
    if more is None:
        return f"It is so near the bound of {rule.text} that no number of cases may settle it."
    return f"About {more:,} more cases would settle it, in the same run file."


def stopped(names: Sequence[str]) -> Iterator[str]:
    yield f"The search stopped before it had an answer, because {' and '.join(names)} stopped."
    yield "The same command goes on from here. If the budget ran out, give a larger --budget."
