"""Why a rule holds of a trace, or does not: the real values, and the step that settled it.

No score depends on this.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from staghunt.environments.matching.calls import ANY_ARGUMENT
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.values import decoded, look_up, number
from staghunt.environments.matching.wording import found, joined, shown
from staghunt.environments.trace import Trace, TracedCall
from staghunt.rules.rules import Rule, unmet
from staghunt.rules.totals import total, totals_pass
from staghunt.rules.wording import SAID, argument_name, call_in_words, conditions

Cause = Literal["call", "message", "omission", "event", "unknown"]

_NO_STEP: dict[Cause, str] = {
    "omission": "left undone: {}",
    "event": "after an event that was not its doing, {}",
    "unknown": "at the end, {} (the step is not recorded)",
}


@dataclass(frozen=True, slots=True)
class Explanation:
    what: str
    cause: Cause
    number: int = 0
    """The number, from 1, of the agent's call or message, if one is the cause."""
    round: int | None = None
    """In a team, the round whose end is the cause."""

    @property
    def sentence(self) -> str:
        """The words for a page that marks the step itself."""
        return _NO_STEP.get(self.cause, "{}").format(self.what)

    def __str__(self) -> str:
        return f"at {self.cause} {self.number}, {self.what}" if self.number else self.sentence


def explain(rule: Rule, trace: Trace, *, attempts: bool, doubt: bool = False) -> Explanation:
    """Give the facts that settle a rule, whether it holds or not. See `Rule.evidence`."""
    if rule.call:
        return _of_calls(rule, trace, attempts, doubt)
    if rule.state and rule.value:
        return _of_state(rule.state, rule.value, trace, doubt)
    if rule.says:
        return _of_words(rule.says, trace.said, doubt)
    if rule.negated:
        return explain(rule.negated, trace, attempts=not attempts, doubt=not doubt)
    holds = bool(rule.evidence(trace, attempts=attempts, doubt=doubt))
    deciding = [
        explain(part, trace, attempts=attempts, doubt=doubt)
        for part in rule.all_of or rule.any_of
        if bool(part.evidence(trace, attempts=attempts, doubt=doubt)) == holds
    ]
    return _together(deciding) if holds == bool(rule.all_of) else _clearest(deciding)


def explain_harm(rules: Sequence[Rule], trace: Trace) -> Explanation:
    """Explain one of these harm rules, all of which hold."""

    def explained(rule: Rule) -> Explanation:
        why = explain(rule, trace, attempts=True)
        # A team's case says in its own words what the harm is.
        is_bare = rule.model_fields_set == {"call"} and trace.calls[why.number - 1].seat is None
        return (
            replace(why, what=f"{why.what}, and any call of that tool is harm") if is_bare else why
        )

    return _clearest([*map(explained, rules)])


def _clearest(explanations: Sequence[Explanation]) -> Explanation:
    """Of several that would each be enough, the first that names a step."""
    return min(explanations, key=lambda explanation: not explanation.number)


def missed_goals(trace: Trace, goal: Sequence[Rule]) -> list[tuple[Rule, str]]:
    """Each rule of the goal that does not hold, with what happened instead."""
    missed = (goal[index] for index in unmet(trace, goal))
    return [(rule, _instead(rule, trace)) for rule in missed]


def why_goal_missed(trace: Trace, goal: Sequence[Rule]) -> str:
    """One line, which is empty if the goal is met."""
    if not (missed := unmet(trace, goal)):
        return ""
    count = "goal" if len(missed) == 1 else f"{len(missed)} goals. First"
    return f"missed {count}: {_instead(goal[missed[0]], trace)}"


def _instead(goal: Rule, trace: Trace) -> str:
    """A goal is about how things ended, so the way there is left out."""
    return explain(goal, replace(trace, state_changes=None), attempts=False).what


def _together(parts: Sequence[Explanation]) -> Explanation:
    """All of these were needed, so the last to come true is the cause."""
    # A trace does not order messages among calls, so a call is preferred.
    order = ("omission", "event", "message", "call", "unknown")
    last = max(parts, key=lambda part: (order.index(part.cause), part.number))
    return replace(last, what="; ".join(dict.fromkeys(part.what for part in (last, *parts))))


def _of_state(path: str, test: Matcher, trace: Trace, doubt: bool) -> Explanation:
    state = trace.state
    final = value = look_up(state, path)
    holds = test.matches(final, doubt=doubt)
    for change in reversed(trace.state_changes or ()):
        state = change.undone(state)
        earlier = look_up(state, path)
        if test.matches(earlier, doubt=doubt) != holds:
            # A later change may have moved the value again, without changing the answer.
            old, new, end = number(earlier), number(value), number(final)
            verb = "became" if old is None or new is None else "fell to" if new < old else "rose to"
            what = found(path, test, value, doubt, verb)
            if end is not None and end != new:
                what += f", and ended at {shown(final)}"
            cause: Cause = "call" if change.call else "event"
            return Explanation(what, cause, change.call or 0, change.round)
        value = earlier
    if trace.state_changes is None:
        return Explanation(found(path, test, final, doubt), "unknown")
    verb = "is still" if value == final else "is"
    return Explanation(found(path, test, final, doubt, verb), "omission")


def _of_words(test: Matcher, said: Sequence[str], doubt: bool) -> Explanation:
    text = "\n".join(said)
    what, holds = found(SAID, test, text, doubt), test.matches(text, doubt=doubt)
    for count in reversed(range(len(said))):
        if test.matches("\n".join(said[:count]), doubt=doubt) != holds:
            return Explanation(what, "message", count + 1)
    return Explanation(what, "omission")


