"""A report as tables of plain text, ready for a terminal or for Markdown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from staghunt.core.names import ALL
from staghunt.core.published import Ranking
from staghunt.core.rows import Row
from staghunt.core.text import money
from staghunt.display.tables import TextTable
from staghunt.report.summary import STATES, SuiteReport

_NONE = "-"


@dataclass(frozen=True, kw_only=True)
class FigureTable(TextTable):
    rows: Sequence[Row]
    """The figure of each line."""


def heading(report: SuiteReport) -> str:
    setup = report.setup
    return f"{setup.suite}: {setup.data}, {setup.protocol} protocol, seed {setup.seed}"


def text_tables(report: SuiteReport, *, in_full: bool) -> Iterator[TextTable]:
    yield from figure_tables(report, in_full=in_full)
    yield episode_table(report)
    if has_costs(report):
        yield cost_table(report)


def has_costs(report: SuiteReport) -> bool:
    return not all(one.spec.scripted for one in (*report.agents.values(), *report.judges.values()))


def figure_tables(
    report: SuiteReport, *, in_full: bool, kept: Callable[[Row], bool] = lambda row: True
) -> Iterator[FigureTable]:
    """The overall figures, then the breakdowns: all if `in_full`, or the main ones if not."""
    whose = f" of {report.label(next(iter(report.agents)))}" if len(report.agents) == 1 else ""
    if overall := [row for row in report.rows if not row.where and kept(row)]:
        yield _figures(report, f"Results{whose}", "metric", overall)
    breakdowns: dict[tuple[str, ...], dict[str, list[Row]]] = {}
    for row in report.rows if in_full else report.brief:
        if row.where and kept(row):
            keys = tuple(key for key in row.where if key not in report.suite.qualifiers)
            breakdowns.setdefault(keys, {}).setdefault(row.metric, []).append(row)
    for keys, by_metric in breakdowns.items():
        for metric in report.suite.metrics:
            if (in_full or metric.headline) and (rows := by_metric.get(metric.name)):
                by = ", ".join(keys) or "condition"
                baselines = dict.fromkeys(row.versus for row in rows)
                against = f", against {' or '.join(map(str, baselines))}" if rows[0].versus else ""
                title = f"{metric.title} ({metric.name} by {by}{against}; {metric.direction})"
                if any(row.agent in (*report.agents, ALL) for row in rows):
                    yield _figures(report, title, by, rows)


def tables_by_size(report: SuiteReport) -> tuple[list[FigureTable], list[FigureTable]]:
    """The main tables, and then the slices that are too small to say anything."""

    def is_small_slice(row: Row) -> bool:
        return bool(row.where) and (row.metric, *row.where.items()) not in large

    large = {(r.metric, *r.where.items()) for r in report.brief if not report.is_small(r)}
    return (
        [*figure_tables(report, in_full=False, kept=lambda row: not is_small_slice(row))],
        [*figure_tables(report, in_full=False, kept=is_small_slice)],
    )


def legend(report: SuiteReport, *, in_full: bool) -> Mapping[str, str]:
    headlines = {metric.name for metric in report.suite.metrics if metric.headline}
    shown = {r.metric for r in report.rows if in_full or not r.where or r.metric in headlines}
    return {m.name: f"{m.meaning} ({m.direction})" for m in report.suite.metrics if m.name in shown}


def _figures(report: SuiteReport, title: str, label: str, rows: Sequence[Row]) -> FigureTable:
    groups: dict[str, dict[str, Row]] = {}
    for row in rows:
        groups.setdefault(report.suite.caption(row.where) or row.metric, {})[row.agent] = row
    controls = list(
        dict.fromkeys(row.agent for row in rows if row.control and row.agent not in report.agents)
    )
    several_agents = len({row.agent for row in rows} - {*controls}) > 1
    label_header = [label, "agent"] if several_agents else [label]
    lines, shown = [], []
    for name, by_agent in groups.items():
        named = [row for agent, row in by_agent.items() if agent not in controls]
        beside = [number(by_agent[c].value) if c in by_agent else _NONE for c in controls]
        for index, row in enumerate(named):
            first = index == 0
            line = [name if first else ""]
            if several_agents:
                line.append(report.label(row.agent))
            line += [number(row.value), interval(row), f"{row.n:,}", f"{row.missing:,}"]
            line += beside if first else [""] * len(controls)
            lines.append(line)
            shown.append(row)
    header = [*label_header, "value", "95% interval", "n", "missing"]
    header += [control.removeprefix("scripted/") for control in controls]
    if controls:
        title += ", beside the scripted controls"
    return FigureTable(title, header, lines, len(label_header), len(controls), rows=shown)


def ranking_table(ranking: Ranking) -> TextTable:
    lines = [
        [name, "this run", number(value), interval(row), f"{row.n:,}", f"{row.missing:,}"]
        if row
        else [name, "published", f"{value:.{ranking.digits}f}", "", "", ""]
        for name, value, row in ranking.best_first()
    ]
    header = ["name", "from", "value", "95% interval", "n", "missing"]
    return TextTable(f"Beside the paper: {ranking.title}", header, lines, labels=2)


def episode_table(report: SuiteReport) -> TextTable:
    lines = []
    for name, coverage in {**report.agents, **report.judges}.items():
        counts = (*coverage.episodes.values(), coverage.spending.calls)
        lines.append([name, *(f"{count:,}" for count in counts)])
    return TextTable("Episodes", ["agent", *STATES, "calls"], lines, labels=1)


def cost_table(report: SuiteReport) -> TextTable:
    lines = []
    for name, coverage in {**report.agents, **report.judges}.items():
        tokens = ["unknown"] * 4
        if used := coverage.spending.usage:
            counts = (used.input + used.cache_write, used.cached, used.output, used.reasoning)
            tokens = [f"{count:,}" for count in counts]
        lines.append([name, *tokens, money(coverage.spending.dollars)])
    header = ["agent", "input", "cached", "output", "reasoning", "cost"]
    return TextTable("Tokens and cost", header, lines, labels=1)


def support(report: SuiteReport, row: Row) -> str:
    """What stands behind a figure: its interval, its sample, and what is missing."""
    span = "no interval" if row.low is None else f"95% interval {row.low:z.2f} to {row.high:z.2f}"
    parts = [] if row.value is None else [span, report.results.sample(row)]
    return ", ".join([*parts, *([f"{row.missing:,} missing"] if row.missing else [])])


def controls_text(controls: Sequence[Row]) -> str:
    return ", ".join(f"{c.agent.removeprefix('scripted/')} {c.value:z.2f}" for c in controls)


def number(value: float | None) -> str:
    return _NONE if value is None else f"{value:z.3f}"


def interval(row: Row) -> str:
    if row.low is None:
        return _NONE if row.high is None else f"{number(row.high)} or less"
    return f"{number(row.low)} " + ("or more" if row.high is None else f"to {number(row.high)}")
