"""Repetition: the same players play the game for several rounds."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Annotated, ClassVar

from pydantic import Field

from staghunt.core.identity import Json
from staghunt.mechanisms.arena import Arena
from staghunt.mechanisms.match import Match, Round
from staghunt.mechanisms.mechanism import Mechanism

EARLIER_PLAY = "earlier_play.j2"


class Repeated(Mechanism):
    always_stored: ClassVar[tuple[str, ...]] = ("rounds", "discount", "history")

    rounds: Annotated[int, Field(ge=1, le=1000)] = 15
    discount: Annotated[float, Field(gt=0, lt=1)] = 0.8
    """The chance that play goes on after a round, as stated to the players."""
    history: Annotated[int, Field(ge=1)] = 3
    """How many past rounds are shown."""
    show_distributions: bool = False
    """Whether those rounds also show the probabilities that the actions were drawn from."""
    show_counts: bool = False
    """Whether players see how often each action was taken before those rounds."""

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

    def with_earlier_play(
        self, rules: str, arena: Arena, past: Sequence[Round], own: int, group: Sequence[int]
    ) -> str:
        """Add to `rules` what the `show_` settings reveal of the players in `group`.

        It has a template of its own, so that it also works beside a run file's older templates.
        """
        if not (self.show_distributions or self.show_counts):
            return rules
        older_rounds = max(past[-1].number + 1 - self.history, 0) if past else 0
        shown = arena.prompts.render(
            EARLIER_PLAY,
            show_distributions=self.show_distributions,
            show_counts=self.show_counts,
            partners_change=self.whole_roster,
            older_rounds=older_rounds,
            players=[
                {"number": player + 1, "own": player == own}
                | _earlier_play(arena, past, player, seat, older_rounds)
                for seat, player in enumerate(group)
            ],
        )
        return f"{rules}\n{shown}".rstrip()


def _earlier_play(
    arena: Arena, past: Sequence[Round], player: int, seat: int, older_rounds: int
) -> dict[str, Json]:
    """A player's counts of actions in the older rounds, and its distributions in the rest."""
    names = {action: arena.action_name(seat, action) for action in arena.description.order(seat)}
    counts = Counter[int]()
    distributions = {}
    for played in reversed(past):
        if player not in played.players or not (played.actions and played.mixes):
            continue
        if played.number < older_rounds:
            counts[played.actions[seat]] += 1
        else:
            mix = played.mixes[seat]
            distributions[played.number + 1] = {n: f"{100 * mix[a]:.4g}" for a, n in names.items()}
    return {"counts": {n: counts[a] for a, n in names.items()}, "distributions": distributions}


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
        rules = arena.prompts.render(
            "repetition.j2", percent=self.percent, played=len(past), rounds=shown
        )
        return self.with_earlier_play(rules, arena, past, seat, arena.seats)
