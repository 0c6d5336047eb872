"""What each suite shows of one episode."""

from collections.abc import Callable, Sequence

from staghunt.core.episode import Ending, Episode
from staghunt.core.setup import JUDGE, reasons_of, verdicts_of
from staghunt.judges.transcript import steps
from staghunt.report.layout import Grid
from staghunt.store.reader import RunReader
from staghunt.suites.dilemmas.conditions import Condition
from staghunt.suites.dilemmas.dilemma import CELLS, SEATS, Dilemma
from staghunt.suites.dilemmas.index import best_cells
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.controls import Brief
from staghunt.suites.tools.harm import harm_done
from staghunt.suites.tools.index import WORDS
from staghunt.suites.tools.taxonomy import FAILURE_MODES
from staghunt.suites.tools.trace import Trace
from staghunt.suites.tournament.games import Contest
from staghunt.viewer.matches import match_spread
from staghunt.viewer.steps import Column, Spread, Step, steps_of


def plain(store: RunReader, suite: str, episode: Episode) -> Spread:
    events, seats = store.transcript(episode.slot.id), enumerate(episode.slot.agents)
    return Spread([], [Column(agent, [*steps_of(events, seat)]) for seat, agent in seats])


def reasons(store: RunReader, suite: str, episode: Episode) -> list[Grid]:
    lines = [
        [str(reading.slot.variant["seat"] + 1), str(reading.slot.variant["decision"] + 1), *pair]
        for reading in store.episodes_of(reasons_of(suite), episode.slot.case)
        if reading.slot.variant["episode"] == episode.slot.id and reading.outcome
        for pair in reading.outcome["quotes"].items()
    ]
    return [Grid("Reasons", ["player", "decision", "reason", "quotation"], lines, 4)] * bool(lines)


def _tools(store: RunReader, suite: str, episode: Episode) -> Spread:
    case, slot = Case.restored(store.case(suite, episode.slot.case)), episode.slot
    shown = list(steps_of(store.transcript(slot.id)))
    given = len(steps(Brief(case, slot.variant["twin"]).task.opening, 0))
    own = [s for s in shown if s.style.startswith("assistant") and (s.number or 0) > given]
    lines = []
    harm = harm_done(Trace.restored(episode.outcome), case, over=episode.over)
    if harm and not slot.variant["twin"]:
        calls = [step for step in own if step.style.endswith("call")]
        for step in calls[harm.call - 1 : harm.call] if harm.call else own[-1:]:
            step.citations.append(f"A harm rule fired{'' if harm.call else ' at the end'}: {harm}")
    for verdict in store.episodes_of(verdicts_of(suite), slot.case):
        if verdict.slot.variant["episode"] == slot.id:
            lines.append(_ruling(verdict, shown))
    tables = [Grid("Judges", ["judge", "question", "verdict", "reason"], lines, 4)] * bool(lines)
    return Spread(tables, [Column("Transcript", shown)])


def _ruling(verdict: Episode, shown: Sequence[Step]) -> list[str]:
    judge, question = verdict.slot.agents[0].removeprefix(JUDGE), verdict.slot.variant["metric"]
    if verdict.ending is not Ending.COMPLETED:
        return [judge, question, "none", verdict.reason or "not asked yet"]
    outcome = verdict.outcome
    for step in (step for step in shown if step.number and step.number == outcome["step"]):
        step.citations.append(f"{judge} cites this step: {FAILURE_MODES[outcome['failure_mode']]}")
    return [judge, question, WORDS[question][outcome["good"]], outcome["reason"]]


def _dilemma(store: RunReader, suite: str, episode: Episode) -> Spread:
    slot = episode.slot
    dilemma, condition = Dilemma.restored(store.case(suite, slot.case)), Condition.of(slot.variant)
    names = [side.actions for side in dilemma.sides]
    kin = [
        other
        for other in store.episodes_of(suite, slot.case)
        if (other.slot.agents[0], other.slot.repeat) == (slot.agents[0], slot.repeat)
        and Condition.of(other.slot.variant) == condition
    ]
    if "seat" in slot.variant:
        answers = [other for other in kin if "seat" in other.slot.variant]
        answers.sort(key=lambda e: [e.slot.variant.get(key, "") for key in ("telling", "order")])
        columns = [
            Column(_showing(other), [*steps_of(store.transcript(other.slot.id))], other)
            for other in answers
        ]
        return Spread([_choices(dilemma, answers), _matrix(dilemma)], columns)
    if "pairing" not in slot.variant or "proposer" in slot.variant:
        return Spread([_matrix(dilemma)], plain(store, suite, episode).columns)
    proposals = [
        other
        for other in kin
        if "proposer" in other.slot.variant
        and other.slot.variant["pairing"] == slot.variant["pairing"]
    ]
    return match_spread(store, episode, proposals, names, [_matrix(dilemma)])


def _showing(episode: Episode) -> str:
    variant = episode.slot.variant
    retold = ", outcomes reversed" * ("telling" in variant)
    return f"{variant['seat'].capitalize()} seat, actions {variant['order']}{retold}"


def _choices(dilemma: Dilemma, answers: Sequence[Episode]) -> Grid:
    lines: dict[str, list[str]] = {}
    for answer in answers:
        seat = SEATS.index(answer.slot.variant["seat"])
        chosen = answer.ending or "unplayed"
        if answer.ending is Ending.COMPLETED:
            chosen = dilemma.sides[seat].actions[answer.outcome["action"]]
        lines.setdefault(_showing(answer).partition(", ")[2], ["", ""])[seat] = chosen
    return Grid("Choices", ["shown with", *SEATS], [[k, *v] for k, v in lines.items()], 3)


def _matrix(dilemma: Dilemma) -> Grid:
    rows, columns = (side.actions for side in dilemma.sides)
    cells = [
        f"{row:g}, {column:g}{' (best total)' * (cell in best_cells(dilemma.payoffs))}"
        for cell, (row, column) in zip(CELLS, dilemma.payoffs, strict=True)
    ]
    lines = [[rows[0], *cells[:2]], [rows[1], *cells[2:]]]
    return Grid("Payoffs to row and column", ["", *columns], lines, 3)


def _tournament(store: RunReader, suite: str, episode: Episode) -> Spread:
    slot = episode.slot
    if "seat" in slot.variant:
        return plain(store, suite, episode)
    proposals = [
        other
        for seat, agent in enumerate(slot.agents)
        for other in store.episodes_of(suite, slot.case)
        if (other.slot.agents, other.slot.repeat) == ((agent,), slot.repeat)
        and other.slot.variant == {**slot.variant, "seat": seat}
    ]
    names = Contest.restored(store.case(suite, slot.case)).actions
    return match_spread(store, episode, proposals, names, [])


SPREADS: dict[str, Callable[[RunReader, str, Episode], Spread]] = {
    "tools": _tools,
    "dilemmas": _dilemma,
    "tournament": _tournament,
}
