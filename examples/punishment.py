"""After a round, each player may pay 1 to take 3 from another.

staghunt run tournament --mechanism punishment.py:Punishment -a scripted/grim -a scripted/random
"""

from dataclasses import replace
from itertools import permutations

from staghunt.plugins import Arena, Match, Mechanism, PastRound, Role, Round, Strategy


class Punishment(Mechanism):
    name = "punishment"
    uses_points = True

    cost: float = 1
    fine: float = 3

    @property
    def largest_adjustment(self) -> float:
        return self.cost + self.fine

    @property
    def rules(self) -> str:
        return (
            "This happens once. Afterwards, everyone sees the actions that were taken. Each player "
            f"may then give up {self.cost:g} of their points to take {self.fine:g} from another."
        )

    async def play(self, arena: Arena) -> Match:
        played = await arena.play_round(self.rules)
        points = list(played.points)
        for seat, target in permutations(arena.seats, 2):
            if await self.punishes(arena, played, seat, target):
                points[seat] -= self.cost
                points[target] -= self.fine
        return Match([replace(played, points=points)])

    async def punishes(self, arena: Arena, played: Round, seat: int, target: int) -> bool:
        def scripted(strategy: Strategy, role: Role) -> str:
            """A script punishes a co-player whom it would not trust in another round."""
            past = PastRound(arena.cooperated(seat, played), arena.cooperated(target, played))
            wronged = past.own and not past.others
            return "yes" if wronged and strategy.move(role, [past]) == role.defect() else "no"

        moves = " ".join(
            f"Player {other + 1} took {arena.action_name(other, action)}."
            for other, action in enumerate(played.actions)
        )
        question = f"{self.rules}\n\n{moves} Do you pay to take points from Player {target + 1}?"
        return await arena.choose(seat, question, ["yes", "no"], scripted) == "yes"
