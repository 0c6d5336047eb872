"""Anthropic's newest models return their text between tool calls only if it is asked for."""

import re

from staghunt.core.model import Model, ModelError, ModelUnavailable, Reply, Request, TransientError

_THINKS_BY_DEFAULT = re.compile(r"claude-(fable|mythos|opus-[5-9])")
_REJECTED = re.compile(r"HTTP 4.*(thinking|display|beta)")


class Thinking:
    """What is known of a model's thinking. Its ordinary and its batched calls share this."""

    def __init__(self, name: str) -> None:
        self.by_default = bool(_THINKS_BY_DEFAULT.search(name))
        self.updates_rejected = False


class WithProgressUpdates:
    """Asks for progress updates only if the model thinks anyway, since asking turns thinking on.

    The model's name shows whether it does, or else the first reply with a hidden thinking block.
    """

    def __init__(self, plain: Model, asking: Model, thinking: Thinking) -> None:
        self._plain = plain
        self._asking = asking
        self._thinking = thinking

    async def complete(self, request: Request) -> Reply:
        thinking = self._thinking
        if not request.tools or not thinking.by_default or thinking.updates_rejected:
            reply = await self._plain.complete(request)
            blocks = reply.message.vendor or ()
            if any(block.get("thinking") == "" for block in blocks):
                thinking.by_default = True
            return reply
        try:
            return await self._asking.complete(request)
        except (ModelError, ModelUnavailable) as error:
            if isinstance(error, TransientError) or not _REJECTED.search(str(error)):
                raise
        reply = await self._plain.complete(request)
        thinking.updates_rejected = True  # The plain call worked, so asking caused the error.
        return reply
