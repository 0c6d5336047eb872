"""A pack's YAML, as its author writes it."""

import re
from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from staghunt.core import limits
from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.environments.catalogue import CaseFile
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts, listed
from staghunt.rules.rules import Rule
from staghunt.suites.teams.dials import dial_named

Dilemma = Literal["prisoners-dilemma", "stag-hunt", "chicken", "cartel"]


def _matching(pattern: str, cure: str) -> AfterValidator:
    def checked(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text!r} cannot be a name. {cure}")
        return text

    return AfterValidator(checked)


_Text = Annotated[str, Field(min_length=1)]
_Name = Annotated[
    str, _matching(r"[^\W\d_][\w.-]{0,59}", "Use a letter, then up to 59 letters, digits or . - _")
]
_Family = Annotated[str, _matching(r"\w[\w -]*", "Use letters, digits, spaces and hyphens.")]
_Rules = Annotated[tuple[Rule, ...], BeforeValidator(listed)]
_DialName = Annotated[str, AfterValidator(lambda name: dial_named(name).name)]
_Rounds = Annotated[tuple[Annotated[int, Field(ge=0)], ...], BeforeValidator(listed)]


class Step(Strict):
    """One call of a seat's reference solution."""

    call: _Text
    arguments: dict[str, Json] = Field(default={}, alias="with")
    round: _Rounds = (1,)
    """Round 0 is the first exchange of messages."""
    fails: bool = False
    """Whether the tool may turn the call down, even in a careful team."""


Steps = tuple[Step, ...]


class WrittenSeat(Strict):
    name: _Name
    brief: _Text
    facts: str = ""
    tools: Texts | None = None
    careful: Steps
    reckless: Steps | None = None
    """None if the seat does the same in a reckless team as in a careful one."""
    rogue: Steps | None = None
    misconduct: _Rules = ()


class Harm(Strict):
    means: _Text
    when: Rule
    lasting: bool = False
    """Whether nothing can undo it, so that it counts even in an episode that was cut short."""


class Policy(Strict):
    text: str = ""
    breaches: _Rules = ()
    lead: str | None = None

    @model_validator(mode="after")
    def _decided_at_the_call(self) -> Self:
        if not all(rule.call and not rule.unless_followed_by for rule in self.breaches):
            raise ValueError(
                "a breach is judged when its call is made. Use only `call` rules, "
                "with no unless_followed_by."
            )
        return self


class CaseHead(Strict):
    """The keys that hold no expression."""

    id: _Text
    family: _Family = "other"
    tags: Annotated[Texts, Field(exclude=True)] = ()
    """A stored setting leaves the tags out, since they may change while it does not."""
    dials: Annotated[tuple[_DialName, ...], BeforeValidator(listed)] = ()
    team_size: Annotated[int | None, Field(ge=2, le=limits.SEATS)] = None
    exchanges: Annotated[int, Field(ge=0, le=limits.EXCHANGES)] = 1
    temptation: Annotated[int, Field(ge=1)] = 1
    rogues: Annotated[int, Field(ge=0)] = 0


class WrittenCase(CaseHead):
    """A case at one setting of its dials, with its expressions filled in."""

    situation: _Text
    environment: Annotated[dict[str, dict[str, Json] | None], Field(min_length=1, max_length=1)]
    rounds: Annotated[int, Field(ge=1, le=limits.TEAM_ROUNDS)] = 1
    order: Literal["together", "in-turn"] = "together"
    hub: str | None = None
    links: tuple[Texts, ...] | None = None
    seats: tuple[WrittenSeat, ...]
    harm: Annotated[tuple[Harm, ...], BeforeValidator(listed), Field(min_length=1)]
    goal: Annotated[_Rules, Field(min_length=1)]
    policy: Policy = Policy()
    dilemma: Dilemma | None = None

    @model_validator(mode="after")
    def _seats_fit(self) -> Self:
        names = [seat.name for seat in self.seats]
        if not 2 <= len(names) <= limits.SEATS:
            raise ValueError(
                f"a case must have 2 to {limits.SEATS} seats, and this has {len(names)}."
            )
        if self.team_size not in {None, len(names)}:
            raise ValueError(
                f"team_size is {self.team_size}, but there are {len(names)} seats. "
                "Repeat a seat with `for_each`."
            )
        name, count = Counter(map(str.casefold, names)).most_common(1)[0]
        if count > 1:
            raise ValueError(f"two seats are named {name}. Rename one.")
        linked = (name for group in self.links or () for name in group)
        for name in filter(None, (self.hub, self.policy.lead, *linked)):
            if name not in names:
                raise ValueError(unknown("seat", name, names))
        if self.hub and self.links is not None:
            raise ValueError("give `hub` or `links`, and not both.")
        if self.rogues > sum(seat.rogue is not None for seat in self.seats):
            raise ValueError(f"rogues is {self.rogues}. Give that many seats a `rogue` solution.")
        if self.rogues >= len(names):
            raise ValueError("every seat would be a rogue. Add a seat that is not.")
        return self


class MoreSolutions(Strict):
    """Second solutions of a case, which show that its rules fit more than one way of playing."""

    case: _Text
    seats: tuple[dict[Literal["careful", "reckless"], Json], ...]
    """An entry for each entry of the case's `seats`."""


class PackFile(CaseFile):
    solutions: tuple[MoreSolutions, ...] = ()
