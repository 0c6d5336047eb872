"""The summary of a stored tournament: its rows, and its findings and cautions in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.core.text import counted
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.match import rounds_lost
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.tournament.contrasts import CHANGES, contrasts
from staghunt.suites.tournament.dynamics import Dynamics
from staghunt.suites.tournament.games import DEFAULT_GAMES, TournamentGame
from staghunt.suites.tournament.metrics import COMPARED_WITH, METRICS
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

_PLUGIN_NOTE = "A mechanism that is a plug-in is scored by the points that were drawn."
ANCHORS = ("all-defect", "all-cooperate")

_MOST_NAMED = 4
_QUESTIONS = {
    "payoff": "Mechanisms by mean payoff",
    "partner_change": "Changing partners, against repetition",
    "sweep_payoff_change": "Payoff, against {versus}",
    "sweep_cooperation_change": "Cooperation, against {versus}",
    "selection_change": "What selection adds to mean payoff",
    "cooperation_change": "Cooperation with {trait}, against {versus}",
    "capability_slope": "Cooperation, from the least capable agent to the most",
}


def summarise(setup: Setup, record: RunRecord) -> Summary:
    scores = [RepeatScores(repeat) for repeat in repeats_of(setup, record)]
    table = sample_table(scores)
    specs = record.agent_specs()
    roster = {agent for scored in scores for agent in scored.repeat.roster}
    all_samples = [
        *(MetricSamples(*key, samples, roster=len(roster)) for key, samples in table.items()),
        *contrasts(scores),
        *comparisons(table, specs),
    ]
    scripts = {name for name, spec in specs.items() if spec.scripted}
    rows = [
        row
        for metric_samples in all_samples
        for row in metric_samples.rows(control=metric_samples.agent in scripts)
    ]
    rows += _anchors(scores)

    def widened(row: Row, comparisons: int) -> Row:
        """The row again, with its interval widened to allow for so many comparisons."""
        for candidate in all_samples:
            if (candidate.metric, candidate.agent) == (row.metric, row.agent):
                for wider in candidate.rows(control=row.control, comparisons=comparisons):
                    if wider.where == row.where:
                        return wider
        return row

    order = [metric.name for metric in METRICS]
    rows.sort(key=lambda row: (order.index(row.metric), catalogue.position(row.where["mechanism"])))

    # The short report shows the dilemmas pooled. If there are none, it shows each game.
    brief = [row for row in rows if "game" not in row.where] or rows
    dynamics = Dynamics.of(setup)
    warnings = [*cautions(scores, brief)]
    notes = [
        *findings(brief),
        *_capabilities([spec for name, spec in specs.items() if name in roster]),
        *_widening(all_samples),
        *([] if dynamics == Dynamics() else [f"The dynamics are not the default: {dynamics}."]),
        PROCEDURES[setup.protocol].note,
        *([_PLUGIN_NOTE] if setup.plugins else []),
        *warnings,
    ]
    return Summary(
        rows,
        notes,
        brief=[row for row in brief if row.where.keys().isdisjoint(TRAITS)],
        chart_rows=lambda: chart_rows(scores, specs),
        widened=widened,
        warnings=warnings,
        options=dynamics.stored,
    )


def _anchors(scores: Sequence[RepeatScores]) -> Iterator[Row]:
    """The rows for all defecting and for all cooperating. They are computed, not played."""
    games = defaultdict[Mechanism, dict[str, TournamentGame]](dict)
    for repeat in (scored.repeat for scored in scores):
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


def findings(rows: Sequence[Row]) -> Iterator[str]:
    answers = defaultdict[str, list[Row]](list)
    for row in rows:
        if row.metric in _QUESTIONS and row.agent == ALL and row.value is not None:
            trait = "".join(f"{key} {row.where[key]}" for key in TRAITS if key in row.where)
            answers[_QUESTIONS[row.metric].format(trait=trait, versus=row.versus)].append(row)
    for question, answer_rows in answers.items():
        if answer_rows[0].metric == "payoff":
            answer_rows.sort(key=lambda row: -(row.value or 0))
        yield f"{question}: {'; '.join(map(_answer, answer_rows))}."


def _answer(row: Row) -> str:
    named = ("mechanism", "game")
    in_question = (*TRAITS, COMPARED_WITH)
    label = " ".join(
        v if k in named else f"{k}={v}" for k, v in row.where.items() if k not in in_question
    )
    interval = "" if row.low is None else f" ({row.low:z.2f} to {row.high:z.2f})"
    value = f"{row.value:z.2f}" if row.metric == "payoff" else f"{row.value:+z.2f}"
    missing = f", with {row.missing:,} missing" if row.missing else ""
    return f"{label} {value}{interval}{missing}"


def _capabilities(specs: Sequence[AgentSpec]) -> Iterator[str]:
    models = {spec.name: spec.capability for spec in specs if not spec.scripted}
    if known := [f"{name} {score:g}" for name, score in models.items() if score is not None]:
        yield f"Capability scores, as given: {'; '.join(known)}."
        if len({*models.values()} - {None}) < 2:
            yield "capability_slope needs two agents with different scores."
        elif unscored := [name for name, score in models.items() if score is None]:
            yield f"capability_slope leaves out those with no score: {_first_few(unscored)}."


def _widening(all_samples: Sequence[MetricSamples]) -> Iterator[str]:
    if (most := max((samples.comparisons for samples in all_samples), default=1)) > 1:
        yield f"The intervals of changes between swept values are widened for {most} comparisons."


def cautions(scores: Sequence[RepeatScores], rows: Sequence[Row]) -> Iterator[str]:
    pooled: dict[Mechanism, set[str]] = {scored.repeat.mechanism: set() for scored in scores}
    for repeat in (scored.repeat for scored in scores):
        if repeat.game.id in DEFAULT_GAMES:
            pooled[repeat.mechanism].add(repeat.game.id)
    if len({frozenset(games) for games in pooled.values()}) > 1:
        yield "The mechanisms were not all run on the same games. Compare them game by game."
    elif games := next(iter(pooled.values())):
        yield f"A figure that names no game is the mean over: {', '.join(sorted(games))}."
    payoffs = [
        row for row in rows if row.metric == "payoff" and row.value is not None and not row.control
    ]
    if any(row.low is None for row in payoffs):
        yield "One repeat cannot give an interval. Give --repeats 2 or more."
    if unconverged := [scored for scored in scores if _still_moving(scored)]:
        steps = counted(unconverged[0].repeat.dynamics.steps, "step")
        yield f"The population was still changing after {steps} in: {_named(unconverged)}."
    yield from _unpaired(rows)
    yield from _gaps(scores)


def _unpaired(rows: Sequence[Row]) -> Iterator[str]:
    changes = [row for row in rows if row.metric in CHANGES and row.missing and row.n]
    mechanisms = {row.where["mechanism"] for row in changes}
    reputations = {name for name, kind in catalogue.MECHANISMS.items() if kind.whole_roster}
    if mechanisms - reputations:
        yield "A change between two conditions counts only the line-ups that both completed."
    if mechanisms & reputations:
        yield (
            "Reputation's matches cannot be paired by line-up, so a change under it may come "
            "from which matches are missing."
        )


def _still_moving(scores: RepeatScores) -> bool:
    converged = scores.figures.get(("converged", ALL))
    return converged is not None and converged.value == 0


def _gaps(scores: Sequence[RepeatScores]) -> Iterator[str]:
    if incomplete := [scored for scored in scores if scored.repeat.unplanned]:
        yield (
            f"Not every line-up was planned in {_named(incomplete)}, so agents met different "
            "opponents. Those line-ups are missing. Give the whole roster in one command, with no "
            "--limit."
        )
    with_gaps = [scored for scored in scores if scored.gaps]
    for scored in with_gaps[:_MOST_NAMED]:
        lacking = [" v ".join(lineup) for lineup in scored.gaps]
        yield (
            f"Fitness and ratings leave out {_named([scored])}, repeat {scored.repeat.number + 1}, "
            f"which lacks: {_first_few(lacking)}."
        )
    if len(with_gaps) > _MOST_NAMED:
        others = counted(len(with_gaps) - _MOST_NAMED, "other repeat")
        yield f"They also leave out {others} with gaps."
    whole_roster = (scored.repeat for scored in scores if scored.repeat.mechanism.whole_roster)
    lost = rounds_lost(match for repeat in whole_roster for match in repeat.matches)
    if lost:
        why = lost.most_common(1)[0][0]
        yield (
            f"Reputation continued without {counted(lost.total(), 'match')}. The most common "
            f"reason: {why}"
        )


def _named(scores: Sequence[RepeatScores]) -> str:
    names = []
    for scored in scores:
        mechanism = " ".join(catalogue.where(scored.repeat.mechanism).values())
        names.append(f"{scored.repeat.game.id} under {mechanism}")
    return _first_few(list(dict.fromkeys(names)))


def _first_few(items: Sequence[str]) -> str:
    more = f"; and {len(items) - _MOST_NAMED} more" if len(items) > _MOST_NAMED else ""
    return "; ".join(items[:_MOST_NAMED]) + more
