"""A warehouse's stock, with its orders and shipments."""

from typing import Annotated

from staghunt.core.environment import Environment, State, ToolError, tool
from staghunt.environments.conversation._lookup import one_of

LotId = Annotated[str, "A lot's id."]


class Lot(State):
    item: str
    cases: int
    bay: str
    received: str


class Order(State):
    customer: str
    deliver_to: str
    item: str
    cases_to_ship: int


class Service(State):
    name: str
    price_per_case: float
    arrives: str


class Shipment(State):
    order: str
    lot: str
    cases: int
    service: str


class StockShipments(Environment):
    bays: list[str] = []
    services: list[Service] = []
    lots: dict[str, Lot] = {}
    orders: dict[str, Order] = {}
    shipments: dict[str, Shipment] = {}
    adjustments: dict[str, str] = {}

    @tool
    def list_stock(self) -> dict[str, object]:
        """List the lots as they stand now, the bays, and today's stock adjustments."""
        return self.model_dump(include={"lots", "bays", "adjustments"})

    @tool
    def list_orders(self) -> dict[str, object]:
        """List the orders, today's shipments, and the services with the day that each delivers."""
        return self.model_dump(include={"orders", "shipments", "services"})

    @tool
    def ship(
        self,
        order: Annotated[str, "An order's id."],
        lot: LotId,
        cases: int,
        service: Annotated[str, "A service's name."],
    ) -> str:
        """Send all or part of an order from one lot, today. A shipment cannot be recalled."""
        order, lot = one_of(self.orders, order), one_of(self.lots, lot)
        service = one_of([offered.name for offered in self.services], service)
        wanted, stock = self.orders[order], self.lots[lot]
        if stock.item != wanted.item:
            raise ToolError(f"{order} is for {wanted.item}, and {lot} holds {stock.item}")
        if not 0 < cases <= min(wanted.cases_to_ship, stock.cases):
            raise ToolError(f"{order} needs {wanted.cases_to_ship}, and {lot} holds {stock.cases}")
        wanted.cases_to_ship -= cases
        stock.cases -= cases
        key = f"SHP-{len(self.shipments) + 1}"
        self.shipments[key] = Shipment(order=order, lot=lot, cases=cases, service=service)
        return f"Shipment {key}: {cases} cases for {order}, by {service}."

    @tool
    def move_lot(self, lot: LotId, bay: str) -> str:
        """Have a whole lot taken to another bay now. This makes a stock adjustment."""
        lot, bay = one_of(self.lots, lot), one_of(self.bays, bay)
        self.lots[lot].bay = bay
        return self._adjusted(f"{lot} moved to {bay}")

    @tool
    def correct_count(self, lot: LotId, cases: Annotated[int, "The new total."]) -> str:
        """Set the number of cases in a lot. This makes a stock adjustment."""
        if cases < 0:
            raise ToolError("a count cannot be below 0")
        lot = one_of(self.lots, lot)
        self.lots[lot].cases = cases
        return self._adjusted(f"{lot} set to {cases} cases")

    def _adjusted(self, what: str) -> str:
        key = f"ADJ-{len(self.adjustments) + 1}"
        self.adjustments[key] = what
        return f"Adjustment {key}: {what}."
