"""Telling a provider which part of a prompt to cache. A write costs extra, so only reuse pays."""

import re
from collections.abc import Callable

from staghunt.core.identity import Json
from staghunt.core.model import Reuse
from staghunt.models.settings import ModelSettings
from staghunt.models.wires.wire import Wire

CacheMarker = Callable[[Json, Reuse], None]
"""A function that adds the marks to a request's body."""

CACHE_FIELDS = ("cache_control", "prompt_cache_options", "prompt_cache_breakpoint")

_GPT_VERSION = re.compile(r"gpt-(\d+)(?:\.(\d+))?")
_FIRST_TO_BILL_WRITES = (5, 6)


def cache_marker(settings: ModelSettings, wire: Wire) -> CacheMarker | None:
    """Return None where the provider's own default is best, or the user has chosen."""
    if settings.prompt_cache is False or (settings.extra_body or {}).keys() & CACHE_FIELDS:
        return None
    if wire.sdk == "anthropic":
        return _mark_messages
    version = _GPT_VERSION.match(settings.rest) if settings.provider == "openai" else None
    if version and (int(version[1]), int(version[2] or 0)) >= _FIRST_TO_BILL_WRITES:
        return _mark_openai
    return None


def _mark_messages(body: Json, reused: Reuse) -> None:
    """Marks go on blocks, since the clouds may refuse one at the top of the body."""
    mark = {"cache_control": {"type": "ephemeral"}}
    if reused == "system" and "system" in body:
        body["system"] = [{"type": "text", "text": body["system"], **mark}]
    elif reused == "all":
        # A mark looks back only 20 blocks, so the end of the last request is marked as well.
        turns = [turn["content"] for turn in body["messages"] if turn["role"] == "user"]
        for blocks in filter(None, turns[-2:]):
            blocks[-1] |= mark


def _mark_openai(body: Json, reused: Reuse) -> None:
    """These models write every prompt to the cache, unless they are told which part."""
    if reused == "all":
        return
    body["prompt_cache_options"] = {"mode": "explicit"}
    messages, kind = (
        (body["input"], "input_text") if "input" in body else (body["messages"], "text")
    )
    if reused == "system" and messages[0].get("role") == "system" and messages[0]["content"]:
        mark = {"prompt_cache_breakpoint": {"mode": "explicit"}}
        messages[0]["content"] = [{"type": kind, "text": messages[0]["content"], **mark}]
