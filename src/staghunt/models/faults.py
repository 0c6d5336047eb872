"""What a provider's error response means."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Self

from staghunt.core.model import (
    GatewayFailed,
    ModelError,
    ModelUnavailable,
    RequestRejected,
    TransientError,
)
from staghunt.core.text import excerpt
from staghunt.models.clouds import Cloud
from staghunt.models.keys import without_key

_FILTERS = re.compile(
    r"content_filter\b|content_policy_violation|invalid_prompt|bio_policy|cyber_policy"
    "|misalignment_policy_violation|ResponsibleAIPolicyViolation|PROHIBITED_CONTENT"
    "|requires moderation|flagged_input|content filtering policy|Request blocked"
    "|([Bb]locked by|[Vv]iolated)[ a-z]{0,20} guardrail|[Gg]uardrail.(block|violat|interven)"
    r"|guardrailAction\W+INTERVENED"
)
_QUOTA_SPENT = re.compile(
    r"insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_(exceeded|reached)"
    r"|credit balance is too low|specified( \w+)? API usage limits|quotaId\W+\w*PerDay"
    "|(Budget|Key) limit exceeded|Too many tokens per day"
)
# Gemini, OpenRouter and the clouds say these with a 400.
_BAD_KEY = re.compile("API_KEY_INVALID|API key (not valid|expired)|pass a valid API key")
_BAD_MODEL = re.compile(
    "is not a valid model|invalid model( name| id)?|model identifier is invalid"
    "|with on-demand throughput|not servable in region|not allowed to use Publisher Model",
    re.IGNORECASE,
)
_BUSY = re.compile("overloaded|rate.limit|in_flight_budget", re.IGNORECASE)
_NO_EFFORT = re.compile("does not support thinking|thinking level", re.IGNORECASE)
_NEEDS_RESPONSES = re.compile(r"/responses\b|Responses API")
_INNER_STATUS = re.compile(r'"(?:code|status)":\s*"?([45]\d\d)\b')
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
    """The response's body, with the API key removed."""
    retry_after: float | None = None
    should_retry: bool | None = None
    """The provider's own advice, from the `x-should-retry` header."""

    @classmethod
    def of(cls, status: int, body: str, headers: Mapping[str, str], key: str | None) -> Self:
        # An error that comes after the response has begun has its real status in the body.
        if status == 200 and (inner := _INNER_STATUS.search(body)):
            status = int(inner[1])
        advice = {"true": True, "false": False}.get(headers.get("x-should-retry", ""))
        wait = _retry_after(headers, body)
        return cls(status, without_key(body, key), wait, advice)

    def __str__(self) -> str:
        return f"HTTP {self.status}: {excerpt(self.body, 300) or 'no message'}"

    @property
    def blocked(self) -> bool:
        filtered = _FILTERS.search(self.body) and not _QUOTA_SPENT.search(self.body)
        return self.status in {200, 400, 403} and bool(filtered)

    def rejects(self, parameter: str) -> bool:
        """Whether the request failed for carrying this parameter."""
        if self.status not in {400, 422} or _TOO_LONG.search(self.body):
            return False
        # The body may mention settings that are not at fault, so prefer the field that it blames.
        blamed = _PARAM.search(self.body)
        named = rf"(?<![\w-]){parameter.rpartition('.')[2]}\b"
        if re.search(named, blamed[1] if blamed else self.body):
            return True
        # Ollama and Gemini speak of "thinking" when they reject a reasoning effort.
        return parameter.endswith("effort") and bool(_NO_EFFORT.search(self.body))

    @property
    def refuses_tools(self) -> bool:
        return bool(_NO_TOOLS.search(self.body))

    @property
    def needs_responses(self) -> bool:
        return self.status == 400 and bool(_NEEDS_RESPONSES.search(self.body))

    def error(self, key_variable: str, cloud: Cloud | None = None) -> Exception:
        spent = _QUOTA_SPENT.search(self.body)
        busy = self.status in {200, 402, 500} and _BUSY.search(self.body) and not spent
        if (self.status == 402 and not busy) or spent:
            return ModelUnavailable(f"its quota is spent ({self}). Add credit, or raise the quota.")
        if self.status in {401, 403} or _BAD_KEY.search(self.body):
            cure = f"Set {key_variable} to a valid key."
            if cloud:
                cure = (
                    f"Renew {key_variable} if it is set. If not: {cloud.login}. "
                    "Check too that the account may use this model."
                )
            return _misconfigured(f"the endpoint refused access ({self}). {cure}")
        if self.status in {404, 405} or (self.status == 400 and _BAD_MODEL.search(self.body)):
            cure = "Check the model's name, and the base URL, which usually ends in /v1."
            if cloud:
                cure = "Check the model's id, and that it is enabled for you in this region."
            return _misconfigured(f"the endpoint has no such model or path ({self}). {cure}")
        if cloud and (self.rejects("anthropic_version") or self.rejects("API version")):
            return _misconfigured(
                f"the model does not take this version of the API ({self}). For an older model, "
                f"try extra_body: {{anthropic_version: {cloud.older_version}}} in a study file."
            )
        # Bedrock's 424 means that the model failed while it ran.
        transient = busy or self.status in {200, 408, 409, 424, 429} or self.status >= 500
        if self.should_retry is not None:
            transient = self.should_retry
        if transient:
            throttled = bool(busy) or self.status in {429, 503, 529}
            error_type = GatewayFailed if self.status in {502, 504} else TransientError
            return error_type(str(self), retry_after=self.retry_after, throttled=throttled)
        return RequestRejected(str(self)) if 400 <= self.status < 500 else ModelError(str(self))


class Refused(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def _misconfigured(reason: str) -> ModelUnavailable:
    return ModelUnavailable(reason, misconfigured=True)


def _retry_after(headers: Mapping[str, str], body: str) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) * unit) and seconds >= 0:
                return seconds
    with suppress(KeyError, ValueError):
        return max(parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(), 0.0)
    delay = _RETRY_DELAY.search(body)
    return float(delay[1]) if delay else None
