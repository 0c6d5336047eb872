"""The conditions that a run file holds fixed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

from staghunt.core.episode import Slot
from staghunt.core.identity import Json, digest

ProtocolName = Literal["default", "paper"]


@dataclass(frozen=True)
class Entrant:
    """An agent, as far as its answers can depend on it: no key, address or concurrency."""

    name: str
    model: str
    settings: dict[str, Json]
    held_to_schema: bool = False
    weights: str | None = None
    """The hash of a local model's weights."""

    @classmethod
    def control(cls, script: str) -> Self:
        return cls(f"scripted/{script}", f"scripted/{script}", {})

    @property
    def scripted(self) -> bool:
        return self.model.startswith("scripted/")

    @property
    def fixed(self) -> dict[str, Json]:
        return {"model": self.model, "weights": self.weights, **self.settings}

    @cached_property
    def identity(self) -> str:
        # The name counts: two servers may offer different models under one id.
        return digest(self.name, self.fixed)


@dataclass(frozen=True)
class Setup:
    """How one suite is run."""

    suite: str
    protocol: ProtocolName
    seed: int
    data: str
    """The data's name, for people. The same cases under another name are the same data."""
    data_hash: str
    prompts: dict[str, str]
    """Each template's text, by name."""
    notes: tuple[str, ...] = ()
    """What every report must say about the data."""

    @property
    def fixed(self) -> dict[str, Json]:
        prompts = {f"prompt {name}": digest(text) for name, text in self.prompts.items()}
        return {"protocol": self.protocol, "seed": self.seed, "data": self.data_hash, **prompts}

    @cached_property
    def _identity(self) -> str:
        return digest(self.suite, self.protocol, self.seed, self.prompts)

    def slot(
        self,
        case: str,
        content: str,
        variant: Mapping[str, Json],
        entrants: tuple[Entrant, ...],
        repeat: int,
    ) -> Slot:
        """Place an episode of the case whose content hashes to `content`."""
        seats = [entrant.identity for entrant in entrants]
        episode = digest(self._identity, content, variant, seats, repeat)
        return Slot(episode, case, tuple(entrant.name for entrant in entrants), {**variant}, repeat)
