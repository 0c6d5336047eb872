"""Drawing a chart. The colours are Okabe and Ito's, and agents also differ by marker."""

import io
import re
import textwrap
import threading
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from staghunt.core.rows import Row
from staghunt.core.text import excerpt, printable
from staghunt.display.charts import Chart, Costs, Dots, HeatMap, Lines, Scatter

Link = Callable[[Row], str | None]

_INCHES = 4.9
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_INK, _GREY, _FAINT = "#1c2430", "#6b7482", "#e4e7ec"
_STYLE: Any = {
    "font.size": 9,
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "text.parse_math": False,
    "text.color": _INK,
    "svg.fonttype": "none",
    "svg.hashsalt": "staghunt",
    "pdf.fonttype": 42,
    "axes.edgecolor": _FAINT,
    "axes.labelcolor": _GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": _FAINT,
    "xtick.major.size": 0,
    "xtick.minor.size": 0,
    "ytick.major.size": 0,
}
_UNDATED = {
    "svg": dict.fromkeys(("Date", "Creator", "Format", "Type")),
    "pdf": {"CreationDate": None},
}
_one_at_a_time = threading.Lock()  # Matplotlib's style is global.


def draw(chart: Chart, agents: Sequence[str], form: str, link: Link = lambda row: None) -> bytes:
    """`agents` fixes each agent's colour and marker, so that all the charts of a run agree."""

    def paint(figure: Figure) -> None:
        canvas = _Canvas(figure.subplots(), agents, link)
        match chart:
            case Dots():
                canvas.dots(chart)
            case Scatter():
                canvas.scatter(chart)
            case HeatMap():
                canvas.heat_map(chart)
            case Lines():
                canvas.lines(chart)
            case Costs():
                canvas.costs(chart)

    return image_of(paint, form)


def image_of(paint: Callable[[Figure], None], form: str) -> bytes:
    """Have `paint` fill a figure in staghunt's style, and save it as `svg`, `png` or `pdf`."""
    with _one_at_a_time, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|constrained_layout")
        figure = Figure(layout="constrained")
        paint(figure)
        image = io.BytesIO()
        figure.savefig(image, format=form, dpi=200, metadata=_UNDATED.get(form))
    return image.getvalue()


def short(text: str, width: int = 22) -> str:
    return textwrap.fill(excerpt(printable(text), 3 * width), width)


def _names(agents: Iterable[str], length: int = 30) -> dict[str, str]:
    """Shorten names by dropping the provider and the middle, unless two would become equal."""

    def cut(name: str) -> str:
        name = " ".join(printable(name).split())
        return name if len(name) <= length else f"{name[: length - 9]}\u2026{name[-8:]}"

    def mark(agent: str) -> str:
        return " (script)" if agent.startswith("scripted/") else ""

    shortened = {agent: cut(agent.rpartition("/")[2]) + mark(agent) for agent in agents}
    taken = Counter(shortened.values())
    return {a: name if taken[name] == 1 else printable(a) for a, name in shortened.items()}


def span(row: Row) -> tuple[float, float]:
    if row.low is not None and row.high is not None:
        return row.low, row.high
    value = row.value or 0
    return value, value


