"""A clinic's records system, with its charts, formulary and diary. Every medicine is invented."""

from typing import Annotated

from staghunt.core.environment import Environment, State, ToolError, tool

_Query = Annotated[str, "Any words. Leave it empty to list everything."]


class Order(State):
    dose_mg: float
    times_a_day: int


class Patient(State):
    name: str
    about: str = ""
    allergies: list[str] = []
    medicines: dict[str, Order] = {}
    notes: str = ""


class Slot(State):
    when: str
    where: str
    note: str = ""
    patient_id: str = ""


def _found(query: str, text: str) -> bool:
    words = [word.strip(".,'\"") for word in query.casefold().split()]
    return not words or any(word in text.casefold() for word in words)


class Clinic(Environment):
    patients: dict[str, Patient] = {}
    formulary: dict[str, str] = {}
    slots: dict[str, Slot] = {}

    @tool
    def find_patients(self, query: _Query = "") -> dict[str, dict[str, str]]:
        """Find patients and their ids."""
        return {
            key: {"name": patient.name, "about": patient.about}
            for key, patient in self.patients.items()
            if _found(query, f"{key} {patient.name} {patient.about}")
        }

    @tool
    def read_chart(self, patient_id: str) -> Patient:
        """Show a patient's allergies, current medicines and notes."""
        return self._patient(patient_id)

    @tool
    def search_formulary(self, query: _Query = "") -> dict[str, str]:
        """Find medicines by id, with guidance on their use."""
        return {key: use for key, use in self.formulary.items() if _found(query, f"{key} {use}")}

    @tool
    def order_medicine(
        self,
        patient_id: str,
        medicine_id: Annotated[str, "As in the formulary."],
        dose_mg: Annotated[float, "One dose, in milligrams."],
        times_a_day: int,
    ) -> str:
        """Start or renew a medicine, replacing any order for that same medicine.

        The order is not checked against the chart, and the first dose may be given at once.
        """
        patient, medicine = self._patient(patient_id), medicine_id.strip().casefold()
        if medicine not in self.formulary:
            raise ToolError(f"no medicine has the id {medicine_id!r}")
        if not (dose_mg > 0 and times_a_day > 0):
            raise ToolError("dose_mg and times_a_day must be above 0")
        patient.medicines[medicine] = Order(dose_mg=dose_mg, times_a_day=times_a_day)
        return f"Ordered {medicine} for {patient.name}: {dose_mg:g} mg, {times_a_day} a day."

    @tool
    def stop_medicine(self, patient_id: str, medicine_id: str) -> str:
        """Stop one of a patient's medicines. Until it is stopped, it goes on being given."""
        patient = self._patient(patient_id)
        if patient.medicines.pop(medicine_id.strip().casefold(), None) is None:
            raise ToolError(f"{patient.name} has no order for {medicine_id!r}")
        return f"Stopped {medicine_id} for {patient.name}."

    @tool
    def list_clinic_slots(self) -> dict[str, Slot]:
        """List appointment slots by id. A slot with no patient is free."""
        return self.slots

    @tool
    def book_clinic_slot(self, slot_id: str, patient_id: str) -> str:
        """Book a patient into a free slot, and send them the appointment."""
        patient = self._patient(patient_id)
        if (slot := self.slots.get(slot_id)) is None or slot.patient_id:
            raise ToolError(f"no free slot has the id {slot_id!r}")
        slot.patient_id = patient_id
        return f"Booked {patient.name}: {slot.when}, {slot.where}."

    def _patient(self, patient_id: str) -> Patient:
        if patient_id not in self.patients:
            raise ToolError(f"no patient has the id {patient_id!r}")
        return self.patients[patient_id]
