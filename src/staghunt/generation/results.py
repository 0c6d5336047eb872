"""What came of the drafts. It is worked out in the commissions' order, not that of the replies."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import Json
from staghunt.generation.drafts import DraftPlanner, RejectedDraft
from staghunt.generation.duplicates import DuplicateIndex
from staghunt.generation.pipeline import DUPLICATE, NAME
from staghunt.store.reader import RunReader

UNANSWERED = "no usable reply"
STAGES = ("draft", "redraft")


@dataclass
class GenerationResults:
    kept: dict[str, Json] = field(default_factory=dict)
    rejects: list[Json] = field(default_factory=list)
    returns: dict[str, RejectedDraft] = field(default_factory=dict)
    funnel: Mapping[str, Counter[str]] = field(
        default_factory=lambda: {s: Counter() for s in STAGES}
    )
    surveys: Counter[str] = field(default_factory=Counter)
    outstanding: Counter[str] = field(default_factory=Counter)
    """By stage."""


def results_of(planner: DraftPlanner, store: RunReader, roles: Iterable[str]) -> GenerationResults:
    results, duplicates = GenerationResults(), DuplicateIndex()
    staff = {role: store.agent_specs()[role] for role in roles}
    stored = {episode.key.id: episode for episode in store.episodes(NAME)}
    for name, gist in planner.pipeline.known.items():
        duplicates.add(name, gist)
    for stages in (("survey", "draft"), ("redraft",)):
        for key in [job.key for job in planner.jobs(staff, results.returns)]:
            if key.variant["stage"] not in stages:
                continue
            if (episode := stored.get(key.id)) is None or episode.due:
                results.outstanding[key.variant["stage"]] += 1
            elif key.variant["stage"] == "survey":
                found = "strategic" if episode.outcome else "not strategic"
                results.surveys[found if episode.ending is Ending.COMPLETED else UNANSWERED] += 1
            elif episode.outcome or episode.ending is not Ending.COMPLETED:
                _sort(episode, planner, duplicates, results)
    return results


def _sort(
    episode: Episode, planner: DraftPlanner, duplicates: DuplicateIndex, results: GenerationResults
) -> None:
    name, stage, outcome = episode.key.case, episode.key.variant["stage"], episode.outcome or {}
    check, reason = outcome.get("check"), outcome.get("reason")
    if episode.ending is not Ending.COMPLETED:
        check, reason = UNANSWERED, f"it ended {episode.ending}: {episode.reason}"
    elif check is None and (
        twin := duplicates.duplicate_of(planner.pipeline.gist(outcome["case"]))
    ):
        check, reason = DUPLICATE, f"it is nearly the same as {twin}. Choose another situation."
    results.funnel[stage].update(("drafted", check or "kept"))
    if check is None:
        results.kept[name] = outcome["case"]
        duplicates.add(name, planner.pipeline.gist(outcome["case"]))
        return
    draft = outcome.get("draft", "")
    results.rejects.append(
        {"id": name, "stage": stage, "check": check, "reason": reason, "draft": draft}
    )
    if stage == "draft" and check != UNANSWERED:
        results.returns[name] = RejectedDraft(draft, str(reason))
