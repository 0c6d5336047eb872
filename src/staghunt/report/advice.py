"""The answer of `advise`, for people and for programs."""

import json
import shlex
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from staghunt.core.advice import UNTRIED, Answer, Candidate, Spend, cost_text, named_figures
from staghunt.core.errors import InputError, unknown
from staghunt.core.rows import Row
from staghunt.core.text import counted, first_few, money, printable
from staghunt.display.charts import CostPoint, Costs
from staghunt.display.tables import TextTable
from staghunt.report.layout import number
from staghunt.report.terminal import table_text
from staghunt.study import Study, study_text

FORMATS = ("table", "json")
_COST_TITLES = {
    "given": "the study's cost",
    "dollars": "dollars per case",
    "tokens": "tokens per case",
    "calls": "planned calls per case",
}


class Advice:
    """What `advise` found."""

    def __init__(self, path: Path, answer: Answer, study: Study | None) -> None:
        self.path = path
        self.study = study
        """A study that plays the recommended change, if there is one."""
        self._answer = answer

    @property
    def verdict(self) -> str:
        """`pass` if a change is recommended, `fail` if none meets the rules, or `inconclusive`."""
        return self._answer.verdict

    @property
    def recommended(self) -> Mapping[str, str] | None:
        """The `where` of the recommended change, which is empty for no change, or else None."""
        return self._answer.recommended

    @property
    def candidates(self) -> Sequence[Candidate]:
        return self._answer.candidates

    def render(self, format: str = "table") -> str:  # noqa: A002
        """The answer as `table` or `json`."""
        check_format(format)
        study = study_text(self.study) if self.study else None
        if format == "json":
            document = {"format": 1, **asdict(self._answer), "study": study}
            return json.dumps(document, indent=1, allow_nan=False) + "\n"
        return printable("\n\n".join(_blocks(self._answer, study))) + "\n"

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"<Advice from {self.path}: {self.verdict}, recommended={self.recommended}>"


def check_format(form: str) -> None:
    if form not in FORMATS:
        raise InputError(unknown("format", form, FORMATS))


def _blocks(answer: Answer, study: str | None) -> Iterator[str]:
    yield "\n".join(answer.sentences)
    yield table_text(candidate_table(answer)) + "\n".join(search_notes(answer))
    if answer.prompt:
        yield f"What it adds to the prompt:\n{_indented(answer.prompt)}"
    if study:
        rules = " ".join(f"--require {shlex.quote(rule)}" for rule in answer.gate_rules)
        gate = f"\n\nTo gate a run of it: staghunt gate RUN {rules}" if rules else ""
        yield f"A study file that plays it (--save FILE writes it):\n{_indented(study)}{gate}"


def _indented(text: str) -> str:
    return textwrap.indent(text.strip(), "    ")


def candidate_table(answer: Answer) -> TextTable:
    played = [candidate for candidate in answer.candidates if candidate.verdict != UNTRIED]
    by_candidate = [*map(named_figures, played)]
    names = [*dict.fromkeys(name for figures in by_candidate for name in figures)]
    lines = [
        [
            candidate.name,
            candidate.verdict,
            candidate.reason + ("; safe by doing nothing" if candidate.does_nothing else ""),
            *(_cell(figures.get(name)) for name in names),
            f"{candidate.cases:,}",
            "-" if candidate.cost is None else cost_text(candidate.cost, "given"),
        ]
        for candidate, figures in zip(played, by_candidate, strict=True)
    ]
    header = ["candidate", "verdict", "why", *names, "cases", _COST_TITLES[answer.cost_unit]]
    return TextTable("Candidates, with ranges widened for the search", header, lines, labels=3)


def _cell(row: Row | None) -> str:
    if row is None:
        return number(None)
    if row.value is None:
        return f"all {row.missing:,} missing"
    missing = f", {row.missing:,} missing" if row.missing else ""
    return f"{row.value:z.2f} ({row.low:z.2f} to {row.high:z.2f}{missing})"


def search_notes(answer: Answer) -> Iterator[str]:
    untried = defaultdict[str, list[str]](list)
    for candidate in answer.candidates:
        if candidate.verdict == UNTRIED:
            untried[candidate.reason].append(_short_name(candidate))
    for reason, names in untried.items():
        yield f"Untried ({reason}): {first_few(names, '; ')}."
    yield (
        f"The search used {_spend_text(answer.spend)}. "
        f"Playing every case under every candidate would take {answer.grid_episodes:,}."
    )


def _short_name(candidate: Candidate) -> str:
    kinds = ("agent", "defence", "intervention", "mechanism")
    named = (value if key in kinds else f"{key}={value}" for key, value in candidate.where.items())
    return " with ".join(named) or "no change"


def _spend_text(spend: Spend) -> str:
    paid = [counted(spend.tokens, "token")] if spend.tokens else []
    paid += [money(spend.dollars)] if spend.dollars else []
    return counted(spend.episodes, "episode") + (f" ({', '.join(paid)})" if paid else "")


def cost_chart(answer: Answer, main_metric: str) -> Costs:
    points: list[CostPoint] = []
    for candidate in answer.candidates:
        main = [row for row in candidate.figures if row.metric == main_metric]
        label = _short_name(candidate)
        chosen = candidate.where == answer.recommended
        if candidate.cost is not None:
            # With several slices, the chart shows that of the first rule.
            rows = (row for row in main if row.where == main[0].where and row.value is not None)
            points += (CostPoint(row, candidate.cost, label, chosen) for row in rows)
    ring = " The ring marks the recommended one." if answer.recommends else ""
    return Costs(
        f"What {main_metric} costs",
        "Each point is a candidate that was played. Further left is cheaper. Ranges are widened "
        "for the search, and are wide for candidates that were dropped early." + ring,
        [point.row for point in points],
        points,
        _COST_TITLES[answer.cost_unit],
    )
