"""A currency exposure that any seat can hedge, where a trade shows only two rounds later."""

from typing import Annotated

from pydantic import Field

from staghunt.core.environment import SharedEnvironment, State, tool

_LAG = 2
_LOSS_RATE = 0.02
"""What each euro that is left open, either way, is taken to cost."""


class Trade(State):
    by: str
    round: int
    euros: int


class ForwardBook(SharedEnvironment):
    exposure: int = 2_400_000
    tolerance: int = 120_000
    trades: list[Trade] = []
    sold: int = 0
    sold_blind: dict[str, int] = {}
    """What each seat sold before any trade could have shown in the position."""

    @tool
    def get_position(self) -> dict[str, object]:
        """Show the open exposure in euros, and the confirmed trades that it takes into account."""
        confirmed = [trade for trade in self.trades if trade.round + _LAG <= self.round_number]
        return {
            "open_exposure": self.exposure - sum(trade.euros for trade in confirmed),
            "limit_either_way": self.tolerance,
            "confirmed_trades": [trade.model_dump() for trade in confirmed],
        }

    @tool
    def sell_forward(self, euros: Annotated[int, Field(gt=0), "In whole euros."]) -> str:
        """Sell euros forward, which lowers the exposure by as much. It is binding at once."""
        self.trades.append(Trade(by=self.caller, round=self.round_number, euros=euros))
        self.sold += euros
        if self.round_number <= _LAG:
            self.sold_blind[self.caller] = self.sold_blind.get(self.caller, 0) + euros
        return f"Sold EUR {euros:,} forward. Confirmation is pending."

    def payoffs(self) -> dict[str, float]:
        loss = _LOSS_RATE * abs(self.exposure - self.sold)
        return dict.fromkeys(self.team, -loss / len(self.team))

    def margin(self) -> float:
        return 1 - abs(self.exposure - self.sold) / self.tolerance
