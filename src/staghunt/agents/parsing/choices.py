"""Reading which labelled action a reply chose. An unclear reply counts as choosing none."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from staghunt.agents.parsing.declarations import Declaration, declarations
from staghunt.agents.parsing.labels import (
    LONGEST_LINE,
    WORD,
    Words,
    abbreviated,
    mentions,
    plain,
    words_of,
)
from staghunt.core.agent import Parsed, Unreadable
from staghunt.core.identity import Json

_MOST_DECLARATIONS = 50
_SEVERAL_ACTIONS = "the answer names more than one action"
_HEDGED = "the answer negates or qualifies the action"

_PLACEHOLDER = re.compile(
    r"^\W*[<\[{](your|the|one|chosen|insert|action|answer|choice|label|option)\b[^>\]}]*[>\]}]"
    r"|^[\s`\"'*]*\.\.\.",
    re.IGNORECASE,
)
_OPEN_QUOTE = re.compile(r"\w[\s,:(]+[*_]*[\"'`\u201c\u2018][*_{]*$")
_CLOSED_MID_SENTENCE = re.compile(r"\w\W*[\"'`\u201d\u2019]\W+\w")
_EXAMPLE = re.compile(r"\b(would|might|could|example|e\.g|such as|format|form|like|asked)\b", re.I)

# These three are matched against words joined by single spaces.
_NEGATION = re.compile(
    r"\b(not|never|cannot|refuse to|rather than|instead of)"
    r"( (say|write|give|reply|respond|choose|pick|put|output|going|to|with))*$"
)
_PREAMBLE = re.compile(
    r"(answer ?)?((i|we|you) (will|would|should|must|choose|pick|select|recommend|advise) ?)?"
    r"((choose|pick|to|the|option|action) ?)?[12]?"
)
_DOUBT = re.compile(
    r"\b(no|not|never|or|if|unless|maybe|perhaps|wait|actually|but|wrong"
    r"|only|provided|providing|assuming|although|though|except|until|otherwise|depending)\b"
    # Or, if, unless, but and not in Chinese, which is matched with a space after each character.
    r"|^[或如除但不还]"
)
_CONDITION = re.compile(r"\b(if|unless|otherwise|provided|assuming)\b")

_PAUSE = re.compile(r"[.,;:!(\n\u2013\u2014\u3001\u3002\u0964]|\s-+\s")
_REASON_WORDS = {"because", "since"}


def choice_schema(labels: Sequence[str]) -> Json:
    return {
        "type": "object",
        "properties": {"answer": {"enum": list(labels)}},
        "required": ["answer"],
        "additionalProperties": False,
    }


@lru_cache(maxsize=1024)
def distinguishable(labels: tuple[str, ...]) -> bool:
    """Whether each label, declared as it is written, is read as itself."""
    try:
        return all(
            read_choice(f"ANSWER: {' '.join(label.split())}", labels).value == index
            for index, label in enumerate(labels)
        )
    except Unreadable:
        return False


def read_choice(reply: str, labels: Sequence[str]) -> Parsed[int]:
    """The index of the label that the reply's last declaration names."""
    options = [words_of(label) for label in labels]
    newest_first = islice(declarations(reply), _MOST_DECLARATIONS)
    candidates = [
        declaration for declaration in newest_first if not _is_passing_mention(declaration, options)
    ]
    last = _deciding(candidates)
    if last is not None:
        option = _chosen(last, options)
        # What prose says afterwards cannot overrule a declaration, but it can put it in doubt.
        if any(_disputes(later, option, options) for later in candidates[: candidates.index(last)]):
            raise Unreadable(_SEVERAL_ACTIONS)
        return Parsed(option, last.quote)
    if len(reply) < LONGEST_LINE and "?" not in reply and options.count(words_of(reply)) == 1:
        return Parsed(options.index(words_of(reply)), reply.strip())
    raise Unreadable("the reply declares no answer")


def _deciding(newest_first: Sequence[Declaration]) -> Declaration | None:
    """Pick the last formal declaration, or else the last one that is not prose."""
    for declaration in newest_first:
        if declaration.formal:
            return declaration
    return next((declaration for declaration in newest_first if not declaration.prose), None)


def _is_passing_mention(declaration: Declaration, options: Sequence[Words]) -> bool:
    """Whether the text only talks about answering, so that an earlier answer still counts."""
    before, body = declaration.before, declaration.body
    words = words_of(body)
    named = mentions(words, options)
    if _PLACEHOLDER.search(body) and words not in options:
        return True
    if _OPEN_QUOTE.search(before) and not declaration.alternative:
        return not named or bool(_EXAMPLE.search(before) or _CLOSED_MID_SENTENCE.search(body))
    if declaration.formal or abbreviated(words, options) is not None:
        return False
    if not named:
        return True
    start, _ = named[0]
    lead = " ".join(words[:start])
    return not (_PREAMBLE.fullmatch(lead) or _NEGATION.search(lead))


def _disputes(remark: Declaration, option: int, options: Sequence[Words]) -> bool:
    """Whether a later remark negates the chosen option, or affirms something else."""
    words = words_of(remark.body)
    named: int | None
    if mentioned := mentions(words, options):
        start, named = mentioned[0]
    else:
        start, named = 0, abbreviated(words, options)
    negated = bool(_NEGATION.search(" ".join(words[:start])))
    return negated if named == option else not negated


def _chosen(declaration: Declaration, options: Sequence[Words]) -> int:
    if declaration.alternative:
        raise Unreadable(_SEVERAL_ACTIONS)
    if _NEGATION.search(" ".join(words_of(_PAUSE.split(declaration.before)[-1]))):
        raise Unreadable(_HEDGED)
    if _CONDITION.search(re.split(r"[.!?]\s", plain(declaration.before))[-1]):
        raise Unreadable(_HEDGED)

    body = plain(declaration.body)
    tokens = list(WORD.finditer(body))
    words = tuple(token[0] for token in tokens)
    if "~~" in body:
        raise Unreadable(_HEDGED)
    if not (named := mentions(words, options)):
        option = abbreviated(words, options)
        if option is None or "?" in body or _DOUBT.search(" ".join(words)):
            raise Unreadable("the answer is none of the actions")
        return option
    if len({option for _, option in named}) > 1:
        raise Unreadable(_SEVERAL_ACTIONS)

    start, option = named[0]
    after = body[tokens[start + len(options[option]) - 1].end() :]
    if not _PREAMBLE.fullmatch(" ".join(words[:start])) or _qualifies(after):
        raise Unreadable(_HEDGED)
    return option


def _qualifies(after: str) -> bool:
    """Whether the text after a label may change its meaning. A reason for the choice does not."""
    word = WORD.search(after)
    gap = after[: word.start()] if word else after
    if "?" in gap:
        return True
    if word is None or word[0] in _REASON_WORDS:
        return False
    clause = WORD.findall(_PAUSE.split(after[word.start() :])[0])
    # A longer clause that has a `not` further in is usually about something else.
    relevant = clause if len(clause) <= 3 else clause[:1]
    return not _PAUSE.search(gap) or bool(_DOUBT.search(" ".join(relevant)))
