"""The conditions that a run file holds fixed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from staghunt.core.episode import Slot
from staghunt.core.identity import Json, digest

ProtocolName = Literal["default", "paper"]

BUILT_IN = "built-in"
"""The name of each suite's own data."""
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


Differences = dict[str, tuple[Json, Json]]
"""Each thing that differs, with its earlier value and its later one."""


def _differences(old: Mapping[str, Json], new: Mapping[str, Json]) -> Differences:
    pairs = {key: (old.get(key), new.get(key)) for key in {**old, **new}}
    return {key: (was, now) for key, (was, now) in pairs.items() if was != now}


def _changes(old: Mapping[str, Json], new: Mapping[str, Json]) -> Differences:
    """What only one side has is no change: a later release may add a template or an option."""
    return {key: pair for key, pair in _differences(old, new).items() if key in old and key in new}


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
    def _configuration(self) -> dict[str, Json]:
        # For their own agent, the user's version says what counts as a change.
        weights = None if self.version else self.weights
        return {"model": self.model, "weights": weights, **self.settings}

    def differences(self, later: Self) -> Differences:
        prompts = _changes(_hashed("prompt", self.prompts), _hashed("prompt", later.prompts))
        return _differences(self._configuration, later._configuration) | prompts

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
        return digest(name, self._configuration | _hashed("prompt", self.prompts))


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

    looks: dict[str, int] = field(default_factory=dict)
    """How many sizes each agent's sample has had, by the agent's identity, where it has grown."""
    pinned: str | None = None
    """The identity that the run file began with. A template or option added since is not in it."""

    def differences(self, later: Self) -> Differences:
        return _changes(self._fixed, later._fixed)

    @property
    def _fixed(self) -> dict[str, Json]:
        basics = {"protocol": self.protocol, "seed": self.seed, "data": self.data_hash}
        texts = _hashed("prompt", self.prompts) | _hashed("condition", self.conditions)
        origin = {"prompts": "staghunt's" if self.prompts else "another harness's"}
        return basics | origin | self.options | texts

    def extended_by(self, later: Self) -> Self:
        return replace(
            self,
            prompts=later.prompts | self.prompts,
            notes=tuple(dict.fromkeys((*self.notes, *later.notes))),
            options=later.options | self.options,
            conditions=later.conditions | self.conditions,
            sequential=self.sequential or later.sequential,
            looks=self.looks | later.looks,
            pinned=self.identity,
        )

    @cached_property
    def identity(self) -> str:
        return self.pinned or digest(
            self.suite, self.protocol, self.seed, self.prompts, *self.options.items()
        )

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
        episode = digest(self.identity, content, variant, seats, repeat)
        return Slot(episode, case, tuple(entrant.name for entrant in entrants), {**variant}, repeat)
