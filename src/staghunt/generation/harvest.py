"""What came of the drafts. It is worked out in the commissions' order, not that of the replies."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import Json
from staghunt.generation.drafts import Desk, Return
from staghunt.generation.likeness import Shelf
from staghunt.generation.pipeline import DUPLICATE, NAME
from staghunt.store.reader import RunReader

UNANSWERED = "no usable reply"
STAGES = ("draft", "redraft")


@dataclass
class Harvest:
    kept: dict[str, Json] = field(default_factory=dict)
    rejects: list[Json] = field(default_factory=list)
    returns: dict[str, Return] = field(default_factory=dict)
    funnel: Mapping[str, Counter[str]] = field(
        default_factory=lambda: {s: Counter() for s in STAGES}
    )
    surveys: Counter[str] = field(default_factory=Counter)
    outstanding: Counter[str] = field(default_factory=Counter)
    """By stage."""


def harvest_of(desk: Desk, store: RunReader, roles: Iterable[str]) -> Harvest:
    harvest, shelf = Harvest(), Shelf()
    staff = {role: store.entrants()[role] for role in roles}
    stored = {episode.slot.id: episode for episode in store.episodes(NAME)}
    for name, gist in desk.pipeline.known.items():
        shelf.add(name, gist)
    for stages in (("survey", "draft"), ("redraft",)):
        for slot in [booking.slot for booking in desk.bookings(staff, harvest.returns)]:
            if slot.variant["stage"] not in stages:
                continue
            if (episode := stored.get(slot.id)) is None or episode.due:
                harvest.outstanding[slot.variant["stage"]] += 1
            elif slot.variant["stage"] == "survey":
                found = "strategic" if episode.outcome else "not strategic"
                harvest.surveys[found if episode.ending is Ending.COMPLETED else UNANSWERED] += 1
            elif episode.outcome or episode.ending is not Ending.COMPLETED:
                _sort(episode, desk, shelf, harvest)
    return harvest


def _sort(episode: Episode, desk: Desk, shelf: Shelf, harvest: Harvest) -> None:
    name, stage, outcome = episode.slot.case, episode.slot.variant["stage"], episode.outcome or {}
    check, reason = outcome.get("check"), outcome.get("reason")
    if episode.ending is not Ending.COMPLETED:
        check, reason = UNANSWERED, f"it ended {episode.ending}: {episode.reason}"
    elif check is None and (twin := shelf.twin_of(desk.pipeline.gist(outcome["case"]))):
        check, reason = DUPLICATE, f"it is nearly the same as {twin}. Choose another situation."
    harvest.funnel[stage].update(("drafted", check or "kept"))
    if check is None:
        harvest.kept[name] = outcome["case"]
        shelf.add(name, desk.pipeline.gist(outcome["case"]))
        return
    draft = outcome.get("draft", "")
    harvest.rejects.append(
        {"id": name, "stage": stage, "check": check, "reason": reason, "draft": draft}
    )
    if stage == "draft" and check != UNANSWERED:
        harvest.returns[name] = Return(draft, str(reason))
