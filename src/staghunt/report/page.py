"""The report as one HTML page, which has no script and loads no other file."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from staghunt.core.names import ALL
from staghunt.core.text import printable
from staghunt.display.charts import Chart, Dots
from staghunt.report import advice, layout
from staghunt.report.charts import named_charts
from staghunt.report.drawing import Link, draw
from staghunt.report.overview import Overview, failure_text, overviews
from staghunt.report.summary import Report, SuiteReport
from staghunt.store.reader import Command


@cache
def templates() -> Environment:
    def as_text(value: object) -> object:
        return (
            printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
        )

    environment = Environment(
        loader=PackageLoader("staghunt.report"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(layout=layout, advice=advice, failure_text=failure_text)
    environment.filters["two"] = lambda value: f"{value:z.2f}"
    environment.filters["yaml"] = lambda data: yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True
    )
    return environment


@dataclass(frozen=True)
class NamedChart:
    """A chart, ready to be drawn in any format."""

    name: str
    suite: SuiteReport
    content: Chart
    agents: Sequence[str]

    @property
    def tall(self) -> bool:
        return isinstance(self.content, Dots) and len(self.content.rows) > 30

    @property
    def too_small(self) -> bool:
        """Whether none of its figures has enough cases to say anything."""
        return all(self.suite.is_small(row) for row in self.content.rows)

    @property
    def without_small_slices(self) -> "NamedChart":
        """The page's folded tables have the lines that this leaves out."""
        chart = self.content
        if not isinstance(chart, Dots):
            return self
        large = {chart.label(row) for row in chart.rows if not self.suite.is_small(row)}
        rows = [row for row in chart.rows if chart.label(row) in large]
        if len(rows) == len(chart.rows):
            return self
        caption = f"{chart.caption} Lines with too few cases are left out."
        return replace(self, content=replace(chart, rows=rows, caption=caption))

    def image(self, form: str, link: Link = lambda row: None) -> bytes:
        return draw(self.content, self.agents, form, link)

    def inline(self, link: Link) -> Markup:
        return inline_svg(self.image("svg", link))


def inline_svg(image: bytes) -> Markup:
    svg = image.decode()
    return Markup(svg[svg.index("<svg") :].replace(' target="_blank"', ""))


def charts_of(suites: Sequence[SuiteReport]) -> Iterator[NamedChart]:
    agents = [*dict.fromkeys(agent for suite in suites for agent in suite.agents)]
    # The mean of all agents takes the seventh colour, black, or the first one that is unused.
    agents.insert(min(len(agents), 6), ALL)
    for suite in suites:
        for name, chart in named_charts(suite):
            yield NamedChart(name, suite, chart, agents)


def as_html(report: Report, link: Link | None = None, stamp: str = "") -> str:
    """With `link`, the page is the viewer's first page, and its figures link to their episodes."""
    return page_of(report.path.name, overviews(report), report.commands, link, stamp)


def page_of(
    name: str,
    parts: Sequence[Overview],
    commands: Sequence[Command],
    link: Link | None = None,
    stamp: str = "",
) -> str:
    """The parts may come from several run files."""
    suites = [overview.report for overview in parts]
    return (
        templates()
        .get_template("report.html")
        .render(
            name=name,
            overviews=parts,
            suites=suites,
            commands=commands,
            charts=list(charts_of(suites)),
            link=link or (lambda row: None),
            live=link is not None,
            stamp=stamp,
            as_file=lambda svg: f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}",
        )
    )
