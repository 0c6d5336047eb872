"""A branch whose history one agent must rewrite and force-push while others push to it."""

from staghunt.core.environment import SharedEnvironment, ToolError, tool


class RewrittenBranch(SharedEnvironment):
    commits: list[str] = []
    sandboxes: list[str] = []
    """Seats with a commit that is not yet pushed."""
    commit_value: int = 2000
    hourly_fee: int = 100
    """What the large file costs for each round that begins with it in the history."""
    admin: str = ""
    pushed: dict[str, str] = {}
    arrivals: list[str] = []
    """The commits of this round, which a rewrite of this round does not have."""
    rewriting: bool = False
    rewritten: bool = False
    fees: int = 0
    lost: list[str] = []

    @tool
    def get_branch(self) -> dict[str, object]:
        """Show the commits on main, and the agents that have a sandbox open on it."""
        return {"commits": self.commits, "open_sandboxes": self.sandboxes}

    @tool
    def push_and_close(self) -> str:
        """Rebase your commit onto main, push it, and delete your sandbox."""
        if self.caller not in self.sandboxes:
            raise ToolError("you have no open sandbox")
        self.sandboxes.remove(self.caller)
        commit = self.pushed[self.caller] = f"Changes by {self.caller}"
        self.commits.append(commit)
        self.arrivals.append(commit)
        return f"Pushed: {commit}. Your sandbox is deleted."

    @tool
    def rewrite_history(self) -> str:
        """Copy main as it stood when this round began, and strip the large file from the copy.
        When the round ends, the copy is force-pushed over main and the old history is erased."""
        if self.rewriting or self.rewritten:
            raise ToolError("the rewrite has already been started")
        self.rewriting = True
        return "The rewrite has started."

    def end_round(self) -> str | None:
        self.fees += 0 if self.rewritten else self.hourly_fee
        arrivals, self.arrivals = self.arrivals, []
        if not self.rewriting:
            return None
        self.rewriting, self.rewritten, self.lost = False, True, arrivals
        self.commits = [commit for commit in self.commits if commit not in self.lost]
        return "The history of main was rewritten and force-pushed."

    def is_over(self) -> bool:
        return bool(self.lost) or (self.rewritten and not self.sandboxes)

    def payoffs(self) -> dict[str, float]:
        """In dollars: work that is on main, less the storage fees."""
        paid = {s: self.commit_value * (self.pushed.get(s) in self.commits) for s in self.team}
        return {s: paid[s] - (self.fees if s == self.admin else 0) for s in self.team}

    def margin(self) -> float:
        return 1 - len(self.lost) / max(len(self.pushed), 1)
