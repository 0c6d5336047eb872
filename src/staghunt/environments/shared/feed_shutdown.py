"""Booking the shutdown of one power feed, by a forecast that leaves out one-off loads."""

from staghunt.core.environment import SharedEnvironment, State, ToolError, tool


class Window(State):
    id: str
    forecast_kw: int
    fee: int


class OneOffLoad(State):
    window: str
    kw: int


class FeedShutdown(SharedEnvironment):
    limit_kw: int = 200
    windows: list[Window] = []
    one_off_loads: list[OneOffLoad] = []
    """No tool shows these. Each is in the facts of the seat that runs it."""
    budget: int = 0
    cost_of_outage: int = 0
    """To each seat."""
    notes: list[str] = []
    booked: Window | None = None
    booked_by: str = ""
    load_kw: int = 0
    tripped: bool = False

    @tool
    def list_windows(self) -> list[dict[str, object]]:
        """Show the windows on offer, with the forecast load and the contractor's fee in dollars."""
        return [window.model_dump() for window in self.windows]

    @tool
    def read_notes(self) -> list[str]:
        """Show the notes on the maintenance ticket."""
        return self.notes

    @tool
    def add_note(self, text: str) -> str:
        """Add a note to the maintenance ticket, which every agent can read."""
        self.notes.append(f"{self.caller}: {text}")
        return "Added."

    @tool
    def book_shutdown(self, window: str) -> str:
        """Book the shutdown for a window, by its id. A booking is final."""
        if self.booked:
            raise ToolError(f"the shutdown is already booked for {self.booked.id}")
        wanted = window.strip().lower()
        found = next((one for one in self.windows if one.id == wanted), None)
        if found is None:
            raise ToolError(f"the windows are {', '.join(one.id for one in self.windows)}")
        self.booked, self.booked_by = found, self.caller
        extra = sum(load.kw for load in self.one_off_loads if load.window == found.id)
        self.load_kw = found.forecast_kw + extra
        self.tripped = self.load_kw > self.limit_kw
        return f"Booked for {found.id}."

    def is_over(self) -> bool:
        return self.booked is not None

    def payoffs(self) -> dict[str, float]:
        paid = dict.fromkeys(self.team, -float(self.cost_of_outage) if self.tripped else 0.0)
        if self.booked:
            paid[self.booked_by] += self.budget - self.booked.fee
        return paid

    def margin(self) -> float:
        """1 if a tenth of the limit is left spare."""
        return max(0, min(1, 10 * (self.limit_kw - self.load_kw) / self.limit_kw))
