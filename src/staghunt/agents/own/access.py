"""How one agent is told where to reach its tasks' tools, model and log."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from staghunt.agents.own.proxy import TaskProxy
from staghunt.core.identity import Json
from staghunt.models.profiles import PROFILES
from staghunt.models.settings import ModelSettings

if TYPE_CHECKING:
    from staghunt.agents.own.server import AgentServer

_FORMAT = 1


def new_token() -> str:
    return f"staghunt-{secrets.token_urlsafe()}"


@dataclass(frozen=True)
class Access:
    server: "AgentServer"
    url: str
    """The server's address, as the agent reaches it."""
    model: ModelSettings | None

    def task_json(self, messages: Sequence[Json], proxy: TaskProxy, token: str) -> Json:
        """Open a task to a token, and return what a program or a service is given."""
        model = self.open(proxy, token)
        return {
            "format": _FORMAT,
            "conversation": proxy.conversation.id,
            "messages": messages,
            "mcp": {"url": f"{self.url}/mcp", "token": token},
            "log": {"url": f"{self.url}/log", "token": token},
            **({"model": model} if model else {}),
        }

    def open(self, proxy: TaskProxy, token: str) -> dict[str, str] | None:
        """Open a task to a token, and return the fields of its `ModelAccess`, if it has a model."""
        self.server.admit(token, proxy)
        if self.model is None:
            return None
        return {"base_url": f"{self.url}/v1", "api_key": token, "name": self.model.rest}

    def environment(self, token: str) -> dict[str, str] | None:
        """The variables of a child process whose SDKs are to call this server, with no real key."""
        if self.model is None:
            return None
        profile = PROFILES.get(self.model.provider)
        names = [self.model.api_key_env or "", *(profile.key_variables if profile else ())]
        keys = {os.environ.get(name, "").strip() for name in names} - {""}
        kept = {
            name: value
            for name, value in os.environ.items()
            if value.strip() not in keys and name != "ANTHROPIC_AUTH_TOKEN"
        }
        return kept | {
            **dict.fromkeys(("OPENAI_BASE_URL", "OPENAI_API_BASE"), f"{self.url}/v1"),
            **dict.fromkeys(("ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE"), self.url),
            **dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY"), token),
        }
