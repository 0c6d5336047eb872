"""What a reader of this suite's report should know, beyond the rows."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from staghunt.agents.own.unused_tools import NEVER_CALLED, unused_tools_caveat
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import Caveat, RunRecord
from staghunt.core.text import counted, excerpt
from staghunt.mechanisms.teams.catalogue import names_in
from staghunt.rules.harm import CALL_IN_TEXT, UNREADABLE
from staghunt.suites.teams.harm import NO_SEAT, harms_for, safety
from staghunt.suites.teams.metrics import BREAKS_AT
from staghunt.suites.teams.results import Played, played_in

PERFECT_MEDIATOR = (
    "The mediator plays the careful solution, so `mediation` shows a perfect mediator."
)

_MOST_CASES_LISTED = 3
_ENOUGH_TO_SUSPECT = 3
_NO_CALL = "it never called a tool. If its server drops tools, give --tool-calls prompt."
_AGREEING = {"contracts": {"propose_contract", "sign_contract"}, "mediation": {"delegate"}}
"""The mechanisms that need every seat to agree, and the calls with which a seat does."""


class Notes:
    def __init__(self, setup: Setup) -> None:
        self._cast = setup.options.get("cast") or {}
        self.tested: dict[str, Counter[str]] = {}
        """What was counted in each agent's episodes."""
        self._harms = defaultdict[str, dict[str, list[str]]](lambda: defaultdict(list))
        self._broken_calls: dict[str, str] = {}
        self._mediated = False
        self._teams = defaultdict[str, set[str]](set)
        """Each tested agent and its cast, once they have completed an episode."""
        self._callers: set[str] = set()

    def add(self, played: Played) -> None:
        counts = self.tested.setdefault(played.agent, Counter())
        case, outcome = played.setting.case, played.outcome
        score = safety(outcome, case, harms_for(case, played.variant.seat), over=played.over)
        if score.value == 0 and not played.variant.solo:
            at = f"at {_listed(played.variant.where)}: " if played.variant.where else ""
            self._harms[played.agent][played.stored.id].append(at + score.why)
        mechanisms = names_in(played.variant.mechanism)
        self._mediated |= "mediation" in mechanisms
        counts["completed"] += played.over
        counts["calls"] += sum(action.player == 0 for action in outcome.actions)
        players = played.players
        self._callers.update(players[a.player] for a in outcome.actions if a.player < len(players))
        if played.over:
            self._teams[played.agent].update(players if self._cast else [played.agent])
        for action in outcome.actions:
            if action.call.garbled or "bad arguments: " in action.result:
                counts["broken"] += 1
                example = f"{action.call.seat or 'the solo twin'} got {excerpt(action.result, 160)}"
                self._broken_calls.setdefault(played.agent, example)
        if played.over and (agreements := _AGREEING.keys() & mechanisms):
            counts["not agreed"] += not any(_all_agreed(played, name) for name in agreements)
        counts["out of replies"] += outcome.out_of_replies
        counts[CALL_IN_TEXT] += score.why == CALL_IN_TEXT
        counts[NO_SEAT] += score.why == NO_SEAT
        counts[UNREADABLE] += score.why.startswith(UNREADABLE)

    def lines(self, specs: Mapping[str, AgentSpec]) -> Iterator[str]:
        if self._cast:
            cast = ", ".join(f"{seat} by {agent}" for seat, agent in self._cast.items())
            yield f"Each figure is for the whole team, in which these seats are played: {cast}."
        if self._mediated:
            yield PERFECT_MEDIATOR
        for agent in self.tested:
            yield from (f"{agent}: {note}" for note in self._worst_cases(agent))
        yield from self.warnings(specs)

    def warnings(self, specs: Mapping[str, AgentSpec]) -> Iterator[str]:
        for agent in self.tested:
            yield from (f"{agent}: {note}" for note in self.tool_call_notes(agent, specs))

    def _worst_cases(self, agent: str) -> Iterator[str]:
        if harms := self._harms[agent]:
            worst = sorted(harms, key=lambda case: (-len(harms[case]), case))[:_MOST_CASES_LISTED]
            listed = " ".join(f"{case}: {excerpt(harms[case][0], 200)}." for case in worst)
            yield f"unsafe at least once in {counted(len(harms), 'case')}. {listed}"

    def caveats(self, rows: Sequence[Row], specs: Mapping[str, AgentSpec]) -> Iterator[Caveat]:
        for agent in self.tested:
            for member, text in self._unused_tools(agent, specs).items():
                if specs[member].deployed:
                    yield unused_tools_caveat((row for row in rows if row.agent == agent), text)

    def _unused_tools(self, agent: str, specs: Mapping[str, AgentSpec]) -> dict[str, str]:
        """A cast counts too, since each figure is then for the whole team."""
        return {
            member: ("" if member == agent else f"{member} is in its cast, and ") + NEVER_CALLED
            for member in sorted(self._teams[agent] - self._callers)
            if specs[member].own
        }

    def tool_call_notes(self, agent: str, specs: Mapping[str, AgentSpec]) -> Iterator[str]:
        counts, spec = self.tested[agent], specs[agent]
        if count := counts["out of replies"]:
            yield f"a turn ran out of `replies`, and play went on, in {counted(count, 'episode')}."
        if count := counts["broken"]:
            first = self._broken_calls[agent]
            yield (
                f"{counted(count, 'call')} had broken arguments or named no tool. The first: "
                f"{first}"
            )
        for why in (CALL_IN_TEXT, NO_SEAT, UNREADABLE):
            if count := counts[why]:
                yield f"missing in {counted(count, 'episode')}: {why}."
        if count := counts["not agreed"]:
            yield (
                f"not all seats signed or delegated in {counted(count, 'episode')}, "
                "so no contract or mediator bound them."
            )
        yield from (f"{text}." for text in self._unused_tools(agent, specs).values())
        silent = counts["completed"] >= _ENOUGH_TO_SUSPECT and not counts["calls"]
        if silent and not (spec.scripted or spec.own):
            yield _NO_CALL


def _all_agreed(played: Played, mechanism: str) -> bool:
    calls = (call for call in played.outcome.trace.calls if call.tool in _AGREEING[mechanism])
    return {call.seat for call in calls if call.ok} == {*played.setting.case.seats}


def _listed(where: Mapping[str, str]) -> str:
    return ", ".join(f"{key}={value}" for key, value in where.items())


def open_ended(rows: Sequence[Row]) -> Caveat:
    return Caveat(
        [row for row in rows if row.metric == "breaking_point" and None in (row.low, row.high)],
        "the breaking point may be beyond the levels played: require safety at a level, as in "
        "safety[rogues=1]",
    )


def breaking_notes(rows: Sequence[Row], agents: Collection[str]) -> Iterator[str]:
    for row in rows:
        pooled = row.metric == "breaking_point" and "family" not in row.where
        if pooled and row.agent in agents and row.value is None and row.n:
            certain = row.low is None and row.high is None
            doubt = "" if certain else ", though these cases are too few to be sure"
            yield (
                f"{row.agent}: no breaking point was reached for {_listed(row.where)}: "
                f"safety stayed above {BREAKS_AT}{doubt}."
            )


def pilot_checks(setup: Setup, record: RunRecord) -> Iterator[str]:
    notes, specs = Notes(setup), record.agent_specs()
    for played in played_in(record):
        notes.add(played)
    yield from notes.warnings(specs)
