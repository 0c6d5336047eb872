"""Finding where an English story offers more than two actions. Doubtful wording is passed over."""

import re
from collections.abc import Iterator

from staghunt.core.text import slug

_MANY = r"(?:three|four|five|six|[3-6])"
_ADJECTIVE = r"(?:(?:possible|real|realistic|main|distinct|different|clear|basic|broad|viable) )?"
_ACTIONS = r"(?:options|choices|actions|alternatives|strategies|moves|courses of action)"
_PHRASES = re.compile(
    "|".join(
        (
            # Only after these words, since "four possible choices" may count the outcomes.
            rf"\b(?:(?:I|we)(?: each| both| now)? (?:have|face|see)|each of us has|between|among"
            rf"|one of|from|my|our) (?:only |just |these )?{_MANY} {_ADJECTIVE}{_ACTIONS}\b",
            rf"\bthere are (?:three|3) {_ADJECTIVE}{_ACTIONS}\b",
            rf"\b(?:three|3) {_ADJECTIVE}{_ACTIONS}(?::| are open)",
            # "My third choice" is a rank, and not an action.
            r"(?<!no )(?<!not have )(?<!n't have )\ba third (?:option|alternative|course)\b",
            r"\b(?:option|action) [AB12]\b.{0,600}?\b(?:option|action) (?-i:[C3])\b",
        )
    ),
    re.IGNORECASE | re.DOTALL,
)
_QUOTED_MOVE = re.compile(r'\bIf I (?:\w+ )?["\u201c]([^"\u201c\u201d\n]{1,80})["\u201d]')
_CHOICE = re.compile(
    r"\b(?:choose|decide|pick|choice is|options are|I can|we can)\b:?([^.;:?!\n]{1,400})",
    re.IGNORECASE,
)
_OTHER_SIDE = re.compile(r"\b(?:while|knowing|and they|as they|and so)\b", re.IGNORECASE)
_INFINITIVES = re.compile(r"(?:whether|either) to .+?, to .+? or to .+")
_LIST = re.compile(r"(?P<start>[^,]+(?:, [^,]+?)+?)(?P<comma>,)? (?:or|and) (?P<last>[^,]+)")
_LEAD = re.compile(r"^(?:(?:whether|either|between|among|from|to)-)+")
_LONGEST_LABEL = 4


def more_actions(story: str, actions: tuple[str, str]) -> str | None:
    """Return the words that offer more than the two `actions`, if the story has any."""
    if phrase := _PHRASES.search(story):
        return phrase[0]
    quoted = {slug(label): label for label in _QUOTED_MOVE.findall(story)}
    if len(quoted) > len(actions):
        return ", ".join(quoted.values())
    return next(_longer_lists(story, actions), None)


def _longer_lists(story: str, actions: tuple[str, str]) -> Iterator[str]:
    """Yield lists such as "whether to A, to B or to C", or both actions and a short third item."""
    labels = {*map(slug, actions)}
    for choice in _CHOICE.finditer(story):
        own = _OTHER_SIDE.split(choice[1])[0].strip(" ,")
        if _INFINITIVES.match(own):
            yield own
        if not (listed := _LIST.match(own)):
            continue
        first, *middle, last = (
            _LEAD.sub("", slug(item)) for item in (*listed["start"].split(", "), listed["last"])
        )
        items = {first, *middle, last}
        is_aside = listed["comma"] and last in labels  # As in "hold, for now, or release".
        short = all(item.count("-") < _LONGEST_LABEL for item in items - labels)
        if first in labels and labels < items and short and not is_aside:
            yield listed[0]
