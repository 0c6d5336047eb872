"""An agent as a run file records it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from staghunt.core.differences import Differences, all_differences, hashed, shared_differences
from staghunt.core.identity import Json, digest

DEPLOYED_PREFIXES = ("a2a/", "http://", "https://")
OWN_PREFIXES = ("python/", "command/", *DEPLOYED_PREFIXES)
"""What the model of a user's own agent starts with."""


@dataclass(frozen=True)
class AgentSpec:
    """A spec holds what can affect an agent's answers, and so no key, address or concurrency."""

    name: str
    model: str
    settings: dict[str, Json]
    held_to_schema: bool = False
    weights: str | None = None
    """The hash of a local model's weights, or of the code of a user's agent or a plug-in."""
    prompts: dict[str, str] = field(default_factory=dict)
    """A judge's own templates, by name."""
    capability: float | None = None
    """The user's score for the agent. It affects no answer, so a later command may change it."""
    card: str | None = None
    """The measurements of a tuned judge, taken when it was trained."""
    retired: bool = False
    """Whether a later version has taken the name. A retired agent is reported but never gated."""

    @classmethod
    def control(cls, script: str) -> Self:
        return cls(f"scripted/{script}", f"scripted/{script}", {})

    @property
    def scripted(self) -> bool:
        return self.model.startswith("scripted/")

    @property
    def own(self) -> bool:
        return self.model.startswith(OWN_PREFIXES)

    @property
    def deployed(self) -> bool:
        return self.model.startswith(DEPLOYED_PREFIXES)

    @property
    def agent_model(self) -> str | None:
        """The model that a user's own agent calls through staghunt."""
        return self.settings.get("agent_model")

    @property
    def persona(self) -> str:
        return str(self.settings.get("persona", ""))

    @property
    def version(self) -> str | None:
        return self.settings.get("version")

    def same_model(self, other: "AgentSpec") -> bool:
        """Whether both agents use the same model, even through different providers."""
        models = (spec.agent_model or spec.model for spec in (self, other))
        mine, theirs = (model.rpartition("/")[2].casefold() for model in models)
        return mine == theirs

    @property
    def style(self) -> str:
        """A model that is held to a schema is a small one, and answers directly by default."""
        default = "direct" if self.held_to_schema else "reason"
        return str(self.settings.get("style") or default)

    @property
    def _configuration(self) -> dict[str, Json]:
        # If a user gave their agent a version, the version decides what counts as a change.
        weights = None if self.version else self.weights
        return {"model": self.model, "weights": weights, **self.settings}

    def differences(self, later: Self) -> Differences:
        prompts = shared_differences(
            hashed("prompt", self.prompts), hashed("prompt", later.prompts)
        )
        return all_differences(self._configuration, later._configuration) | prompts

    def continuing(self, stored: Self | None) -> Self:
        """A judge keeps the templates that it began with, since they are in its verdicts' ids."""
        if stored is None or stored.differences(self):
            return self
        return replace(self, prompts=stored.prompts)

    @property
    def retired_suffix(self) -> str:
        return f"@{self.version or 'unversioned'}"

    @cached_property
    def identity(self) -> str:
        # The name counts: two servers may offer different models under one id.
        name = self.name.removesuffix(self.retired_suffix) if self.retired else self.name
        return digest(name, self._configuration | hashed("prompt", self.prompts))
