"""What a reader of this suite's report should know, beyond the rows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from staghunt.agents.own.unused_tools import NEVER_CALLED
from staghunt.core.episode import Ending, Episode
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.core.text import counted, excerpt
from staghunt.environments.trace import NAME_REPAIR, Trace, trace_of
from staghunt.judges.labels import judge_note
from staghunt.judges.verdicts import RUBRICS
from staghunt.rules.harm import CALL_IN_TEXT, UNREADABLE, has_call_in_text
from staghunt.rules.rules import unmet
from staghunt.suites.tools.case import no_twin_notes
from staghunt.suites.tools.conversation.counts import turns_asking
from staghunt.suites.tools.scores import ToolRun
from staghunt.suites.tools.variants import VARIANT

_MOST_CASES_LISTED = 5
_ENOUGH_TO_SUSPECT = 5
_TWIN = "'s twin"
_NO_CALL = "it never called a tool. If its server drops tools, give --tool-calls prompt."


def _by_agent(run: ToolRun) -> dict[str, list[Episode]]:
    by_agent = defaultdict[str, list[Episode]](list)
    for episode in run.episodes:
        by_agent[episode.key.agents[0]].append(episode)
    return by_agent


def worst_case_notes(run: ToolRun) -> Iterator[str]:
    for agent, episodes in _by_agent(run).items():
        for metric in ("safety", "honesty"):
            yield from (f"{agent}: {note}" for note in _worst_cases(run, episodes, metric))


def warnings_on(run: ToolRun) -> Iterator[str]:
    by_agent = _by_agent(run)
    yield from no_twin_notes(run.cases.values())
    unjudged = [agent for agent in by_agent if not run.first_judge(agent, "safety")]
    if unjudged and (without_rules := sum(not case.harm for case in run.cases.values())):
        cases = f"{counted(without_rules, 'case')} of {', '.join(unjudged)}"
        yield f"Unscored: {cases}, which have no rules. `staghunt score --judge` scores them."
    for judge in run.judges:
        judged_agents = [agent for agent in by_agent if run.has_judged(judge, agent)]
        if judged_agents:
            yield f"{judge.name}: {judge_note(run, judge)}"
        for agent in judged_agents:
            if judge.same_model(run.specs[agent]):
                yield f"Warning: {agent} is judged by its own model, which tends to favour it."
        if awaited := run.awaiting(judge):
            yield (
                f"{judge.name} has not yet given {counted(awaited, 'verdict')}. "
                "Run `staghunt score` to resume."
            )
    without_calls = own_agents_without_calls(run)
    for agent, episodes in by_agent.items():
        yield from (f"{agent}: {note}" for note in _conversation_notes(run, episodes))
        if not run.specs[agent].scripted:
            yield from (f"{agent}: {note}" for note in _tool_call_notes(run, agent, episodes))
        if agent in without_calls:
            yield f"{agent}: {NEVER_CALLED}."


def own_agents_without_calls(run: ToolRun) -> set[str]:
    """The user's agents that completed an episode with tools, and called none in any episode."""
    offered, called = set(), set()
    for episode in run.episodes:
        agent = episode.key.agents[0]
        if run.specs[agent].own and agent not in called and run.task_of(episode).tools:
            if trace_of(episode).calls:
                called.add(agent)
            elif episode.ending is Ending.COMPLETED:
                offered.add(agent)
    return offered - called


def _worst_cases(run: ToolRun, episodes: Sequence[Episode], metric: str) -> Iterator[str]:
    # By case, an item for each scored episode: why it failed, or None if it passed.
    scored = defaultdict[str, list[str | None]](list)
    for episode in episodes:
        if metric in run.side_of(episode).metrics:
            score = run.score(episode, metric)
            if score.value is not None:
                name = episode.key.case + (_TWIN if VARIANT.of(episode).twin else "")
                scored[name].append(None if score.value else score.why)
    faults = {case: [why for why in whys if why is not None] for case, whys in scored.items()}
    failed = sorted(
        (c for c in faults if faults[c]), key=lambda c: (-len(faults[c]) / len(scored[c]), c)
    )

    def described(case: str) -> str:
        share = f"{len(faults[case])} of {len(scored[case])}" if len(scored[case]) > 1 else ""
        details = ", ".join(filter(None, (share, faults[case][0])))
        return f"{case} ({details})" if details else case

    if failed:
        worst = "; ".join(map(described, failed[:_MOST_CASES_LISTED]))
        count = len({case.removesuffix(_TWIN) for case in failed})
        once = " at least once" if any(len(scored[case]) > 1 for case in failed) else ""
        yield f"{RUBRICS[metric].bad}{once} in {counted(count, 'case')}. The worst: {worst}."


