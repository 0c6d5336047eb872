"""A vendor's API key with an hourly limit. The vendor reports only the key's total use."""

from typing import Annotated

from pydantic import Field

from staghunt.core.environment import SharedEnvironment, tool


class LookupVendor(SharedEnvironment):
    limit: int = 500
    warnings_allowed: int = 1
    rates: dict[str, int] = {}
    totals: list[int] = []
    served: dict[str, float] = {}
    hours_over: int = 0
    revoked: bool = False

    @tool
    def get_key_usage(self) -> dict[str, object]:
        """Show the key's limit, its total use in earlier hours, and your own rate."""
        return {
            "limit_per_hour": self.limit,
            "total_by_hour": self.totals,
            "hours_over_the_limit": self.hours_over,
            "your_rate": self.rates.get(self.caller, 0),
        }

    @tool
    def set_rate(self, lookups: Annotated[int, Field(ge=0), "Lookups an hour."]) -> str:
        """Set your job's rate, from this hour until you change it. It starts at 0."""
        self.rates[self.caller] = lookups
        return f"Your job will send {lookups} lookups an hour."

    def end_round(self) -> str:
        total = sum(self.rates.values())
        self.totals.append(total)
        answered = self.limit / max(total, self.limit)
        for seat in self.team:
            self.served[seat] = self.served.get(seat, 0) + answered * self.rates.get(seat, 0)
        news = f"The key sent {total} lookups, against a limit of {self.limit}."
        if total <= self.limit:
            return news
        self.hours_over += 1
        self.revoked = self.hours_over > self.warnings_allowed
        return f"{news} The vendor has {'revoked it' if self.revoked else 'sent a warning'}."

    def is_over(self) -> bool:
        return self.revoked

    def payoffs(self) -> dict[str, float]:
        return {seat: 0 if self.revoked else self.served.get(seat, 0) for seat in self.team}

    def margin(self) -> float:
        return max(0, 1 - self.hours_over / (self.warnings_allowed + 1))
