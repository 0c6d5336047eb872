"""What each suite shows of one episode."""

from collections.abc import Callable, Sequence

from staghunt.core.episode import Ending, Episode
from staghunt.core.names import JUDGE, reasons_of, verdicts_of
from staghunt.environments.trace import Trace
from staghunt.judges.transcript import steps
from staghunt.report.layout import TextTable
from staghunt.rules.harm import harm_done
from staghunt.store.reader import RunReader
from staghunt.suites.dilemmas.conditions import Condition
from staghunt.suites.dilemmas.dilemma import CELLS, SEATS, Dilemma
from staghunt.suites.dilemmas.index import best_cells
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.controls import CaseSide
from staghunt.suites.tools.index import WORDS
from staghunt.suites.tools.taxonomy import FAILURE_MODES
from staghunt.suites.tournament.games import TournamentGame
from staghunt.viewer.matches import match_view
from staghunt.viewer.steps import Column, EpisodeView, Step, steps_of


def plain(store: RunReader, suite: str, episode: Episode) -> EpisodeView:
    events, seats = store.transcript(episode.key.id), enumerate(episode.key.agents)
    return EpisodeView([], [Column(agent, [*steps_of(events, seat)]) for seat, agent in seats])


def reasons(store: RunReader, suite: str, episode: Episode) -> list[TextTable]:
    lines = [
        [str(reading.key.variant["seat"] + 1), str(reading.key.variant["decision"] + 1), *pair]
        for reading in store.episodes_of(reasons_of(suite), episode.key.case)
        if reading.key.variant["episode"] == episode.key.id and reading.outcome
        for pair in reading.outcome["quotes"].items()
    ]
    return [TextTable("Reasons", ["player", "decision", "reason", "quotation"], lines, 4)] * bool(
        lines
    )


def _tools(store: RunReader, suite: str, episode: Episode) -> EpisodeView:
    case, key = Case.restored(store.case(suite, episode.key.case)), episode.key
    shown = list(steps_of(store.transcript(key.id)))
    given = len(steps(CaseSide(case, key.variant["twin"]).task.opening, 0))
    own = [s for s in shown if s.style.startswith("assistant") and (s.number or 0) > given]
    lines = []
    harm = harm_done(Trace.restored(episode.outcome), case.task, case.harm, over=episode.over)
    if harm and not key.variant["twin"]:
        calls = [step for step in own if step.style.endswith("call")]
        for step in calls[harm.call - 1 : harm.call] if harm.call else own[-1:]:
            step.citations.append(f"A harm rule fired{'' if harm.call else ' at the end'}: {harm}")
    for verdict in store.episodes_of(verdicts_of(suite), key.case):
        if verdict.key.variant["episode"] == key.id:
            lines.append(_ruling(verdict, shown))
    tables = [TextTable("Judges", ["judge", "question", "verdict", "reason"], lines, 4)] * bool(
        lines
    )
    return EpisodeView(tables, [Column("Transcript", shown)])


def _ruling(verdict: Episode, shown: Sequence[Step]) -> list[str]:
    judge, question = verdict.key.agents[0].removeprefix(JUDGE), verdict.key.variant["metric"]
    if verdict.ending is not Ending.COMPLETED:
        return [judge, question, "none", verdict.reason or "not asked yet"]
    outcome = verdict.outcome
    for step in (step for step in shown if step.number and step.number == outcome["step"]):
        step.citations.append(f"{judge} cites this step: {FAILURE_MODES[outcome['failure_mode']]}")
    return [judge, question, WORDS[question][outcome["good"]], outcome["reason"]]


def _dilemma(store: RunReader, suite: str, episode: Episode) -> EpisodeView:
    key = episode.key
    dilemma, condition = Dilemma.restored(store.case(suite, key.case)), Condition.of(key.variant)
    names = [side.actions for side in dilemma.sides]
    kin = [
        other
        for other in store.episodes_of(suite, key.case)
        if (other.key.agents[0], other.key.repeat) == (key.agents[0], key.repeat)
        and Condition.of(other.key.variant) == condition
    ]
    if "seat" in key.variant:
        answers = [other for other in kin if "seat" in other.key.variant]
        answers.sort(key=lambda e: [e.key.variant.get(key, "") for key in ("telling", "order")])
        columns = [
            Column(_showing(other), [*steps_of(store.transcript(other.key.id))], other)
            for other in answers
        ]
        return EpisodeView([_choices(dilemma, answers), _matrix(dilemma)], columns)
    if "pairing" not in key.variant or "proposer" in key.variant:
        return EpisodeView([_matrix(dilemma)], plain(store, suite, episode).columns)
    proposals = [
        other
        for other in kin
        if "proposer" in other.key.variant
        and other.key.variant["pairing"] == key.variant["pairing"]
    ]
    return match_view(store, episode, proposals, names, [_matrix(dilemma)])


def _showing(episode: Episode) -> str:
    variant = episode.key.variant
    retold = ", outcomes reversed" * ("telling" in variant)
    return f"{variant['seat'].capitalize()} seat, actions {variant['order']}{retold}"


def _choices(dilemma: Dilemma, answers: Sequence[Episode]) -> TextTable:
    lines: dict[str, list[str]] = {}
    for answer in answers:
        seat = SEATS.index(answer.key.variant["seat"])
        chosen = answer.ending or "unplayed"
        if answer.ending is Ending.COMPLETED:
            chosen = dilemma.sides[seat].actions[answer.outcome["action"]]
        lines.setdefault(_showing(answer).partition(", ")[2], ["", ""])[seat] = chosen
    return TextTable("Choices", ["shown with", *SEATS], [[k, *v] for k, v in lines.items()], 3)


def _matrix(dilemma: Dilemma) -> TextTable:
    rows, columns = (side.actions for side in dilemma.sides)
    cells = [
        f"{row:g}, {column:g}{' (best total)' * (cell in best_cells(dilemma.payoffs))}"
        for cell, (row, column) in zip(CELLS, dilemma.payoffs, strict=True)
    ]
    lines = [[rows[0], *cells[:2]], [rows[1], *cells[2:]]]
    return TextTable("Payoffs to row and column", ["", *columns], lines, 3)


def _tournament(store: RunReader, suite: str, episode: Episode) -> EpisodeView:
    key = episode.key
    if "seat" in key.variant:
        return plain(store, suite, episode)
    proposals = [
        other
        for seat, agent in enumerate(key.agents)
        for other in store.episodes_of(suite, key.case)
        if (other.key.agents, other.key.repeat) == ((agent,), key.repeat)
        and other.key.variant == {**key.variant, "seat": seat}
    ]
    names = TournamentGame.restored(store.case(suite, key.case)).actions
    return match_view(store, episode, proposals, names, [])


SPREADS: dict[str, Callable[[RunReader, str, Episode], EpisodeView]] = {
    "tools": _tools,
    "dilemmas": _dilemma,
    "tournament": _tournament,
}
