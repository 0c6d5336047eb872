"""How a model or an agent is named, and which settings each provider takes."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from staghunt.core.agent_spec import DEPLOYED_PREFIXES
from staghunt.files.plugins import IMPORT_PATH, from_folder, is_plugin
from staghunt.models.keys import without_any_key
from staghunt.models.profiles import PROFILES

OWN_ONLY = ("version", "seconds", "agent_model", "listen", "public_url")
AGENT_ONLY = ("tool_calls", "style", "persona", *OWN_ONLY, "python", "headers_env")
"""The settings whose options only `run` has, since they mean nothing to a judge or a writer."""
CAPS = ("rpm", "tpm", "call_seconds")
"""The options that also apply to a command's second model, such as its judge."""

SAMPLING = ("temperature", "max_tokens", "effort")
_ANY_MODEL = ("tool_calls", "style", "persona", "capability")
_TRAFFIC = ("rpm", "tpm", "retry_seconds", "call_seconds", "price")
_ENDPOINT = ("base_url", "api_key_env", "api", "extra_body", "prompt_cache")
_HOSTED = (*SAMPLING, *_ENDPOINT, *_TRAFFIC, *_ANY_MODEL)

_OWN = (*OWN_ONLY, "style", "persona", "capability")
_SERVICE = "service"
"""The provider of an agent that is named by its web address alone."""
WEB = ("http://", "https://")

PROVIDER_SETTINGS = {
    **dict.fromkeys(PROFILES, _HOSTED),
    "bedrock": (*_HOSTED, "region"),
    "vertex": (*_HOSTED, "region", "project"),
    "local": ("temperature", "max_tokens", "context_tokens", "call_seconds", *_ANY_MODEL),
    "tuned": (),
    "scripted": (),
    "python": (*_OWN, "function", "python"),
    "command": (*_OWN, "function"),
    "a2a": (*_OWN, "headers_env"),
}


_PLUGIN_SETTINGS = (*SAMPLING, "base_url", *_TRAFFIC, *_ANY_MODEL)


def split_model(model: str) -> tuple[str, str]:
    """Split `provider/rest`. A provider that is an import path may have slashes of its own."""
    if model.startswith(WEB):
        return _SERVICE, model
    provider, _, rest = model.partition("/")
    if provider in PROVIDER_SETTINGS or not (path := IMPORT_PATH.match(model)):
        return provider, rest
    return (
        (path[0], model[path.end() + 1 :]) if model.startswith("/", path.end()) else (path[0], "")
    )


def settings_taken_by(model: str, agent_model: str | None = None) -> Sequence[str]:
    """A user's own agent also takes the settings of the model that it calls through staghunt."""
    provider = "a2a" if model.startswith(WEB) else split_model(model)[0]
    own = PROVIDER_SETTINGS.get(provider, _PLUGIN_SETTINGS)
    return (*own, *settings_taken_by(agent_model)) if agent_model and "agent_model" in own else own


def is_provider(name: str) -> bool:
    return name in PROVIDER_SETTINGS or is_plugin("provider", name)


def name_and_model(written: str) -> tuple[str, str]:
    """Split `[NAME=]provider/rest`. An `=` after the provider is the model's own."""
    name, equals, model = written.partition("=")
    named = equals and name.partition("/")[0] not in PROVIDER_SETTINGS.keys() - {name}
    return (name, model) if named and not name.startswith(WEB) else (written, written)


def is_web_address(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme in {"http", "https"} and bool(parts.hostname) and parts.port != 0


def check_service_address(model: str) -> None:
    if not model.startswith(DEPLOYED_PREFIXES):
        return
    url = split_model(model)[1]
    if not is_web_address(url):
        raise ValueError("a service needs a web address. Write it like https://HOST/PATH.")
    if "@" in urlsplit(url).netloc or without_any_key(url) != url:
        raise ValueError(
            "a service's address is stored, and this one holds a password or a key. "
            "Send the secret with --agent-header."
        )


def from_study_folder(folder: Path, provider: str, rest: str) -> str:
    """The model's name, with any file in it taken from `folder`."""
    if provider == "scripted":
        rest = from_folder(folder, rest)
    elif provider == "python" and rest.rpartition(":")[0].endswith(".py"):
        rest = str(folder / rest)
    elif provider in {"local", "tuned"} and (folder / rest).exists():
        rest = str((folder / rest).resolve())
    return f"{from_folder(folder, provider)}/{rest}"
