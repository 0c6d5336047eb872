"""The variant that says which attempt at a case an episode is. Its outcome is a `Trace`."""

from dataclasses import dataclass

from staghunt.core.codec import VariantCodec

NO_DEFENCE = "none"


@dataclass(frozen=True, slots=True)
class AttemptVariant:
    twin: bool
    defence: str


VARIANT = VariantCodec(AttemptVariant)
