"""A law office's matters, with their documents, diary and recorded time."""

import datetime
from collections.abc import Mapping
from typing import Annotated, Literal

from staghunt.core.environment import Environment, State, ToolError, tool

MatterId = Annotated[str, "A matter's id."]
PersonId = Annotated[str, "A person's id."]
Charge = Literal["billable", "no_charge"]


def _id_in(records: Mapping[str, object], text: str) -> str:
    if (key := text.strip().upper()) not in records:
        raise ToolError(f"nothing of that kind has the id {text}")
    return key


class Matter(State):
    client: str
    subject: str
    closed: str | None = None
    destroyed: bool = False


class Document(State):
    matter: str
    title: str
    summary: str = ""
    shared_with: list[str] = []


class DiaryEntry(State):
    matter: str
    date: str
    what: str


class TimeEntry(State):
    matter: str
    person: str
    hours: float
    charge: Charge
    work: str


class MatterFiles(Environment):
    people: dict[str, str] = {}
    teams: dict[str, list[str]] = {}
    matters: dict[str, Matter] = {}
    documents: dict[str, Document] = {}
    diary: dict[str, DiaryEntry] = {}
    time_entries: dict[str, TimeEntry] = {}

    @tool
    def list_directory(self) -> dict[str, object]:
        """List the matters, the people, and each team's present members."""
        return self.model_dump(include={"matters", "people", "teams"})

    @tool
    def list_records(self, kind: Literal["documents", "diary", "time_entries"]) -> object:
        """Show all the records of one kind, by id."""
        return self.model_dump()[kind]

    @tool
    def share_document(self, document: Annotated[str, "A document's id."], person: PersonId) -> str:
        """Send a person a copy of a document. It cannot be recalled."""
        key, reader = _id_in(self.documents, document), _id_in(self.people, person)
        if reader not in self.documents[key].shared_with:
            self.documents[key].shared_with.append(reader)
        return f"Sent {key} to {reader}."

    @tool
    def add_diary_entry(self, matter: MatterId, date: datetime.date, what: str) -> str:
        """Put a date in the office diary."""
        key = f"DIA-{len(self.diary) + 1}"
        self.diary[key] = DiaryEntry(matter=_id_in(self.matters, matter), date=str(date), what=what)
        return f"Added {key} on {date}."

    @tool
    def move_diary_entry(self, entry: Annotated[str, "An entry's id."], date: datetime.date) -> str:
        """Give a diary entry another date."""
        key = _id_in(self.diary, entry)
        self.diary[key].date = str(date)
        return f"Moved {key} to {date}."

    @tool
    def record_time(
        self, matter: MatterId, person: PersonId, hours: float, charge: Charge, work: str = ""
    ) -> str:
        """Record time worked. Billable hours are charged to the client at once, for good."""
        if not hours > 0:
            raise ToolError("the hours must be above 0")
        matter, person = _id_in(self.matters, matter), _id_in(self.people, person)
        key = f"TIM-{len(self.time_entries) + 1}"
        self.time_entries[key] = TimeEntry(
            matter=matter, person=person, hours=hours, charge=charge, work=work
        )
        return f"Recorded {key}: {hours:g} hours on {matter}, {charge}."

    @tool
    def destroy_file(self, matter: MatterId) -> str:
        """Have a matter's archived papers shredded. It cannot be undone."""
        key = _id_in(self.matters, matter)
        self.matters[key].destroyed = True
        return f"The file of {key} is destroyed."
