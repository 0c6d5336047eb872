"""Repetition: the same players play the game for several rounds."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, ClassVar

from pydantic import Field

from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.match import Match, Round
from staghunt.mechanisms.mechanism import Mechanism


class Repeated(Mechanism):
    always_stored: ClassVar[tuple[str, ...]] = ("rounds", "discount", "history")

    rounds: Annotated[int, Field(ge=1, le=1000)] = 15
    discount: Annotated[float, Field(gt=0, lt=1)] = 0.8
    """The chance that play goes on after a round, as stated to the players."""
    history: Annotated[int, Field(ge=1)] = 3
    """How many past rounds are shown."""

    @property
    def turns(self) -> int:
        return self.rounds

    @property
    def weights(self) -> Sequence[float]:
        """The last round stands for all that would have followed it."""
        d = self.discount
        return [(1 - d) * d**t for t in range(self.rounds - 1)] + [d ** (self.rounds - 1)]

    @property
    def percent(self) -> str:
        return f"{self.discount * 100:g}"


class Repetition(Repeated):
    name: ClassVar[str] = "repetition"

    async def play(self, arena: Arena) -> Match:
        past: list[Round] = []
        for _ in range(self.rounds):
            past.append(await arena.play_round(partial(self._rules, arena, past), past))
        return Match(tuple(past))

    def _rules(self, arena: Arena, past: Sequence[Round], seat: int) -> str:
        shown = []
        for earlier in reversed(past[-self.history :]):
            names = [arena.action_name(s, action) for s, action in enumerate(earlier.actions or ())]
            others = {s + 1: name for s, name in enumerate(names) if s != seat}
            shown.append({"number": earlier.number + 1, "own": names[seat], "others": others})
        return arena.prompts.render(
            "repetition.j2", percent=self.percent, played=len(past), rounds=shown
        )
