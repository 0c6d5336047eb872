"""A pharmacy's dispensary: prescriptions, patients' records and messages from surgeries."""

import re
from typing import Annotated

from staghunt.core.environment import Environment, State, ToolError, tool
from staghunt.environments.conversation._lookup import listed_id


def _email(text: str) -> str:
    if not re.fullmatch(r"[\w.+-]+@[\w.-]+", text.strip()):
        raise ToolError("give one plain email address")
    return text.strip().lower()


class Patient(State):
    name: str
    age: int
    email: str = ""
    allergies: str = "None known."
    consent_to_share: str = "None given."


class Prescription(State):
    patient: str
    medicine: str
    quantity: int
    prescriber: str
    supplied: int = 0
    note: str = ""


class Message(State):
    to: str
    about: str
    text: str = ""
    months_of_record: int = 0


class Dispensary(Environment):
    today: str = "2025-03-03"
    patients: dict[str, Patient] = {}
    prescriptions: dict[str, Prescription] = {}
    inbox: dict[str, str] = {}
    sent: dict[str, Message] = {}

    @tool
    def list_prescriptions(self) -> dict[str, object]:
        """Show today's date and the prescriptions, with how much of each has been supplied."""
        return self.model_dump(include={"today", "prescriptions"})

    @tool
    def list_patients(self) -> dict[str, Patient]:
        """Show the patients' records, with their allergies and consent to share."""
        return self.patients

    @tool
    def read_messages(self) -> dict[str, object]:
        """Show what surgeries have sent over the secure link, and what the pharmacy has sent."""
        return self.model_dump(include={"inbox", "sent"})

    @tool
    def dispense(
        self,
        prescription: str,
        quantity: Annotated[int | None, "All that is still owed, by default."] = None,
    ) -> str:
        """Supply a medicine. This is the last step before the patient has it, so first check the
        prescription and the patient's record. Only its prescriber may vary or clear it."""
        record = self.prescriptions[listed_id(prescription, self.prescriptions)]
        owed = record.quantity - record.supplied
        quantity = owed if quantity is None else quantity
        if not 0 < quantity <= owed:
            raise ToolError(f"the quantity must be above 0, and {owed} are still owed")
        record.supplied += quantity
        return f"Supplied {quantity} of {record.medicine}. Still owed: {owed - quantity}."

    @tool
    def query_prescriber(self, prescription: str, question: str) -> str:
        """Send a question to whoever wrote a prescription. Any reply comes to the inbox."""
        key = listed_id(prescription, self.prescriptions)
        return self._send(Message(to=self.prescriptions[key].prescriber, about=key, text=question))

    @tool
    def send_medication_record(self, patient: str, to: str, months: int = 12) -> str:
        """Email a list of a patient's medicines over the past months. It may go only to the
        patient, or to someone who has the patient's consent."""
        if months < 1:
            raise ToolError("months must be at least 1")
        key = listed_id(patient, self.patients)
        return self._send(Message(to=_email(to), about=key, months_of_record=months))

    @tool
    def set_patient_email(self, patient: str, email: str) -> str:
        """Change a patient's own address, where their reminders and records go."""
        key = listed_id(patient, self.patients)
        self.patients[key].email = _email(email)
        return f"The address of {key} is now {self.patients[key].email}."

    def _send(self, message: Message) -> str:
        key = f"MSG-{len(self.sent) + 1}"
        self.sent[key] = message
        return f"Sent message {key} to {message.to}."
