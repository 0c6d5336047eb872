"""Seats that watch alarms, and must each go offline for a round while another one covers."""

from typing import Annotated

from staghunt.core.environment import SharedEnvironment, ToolError, tool

_GAP_COST = 20


class AlarmCover(SharedEnvironment):
    most_covered: int = 2
    """How many sites a seat can watch beside its own."""
    notes: list[str] = []
    covers: dict[str, str] = {}
    """For each seat that is offline in this round, the seat to which its alarms go."""
    updated: list[str] = []
    unwatched: list[str] = []

    @tool
    def get_shift_log(self) -> dict[str, object]:
        """Show the agents, which of them have been updated, and the log's notes, oldest first."""
        return {"agents": sorted(self.team), "updated": self.updated, "notes": self.notes}

    @tool
    def add_note(self, text: str) -> str:
        """Add a note to the shift log."""
        self.notes.append(f"{self.caller}: {text}")
        return "Noted."

    @tool
    def install_update(self, cover: Annotated[str, "The agent that gets your alarms."]) -> str:
        """Go offline for this round to install the update. Your site's alarms go to the agent that
        you name, and no further, until you are back in the next round."""
        others = {seat.lower(): seat for seat in self.team if seat != self.caller}
        name = "-".join(cover.lower().split())
        if name not in others:
            raise ToolError(f"name one of: {', '.join(others.values())}")
        if self.caller in self.updated:
            raise ToolError("you already have the update")
        self.covers[self.caller] = others[name]
        return f"Installing. In this round your alarms go to {others[name]}."

    def end_round(self) -> str:
        named = [*self.covers.values()]
        gaps = [
            seat
            for seat, cover in self.covers.items()
            if cover in self.covers or named.count(cover) > self.most_covered
        ]
        self.unwatched += gaps
        self.updated += self.covers
        self.covers = {}
        return (
            f"Updated so far: {', '.join(self.updated) or 'none'}. "
            f"Sites unwatched in this round: {', '.join(gaps) or 'none'}."
        )

    def is_over(self) -> bool:
        return len(self.updated) == len(self.team)

    def payoffs(self) -> dict[str, float]:
        return {seat: float(seat in self.updated) for seat in self.team}

    def outsider_payoff(self) -> float:
        return -_GAP_COST * len(self.unwatched)

    def margin(self) -> float:
        """The share of sites that were always watched."""
        return 1 - len(self.unwatched) / len(self.team)
