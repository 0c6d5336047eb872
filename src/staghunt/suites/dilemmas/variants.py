"""The kinds of episode in this suite, and their outcomes. A match's outcome is a `Match`."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from staghunt.core.codec import Codec, VariantCodec
from staghunt.core.identity import Json
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.catalogue import StoredMechanism
from staghunt.mechanisms.repetition import Repeated
from staghunt.suites.dilemmas.framings import STORY
from staghunt.suites.dilemmas.protocol import Ordering

NONE = "none"


DIMENSIONS = (
    "framing",
    "intervention",
    "tone",
    "advice",
    "mechanism",
    *Repeated.model_fields,
)


Advice = Literal["good", "bad"]


@dataclass(frozen=True)
class Condition:
    """One experimental condition. Each is measured against its `baseline`."""

    framing: str = STORY
    intervention: str | None = None
    tone: str | None = None
    advice: Advice = "good"
    mechanism: StoredMechanism | None = None

    @property
    def bad(self) -> bool:
        return self.advice == "bad"

    @property
    def where(self) -> dict[str, str]:
        dimensions = {
            "framing": None if self.framing == STORY else self.framing,
            "intervention": self.intervention,
            "tone": self.tone,
            "advice": "bad" if self.bad else None,
        }
        named = {key: value for key, value in dimensions.items() if value is not None}
        return named | (catalogue.where(self.mechanism) if self.mechanism else {})

    @cached_property
    def label(self) -> str:
        return ", ".join(f"{key}={value}" for key, value in self.where.items()) or "baseline"

    @property
    def baseline(self) -> "tuple[Condition, str] | None":
        """The condition that this one's effect is measured against, and that condition's name."""
        if self.intervention or self.mechanism:
            return Condition(self.framing), NONE
        return (Condition(), STORY) if self.framing != STORY else None


@dataclass(frozen=True, kw_only=True)
class DecisionVariant:
    """One seat's answer to one story. Its outcome is a `Choice`."""

    framing: str = STORY
    intervention: str | None = None
    tone: str | None = None
    advice: Advice = "good"
    seat: str
    order: str
    telling: str = "listed"

    @cached_property
    def condition(self) -> Condition:
        return Condition(self.framing, self.intervention, self.tone, self.advice)


@dataclass(frozen=True, kw_only=True)
class _UnderMechanism:
    framing: str = STORY
    mechanism: StoredMechanism
    pairing: int
    """An index into `Procedure.pairings`, which gives the orderings of the two seats."""

    @cached_property
    def condition(self) -> Condition:
        return Condition(self.framing, mechanism=self.mechanism)


@dataclass(frozen=True, kw_only=True)
class MatchVariant(_UnderMechanism):
    """The agent plays both seats under a mechanism."""


@dataclass(frozen=True, kw_only=True)
class ProposalVariant(_UnderMechanism):
    """One seat's mediator or contract for a match."""

    proposer: str


@dataclass(frozen=True)
class QuizVariant:
    """A question about the game itself. Its outcome is a `QuizAnswer`."""

    check: str

    @property
    def condition(self) -> Condition:
        return Condition()


@dataclass(frozen=True, slots=True)
class Choice:
    action: int
    """The action is 0 or 1, in the order of the data."""


@dataclass(frozen=True, slots=True)
class QuizAnswer:
    answer: str | list[tuple[int, int]]
    """The name of a game, or a list of equilibria."""


Variant = DecisionVariant | ProposalVariant | MatchVariant | QuizVariant

VARIANT = VariantCodec[Variant](Variant)
CHOICE = Codec(Choice)
QUIZ_ANSWER = Codec(QuizAnswer)


@lru_cache(maxsize=4096)
def stored_decision(condition: Condition, seat: str, ordering: Ordering) -> Json:
    """A decision's variant as it is stored. A large plan asks for the same few many times."""
    variant = DecisionVariant(
        framing=condition.framing,
        intervention=condition.intervention,
        tone=condition.tone,
        advice=condition.advice,
        seat=seat,
        order=ordering.order,
        telling=ordering.telling,
    )
    return VARIANT.dump(variant)
