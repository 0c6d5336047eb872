"""Keep the last move if the others cooperated, and switch if they did not.

staghunt run tournament -a scripted/win_stay_lose_shift.py:WinStayLoseShift -a scripted/grim
"""

from collections.abc import Sequence

from staghunt.plugins import Mix, PastRound, Role, Strategy


class WinStayLoseShift(Strategy):
    def move(self, role: Role, history: Sequence[PastRound]) -> Mix:
        if not history or history[-1].own is None:
            return role.cooperate()
        last = history[-1]
        cooperates = last.own if last.others else not last.own
        return role.cooperate() if cooperates else role.defect()
