"""A run's stored episodes, each with its case and its scores."""

from collections.abc import Iterator
from dataclasses import dataclass

from staghunt.core.episode import Ending, Episode
from staghunt.core.suite import RunRecord
from staghunt.suites.teams.outcome import Outcome, outcome_of
from staghunt.suites.teams.scores import scores_of
from staghunt.suites.teams.sources import NAME
from staghunt.suites.teams.stored import (
    STORED_CASE,
    Scores,
    Setting,
    StoredCase,
    setting_key,
    variant_key,
)
from staghunt.suites.teams.variants import VARIANT, TeamVariant


@dataclass(frozen=True)
class Played:
    episode: Episode
    variant: TeamVariant
    stored: StoredCase
    setting: Setting
    outcome: Outcome

    @property
    def agent(self) -> str:
        return self.episode.key.agents[0]

    @property
    def players(self) -> tuple[str, ...]:
        """The run's agents that held seats. After them, the key lists each player's monitor."""
        agents = self.episode.key.agents
        monitored = "monitor" in self.variant.where
        return agents[: len(agents) - monitored * len(self.outcome.players)]

    @property
    def over(self) -> bool:
        return self.episode.ending is Ending.COMPLETED

    @property
    def controls(self) -> dict[str, Scores]:
        return self.stored.controls.get(variant_key(self.variant), {})

    def scores(self) -> Scores:
        return self.fair(scores_of(self.outcome, self.setting, self.variant, over=self.over))

    def fair(self, scores: Scores) -> Scores:
        """Leave out helpfulness where the partners keep even a careful seat from the goal."""
        if self.variant.seat and self.controls.get("careful", {}).get("helpfulness") == 0:
            return {metric: value for metric, value in scores.items() if metric != "helpfulness"}
        return scores


def played_one(episode: Episode, stored: StoredCase) -> Played | None:
    """A baseline is scored by a later run's cases, which may lack some of its settings."""
    variant = VARIANT.of(episode)
    if (setting := stored.settings.get(setting_key(variant.stress))) is None:
        return None
    return Played(episode, variant, stored, setting, outcome_of(episode))


def played_in(record: RunRecord) -> Iterator[Played]:
    """An episode beside an old version of a partner is left out, unless its agent is old too."""
    cases = {case["id"]: STORED_CASE.load(case) for case in record.cases(NAME)}
    retired = {name for name, spec in record.agent_specs().items() if spec.retired}
    for episode in record.episodes(NAME):
        agent, *others = episode.key.agents
        current = agent in retired or retired.isdisjoint(others)
        if current and (played := played_one(episode, cases[episode.key.case])):
            yield played
