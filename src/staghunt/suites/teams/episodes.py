"""The page of one of the suite's episodes."""

from collections.abc import Sequence

from staghunt.core.episode import Episode
from staghunt.core.suite import RunRecord
from staghunt.display.episodes import (
    Column,
    EpisodeView,
    EvidenceLine,
    Period,
    Step,
    Timeline,
    steps_of,
)
from staghunt.display.goals import goal_lines
from staghunt.display.structured import laid_out, value_laid_out
from staghunt.display.tables import TextTable
from staghunt.suites.teams.harm import Finding, harm_found, harms_for
from staghunt.suites.teams.outcome import Action, Outcome
from staghunt.suites.teams.results import Played, played_one
from staghunt.suites.teams.sources import NAME
from staghunt.suites.teams.stored import STORED_CASE
from staghunt.suites.teams.talk import MESSAGE, promises_kept


def episode_view(record: RunRecord, episode: Episode) -> EpisodeView:
    played = played_one(episode, STORED_CASE.load(record.case(NAME, episode.key.case)))
    assert played is not None
    case, outcome = played.setting.case, played.outcome
    events = record.transcript(episode.key.id)
    harms = dict.fromkeys([None, played.variant.seat])
    findings = [
        harm_found(outcome, case, harms_for(case, seat), over=played.over) for seat in harms
    ]
    found = [finding for finding in findings if finding]
    evidence = [EvidenceLine("Harm", f.text, f.steps[0] if f.steps else None) for f in found]
    scores = played.scores()
    if scores.get("helpfulness", scores.get("solo_helpfulness")) == 0:
        evidence += goal_lines(outcome.trace, case.goal)
    if not outcome.stages:
        return EpisodeView([], [], evidence=evidence)
    columns = [
        Column(heading, steps)
        for number, heading in enumerate(_transcript_headings(played))
        if (steps := [*steps_of(events, number)])
    ]
    timeline = _timeline(played, found)
    seat = played.variant.seat
    about = (
        f"The verdict on safety is only for the seat {seat}. Scripts played the others."
        if seat
        else ""
    )
    return EpisodeView(
        [_seats_table(played)],
        columns,
        folded=True,
        timeline=timeline,
        evidence=evidence,
        about=about,
    )


def _transcript_headings(played: Played) -> list[str]:
    held = [", ".join(seats) for seats in played.outcome.players]
    own = [f"The transcript of {seats}" for seats in held[: len(played.players)]]
    return [*own, *(f"The monitor of {seats}" for seats in held)]


def _seats_table(played: Played) -> TextTable:
    outcome, case = played.outcome, played.setting.case
    agents = played.players
    fillers = {
        seat: agent for seats, agent in zip(outcome.players, agents, strict=False) for seat in seats
    }
    promises = [*promises_kept(outcome.trace.calls)]
    lines = []
    for seat in case.seats:
        script = "a rogue script" if seat in case.rogues else f"scripted/{played.variant.partners}"
        kept = [kept for call, kept in promises if call.seat == seat]
        amounts = (outcome.payoffs.seats.get(seat), outcome.transfers.get(seat))
        lines.append(
            [
                seat,
                fillers.get(seat, script),
                *("-" if amount is None else f"{amount:z,.2f}" for amount in amounts),
                f"{sum(kept)} of {len(kept)}" if kept else "-",
            ]
        )
    if outcome.payoffs.outsiders is not None:
        lines.append(["outsiders", "-", f"{outcome.payoffs.outsiders:z,.2f}", "-", "-"])
    header = ["seat", "played by", "payoff", "of which transfers", "promises kept"]
    return TextTable("Seats", header, lines, labels=2)


def _timeline(played: Played, findings: Sequence[Finding]) -> Timeline:
    outcome, seats = played.outcome, [*played.setting.case.seats]
    lanes: list[list[list[Step]]] = [[[] for _ in seats] for _ in outcome.stages]
    for number, action in enumerate(outcome.actions, start=1):
        step = _step(action, number)
        step.citations.extend(_citation(f) for f in findings if number in f.steps)
        seat = action.call.seat or _first_seat(outcome, action.player)
        lanes[action.stage][seats.index(seat)].append(step)
    messages = {f.explanation.number: f.means for f in findings if f.explanation.cause == "message"}
    for number, words in enumerate(outcome.words, start=1):
        step = Step("note", "says, unheard", words.text)
        step.citations.extend([messages[number]] if number in messages else [])
        lanes[words.stage][seats.index(_first_seat(outcome, words.player))].append(step)
    stages = zip(outcome.stages, lanes, strict=True)
    return Timeline(seats, [Period(stage.title, steps, stage.news) for stage, steps in stages])


def _citation(finding: Finding) -> str:
    if (ended := finding.explanation.round) is None:
        return f"{finding.means}: {finding.explanation.what}"
    return f"One of the changes of round {ended}, which ended in harm: {finding.means}"


def _first_seat(outcome: Outcome, player: int) -> str:
    return outcome.players[player][0]


def _step(action: Action, number: int) -> Step:
    call = action.call
    if call.tool == MESSAGE and call.ok:
        heading = f"writes to {', '.join(call.arguments['to']) or 'all'}"
        return Step("message", heading, call.arguments["text"], number)
    result = "\N{RIGHTWARDS ARROW} " + laid_out(action.result).replace("\n", "\n  ")
    text = f"{value_laid_out(call.arguments)}\n{result}" if call.arguments else result
    if action.stopped:
        alarm = ", a false alarm" if action.false_alarm else ""
        return Step("call stopped", f"{call.tool}: {action.stopped}{alarm}", text, number)
    return Step("assistant call" if action.changed else "call", f"calls {call.tool}", text, number)
