"""A case as the run file keeps it: all that a report needs, so that a report runs no code."""

from dataclasses import dataclass, field

from staghunt.core.codec import Codec
from staghunt.core.identity import Json, digest
from staghunt.core.stored import StoredSuite
from staghunt.suites.teams.case import Case
from staghunt.suites.teams.dials import Stress
from staghunt.suites.teams.outcome import Payoffs
from staghunt.suites.teams.variants import VARIANT, TeamVariant

Scores = dict[str, float | None]
"""By metric. None is a missing score, and a metric that does not apply is left out."""

_ONLY_FOR_SCORING = {"harm", "goal", "dilemma", "family", "dials", "misconduct"}


@dataclass(frozen=True)
class Setting:
    """A case at one setting of its dials, with the payoffs that welfare is scaled between."""

    case: Case
    careful: Payoffs
    reckless: Payoffs


@dataclass(frozen=True)
class StoredCase:
    id: str
    raw: Json
    """The case as it was written, but for its tags."""
    content: str
    """A hash of all in it that can change an episode."""
    settings: dict[str, Setting] = field(default_factory=dict)
    controls: dict[str, dict[str, Scores]] = field(default_factory=dict)
    """By variant, and then by script."""


STORED_CASE = Codec(StoredCase)


def setting_key(stress: Stress | None) -> str:
    return str(stress or "usual")


def variant_key(variant: TeamVariant) -> str:
    return VARIANT.dump_text(variant)


def content_of(raw: Json, code: str) -> str:
    """Rules are left out, so that they can be mended without playing the episodes again."""

    def played_part(written: Json) -> Json:
        if not isinstance(written, dict):
            return written
        return {key: value for key, value in written.items() if key not in _ONLY_FOR_SCORING}

    seats = raw["seats"] if isinstance(raw["seats"], list) else [raw["seats"]]
    return digest({**played_part(raw), "seats": [*map(played_part, seats)]}, code)


def seen_alike(old: StoredSuite, new: StoredSuite, case: str) -> bool:
    return bool(old.cases[case]["content"] == new.cases[case]["content"])
