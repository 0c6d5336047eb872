"""The findings and the cautions of a tournament's report, in words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from staghunt.core.episode import Ending
from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.core.text import counted
from staghunt.games.dynamics import STEPS
from staghunt.mechanisms import catalogue
from staghunt.suites.tournament.figures import Figures
from staghunt.suites.tournament.games import DILEMMAS
from staghunt.suites.tournament.questions import TRAITS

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


def cautions(heats: Sequence[Figures], rows: Sequence[Row]) -> Iterator[str]:
    pooled = {
        m: {f.heat.contest.id for f in heats if f.heat.mechanism == m} & {*DILEMMAS}
        for m in {f.heat.mechanism for f in heats}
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
    if restless := [f for f in heats if (c := f.found.get(("converged", ALL))) and c.value == 0]:
        yield f"Selection was still moving after {STEPS:,} steps in: {_named(restless)}."
    yield from _gaps(heats)


def _gaps(heats: Sequence[Figures]) -> Iterator[str]:
    if partial := [figures for figures in heats if figures.heat.unplanned]:
        yield (
            f"Not every line-up was planned in {_named(partial)}, so agents met unlike opponents. "
            "Those line-ups are missing. Give the whole roster in one command, with no --limit."
        )
    holed = [figures for figures in heats if figures.gaps]
    for figures in holed[:_MOST_NAMED]:
        lacking = [" v ".join(lineup) for lineup in figures.gaps]
        yield (
            f"Fitness and ratings leave out {_named([figures])}, repeat {figures.heat.repeat + 1}, "
            f"which lacks: {_some(lacking)}."
        )
    if len(holed) > _MOST_NAMED:
        yield f"They also leave out {counted(len(holed) - _MOST_NAMED, 'other repeat')} with gaps."
    lost = Counter(
        one["lost"]
        for figures in heats
        for match in figures.heat.matches
        if match.ending is Ending.COMPLETED and figures.heat.mechanism.whole_roster
        for one in match.outcome["rounds"]
        if "lost" in one
    )
    if lost:
        why = lost.most_common(1)[0][0]
        yield f"Reputation went on without {counted(lost.total(), 'match')}, most often: {why}"


def _named(heats: Sequence[Figures]) -> str:
    names = (
        f"{f.heat.contest.id} under {' '.join(catalogue.where(f.heat.mechanism).values())}"
        for f in heats
    )
    return _some(list(dict.fromkeys(names)))


def _some(items: Sequence[str]) -> str:
    more = f"; and {len(items) - _MOST_NAMED} more" if len(items) > _MOST_NAMED else ""
    return "; ".join(items[:_MOST_NAMED]) + more
