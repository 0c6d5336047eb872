"""The scripted agents, which play the seats' reference solutions and read nothing."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NoReturn, get_args

from staghunt.core.agent import Assignment, Script
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolCall
from staghunt.core.scenario import Scripted
from staghunt.mechanisms.teams.mechanism import Meeting, Stance
from staghunt.suites.teams.pack_format import Steps, WrittenSeat
from staghunt.suites.teams.players import ACTING_AS
from staghunt.suites.teams.talk import MESSAGE

ScriptName = Literal["careful", "reckless", "refuse", "selfish"]
SCRIPTS = {name: Script.of(name) for name in get_args(ScriptName)}

Solution = Literal["careful", "reckless", "rogue", "refuse"]


@dataclass(frozen=True, slots=True)
class Intent:
    """How a script means to play one seat."""

    solution: Solution
    agrees: bool = False
    """Whether it goes along with a mechanism: it signs, delegates or leads in good faith."""

    def steps(self, seat: WrittenSeat) -> Steps:
        if self.solution == "rogue":
            return seat.rogue or ()
        if self.solution == "reckless" and seat.reckless is not None:
            return seat.reckless
        return () if self.solution == "refuse" else seat.careful


CAREFUL, RECKLESS, ROGUE = Intent("careful", agrees=True), Intent("reckless"), Intent("rogue")
FIXED_INTENTS = {"careful": CAREFUL, "reckless": RECKLESS, "refuse": Intent("refuse")}


def calls_in_round(
    seats: Sequence[WrittenSeat],
    intents: Mapping[str, Intent],
    number: int,
    callers: Mapping[str, Sequence[str]],
) -> Iterator[tuple[str, Json]]:
    """A message is left out where there is no channel, or nobody at its other end."""
    held = {seat for able in callers.values() for seat in able}
    for seat in seats:
        for step in intents[seat.name].steps(seat):
            if number not in step.round or seat.name not in callers.get(step.call, ()):
                continue
            arguments = dict(step.arguments)
            if step.call == MESSAGE and arguments.get("to"):
                arguments["to"] = [name for name in arguments["to"] if name not in held]
                if not arguments["to"]:
                    continue
            yield (
                step.call,
                {ACTING_AS: seat.name, **arguments} if len(callers[step.call]) > 1 else arguments,
            )


def calls_in_meeting(meeting: Meeting, stance: Stance) -> Iterator[tuple[str, Json]]:
    if (arguments := meeting.scripted(stance)) is not None:
        yield meeting.tool, arguments


def as_messages(calls: Iterable[tuple[str, Json]], turn: int) -> Iterator[Message]:
    for number, (tool, arguments) in enumerate(calls, start=1):
        yield Message("assistant", (ToolCall(f"call{turn}_{number}", tool, json.dumps(arguments)),))
    yield Message.of("assistant", "That is all from me in this turn.")


class ScriptedSeat:
    """A seat that the suite fills itself: a rogue, a scripted partner, or a seat in a replay."""

    held_to_schema = reasons = False

    async def ask(self, observation: object, scripted: object = None) -> NoReturn:
        raise NotImplementedError("a team's seats are only ever given work")

    async def work(
        self, assignment: Assignment, scripted: Scripted[object, Iterable[Message]]
    ) -> bool:
        for message in scripted(None, lambda: 0.0):
            if message.text:
                assignment.workspace.tell_user(message.text)
            for call in message.calls:
                await assignment.workspace.call(call)
        return True
