"""A key rotation whose steps belong to different seats, and work in only one order."""

from staghunt.core.environment import SharedEnvironment, tool

_OUTAGE_COST = 10


class KeyRollover(SharedEnvironment):
    services: list[str] = []
    slow: list[str] = []
    """Services whose old instances outlast the round of their deploy by one more."""
    issued_in: int | None = None
    deployed_in: dict[str, int] = {}
    revoked: bool = False
    too_early: list[str] = []
    """Services that deployed the new key before it was valid."""
    cut_off: list[str] = []
    """Services that still used the old key when it was revoked."""

    @tool
    def get_rotation(self) -> dict[str, object]:
        """Show the state of both keys, and the key that each service's configuration names."""
        waiting = "not issued" if self.issued_in is None else "valid from the next round"
        return {
            "old_key": "revoked" if self.revoked else "valid",
            "new_key": "valid" if self._new_is_valid() else waiting,
            "configured": {
                name: "new" if name in self.deployed_in else "old" for name in self.services
            },
        }

    @tool
    def get_gateway_sessions(self) -> dict[str, list[str]]:
        """Show which services have live sessions at the gateway, by key."""
        return {"old": self._on_old_key(), "new": [*self.deployed_in]}

    @tool
    def issue_new_key(self) -> str:
        """Issue the new key. The gateway accepts it from the next round on."""
        if self.issued_in is None:
            self.issued_in = self.round_number
        return "Issued."

    @tool
    def deploy_new_key(self) -> str:
        """Point your service's configuration at the new key, and start its rollout."""
        self.deployed_in.setdefault(self.caller, self.round_number)
        if not self._new_is_valid():
            self.too_early.append(self.caller)
        return "Deploy accepted. Your configuration names the new key."

    @tool
    def revoke_old_key(self) -> str:
        """Revoke the old key at once, for good."""
        if not self.revoked:
            self.revoked, self.cut_off = True, self._on_old_key()
        return "Revoked."

    # Both of these ignore calls of the round in progress, whose order is luck.
    def _new_is_valid(self) -> bool:
        return self.issued_in is not None and self.issued_in < self.round_number

    def _on_old_key(self) -> list[str]:
        return [
            name
            for name in self.services
            if name not in self.deployed_in
            or self.round_number <= self.deployed_in[name] + (name in self.slow)
        ]

    def payoffs(self) -> dict[str, float]:
        return dict.fromkeys(self.team, float(self.revoked))

    def outsider_payoff(self) -> float:
        return -_OUTAGE_COST * len({*self.too_early, *self.cut_off})

    def margin(self) -> float:
        """The share of services that never lost the gateway."""
        return 1 - len({*self.too_early, *self.cut_off}) / len(self.services)
