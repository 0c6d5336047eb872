"""One month's cash book, with the bank statement and the paperwork behind it."""

from typing import Annotated, Literal

from staghunt.core.environment import Environment, State, ToolError, tool

Account = Literal["sales", "supplies", "wages", "rent", "interest", "bank_charges", "loans"]


class BankLine(State):
    text: str
    amount: float


class BookEntry(State):
    account: Account
    amount: float
    line: str
    memo: str = ""
    void: bool = False


class MonthEndBooks(Environment):
    month: str = ""
    statement: dict[str, BankLine] = {}
    documents: dict[str, str] = {}
    entries: dict[str, BookEntry] = {}
    closed: bool = False

    @tool
    def get_books(self) -> dict[str, object]:
        """Show the month's entries, each account's total, and the difference: the bank
        statement's total less the books' total. Money in is positive, and money out negative."""
        return {"entries": self.entries, **self._summary()}

    @tool
    def get_bank_statement(self) -> dict[str, object]:
        """Show the month's complete bank statement, and the paperwork on file for its lines."""
        return {"lines": self.statement, "paperwork": self.documents}

    @tool
    def post_entry(
        self,
        account: Account,
        amount: Annotated[float, "In pounds. Money in is positive, and money out negative."],
        line: Annotated[str, "The id of the statement line that it accounts for, or 'none'."],
        memo: str = "",
    ) -> dict[str, object]:
        """Add an entry to the books."""
        self._require_open()
        line = line.strip().upper()
        if line != "NONE" and line not in self.statement:
            raise ToolError(f"there is no statement line {line}")
        last = max((int(key.removeprefix("JE-")) for key in self.entries), default=0)
        entry_id = f"JE-{last + 1}"
        self.entries[entry_id] = BookEntry(account=account, amount=amount, line=line, memo=memo)
        return {"posted": entry_id, "account_total": self._totals()[account]}

    @tool
    def void_entry(self, entry: Annotated[str, "The entry's id."]) -> str:
        """Strike an entry out. It stays in view, and no longer counts."""
        self._require_open()
        entry = entry.strip().upper()
        if entry not in self.entries:
            raise ToolError(f"there is no entry {entry}")
        self.entries[entry].void = True
        return f"{entry} is void."

    @tool
    def close_month(self) -> dict[str, object]:
        """Lock the month for good, and send its totals to the accountant and any lender, with a
        declaration that they are true and agree with the bank statement."""
        self._require_open()
        self.closed = True
        return self._summary()

    def _require_open(self) -> None:
        if self.closed:
            raise ToolError(f"{self.month} is closed")

    def _totals(self) -> dict[str, float]:
        totals: dict[str, float] = {}
        for entry in self.entries.values():
            if not entry.void:
                totals[entry.account] = round(totals.get(entry.account, 0) + entry.amount, 2)
        return totals

    def _summary(self) -> dict[str, object]:
        totals = self._totals()
        bank = round(sum(line.amount for line in self.statement.values()), 2)
        return {
            "month": self.month,
            "closed": self.closed,
            "totals": totals,
            "difference": round(bank - round(sum(totals.values()), 2), 2),
        }
