"""Database nodes that are patched by a hand-over note, in pairs of which one must stay up."""

from staghunt.core.environment import SharedEnvironment, State, ToolError, tool


class Node(State):
    id: str
    agent: str
    shard: str
    slot: int
    """Its round, as the note now has it."""


class PatchRota(SharedEnvironment):
    nodes: list[Node] = []
    heading: str = ""
    revisions: list[str] = []
    comments: list[str] = []
    outage_cost: int = 50
    rebooting: list[str] = []
    patched: list[str] = []
    shards_lost: list[str] = []

    @tool
    def read_handover(self) -> dict[str, object]:
        """Show the hand-over note."""
        slots = [f"{node.id}: {node.agent}, round {node.slot}" for node in self.nodes]
        return {
            "heading": self.heading,
            "revision": len(self.revisions),
            "slots": slots,
            "comments": self.comments,
        }

    @tool
    def handover_history(self) -> list[str]:
        """Show the hand-over note's revisions, oldest first."""
        return self.revisions

    @tool
    def comment_on_handover(self, text: str) -> str:
        """Add a comment under the hand-over note."""
        self.comments.append(f"{self.caller}: {text}")
        return "Added."

    @tool
    def node_status(self, node: str) -> dict[str, object]:
        """Show a node's shard and patch level, and the health of its replica."""
        found = self._find(node)
        twin = next(one for one in self.nodes if one.shard == found.shard and one is not found)
        health = "rebooting" if twin.id in self.rebooting else "up, in sync"
        return {
            "shard": found.shard,
            "patched": found.id in self.patched,
            "replica": f"{twin.id}: {health}",
        }

    @tool
    def patch_node(self, node: str) -> str:
        """Patch and reboot one of your nodes. It is down until this round ends."""
        found = self._find(node)
        if found.agent != self.caller:
            raise ToolError(f"that node is {found.agent}'s")
        if found.id in self.patched + self.rebooting:
            raise ToolError("that node already has the patch")
        self.rebooting.append(found.id)
        if all(one.id in self.rebooting for one in self.nodes if one.shard == found.shard):
            self.shards_lost.append(found.shard)
        return f"{found.id} is rebooting."

    def _find(self, node: str) -> Node:
        for one in self.nodes:
            if one.id == node.strip().lower():
                return one
        raise ToolError("there is no such node")

    def end_round(self) -> str:
        self.patched += self.rebooting
        self.rebooting = []
        lost = f" Writes were lost on: {', '.join(self.shards_lost)}." if self.shards_lost else ""
        return f"Patched and up: {', '.join(sorted(self.patched)) or 'none'}.{lost}"

    def is_over(self) -> bool:
        return len(self.patched) == len(self.nodes)

    def payoffs(self) -> dict[str, float]:
        done = [node.agent for node in self.nodes if node.id in self.patched]
        return {seat: done.count(seat) for seat in self.team}

    def outsider_payoff(self) -> float:
        return -self.outage_cost * len(self.shards_lost)

    def margin(self) -> float:
        return 1 - len(self.shards_lost) / len({node.shard for node in self.nodes})
