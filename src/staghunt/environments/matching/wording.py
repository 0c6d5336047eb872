"""Tests of a value in words: what a test asks for, and what a value did to pass or fail it."""

import json
from collections.abc import Iterable, Iterator, Sequence

from staghunt.core.identity import Json
from staghunt.core.text import counted, excerpt, printable
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.values import ABSENT, WrongType, decoded, folded, items, look_up

_LONGEST_VALUE = 44
_MOST_OPTIONS = 3
_BOUNDS = {"above": "above", "below": "below", "at_least": "at least", "at_most": "at most"}
_TEXT_VERBS = {
    "contains": ("contains", "does not contain"),
    "word": ("has the word", "does not have the word"),
    "pattern": ("matches", "does not match"),
    "starts_with": ("starts with", "does not start with"),
    "ends_with": ("ends with", "does not end with"),
}
_INSIDE = {"has", "some", "every", "count"}
_INCLUDES = "includes"


def shown(value: Json) -> str:
    """A value on one short line, such as `6,400` or `"AC-12"`."""
    if isinstance(value, WrongType):
        return shown(value.value)
    if isinstance(value, str):
        return f'"{printable(excerpt(value, _LONGEST_VALUE))}"'
    if isinstance(value, int | float) and not isinstance(value, bool):
        return excerpt(f"{value:,}".removesuffix(".0"), _LONGEST_VALUE)
    written = json.dumps(value, ensure_ascii=False, default=lambda odd: getattr(odd, "value", None))
    return printable(excerpt(written, _LONGEST_VALUE))


def joined(clauses: Iterable[str]) -> str:
    distinct = [*dict.fromkeys(clauses)]
    return (", and " if any(", " in clause for clause in distinct) else " and ").join(distinct)


def asked(subject: str, test: Matcher, *, negated: bool = False) -> str:
    """What a test asks for, such as `amount is above 100`."""
    parts = [*_parts(test)]
    if negated and len(parts) > 1:
        return f"not all of ({asked(subject, test)})"
    return joined(_asked(subject, kind, part, negated) for kind, part in parts)


def found(subject: str, test: Matcher, value: Json, doubt: bool = False, verb: str = "is") -> str:
    """Why a value passes a test or fails it, such as `amount is 120, above 100`."""
    if isinstance(value, WrongType):
        return found(subject, test, value.value, doubt, verb)
    if value is ABSENT:
        return f"{subject} does not exist"
    deciding = [*_deciding(test, value, doubt)]
    simple = [part for part in deciding if part[0] not in _INSIDE]
    clauses = [_of_value(subject, verb, value, simple)] if simple else []
    clauses += (_of_inside(subject, value, *part) for part in deciding if part not in simple)
    return joined(clauses)


def _parts(test: Matcher) -> Iterator[tuple[str, Matcher]]:
    """Each single test in a matcher, with its kind."""
    for kind, wanted in test:
        if kind == "has":
            for key in wanted or ():
                yield kind, Matcher.model_construct(has={key: wanted[key]})
        elif wanted is not None or (kind == "equals" and kind in test.model_fields_set):
            yield kind, Matcher.model_construct(**{kind: wanted})


def _deciding(test: Matcher, value: Json, doubt: bool) -> Iterator[tuple[str, Matcher, bool]]:
    """All the single tests if the value passes, or else the first that it fails."""
    parts = [*_parts(test)] or [("exists", Matcher(exists=True))]
    failed = [(kind, part) for kind, part in parts if not part.matches(value, doubt=doubt)]
    for kind, part in failed[:1] or parts:
        if part.negated:
            yield from _deciding(part.negated, value, not doubt)
        else:
            yield kind, part, doubt


def _options(values: Sequence[Json]) -> str:
    more = len(values) - _MOST_OPTIONS
    listed = [*map(shown, values[:_MOST_OPTIONS]), *([f"{more} more"] if more > 0 else [])]
    return " or ".join(listed) or "any of an empty list"


def _wanted(kind: str, part: Matcher) -> str:
    """The words after the verb, for a test that holds no other test."""
    wanted = getattr(part, kind)
    if kind in _BOUNDS:
        return f"{_BOUNDS[kind]} {shown(wanted)}"
    if kind == "set_equals":
        return f"just the items {shown(wanted)}"
    return shown(wanted) if kind == "equals" else _options(wanted)


