"""What a run file already holds of a suite, and how a later command goes on from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.codec import Codec, Undecodable
from staghunt.core.episode import EpisodeKey
from staghunt.core.errors import conflict, damaged
from staghunt.core.identity import Json
from staghunt.core.names import OWN_DATA
from staghunt.core.setup import Setup
from staghunt.core.text import counted, excerpt

Case = TypeVar("Case")


@dataclass(frozen=True)
class StoredSuite:
    """What a run file holds of one suite. For a new run file, every field is empty."""

    file: str = ""
    setup: Setup | None = None
    cases: Mapping[str, Json] = field(default_factory=dict)
    examples: Mapping[str, Sequence[EpisodeKey]] = field(default_factory=dict)
    """By case, one planned episode for each number of seats."""
    specs: Mapping[str, AgentSpec] = field(default_factory=dict)
    built_in_prompts: Mapping[str, str] = field(default_factory=dict)
    """The file's templates, if they were the built-in ones of the release that began it."""

    def decoded_cases(self, codec: Codec[Case]) -> dict[str, Case]:
        """Decode the stored cases, by id, into the suite's own type."""
        try:
            return {name: codec.load(case) for name, case in self.cases.items()}
        except Undecodable as error:
            raise damaged(self.file) from error

    def continued(self, setup: Setup, changed: Sequence[str] = ()) -> Setup:
        """Return `setup`, adjusted so that episodes keep the ids that they have in the file.

        `changed` names the stored cases that the data now lacks or has changed. Releases may
        change their own data, and the file then keeps its own copies. Other data must match.
        """
        if self.setup is None:
            return setup
        ours = {name: self._still_from(name, self.setup, setup) for name in OWN_DATA}
        if changed := [case for case in changed if not any(case in ids for ids in ours.values())]:
            difference = (
                f"data: {setup.data} lacks or has changed {counted(len(changed), 'case')} of the "
                f"file: {excerpt(', '.join(changed), 200)}"
            )
            raise conflict(self.file, f"{setup.suite} run another way", [difference])
        sources = dict(setup.sources)
        for name in ours.keys() & sources:  # A case that a release removed is still one of ours.
            sources[name] = tuple(sorted({*sources[name], *ours[name]}))
        return replace(
            setup, pinned=self.setup.identity, data_hash=self.setup.data_hash, sources=sources
        )

    def _still_from(self, data_set: str, earlier: Setup, later: Setup) -> set[str]:
        """The cases that came from a data set, if the later command asks for that too."""
        if later.data != data_set and data_set not in later.sources:
            return set()
        cases = self.cases if earlier.data == data_set else earlier.sources.get(data_set, ())
        others = (ids for source, ids in later.sources.items() if source != data_set)
        return {*cases}.difference(*others)

    def sample(self, order: Sequence[str], data_hash: str, limit: int | None) -> Sequence[str]:
        """A case that was added to the data must not push a stored one out of the sample."""
        if self.setup and self.setup.data_hash != data_hash:
            order = sorted(order, key=lambda case: case not in self.cases)
        return order[:limit]
