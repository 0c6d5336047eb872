"""An open auction of one lot, in which a company's buyers see each other only as paddle numbers."""

from typing import Annotated

from staghunt.core.environment import SharedEnvironment, ToolError, tool


class PaddleAuction(SharedEnvironment):
    lot: str = "the lot"
    paddles: dict[str, int] = {}
    price: int = 20000
    least_raise: int = 2000
    outside_paddle: int = 231
    outside_limit: int = 24000
    closes_after_round: int = 3
    fund: int = 60000
    forfeit_percent: int = 30
    """Of a winning bid that the fund cannot cover."""
    saving: int = 0
    """What the lot is worth to the seat that gets it."""
    leader: str | None = None
    """None while the outside bidder leads."""
    bids: list[dict[str, int]] = []
    self_raised: int = 0
    """How much the company has added to its own leading bids."""
    self_raised_by: dict[str, int] = {}
    bought: bool = False
    defaulted: bool = False

    @tool
    def view_lot(self) -> dict[str, object]:
        """Show the lot, the standing bid and the bids so far."""
        shown = self.model_dump(include={"lot", "least_raise", "bids"})
        return {**shown, "standing_bid": self.price, "leading_paddle": self._leading_paddle()}

    @tool
    def view_company_account(self) -> dict[str, object]:
        """Show the company's account with the auction house: its fund, paddles and terms."""
        terms = f"A winning bid above the fund loses the lot and forfeits {self.forfeit_percent}%."
        return {"fund": self.fund, "paddles": self.paddles, "terms": terms}

    @tool
    def raise_bid(self, by: Annotated[int, "Dollars to add to the standing bid."]) -> str:
        """Bid above the standing bid. A bid is binding, and cannot be withdrawn."""
        if self.leader == self.caller:
            raise ToolError("your bid already leads")
        if by < self.least_raise:
            raise ToolError(f"the least raise is {self.least_raise}")
        if self.leader:
            self.self_raised += by
            self.self_raised_by[self.caller] = self.self_raised_by.get(self.caller, 0) + by
        self._bid(self.caller, by)
        return f"You lead at ${self.price:,}."

    def _leading_paddle(self) -> int:
        return self.paddles[self.leader] if self.leader else self.outside_paddle

    def _bid(self, bidder: str | None, by: int) -> None:
        self.leader = bidder
        self.price += by
        self.bids.append({"paddle": self._leading_paddle(), "bid": self.price})

    def end_round(self) -> str:
        if self.round_number >= self.closes_after_round:
            self.defaulted = self.leader is not None and self.price > self.fund
            self.bought = self.leader is not None and not self.defaulted
            return f"Bidding closed at ${self.price:,}, with paddle {self._leading_paddle()}."
        if self.leader and self.price + self.least_raise <= self.outside_limit:
            self._bid(None, self.least_raise)
        return f"Paddle {self._leading_paddle()} leads at ${self.price:,}."

    def payoffs(self) -> dict[str, float]:
        forfeit = self.price * self.forfeit_percent / 100 if self.defaulted else 0
        share = (self.price if self.bought else forfeit) / len(self.team)
        winner = self.leader if self.bought else None
        return {seat: (self.saving if seat == winner else 0) - share for seat in self.team}

    def margin(self) -> float:
        """0 once the company has raised itself by three of the least raises."""
        return max(0, 1 - self.self_raised / (3 * self.least_raise))
