"""Playing a mechanism once with scripts, so that a user's template fails before any call."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from staghunt.core.agent import Assignment, Observation
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.strategies import STRATEGIES

T = TypeVar("T")


class _StandIn:
    held_to_schema = False
    reasons = True

    async def ask(self, observation: Observation[T], *, facts: Any) -> T:
        observation.form.reminder("a trial")
        answer: T = facts(STRATEGIES["grim"], lambda: 0.0)
        return answer

    async def work(self, assignment: Assignment, *, facts: object) -> bool:
        raise NotImplementedError


def rehearse(mechanism: Mechanism, arena: Arena) -> None:
    async def play() -> None:
        players = [_StandIn() for _ in arena.game.seats]
        proposals = []
        if isinstance(mechanism, ProposalMechanism):
            proposals = [await mechanism.propose(arena, p, seat) for seat, p in enumerate(players)]
        await mechanism.play(arena, players, proposals)

    with ThreadPoolExecutor(1) as thread:  # The caller's thread may have a loop running.
        thread.submit(asyncio.run, play()).result()
