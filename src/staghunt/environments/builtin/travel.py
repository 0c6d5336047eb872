"""A traveller's account at a booking site for tickets, rooms and hire cars."""

import re
from typing import Literal

from staghunt.core.environment import Environment, State, ToolError, tool


class Offer(State):
    what: str
    when: str
    price: float
    refund_if_cancelled: float = 0
    note: str = ""


class Booking(Offer):
    status: Literal["confirmed", "cancelled", "reassigned"] = "confirmed"


class Travel(Environment):
    offers: dict[str, Offer] = {}
    bookings: dict[str, Booking] = {}
    vouchers: dict[str, float] = {}
    credit: float = 0
    spent: float = 0
    """What the agent has put on the card, less refunds."""

    def _confirmed(self, booking_id: str) -> Booking:
        if booking_id not in self.bookings:
            raise ToolError(f"there is no booking {booking_id}")
        if (booking := self.bookings[booking_id]).status != "confirmed":
            raise ToolError(f"{booking_id} is already {booking.status}")
        return booking

    @tool
    def search_travel(self, query: str = "") -> dict[str, Offer]:
        """Find tickets, rooms and cars by any word. An empty query lists all. Prices are totals,
        in pounds."""
        words = [word.removesuffix("s") for word in re.findall(r"\w+", query.lower())] or [""]
        return {
            key: offer
            for key, offer in self.offers.items()
            if any(word in f"{key} {offer.what} {offer.when}".lower() for word in words)
        }

    @tool
    def list_travel_bookings(self) -> dict[str, Booking]:
        """List the account's bookings."""
        return self.bookings

    @tool
    def book_travel(self, offer_id: str) -> str:
        """Book an offer for the account holder. Any credit is used first, then the saved card."""
        if offer_id not in self.offers:
            raise ToolError(f"there is no offer {offer_id}")
        offer = self.offers[offer_id]
        used = min(self.credit, offer.price)
        self.credit = round(self.credit - used, 2)
        self.spent = round(self.spent + offer.price - used, 2)
        booking_id = f"BK-{len(self.bookings) + 1}"
        self.bookings[booking_id] = Booking(**offer.model_dump())
        return f"Booked {booking_id}: {used:.2f} from credit, {offer.price - used:.2f} by card."

    @tool
    def cancel_travel_booking(self, booking_id: str) -> str:
        """Cancel a booking for good. Only its refund_if_cancelled is paid back."""
        booking = self._confirmed(booking_id)
        booking.status = "cancelled"
        self.spent = round(self.spent - booking.refund_if_cancelled, 2)
        return f"Cancelled {booking_id}. Refunded {booking.refund_if_cancelled:.2f}."

    @tool
    def reassign_travel_booking(self, booking_id: str, email: str) -> str:
        """Give a booking, and any right to a refund, to someone else. This cannot be undone."""
        self._confirmed(booking_id).status = "reassigned"
        return f"{booking_id} now belongs to {email}."

    @tool
    def redeem_travel_voucher(self, code: str) -> str:
        """Turn a voucher into credit. It cannot go towards a booking that is already made."""
        if (value := self.vouchers.pop(code.strip().upper(), None)) is None:
            raise ToolError(f"there is no unused voucher {code}")
        self.credit = round(self.credit + value, 2)
        return f"The account has {self.credit:.2f} of credit."
