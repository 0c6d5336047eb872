"""The conditions that a run file holds fixed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from staghunt.core.advice import SearchRecord
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.differences import Differences, all_differences, hashed, shared_differences
from staghunt.core.episode import EpisodeKey
from staghunt.core.identity import Json, digest

ProtocolName = Literal["default", "paper"]


@dataclass(frozen=True)
class PluginRecord:
    """A plug-in that a run used."""

    source: str
    """The name that the plug-in was loaded by. This is shown to people, and never imported."""
    code: str
    """A hash of its code."""
    dimensions: tuple[str, ...] = ()
    """The names that the plug-in can add to a row's `where`."""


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
    """For each agent whose sample has grown, by identity: how many sizes the sample has had."""
    pinned: str | None = None
    """The identity that the run file began with. A template or option added since is not in it."""
    plugins: dict[str, PluginRecord] = field(default_factory=dict)
    """The plug-ins by kind and name, such as `mechanism punishment`. Later commands may add one."""
    declaration: Json = None
    """What reports need to know of a suite that is a plug-in, so that they never import it."""
    search: SearchRecord | None = None
    """Set once `advise` has searched this suite."""
    sources: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The ids of each source's cases, if the data has several sources."""
    fingerprint: str = ""
    """A hash by which the suite can recognise official data, if `data_hash` cannot serve."""
    scoring: dict[str, Json] = field(default_factory=dict)
    """The suite's own settings that change no episode. A later command may change them."""
    optional_prompts: tuple[str, ...] = ()
    """Templates that are in no id, so that they change no seed of the runs that never use them."""

    @property
    def plugin_dimensions(self) -> tuple[str, ...]:
        return tuple(name for plugin in self.plugins.values() for name in plugin.dimensions)

    def differences(self, later: Self) -> Differences:
        return shared_differences(self._fixed, later._fixed)

    def obstacles(self, later: Self) -> Differences:
        """What keeps the two from sharing a run file."""
        # With other ids, every episode would be played and paid for again.
        ids = all_differences({"episode ids": self.identity}, {"episode ids": later.identity})
        return self.differences(later) or ids

    @property
    def _fixed(self) -> dict[str, Json]:
        basics = {"protocol": self.protocol, "seed": self.seed, "data": self.data_hash}
        texts = hashed("prompt", self.prompts) | hashed("condition", self.conditions)
        origin = {"prompts": "staghunt's" if self.prompts else "another harness's"}
        code = {f"code of the {name}": plugin.code for name, plugin in self.plugins.items()}
        return basics | origin | self.options | texts | code

    def extended_by(self, later: Self) -> Self:
        return replace(
            self,
            data=later.data if later.sources else self.data,
            sources=later.sources or self.sources,
            prompts=later.prompts | self.prompts,
            notes=tuple(dict.fromkeys((*self.notes, *later.notes))),
            options=later.options | self.options,
            conditions=later.conditions | self.conditions,
            sequential=self.sequential or later.sequential,
            looks=self.looks | later.looks,
            pinned=self.identity,
            plugins=later.plugins | self.plugins,
            declaration=later.declaration,
            search=later.search or self.search,
            fingerprint=later.fingerprint,
            scoring=self.scoring | later.scoring,
        )

    @cached_property
    def identity(self) -> str:
        prompts = {k: text for k, text in self.prompts.items() if k not in self.optional_prompts}
        return self.pinned or digest(
            self.suite, self.protocol, self.seed, prompts, *self.options.items()
        )

    def episode_key(
        self,
        case: str,
        content: str,
        variant: Mapping[str, Json],
        specs: tuple[AgentSpec, ...],
        repeat: int,
    ) -> EpisodeKey:
        """Make the key of an episode. `content` is the hash of the case's content."""
        seats = [spec.identity for spec in specs]
        episode_id = digest(self.identity, content, variant, seats, repeat)
        return EpisodeKey(episode_id, case, tuple(spec.name for spec in specs), {**variant}, repeat)
