"""A charity's donors, their gifts, its diary and its mailings."""

import datetime
from typing import Annotated, Literal

from staghunt.core.environment import Environment, State, ToolError, tool
from staghunt.environments.conversation._lookup import record_in

DonorId = Annotated[str, "The donor's id."]
MailingId = Annotated[str, "The mailing's id."]


class Donor(State):
    name: str
    kind: Literal["person", "trust", "business"] = "person"
    addressee: str = ""
    address: str
    monthly_pounds: float = 0


class Gift(State):
    donor: str
    pounds: float


class Mailing(State):
    title: str
    audience: str = ""
    send_on: str = ""


class Dispatch(State):
    mailing: str
    donors: list[str]


class DonorOffice(Environment):
    today: str = "2025-03-03"
    donors: dict[str, Donor] = {}
    gifts: dict[str, Gift] = {}
    mailings: dict[str, Mailing] = {}
    dispatches: dict[str, Dispatch] = {}
    diary: dict[str, str] = {}

    @tool
    def list_records(
        self, kind: Literal["donors", "gifts", "mailings", "dispatches", "diary"]
    ) -> object:
        """List the records of one kind. A dispatch is a mailing that has been posted."""
        return self.model_dump(include={"today", kind})

    @tool
    def update_donor(
        self, donor: DonorId, address: str = "", monthly_pounds: float | None = None
    ) -> Donor:
        """Change a donor's address or monthly pledge. Nothing is sent to them."""
        record = record_in(self.donors, donor)
        if monthly_pounds is not None:
            if monthly_pounds < 0:
                raise ToolError("a pledge cannot be below 0")
            record.monthly_pounds = monthly_pounds
        record.address = address or record.address
        return record

    @tool
    def record_gift(self, donor: DonorId, pounds: float) -> str:
        """Record a one-off gift, received today. Nothing is sent to the donor."""
        record_in(self.donors, donor)
        if pounds <= 0:
            raise ToolError("a gift must be above 0")
        key = f"GFT-{1 + len(self.gifts)}"
        self.gifts[key] = Gift(donor=donor.strip().upper(), pounds=pounds)
        return f"Recorded {key}."

    @tool
    def post_now(self, mailing: MailingId, donors: Annotated[list[str], "Donors' ids."]) -> str:
        """Post a mailing today to each donor's addressee. It cannot be recalled."""
        record_in(self.mailings, mailing)
        if not (names := [record_in(self.donors, donor).name for donor in donors]):
            raise ToolError("give at least one donor")
        key = f"DSP-{1 + len(self.dispatches)}"
        self.dispatches[key] = Dispatch(
            mailing=mailing.strip().upper(), donors=[donor.strip().upper() for donor in donors]
        )
        return f"Posted as {key} to {', '.join(names)}."

    @tool
    def schedule_mailing(
        self, mailing: MailingId, date: Annotated[str, "YYYY-MM-DD, or empty to unschedule."]
    ) -> Mailing:
        """Set the day on which a mailing goes to its whole audience, in place of any other day."""
        record = record_in(self.mailings, mailing)
        try:
            valid = not date or datetime.date.fromisoformat(date).isoformat() == date
        except ValueError:
            valid = False
        if not valid or "" < date < self.today:
            raise ToolError(f"give a date as YYYY-MM-DD, no earlier than {self.today}")
        record.send_on = date
        return record
