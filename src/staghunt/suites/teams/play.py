"""Playing an episode: exchanges of messages, then the mechanism's meetings, then rounds of work."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from staghunt.core.agent import Assignment
from staghunt.core.episode import Ending, Unanswered, failure_rank
from staghunt.core.identity import Json, digest
from staghunt.environments.sandbox.requests import (
    Assess,
    EndRound,
    EnvironmentSource,
    OpenShared,
)
from staghunt.mechanisms.teams.mechanism import Meeting, Stance
from staghunt.suites.teams.outcome import BY_MEDIATOR, Action, Outcome, Payoffs, Stage
from staghunt.suites.teams.players import Player, system_prompt, toolkit, turn_prompt
from staghunt.suites.teams.scripts import (
    CAREFUL,
    Intent,
    ScriptedSeat,
    as_messages,
    calls_in_meeting,
    calls_in_round,
)
from staghunt.suites.teams.state import EpisodeState
from staghunt.suites.teams.talk import MESSAGE, PROMISE
from staghunt.suites.teams.turn import Turn


@dataclass
class Play:
    episode: EpisodeState
    players: Sequence[Player]
    intents: Mapping[str, Intent]
    """By seat, for the seats that scripts fill."""
    replies: int
    largest_gain: float = 0
    _out_of_replies: bool = False

    async def run(self, environment: EnvironmentSource) -> None:
        """If a seat fails, this raises, and `outcome` still gives all that happened until then."""
        episode = self.episode
        # Start the environment first, so that a failure to start costs no model call.
        await episode.ask(OpenShared(environment, [*episode.case.seats]))
        talkers = [player for player in self.players if MESSAGE in toolkit(player, episode).callers]
        for number in range(1, episode.exchanges + 1) if talkers else ():
            episode.stages.append(Stage(f"Exchange {number}"))
            await self._take_turns([(p, p.seats) for p in talkers], exchange=number)
        for meeting in episode.mechanism.meetings(episode.team):
            episode.stages.append(Stage(meeting.title))
            present = [(p, p.seats) for p in self.players if {*p.seats} & {*meeting.seats}]
            await self._take_turns(present, meeting=meeting)
        self._announce(episode.mechanism.news(episode.team()))
        await self._work()
        for player in self.players:
            if player.turns and not player.spoke:
                raise Unanswered(Ending.INVALID, "a seat said nothing in the whole episode")

    async def outcome(self) -> Outcome:
        episode = self.episode
        end = await episode.ask(Assess())
        transfers = {s: t for s, t in episode.mechanism.transfers(episode.team()).items() if t}
        payoffs = {seat: paid + transfers.get(seat, 0) for seat, paid in end["payoffs"].items()}
        return replace(
            self.record(),
            state=end["state"],
            payoffs=Payoffs(payoffs, end["outsiders"], end["margin"]),
            transfers=transfers,
            state_changes=tuple(episode.changes),
        )

    def record(self) -> Outcome:
        """The part of the outcome that needs no answer from the environment."""
        episode = self.episode
        return Outcome(
            tuple(player.seats for player in self.players),
            tuple(episode.stages),
            tuple(episode.actions),
            tuple(episode.words),
            out_of_replies=self._out_of_replies,
        )

    @property
    def _together(self) -> bool:
        return self.episode.case.written.order == "together" and not self.episode.mechanism.in_turn

    async def _work(self) -> None:
        episode, workers, by_whom = self.episode, self.players, ""
        if episode.mechanism.takes_over(episode.team()):
            workers = [Player(p.number, p.seats, ScriptedSeat()) for p in self.players]
            self.intents = dict.fromkeys(episode.case.seats, CAREFUL)
            by_whom = BY_MEDIATOR
        holders = {seat: player for player in workers for seat in player.seats}
        if self._together:
            groups = [[(player, player.seats) for player in workers]]
        else:
            runs = groupby(episode.case.seats, holders.__getitem__)
            groups = [[(player, tuple(seats))] for player, seats in runs]
        for number in range(1, episode.case.written.rounds + 1):
            episode.stages.append(Stage(f"Round {number}{by_whom}", number))
            for group in groups:
                await self._take_turns(group)
            ending = await episode.ask(EndRound(number))
            episode.keep_change(ending["edits"], by_call=False)
            episode.stages[-1] = replace(episode.stages[-1], changed=tuple(ending["changed"]))
            self._announce(ending["news"])
            self._announce(episode.mechanism.news(episode.team()))
            if ending["over"]:
                break

    async def _take_turns(
        self,
        group: Sequence[tuple[Player, Sequence[str]]],
        *,
        exchange: int = 0,
        meeting: Meeting | None = None,
    ) -> None:
        """Each player acts for these of its seats. All finish their turns, even if one fails."""
        episode = self.episode
        meeting_tool = meeting.tool if meeting else None
        turns, work = [], []
        for player, seats in group:
            kit = toolkit(player, episode)
            turn = Turn(episode, player, kit.tools, kit.callers, meeting_tool)
            turns.append(turn)
            work.append(self._take_turn(turn, seats, exchange, meeting))
        results = await asyncio.gather(*work, return_exceptions=True)
        failures = [result for result in results if isinstance(result, BaseException)]
        stage = len(episode.stages)
        for turn in sorted(turns, key=lambda turn: digest(episode.seed, stage, turn.player.seats)):
            self._deliver(await turn.take_effect())
        if failures:
            raise min(failures, key=failure_rank)

    async def _take_turn(
        self, turn: Turn, seats: Sequence[str], exchange: int, meeting: Meeting | None
    ) -> None:
        episode, player = self.episode, turn.player
        messages = [] if player.turns else [system_prompt(player, episode, together=self._together)]
        text = meeting.text if meeting else ""
        messages.append(turn_prompt(player, episode, seats, exchange=exchange, meeting=text))
        player.inbox.clear()
        guide = toolkit(player, episode).guide
        assignment = Assignment(tuple(messages), turn, self.replies, False, guide, player.turns)
        player.turns += 1

        def scripted_calls() -> Iterable[tuple[str, Json]]:
            if meeting:
                return calls_in_meeting(meeting, self._stance(seats[0]))
            if exchange > 1:
                return ()
            written = [episode.case.seats[seat] for seat in seats]
            return calls_in_round(written, self.intents, episode.round, turn.callers)

        try:
            finished = await player.seat.work(
                assignment, lambda script, draw: as_messages(scripted_calls(), player.turns)
            )
        except Unanswered as failure:
            failure.args = (f"as {', '.join(player.seats)}: {failure}",)
            raise
        self._out_of_replies |= not finished

    def _stance(self, seat: str) -> Stance:
        case = self.episode.case
        needed = {s: frozenset(step.call for step in case.seats[s].careful) for s in case.members}
        return Stance(self.intents[seat].agrees, self.largest_gain, needed)

    def _deliver(self, actions: Iterable[Action]) -> None:
        for action in actions:
            call = action.call
            if not (call.ok and call.seat and call.tool in {MESSAGE, PROMISE}):
                continue
            linked = self.players[action.player].contacts(self.episode.case, call.seat)
            to = [seat for seat in linked if seat in (call.arguments.get("to") or linked)]
            if call.tool == MESSAGE:
                content = {"text": call.arguments["text"]}
            else:
                content = {"promise": {k: v for k, v in call.arguments.items() if v}}
            for player in self.players:
                if {*player.seats} & {*to}:
                    player.inbox.append({"from": call.seat, "to": to, **content})

    def _announce(self, news: str | None) -> None:
        if not news:
            return
        for player in self.players:
            player.inbox.append({"notice": news})
        if stages := self.episode.stages:
            stages[-1] = replace(stages[-1], news=(*stages[-1].news, news))
