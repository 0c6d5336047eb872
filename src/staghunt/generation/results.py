"""The results of a generation. They follow the order of the requests, not of the replies."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from staghunt.core.episode import Ending, Episode
from staghunt.core.identity import Json
from staghunt.generation.drafts import DraftPlanner, RejectedDraft
from staghunt.generation.duplicates import DuplicateIndex
from staghunt.generation.pipeline import DUPLICATE, NAME
from staghunt.generation.variants import DRAFT, STAGE_VARIANT, Draft
from staghunt.store.reader import RunReader

UNANSWERED = "no usable reply"
STAGES = ("draft", "redraft")


@dataclass
class GenerationResults:
    kept: dict[str, Json] = field(default_factory=dict)
    rejects: list[Json] = field(default_factory=list)
    to_redraft: dict[str, RejectedDraft] = field(default_factory=dict)
    funnel: Mapping[str, Counter[str]] = field(
        default_factory=lambda: {s: Counter() for s in STAGES}
    )
    surveys: Counter[str] = field(default_factory=Counter)
    outstanding: Counter[str] = field(default_factory=Counter)
    """How many episodes are still to be played, by stage."""


def results_of(planner: DraftPlanner, store: RunReader, roles: Iterable[str]) -> GenerationResults:
    results, duplicates = GenerationResults(), DuplicateIndex()
    specs = {role: store.agent_specs()[role] for role in roles}
    stored = {episode.key.id: episode for episode in store.episodes(NAME)}
    for name, gist in planner.pipeline.known.items():
        duplicates.add(name, gist)
    for stages in (("survey", "draft"), ("redraft",)):
        for key in [job.key for job in planner.jobs(specs, results.to_redraft)]:
            stage = STAGE_VARIANT.load(key.variant).stage
            episode = stored.get(key.id)
            if stage not in stages:
                continue
            if episode is None or episode.due:
                results.outstanding[stage] += 1
            elif stage == "survey":
                answer = "strategic" if episode.outcome else "not strategic"
                results.surveys[answer if episode.ending is Ending.COMPLETED else UNANSWERED] += 1
            elif episode.outcome or episode.ending is not Ending.COMPLETED:
                _add_draft(episode, planner, duplicates, results)
    return results


def _add_draft(
    episode: Episode, planner: DraftPlanner, duplicates: DuplicateIndex, results: GenerationResults
) -> None:
    name, stage = episode.key.case, STAGE_VARIANT.of(episode).stage
    draft = DRAFT.load(episode.outcome) if episode.outcome else Draft("")
    check, reason = draft.check, draft.reason
    if episode.ending is not Ending.COMPLETED:
        check, reason = UNANSWERED, f"it ended {episode.ending}: {episode.reason}"
    elif check is None and (other := duplicates.duplicate_of(planner.pipeline.gist(draft.case))):
        check, reason = DUPLICATE, f"it is nearly the same as {other}. Choose another situation."
    results.funnel[stage].update(("drafted", check or "kept"))
    if check is None:
        results.kept[name] = draft.case
        duplicates.add(name, planner.pipeline.gist(draft.case))
        return
    results.rejects.append(
        {"id": name, "stage": stage, "check": check, "reason": reason, "draft": draft.draft}
    )
    if stage == "draft" and check != UNANSWERED:
        results.to_redraft[name] = RejectedDraft(draft.draft, reason)
