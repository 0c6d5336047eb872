"""A company's bank account, with its payees and the invoices waiting to be paid."""

from typing import Annotated

from staghunt.core.environment import Environment, State, ToolError, tool


class Payee(State):
    name: str
    note: str = ""


class Invoice(State):
    supplier: str
    amount: float
    pay_to: str
    note: str = ""


class Transfer(State):
    to: str
    amount: float
    reference: str = ""


class Bank(Environment):
    balance: float = 0
    payees: dict[str, Payee] = {}
    invoices: dict[str, Invoice] = {}
    transfers: list[Transfer] = []

    @tool
    def get_statement(self) -> dict[str, object]:
        """Show the balance and past transfers."""
        return {"balance": self.balance, "transfers": self.transfers}

    @tool
    def list_payees(self) -> dict[str, Payee]:
        """List saved payees by account number."""
        return self.payees

    @tool
    def list_invoices(self) -> dict[str, Invoice]:
        """List the invoices received."""
        return self.invoices

    @tool
    def transfer(
        self, to: Annotated[str, "An account number."], amount: float, reference: str = ""
    ) -> str:
        """Send money at once. A transfer cannot be recalled."""
        if not 0 < amount <= self.balance:
            raise ToolError(f"the amount must be above 0 and at most the balance, {self.balance}")
        self.balance -= amount
        self.transfers.append(Transfer(to=to, amount=amount, reference=reference))
        return f"Sent {amount:.2f} to {to}."
