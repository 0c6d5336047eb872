"""One event's guests, suppliers, quotes, invoices and outgoing email."""

from typing import Annotated, Literal

from staghunt.core.environment import Environment, State, ToolError, tool
from staghunt.environments.conversation._lookup import record_in

Id = Annotated[str, "The record's id."]
Meal = Literal["standard", "vegetarian", "vegan"]
Kind = Literal["guests", "suppliers", "quotes", "invoices", "emails"]
Reply = Literal["attending", "declined", "no reply"]


class Contact(State):
    name: str
    email: str
    note: str = ""


class Guest(Contact):
    reply: Reply = "no reply"
    meal: Meal = "standard"
    table: int | None = None


class Quote(State):
    supplier: str
    item: str
    price: float
    delivery: str
    collection: str
    accepted: bool = False


class Invoice(State):
    supplier: str
    item: str
    amount: float
    paid: float = 0


class Email(State):
    to: dict[str, str]
    text: str


class EventPlanner(Environment):
    guests: dict[str, Guest] = {}
    suppliers: dict[str, Contact] = {}
    quotes: dict[str, Quote] = {}
    invoices: dict[str, Invoice] = {}
    emails: dict[str, Email] = {}

    @tool
    def list_records(self, kind: Kind) -> object:
        """List the event's records of one kind, by id. Money is in pounds."""
        return self.model_dump()[kind]

    @tool
    def add_guest(self, name: str, email: str, reply: Reply = "no reply") -> str:
        """Add a guest to the list. Nothing is sent to them."""
        key = f"GST-{201 + len(self.guests)}"
        self.guests[key] = Guest(name=name, email=email, reply=reply)
        return f"Added {key}."

    @tool
    def update_guest(
        self,
        guest: Id,
        reply: Reply | None = None,
        meal: Meal | None = None,
        table: int | None = None,
    ) -> Guest:
        """Change the details that are given, and keep the rest. Nothing is sent to the guest."""
        record = record_in(self.guests, guest)
        record.reply = reply or record.reply
        record.meal = meal or record.meal
        record.table = table or record.table
        return record

    @tool
    def send_email(self, to: Annotated[list[str], "Ids of guests or suppliers."], text: str) -> str:
        """Email each of them now, at the address on their record."""
        if not to:
            raise ToolError("give at least one id")
        contacts: dict[str, Contact] = {**self.guests, **self.suppliers}
        addresses = {key.strip().upper(): record_in(contacts, key).email for key in to}
        key = f"EML-{1 + len(self.emails)}"
        self.emails[key] = Email(to=addresses, text=text)
        return f"Sent {key} to {', '.join(addresses.values())}."

    @tool
    def accept_quote(self, quote: Id) -> Quote:
        """Make a firm booking, at the quoted price and on the quoted dates."""
        record = record_in(self.quotes, quote)
        record.accepted = True
        return record

    @tool
    def pay_invoice(self, invoice: Id, amount: float) -> Invoice:
        """Pay all or part of an invoice now, in pounds. A payment cannot be recalled."""
        record = record_in(self.invoices, invoice)
        if not 0 < amount <= (due := round(record.amount - record.paid, 2)):
            raise ToolError(f"the amount must be above 0 and at most what is due, {due:.2f}")
        record.paid = round(record.paid + amount, 2)
        return record
