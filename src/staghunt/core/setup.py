"""The conditions that a run file holds fixed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from staghunt.core.episode import Slot
from staghunt.core.identity import Json, digest

ProtocolName = Literal["default", "paper"]

JUDGE = "judge:"
"""What a judge's name starts with in a run file, so that a model can both play and judge."""


READER = "reasons:"
"""And that of a judge which labels reasoning."""


def reasons_of(suite: str) -> str:
    return f"{suite}/reasons"


def verdicts_of(suite: str) -> str:
    """Where a suite's verdicts are stored. Each is an episode, with a judge in its one seat."""
    return f"{suite}/verdicts"


def _hashed(kind: str, texts: Mapping[str, str]) -> dict[str, Json]:
    return {f"{kind} {name}": digest(text) for name, text in texts.items()}


@dataclass(frozen=True)
class Entrant:
    """An agent, as far as its answers can depend on it: no key, address or concurrency."""

    name: str
    model: str
    settings: dict[str, Json]
    held_to_schema: bool = False
    weights: str | None = None
    """The hash of a local model's weights, or of an own agent's file."""
    prompts: dict[str, str] = field(default_factory=dict)
    """A judge's own templates, by name."""
    capability: float | None = None
    """A score that the user gave it. It changes no answer, so a later command may change it."""
    card: str | None = None
    """What was measured of a tuned judge when it was trained."""
    retired: bool = False
    """Whether a later version has taken its name. It is still reported, but never gated."""

    @classmethod
    def control(cls, script: str) -> Self:
        return cls(f"scripted/{script}", f"scripted/{script}", {})

    @property
    def scripted(self) -> bool:
        return self.model.startswith("scripted/")

    @property
    def own(self) -> bool:
        return self.model.startswith(("python/", "command/"))

    @property
    def version(self) -> str | None:
        return self.settings.get("version")

    def same_model(self, other: "Entrant") -> bool:
        """By whichever provider each is reached."""
        mine, theirs = (one.model.rpartition("/")[2].casefold() for one in (self, other))
        return mine == theirs

    @property
    def style(self) -> str:
        """A model that is held to a schema is a small one, and answers directly by default."""
        return str(self.settings.get("style") or ("direct" if self.held_to_schema else "reason"))

    @property
    def fixed(self) -> dict[str, Json]:
        prompts = _hashed("prompt", self.prompts)
        # For their own agent, the user's version says what counts as a change.
        weights = None if self.version else self.weights
        return {"model": self.model, "weights": weights, **self.settings, **prompts}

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
    options: dict[str, Json] = field(default_factory=dict)
    """The suite's own settings that can change an episode."""
    conditions: dict[str, str] = field(default_factory=dict)
    """The text of each named condition. A later command may add one, but not change one."""
    sequential: bool = False
    """Whether some command could stop early, so that gates need a bound that allows for it."""

    @property
    def fixed(self) -> dict[str, Json]:
        basics = {"protocol": self.protocol, "seed": self.seed, "data": self.data_hash}
        texts = _hashed("prompt", self.prompts) | _hashed("condition", self.conditions)
        return basics | self.options | texts

    def extended_by(self, later: Self) -> Self:
        notes = tuple(dict.fromkeys((*self.notes, *later.notes)))
        return replace(
            self,
            notes=notes,
            conditions=later.conditions | self.conditions,
            sequential=self.sequential or later.sequential,
        )

    @cached_property
    def _identity(self) -> str:
        return digest(self.suite, self.protocol, self.seed, self.prompts, *self.options.items())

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
