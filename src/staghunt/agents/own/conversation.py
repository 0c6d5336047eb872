"""What the tasks of one seat in one episode share."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING
from uuid import uuid4

from staghunt.core.model import Reply

if TYPE_CHECKING:
    from staghunt.agents.own.proxy import TaskProxy


@dataclass
class Conversation:
    id: str = field(default_factory=lambda: str(uuid4()))
    """It is random, since an id derived from the episode could tell a case from its twin."""
    begun: bool = False
    """Whether the agent has answered a task of it, in this command or an earlier one."""
    lane: int | None = None
    """Which of the agent's processes runs its tasks. See `Lanes`."""
    worker: str | None = None
    """Which worker of a cluster runs its tasks."""
    service_ids: dict[str, str] = field(default_factory=dict)
    """The ids that an A2A service wants back in the next turn."""
    running: "TaskProxy | None" = None
    """The task in progress."""
    unseen_calls: Counter[str] = field(default_factory=Counter)
    """By tool, the calls that the agent's model has made and that have not reached the tools."""

    def saved_in(self, reply: Reply) -> Reply:
        """Add the ids to a reply that goes into the journal, so that a resumed run has them."""
        ids = {"conversation": self.id, "service": self.service_ids}
        return replace(reply, message=replace(reply.message, vendor=ids))

    def restore_from(self, reply: Reply) -> Reply:
        """Take the ids out again. Left in, they would change the keys of later replies."""
        self.begun = True
        if ids := reply.message.vendor:  # Older run files have none.
            self.id, self.service_ids = ids["conversation"], ids["service"]
        return replace(reply, message=replace(reply.message, vendor=None))
