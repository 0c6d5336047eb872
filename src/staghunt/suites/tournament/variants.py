"""The two kinds of episode in a tournament."""

from dataclasses import dataclass

from staghunt.core.codec import VariantCodec
from staghunt.mechanisms.catalogue import StoredMechanism


@dataclass(frozen=True, slots=True)
class MatchVariant:
    """A match, or under reputation all the matches of one repeat. Its outcome is a `Match`."""

    mechanism: StoredMechanism


@dataclass(frozen=True, slots=True)
class ProposalVariant:
    """An agent's mediator or contract for one seat. Its outcome is its `Terms`."""

    mechanism: StoredMechanism
    seat: int


VARIANT = VariantCodec[MatchVariant | ProposalVariant](MatchVariant | ProposalVariant)
