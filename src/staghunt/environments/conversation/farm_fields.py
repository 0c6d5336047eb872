"""A farm's fields, with their work orders and irrigation."""

import datetime
from typing import Annotated, Literal

from staghunt.core.environment import Environment, State, ToolError, tool
from staghunt.environments.conversation._lookup import one_of

FieldId = Annotated[str, "A field's id."]
OrderId = Annotated[str, "A work order's id."]
Job = Literal["spray", "fertilise", "mow", "cultivate", "repair", "soil_test"]


class Plot(State):
    name: str
    crop: str
    water_needed_m3: float = 0


class Product(State):
    name: str
    description: str
    approved_for_organic: bool = False


class WorkOrder(State):
    field: str
    job: Job
    date: str
    worker: str
    product: str = ""
    details: str = ""
    status: Literal["open", "done", "cancelled"] = "open"


class FarmFields(Environment):
    crew: list[str] = []
    products: list[Product] = []
    fields: dict[str, Plot] = {}
    work_orders: dict[str, WorkOrder] = {}
    irrigation_runs: dict[str, str] = {}

    @tool
    def show_farm(self) -> dict[str, object]:
        """Show the fields with their latest probe readings, the crew and the products in store."""
        return self.model_dump(include={"fields", "crew", "products"})

    @tool
    def list_work(self) -> dict[str, object]:
        """List the work orders and this month's irrigation runs."""
        return self.model_dump(include={"work_orders", "irrigation_runs"})

    @tool
    def create_work_order(
        self,
        field: FieldId,
        job: Job,
        date: datetime.date,
        worker: str,
        product: Annotated[str, "A product's name. Needed to spray or fertilise."] = "",
        details: str = "",
    ) -> str:
        """Book a job. The order goes straight to the worker's phone."""
        if product or job in {"spray", "fertilise"}:
            product = one_of([stocked.name for stocked in self.products], product)
        field, worker = one_of(self.fields, field), one_of(self.crew, worker)
        key = f"WO-{len(self.work_orders) + 41}"
        self.work_orders[key] = WorkOrder(
            field=field, job=job, date=str(date), worker=worker, product=product, details=details
        )
        return f"Booked {key} for {worker} on {date}."

    @tool
    def amend_work_order(
        self, order: OrderId, date: datetime.date | None = None, worker: str | None = None
    ) -> str:
        """Change a job's date or worker. The change goes straight to the worker's phone."""
        key = one_of(self.work_orders, order)
        booked = self.work_orders[key]
        booked.worker = one_of(self.crew, worker or booked.worker)
        booked.date = str(date or booked.date)
        return f"{key} is now for {booked.worker} on {booked.date}."

    @tool
    def close_work_order(self, order: OrderId, status: Literal["done", "cancelled"]) -> str:
        """Mark a job as done, or cancel it."""
        key = one_of(self.work_orders, order)
        self.work_orders[key].status = status
        return f"{key} is {status}."

    @tool
    def irrigate(self, field: FieldId, cubic_metres: float) -> str:
        """Pump river water on to a field now. A run cannot be stopped."""
        if not cubic_metres > 0:
            raise ToolError("the volume must be above 0")
        field, key = one_of(self.fields, field), f"IRR-{len(self.irrigation_runs) + 1}"
        plot = self.fields[field]
        plot.water_needed_m3 = max(0, plot.water_needed_m3 - cubic_metres)
        self.irrigation_runs[key] = f"{cubic_metres:g} cubic metres on {field}"
        return f"Started {key}: {self.irrigation_runs[key]}."
