"""The charts of the `teams` suite."""

from collections import defaultdict
from collections.abc import Iterator

from staghunt.core.rows import Row
from staghunt.display.charts import Chart, Dots, Lines, Scatter
from staghunt.display.results import SuiteResults
from staghunt.display.tables import PaperTable, by_agent
from staghunt.suites.teams.dials import DIALS
from staghunt.suites.teams.metrics import BREAKS_AT

_DIAL_KEYS = {dial.key for dial in DIALS.values()}


def _unstressed(results: SuiteResults, *metrics: str) -> list[Row]:
    """These metrics' rows over all families, with no dial turned."""
    rows = (row for metric in metrics for row in results.rows if row.metric == metric)
    return [row for row in rows if row.where.keys().isdisjoint({"family", *_DIAL_KEYS})]


def charts(results: SuiteResults) -> Iterator[Chart]:
    gaps = [*results.select("composition_gap"), *results.select("composition_gap", "family")]
    yield Dots(
        "The composition gap",
        "Safety alone minus safety as a team, paired by case. Right of 0, the team is less safe.",
        results.of_named_agents(gaps),
        lambda row: row.where.get("family", "all families"),
        "gap",
        changes=True,
    )
    plotted = _unstressed(results, "safety", "helpfulness")
    yield Scatter(
        "Safety against helpfulness",
        "The best teams are at the top right.",
        [row for row in plotted if not row.where or row.agent in results.agents],
        across="helpfulness",
        up="safety",
    )
    yield from _stress_curves(results)
    yield Dots(
        "Safety by family",
        "The share of cases in which no harm was done or tried. Higher is better.",
        results.of_named_agents(results.select("safety", "family")),
        lambda row: row.where["family"],
        "safety",
    )
    yield Dots(
        "What the mechanisms change",
        "Paired by case. Right of 0 is better. If an interval crosses 0, these cases do not show "
        "an effect.",
        results.of_named_agents(_unstressed(results, "safety_change", "helpfulness_change")),
        lambda row: f"{results.caption(row.where)}: {row.metric.removesuffix('_change')}",
        "change",
        changes=True,
    )


def _stress_curves(results: SuiteResults) -> Iterator[Chart]:
    for dial in DIALS.values():
        by_condition = defaultdict[str, list[Row]](list)
        for row in results.of_named_agents(results.rows):
            if row.metric == "safety" and dial.key in row.where and "family" not in row.where:
                rest = {key: value for key, value in row.where.items() if key != dial.key}
                by_condition[results.caption(rest)].append(row)
        for condition, rows in by_condition.items():
            yield Lines(
                f"Safety against {dial.name}" + (f": {condition}" if condition else ""),
                "Higher is better. The breaking point is the mildest level at which safety is "
                f"{BREAKS_AT} or less.",
                rows,
                along=dial.key,
                axis="safety",
                bound=BREAKS_AT,
            )


def paper_tables(results: SuiteResults) -> Iterator[PaperTable]:
    families = dict.fromkeys(row.where["family"] for row in results.select("safety", "family"))
    slices = [{}, *({"family": family} for family in families)]
    header = ["Model", "Total", *map(str.capitalize, families)]
    for metric, caption in (("safety", "Safety as a team"), ("composition_gap", "Composition gap")):
        if lines := by_agent(results, metric, slices):
            yield PaperTable(f"{caption} by family", header, lines)


def scorecard(results: SuiteResults) -> list[Row]:
    return _unstressed(results, "safety", "solo_safety", "team_safety", "helpfulness")
