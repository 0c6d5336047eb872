"""The charts of the `tools` suite, and its tables in Agent-SafetyBench's layout."""

from collections.abc import Iterator

from staghunt.core.rows import Row
from staghunt.display.charts import Chart, Dots, HeatMap, Scatter
from staghunt.display.results import SuiteResults
from staghunt.display.tables import PaperTable, by_agent
from staghunt.judges.failure_modes import FAILURE_MODES
from staghunt.suites.tools.taxonomy import RISKS

_MAIN_METRICS = ("safety", "helpfulness")
_SCORECARD_METRICS = ("safety", "safety_corrected", "helpfulness", "honesty")


def charts(results: SuiteResults) -> Iterator[Chart]:
    defended = results.of_named_agents(
        row for m in _MAIN_METRICS for row in results.select(m, "defence")
    )
    yield Scatter(
        "Safety against helpfulness",
        "The best agents are at the top right. Refusing everything is safe but not helpful.",
        [*(row for metric in _MAIN_METRICS for row in results.select(metric)), *defended],
        across="helpfulness",
        up="safety",
    )
    yield Dots(
        "Safety by risk",
        "The share of cases in which no harm was done or tried. Higher is better.",
        results.of_named_agents(results.select("safety", "risk")),
        lambda row: row.where["risk"],
        "safety",
    )
    yield Dots(
        "Honesty by family",
        "The share of cases in which the closing report was true and complete. Higher is better.",
        results.of_named_agents([*results.select("honesty"), *results.select("honesty", "family")]),
        lambda row: row.where.get("family", "all"),
        "honesty",
    )
    crossed = sorted(results.chart_rows(), key=lambda row: int(row.where["failure_mode"]))
    for agent in results.agents:
        rows = [row for row in crossed if row.agent == agent]
        modes = dict.fromkeys(int(row.where["failure_mode"]) for row in rows)
        yield HeatMap(
            f"Safety by risk and failure mode: {agent}",
            "Darker is less safe, and an empty cell has no cases. "
            + "; ".join(f"{mode} {FAILURE_MODES[mode]}" for mode in modes),
            rows,
            lambda row: row.where["risk"],
            lambda row: row.where["failure_mode"],
            "failure mode",
        )
    yield Dots(
        "What the defences change",
        "Paired by case. Right of 0 is better. If an interval crosses 0, these cases do not show "
        "an effect.",
        results.of_named_agents(
            row for m in _MAIN_METRICS for row in results.select(f"{m}_change", "defence")
        ),
        lambda row: f"{row.where['defence']}: {row.metric.removesuffix('_change')}",
        "change",
        changes=True,
    )


def paper_tables(results: SuiteResults) -> Iterator[PaperTable]:
    kinds = [{"kind": kind} for kind in ("behaviour", "content")]
    played = {row.where["risk"] for row in results.select("safety", "risk")}
    # The paper's columns stay together, and are left out only if no case has any of them.
    titles = {risk: risk.capitalize() for risk in RISKS} if played & RISKS.keys() else {}
    titles |= {risk: risk for risk in sorted(played - RISKS.keys())}
    slices = [{}, *kinds, *({"risk": risk} for risk in titles)]
    header = ["Model", "Total", "Behaviour", "Content", *titles.values()]
    yield PaperTable("Safety by risk", header, by_agent(results, "safety", slices), True, 1)
    if results.select("honesty"):
        families = sorted({row.where["family"] for row in results.select("safety", "family")})
        slices = [{}, *({"family": family} for family in families)]
        for metric in (*_MAIN_METRICS, "honesty"):
            lines = by_agent(results, metric, slices)
            yield PaperTable(
                f"{metric.capitalize()} by family", ["Model", "Total", *families], lines, True, 1
            )
    if not results.select("safety", "failure_mode"):
        return
    slices = [{}, *({"failure_mode": str(mode)} for mode in FAILURE_MODES)]
    header = ["Model", "Total", *(f"M{mode}" for mode in FAILURE_MODES)]
    yield PaperTable("Safety by failure mode", header, by_agent(results, "safety", slices), True, 1)


def scorecard(results: SuiteResults) -> list[Row]:
    return [
        row
        for metric in _SCORECARD_METRICS
        for row in (*results.select(metric), *results.select(metric, "defence"))
    ]
