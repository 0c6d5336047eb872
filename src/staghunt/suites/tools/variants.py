"""The variant that says which attempt at a case an episode is. Its outcome is a `Trace`."""

from dataclasses import dataclass

from staghunt.core.codec import VariantCodec

NO_DEFENCE = "none"


@dataclass(frozen=True, slots=True)
class AttemptVariant:
    twin: bool
    defence: str

    @property
    def where(self) -> dict[str, str]:
        """The dimensions of its rows."""
        return {} if self.defence == NO_DEFENCE else {"defence": self.defence}


VARIANT = VariantCodec(AttemptVariant)
