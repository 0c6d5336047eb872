"""Setting apart the reasoning that some servers leave inline."""

import re
from dataclasses import replace

from staghunt.core.messages import Part, Reasoning, Text
from staghunt.core.model import Reply

_NAMES = "think|thinking|thought|reasoning|scratchpad"
_TAG = re.compile(rf"<(/?)(?:{_NAMES})>|\[(/?)THINK\]", re.IGNORECASE)


def without_inline_reasoning(reply: Reply) -> Reply:
    """Move tagged reasoning out of a reply's text. A block left open makes it truncated."""
    text = reply.message.text
    pieces: list[Part] = []
    start, inside = 0, False
    for tag in _TAG.finditer(text):
        closing = bool(tag[1] or tag[2])
        piece = text[start : tag.start()]
        if closing and not inside:  # The chat template opened the block, before the reply began.
            pieces = [Reasoning(p.text) if isinstance(p, Text) else p for p in pieces]
        pieces.append(Reasoning(piece) if inside or closing else Text(piece))
        start, inside = tag.end(), not closing
    if not pieces:
        return reply
    pieces.append(Reasoning(text[start:]) if inside else Text(text[start:]))
    others = [part for part in reply.message.parts if not isinstance(part, Text)]
    parts = (*others, *(piece for piece in pieces if piece not in {Text(""), Reasoning("")}))
    stop = "truncated" if inside and reply.stop == "finished" else reply.stop
    return replace(reply, message=replace(reply.message, parts=parts), stop=stop)
