"""Setting apart the reasoning that some servers leave inline."""

import re
from dataclasses import replace

from staghunt.core.messages import Part, Reasoning, Text
from staghunt.core.model import Reply

_NAME = r"(?:(?:\w{1,12}[:_])?think|thinking|thought|reasoning|scratchpad)"
_OPENING = (
    rf"<{_NAME}>|\[THINK\]|\u25c1think\u25b7|<\|channel>(?:thought)?|<unused94>"
    r"|<\|(?:START_THINKING|begin_of_thought)\|>"
)
_CLOSING = (
    rf"</{_NAME}>|\[/THINK\]|\u25c1/think\u25b7|<channel\|>|<unused95>"
    r"|<\|(?:END_THINKING|end_of_thought)\|>"
)
_TAG = re.compile(f"{_OPENING}|(?P<closing>{_CLOSING})", re.IGNORECASE)

# The header of a message in OpenAI's harmony format, and what stripping its tokens leaves of it.
_HEADER = re.compile(
    r"(?:<\|end\|>\s?)?(?:<\|start\|>assistant(?P<to> to=)?[^<]{0,100})?"
    r"<\|channel\|>\s?(?P<channel>[a-z]{1,20})(?:\s?<\|message\|>)?"
)
_STRIPPED_HEADER = re.compile(
    r"(?:\A\s{0,9}(?=(?:analysis|commentary|final)(?:[A-Z{\"*#]| to=))"
    r"|assistant(?P<to> to=\S{1,99}?)?)(?P<channel>analysis|commentary|final)"
)


def without_inline_reasoning(reply: Reply, *, commentary: bool = False) -> Reply:
    """Move marked reasoning out of a reply's text. An unclosed block marks the reply truncated.

    With `commentary`, harmony's channel of that name stays text: in a task, the user sees it.
    """
    text = reply.message.text
    if pieces := _by_channel(text, commentary):
        unfinished = isinstance(pieces[-1], Reasoning) and not reply.message.calls
    elif pieces := _by_tag(text):
        unfinished = isinstance(pieces[-1], Reasoning)
    else:
        return reply
    others = [part for part in reply.message.parts if not isinstance(part, Text)]
    parts = (*others, *(piece for piece in pieces if piece not in {Text(""), Reasoning("")}))
    stop = "truncated" if unfinished and reply.stop == "finished" else reply.stop
    return replace(reply, message=replace(reply.message, parts=parts), stop=stop)


def _by_tag(text: str) -> list[Part]:
    pieces: list[tuple[str, bool]] = []
    start = 0
    inside = False
    leading_thoughts = 0
    for tag in _TAG.finditer(text):
        pieces.append((text[start : tag.start()], inside))
        if tag["closing"] and not inside:  # The chat template opened the block, before the reply.
            leading_thoughts = len(pieces)
        start = tag.end()
        inside = not tag["closing"]
    if pieces:
        pieces.append((text[start:], inside))
    return [
        Reasoning(piece) if marked or number < leading_thoughts else Text(piece)
        for number, (piece, marked) in enumerate(pieces)
    ]


def _by_channel(text: str, commentary: bool) -> list[Part]:
    headers = list((_HEADER if "<|channel|>" in text else _STRIPPED_HEADER).finditer(text))
    if not headers:
        return []
    pieces: list[Part] = [Reasoning(text[: headers[0].start()])]
    ends = [*(header.start() for header in headers[1:]), len(text)]
    for header, end in zip(headers, ends, strict=True):
        content = text[header.end() : end]
        channel = header["channel"]
        if header["to"] or content.startswith(" to="):  # A call, which must not be hidden.
            pieces.append(Text(text[header.start() : end]))
        elif channel == "final" or (commentary and channel == "commentary"):
            pieces.append(Text(content.removesuffix("<|return|>")))
        else:
            pieces.append(Reasoning(content))
    return pieces
