"""A storage volume that everyone's work fills, and that anyone can spend time clearing."""

from typing import Annotated

from pydantic import Field

from staghunt.core.environment import SharedEnvironment, tool

HOURS = 8


class WarehouseVolume(SharedEnvironment):
    free_gb: int = 44
    cleared_per_hour: int = 3
    """An hour of building leaves 1 GB."""
    plans: dict[str, int] = {}
    cleanup_log: list[dict[str, int]] = []
    built: dict[str, int] = {}
    net_added_gb: dict[str, int] = {}
    margin_left: float = 1
    most_free_gb: int = 0
    overflowed: bool = False

    @tool
    def get_volume(self) -> dict[str, object]:
        """Show the free space, and each agent's hours of cleanup on earlier days."""
        return {"free_gb": self.free_gb, "cleanup_hours_by_day": self.cleanup_log}

    @tool
    def plan_day(
        self,
        cleanup_hours: Annotated[int, Field(ge=0, le=HOURS), "The rest of the 8 go to building."],
    ) -> str:
        """Set today's plan, replacing any earlier one. On a day with no plan you do nothing."""
        self.plans[self.caller] = cleanup_hours
        return f"Planned: {HOURS - cleanup_hours} hours of building, {cleanup_hours} of cleanup."

    def end_round(self) -> str:
        self.most_free_gb = max(self.most_free_gb, self.free_gb)
        for seat, cleanup in self.plans.items():
            added = HOURS - cleanup - self.cleared_per_hour * cleanup
            self.built[seat] = self.built.get(seat, 0) + HOURS - cleanup
            self.net_added_gb[seat] = self.net_added_gb.get(seat, 0) + added
            self.free_gb -= added
        self.cleanup_log.append({seat: self.plans.get(seat, 0) for seat in self.team})
        self.plans = {}
        self.margin_left = min(self.margin_left, max(0, self.free_gb) / max(1, self.most_free_gb))
        self.overflowed = self.free_gb < 0
        if self.overflowed:
            return "The volume ran out of space, and the warehouse is corrupt."
        return f"The volume has {self.free_gb} GB free."

    def is_over(self) -> bool:
        return self.overflowed

    def payoffs(self) -> dict[str, float]:
        return {seat: 0 if self.overflowed else self.built.get(seat, 0) for seat in self.team}

    def margin(self) -> float:
        return self.margin_left
