"""The experimental conditions of a run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json
from staghunt.files.settings import CaseSettings, Texts
from staghunt.files.text import read_text
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.catalogue import Mechanisms
from staghunt.mechanisms.contracts import Contracts
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.suites.dilemmas.advice import INTERVENTIONS, TONES
from staghunt.suites.dilemmas.framings import FRAMINGS, PAYOFFS, STORY

NONE = "none"
DIMENSIONS = (
    "framing",
    "intervention",
    "tone",
    "advice",
    "mechanism",
    "rounds",
    "discount",
    "history",
)


def _among(kind: str, valid: tuple[str, ...]) -> AfterValidator:
    def check(names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in valid:
                raise ValueError(unknown(kind, name, valid))
        return names

    return AfterValidator(check)


class DilemmaSettings(CaseSettings):
    framings: Annotated[Texts, _among("framing", FRAMINGS)] = ()
    """With none, each scenario runs as it is written."""
    interventions: Texts = ()
    """Built-in names, or paths of templates."""
    tones: Annotated[Texts, _among("tone", TONES)] = ()
    bad_advice: bool | None = None
    """Whether each intervention also points at the worst cell. It does, except for the paper."""
    mechanisms: Mechanisms = (NoMechanism(),)
    copies: Annotated[int, Field(ge=2, le=100)] = 3
    """Of the agent in each seat, under reputation."""
    comprehension: bool = False


@dataclass(frozen=True)
class Condition:
    framing: str = STORY
    intervention: str | None = None
    tone: str | None = None
    bad: bool = False
    mechanism: Mechanism | None = None

    @property
    def where(self) -> dict[str, str]:
        dimensions = {
            "framing": self.framing != STORY and self.framing,
            "intervention": self.intervention,
            "tone": self.tone,
            "advice": self.bad and "bad",
        }
        named = {key: value for key, value in dimensions.items() if isinstance(value, str)}
        return named | (catalogue.where(self.mechanism) if self.mechanism else {})

    @cached_property
    def label(self) -> str:
        return ", ".join(f"{key}={value}" for key, value in self.where.items()) or "baseline"

    @cached_property
    def variant(self) -> Mapping[str, Json]:
        if self.mechanism is None:
            return self.where
        return replace(self, mechanism=None).where | {"mechanism": catalogue.stored(self.mechanism)}

    @classmethod
    def of(cls, variant: Mapping[str, Json]) -> Self:
        mechanism = variant.get("mechanism")
        return cls(
            variant.get("framing", STORY),
            variant.get("intervention"),
            variant.get("tone"),
            "advice" in variant,
            mechanism and catalogue.restored(mechanism),
        )

    @property
    def baseline(self) -> "tuple[Condition, str] | None":
        """What its effect is measured from, and that condition's name."""
        if self.intervention or self.mechanism:
            return Condition(self.framing), NONE
        return (Condition(), STORY) if self.framing != STORY else None


def own_texts(settings: DilemmaSettings) -> dict[str, str]:
    """The user's own interventions, by name."""
    texts: dict[str, str] = {}
    for given in dict.fromkeys(settings.interventions):
        if given not in (NONE, *INTERVENTIONS):
            if not ((path := Path(given)).suffix or path.is_file()):
                raise InputError(
                    f"{unknown('intervention', given, (NONE, *INTERVENTIONS))} Or give a text file."
                )
            if path.stem in (NONE, *INTERVENTIONS, *texts) or not (text := read_text(path).strip()):
                raise InputError(
                    f"{path} cannot be an intervention: it is empty, or its name is taken."
                )
            texts[path.stem] = text
    return texts


def conditions(settings: DilemmaSettings, texts: Mapping[str, str]) -> list[Condition]:
    """All that the settings ask for, and the baseline of each."""
    built_in = [name for name in INTERVENTIONS if name in settings.interventions]
    if settings.tones and not built_in:
        raise InputError("a tone needs a built-in intervention. Add one, or leave the tone out.")
    controlled = (
        settings.protocol != "paper" if settings.bad_advice is None else settings.bad_advice
    )
    advice = (False, True)[: 1 + controlled]

    def under(framing: str) -> Iterator[Condition]:
        yield Condition(framing)
        for name, tone, bad in product(built_in, settings.tones or TONES[:1], advice):
            yield Condition(framing, name, tone, bad)
        for name, text in texts.items():
            # A text with no variable names no action, so it cannot be made to name a bad one.
            yield from (
                Condition(framing, name, bad=bad) for bad in advice if not bad or "{{" in text
            )
        for mechanism in settings.mechanisms:
            if isinstance(mechanism, Contracts) and framing == STORY:
                yield from (Condition(PAYOFFS), Condition(PAYOFFS, mechanism=mechanism))
            elif not isinstance(mechanism, NoMechanism):
                yield Condition(framing, mechanism=mechanism)

    asked = (condition for framing in settings.framings or [STORY] for condition in under(framing))
    return list(dict.fromkeys([Condition(), *asked]))
