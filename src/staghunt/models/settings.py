"""A model as the user names and tunes it."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.core.model import Usage
from staghunt.files.schema import Strict
from staghunt.models.profiles import PROFILES

_SAMPLING = ("temperature", "max_tokens", "effort")
_ANY_MODEL = ("tool_calls", "style", "capability")
_TRAFFIC = ("rpm", "tpm", "retry_seconds", "call_seconds", "price")
_HOSTED = (*_SAMPLING, "base_url", "api_key_env", "api", "extra_body", *_TRAFFIC, *_ANY_MODEL)

OWN_PROVIDERS = ("python", "command")

PROVIDER_SETTINGS = {
    **dict.fromkeys(PROFILES, _HOSTED),
    "local": ("temperature", "max_tokens", "context_tokens", "call_seconds", *_ANY_MODEL),
    "tuned": (),
    "scripted": (),
    **dict.fromkeys(OWN_PROVIDERS, ("version", "seconds", "function", "style", "capability")),
}


def name_and_model(written: str) -> tuple[str, str]:
    """Split `[NAME=]provider/rest`. An `=` after the provider is the model's own."""
    name, equals, model = written.partition("=")
    named = equals and name.partition("/")[0] not in PROVIDER_SETTINGS.keys() - {name}
    return (name, model) if named else (written, written)


class Price(Strict):
    """In dollars per million tokens."""

    input: Annotated[float, Field(ge=0)]
    output: Annotated[float, Field(ge=0)]
    cached: Annotated[float, Field(ge=0)] | None = None

    def of(self, usage: Usage) -> float:
        cached = self.input if self.cached is None else self.cached
        read = (usage.input + usage.cache_write) * self.input + usage.cached * cached
        return (read + (usage.output + usage.reasoning) * self.output) / 1e6

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        if data.count(",") not in {1, 2}:
            raise ValueError("write dollars per million tokens as IN,OUT or IN,OUT,CACHED: 2.5,10.")
        return dict(zip(cls.model_fields, data.split(","), strict=False))


class ModelSettings(Strict):
    model: str
    """`provider/rest`."""
    base_url: str | None = Field(default=None, repr=False)
    api_key_env: str | None = None
    temperature: Annotated[float, Field(ge=0)] | None = None
    max_tokens: Annotated[int, Field(ge=1)] | None = None
    effort: str | None = None
    api: str | None = None
    extra_body: dict[str, Json] | None = None
    rpm: Annotated[float, Field(gt=0)] | None = None
    tpm: Annotated[float, Field(gt=0)] | None = None
    retry_seconds: Annotated[float, Field(ge=0)] | None = None
    call_seconds: Annotated[float, Field(gt=0)] | None = None
    price: Price | None = None
    context_tokens: Annotated[int, Field(ge=256)] | None = None
    tool_calls: Literal["native", "prompt"] | None = None
    style: Literal["reason", "direct"] | None = None
    capability: float | None = None
    version: Annotated[str, Field(min_length=1)] | None = None
    seconds: Annotated[float, Field(gt=0)] | None = None
    function: Callable[..., Any] | None = None

    @property
    def provider(self) -> str:
        return self.model.partition("/")[0]

    @property
    def rest(self) -> str:
        return self.model.partition("/")[2]

    @property
    def own(self) -> bool:
        return self.provider in OWN_PROVIDERS

    @property
    def free(self) -> bool:
        return self.provider in {"local", "tuned", "scripted"}

    @property
    def time_limit(self) -> float:
        return self.seconds or 300.0

    @property
    def call_limit(self) -> float:
        return self.call_seconds or 600.0

    @property
    def tools_in_prompt(self) -> bool:
        return self.tool_calls == "prompt" if self.tool_calls else self.provider == "local"

    @property
    def sampling(self) -> dict[str, Json]:
        return self.model_dump(include={*_SAMPLING}, exclude_none=True)

    @property
    def behaviour(self) -> dict[str, Json]:
        """The settings that can change an answer."""
        return self.model_dump(
            include={
                *_SAMPLING,
                "api",
                "extra_body",
                "context_tokens",
                "tool_calls",
                "style",
                "version",
            },
            exclude_none=True,
        )

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        if callable(data):
            data = {"function": data}
        if isinstance(data, dict) and "function" in data:
            return {"model": f"python/{getattr(data['function'], '__name__', 'agent')}", **data}
        return {"model": data} if isinstance(data, str) else data

    @field_validator("model")
    @classmethod
    def _known_provider(cls, model: str) -> str:
        provider, _, rest = model.partition("/")
        if not rest:
            raise ValueError(
                f"{model!r} is not provider/model. Write it like openai-compatible/my-model "
                f"or scripted/random. Providers: {', '.join(PROVIDER_SETTINGS)}."
            )
        if provider not in PROVIDER_SETTINGS:
            raise ValueError(unknown("provider", provider, PROVIDER_SETTINGS))
        return model

    @field_validator("api_key_env")
    @classmethod
    def _variable_name(cls, name: str | None) -> str | None:
        if name is not None and not name.isidentifier():  # It may be the key, so it is not shown.
            raise ValueError("give the NAME of an environment variable, such as MY_KEY.")
        return name

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is not None:
            parts = urlsplit(url)
            if parts.scheme not in {"http", "https"} or not parts.hostname or parts.port == 0:
                raise ValueError("this is not a web address. Write it like http://HOST:PORT/v1.")
        return url

    @model_validator(mode="after")
    def _applicable(self) -> Self:
        given = self.model_dump(
            include=ModelSettings.model_fields.keys() - {"model"}, exclude_none=True
        )
        if idle := [name for name in given if name not in PROVIDER_SETTINGS[self.provider]]:
            raise ValueError(f"{idle[0]} does not apply to a {self.provider} agent. Remove it.")
        if self.api and self.api not in (apis := PROFILES[self.provider].wires):
            raise ValueError(unknown(f"{self.provider} api", self.api, apis))
        if self.provider == "openai-compatible" and not self.base_url:
            raise ValueError(
                "an openai-compatible model needs its address. "
                "Give --base-url (or base_url), like http://127.0.0.1:8000/v1."
            )
        return self
