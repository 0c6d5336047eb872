"""The settings of a model or an agent, as the user gives them."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar, cast
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationInfo, field_validator, model_validator

from staghunt.core.agent_spec import DEPLOYED_PREFIXES, OWN_PREFIXES
from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.files.plugins import unknown_or_plugin
from staghunt.files.schema import Strict
from staghunt.files.settings import Flag, study_folder
from staghunt.models.clouds import REGION
from staghunt.models.names import (
    OWN_ONLY,
    PROVIDER_SETTINGS,
    SAMPLING,
    WEB,
    check_service_address,
    from_study_folder,
    is_provider,
    is_web_address,
    settings_taken_by,
    split_model,
)
from staghunt.models.persona import Persona, persona_text
from staghunt.models.profiles import PROFILES

T = TypeVar("T")

NO_MODELS = (*OWN_PREFIXES, "scripted/", "tuned/")
"""What starts the name of an agent or a judge that is no general model."""
_HEADER = re.compile(r"[\w-]+", re.ASCII)


class Price(Strict):
    """In dollars per million tokens."""

    input: Annotated[float, Field(ge=0)]
    output: Annotated[float, Field(ge=0)]
    cached: Annotated[float, Field(ge=0)] | None = None
    cache_write: Annotated[float, Field(ge=0)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        if data.count(",") not in {1, 2, 3}:
            raise ValueError("write dollars per million tokens as IN,OUT[,CACHED[,WRITE]]: 2.5,10.")
        return dict(zip(cls.model_fields, data.split(","), strict=False))


class ModelSettings(Strict):
    model: str
    """`provider/rest`."""
    base_url: Annotated[
        str | None, Flag("--base-url", str, "The endpoint, like http://127.0.0.1:8000/v1.", "URL")
    ] = Field(default=None, repr=False)
    api_key_env: str | None = None
    region: Annotated[
        str | None, Flag("--region", str, "The region of bedrock or vertex.", "REGION")
    ] = None
    project: Annotated[
        str | None, Flag("--project", str, "The Google Cloud project of vertex.", "ID")
    ] = None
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
    prompt_cache: bool | None = None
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
        Price | None, Flag("--price", str, "Dollars per million tokens.", "IN,OUT[,CACHED[,WRITE]]")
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
    persona: Annotated[
        Persona | None,
        Flag("--persona", str, "Added to each agent's system prompt.", "TEXT|FILE"),
    ] = None
    capability: float | None = None
    version: Annotated[
        str | None,
        Field(min_length=1),
        Flag(
            "--agent-version",
            str,
            "Your own agent's version. Episodes of the same version are reused.",
            "TEXT",
        ),
    ] = None
    seconds: Annotated[
        float | None,
        Field(gt=0),
        Flag("--agent-seconds", float, "Your own agent's time limit for one task. Default: 300."),
    ] = None
    function: Callable[..., Any] | None = None
    python: Annotated[
        str | None, Flag("--agent-python", str, "The interpreter of a python/ agent.", "PATH")
    ] = None
    agent_model: Annotated[
        str | None,
        Flag("--agent-model", str, "Serve this model to your own agent.", "PROVIDER/MODEL"),
    ] = None
    headers_env: Annotated[
        dict[str, str] | None,
        Flag(
            "--agent-header",
            list[str],
            "Send your service a header, whose value is in this variable.",
            "HEADER=VARIABLE",
        ),
    ] = None
    listen: Annotated[
        str | None,
        Flag(
            "--listen", str, "Where to serve your agent's tools. Default: loopback.", "HOST[:PORT]"
        ),
    ] = None
    public_url: Annotated[
        str | None, Flag("--public-url", str, "How your agent reaches that address.", "URL")
    ] = None

    @property
    def provider(self) -> str:
        return split_model(self.model)[0]

    @property
    def rest(self) -> str:
        return split_model(self.model)[1]

    @property
    def own(self) -> bool:
        return self.model.startswith(OWN_PREFIXES)

    @property
    def deployed(self) -> bool:
        return self.model.startswith(DEPLOYED_PREFIXES)

    @property
    def inner(self) -> "ModelSettings | None":
        """The model that a user's own agent calls through staghunt."""
        if self.agent_model is None:
            return None
        agents_own = dict.fromkeys((*OWN_ONLY, "function", "python", "headers_env"))
        return self.model_copy(update={**agents_own, "model": self.agent_model})

    @property
    def plugin_provider(self) -> bool:
        return not (self.own or self.provider in PROVIDER_SETTINGS)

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
        return self.model_dump(include={*SAMPLING}, exclude_none=True)

    @property
    def behaviour(self) -> dict[str, Json]:
        """The settings that can change an answer."""
        settings = self.model_dump(
            include={
                *SAMPLING,
                "api",
                "extra_body",
                "context_tokens",
                "tool_calls",
                "style",
                "version",
                "agent_model",
            },
            exclude_none=True,
        )
        return settings | ({"persona": persona_text(self.persona)} if self.persona else {})

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        if callable(data):
            data = {"function": data}
        if isinstance(data, dict) and "function" in data:
            return {"model": f"python/{getattr(data['function'], '__name__', 'agent')}", **data}
        return {"model": data} if isinstance(data, str) else data

    @field_validator("model", "agent_model")
    @classmethod
    def _known_provider(cls, model: str | None, info: ValidationInfo) -> str | None:
        if model is None:
            return None
        if info.field_name == "agent_model" and model.startswith(NO_MODELS):
            raise ValueError("only a model can be served to an agent. Name one, like openai/MODEL.")
        provider, rest = split_model(model)
        check_service_address(model)
        if model.startswith(WEB):
            return model
        if not rest:
            raise ValueError(
                f"{model!r} is not provider/model. Write it like openai-compatible/my-model "
                f"or scripted/random. Providers: {', '.join(PROVIDER_SETTINGS)}."
            )
        if not is_provider(provider):
            raise ValueError(unknown_or_plugin("provider", "provider", provider, PROVIDER_SETTINGS))
        folder = study_folder(info)
        return from_study_folder(folder, provider, rest) if folder else model

    @field_validator("api_key_env")
    @classmethod
    def _variable_name(cls, name: str | None) -> str | None:
        if name is not None and not name.isidentifier():  # It may be the key, so it is not shown.
            raise ValueError("give the NAME of an environment variable, such as MY_KEY.")
        return name

    @field_validator("region")
    @classmethod
    def _region_name(cls, region: str | None) -> str | None:
        if region is not None and not REGION.fullmatch(region):
            raise ValueError("this is not a region's name. Write it like us-east-1 or global.")
        return region

    @field_validator("base_url", "public_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is not None and not is_web_address(url):
            raise ValueError("this is not a web address. Write it like http://HOST:PORT/v1.")
        return url

    @field_validator("listen")
    @classmethod
    def _host_and_port(cls, address: str | None) -> str | None:
        if address is not None and ("/" in address or not is_web_address(f"http://{address}")):
            raise ValueError("write it as HOST or HOST:PORT, like 172.17.0.1 or 0.0.0.0:8700.")
        return address

    @field_validator("python")
    @classmethod
    def _locate_python(cls, python: str | None, info: ValidationInfo) -> str | None:
        if python is None or Path(python).name == python:  # A bare name is looked up on the PATH.
            return python
        return str(((study_folder(info) or Path()) / Path(python).expanduser()).absolute())

    @field_validator("headers_env", mode="before")
    @classmethod
    def _variables_by_header(cls, given: Any) -> Any:
        if isinstance(given, list | tuple):
            given = dict(str(pair).partition("=")[::2] for pair in given)
        pairs = given.items() if isinstance(given, dict) else ()
        if not all(_HEADER.fullmatch(str(name)) and str(one).isidentifier() for name, one in pairs):
            # The value itself may have been given, so nothing of it is shown.
            raise ValueError(
                "give each header with the NAME of an environment variable that holds its value, "
                "as in Authorization=MY_AUTH."
            )
        return given

    @model_validator(mode="after")
    def _applicable(self) -> Self:
        given = self.model_dump(
            include=ModelSettings.model_fields.keys() - {"model"}, exclude_none=True
        )
        takes = settings_taken_by(self.model, self.agent_model)
        if idle := [name for name in given if name not in takes]:
            raise ValueError(f"{idle[0]} does not apply to a {self.provider} agent. Remove it.")
        if self.function and self.python:
            raise ValueError(
                "a function passed as an object runs in this interpreter. "
                "To use another interpreter, name the function as python/FILE.py:NAME."
            )
        if urlsplit(f"//{self.listen}").hostname in {"0.0.0.0", "::"} and not self.public_url:
            raise ValueError(
                f"{self.listen} is not an address that an agent can call. "
                "Add --public-url, like http://host.docker.internal:PORT."
            )
        model = self.inner or self
        if self.api and self.api not in (apis := PROFILES[model.provider].wires):
            raise ValueError(unknown(f"{model.provider} api", self.api, apis))
        if model.provider == "openai-compatible" and not self.base_url:
            raise ValueError(
                "an openai-compatible model needs its address. "
                "Give --base-url (or base_url), like http://127.0.0.1:8000/v1."
            )
        return self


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
