"""A run beside its paper, with the differences that a run of any suite can have."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.published import Published
from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.suites.base import Suite

_NO_SAMPLING = ("api", "version", "agent_model", "persona")


def beside_the_paper(
    suite: Suite,
    setup: Setup,
    record: RunRecord,
    summary: Summary,
    left_out: Mapping[str, Collection[str]],
    *,
    complete: bool,
) -> Published | None:
    """`left_out` has each agent that the user named, and the paper's settings that it refused."""
    if setup.protocol != "paper" or not (paper := suite.published(setup, record, summary)):
        return None
    rankings = []
    for ranking in paper.rankings:
        named = {
            name: row
            for name, row in ranking.measured.items()
            if not row.control or row.agent in left_out
        }
        if named:
            rankings.append(replace(ranking, measured=named))
    differences = [] if complete else ["The run is unfinished, so its figures can still change."]
    if not rankings:
        differences.append("No figure of this run measures what the paper's main figure does.")
    differences += paper.differences
    rows = [row for ranking in rankings for row in ranking.measured.values()]
    specs = record.agent_specs()
    for agent, refused in left_out.items():
        own_rows = [row for row in rows if row.agent == agent]
        lines = (
            *_coverage(suite, summary, own_rows, paper.cases),
            *_agent(specs[agent], paper),
            *(f"it ran without the paper's {setting}." for setting in refused),
        )
        differences += (f"{agent}: {line}" for line in dict.fromkeys(lines))
    return replace(paper, rankings=rankings, differences=differences)


def _coverage(suite: Suite, summary: Summary, rows: list[Row], whole: int | None) -> Iterator[str]:
    keys = [(row.agent, row.metric, row.where) for row in rows]
    for series in (s for s in summary.series if (s.agent.name, s.metric, s.where) in keys):
        if whole and (played := len({*series.cases})) < whole:
            yield f"it played {played:,} of the {whole:,} {suite.case_noun}s, not the whole set."
    if any(row.missing for row in rows):
        yield "some of its results are missing, and its figure leaves them out."
    yield from (c.text for c in summary.caveats if any(row in c.rows for row in rows))


def _agent(spec: AgentSpec, paper: Published) -> Iterator[str]:
    if spec.scripted:
        yield "it is a script, and the paper tested models."
    if spec.own:
        yield "it is your own agent, with its own prompts and sampling. The paper tested models."
    if spec.settings.get("persona"):
        yield "it has a persona, and the paper's models had none."
    if spec.held_to_schema:
        yield "its answers were held to a JSON schema, and the paper's were free text."
    for key, value in spec.settings.items():
        if key not in {*_NO_SAMPLING, *paper.ignored_settings} and value != paper.settings.get(key):
            yield f"its {key} is {value}, and the paper's was {paper.settings.get(key, 'not set')}."
