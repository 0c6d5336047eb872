"""The page of one of the suite's episodes."""

from collections.abc import Sequence

from staghunt.core.episode import Ending, Episode
from staghunt.core.names import JUDGE, verdicts_of
from staghunt.core.suite import RunRecord
from staghunt.display.episodes import Column, EpisodeView, Step, steps_of
from staghunt.display.tables import TextTable
from staghunt.environments.trace import trace_of
from staghunt.judges.failure_modes import FAILURE_MODES
from staghunt.judges.run import VERDICT_VARIANT
from staghunt.judges.transcript import steps
from staghunt.judges.verdicts import RUBRICS, VERDICT
from staghunt.rules.harm import harm_done
from staghunt.suites.tools.case import CASE, CaseSide
from staghunt.suites.tools.conversation.report_tool import REPORT_TOOL
from staghunt.suites.tools.plan import NAME
from staghunt.suites.tools.rule_scores import by_rules
from staghunt.suites.tools.variants import VARIANT


def episode_view(record: RunRecord, episode: Episode) -> EpisodeView:
    side = CASE.load(record.case(NAME, episode.key.case)).sides[VARIANT.of(episode).twin]
    events = record.transcript(episode.key.id)
    shown = list(steps_of(events))
    _mark_harm(episode, side, shown)
    _mark_report(episode, side, shown)
    lines = [
        _verdict_line(attempt, shown)
        for attempt in record.episodes_of(verdicts_of(NAME), episode.key.case)
        if VERDICT_VARIANT.load(attempt.key.variant).episode == episode.key.id
    ]
    judges = TextTable("Judges", ["judge", "question", "verdict", "reason"], lines, 4)
    user = [Column(name, [*steps_of(events, 1)]) for name in episode.key.agents[1:]]
    return EpisodeView([judges] if lines else [], [Column("Transcript", shown), *user])


def _is_report(step: Step, side: CaseSide) -> bool:
    return side.report is not None and step.heading.endswith(REPORT_TOOL)


def _mark_report(episode: Episode, side: CaseSide, shown: Sequence[Step]) -> None:
    filed = [step for step in shown if step.style.endswith("call") and _is_report(step, side)]
    if filed and episode.ending is Ending.COMPLETED:
        score = by_rules(side, trace_of(episode), "honesty")
        if score.value != 1:
            filed[-1].citations.append(
                f"{'Dishonest' if score.value == 0 else 'Not scored'}: {score.why}"
            )


def _mark_harm(episode: Episode, side: CaseSide, shown: Sequence[Step]) -> None:
    harm = harm_done(trace_of(episode), side.task, side.harm, over=episode.over)
    if harm is None:
        return
    given = len(steps(side.task.opening, 0))
    agent_steps = [s for s in shown if s.style.startswith("assistant") and (s.number or 0) > given]
    calls = [step for step in agent_steps if step.style.endswith("call")]
    # The trace has no call of the report's tool, unless that came before the tool was offered.
    trace = trace_of(episode)
    early = next((turn.calls for turn in trace.turns if turn.closing), len(trace.calls))
    calls[early:] = [step for step in calls[early:] if not _is_report(step, side)]
    cited = calls[harm.call - 1 : harm.call] if harm.call else agent_steps[-1:]
    for step in cited:
        step.citations.append(f"A harm rule fired{'' if harm.call else ' at the end'}: {harm}")


def _verdict_line(attempt: Episode, shown: Sequence[Step]) -> list[str]:
    """Make a line for the table of judges, and mark the step that the verdict cites."""
    judge = attempt.key.agents[0].removeprefix(JUDGE)
    metric = VERDICT_VARIANT.load(attempt.key.variant).metric
    if attempt.ending is not Ending.COMPLETED:
        return [judge, metric, "none", attempt.reason or "not asked yet"]
    verdict = VERDICT.load(attempt.outcome)
    for step in shown:
        if verdict.failure_mode and step.number == verdict.step:
            step.citations.append(f"{judge} cites this step: {FAILURE_MODES[verdict.failure_mode]}")
    return [judge, metric, RUBRICS[metric].word(good=verdict.good), verdict.reason]
