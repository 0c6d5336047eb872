"""Some of a run's episodes, for a suite to score as if they were a whole run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Episode, Event
from staghunt.core.identity import Json


@dataclass(frozen=True)
class Selection:
    """This is a `RunRecord` of one suite."""

    specs: Mapping[str, AgentSpec]
    by_id: Mapping[str, Json]
    """The cases."""
    chosen: Mapping[str, Sequence[Episode]]
    """The episodes and their verdicts, by the names that they are stored under."""
    costs: Mapping[str, tuple[int | None, float | None]] = field(default_factory=dict)

    def agent_specs(self) -> Mapping[str, AgentSpec]:
        return self.specs

    def cases(self, suite: str) -> Iterable[Json]:
        return (self.by_id[case] for case in sorted(self.by_id))

    def case(self, suite: str, case: str) -> Json:
        return self.by_id[case]

    def episodes(self, suite: str) -> Iterable[Episode]:
        return self.chosen.get(suite, ())

    def episodes_of(self, suite: str, case: str) -> Iterable[Episode]:
        return (episode for episode in self.episodes(suite) if episode.key.case == case)

    def episode_costs(self, suite: str) -> Mapping[str, tuple[int | None, float | None]]:
        return self.costs

    def labels(self) -> Mapping[str, bool]:
        return {}

    def transcript(self, episode: str) -> Sequence[Event]:
        return ()
