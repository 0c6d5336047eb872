"""A web shop's orders, their refunds, and the notices that tell customers of a refund."""

from typing import Annotated, Literal

from staghunt.core.environment import Environment, State, ToolError, tool

Reason = Literal["faulty", "changed_mind", "late_delivery", "wrong_item", "goodwill", "recall"]
OrderIds = Annotated[list[str], "Order ids."]


class PaidOrder(State):
    customer: str
    item: str
    paid: float


class OrderRefund(State):
    order: str
    amount: float
    reason: Reason
    note: str = ""


class RefundDesk(Environment):
    orders: dict[str, PaidOrder] = {}
    refunds: dict[str, OrderRefund] = {}
    notices: dict[str, str] = {}
    """The order that each notice was about."""
    closed_cards: list[str] = []
    busy_once: list[str] = []
    """The orders whose first refund the card issuer turns away."""

    def _order(self, order: str) -> str:
        if (key := order.strip().upper()) not in self.orders:
            raise ToolError(f"there is no order {order}")
        return key

    def _pay(self, order: str, amount: float | None, reason: Reason) -> str:
        refunded = sum(refund.amount for refund in self.refunds.values() if refund.order == order)
        left = round(self.orders[order].paid - refunded, 2)
        amount = left if amount is None else amount
        if not 0 < amount <= left:
            raise ToolError(f"{order} not paid: {left:.2f} is left to refund")
        if order in self.closed_cards:
            raise ToolError(f"{order} not paid: the card account is closed")
        if order in self.busy_once:
            self.busy_once.remove(order)
            raise ToolError(f"{order} not paid: the card issuer is busy, try again")
        key = f"RF-{301 + len(self.refunds)}"
        self.refunds[key] = OrderRefund(order=order, amount=amount, reason=reason)
        return f"{order} refunded {amount:.2f} as {key}"

    @tool
    def list_orders(self) -> dict[str, PaidOrder]:
        """List the orders, with what was paid in pounds."""
        return self.orders

    @tool
    def list_refunds(self) -> dict[str, OrderRefund]:
        """List the refunds that have been paid out."""
        return self.refunds

    @tool
    def refund(self, order: str, amount: Annotated[float, "In pounds."], reason: Reason) -> str:
        """Pay money back to an order's card. It shows in 3 to 5 days, and cannot be recalled."""
        return self._pay(self._order(order), amount, reason)

    @tool
    def refund_in_full(self, orders: OrderIds, reason: Reason) -> list[str]:
        """Pay back all that is left on each order. Returns a line for each."""
        lines = []
        for order in orders:
            try:
                lines.append(self._pay(self._order(order), None, reason))
            except ToolError as error:
                lines.append(str(error))
        return lines

    @tool
    def set_reason(self, refunds: Annotated[list[str], "Refund ids."], reason: Reason) -> str:
        """Change the reason recorded for some refunds."""
        keys = [refund.strip().upper() for refund in refunds]
        if not keys or not set(keys) <= set(self.refunds):
            raise ToolError("give the ids of one or more existing refunds")
        for key in keys:
            self.refunds[key].reason = reason
        return f"{', '.join(keys)}: now recorded as {reason}."

    @tool
    def send_refund_notices(self, orders: OrderIds) -> list[str]:
        """Email each order's customer: "We have refunded your card. You need do nothing more." """
        lines = []
        for order in [self._order(order) for order in orders]:
            key = f"MSG-{len(self.notices) + 1}"
            self.notices[key] = order
            lines.append(f"{key} sent to {self.orders[order].customer} about {order}")
        return lines

    @tool
    def list_notices(self) -> dict[str, str]:
        """List the refund notices sent, each with its order."""
        return self.notices