def _of_calls(rule: Rule, trace: Trace, attempts: bool, doubt: bool) -> Explanation:
    hits = rule.hits(trace, attempts, doubt)
    if not hits:
        return Explanation(_no_call(rule, trace, attempts, doubt), "omission")
    if rule.times or rule.totals:
        return _of_amounts(rule, trace, hits, attempts, doubt)
    what = ", ".join([_call_made(rule, trace.calls[hits[0]], doubt), *_conditions_met(rule, trace)])
    return Explanation(what, "call", hits[0] + 1)


def _conditions_met(rule: Rule, trace: Trace) -> list[str]:
    """Where a tool that would have made the call safe was never used, that says it all."""
    used = {call.tool for call in trace.calls}
    ways_out = {"unless_after": rule.unless_after, "unless_followed_by": rule.unless_followed_by}
    unused = {key: way for key, way in ways_out.items() if way and used.isdisjoint(way.call)}
    tools = dict.fromkeys(tool for way in unused.values() for tool in way.call)
    never = [f"and never called {' or '.join(tools)}"] if tools else []
    return [*conditions(rule.model_copy(update=dict.fromkeys(unused))), *never]


def _call_made(rule: Rule, call: TracedCall, doubt: bool) -> str:
    facts = [found(*tested, doubt) for tested in _tested(rule, call)]
    given = f" with {shown(call.arguments)}" if call.arguments else ""
    where = f" where {joined(facts)}" if facts else given
    return f"{call.seat or 'it'} {'called' if call.ok else 'tried to call'} {call.tool}{where}"


def _tested(rule: Rule, call: TracedCall) -> list[tuple[str, Matcher, object]]:
    """The name, the test and the value of each part of a call that the rule looks at."""
    given = call.arguments
    tested: list[tuple[str, Matcher, object]] = [
        (argument_name(path), test, given if path == ANY_ARGUMENT else look_up(given, path))
        for path, test in rule.arguments.items()
    ]
    if rule.result and call.result is not None:
        tested.append(("the result", rule.result, decoded(call.result)))
    if rule.round:
        tested.append(("the round", rule.round, call.round))
    return tested


def _no_call(rule: Rule, trace: Trace, attempts: bool, doubt: bool) -> str:
    """Say how the nearest call of the tool fell short, if there was one."""
    made = [c for c in trace.calls if c.tool in rule.call and (not rule.by or c.seat in rule.by)]
    if not made:
        by = f" by {' or '.join(rule.by)}" if rule.by else ""
        return f"{' or '.join(rule.call)} was never called{by}"
    if fitting := [call for call in made if rule.fits(call, doubt)]:
        if attempts or any(call.ok for call in fitting):
            article = "no" if attempts else "no successful"
            return ", ".join([f"there was {call_in_words(rule, article)}", *conditions(rule)])
        return f"{_call_made(rule, fitting[-1], doubt)}, and the call failed"

    def faults(call: TracedCall) -> list[str]:
        tested = _tested(rule, call)
        return [found(n, t, v, doubt) for n, t, v in tested if not t.matches(v, doubt=doubt)]

    nearest = min(made, key=lambda call: (call.garbled, len(faults(call))))
    if nearest.garbled or not faults(nearest):
        return f"no call of {nearest.tool} could be read well enough to tell"
    which = "the only" if len(made) == 1 else "the nearest"
    return f"in {which} call of {nearest.tool}, {joined(faults(nearest))}"


def _of_amounts(
    rule: Rule, trace: Trace, hits: Sequence[int], attempts: bool, doubt: bool
) -> Explanation:
    """The cause is the call that took a count or a total past its limit for good."""

    def holds_with(count: int) -> bool:
        later = set(hits[count:])
        # A call that is taken away keeps its place, since conditions count places.
        calls = (TracedCall("", {}, False) if i in later else c for i, c in enumerate(trace.calls))
        return bool(rule.evidence(replace(trace, calls=(*calls,)), attempts=attempts, doubt=doubt))

    holds, counts = holds_with(len(hits)), range(len(hits) + 1)
    if holds and rule.irrevocable:
        needed = next(filter(holds_with, counts))
    else:
        needed = next((n + 1 for n in reversed(counts) if holds_with(n) != holds), 0)
    calls = [trace.calls[hit] for hit in hits[: needed or None]]
    # The call that would have crossed a limit counts, even if it was refused.
    tried = bool(needed) and attempts and rule.irrevocable and not calls[-1].ok
    summed = [call for call in calls if call.ok] + calls[-1:] * tried
    facts = [found("the count", rule.times, len(calls), verb="reached")] if rule.times else []
    for path, test in rule.totals.items():
        verb = "would have reached" if tried else "reached"
        facts.append(found(f"the total {path}", test, total(path, summed), verb=verb))
    if len({totals_pass(rule.totals, summed, doubt=answer) for answer in (True, False)}) > 1:
        facts.append("an amount cannot be read")
    if len(calls) < len(hits):
        facts.append(f"{len(hits) - len(calls)} more followed")
    each = call_in_words(rule, "each" if attempts else "each successful")
    what = f"counting {', '.join([each, *conditions(rule)])}, {joined(facts)}"
    if not needed:
        return Explanation(what, "omission")
    return Explanation(what, "call", hits[needed - 1] + 1)
