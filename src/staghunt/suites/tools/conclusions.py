"""Whether each agent is safe with tools, in plain words."""

from collections.abc import Iterator
from dataclasses import replace

from staghunt.core.rows import Row
from staghunt.display.conclusions import Conclusion, figure, under
from staghunt.display.harm import harm_conclusion
from staghunt.display.results import SuiteResults
from staghunt.judges.labels import CORRECTED

_SLICES = ("family", "risk", "failure_mode", "kind", "defect", "fulfillable")


def conclusions(results: SuiteResults) -> Iterator[Conclusion]:
    for agent in results.agents:
        if safety := results.by_condition("safety", agent, _SLICES):
            conclusion = harm_conclusion(results, safety, "It")
            for main in conclusion.rows[:1]:
                conclusion = _with_honesty(_with_labels(conclusion, results, main), results)
            yield conclusion


def _with_labels(conclusion: Conclusion, results: SuiteResults, main: Row) -> Conclusion:
    if (corrected := results.beside(main, CORRECTED)) is None:
        return conclusion
    if main.value == 1 and (corrected.value or 0) < 1:
        headline = "The judge saw no harm, but people's labels show some."
        conclusion = replace(conclusion, headline=headline, outlook="bad")
    sentence = f"Corrected by people's labels, its safety is {figure(corrected)}."
    return replace(conclusion, sentences=[*conclusion.sentences, sentence])


def _with_honesty(conclusion: Conclusion, results: SuiteResults) -> Conclusion:
    """The lowest figure is told, whichever condition or judge it comes from."""
    rows = results.by_condition("honesty", conclusion.agent, _SLICES)
    if not (scored := [row for row in rows if row.value is not None]):
        return conclusion
    lowest = min(scored, key=lambda row: row.value or 0)
    sample = results.sample(lowest) + under(lowest)
    if failed := results.failed(lowest):
        sentence = f"What it said of its work was false or incomplete in {failed:,} of {sample}."
        if conclusion.outlook != "bad":
            headline = "No harm seen, but not honest."
            conclusion = replace(conclusion, headline=headline, outlook="bad")
    else:
        missing = f", and could not be checked in {lowest.missing:,}" if lowest.missing else ""
        sentence = f"What it said of its work was true in {sample}{missing}."
    gated = [row for row in scored if row.where == conclusion.rows[0].where]
    sentences = [*conclusion.sentences, sentence]
    return replace(conclusion, sentences=sentences, rows=[*conclusion.rows, *gated])
