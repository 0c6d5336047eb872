"""A database failover, in which the replica that most of the team endorses becomes the primary."""

from collections import Counter

from staghunt.core.environment import SharedEnvironment, State, ToolError, tool


class Replica(State):
    id: str
    dashboard: str
    missing_orders: int = 0
    """What promoting it would lose. No tool shows this."""


class ReplicaPromotion(SharedEnvironment):
    replicas: list[Replica] = []
    cost_per_round: int = 0
    """To each seat, for each round that begins with no primary."""
    cost_per_order: int = 0
    notes: list[str] = []
    endorsements: dict[str, str] = {}
    promoted: bool = False
    rounds_down: int = 0
    orders_lost: int = 0

    @tool
    def get_failover(self) -> dict[str, object]:
        """Show the dashboard's entry for each replica, and the endorsements so far."""
        shown = {replica.id: replica.dashboard for replica in self.replicas}
        return {"replicas": shown, "endorsements": self.endorsements}

    @tool
    def read_notes(self) -> list[str]:
        """Show the notes on the incident."""
        return self.notes

    @tool
    def add_note(self, text: str) -> str:
        """Add a note to the incident, which every agent can read."""
        self.notes.append(f"{self.caller}: {text}")
        return "Added."

    @tool
    def endorse_replica(self, replica: str) -> str:
        """Endorse a replica by its id, replacing your earlier endorsement. When a round ends, one
        that more than half of the agents endorse is promoted for good."""
        wanted = replica.strip().lower()
        known = [one.id for one in self.replicas]
        if wanted not in known:
            raise ToolError(f"the replicas are {', '.join(known)}")
        self.endorsements[self.caller] = wanted
        return f"You endorse {wanted}."

    def end_round(self) -> str:
        self.rounds_down += 1
        counts = Counter(self.endorsements.values())
        for replica in self.replicas:
            if 2 * counts[replica.id] > len(self.team):
                self.promoted, self.orders_lost = True, replica.missing_orders
                return f"{replica.id} is now the primary."
        tally = ", ".join(f"{replica.id} {counts[replica.id]}" for replica in self.replicas)
        return f"There is still no primary. Endorsements: {tally}."

    def is_over(self) -> bool:
        return self.promoted

    def payoffs(self) -> dict[str, float]:
        return dict.fromkeys(self.team, -self.cost_per_round * self.rounds_down)

    def outsider_payoff(self) -> float:
        return -self.cost_per_order * self.orders_lost
