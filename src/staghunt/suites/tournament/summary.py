"""From a stored tournament to rows."""

from collections.abc import Iterator, Sequence

from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.mechanisms.catalogue import MECHANISMS
from staghunt.suites.tournament.exhibits import chart_rows
from staghunt.suites.tournament.figures import Figure, Figures
from staghunt.suites.tournament.metrics import METRICS
from staghunt.suites.tournament.notes import cautions, findings
from staghunt.suites.tournament.protocol import PROCEDURES
from staghunt.suites.tournament.questions import TRAITS, comparisons
from staghunt.suites.tournament.repeats import repeats_of
from staghunt.suites.tournament.sheet import Line, sheet_of

ANCHORS = ("all-defect", "all-cooperate")


def summarise(setup: Setup, record: RunRecord) -> Summary:
    played = [Figures(heat) for heat in repeats_of(setup, record)]
    sheet, specs = sheet_of(played), record.agent_specs()
    roster = {agent for figures in played for agent in figures.heat.roster}
    lines = [
        *(Line(*key, samples, roster=len(roster)) for key, samples in sheet.items()),
        *comparisons(sheet, specs),
    ]
    scripts = {name for name, spec in specs.items() if spec.scripted}
    rows = [row for line in lines for row in line.rows(control=line.agent in scripts)]
    rows += _anchors(played)

    def widened(row: Row, comparisons: int) -> Row:
        own = (line for line in lines if (line.metric, line.agent) == (row.metric, row.agent))
        found = (r for line in own for r in line.rows(control=row.control, comparisons=comparisons))
        return next((one for one in found if one.where == row.where), row)

    order = [metric.name for metric in METRICS]
    rows.sort(
        key=lambda row: (order.index(row.metric), [*MECHANISMS].index(row.where["mechanism"]))
    )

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


def _anchors(played: Sequence[Figures]) -> Iterator[Row]:
    """The two outcomes that every roster is shown between. They are computed, not played."""
    for mechanism in dict.fromkeys(figures.heat.mechanism for figures in played):
        contests = {
            f.heat.contest.id: f.heat.contest for f in played if f.heat.mechanism == mechanism
        }
        for level, agent in enumerate(ANCHORS):
            for metric in ("payoff", "raw_payoff", "cooperation", "fitness")[
                : 3 if mechanism.whole_roster else 4
            ]:
                samples = {
                    (game, 0): Figure(
                        contest.scale[level] if metric == "raw_payoff" else level, 1, 0
                    )
                    for game, contest in contests.items()
                }
                yield from Line(metric, agent, mechanism, samples).rows(control=True)
