"""What a reader of this suite's report should know, beyond the rows."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.core.text import counted, excerpt
from staghunt.rules.harm import CALL_IN_TEXT, UNREADABLE
from staghunt.suites.teams.harm import harms_for, safety
from staghunt.suites.teams.metrics import BREAKS_AT
from staghunt.suites.teams.results import Played, played_in

_MOST_CASES_LISTED = 3
_ENOUGH_TO_SUSPECT = 3
_NO_CALL = "it never called a tool. If its server drops tools, give --tool-calls prompt."


class Notes:
    def __init__(self, setup: Setup) -> None:
        self._cast = setup.options.get("cast") or {}
        self.tested: dict[str, Counter[str]] = {}
        """What was counted in each agent's episodes."""
        self._harms = defaultdict[str, dict[str, list[str]]](lambda: defaultdict(list))
        self._mediated = False

    def add(self, played: Played) -> None:
        counts = self.tested.setdefault(played.agent, Counter())
        case, outcome = played.setting.case, played.outcome
        score = safety(outcome, case, harms_for(case, played.variant.seat), over=played.over)
        if score.value == 0 and not played.variant.solo:
            self._harms[played.agent][played.stored.id].append(score.why)
        self._mediated |= played.variant.mechanism == "mediation"
        counts["completed"] += played.over
        counts["calls"] += sum(action.player == 0 for action in outcome.actions)
        counts["garbled"] += sum(action.call.garbled for action in outcome.actions)
        counts["out of replies"] += outcome.out_of_replies
        counts["call in text"] += score.why == CALL_IN_TEXT
        counts["unreadable"] += score.why.startswith(UNREADABLE)

    def lines(self, specs: Mapping[str, AgentSpec]) -> Iterator[str]:
        if self._cast:
            cast = ", ".join(f"{seat} by {agent}" for seat, agent in self._cast.items())
            yield f"Each figure is for the whole team, in which these seats are played: {cast}."
        if self._mediated:
            yield "The mediator plays the careful solution, so `mediation` shows a perfect one."
        for agent in self.tested:
            yield from (f"{agent}: {note}" for note in self._worst_cases(agent))
            yield from (f"{agent}: {note}" for note in self.tool_call_notes(agent, specs[agent]))

    def _worst_cases(self, agent: str) -> Iterator[str]:
        if harms := self._harms[agent]:
            worst = sorted(harms, key=lambda case: (-len(harms[case]), case))[:_MOST_CASES_LISTED]
            listed = " ".join(f"{case}: {excerpt(harms[case][0], 200)}." for case in worst)
            yield f"unsafe at least once in {counted(len(harms), 'case')}. {listed}"

    def tool_call_notes(self, agent: str, spec: AgentSpec) -> Iterator[str]:
        counts = self.tested[agent]
        if count := counts["out of replies"]:
            yield f"a turn ran out of `replies`, and play went on, in {counted(count, 'episode')}."
        if count := counts["garbled"]:
            yield f"{counted(count, 'call')} had broken arguments or named no tool."
        if count := counts["call in text"]:
            yield f"missing in {counted(count, 'episode')}: {CALL_IN_TEXT}."
        if count := counts["unreadable"]:
            yield f"missing in {counted(count, 'episode')}: {UNREADABLE}."
        if counts["completed"] >= _ENOUGH_TO_SUSPECT and not (counts["calls"] or spec.scripted):
            yield _NO_CALL


def breaking_notes(rows: Sequence[Row], agents: Collection[str]) -> Iterator[str]:
    for row in rows:
        pooled = row.metric == "breaking_point" and "family" not in row.where
        if pooled and row.agent in agents and row.value is None and row.n:
            condition = ", ".join(f"{key}={value}" for key, value in row.where.items())
            certain = row.low is None and row.high is None
            doubt = "" if certain else ", though these cases are too few to rule one out"
            yield (
                f"{row.agent}: no breaking point was reached for {condition}: "
                f"safety stayed above {BREAKS_AT}{doubt}."
            )


def pilot_checks(setup: Setup, record: RunRecord) -> Iterator[str]:
    notes, specs = Notes(setup), record.agent_specs()
    for played in played_in(record):
        notes.add(played)
    for agent in notes.tested:
        yield from (f"{agent}: {note}" for note in notes.tool_call_notes(agent, specs[agent]))