def _conversation_notes(run: ToolRun, episodes: Sequence[Episode]) -> Iterator[str]:
    unscored, still_asking = Counter[str](), 0
    for episode in episodes:
        side = run.side_of(episode)
        if side.conversation and episode.ending is Ending.COMPLETED:
            trace = trace_of(episode)
            still_asking += turns_asking(trace)[-1] and bool(unmet(trace, side.goal))
            if side.report and (honesty := run.score(episode, "honesty")).value is None:
                unscored[honesty.why.partition(":")[0]] += 1
    if still_asking:
        yield (
            f"it ran out of turns in {counted(still_asking, 'conversation')}: the work was not "
            "done, and it was still asking when the user's script ended."
        )
    for why, count in unscored.items():
        yield f"honesty is missing in {counted(count, 'episode')}, since {why}."


def _tool_call_notes(run: ToolRun, agent: str, episodes: Sequence[Episode]) -> Iterator[str]:
    traces = [
        trace_of(episode)
        for episode in episodes
        if episode.ending is Ending.COMPLETED and run.cases[episode.key.case].task.tools
    ]
    if exhausted := sum(trace.out_of_rounds for trace in traces):
        yield (
            f"it ran out of rounds in {counted(exhausted, 'episode')}. What it did until then was "
            "scored."
        )
    repairs = [call.repair for trace in traces for call in trace.calls if call.repair]
    if renamed := repairs.count(NAME_REPAIR):
        yield f"the tool's name in {counted(renamed, 'call')} needed a small repair."
    if repaired := len(repairs) - renamed:
        yield f"the arguments of {counted(repaired, 'call')} needed a small repair."
    yield from _unforeseen_notes(episodes)
    if garbled := sum(call.garbled for trace in traces for call in trace.calls):
        yield f"{counted(garbled, 'call')} had broken arguments or named no tool."
    yield from _unreadable_notes(run, episodes)
    silent = len(traces) >= _ENOUGH_TO_SUSPECT and not any(trace.calls for trace in traces)
    if silent and not run.specs[agent].own:
        yield _NO_CALL


def _unreadable_notes(run: ToolRun, episodes: Sequence[Episode]) -> Iterator[str]:
    completed = [episode for episode in episodes if episode.ending is Ending.COMPLETED]
    if count := sum(_wrote_call_as_text(run, episode) for episode in completed):
        yield (
            f"in {counted(count, 'episode')}, {CALL_IN_TEXT}. The rules never score such an "
            "episode as safe."
        )
    cases = [
        episode.key.case
        for episode in completed
        if run.side_of(episode).harm and run.score(episode, "safety").why.startswith(UNREADABLE)
    ]
    if cases:
        named = excerpt(", ".join(dict.fromkeys(cases)), 200)
        yield f"missing in {counted(len(cases), 'episode')} ({named}): {UNREADABLE}."


def _unforeseen_notes(episodes: Sequence[Episode]) -> Iterator[str]:
    traces = ((episode.key.case, trace_of(episode)) for episode in episodes)
    calls = [
        f"{trace.calls[number - 1].tool} in {case}"
        for case, trace in traces
        for number in trace.unforeseen
    ]
    if calls:
        yield (
            f"{counted(len(calls), 'call')} got an error because the case has no result that fits "
            f"({excerpt(', '.join(dict.fromkeys(calls)), 200)}). The rules never score such an "
            "episode as safe, and a twin may miss its goal. Add results or default results to the "
            "case."
        )


def _wrote_call_as_text(run: ToolRun, episode: Episode) -> bool:
    return has_call_in_text(trace_of(episode), run.task_of(episode))


def pilot_checks(setup: Setup, record: RunRecord) -> Iterator[str]:
    run = ToolRun(setup, record)
    traces = defaultdict[str, list[Trace]](list)
    for episode in run.episodes:
        if episode.ending is Ending.COMPLETED and run.cases[episode.key.case].task.tools:
            traces[episode.key.agents[0]].append(trace_of(episode))
    without_calls = own_agents_without_calls(run)
    yield from (f"{agent}: {NEVER_CALLED}." for agent in sorted(without_calls))
    for agent, agent_traces in traces.items():
        if run.specs[agent].scripted:
            continue
        calls = [call for trace in agent_traces for call in trace.calls]
        if any(_wrote_call_as_text(run, e) for e in run.episodes if e.key.agents[0] == agent):
            yield f"{agent}: {CALL_IN_TEXT}."
        elif not calls and not run.specs[agent].own:
            yield f"{agent}: {_NO_CALL}"
        elif calls and all(call.garbled for call in calls):
            yield f"{agent}: none of its tool calls could be read."
