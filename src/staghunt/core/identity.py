"""Content hashes, and the seeds that derive from them."""

import json
from hashlib import blake2b
from typing import Any, TypeAlias

Json: TypeAlias = Any
"""Any value that `json` can write. Stored values are checked where they are read."""

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def digest(*parts: Json) -> str:
    """Return a hash of `parts` that is the same in every process and release."""
    return blake2b(_canonical(parts).encode(), digest_size=16).hexdigest()


def derive_seed(*parts: Json) -> int:
    """Derive a 31-bit seed, a size which every sampler accepts."""
    return int(digest(*parts)[:8], 16) >> 1


def uniform(*parts: Json) -> float:
    """Derive a number from 0 up to 1."""
    return derive_seed(*parts) / 2**31
