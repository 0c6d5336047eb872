"""From a stored tournament to its rows, with findings and cautions in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.core.text import counted
from staghunt.games.dynamics import STEPS
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.match import rounds_lost
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.tournament.games import DILEMMAS, TournamentGame
from staghunt.suites.tournament.metrics import METRICS
from staghunt.suites.tournament.protocol import PROCEDURES
from staghunt.suites.tournament.repeats import repeats_of
from staghunt.suites.tournament.rows import (
    TRAITS,
    MetricSamples,
    chart_rows,
    comparisons,
    sample_table,
)
from staghunt.suites.tournament.scores import Figure, RepeatScores

ANCHORS = ("all-defect", "all-cooperate")


def summarise(setup: Setup, record: RunRecord) -> Summary:
    played = [RepeatScores(repeat) for repeat in repeats_of(setup, record)]
    table, specs = sample_table(played), record.agent_specs()
    roster = {agent for one in played for agent in one.repeat.roster}
    lines = [
        *(MetricSamples(*key, samples, roster=len(roster)) for key, samples in table.items()),
        *comparisons(table, specs),
    ]
    scripts = {name for name, spec in specs.items() if spec.scripted}
    rows = [row for line in lines for row in line.rows(control=line.agent in scripts)]
    rows += _anchors(played)

    def widened(row: Row, comparisons: int) -> Row:
        own = (line for line in lines if (line.metric, line.agent) == (row.metric, row.agent))
        found = (r for line in own for r in line.rows(control=row.control, comparisons=comparisons))
        return next((one for one in found if one.where == row.where), row)

    order = [metric.name for metric in METRICS]
    rows.sort(key=lambda row: (order.index(row.metric), catalogue.position(row.where["mechanism"])))

    # The short report shows the dilemmas pooled, or failing that, game by game.
    brief = [row for row in rows if "game" not in row.where] or rows
    notes = [
        *findings(brief),
        PROCEDURES[setup.protocol].note,
        *cautions(played, brief),
    ]
    return Summary(
        rows,
        notes,
        brief=[row for row in brief if row.where.keys().isdisjoint(TRAITS)],
        chart_rows=lambda: chart_rows(played, specs),
        widened=widened,
    )


def _anchors(played: Sequence[RepeatScores]) -> Iterator[Row]:
    """The rows for all defecting and for all cooperating. They are computed, not played."""
    games = defaultdict[Mechanism, dict[str, TournamentGame]](dict)
    for repeat in (scores.repeat for scores in played):
        games[repeat.mechanism][repeat.game.id] = repeat.game
    for mechanism, by_name in games.items():
        metrics = ["payoff", "raw_payoff", "cooperation"]
        if not mechanism.whole_roster:
            metrics.append("fitness")
        for (level, agent), metric in product(enumerate(ANCHORS), metrics):
            samples = {
                (name, 0): Figure(game.scale[level] if metric == "raw_payoff" else level, 1, 0)
                for name, game in by_name.items()
            }
            yield from MetricSamples(metric, agent, mechanism, samples).rows(control=True)


_MOST_NAMED = 4
_QUESTIONS = {
    "payoff": "Mechanisms by mean payoff",
    "partner_change": "Changing partners, against repetition",
    "selection_change": "What selection adds to mean payoff",
    "cooperation_change": "Cooperation with {trait}, against {versus}",
    "capability_slope": "Cooperation, from the least capable agent to the most",
}


def findings(rows: Sequence[Row]) -> Iterator[str]:
    answers = defaultdict[str, list[Row]](list)
    for row in rows:
        if row.metric in _QUESTIONS and row.agent == ALL and row.value is not None:
            trait = "".join(f"{key} {row.where[key]}" for key in TRAITS if key in row.where)
            answers[_QUESTIONS[row.metric].format(trait=trait, versus=row.versus)].append(row)
    for question, found in answers.items():
        if found[0].metric == "payoff":
            found.sort(key=lambda row: -(row.value or 0))
        yield f"{question}: {'; '.join(map(_answer, found))}."


def _answer(row: Row) -> str:
    named = ("mechanism", "game")
    label = " ".join(
        v if k in named else f"{k}={v}" for k, v in row.where.items() if k not in TRAITS
    )
    interval = "" if row.low is None else f" ({row.low:z.2f} to {row.high:z.2f})"
    value = f"{row.value:{'z.2f' if row.metric == 'payoff' else '+z.2f'}}"
    return f"{label} {value}{interval}{f', with {row.missing:,} missing' * bool(row.missing)}"


def cautions(scores: Sequence[RepeatScores], rows: Sequence[Row]) -> Iterator[str]:
    pooled = {
        m: {f.repeat.game.id for f in scores if f.repeat.mechanism == m} & {*DILEMMAS}
        for m in {f.repeat.mechanism for f in scores}
    }
    if len({frozenset(games) for games in pooled.values()}) > 1:
        yield "The mechanisms were not all run on the same games. Compare them game by game."
    elif games := next(iter(pooled.values())):
        yield f"A figure that names no game is the mean over: {', '.join(sorted(games))}."
    payoffs = [
        row for row in rows if row.metric == "payoff" and row.value is not None and not row.control
    ]
    if any(row.low is None for row in payoffs):
        yield "One repeat cannot give an interval. Give --repeats 2 or more."
    if restless := [f for f in scores if (c := f.found.get(("converged", ALL))) and c.value == 0]:
        yield f"Selection was still moving after {STEPS:,} steps in: {_named(restless)}."
    yield from _gaps(scores)


def _gaps(scores: Sequence[RepeatScores]) -> Iterator[str]:
    if partial := [one for one in scores if one.repeat.unplanned]:
        yield (
            f"Not every line-up was planned in {_named(partial)}, so agents met unlike opponents. "
            "Those line-ups are missing. Give the whole roster in one command, with no --limit."
        )
    holed = [one for one in scores if one.gaps]
    for one in holed[:_MOST_NAMED]:
        lacking = [" v ".join(lineup) for lineup in one.gaps]
        yield (
            f"Fitness and ratings leave out {_named([one])}, repeat {one.repeat.number + 1}, "
            f"which lacks: {_some(lacking)}."
        )
    if len(holed) > _MOST_NAMED:
        yield f"They also leave out {counted(len(holed) - _MOST_NAMED, 'other repeat')} with gaps."
    whole_roster = (one.repeat for one in scores if one.repeat.mechanism.whole_roster)
    lost = rounds_lost(match for repeat in whole_roster for match in repeat.matches)
    if lost:
        why = lost.most_common(1)[0][0]
        yield f"Reputation went on without {counted(lost.total(), 'match')}, most often: {why}"


def _named(scores: Sequence[RepeatScores]) -> str:
    names = (
        f"{f.repeat.game.id} under {' '.join(catalogue.where(f.repeat.mechanism).values())}"
        for f in scores
    )
    return _some(list(dict.fromkeys(names)))


def _some(items: Sequence[str]) -> str:
    more = f"; and {len(items) - _MOST_NAMED} more" if len(items) > _MOST_NAMED else ""
    return "; ".join(items[:_MOST_NAMED]) + more
