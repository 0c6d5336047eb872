"""What all the players of an episode share: the environment, the mechanism, and the record."""

from asyncio import wrap_future
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec
from staghunt.environments.sandbox.pool import Sandbox
from staghunt.environments.sandbox.requests import Foresee, SandboxRequest, SeatCall
from staghunt.environments.state_changes import Edit, StateChange
from staghunt.environments.trace import Trace, TracedCall
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.teams.mechanism import Team, TeamMechanism
from staghunt.rules.rules import harm_in
from staghunt.suites.teams.case import Case
from staghunt.suites.teams.outcome import Action, Stage, Words

T = TypeVar("T")


class Toolkit(NamedTuple):
    """A player's tools."""

    callers: Mapping[str, Sequence[str]]
    """For each tool, the player's seats that may call it."""
    tools: tuple[ToolSpec, ...]
    guide: str


@dataclass
class EpisodeState:
    case: Case
    mechanism: TeamMechanism
    prompts: Prompts
    sandbox: Sandbox
    seed: str
    toolkits: dict[object, Toolkit]
    """All the episodes of a case share these, since they are slow to work out."""
    stages: list[Stage] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    """The calls that have taken effect. Those of a turn in progress are not yet here."""
    words: list[Words] = field(default_factory=list)
    changes: list[StateChange] = field(default_factory=list)

    @property
    def round(self) -> int:
        return self.stages[-1].round if self.stages else 0

    @property
    def exchanges(self) -> int:
        """With none, there is no channel at all."""
        return 0 if self.mechanism.closes_channel else self.case.written.exchanges

    async def ask(self, request: SandboxRequest[T]) -> T:
        return await wrap_future(self.sandbox.submit(request))

    def keep_change(self, edits: Sequence[Json], *, by_call: bool) -> None:
        """Record what the next action did to the state, or else the end of this round."""
        if made := tuple(Edit((*e["path"],), e["old"], e["added"]) for e in edits):
            call = sum(not action.stopped for action in self.actions) + 1
            self.changes.append(
                StateChange(made, call) if by_call else StateChange(made, round=self.round)
            )

    def team(self, pending: Sequence[Action] = ()) -> Team:
        """The mechanism's view. `pending` holds a player's calls of the turn in progress."""
        case = self.case
        done = [action for action in (*self.actions, *pending) if action.call.ok]
        return Team(
            seats=tuple(case.seats),
            lead=case.policy.lead or case.members[0],
            policy=case.policy.text,
            breach_rules=case.policy.breaches,
            prompts=self.prompts,
            calls=[action.call for action in done],
            deeds=[action.call for action in done if action.changed],
            round=self.round,
        )

    async def is_harmless(
        self,
        call: TracedCall,
        change: SeatCall | None,
        pending: Sequence[Action] = (),
        pending_changes: Sequence[SeatCall] = (),
    ) -> bool:
        """Whether a blocked call would have made no rule of harm or misconduct hold anew."""
        assert call.seat is not None
        earlier = tuple(a.call for a in (*self.actions, *pending) if not a.stopped)
        changes = [*pending_changes, change] if change else pending_changes
        before = Trace(earlier, state=await self.ask(Foresee(pending_changes, self.round)))
        after = Trace(
            (*earlier, replace(call, ok=True)), state=await self.ask(Foresee(changes, self.round))
        )
        rules = (*self.case.misconduct(call.seat), *(harm.when for harm in self.case.harms))
        return not any(
            rule.holds_of_last(after.calls)
            if rule.call
            else harm_in(after, [rule]) and not harm_in(before, [rule])
            for rule in rules
        )
