"""What mediation and contracts share: each player proposes terms, and a vote picks one."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from staghunt.agents.parsing.fields import exactly, object_schema, truth
from staghunt.core.identity import Json
from staghunt.core.scenario import Seat
from staghunt.mechanisms.arena import Arena, together
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.match import Terms
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.questions import BOOLEAN, AnswerShape, example_of
from staghunt.mechanisms.strategies import ProposalKind, Role, Strategy
from staghunt.mechanisms.terms import Quality, as_terms

Votes = tuple[tuple[bool, ...], ...]


class ProposalMechanism(Mechanism):
    kind: ClassVar[ProposalKind]

    def quality(self, stakes: SocialDilemma, terms: Terms) -> Quality:
        raise NotImplementedError

    def _fields(self, arena: Arena, seat: int) -> Mapping[str, Json]:
        """The keys of one seat's row, with the schema of each value."""
        raise NotImplementedError

    def _read_row(self, arena: Arena, seat: int, fields: Json) -> Sequence[float]:
        raise NotImplementedError

    def _shown_row(self, arena: Arena, seat: int, row: Sequence[float]) -> Json:
        raise NotImplementedError

    def _within_limit(self, arena: Arena, terms: Terms) -> Terms:
        return terms

    def _render(self, arena: Arena, stage: str, seat: int, **values: object) -> str:
        description = arena.description
        actions = {
            s + 1: [description.names(s)[a] for a in description.order(s)] for s in arena.game.seats
        }
        return arena.prompts.render(
            f"{self.name}.j2",
            stage=stage,
            by_seat=arena.by_seat,
            actions=actions,
            delegate=description.delegate(seat),
            limit=f"{contract_limit(description.stakes):g}" if arena.bounded else None,
            **values,
        )

    def _shown(self, arena: Arena, terms: Terms) -> Json:
        """The terms as a prompt shows them, by seat number from 1.

        Where the seats are treated alike, there is one row, under the key None.
        """
        rows = [self._shown_row(arena, seat, row) for seat, row in enumerate(terms)]
        return dict(enumerate(rows, start=1)) if arena.by_seat else {None: rows[0]}

    async def propose(self, arena: Arena, player: Seat[Strategy], seat: int) -> Terms:
        rows = [self._fields(arena, s) for s in arena.seats]
        placeholder = '"<action>"' if self.kind == "mediator" else "<number>"
        examples = [example_of(dict.fromkeys(row, placeholder)) for row in rows]
        keys = [f"Player {s + 1}" for s in arena.seats]

        def convert(fields: Json) -> Terms:
            # Where each seat may have its own row, one row for all of them is still accepted.
            has_row_per_seat = arena.by_seat and not fields.keys().isdisjoint(keys)
            written = exactly(fields, keys) if has_row_per_seat else [fields] * len(keys)
            return as_terms([self._read_row(arena, s, written[s]) for s in arena.seats])

        if arena.by_seat:
            example = example_of(dict(zip(keys, examples, strict=True)))
            schemas = dict(zip(keys, map(object_schema, rows), strict=True))
            shape = AnswerShape(example, schemas, convert, also_accepts=[*rows[0]])
        else:
            shape = AnswerShape(examples[0], rows[0], convert)
        question = self._render(arena, "propose", seat)
        terms = await arena.ask(
            player, seat, question, shape, lambda strategy, role: strategy.propose(role, self.kind)
        )
        return self._within_limit(arena, terms)

    async def _elect(self, arena: Arena) -> tuple[Votes, int]:
        """Holds an approval vote. A tie is broken at random, even if nothing was approved."""
        proposals = arena.proposals
        keys = [f"{self.kind[0].upper()}{seat + 1}" for seat in arena.seats]
        shown = {key: self._shown(arena, terms) for key, terms in zip(keys, proposals, strict=True)}
        shape = AnswerShape(
            example_of(dict.fromkeys(keys, "<true or false>")),
            dict.fromkeys(keys, BOOLEAN),
            lambda fields: tuple(map(truth, exactly(fields, keys))),
        )

        def approved(strategy: Strategy, role: Role) -> tuple[bool, ...]:
            return tuple(strategy.backs(role, self.kind, terms) for terms in proposals)

        votes = await together(
            arena.ask(
                player, seat, self._render(arena, "vote", seat, proposals=shown), shape, approved
            )
            for seat, player in enumerate(arena.players)
        )
        approvals = [sum(column) for column in zip(*votes, strict=True)]
        leaders = [seat for seat, count in enumerate(approvals) if count == max(approvals)]
        return tuple(votes), leaders[int(arena.draw("tie") * len(leaders))]


def contract_limit(stakes: SocialDilemma) -> float:
    """The limit on a contract's amounts: twice what it takes to make any action dominant."""
    return 2 * stakes.span
