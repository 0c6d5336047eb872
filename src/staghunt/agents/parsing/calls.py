"""Reading which tool a call names, and noticing a call that was left in a reply's text."""

import re
from collections.abc import Collection
from functools import lru_cache

_LONGEST_NAME = 300
_BETWEEN_NAMES = re.compile(r"<\|[^<>]*\|>|__|[^\w-]+")
# Header words of OpenAI's harmony format end up joined to a name if special tokens are stripped.
_HEADER_WORDS = re.compile(r"(assistant|commentary|analysis|json){1,3}$")

# Chat templates start a call with these markers. `tool_result` and the like are not calls.
_MARKER = re.compile(
    r"<[|\uff5c]?(\w{1,20}[:_])?"
    r"(tool.?(call|use)|function.?call|function[= ]|invoke |python_tag|action_start)[^<>]{0,200}>"
    r"|\[TOOL_(CALLS?|REQUEST)\]|```tool_(code|call)s?|\bto=functions\.|\bfunctools(?=\[)",
    re.IGNORECASE,
)
_PROSE_AFTER = re.compile(r"""[`'"\u201d\u2019,.;)]| ([a-z]+)[ ,.]""")
_ARGUMENTS_KEY = re.compile(
    r"""["'](arguments|parameters|params|args|\w{0,10}input)\\?["']\s{0,9}:"""
)


def tool_named(name: str, tools: Collection[str]) -> str | None:
    """Find the one tool that a call means, even if its name has a namespace or a special token."""
    if name in tools:
        return name
    words = {_plain(word) for word in _BETWEEN_NAMES.split(name[:_LONGEST_NAME])}
    words |= {_HEADER_WORDS.sub("", word) for word in words}
    candidates = {tool for tool in tools if _plain(tool) in words}
    return candidates.pop() if len(candidates) == 1 else None


def may_name(name: str, tool: str) -> bool:
    """Whether a call of a tool that does not exist could have been meant for this one."""
    return _plain(tool) in _plain(name) or not name.strip()


def _plain(name: str) -> str:
    return name.casefold().replace("_", "").replace("-", "")


def holds_call(text: str, tools: Collection[str]) -> bool:
    """Whether a call is written out in this text. Prose that only names a tool holds none."""
    if not tools:
        return False
    for marker in _MARKER.finditer(text):
        prose = _PROSE_AFTER.match(text, marker.end())
        if prose is None or prose[1] in tools:
            return True
    keyed, bare = _call_patterns(tuple(tools))
    return bool(bare.search(text) or (keyed.search(text) and _ARGUMENTS_KEY.search(text)))


@lru_cache(maxsize=256)
def _call_patterns(tools: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Return two patterns for a call of one of `tools`.

    The first finds a tool's name in JSON, which is a call only if the text has arguments too. The
    second finds the forms that are a call by themselves.
    """
    tool = rf"(\w{{1,20}}\.)?({'|'.join(map(re.escape, tools))})"
    keyed = (
        rf"""["'](name|tool|tool_name|function|action|recipient_name)\\?["'] ?: ?\\?["']{tool}\b"""
    )
    line = r"^[ \t`*]{0,20}"
    bare = (
        rf"\{{\s{{0,20}}{keyed}",
        rf"""\{{\s{{0,20}}["']{tool}["'] ?: ?\{{""",
        rf"<{tool}(>\s{{0,20}}[<{{]|\s\w{{1,40}}=| ?/>|>[^<]{{0,2000}}</)",
        rf"(assistant|commentary|analysis) to={tool}",
        rf"<(name|tool|tool_name)>\s{{0,20}}{tool}\s{{0,20}}</",
        rf"{line}(\[|print\()?{tool}\((\w{{1,40}} ?=|[\"'{{\d]|\n|\)[\])`]{{0,5}}$)",
        rf"{line}(call:)?{tool}(\[ARGS\])?\s?\{{",
        rf"{line}(Action|Tool|\W?FUNCTION\W?)\*{{0,2}}: ?{tool}[ \t]{{0,9}}($|[({{\[])",
    )
    flags = re.IGNORECASE | re.MULTILINE
    return re.compile(keyed, flags), re.compile("|".join(bare), flags)
