"""Keeping keys out of all that is stored or shown."""

import json
import os
import re
from collections.abc import Mapping
from functools import cache

_SECRET_NAME = re.compile(
    r"(KEY|TOKEN|SECRET|PASSWORD)(_?\d+|_(?!.*(PATH|FILE|DIR|URL|NAME))\w+)?$", re.IGNORECASE
)
# A shorter key is a placeholder, and may well be part of a word.
_SHORTEST_KEY = 12


_also_secret: set[str] = set()


def keep_secret(value: str) -> None:
    """Have `without_any_key` remove a value, whatever its variable's name."""
    _also_secret.add(value)


@cache
def _is_secret(variable: str) -> bool:
    return bool(_SECRET_NAME.search(variable))


def without_key(text: str, key: str | None) -> str:
    return text.replace(key, "[key]") if key and len(key) >= _SHORTEST_KEY else text


def without_credentials(content: bytes, sent_headers: Mapping[str, str]) -> bytes:
    """Remove the tokens that a request carried, since a cloud's client gets those by itself.

    AWS quotes the session token when it refuses a signature.
    """
    for name in ("authorization", "x-amz-security-token"):
        token = sent_headers.get(name, "").removeprefix("Bearer ")
        if len(token) >= _SHORTEST_KEY:
            content = content.replace(token.encode(), b"[key]")
    return content


def without_any_key(text: str) -> str:
    """Remove the value of every environment variable whose name suggests a secret.

    This is for text from a user's own agent, whose keys are known only by those names.
    """
    keys = [os.environ[name].strip() for name in os.environ if _is_secret(name)]
    for key in sorted([*keys, *_also_secret], key=len, reverse=True):
        text = without_key(without_key(text, key), json.dumps(key)[1:-1])
    return text
