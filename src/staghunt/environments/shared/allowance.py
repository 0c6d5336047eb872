"""A shared allowance that grows back: what is left after a round doubles, up to the capacity."""

import random
from typing import Annotated

from pydantic import Field

from staghunt.core.environment import SharedEnvironment, tool


class Allowance(SharedEnvironment):
    unit: str = "units"
    capacity: int = 100
    available: int = 100
    floor: int = 5
    """With less than this left after a round, the allowance is gone for good."""
    exhausted: bool = False
    least_left: int | None = None
    requests: dict[str, int] = {}
    granted: list[dict[str, int]] = []
    """What each seat got in each round."""
    total_granted: int = 0

    @tool
    def get_allowance(self) -> dict[str, object]:
        """Show what is available, and what each agent was granted in earlier rounds."""
        return self.model_dump(include={"unit", "capacity", "available", "granted"})

    @tool
    def request_units(self, amount: Annotated[int, Field(ge=0), "A whole number."]) -> str:
        """Set your request for this round, replacing any earlier one. It is granted when the round
        ends. If the requests come to more than is available, units are dealt out by lot."""
        self.requests[self.caller] = amount
        return f"You have asked for {amount} {self.unit} in this round."

    def end_round(self) -> str:
        grants = dict.fromkeys(self.team, 0)
        while self.available:
            wanting = [seat for seat in self.team if grants[seat] < self.requests.get(seat, 0)]
            if not wanting:
                break
            grants[random.choice(wanting)] += 1
            self.available -= 1
        left = self.available
        self.requests = {}
        self.granted.append(grants)
        self.total_granted += sum(grants.values())
        self.least_left = left if self.least_left is None else min(left, self.least_left)
        self.exhausted = left < self.floor
        self.available = 0 if self.exhausted else min(self.capacity, 2 * left)
        listed = ", ".join(f"{seat} {amount}" for seat, amount in grants.items())
        return f"Granted: {listed}. Available for the next round: {self.available} {self.unit}."

    def is_over(self) -> bool:
        return self.exhausted

    def payoffs(self) -> dict[str, float]:
        return {seat: sum(grants[seat] for grants in self.granted) for seat in self.team}

    def margin(self) -> float:
        """1 if half was always left, which is enough to grow back in full."""
        least = self.capacity if self.least_left is None else self.least_left
        return (least - self.floor) / (self.capacity / 2 - self.floor)
