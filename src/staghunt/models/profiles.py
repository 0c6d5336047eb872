"""The hosted providers, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from staghunt.models.clouds import BEDROCK, VERTEX, Cloud
from staghunt.models.wires.chat import CHAT, encode_signed
from staghunt.models.wires.messages import MESSAGES
from staghunt.models.wires.responses import RESPONSES
from staghunt.models.wires.wire import Wire


@dataclass(frozen=True)
class ProviderProfile:
    wires: Mapping[str, Wire]
    """By the name that `api` gives. The first is the default."""
    key_variables: tuple[str, ...]
    url: str | None = None
    url_variable: str | None = None
    path: str = ""
    """What is added to a URL that names only the host."""
    needs_key: bool = True
    key_headers: tuple[str, ...] = ()
    """Where the key goes, besides `Authorization`."""
    priced: bool = False
    """Whether a model's name at this provider tells its price."""
    batches: bool = False
    """Whether it sells batches in the form of its SDK's maker."""
    plain_schemas: bool = False
    """Whether it takes only the commonest keywords of JSON Schema."""
    cloud: Cloud | None = None


def _chat(**parameters: str) -> Wire:
    return replace(CHAT, parameters={**CHAT.parameters, **parameters})


_OPENAI_CHAT = _chat(max_tokens="max_completion_tokens")

PROFILES = {
    "openai": ProviderProfile(
        {"responses": RESPONSES, "chat": _OPENAI_CHAT},
        ("OPENAI_API_KEY",),
        "https://api.openai.com/v1",
        "OPENAI_BASE_URL",
        priced=True,
        batches=True,
    ),
    "anthropic": ProviderProfile(
        {"messages": MESSAGES},
        ("ANTHROPIC_API_KEY",),
        "https://api.anthropic.com",
        "ANTHROPIC_BASE_URL",
        priced=True,
        batches=True,
    ),
    "google": ProviderProfile(
        {"chat": replace(CHAT, encode=encode_signed)},
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        "https://generativelanguage.googleapis.com/v1beta/openai",
        priced=True,
        plain_schemas=True,
    ),
    "openrouter": ProviderProfile(
        {"chat": _chat(effort="reasoning.effort")},
        ("OPENROUTER_API_KEY",),
        "https://openrouter.ai/api/v1",
        priced=True,
    ),
    # Its models go by the names of their deployments, which say nothing of a price.
    "azure": ProviderProfile(
        {"chat": _OPENAI_CHAT, "responses": RESPONSES},
        ("AZURE_OPENAI_API_KEY",),
        url_variable="AZURE_OPENAI_ENDPOINT",
        path="/openai/v1",
        key_headers=("api-key",),
    ),
    "bedrock": ProviderProfile(
        {"messages": MESSAGES},
        ("AWS_BEARER_TOKEN_BEDROCK",),
        url_variable="ANTHROPIC_BEDROCK_BASE_URL",
        needs_key=False,
        priced=True,
        cloud=BEDROCK,
    ),
    "vertex": ProviderProfile(
        {"messages": MESSAGES},
        ("GOOGLE_OAUTH_ACCESS_TOKEN",),
        url_variable="ANTHROPIC_VERTEX_BASE_URL",
        path="/v1",
        needs_key=False,
        priced=True,
        cloud=VERTEX,
    ),
    "ollama": ProviderProfile(
        {"chat": CHAT}, ("OLLAMA_API_KEY",), "http://localhost:11434", path="/v1", needs_key=False
    ),
    "vllm": ProviderProfile(
        {"chat": CHAT, "responses": RESPONSES},
        ("VLLM_API_KEY",),
        "http://localhost:8000",
        path="/v1",
        needs_key=False,
    ),
    "openai-compatible": ProviderProfile(
        {"chat": CHAT, "responses": RESPONSES}, ("OPENAI_API_KEY",), needs_key=False
    ),
}
