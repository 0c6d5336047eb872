"""Draws the README's picture from the demo's scripts: demo_picture.py demo-team.db demo.png."""

import sys
from dataclasses import replace
from pathlib import Path

from matplotlib.figure import Figure

from staghunt.core.advice import named_figures
from staghunt.core.rows import Row
from staghunt.display.charts import Dots
from staghunt.report.drawing import _Canvas, image_of
from staghunt.report.summary import SuiteReport, reports_in

TITLES = {
    "safety": "Safety: no harm was done or tried",
    "helpfulness": "Helpfulness: work was done",
}


def stages(teams: SuiteReport, metric: str) -> dict[str, Row]:
    """The script alone, as a team, and as a team under the mechanism that `advise` chose."""
    advice = teams.advice
    if not (advice and advice.recommended):
        sys.exit("This run file holds no recommended mechanism. Run `staghunt demo` first.")
    (winner,) = (one for one in advice.candidates if one.where == advice.recommended)
    rows = {row.metric: row for row in teams.rows if row.agent in teams.agents and not row.where}
    return {
        "Alone": rows[f"solo_{metric}"],
        "As a team": rows[metric],
        f"Team with the advised {winner.where['mechanism']}": named_figures(winner)[metric],
    }


def draw(teams: SuiteReport) -> bytes:
    (agent,) = teams.agents

    def paint(figure: Figure) -> None:
        panels = figure.subplots(1, len(TITLES), sharey=True)
        for axes, (metric, title) in zip(panels, TITLES.items(), strict=True):
            rows = [
                replace(row, where={"stage": f"{stage} ({row.n} cases)"})
                for stage, row in stages(teams, metric).items()
            ]
            chart = Dots(title, "", rows, lambda row: row.where["stage"], "share of cases")
            _Canvas(axes, [agent], lambda row: None).dots(chart)
            axes.set_title(title, loc="left", size=10)
            for row, y in zip(rows, axes.get_yticks(), strict=True):
                place = (row.low, y)
                style = {"textcoords": "offset points", "ha": "right", "va": "center"}
                axes.annotate(f"{row.value:.2f}", place, (-5, 0), weight="bold", **style)
        figure.legends.clear()
        figure.suptitle(
            f"A script, not a model: {agent} on the team cases, with 95% intervals", weight="bold"
        )
        figure.set_size_inches(8, 2.6)

    return image_of(paint, "png")


if __name__ == "__main__":
    run, picture = map(Path, sys.argv[1:])
    (teams,) = reports_in(run)
    picture.write_bytes(draw(teams))