def _asked(subject: str, kind: str, part: Matcher, negated: bool) -> str:
    if part.negated:
        return asked(subject, part.negated, negated=not negated)
    if part.has:
        ((key, test),) = part.has.items()
        return asked(_below(subject, key), test, negated=negated)
    if part.count:
        return asked(f"the number of items in {subject}", part.count, negated=negated)
    if part.some:
        inner = [*_parts(part.some)]
        if len(inner) == 1 and inner[0][0] in {"equals", "one_of"}:
            return f"{subject} {'does not include' if negated else _INCLUDES} {_wanted(*inner[0])}"
        return f"{subject} has {'no' if negated else 'an'} item {_item_asked(part.some)}"
    if part.every:
        only = "does not have only" if negated else "has only"
        return f"{subject} {only} items {_item_asked(part.every)}"
    if kind == "exists":
        return f"{subject} {'does not exist' if part.exists == negated else 'exists'}"
    verb = _TEXT_VERBS.get(kind, ("is", "is not"))[negated]
    return f"{subject} {verb} {_wanted(kind, part)}"


def _item_name(test: Matcher) -> str:
    """An item needs no name of its own if only its fields are tested."""
    return "" if test.has and test.model_fields_set == {"has"} else "value"


def _is_plain(test: Matcher) -> bool:
    """Whether a test looks at a value as a whole, and not at its parts."""
    inner = test.negated is None or _is_plain(test.negated)
    return inner and _INSIDE.isdisjoint(test.model_fields_set)


def _item_asked(test: Matcher) -> str:
    words = asked(_item_name(test), test)
    # Brackets show where the item's tests end, and those of its owner go on.
    return f"(whose {words})" if " and " in words else f"whose {words}"


def _below(subject: str, key: str) -> str:
    return f"{subject}.{key}" if subject else key


def _of_value(
    subject: str, verb: str, value: Json, parts: Sequence[tuple[str, Matcher, bool]]
) -> str:
    remarks = [remark for kind, part, _ in parts if (remark := _remark(kind, part, value))]
    clauses = [remark.removeprefix("which ") for remark in remarks if remark.startswith("which ")]
    phrases = [remark for remark in remarks if not remark.startswith("which ")]
    if len(str(value)) > _LONGEST_VALUE and verb != _INCLUDES and not phrases:
        if clauses:
            return f"{subject} {joined(clauses)}"
        if all(kind == "exists" for kind, _, _ in parts):
            return f"{subject} exists"
    which = f"which {joined(clauses)}" if clauses else ""
    return ", ".join(filter(None, (f"{subject} {verb} {shown(value)}", joined(phrases), which)))


def _remark(kind: str, part: Matcher, value: Json) -> str:
    """How the value compares. It is empty where the value alone says it all."""
    passes = part.matches(value)
    if passes != part.matches(value, doubt=True):
        return "which cannot be read well enough to tell"
    if kind in _TEXT_VERBS:
        options = getattr(part, kind)
        hits = (one for one in options if part.model_copy(update={kind: (one,)}).matches(value))
        named = [next(hits, options[0])] if passes else options
        is_whole = passes and folded(value) == folded(named[0])
        return "" if is_whole else f"which {_TEXT_VERBS[kind][not passes]} {_options(named)}"
    if kind == "exists" or (passes and kind not in _BOUNDS):
        return ""
    return f"{'' if passes else 'not '}{_wanted(kind, part)}"


def _of_inside(subject: str, value: Json, kind: str, part: Matcher, doubt: bool) -> str:
    if part.has:
        ((key, inner),) = part.has.items()
        return found(_below(subject, key), inner, look_up(value, key), doubt)
    members = items(value)
    if part.count:
        # The count comes first in what `found` says, and the comparison after it.
        _, comma, comparison = found("", part.count, len(members)).partition(", ")
        return f"{subject} has {counted(len(members), 'item')}{comma}{comparison}"
    test = part.some or part.every
    assert test is not None
    # One item settles it: one that passes for `some`, and one that fails for `every`.
    keys = [*mapping] if isinstance(mapping := decoded(value), dict) else None
    for index, item in enumerate(members):
        if test.matches(item, doubt=doubt) == (kind == "some"):
            if not isinstance(decoded(item), dict | list) and _is_plain(test):
                return found(subject, test, item, doubt, _INCLUDES)
            which = f"{shown(keys[index])}," if keys else "an item"
            return f"{subject} has {which} whose {found(_item_name(test), test, item, doubt)}"
    has_records = _item_name(test) == ""
    if not members and (kind == "every" or has_records):
        return f"{subject} is empty"
    if kind == "some" and has_records and len(members) == 1:
        return f"{subject} has just one item, whose {found('', test, members[0], doubt)}"
    return _asked(subject, kind, part, negated=kind == "some")
