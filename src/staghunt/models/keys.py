"""Keeping keys out of all that is stored or shown."""

import json
import os
import re

_SECRET_NAME = re.compile(
    r"(KEY|TOKEN|SECRET|PASSWORD)(_?\d+|_(?!.*(PATH|FILE|DIR|URL|NAME))\w+)?$", re.IGNORECASE
)
# A shorter key is a placeholder, and may well be part of a word.
_SHORTEST_KEY = 12


def without_key(text: str, key: str | None) -> str:
    return text.replace(key, "[key]") if key and len(key) >= _SHORTEST_KEY else text


def without_any_key(text: str) -> str:
    """Remove the value of every environment variable whose name suggests a secret.

    This is for text from a user's own agent, whose keys are known only by those names.
    """
    keys = [value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name)]
    for key in sorted(keys, key=len, reverse=True):
        text = without_key(without_key(text, key), json.dumps(key)[1:-1])
    return text
