"""Drawing histories: the figures over the releases, above the status of each case that failed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import cycle
from math import nan
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from staghunt.core.rows import Row, row_name
from staghunt.report.cases import ResultKey, key_of
from staghunt.report.drawing import COLOURS, image_of, short, span
from staghunt.report.history import History

_MOST_RESULTS = 40
_CELLS = {
    "passed": ("#dcf2ea", "#006b4f"),
    "flaky": ("#E69F00", "black"),
    "broken": ("#a84400", "white"),
    "missing": ("#e4e7ec", "black"),
    "not played": ("white", "#6b7482"),
}
"""The fill and the ink of each status."""
_LINES_INCHES, _CELL_INCHES = 2.6, 0.24


def history_chart(histories: Sequence[History], form: str) -> bytes:
    def paint(figure: Figure) -> None:
        heights = []
        for history in histories:
            heights.append(_LINES_INCHES)
            if shown := _shown(history):
                heights.append(_CELL_INCHES * len(shown))
        panels = iter(figure.subplots(len(heights), height_ratios=heights, squeeze=False).flat)
        for history in histories:
            _figures(next(panels), history)
            if _shown(history):
                _statuses(next(panels), history)
        most = max(len(history.releases) for history in histories)
        figure.set_size_inches(5 + 0.8 * max(most, 4), sum(heights) + 0.9 * len(heights))

    return image_of(paint, form)


def _figures(axes: Axes, history: History) -> None:
    by_figure = defaultdict[str, dict[int, Row]](dict)
    for position, release in enumerate(history.releases):
        for row in release.rows:
            # Amounts and differences have other scales, so only the table has them.
            if row.value is not None and not row.versus and row.metric not in history.suite.amounts:
                by_figure[row_name(row.metric, row.where)][position] = row
    positions = range(len(history.releases))
    styles = zip(cycle(COLOURS), cycle("osD^vPX<"))
    for number, ((name, rows), (colour, marker)) in enumerate(
        zip(by_figure.items(), styles, strict=False)
    ):
        # The lines are set a little apart, so that no interval hides another.
        shift = 0.3 * ((number + 0.5) / len(by_figure) - 0.5)
        values = [rows[x].value or 0.0 if x in rows else nan for x in positions]
        style: Any = {"color": colour, "marker": marker, "markersize": 5, "linewidth": 1.4}
        axes.plot([x + shift for x in positions], values, label=short(name, 34), **style)
        for x, row in rows.items():
            axes.plot([x + shift] * 2, span(row), color=colour, linewidth=0.8)
    if history.suite.per_case:
        axes.set(ylim=(-0.04, 1.04))
    if by_figure:
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=8)
    axes.grid(axis="y")
    if history.unlike:
        axes.set_xlabel("* Its cases, rules or settings differ from those of the release before.")
    _label(axes, history, f"{short(history.title, 60)}, with 95% intervals")


def _shown(history: History) -> list[ResultKey]:
    """The results that ever failed. Those that changed most often come first."""
    changes = Counter[ResultKey]()
    for change in history.changes:
        changes[key_of(change.result)] += change.since is not None
    return [key for key, _ in changes.most_common(_MOST_RESULTS)]


def _statuses(axes: Axes, history: History) -> None:
    shown = _shown(history)
    for y, key in enumerate(shown):
        for x, release in enumerate(history.releases):
            status = release.results[key].status if key in release.results else "not played"
            fill, ink = _CELLS[status]
            axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, facecolor=fill, edgecolor="white"))
            axes.text(x, y, status, color=ink, size=7.5, ha="center", va="center")
    names = (short(f"{case} ({metric})", 200) for case, metric in shown)
    axes.set_yticks(range(len(shown)), [f"{n[:24]}\u2026{n[-25:]}" if n[50:] else n for n in names])
    axes.set(ylim=(len(shown) - 0.5, -0.5))
    axes.spines[:].set_visible(False)
    total = len({key_of(change.result) for change in history.changes})
    part = f": {len(shown)} of {total:,} results" if total > len(shown) else ""
    _label(axes, history, f"Cases that failed in some release{part}")


def _label(axes: Axes, history: History, title: str) -> None:
    # The end of a long path tells it from the others.
    marked = (f"{r.name}*" if r.name in history.unlike else r.name for r in history.releases)
    names = [f"\u2026{name[-35:]}" if name[36:] else name for name in marked]
    axes.set_xticks(range(len(names)), [short(name, 12) for name in names], size=8)
    axes.set(xlim=(-0.5, len(names) - 0.5))
    axes.set_title(title, loc="left", size=10)
