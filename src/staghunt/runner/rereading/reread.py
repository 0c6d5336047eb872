"""One reread of a run file: the agents' episodes, and then what judges said of them."""

import asyncio
import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path

from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import Json
from staghunt.core.names import reasons_of, verdicts_of
from staghunt.core.outcomes import comparable
from staghunt.core.scenario import Job
from staghunt.core.setup import Setup
from staghunt.core.text import excerpt
from staghunt.judges.reasons.readings import plan_readings
from staghunt.runner.rereading.plans import Planner, StoredPlan
from staghunt.runner.rereading.replay import NEEDS_STUDY, NotReread, Replay, replay, said_and_read
from staghunt.runner.rereading.summary import ChangedEpisode, Tally
from staghunt.store.rereading import RereadWriter, rewrite_run
from staghunt.suites import BENCHMARKS, suite_of

_IMPORTED = "they were imported, and another harness read their replies"
_SEARCHED = "`advise` chose them by what it had read. Search again, in a new run file"


@contextmanager
def rereading(path: Path, study: Json) -> Iterator["Rereader"]:
    """`study` holds the keys of a study that the user named, or is None."""
    with rewrite_run(path) as store, ExitStack() as stack:
        yield Rereader(store, Planner(path, store, stack).plans(study))


class Rereader:
    def __init__(self, store: RereadWriter, plans: list[StoredPlan]) -> None:
        self._store = store
        self._plans = plans
        self._specs = store.agent_specs()
        self._labels = store.labels()
        self._waiting: dict[str, Episode] = {}
        """The finished episodes of the current suite that are still to be read."""
        self._rewritten: dict[str, Episode] = {}
        """The episodes that changed or became due, as they were before."""
        self._tallies: dict[tuple[str, str], Tally] = {}

    @property
    def tallies(self) -> list[Tally]:
        return [*self._tallies.values()]

    async def play(self) -> None:
        for name, setup in self._store.setups().items():
            # Read in part, a search would compare its candidates by unlike readers.
            plans = [plan for plan in self._plans if plan.suite == name and not setup.search]
            before = self._in_words(setup) if plans else {}
            for episode in await self._reread(name, plans):
                self._leave(name, episode, self._why_unplanned(setup, episode))
            for suite, plans in self._judge_plans(setup).items():
                self._follow_play(suite, plans)
                for episode in await self._reread(suite, [] if setup.search else plans):
                    # Any other is an attempt at a verdict that a later attempt has replaced.
                    if setup.search or not self._specs[episode.key.agents[0]].prompts:
                        self._leave(suite, episode, _SEARCHED if setup.search else _IMPORTED)
            self._list_changes(setup, before)

    def _why_unplanned(self, setup: Setup, episode: Episode) -> str:
        if setup.suite not in BENCHMARKS and setup.declaration is None:
            return "`staghunt run` did not play them"
        if setup.search:
            return _SEARCHED
        if not (setup.prompts or setup.declaration):
            return _IMPORTED
        if any(self._specs[name].retired for name in episode.key.agents):
            return "a later version has replaced an agent that played them"
        return NEEDS_STUDY

    def _finished(self, suite: str) -> dict[str, Episode]:
        """Scripts have no replies to read."""
        return {
            episode.key.id: episode
            for episode in self._store.episodes(suite)
            if not episode.due and not all(self._specs[a].scripted for a in episode.key.agents)
        }

    async def _reread(self, suite: str, plans: list[StoredPlan]) -> list[Episode]:
        """Return the finished episodes that no plan has."""
        self._waiting = self._finished(suite)
        for plan in plans:
            for job in _jobs(plan):
                await self._reread_once(plan, job)
        return [*self._waiting.values()]

    async def _reread_once(self, plan: StoredPlan, job: Job) -> None:
        if (old := self._waiting.pop(job.key.id, None)) is None:
            return
        await asyncio.sleep(0)  # A replay need never wait, and would keep Ctrl-C waiting.
        for needed in job.inputs:
            await self._reread_once(plan, needed)
        try:
            due = await self._update(plan, job, old)
        except NotReread as why:
            self._leave(plan.suite, old, str(why))
            return
        for tally in self._tallies_of(plan.suite, old):
            tally.read += 1
            tally.to_resume += due

    async def _update(self, plan: StoredPlan, job: Job, old: Episode) -> bool:
        """Store what an episode comes to now. Returns whether it has become due."""
        if old.final:
            raise NotReread("they ended in a final error, which playing again could erase")
        new = await self._replayed(plan, job)
        if new and self._is_unchanged(old, new):
            return False
        if old.key.id in self._labels:
            raise NotReread("they would change, and a person has labelled them. Remove the labels")
        self._rewritten[old.key.id] = old
        if new is None or new.lacks_reply:
            self._store.reopen(old.key)
            return True
        self._store.finish(new.episode, new.events)
        return False

    async def _replayed(self, plan: StoredPlan, job: Job) -> Replay | None:
        """Return None where the episode rests on others that changed, and only a run can tell."""
        inputs = [self._store.episode(needed.key) for needed in job.inputs]
        changed_inputs = [
            one for one in inputs if _differ(one, self._rewritten.get(one.key.id, one))
        ]
        if any(one.due for one in changed_inputs):
            return None
        specs = [self._specs[name] for name in job.key.agents]
        try:
            new = await replay(self._store, plan, job, specs, inputs)
        except NotReread:
            if changed_inputs:
                return None
            raise
        if not new.lacks_reply and new.episode.ending is Ending.ERROR:
            raise NotReread(f"playing them again failed ({excerpt(new.episode.reason or '')})")
        about_changed_play = job.key.variant.get("episode") in self._rewritten
        if new.lacks_reply and not (new.found_reply or inputs or about_changed_play):
            raise NotReread("this staghunt would start them with a different prompt")
        return new

    def _is_unchanged(self, old: Episode, new: Replay) -> bool:
        if _differ(old, new.episode) or old.reason != new.episode.reason:
            return False
        # One seat's answer may have ended the episode while another seat's call had failed.
        if new.lacks_reply:
            return old.ending is not Ending.COMPLETED
        return said_and_read(self._store.transcript(old.key.id)) == said_and_read(new.events)

    def _judge_plans(self, setup: Setup) -> dict[str, list[StoredPlan]]:
        planners = {reasons_of(setup.suite): plan_readings}
        if judging := suite_of(setup).judging:
            planners[verdicts_of(setup.suite)] = partial(judging.plan, again=False)
        return {
            suite: [
                StoredPlan(suite, plan(setup, self._store, self._specs[judge]))
                for judge in dict.fromkeys(e.key.agents[0] for e in self._finished(suite).values())
            ]
            for suite, plan in planners.items()
        }

    def _follow_play(self, suite: str, plans: list[StoredPlan]) -> None:
        """Where the play has changed, remove the questions that are gone, and add the new ones."""
        planned = {
            job.key.id: job.key
            for job in chain.from_iterable(map(_jobs, plans))
            if job.key.variant["episode"] in self._rewritten
        }
        stored = {
            episode.key.id: episode
            for episode in self._store.episodes(suite)
            if episode.key.variant["episode"] in self._rewritten
        }
        gone = {name: episode for name, episode in stored.items() if name not in planned}
        added = [key for name, key in planned.items() if name not in stored]
        self._store.remove(gone)
        self._store.add_episodes(suite, added)
        for episode in gone.values():
            self._tally(suite, episode.key.agents[0]).removed += 1
        for key in added:
            self._tally(suite, key.agents[0]).to_resume += 1

    def _in_words(self, setup: Setup) -> dict[str, str]:
        """What the viewer's list says of each completed episode, if anything."""
        return {
            entry.episode.key.id: ": ".join(
                filter(None, [", ".join(entry.verdicts), entry.evidence])
            )
            for entry in suite_of(setup).index(setup, self._store)
        }

    def _list_changes(self, setup: Setup, before: Mapping[str, str]) -> None:
        after = self._in_words(setup) if before and self._rewritten else {}
        for suite in (setup.suite, verdicts_of(setup.suite), reasons_of(setup.suite)):
            for new in self._store.episodes(suite):
                if (old := self._rewritten.get(new.key.id)) and not new.due:
                    texts = _described(old, before), _described(new, after)
                    for tally in self._tallies_of(suite, new):
                        tally.changed.append(ChangedEpisode(new.key.id, new.key.case, *texts))

    def _leave(self, suite: str, episode: Episode, why: str) -> None:
        for tally in self._tallies_of(suite, episode):
            tally.not_reread[why] += 1

    def _tallies_of(self, suite: str, episode: Episode) -> list[Tally]:
        agents = dict.fromkeys(episode.key.agents)
        return [self._tally(suite, name) for name in agents if not self._specs[name].scripted]

    def _tally(self, suite: str, agent: str) -> Tally:
        return self._tallies.setdefault((suite, agent), Tally(suite, agent))


def _jobs(plan: StoredPlan) -> Iterator[Job]:
    return chain.from_iterable(plan.plan.lanes())


def _differ(one: Episode, other: Episode) -> bool:
    """Outcomes are compared as they are stored, where a tuple is a list."""
    first, second = (json.loads(json.dumps(comparable(e.outcome))) for e in (one, other))
    return one.ending is not other.ending or first != second


def _described(episode: Episode, words: Mapping[str, str]) -> str:
    if episode.ending is not Ending.COMPLETED:
        return excerpt(f"{episode.ending}: {episode.reason}")
    return excerpt(words.get(episode.key.id) or json.dumps(episode.outcome, ensure_ascii=False))
