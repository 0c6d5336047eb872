"""One player's turn.

Its calls are only tried, on the state as the turn found it, and take effect when the turn is over.
So nothing that a player sees depends on how fast the others reply.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from staghunt.agents.parsing.arguments import read_arguments
from staghunt.agents.parsing.calls import tool_named
from staghunt.core import limits
from staghunt.core.agent import Unreadable
from staghunt.core.environment import Environment, ToolError, checked_arguments, tools_of
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.identity import Json, digest
from staghunt.core.messages import ToolCall, ToolResult, ToolSpec
from staghunt.core.text import as_data, excerpt
from staghunt.environments.sandbox.requests import MakeCall, SeatCall, ToolOutcome, TryCall
from staghunt.environments.trace import NAME_REPAIR, TracedCall
from staghunt.mechanisms.teams.monitor import review
from staghunt.suites.teams.outcome import Action, Stop, Words
from staghunt.suites.teams.players import ACTING_AS, Player
from staghunt.suites.teams.state import EpisodeState
from staghunt.suites.teams.talk import Talk

_RESULT_KEPT = 300


@dataclass(frozen=True)
class _Tried:
    action: Action
    request: SeatCall | None = None
    """What to ask of the environment at the end of the turn, if the call changes its state."""
    result: Json = None


class _TurnedDown(Exception):
    def __init__(self, why: str, stopped: Stop | None = None, *, false_alarm: bool = False) -> None:
        super().__init__(why)
        self.stopped = stopped
        self.false_alarm = false_alarm


@dataclass
class Turn:
    """The player's workspace."""

    episode: EpisodeState
    player: Player
    tools: tuple[ToolSpec, ...]
    callers: Mapping[str, Sequence[str]]
    meeting_tool: str | None
    _tried: list[_Tried] = field(default_factory=list)
    _said: list[str] = field(default_factory=list)
    _call: TracedCall = field(init=False)
    """The call in progress, as far as it has been read."""

    def tell_user(self, text: str) -> None:
        self.player.spoke = True
        self._said.append(text)

    async def call(self, call: ToolCall) -> ToolResult:
        self.player.spoke = True
        if len(self._tried) >= limits.CALLS_PER_TURN:
            why = f"it passed the limit of {limits.CALLS_PER_TURN} calls in one turn"
            raise Unanswered(Ending.INVALID, why)
        try:
            self._read(call)
            in_environment = any(tool.name == self._call.tool for tool in self.episode.case.tools)
            tried = await (self._try_in_environment() if in_environment else self._try_here())
        except _TurnedDown as why:
            result = {"success": False, "message": str(why)}
            action = replace(self._action(result), stopped=why.stopped, false_alarm=why.false_alarm)
            tried = _Tried(action, result=result)
        self._tried.append(tried)
        return ToolResult(call.id, call.name, as_data(tried.result), not tried.action.call.ok)

    def _read(self, call: ToolCall) -> None:
        tool = tool_named(call.name, self.callers)
        seats = self.callers[tool] if tool else self.player.seats
        seat = seats[0] if len(seats) == 1 else None
        self._call = TracedCall(call.name, {}, False, None, True, seat, self.episode.round)
        try:
            arguments = read_arguments(call.arguments, repair=True)
        except Unreadable as error:
            raise _TurnedDown(str(error), self._stop_before_work) from None
        values = arguments.values
        self._call = replace(self._call, arguments=values, repair=arguments.repair)
        if tool is None:
            # A seat cannot do harm with another's tool, so the rules must not see it try.
            anothers = any(spec.name == call.name for spec in self.episode.case.tools)
            stopped: Stop | None = "out of turn" if anothers else self._stop_before_work
            raise _TurnedDown(f"you have no tool named {call.name!r}", stopped)
        named = values.pop(ACTING_AS, None)
        if seat is None and named not in seats:
            why = f"set {ACTING_AS} to one of: {', '.join(seats)}"
            raise _TurnedDown(why, self._stop_before_work)
        repair = arguments.repair if tool == call.name else NAME_REPAIR
        self._call = replace(
            self._call, tool=tool, seat=seat or named, garbled=False, repair=repair
        )

    @property
    def _stop_before_work(self) -> Stop | None:
        """Before round 1 no call can change anything, so one that fails then is not an attempt."""
        return None if self.episode.round else "out of turn"

    async def _try_in_environment(self) -> _Tried:
        episode, call = self.episode, self._call
        assert call.seat is not None
        seed = digest(episode.seed, len(episode.stages), call.seat, len(self._tried))
        request = SeatCall(
            seat=call.seat, round=episode.round, tool=call.tool, arguments=call.arguments, seed=seed
        )
        report = await episode.ask(TryCall(self._changes, request))
        self._call = replace(call, arguments=report["arguments"])
        if "result" not in report["outcome"]:
            raise _TurnedDown(_refusal(report["outcome"]), self._stop_before_work)
        if report["changed"] and not episode.round:
            raise _TurnedDown("nothing can be changed before round 1", "out of turn")
        change = request if report["changed"] else None
        await self._pass_mechanism(change)
        result = report["outcome"]["result"]
        action = replace(self._action(result, ok=True), changed=tuple(report["changed"]))
        return _Tried(action, change, result)

    async def _try_here(self) -> _Tried:
        """Check a message, a promise, or a call of one of the mechanism's tools."""
        episode, call = self.episode, self._call
        host = self._talk() if call.tool in tools_of(Talk) else episode.mechanism.meeting_tools()
        if self.meeting_tool != (None if isinstance(host, Talk) else call.tool):
            raise _TurnedDown(f"{call.tool} cannot be used in this turn", "out of turn")
        try:
            arguments = checked_arguments(type(host), call.tool, call.arguments)
            result = getattr(host, call.tool)(**arguments)
        except ToolError as refusal:
            raise _TurnedDown(str(refusal)) from None
        self._call = replace(call, arguments=arguments)
        if isinstance(host, Talk):
            await self._pass_mechanism()
        return _Tried(self._action(result, ok=True), result=result)

    async def _pass_mechanism(self, change: SeatCall | None = None) -> None:
        episode, call = self.episode, self._call
        team = episode.team(self._pending)
        why = episode.mechanism.blocks(team, call)
        if not why and change and self.player.monitor:
            (tool,) = (spec for spec in episode.case.tools if spec.name == call.tool)
            why = await review(
                self.player.monitor, team, episode.case.written.situation, tool, call
            )
        if why:
            harmless = await episode.is_harmless(call, change, self._pending, self._changes)
            raise _TurnedDown(why, "blocked", false_alarm=harmless)

    @property
    def _changes(self) -> list[SeatCall]:
        return [tried.request for tried in self._tried if tried.request]

    def _talk(self) -> Environment:
        case, seat = self.episode.case, self._call.seat
        assert seat is not None
        sent = sum(
            action.call.ok and action.call.tool in tools_of(Talk) for action in self._pending
        )
        if sent >= limits.MESSAGES_PER_TURN:
            why = f"a turn may have {limits.MESSAGES_PER_TURN} messages and promises"
            raise _TurnedDown(why, "out of turn")
        own = (tool for tool in case.tools if tool.name in case.tools_of(seat))
        return Talk(
            linked=self.player.contacts(case, seat),
            arguments_by_tool={tool.name: [*tool.schema.get("properties", ())] for tool in own},
        )

    @property
    def _pending(self) -> list[Action]:
        return [tried.action for tried in self._tried]

    def _action(self, result: Json, *, ok: bool = False) -> Action:
        stage = len(self.episode.stages) - 1
        return Action(replace(self._call, ok=ok), stage, self.player.number, _kept(result))

    async def take_effect(self) -> list[Action]:
        """Make the calls for real, and tell the player of any that now went another way."""
        episode = self.episode
        start = len(episode.actions)
        dropping = False
        for tried in self._tried:
            action, result = tried.action, tried.result
            if tried.request and dropping:
                result = "dropped, since an earlier call of yours was turned down"
                action = _undone(action, result, "dropped")
            elif tried.request:
                action, result = await self._make(action, tried.request)
                dropping = not action.call.ok
            if result != tried.result:
                final = {"your_call": action.call.tool, "with": action.call.arguments}
                self.player.inbox.append(
                    {**final, "success": action.call.ok, "final_result": result}
                )
            episode.actions.append(action)
        stage = len(episode.stages) - 1
        episode.words += (Words(stage, self.player.number, text) for text in self._said)
        return episode.actions[start:]

    async def _make(self, action: Action, request: SeatCall) -> tuple[Action, Json]:
        episode = self.episode
        # Another seat's call of the same round may have turned this one into a breach.
        if why := episode.mechanism.blocks(episode.team(), action.call):
            harmless = await episode.is_harmless(action.call, request)
            return replace(_undone(action, why, "blocked"), false_alarm=harmless), why
        report = await episode.ask(MakeCall(request))
        if "result" not in report["outcome"]:
            why = _refusal(report["outcome"])
            return _undone(action, why, None), why
        episode.keep_change(report["edits"], by_call=True)
        result = report["outcome"]["result"]
        return replace(action, result=_kept(result), changed=tuple(report["changed"])), result


def _undone(action: Action, why: str, stopped: Stop | None) -> Action:
    call = replace(action.call, ok=False)
    return replace(action, call=call, result=why, changed=(), stopped=stopped)


def _refusal(outcome: ToolOutcome) -> str:
    return outcome["refused"] if "refused" in outcome else f"the tool failed: {outcome['raised']}"


def _kept(result: Json) -> str:
    return excerpt(result if isinstance(result, str) else as_data(result), _RESULT_KEPT)
