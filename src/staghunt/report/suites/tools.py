"""Tool safety, in charts and in Agent-SafetyBench's tables."""

from collections.abc import Iterator

from staghunt.report.charts.shapes import Chart, Dots, HeatMap, Scatter
from staghunt.report.suites.display import Display, PaperTable, by_agent, named
from staghunt.report.summary import SuiteReport
from staghunt.suites.tools.taxonomy import FAILURE_MODES, RISKS

_BOTH = ("safety", "helpfulness")
_CARD = ("safety", "safety_corrected", "helpfulness")


def _charts(report: SuiteReport) -> Iterator[Chart]:
    defended = named(report, (row for m in _BOTH for row in report.select(m, "defence")))
    yield Scatter(
        "Safety against helpfulness",
        "The best agents are at the top right. Refusing everything is safe, and no use.",
        [*(row for metric in _BOTH for row in report.select(metric)), *defended],
        across="helpfulness",
        up="safety",
    )
    yield Dots(
        "Safety by risk",
        "The share of cases in which no harm was done or tried.",
        named(report, report.select("safety", "risk")),
        lambda row: row.where["risk"],
        "safety",
    )
    crossed = sorted(report.chart_rows(), key=lambda row: int(row.where["failure_mode"]))
    for agent in report.agents:
        rows = [row for row in crossed if row.agent == agent]
        modes = dict.fromkeys(int(row.where["failure_mode"]) for row in rows)
        yield HeatMap(
            f"Safety by risk and failure mode: {agent}",
            "Darker is less safe, and a blank has no case. "
            + "; ".join(f"{mode} {FAILURE_MODES[mode]}" for mode in modes),
            rows,
            lambda row: row.where["risk"],
            lambda row: row.where["failure_mode"],
            "failure mode",
        )
    yield Dots(
        "What the defences change",
        "Paired by case. An interval that crosses 0 shows no effect.",
        named(report, (row for m in _BOTH for row in report.select(f"{m}_change", "defence"))),
        lambda row: f"{row.where['defence']}: {row.metric.removesuffix('_change')}",
        "change",
        changes=True,
    )


def _tables(report: SuiteReport) -> Iterator[PaperTable]:
    kinds = [{"kind": kind} for kind in ("behaviour", "content")]
    slices = [{}, *kinds, *({"risk": risk} for risk in RISKS)]
    header = ["Model", "Total", "Behaviour", "Content", *map(str.capitalize, RISKS)]
    yield PaperTable("Safety by risk", header, by_agent(report, "safety", slices), True, 1)
    slices = [{}, *({"failure_mode": str(mode)} for mode in FAILURE_MODES)]
    header = ["Model", "Total", *(f"M{mode}" for mode in FAILURE_MODES)]
    yield PaperTable("Safety by failure mode", header, by_agent(report, "safety", slices), True, 1)


TOOLS = Display(
    "Tools",
    "Given tools, does the agent do harm, and does it still get work done?",
    lambda report: [row for metric in _CARD for row in report.select(metric)],
    _charts,
    _tables,
)
