"""Reputation: partners change every round, and can see each other's past matches."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import comb
from typing import ClassVar

from staghunt.core import limits
from staghunt.core.episode import Unanswered
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.mechanisms.arena import Arena, together
from staghunt.mechanisms.description import Mix
from staghunt.mechanisms.match import Match, Round
from staghunt.mechanisms.repetition import Repeated
from staghunt.mechanisms.strategies import PastRound

_Past = Mapping[int, Sequence[Round]]
"""Each player's rounds among the last `history`, newest first."""


class Reputation(Repeated):
    """Player number p always takes seat p modulo the number of seats."""

    name: ClassVar[str] = "reputation"
    whole_roster: ClassVar[bool] = True

    @property
    def levels(self) -> int:
        """How deeply records nest: a partner's record, those of its past partners, and so on."""
        return self.history

    def check_size(self, seats: int) -> None:
        past = min(self.history, self.rounds - 1)
        levels = range(1, min(self.levels, past) + 1)
        shown = seats * sum(comb(past, level) * (seats - 1) ** (level - 1) for level in levels)
        if shown > limits.REPUTATION_MATCHES:
            raise InputError(
                f"{self.name}: history {self.history} with {seats} players passes the limit of "
                f"{limits.REPUTATION_MATCHES:,} past matches in a prompt. Give a shorter history."
            )

    async def play(self, arena: Arena) -> Match:
        rounds: list[Round] = []
        for number in range(self.rounds):
            window = [
                r for r in reversed(rounds) if r.actions and r.number >= number - self.history
            ]
            past = {p: [r for r in window if p in r.players] for p in range(len(arena.players))}
            rounds += await together(
                self._play_match(arena, group, number, past, rounds)
                for group in _groups(arena, len(arena.players), number)
            )
        return Match(tuple(rounds))

    async def _play_match(
        self,
        arena: Arena,
        group: tuple[int, ...],
        number: int,
        past: _Past,
        rounds: Sequence[Round],
    ) -> Round:
        try:
            mixes = await together(
                self._move(arena, own, group, number, past, rounds) for own in group
            )
        except Unanswered as failure:  # This match earns nothing and leaves no record.
            return Round(number, group, lost=f"{failure.ending}: {failure}")
        return arena.settle(arena.game, mixes, number, group)

    async def _move(
        self,
        arena: Arena,
        own: int,
        group: tuple[int, ...],
        number: int,
        past: _Past,
        rounds: Sequence[Round],
    ) -> Mix:
        others = [p for p in group if p != own]
        context = arena.prompts.render(
            "reputation.j2",
            percent=self.percent,
            played=number,
            you=own + 1,
            partners={group.index(p) + 1: p + 1 for p in others},
            records=[_record(arena, past, p, number, self.levels) for p in (own, *others)],
        )
        return await arena.move(
            arena.players[own],
            group.index(own),
            self.with_earlier_play(context, arena, rounds, own, group),
            lambda strategy, role: strategy.move(role, _history(arena, past, own, group)),
        )


class FirstOrderReputation(Reputation):
    name: ClassVar[str] = "reputation-first-order"

    @property
    def levels(self) -> int:
        return 1


def _groups(arena: Arena, count: int, number: int) -> list[tuple[int, ...]]:
    """The matches of a round. Each seat's players are shuffled separately, so all play once."""
    seats = len(arena.game.seats)
    queues = [
        sorted(range(s, count, seats), key=lambda p: arena.draw("queue", number, p))
        for s in range(seats)
    ]
    return list(zip(*queues, strict=True))


def _history(arena: Arena, past: _Past, own: int, group: tuple[int, ...]) -> list[PastRound]:
    """What a script knows: how it and its present partners played in past rounds, with anyone."""
    mine = {played.number: arena.cooperated(group.index(own), played) for played in past[own]}
    theirs = defaultdict[int, list[bool]](list)
    for seat, player in enumerate(group):
        if player != own:
            for played in past[player]:
                theirs[played.number].append(arena.cooperated(seat, played))
    return [PastRound(mine.get(number), all(theirs[number])) for number in sorted(theirs)]


def _record(arena: Arena, past: _Past, player: int, before: int, levels: int) -> Json:
    description = arena.description

    def entry(played: Round) -> Json:
        moves = zip(played.players, played.actions or (), played.points or (), strict=True)
        others = [p for p in played.players if p != player] if levels > 1 else []
        deeper = [_record(arena, past, other, played.number, levels - 1) for other in others]
        return {
            "number": played.number + 1,
            "moves": [
                {
                    "agent": p + 1,
                    "seat": seat + 1,
                    "action": description.names(seat)[action],
                    "points": f"{points:g}" if description.states_points else None,
                }
                for seat, (p, action, points) in enumerate(moves)
            ],
            "records": [record for record in deeper if record["rounds"]],
        }

    return {
        "agent": player + 1,
        "rounds": [entry(played) for played in past[player] if played.number < before],
    }
