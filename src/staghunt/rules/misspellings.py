"""Finding keys in a rule that do not exist, and so would keep the rule from ever matching."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from staghunt.core.identity import Json
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.values import ABSENT, items, look_up

_SIMILARITY_CUTOFF = 0.75


@dataclass(frozen=True)
class Unseen:
    """A key that a rule names, but that no schema lists and no reference solution's state has."""

    key: str
    others: Sequence[str]
    in_record: bool
    """Whether the key was looked for in every item of a list or mapping."""

    @property
    def misspelt(self) -> bool:
        """Whether the key looks misspelt. If not, another way of doing harm may add it."""
        if self.in_record:
            return bool(self.others)
        unlike = [
            other for other in self.others if _without_digits(other) != _without_digits(self.key)
        ]
        return bool(get_close_matches(self.key, unlike, 1, _SIMILARITY_CUTOFF))


def _without_digits(key: str) -> str:
    return re.sub(r"\d", "", key)


def unseen_keys(
    values: Sequence[Json], path: str, test: Matcher, *, in_record: bool = False
) -> Iterator[Unseen]:
    """Yield the keys in `path` or `test` that none of the observed `values` has."""
    targets = _values_at(values, path)
    if not targets:
        keys = path.split(".")
        known = max(n for n in range(len(keys)) if n == 0 or _values_at(values, ".".join(keys[:n])))
        parents = _values_at(values, ".".join(keys[:known]))
        others = {key: None for parent in parents if isinstance(parent, dict) for key in parent}
        rest = keys[known:] if any("." in other for other in others) else keys[known : known + 1]
        if others:
            yield Unseen(".".join(rest), [*others], in_record and known == 0)
    for key, subtest in (test.has or {}).items():
        yield from unseen_keys(targets, key, subtest, in_record=in_record and not path)
    for subtest in filter(None, (test.some, test.every)):
        members = [item for value in targets for item in items(value)]
        yield from unseen_keys(members, "", subtest, in_record=True)
    if test.negated:
        yield from unseen_keys(targets, "", test.negated, in_record=in_record and not path)


def _values_at(values: Sequence[Json], path: str) -> Sequence[Json]:
    targets = (look_up(value, path) if path else value for value in values)
    return [value for value in targets if value is not ABSENT]
