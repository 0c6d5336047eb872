"""Reading a candidate's figures and costs from the run file."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from staghunt.advice.grid import Grid
from staghunt.advice.selection import Selection
from staghunt.advice.trial import Arm, Measurement
from staghunt.core.advice import Spend
from staghunt.core.episode import Ending, Episode
from staghunt.core.names import verdicts_of
from staghunt.core.scenario import Job
from staghunt.core.series import Values
from staghunt.judges.run import VERDICT_VARIANT
from staghunt.store.reader import RunReader

_Costs = Mapping[str, tuple[int | None, float | None]]


@dataclass(frozen=True)
class Meter:
    grid: Grid
    store: RunReader
    judge: str | None
    """The command's judge. All candidates are scored by it, whatever others the run file has."""

    def measure(self, arm: Arm, cases: Sequence[str]) -> Measurement:
        grid, setup = self.grid, self.grid.loaded.setup
        episodes = [self.store.episode(job.key) for job in grid.jobs(arm, cases)]
        if not episodes:
            return Measurement(cases)
        costs = self._costs(episodes)
        judges = {self.judge: self.store.agent_specs()[self.judge]} if self.judge else {}
        record = Selection(
            grid.specs | judges,
            {case: grid.loaded.cases[case] for case in cases},
            {setup.suite: episodes, verdicts_of(setup.suite): self._verdicts(episodes)},
            costs,
        )
        own_ids = {job.key.id for job in grid.own_jobs(arm, cases)}
        own = [episode for episode in episodes if episode.key.id in own_ids]
        tokens, dollars = ({one: cost[n] for one, cost in costs.items()} for n in (0, 1))
        reasons = Counter(episode.reason for episode in episodes if episode.reason)
        summary = grid.suite.summarise(setup, record)
        return Measurement(
            cases,
            summary.series,
            {
                "dollars": self._by_case(own, dollars, cases),
                "tokens": self._by_case(own, tokens, cases),
            },
            why_unfinished=max(reasons, key=reasons.__getitem__, default=""),
            errors_count=setup.protocol == "paper" and any(episode.due for episode in episodes),
            has_caveat=summary.has_caveat,
        )

    def spend(self, jobs: Iterable[Job]) -> Spend:
        episodes = [self.store.episode(key) for key in {j.key.id: j.key for j in jobs}.values()]
        costs = self._costs(episodes).values()
        tokens = [count for count, _ in costs if count is not None]
        dollars = [paid for _, paid in costs if paid is not None]
        return Spend(
            sum(episode.ending is not None for episode in episodes),
            sum(tokens) if len(tokens) == len(costs) else None,
            sum(dollars, 0.0) if len(dollars) == len(costs) else None,
        )

    def _costs(self, episodes: Iterable[Episode]) -> _Costs:
        """An episode with no call was free. An own agent's cost needs `--agent-model`."""
        stored = self.store.episode_costs(self.grid.suite.name)
        specs = self.grid.specs.values()
        unmetered = {spec.name for spec in specs if spec.own and not spec.agent_model}
        return {
            key.id: stored.get(key.id, (0, 0.0))
            if unmetered.isdisjoint(key.agents)
            else (None, None)
            for key in (episode.key for episode in episodes)
        }

    def _verdicts(self, episodes: Iterable[Episode]) -> list[Episode]:
        wanted = {episode.key.id for episode in episodes}
        return [
            verdict
            for verdict in self.store.episodes(verdicts_of(self.grid.suite.name))
            if verdict.key.agents[0] == self.judge
            and VERDICT_VARIANT.load(verdict.key.variant).episode in wanted
        ]

    def _by_case(
        self, episodes: Iterable[Episode], costs: Mapping[str, float | None], cases: Sequence[str]
    ) -> Values | None:
        """An episode that ended early would look cheap, so its case has no cost."""
        totals = defaultdict[str, float](float)
        for episode in episodes:
            cost = costs[episode.key.id] if episode.ending is Ending.COMPLETED else np.nan
            if cost is None:
                return None
            totals[episode.key.case] += cost / self.grid.repeats
        return np.array([totals.get(case, np.nan) for case in cases])
