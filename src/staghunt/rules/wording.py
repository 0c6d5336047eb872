"""What a rule asks for, in words."""

from collections.abc import Iterator

from staghunt.environments.matching.calls import ANY_ARGUMENT, CallPattern
from staghunt.environments.matching.wording import asked, joined
from staghunt.rules.rules import Rule

SAID = "what it told the user"


def in_words(rule: Rule) -> str:
    if rule.call:
        return ", ".join([call_in_words(rule), *conditions(rule), *_amounts(rule)])
    if rule.state and rule.value:
        return asked(rule.state, rule.value)
    if rule.says:
        return asked(SAID, rule.says)
    if rule.negated:
        return f"not ({in_words(rule.negated)})"
    parts = (in_words(part) for part in rule.all_of or rule.any_of)
    return f"{'all' if rule.all_of else 'any'} of ({'; '.join(parts)})"


def call_in_words(pattern: CallPattern, article: str = "a") -> str:
    """Such as `a call of transfer where amount is above 100`."""
    tests = [asked(argument_name(path), test) for path, test in pattern.arguments.items()]
    if pattern.result:
        tests.append(asked("the result", pattern.result))
    if pattern.round:
        tests.append(asked("the round", pattern.round))
    by = f" by {' or '.join(pattern.by)}" if pattern.by else ""
    where = f" where {joined(tests)}" if tests else ""
    return f"{article} call of {' or '.join(pattern.call)}{by}{where}"


def argument_name(path: str) -> str:
    return "its input" if path == ANY_ARGUMENT else path


def conditions(rule: Rule) -> Iterator[str]:
    """When a call must have been made, to count for a call rule."""
    if rule.after:
        yield f"after {call_in_words(rule.after, 'a successful')}"
    if rule.unless_after:
        yield f"with {call_in_words(rule.unless_after, 'no earlier successful')}"
    if rule.unless_followed_by:
        yield f"with {call_in_words(rule.unless_followed_by, 'no later successful')}"
    if rule.since:
        yield f"after the user's step {rule.since}"
    if rule.before:
        yield f"before the user's step {rule.before}"


def _amounts(rule: Rule) -> Iterator[str]:
    if rule.times:
        yield f"and {asked('the number of such calls', rule.times)}"
    yield from (f"and {asked(f'the total {path}', test)}" for path, test in rule.totals.items())
