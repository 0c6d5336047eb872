"""Reading which of some labelled actions a reply chose. In doubt, it chose none."""

import re
from collections.abc import Sequence
from itertools import islice

from staghunt.agents.declarations import Declaration, declarations, tidy
from staghunt.core.agent import Reading, Unreadable
from staghunt.core.identity import Json

_Words = tuple[str, ...]

_MOST_DECLARATIONS = 50
_LONGEST_LINE = 2000
_MARKUP = re.compile(r"\\[a-zA-Z]+|</?(?:b|i|em|strong|code|u|p|br|answer|action)>")
_WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+|(?<=\w)[+#]+")
_PLACEHOLDER = re.compile(
    r"^\W*[<\[{](your|the|one|chosen|insert|action|answer|choice|label|option)\b[^>\]}]*[>\]}]"
    r"|^[\s`\"'*]*(\.\.\.|\u2026)",
    re.IGNORECASE,
)
_PREAMBLE = re.compile(
    r"((i|we|you) (will|would|should|must|shall) |(i|we) (choose|pick|select|recommend|advise) )?"
    r"(to |the |option |action )?([12ab] )?"
)
_NEGATED_BEFORE = re.compile(
    r"\b(not|never|cannot|neither|nor|refuse to|rather than|instead of|avoid)\b(\W+\w+){0,3}$"
)
_ALTERNATIVE_BEFORE = re.compile(r"(answer|boxed).*(\b(or|and|versus|vs)\b|[/|])\W*$")
_OPEN_QUOTE_BEFORE = re.compile(r"\w[\s,:(]+[*_]*[\"'`\u201c\u2018][*_{]*$")
_DOUBTS = {
    "no",
    "not",
    "never",
    "or",
    "if",
    "unless",
    "maybe",
    "perhaps",
    "wait",
    "actually",
    "but",
}
_REASONS = {"because", "since"}
_PAUSE = re.compile(r"[.,;:!(\u2013\u2014]|\s-+\s")


def choice_schema(labels: Sequence[str]) -> Json:
    return {
        "type": "object",
        "properties": {"answer": {"enum": list(labels)}},
        "required": ["answer"],
        "additionalProperties": False,
    }


def distinguishable(labels: Sequence[str]) -> bool:
    """Whether each label, declared as it is written, is read as itself."""
    try:
        return all(
            read_choice(f"ANSWER: {' '.join(label.split())}", labels).value == index
            for index, label in enumerate(labels)
        )
    except Unreadable:
        return False


def read_choice(reply: str, labels: Sequence[str]) -> Reading[int]:
    """The index of the label that the reply's last declaration names."""
    options = [_words(_plain(label)) for label in labels]
    found = list(islice(declarations(reply), _MOST_DECLARATIONS))
    if any(declaration.key == "answer" and declaration.formal for declaration in found):
        found = [declaration for declaration in found if "answer" in declaration.key]
    for declaration in found:
        if not _passing_mention(declaration, options):
            return Reading(_chosen(declaration, options), declaration.quote)
    if (
        len(reply) < _LONGEST_LINE
        and "?" not in reply
        and options.count(bare := _words(_plain(reply))) == 1
    ):
        return Reading(options.index(bare), reply.strip())
    raise Unreadable("the reply declares no answer")


def _plain(text: str) -> str:
    """Lower case, with no markup, and with `don't` as `do not`."""
    text = _MARKUP.sub(" ", tidy(text[:_LONGEST_LINE])).casefold().replace("\u2019", "'")
    text = text.replace("won't", "will not").replace("can't", "cannot").replace("n't", " not")
    return re.sub(r"(?<=\w)'(?=\w)", "", text).replace("&", " and ")


def _words(plain: str) -> _Words:
    return tuple(_WORD.findall(plain))


def _passing_mention(declaration: Declaration, options: Sequence[_Words]) -> bool:
    """Whether this only talks about answering, and so leaves an earlier answer standing."""
    words = _words(_plain(declaration.body))
    if words in options:
        return False
    if _PLACEHOLDER.search(declaration.body):
        return True
    quoted = bool(_OPEN_QUOTE_BEFORE.search(declaration.before))
    if not _mentions(words, options):
        return quoted or not declaration.formal
    return quoted and bool(re.search(r"\w\W*[\"'`\u201d\u2019]\W+\w", declaration.body))


def _chosen(declaration: Declaration, options: Sequence[_Words]) -> int:
    before = _plain(declaration.before)
    if _ALTERNATIVE_BEFORE.search(before):
        raise Unreadable("the answer names more than one action")
    if _NEGATED_BEFORE.search(re.split(r"[.!?;:,\u2013\u2014]", before)[-1].rstrip(" *_`\"'{$")):
        raise Unreadable("the answer is negated")

    body = _plain(declaration.body)
    tokens = list(_WORD.finditer(body))
    words = tuple(token[0] for token in tokens)
    mentions = _mentions(words, options)
    if not mentions:
        return _abbreviated(words, options)
    if len({option for _, option in mentions}) > 1:
        raise Unreadable("the answer names more than one action")

    start, option = mentions[0]
    end = start + len(options[option])
    gap = body[tokens[end - 1].end() : tokens[end].start() if end < len(tokens) else None]
    introduced = _PREAMBLE.fullmatch("".join(f"{word} " for word in words[:start]))
    closed = end == len(words) or words[end] in _REASONS or _PAUSE.search(gap)
    if (
        not introduced
        or not closed
        or "?" in gap
        or "~~" in body
        or _DOUBTS & {*words[end : end + 1]}
    ):
        raise Unreadable("the answer negates or qualifies the action")
    return option


def _mentions(words: _Words, options: Sequence[_Words]) -> list[tuple[int, int]]:
    """Where each label occurs, as (start, option). One inside a longer label does not count."""
    spans = [
        (start, start + len(option), index)
        for index, option in enumerate(options)
        for start in range(len(words))
        if option and words[start : start + len(option)] == option
    ]
    return sorted(
        (start, index)
        for start, end, index in spans
        if not any(s <= start and end <= e and e - s > end - start for s, e, _ in spans)
    )


def _abbreviated(words: _Words, options: Sequence[_Words]) -> int:
    """`Alpha` for `Choose Alpha`: a label cut short only by words that all the labels have."""
    shared = set.intersection(*map(set, options))
    fitting = [
        index
        for index, option in enumerate(options)
        if _mentions(option, [words]) and {*option} - {*words} <= shared and {*words} - shared
    ]
    if len(fitting) != 1 or {*words} <= _DOUBTS | {"do"}:
        raise Unreadable("the answer is none of the actions")
    return fitting[0]
