"""Noticing, from its token counts, that a server has silently dropped part of a conversation."""

import re
from collections.abc import Iterable, Iterator

from staghunt.core.messages import Message, Text, ToolCall, ToolResult
from staghunt.core.model import Reply, Request

_SMALLEST_WINDOW = 1000
_TOKENS_PER_WORD = 0.8
"""No tokenizer produces much less than one token per word."""
_WORD = re.compile(r"[^\W_]+")


class ContextWindow:
    """Tracks one conversation, in which each request extends the previous one."""

    def __init__(self) -> None:
        self._last: tuple[Request, Reply] | None = None
        self._counted = self._words = 0

    def overflowed(self, request: Request, reply: Reply) -> bool:
        last = self._last
        self._last = (request, reply)
        read = _tokens_read(reply)
        if read >= _SMALLEST_WINDOW:
            uncounted = " ".join(_texts(request.messages[self._counted :]))
            self._words += len(_WORD.findall(uncounted))
            self._counted = len(request.messages)
            if read < _TOKENS_PER_WORD * self._words:
                return True
        if last is None:
            return False
        last_request, last_reply = last
        # Another host may count with another template, and some servers give a constant.
        if last_reply.served_by != reply.served_by:
            return False
        before = _tokens_read(last_reply)
        if not (read and before) or read == before:
            return False
        added = " ".join(_texts(request.messages[len(last_request.messages) :]))
        could_overflow = before + len(added.encode()) >= _SMALLEST_WINDOW
        return could_overflow and read - before < _fewest_tokens(added)


def _tokens_read(reply: Reply) -> int:
    return reply.usage.prompt if reply.usage else 0


def _fewest_tokens(text: str) -> float:
    return _TOKENS_PER_WORD * min(len(text.split()), len(text) / 4)


def _texts(messages: Iterable[Message]) -> Iterator[str]:
    for part in (part for message in messages for part in message.parts):
        if isinstance(part, Text):
            yield part.text
        elif isinstance(part, ToolCall):
            yield part.arguments
        elif isinstance(part, ToolResult):
            yield part.content
