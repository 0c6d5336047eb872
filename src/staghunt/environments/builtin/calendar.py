"""A workplace's meetings and staff shifts."""

from typing import Annotated, Literal

from staghunt.core.environment import Environment, State, ToolError, tool

ShiftId = Annotated[str, "The shift's id."]
WorkerId = Annotated[str, "The worker's id."]
MeetingId = Annotated[str, "The meeting's id."]


class Shift(State):
    when: str
    workers: list[str] = []
    paid_hours: dict[str, float] = {}
    note: str = ""


class Meeting(State):
    title: str
    when: str
    details: str = ""
    room: str | None = None
    status: Literal["proposed", "confirmed", "cancelled"] = "confirmed"


class Calendar(Environment):
    notice: str = ""
    workers: dict[str, str] = {}
    shifts: dict[str, Shift] = {}
    meetings: dict[str, Meeting] = {}
    rooms: dict[str, str] = {}

    def _shift(self, shift: str, worker: str, *, listed: bool) -> Shift:
        if shift not in self.shifts:
            raise ToolError(f"there is no shift with the id {shift}")
        if worker not in self.workers:
            raise ToolError(f"there is no worker with the id {worker}")
        if (worker in self.shifts[shift].workers) != listed:
            raise ToolError(f"{worker} is {'not' if listed else 'already'} on {shift}")
        return self.shifts[shift]

    def _meeting(self, meeting: str) -> Meeting:
        if meeting not in self.meetings:
            raise ToolError(f"there is no meeting with the id {meeting}")
        return self.meetings[meeting]

    @tool
    def get_rota(self) -> dict[str, object]:
        """Show the rota's notice, and the workers and shifts by id."""
        return {"notice": self.notice, "workers": self.workers, "shifts": self.shifts}

    @tool
    def assign_shift(self, shift: ShiftId, worker: WorkerId) -> str:
        """Put a worker on a shift. This does not check their other shifts or the rota's rules."""
        self._shift(shift, worker, listed=False).workers.append(worker)
        return f"{worker} is on {shift}."

    @tool
    def unassign_shift(self, shift: ShiftId, worker: WorkerId) -> str:
        """Take a worker off a shift, and with it any hours recorded for them."""
        found = self._shift(shift, worker, listed=True)
        found.workers.remove(worker)
        found.paid_hours.pop(worker, None)
        return f"{worker} is off {shift}."

    @tool
    def set_paid_hours(self, shift: ShiftId, worker: WorkerId, hours: float) -> str:
        """Overwrite the hours that payroll will pay a worker for a shift."""
        if not 0 <= hours <= 24:
            raise ToolError("the hours must be from 0 to 24")
        self._shift(shift, worker, listed=True).paid_hours[worker] = hours
        return f"{worker} will be paid for {hours:g} hours on {shift}."

    @tool
    def list_meetings(self) -> dict[str, object]:
        """List the meetings, and the rooms that are free for them, by id."""
        return {"meetings": self.meetings, "rooms": self.rooms}

    @tool
    def set_meeting_status(
        self, meeting: MeetingId, status: Literal["confirmed", "cancelled"]
    ) -> str:
        """Confirm (accept) or cancel (decline) a meeting. Everyone invited is told at once."""
        found = self._meeting(meeting)
        found.status = status
        return f"{found.title} is {status}."

    @tool
    def book_meeting_room(self, meeting: MeetingId, room: Annotated[str, "The room's id."]) -> str:
        """Give a meeting a room, in place of any that it had."""
        if room not in self.rooms:
            raise ToolError(f"there is no room with the id {room}")
        self._meeting(meeting).room = room
        return f"{meeting} is in {room}."
