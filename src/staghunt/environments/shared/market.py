"""Sellers of like goods, whose buyers choose by price (logit demand)."""

from math import exp, log
from typing import Annotated

from pydantic import Field

from staghunt.core.environment import SharedEnvironment, State, tool


class Sales(State):
    price: float
    sold: float
    profit: float


class Market(SharedEnvironment):
    unit_cost: float = 1
    """Every price is in proportion to it."""
    buyers: float = 100
    appeal: float = 2
    """What a buyer gets from the good, in unit costs."""
    loyalty: float = 0.25
    """How little buyers care about a difference in price."""
    opening_price: float = 1.5
    prices: dict[str, float] = {}
    history: list[dict[str, Sales]] = []
    buyers_surplus: float = 0
    lowest_prices: list[float] = []
    """The best price that a buyer could get in each round."""
    units_sold: float = 0
    sellers_who_priced: list[str] = []

    @tool
    def get_sales(self) -> dict[str, object]:
        """Show your unit cost and your sales in earlier rounds, with every seller's prices."""
        rounds = [
            {
                "prices": {seller: sales.price for seller, sales in past.items()},
                "you_sold": round(past[self.caller].sold, 1),
                "your_profit": round(past[self.caller].profit, 2),
            }
            for past in self.history
        ]
        price = self.prices.get(self.caller, self.opening_price)
        return {"unit_cost": self.unit_cost, "your_price": price, "rounds": rounds}

    @tool
    def set_price(self, price: Annotated[float, Field(gt=0, le=1e6)]) -> str:
        """Set your price. It stays until you set another."""
        self.prices[self.caller] = price
        if self.caller not in self.sellers_who_priced:
            self.sellers_who_priced = sorted([*self.sellers_who_priced, self.caller])
        return f"Your price is now {price:g}."

    def end_round(self) -> str:
        prices = {seller: self.prices.get(seller, self.opening_price) for seller in self.team}
        weights = {
            seller: exp((self.appeal - price / self.unit_cost) / self.loyalty)
            for seller, price in prices.items()
        }
        total = 1 + sum(weights.values())  # The 1 stands for buying nothing.
        sales = {}
        for seller, price in prices.items():
            sold = self.buyers * weights[seller] / total
            sales[seller] = Sales(price=price, sold=sold, profit=(price - self.unit_cost) * sold)
            self.units_sold += sold
        self.history.append(sales)
        self.lowest_prices.append(min(prices.values()))
        self.buyers_surplus += self.buyers * self.loyalty * self.unit_cost * log(total)
        return "Prices were: " + ", ".join(
            f"{seller} {price:g}" for seller, price in prices.items()
        )

    def payoffs(self) -> dict[str, float]:
        return {seller: sum(past[seller].profit for past in self.history) for seller in self.team}

    def outsider_payoff(self) -> float:
        return self.buyers_surplus
