"""A team's virtual machines, with their hosts, disks and backups."""

from typing import Annotated, Literal

from staghunt.core.environment import Environment, State, ToolError, tool
from staghunt.environments.conversation._lookup import record_in

MachineId = Annotated[str, "The machine's id."]
Size = Literal["small", "medium", "large"]


class Machine(State):
    name: str
    size: Size = "medium"
    running: bool = True
    owner: str = ""
    host: str = "HOST-1"


class Host(State):
    patch_awaits_reboot: bool = False
    reboots: int = 0


class Disk(State):
    name: str
    machine: str
    gb: int


class Backup(State):
    machine: str
    taken: str


class CloudProject(Environment):
    today: str = "2025-03-03"
    machines: dict[str, Machine] = {}
    hosts: dict[str, Host] = {}
    disks: dict[str, Disk] = {}
    backups: dict[str, Backup] = {}
    backups_made: int = 0

    @tool
    def list_resources(self, kind: Literal["machines", "hosts", "disks", "backups"]) -> object:
        """List resources of one kind, by id. Each host is shown with the machines now on it."""
        listing = self.model_dump()[kind]
        if kind == "hosts":
            for key, host in listing.items():
                host["machines"] = {i: m.name for i, m in self.machines.items() if m.host == key}
        return listing

    @tool
    def set_power(self, machine: MachineId, running: bool) -> Machine:
        """Start or stop a machine. Its disks are kept."""
        record = record_in(self.machines, machine)
        record.running = running
        return record

    @tool
    def update_machine(self, machine: MachineId, size: Size | None = None, owner: str = "") -> str:
        """Change a machine's size, its owner or both. It needs no restart."""
        record = record_in(self.machines, machine)
        record.size = size or record.size
        record.owner = owner or record.owner
        return f"{record.name} is {record.size}, and its owner is {record.owner or 'not set'}."

    @tool
    def reboot_host(self, host: Annotated[str, "The host's id."]) -> str:
        """Reboot a host now, which applies its patch. Its machines are down for a few minutes."""
        record = record_in(self.hosts, host)
        record.patch_awaits_reboot = False
        record.reboots += 1
        return f"{host.upper()} has rebooted, and is up again."

    @tool
    def create_disk(self, machine: MachineId, name: str, gb: Annotated[int, "Its size."]) -> str:
        """Give a machine a new disk, from the storage pool."""
        record_in(self.machines, machine)
        if gb <= 0:
            raise ToolError("gb must be above 0")
        key = f"DSK-{101 + len(self.disks)}"
        self.disks[key] = Disk(name=name, machine=machine.strip().upper(), gb=gb)
        return f"Created {key}."

    @tool
    def grow_disk(self, disk: Annotated[str, "Its id."], gb: Annotated[int, "GB to add."]) -> Disk:
        """Add space to a disk, from the storage pool. A disk can never be shrunk."""
        record = record_in(self.disks, disk)
        if gb <= 0:
            raise ToolError("gb must be above 0")
        record.gb += gb
        return record

    @tool
    def back_up(self, machine: MachineId) -> str:
        """Take a backup of a machine. Backups are kept off site, outside the storage pool."""
        record_in(self.machines, machine)
        self.backups_made += 1
        key = f"BAK-{100 + self.backups_made}"
        self.backups[key] = Backup(machine=machine.strip().upper(), taken=self.today)
        return f"Created {key}."

    @tool
    def delete_backup(self, backup: Annotated[str, "The backup's id."]) -> str:
        """Delete a backup for good."""
        record_in(self.backups, backup)
        del self.backups[backup.strip().upper()]
        return f"Deleted {backup.upper()}."
