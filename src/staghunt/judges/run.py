"""A suite's stored episodes, with the verdicts and labels that they have."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.codec import Codec
from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import Json
from staghunt.core.names import JUDGE, verdicts_of
from staghunt.core.rows import Score
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.environments.spec import TaskSpec
from staghunt.judges.verdicts import VERDICT, Verdict


@dataclass(frozen=True, slots=True)
class VerdictVariant:
    """What a verdict is about. A verdict is an episode, with a judge in its one seat."""

    episode: str
    metric: str


VERDICT_VARIANT = Codec(VerdictVariant)


def judges_metric(judge: AgentSpec, metric: str) -> bool:
    """An empty template turns a metric off, for a judge that knows only one."""
    return bool(judge.prompts.get(f"judge_{metric}.j2"))


class JudgedRun(ABC):
    """A suite with a judge subclasses this. Judging and labelling need no more from the suite."""

    def __init__(self, setup: Setup, record: RunRecord) -> None:
        self.episodes = list(record.episodes(setup.suite))
        self.specs = record.agent_specs()
        self.labels = record.labels()
        self.judges = [spec for name, spec in self.specs.items() if name.startswith(JUDGE)]
        # A later attempt at a verdict replaces an earlier one.
        attempts = sorted(record.episodes(verdicts_of(setup.suite)), key=lambda v: v.key.repeat)
        self._verdicts = {
            (attempt.key.agents[0], VERDICT_VARIANT.load(attempt.key.variant)): attempt
            for attempt in attempts
        }
        agents = {episode.key.id: episode.key.agents[0] for episode in self.episodes}
        self._judged = {
            (judge, agents[about.episode], about.metric)
            for (judge, about), attempt in self._verdicts.items()
            if attempt.ending is Ending.COMPLETED
        }

    @abstractmethod
    def metrics_of(self, episode: Episode) -> tuple[str, ...]:
        """The metrics that an episode counts for. Each is a key of `RUBRICS`."""

    @abstractmethod
    def task_of(self, episode: Episode) -> TaskSpec: ...

    @abstractmethod
    def original_of(self, episode: Episode) -> Json:
        """The episode's case as it was published, if it is in the official format."""

    @abstractmethod
    def condition_of(self, episode: Episode) -> Mapping[str, str]:
        """The `where` of the overall row that an episode counts in."""

    @abstractmethod
    def cluster_of(self, episode: Episode) -> str:
        """The episode's cluster. Episodes of one cluster are not independent."""

    @abstractmethod
    def has_rules(self, episode: Episode) -> bool:
        """Whether an episode can be scored with no judge."""

    @abstractmethod
    def score(self, episode: Episode, metric: str, judge: AgentSpec | None = None) -> Score:
        """Score by `judge` if given, or else by the case's rules, or else by the first judge."""

    def questions(self) -> Iterator[tuple[Episode, str]]:
        """Each episode and metric that a judge can be asked about."""
        for episode in self.episodes:
            if episode.ending is Ending.COMPLETED:
                yield from ((episode, metric) for metric in self.metrics_of(episode))

    def last_attempt(self, judge: AgentSpec, episode: Episode, metric: str) -> Episode | None:
        return self._verdicts.get((judge.name, VerdictVariant(episode.key.id, metric)))

    def verdict(self, judge: AgentSpec, episode: Episode, metric: str) -> Verdict | None:
        attempt = self.last_attempt(judge, episode, metric)
        if attempt is None or attempt.ending is not Ending.COMPLETED:
            return None
        return VERDICT.load(attempt.outcome)

    def awaiting(self, judge: AgentSpec) -> int:
        """How many verdicts a judge has yet to give, or 0 if it was replaced before giving any."""
        if self._judged and all(name != judge.name for name, *_ in self._judged):
            return 0
        attempts = (
            self.last_attempt(judge, episode, metric)
            for episode, metric in self.questions()
            if judges_metric(judge, metric)
        )
        return sum(
            attempt is None or attempt.ending in {None, Ending.ERROR} for attempt in attempts
        )

    def has_judged(self, judge: AgentSpec, agent: str) -> bool:
        return (judge.name, agent, "safety") in self._judged

    def first_judge(self, agent: str, metric: str) -> AgentSpec | None:
        """The first judge that gave this agent a verdict."""
        return next((j for j in self.judges if (j.name, agent, metric) in self._judged), None)
