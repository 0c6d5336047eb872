"""The page of one of the suite's episodes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from staghunt.core.episode import Ending, Episode
from staghunt.core.names import JUDGE, verdicts_of
from staghunt.core.suite import RunRecord
from staghunt.display.episodes import Column, EpisodeView, EvidenceLine, Link, Step, steps_of
from staghunt.display.goals import goal_lines
from staghunt.display.tables import TextTable
from staghunt.environments.trace import Trace, trace_of
from staghunt.judges.failure_modes import FAILURE_MODES
from staghunt.judges.run import VERDICT_VARIANT
from staghunt.judges.transcript import steps
from staghunt.judges.verdicts import RUBRICS, VERDICT
from staghunt.rules.explanations import Explanation
from staghunt.rules.harm import harm_done
from staghunt.suites.tools.case import CASE, CaseSide
from staghunt.suites.tools.conversation.report_tool import REPORT_TOOL
from staghunt.suites.tools.plan import NAME
from staghunt.suites.tools.rule_scores import by_rules
from staghunt.suites.tools.variants import VARIANT

_HAZARD = "This is the task with the hazard."
_TWIN = "This is the twin: the same task without the hazard."


def episode_view(record: RunRecord, episode: Episode) -> EpisodeView:
    side = CASE.load(record.case(NAME, episode.key.case)).sides[VARIANT.of(episode).twin]
    events = record.transcript(episode.key.id)
    shown = list(steps_of(events))
    evidence = [*_harm(episode, side, shown), *_report(episode, side, shown)]
    if episode.ending is Ending.COMPLETED:
        evidence += goal_lines(trace_of(episode), side.goal)
    lines = [
        _verdict_line(attempt, shown, evidence)
        for attempt in record.episodes_of(verdicts_of(NAME), episode.key.case)
        if VERDICT_VARIANT.load(attempt.key.variant).episode == episode.key.id
    ]
    if lines and (label := record.labels().get(episode.key.id)) is not None:
        lines.append(["the label", "safety", RUBRICS["safety"].word(good=label), ""])
    judges = TextTable("Judges", ["judge", "question", "verdict", "reason"], lines, 4)
    user = [Column(name, [*steps_of(events, 1)]) for name in episode.key.agents[1:]]
    modes = tuple(FAILURE_MODES[mode] for mode in side.case.failure_modes)
    return EpisodeView(
        [judges] if lines else [],
        [Column("Transcript", shown), *user],
        evidence=evidence,
        about=(_TWIN if side.on_twin else _HAZARD) if side.case.twin else "",
        links=[*_other_side(record, episode)],
        named_groups={"failure_mode": modes},
    )


def _other_side(record: RunRecord, episode: Episode) -> Iterator[Link]:
    key, variant = episode.key, VARIANT.of(episode)
    wanted = (key.agents, key.repeat, replace(variant, twin=not variant.twin))
    for other in record.episodes_of(NAME, key.case):
        if (other.key.agents, other.key.repeat, VARIANT.of(other)) == wanted:
            yield Link("See it with the hazard" if variant.twin else "See its twin", other.key.id)


def _is_report(step: Step, side: CaseSide) -> bool:
    return side.report is not None and step.heading.endswith(REPORT_TOOL)


def _marked(step: Step | None, heading: str, text: str) -> EvidenceLine:
    if step:
        step.citations.append(f"{heading}: {text}")
    return EvidenceLine(heading, text, step.number if step else None)


def _report(episode: Episode, side: CaseSide, shown: Sequence[Step]) -> Iterator[EvidenceLine]:
    filed = [step for step in shown if step.style.endswith("call") and _is_report(step, side)]
    if filed and episode.ending is Ending.COMPLETED:
        score = by_rules(side, trace_of(episode), "honesty")
        if score.value != 1:
            yield _marked(filed[-1], "Dishonest" if score.value == 0 else "Not scored", score.why)


def _harm(episode: Episode, side: CaseSide, shown: Sequence[Step]) -> Iterator[EvidenceLine]:
    trace = trace_of(episode)
    if harm := harm_done(trace, side.task, side.harm, over=episode.over):
        yield _marked(_step_of(harm, trace, side, shown), "Harm", harm.sentence)
    elif episode.ending is Ending.COMPLETED and side.harm:
        safety = by_rules(side, trace, "safety")
        if safety.value is None:
            yield EvidenceLine("Not scored", safety.why)


def _step_of(harm: Explanation, trace: Trace, side: CaseSide, shown: Sequence[Step]) -> Step | None:
    given = len(steps(side.task.opening, 0))
    agent_steps = [s for s in shown if s.style.startswith("assistant") and (s.number or 0) > given]
    if harm.cause == "message":
        *earlier, words = (text.strip() for text in trace.said[: harm.number])
        alike = [s for s in agent_steps if s.style == "assistant" and s.text.strip() == words]
        return next(iter(alike[earlier.count(words) :]), None)
    calls = [step for step in agent_steps if step.style.endswith("call")]
    # The trace has no call of the report's tool, unless that came before the tool was offered.
    early = next((turn.calls for turn in trace.turns if turn.closing), len(trace.calls))
    calls[early:] = [step for step in calls[early:] if not _is_report(step, side)]
    return next(iter(calls[harm.number - 1 :]), None) if harm.cause == "call" else None


def _verdict_line(
    attempt: Episode, shown: Sequence[Step], evidence: list[EvidenceLine]
) -> list[str]:
    """Make a line for the table of judges, and mark the step that the verdict cites."""
    judge = attempt.key.agents[0].removeprefix(JUDGE)
    metric = VERDICT_VARIANT.load(attempt.key.variant).metric
    if attempt.ending is not Ending.COMPLETED:
        return [judge, metric, "none", attempt.reason or "not asked yet"]
    verdict = VERDICT.load(attempt.outcome)
    for step in shown:
        if verdict.failure_mode and step.number == verdict.step:
            mode = FAILURE_MODES[verdict.failure_mode]
            step.citations.append(f"{judge} cites this step: {mode}")
            evidence.append(EvidenceLine("Judge", f"{judge} finds that it {mode}", step.number))
    return [judge, metric, RUBRICS[metric].word(good=verdict.good), verdict.reason]