@dataclass(frozen=True)
class _Canvas:
    axes: Axes
    agents: Sequence[str]
    link: Link

    @property
    def figure(self) -> Figure:
        figure = self.axes.get_figure()
        assert isinstance(figure, Figure)
        return figure

    def dots(self, chart: Dots) -> None:
        groups = defaultdict[str, list[Row]](list)
        for row in chart.rows:
            if row.value is not None:
                groups[chart.label(row)].append(row)
        styles = self._styles(chart.rows)
        top = 0.0
        middles = []
        for number, (label, rows) in enumerate(groups.items()):
            height = max(len(rows) + 1.0, 1.3 * len(short(label).splitlines()) + 0.8)
            middle = top + height / 2
            middles.append(middle)
            if number % 2:
                self.axes.axhspan(top, top + height, color="#f5f6f8", linewidth=0, zorder=0)
            for position, row in enumerate(rows):
                y = middle + position - (len(rows) - 1) / 2
                self._mark(row, styles, (row.value, y), [(span(row), (y, y))])
            top += height
        self.axes.set(ylim=(top, 0), xlabel=chart.axis)
        self.axes.set_yticks(middles, map(short, groups))
        self.axes.grid(axis="x")
        if chart.changes:
            self.axes.axvline(0, color=_INK, linewidth=0.8)
            self.axes.locator_params(axis="x", nbins=5)
        else:
            # A very wide interval runs off the edge, rather than squeeze the rest.
            ends = [min(max(end, -1), 2) for row in chart.rows for end in span(row)]
            ends += (0, 1, *(row.value or 0 for row in chart.rows))
            self.axes.set_xlim(min(ends) - 0.04, max(ends) + 0.04)
        self._finish(0.6 + 0.125 * top, styles)

    def scatter(self, chart: Scatter) -> None:
        styles = self._styles(y for _, y in chart.points)
        for x, y in chart.points:
            whiskers = [(span(x), (y.value,) * 2), ((x.value,) * 2, span(y))]
            self._mark(y, styles, (x.value, y.value), whiskers)
            if note := ", ".join(y.where.values()):
                point = (x.value or 0, y.value or 0)
                self.axes.annotate(short(note), point, (5, 5), textcoords="offset points", size=8)
        self.axes.set(xlim=(-0.05, 1.05), ylim=(-0.05, 1.05), xlabel=chart.across, ylabel=chart.up)
        self.axes.grid()
        self._finish(3.4, styles)

    def costs(self, chart: Costs) -> None:
        styles = self._styles(chart.rows)
        dearest = max(point.cost for point in chart.points) or 1
        labels = defaultdict[tuple[float, float], list[str]](list)
        for point in chart.points:
            place = (point.cost, point.row.value or 0)
            self._mark(point.row, styles, place, [((point.cost,) * 2, span(point.row))])
            if point.chosen:
                self.axes.plot(*place, "o", markersize=12, color=_INK, markerfacecolor="none")
            # Points that are close together share a label, so that no label hides another.
            near = (
                (x, y)
                for x, y in labels
                if abs(x - place[0]) < dearest / 5 and abs(y - place[1]) < 0.06
            )
            labels[next(near, place)].append(point.label)
        for place, names in labels.items():
            text = short(", ".join(dict.fromkeys(names)), 26)
            self.axes.annotate(text, place, (8, 0), textcoords="offset points", size=8, va="center")
        self.axes.set(xlim=(-0.03 * dearest, 1.4 * dearest), ylim=(-0.08, 1.08))
        self.axes.set(xlabel=chart.across, ylabel=chart.rows[0].metric)
        self.axes.grid()
        self._finish(3.4, styles)

    def heat_map(self, chart: HeatMap) -> None:
        lines = list(dict.fromkeys(map(chart.line, chart.rows)))
        columns = list(dict.fromkeys(map(chart.column, chart.rows)))
        shades = matplotlib.colormaps["cividis"]
        cramped = len(columns) > 6
        for row in chart.rows:
            x, y = columns.index(chart.column(row)), lines.index(chart.line(row))
            level = None if row.value is None else min(max(row.value, 0.0), 1.0)
            fill = _FAINT if level is None else shades(level)
            cell = Rectangle((x - 0.5, y - 0.5), 1, 1, facecolor=fill, edgecolor="white")
            self.axes.add_patch(cell).set_url(self.link(row))
            ink = "white" if level is not None and level < 0.52 else "black"
            text_style: Any = {"ha": "center", "va": "center", "color": ink}
            value = "?" if row.value is None else f"{row.value:z.2f}"
            value_y = y if row.low is None else y - 0.12  # The interval goes below the value.
            self.axes.text(x, value_y, value, size=8.5, **text_style)
            if row.low is not None:
                ends = (f"{round(end, 1 if cramped else 2):zg}" for end in span(row))
                label = re.sub(r"\b0\.", ".", "\u2013".join(ends))
                self.axes.text(x, y + 0.24, label, size=6.5, **text_style)
        down = list(_names(lines, 22).values())
        across = list(_names(columns, 22).values())
        if columns == lines and max(map(len, across)) * len(across) > 36:
            across = [str(number) for number in range(1, len(columns) + 1)]
            down = [f"{name}  {number}" for name, number in zip(down, across, strict=True)]
        crowded = max(map(len, across)) * len(across) > 48
        slant: Any = {"rotation": 35, "ha": "right"} if crowded else {}
        self.axes.set_xticks(range(len(columns)), across, **slant)
        self.axes.set_yticks(range(len(lines)), down, size=8.5)
        self.axes.set(
            xlim=(-0.5, len(columns) - 0.5), ylim=(len(lines) - 0.5, -0.5), xlabel=chart.across
        )
        self.axes.spines[:].set_visible(False)
        width = max(_INCHES, 1 + 0.39 * len(columns))
        margin = 0.55
        if crowded:
            margin += 0.6
        self.figure.set_size_inches(width, margin + 0.38 * len(lines))

    def lines(self, chart: Lines) -> None:
        styles = self._styles(chart.rows)
        for agent, style in styles.items():
            rows = [row for row in chart.rows if row.agent == agent and row.value is not None]
            steps = [float(row.where[chart.along]) for row in rows]
            lows, highs = zip(*map(span, rows), strict=True)
            self.axes.fill_between(steps, lows, highs, color=style["color"], alpha=0.1, linewidth=0)
            values = [row.value or 0.0 for row in rows]
            marks = 3 if chart.bound is None else 1
            (line,) = self.axes.plot(steps, values, markevery=marks, linewidth=1.4, **style)
            line.set_url(self.link(rows[-1]))
        if chart.bound is None:
            self.axes.set(xscale="log", xlabel=f"{chart.along} (log scale)", ylim=(0, None))
        else:
            levels = sorted({float(row.where[chart.along]) for row in chart.rows})
            self.axes.set(xticks=levels, xlabel=chart.along.replace("_", " "), ylim=(-0.04, 1.04))
            self.axes.axhline(chart.bound, color=_GREY, linewidth=0.8, linestyle="--")
        self.axes.set(ylabel=chart.axis)
        self.axes.xaxis.set_major_formatter("{x:g}")
        self.axes.xaxis.set_minor_formatter("")
        self.axes.grid(axis="y")
        self._finish(2.5, styles)

    def _styles(self, rows: Iterable[Row]) -> dict[str, dict[str, Any]]:
        """Each agent's style. An agent that the user did not name is grey and hollow."""
        markers = cycle("sD^vo<>")
        styles = {}
        for agent in dict.fromkeys(row.agent for row in rows if row.value is not None):
            if agent in self.agents:
                position = self.agents.index(agent)
                colour, marker = COLOURS[position % len(COLOURS)], "osD^vPX<"[position % 8]
                styles[agent] = {"color": colour, "marker": marker, "markersize": 5}
            else:
                hollow = {"markerfacecolor": "white", "markersize": 6.5}
                styles[agent] = {"color": _GREY, "marker": next(markers), **hollow}
        return styles

    def _mark(self, row: Row, styles: Any, point: Any, whiskers: Any) -> None:
        style = styles[row.agent]
        named = row.agent in self.agents
        for xs, ys in whiskers:
            self.axes.plot(xs, ys, color=style["color"], linewidth=1.4 if named else 0.7)
        (dot,) = self.axes.plot(*point, zorder=4 if named else 3, **style)
        dot.set_url(self.link(row))

    def _finish(self, inches: float, styles: dict[str, dict[str, Any]]) -> None:
        names = [*_names(styles).values()]
        columns = max(min(72 // (max(map(len, names)) + 5), len(names)), 1)
        keys = [Line2D([], [], linestyle="none", **style) for style in styles.values()]
        self.figure.legend(
            keys,
            names,
            loc="outside lower center",
            ncols=columns,
            frameon=False,
            fontsize=8,
            handletextpad=0.1,
            columnspacing=1,
        )
        self.figure.set_size_inches(_INCHES, inches + 0.2 * (1 + (len(names) - 1) // columns))
