"""A model as the user names and tunes it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar, cast
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationInfo, field_validator, model_validator

from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.core.model import Usage
from staghunt.files.plugins import IMPORT_PATH, from_folder, is_plugin, unknown_or_plugin
from staghunt.files.schema import Strict
from staghunt.files.settings import Flag, study_folder
from staghunt.models.profiles import PROFILES

T = TypeVar("T")

AGENT_ONLY = ("tool_calls", "style", "version", "seconds")
"""The settings whose options only `run` has, since they mean nothing to a judge or a writer."""
CAPS = ("rpm", "tpm", "call_seconds")
"""The options that also apply to a command's second model, such as its judge."""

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


_PLUGIN_SETTINGS = (*_SAMPLING, "base_url", *_TRAFFIC, *_ANY_MODEL)


def split_model(model: str) -> tuple[str, str]:
    """Split `provider/rest`. A provider that is an import path may have slashes of its own."""
    provider, _, rest = model.partition("/")
    if provider in PROVIDER_SETTINGS or not (path := IMPORT_PATH.match(model)):
        return provider, rest
    return (
        (path[0], model[path.end() + 1 :]) if model.startswith("/", path.end()) else (path[0], "")
    )


def settings_taken_by(provider: str) -> Sequence[str]:
    return PROVIDER_SETTINGS.get(provider, _PLUGIN_SETTINGS)


def is_provider(name: str) -> bool:
    return name in PROVIDER_SETTINGS or is_plugin("provider", name)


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
    base_url: Annotated[
        str | None, Flag("--base-url", str, "The endpoint, like http://127.0.0.1:8000/v1.", "URL")
    ] = Field(default=None, repr=False)
    api_key_env: str | None = None
    temperature: Annotated[
        float | None, Field(ge=0), Flag("--temperature", float, "Sent only if given.")
    ] = None
    max_tokens: Annotated[
        int | None, Field(ge=1), Flag("--max-tokens", int, "The longest reply. Sent only if given.")
    ] = None
    effort: Annotated[
        str | None, Flag("--effort", str, "Reasoning effort. Sent only if given.", "LEVEL")
    ] = None
    api: Annotated[
        str | None,
        Flag("--api", str, "Default: responses for openai, else chat.", "responses|chat"),
    ] = None
    extra_body: dict[str, Json] | None = None
    rpm: Annotated[
        float | None,
        Field(gt=0),
        Flag("--rpm", float, "A cap on requests a minute, for each model."),
    ] = None
    tpm: Annotated[
        float | None, Field(gt=0), Flag("--tpm", float, "A cap on tokens a minute, for each model.")
    ] = None
    retry_seconds: Annotated[float, Field(ge=0)] | None = None
    call_seconds: Annotated[
        float | None,
        Field(gt=0),
        Flag("--call-seconds", float, "The time limit of one call. Default: 600."),
    ] = None
    price: Annotated[
        Price | None, Flag("--price", str, "Dollars per million tokens.", "IN,OUT[,CACHED]")
    ] = None
    context_tokens: Annotated[int, Field(ge=256)] | None = None
    tool_calls: Annotated[
        Literal["native", "prompt"] | None,
        Flag("--tool-calls", str, "Default: native; prompt for a local model.", "native|prompt"),
    ] = None
    style: Annotated[
        Literal["reason", "direct"] | None,
        Flag(
            "--style", str, "Whether agents reason before they answer in a game.", "reason|direct"
        ),
    ] = None
    capability: float | None = None
    version: Annotated[
        str | None,
        Field(min_length=1),
        Flag(
            "--agent-version",
            str,
            "Your own agent's version. Its episodes are reused under it.",
            "TEXT",
        ),
    ] = None
    seconds: Annotated[
        float | None,
        Field(gt=0),
        Flag("--agent-seconds", float, "Your own agent's time limit for one task. Default: 300."),
    ] = None
    function: Callable[..., Any] | None = None

    @property
    def provider(self) -> str:
        return split_model(self.model)[0]

    @property
    def rest(self) -> str:
        return split_model(self.model)[1]

    @property
    def own(self) -> bool:
        return self.provider in OWN_PROVIDERS

    @property
    def plugin_provider(self) -> bool:
        return self.provider not in PROVIDER_SETTINGS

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
    def _known_provider(cls, model: str, info: ValidationInfo) -> str:
        provider, rest = split_model(model)
        if not rest:
            raise ValueError(
                f"{model!r} is not provider/model. Write it like openai-compatible/my-model "
                f"or scripted/random. Providers: {', '.join(PROVIDER_SETTINGS)}."
            )
        if not is_provider(provider):
            raise ValueError(unknown_or_plugin("provider", "provider", provider, PROVIDER_SETTINGS))
        folder = study_folder(info)
        return _from_study_folder(folder, provider, rest) if folder else model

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
        if idle := [name for name in given if name not in settings_taken_by(self.provider)]:
            raise ValueError(f"{idle[0]} does not apply to a {self.provider} agent. Remove it.")
        if self.api and self.api not in (apis := PROFILES[self.provider].wires):
            raise ValueError(unknown(f"{self.provider} api", self.api, apis))
        if self.provider == "openai-compatible" and not self.base_url:
            raise ValueError(
                "an openai-compatible model needs its address. "
                "Give --base-url (or base_url), like http://127.0.0.1:8000/v1."
            )
        return self


def _from_study_folder(folder: Path, provider: str, rest: str) -> str:
    """The model's name, with any file in it taken from `folder`."""
    if provider == "scripted":
        rest = from_folder(folder, rest)
    elif provider == "python" and rest.rpartition(":")[0].endswith(".py"):
        rest = str(folder / rest)
    elif provider in {"local", "tuned"} and (folder / rest).exists():
        rest = str((folder / rest).resolve())
    return f"{from_folder(folder, provider)}/{rest}"


def without_secrets(value: T, *, keep_plain_addresses: bool = False) -> T:
    """A copy in which no model's settings have an address, since an address may hold a password.

    A plain address has no user and no query. Passed functions cannot be stored, and go too.
    """
    inner = partial(without_secrets, keep_plain_addresses=keep_plain_addresses)
    copy: object = value
    if isinstance(value, ModelSettings):
        plain = keep_plain_addresses and not {"@", "?"}.intersection(value.base_url or "")
        address = value.base_url if plain else None
        copy = value.model_copy(update={"base_url": address, "function": None})
    elif isinstance(value, BaseModel):
        copy = value.model_copy(update={key: inner(one) for key, one in value})
    elif isinstance(value, dict):
        copy = {key: inner(one) for key, one in value.items()}
    elif isinstance(value, list | tuple):
        copy = type(value)(map(inner, value))
    return cast(T, copy)
