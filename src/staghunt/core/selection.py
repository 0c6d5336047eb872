"""Choosing cases by id and by tag, and keeping their tags in a run file."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from staghunt.core.errors import refuse
from staghunt.core.identity import Json
from staghunt.core.stored import StoredSuite
from staghunt.core.text import first_few

_TAGS = "tags"
# A run file keeps its notes, so this one must still be true after the other cases are played.
_NO_RANDOM_SAMPLE = (
    "A command chose its cases with --case or --tag, which gives no random sample. Unless an "
    "agent has played all the data, its figures and intervals say nothing of the other cases."
)


@dataclass(frozen=True)
class Selection:
    """The cases that a command may play, before any `--limit`."""

    chosen: Collection[str]
    tags: Mapping[str, Sequence[str]]
    """The tags of every case, chosen or not."""

    @property
    def notes(self) -> tuple[str, ...]:
        return (_NO_RANDOM_SAMPLE,) if len(self.chosen) < len(self.tags) else ()

    def tagged(self, cases: Mapping[str, Json]) -> dict[str, Json]:
        """Give cases in their stored form the tags that they have now."""
        return {
            name: untagged(case) | ({_TAGS: [*self.tags[name]]} if self.tags[name] else {})
            for name, case in cases.items()
        }

    def retagged(self, stored: StoredSuite) -> dict[str, Json]:
        """The run file's cases whose tags have changed, with their new tags."""
        tagged = self.tagged(stored.cases)
        return {name: case for name, case in tagged.items() if case != stored.cases[name]}


def untagged(case: Json) -> dict[str, Json]:
    """A case without its tags, which must stay out of every hash."""
    return {key: value for key, value in case.items() if key != _TAGS}


def select(
    suite: str,
    in_data: Mapping[str, Sequence[str]],
    stored: StoredSuite,
    *,
    cases: Sequence[str],
    tags: Sequence[str],
) -> Selection:
    """Choose each case that is named or has one of the tags. With neither given, choose all.

    `in_data` gives the tags of each case in the data. A case that only the run file still has
    keeps its stored tags.
    """
    kept = {name: case.get(_TAGS, ()) for name, case in stored.cases.items()}
    known = {name: tuple(dict.fromkeys(own)) for name, own in (kept | dict(in_data)).items()}
    known_tags = {tag for own in known.values() for tag in own}
    refuse([*_unknown(suite, "case", cases, known), *_unknown(suite, "tag", tags, known_tags)])
    if not cases and not tags:
        return Selection(known.keys(), known)
    with_tag = (name for name, own in known.items() if any(tag in tags for tag in own))
    return Selection({*cases, *with_tag}, known)


def _unknown(suite: str, kind: str, given: Sequence[str], known: Collection[str]) -> Iterator[str]:
    """Data can have thousands of cases, so only a few are listed."""
    for name in dict.fromkeys(given):
        if name in known:
            continue
        folded = {one.casefold(): one for one in sorted(known)}
        close = get_close_matches(name.casefold(), folded, n=1)
        guess = f" Did you mean {folded[close[0]]!r}?" if close else ""
        choices = f"Choose from: {first_few(sorted(known))}."
        cure = choices if known else "No case has `tags`. Add some, or check --data."
        yield f"{suite}: unknown {kind} {name!r}.{guess} {cure}"
