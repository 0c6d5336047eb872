"""Playing a mechanism once with scripts, so that a user's template fails before any call."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypeVar

from staghunt.core.agent import Assignment, Observation
from staghunt.core.scenario import Scripted
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.plugin import PluginMechanism
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.strategies import STRATEGIES, Strategy

T = TypeVar("T")


class _StandIn:
    held_to_schema = False
    reasons = True

    async def ask(
        self, observation: Observation[T], scripted: Scripted[Strategy, T] | None = None
    ) -> T:
        observation.form.reminder("a trial")
        assert scripted is not None
        return scripted(STRATEGIES["grim"], lambda: 0.0)

    async def work(self, assignment: Assignment, scripted: object) -> bool:
        raise NotImplementedError


def rehearse(mechanism: Mechanism, arena: Arena) -> None:
    if isinstance(mechanism, PluginMechanism):
        return  # A plug-in has no templates, and a fault in it fails only its own episodes.

    async def play() -> None:
        players = [_StandIn() for _ in arena.game.seats]
        proposals = []
        if isinstance(mechanism, ProposalMechanism):
            proposals = [await mechanism.propose(arena, p, seat) for seat, p in enumerate(players)]
        await mechanism.play(replace(arena, players=players, proposals=proposals))

    with ThreadPoolExecutor(1) as thread:  # The caller's thread may have a loop running.
        thread.submit(asyncio.run, play()).result()
