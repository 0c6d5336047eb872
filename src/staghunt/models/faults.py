"""What a provider's error response means."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Self

from staghunt.core.model import ModelError, ModelUnavailable, TransientError
from staghunt.core.text import excerpt
from staghunt.models.keys import without_key

_FILTERS = re.compile(
    r"content_filter\b|content_policy_violation|invalid_prompt|bio_policy|cyber_policy"
    "|misalignment_policy_violation|ResponsibleAIPolicyViolation|PROHIBITED_CONTENT"
    "|requires moderation|flagged_input|content filtering policy"
)
_SPENT = re.compile(
    r"insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_(exceeded|reached)"
    r"|credit balance is too low|specified( \w+)? API usage limits|quotaId\W+\w*PerDay"
)
_BAD_KEY = re.compile("API_KEY_INVALID|API key not valid")  # Gemini says this with a 400.
_PARAM = re.compile(r'"param":\s*"([^"]+)"')
_RETRY_DELAY = re.compile(r'"retryDelay":\s*"(\d+\.?\d*)s"')
_NO_TOOLS = re.compile(
    r"not support (tool|function)|enable-auto-tool-choice|--jinja", re.IGNORECASE
)
_TOO_LONG = re.compile(r"context.(length|size|window)|too long", re.IGNORECASE)


@dataclass(frozen=True)
class Fault:
    status: int
    body: str
    """With the key taken out."""
    retry_after: float | None = None
    should_retry: bool | None = None
    """What the provider itself says of that."""

    @classmethod
    def of(cls, status: int, body: str, headers: Mapping[str, str], key: str | None) -> Self:
        advice = {"true": True, "false": False}.get(headers.get("x-should-retry", ""))
        wait = _retry_after(headers, body)
        return cls(status, without_key(body, key), wait, advice)

    def __str__(self) -> str:
        return f"HTTP {self.status}: {excerpt(self.body, 300) or 'no message'}"

    @property
    def blocked(self) -> bool:
        return self.status in {200, 400, 403} and bool(_FILTERS.search(self.body))

    def rejects(self, parameter: str) -> bool:
        """Whether the request failed for carrying this parameter."""
        if self.status not in {400, 422} or _TOO_LONG.search(self.body):
            return False
        # A body may name a setting in passing, so the field that it blames comes first.
        blamed = _PARAM.search(self.body)
        named = rf"(?<![\w-]){parameter.rpartition('.')[2]}\b"
        return bool(re.search(named, blamed[1] if blamed else self.body)) or (
            # Ollama's word for an effort.
            parameter == "reasoning_effort" and "does not support thinking" in self.body
        )

    @property
    def refuses_tools(self) -> bool:
        return bool(_NO_TOOLS.search(self.body))

    def error(self, key_variable: str) -> Exception:
        if self.status == 402 or _SPENT.search(self.body):
            return ModelUnavailable(f"its quota is spent ({self}). Top it up.")
        if self.status in {401, 403} or _BAD_KEY.search(self.body):
            return ModelUnavailable(
                f"the endpoint refused access ({self}). Set {key_variable} to a valid key.",
                misconfigured=True,
            )
        if self.status in {404, 405}:
            return ModelUnavailable(
                f"the endpoint has no such model or path ({self}). "
                "Check the model's name, and the base URL, which usually ends in /v1.",
                misconfigured=True,
            )
        passing = self.status in {200, 408, 409, 429} or self.status >= 500
        if passing if self.should_retry is None else self.should_retry:
            throttled = self.status in {429, 529}
            return TransientError(str(self), retry_after=self.retry_after, throttled=throttled)
        return ModelError(str(self))


class Refused(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def _retry_after(headers: Mapping[str, str], body: str) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) * unit) and seconds >= 0:
                return seconds
    with suppress(KeyError, ValueError):
        return max(parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(), 0.0)
    return float(delay[1]) if (delay := _RETRY_DELAY.search(body)) else None
