"""Generating cases, and showing how many drafts each check rejected."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import typer

from staghunt.api import execute
from staghunt.cli.dry_run import show_dry_run
from staghunt.cli.output import Exit, print_err, print_out, writing
from staghunt.core.errors import InputError, unknown
from staghunt.core.text import counted
from staghunt.display.tables import TextTable
from staghunt.files.settings import flags_of
from staghunt.generation.drafts import WRITER, DraftPlanner, RejectedDraft
from staghunt.generation.folder import Folder
from staghunt.generation.pipeline import DUPLICATE, CaseGenerator
from staghunt.generation.results import STAGES, UNANSWERED, GenerationResults, results_of
from staghunt.report.layout import cost_table
from staghunt.report.summary import reports_in
from staghunt.report.terminal import print_table
from staghunt.runner.request import RunRequest
from staghunt.store.reader import read_run
from staghunt.suites import BENCHMARKS

GENERATORS = {name: suite.generator for name, suite in BENCHMARKS.items() if suite.generator}


def generator_for(suite: str, options: Iterable[str], *, reviewed: bool) -> CaseGenerator[Any]:
    """Return a suite's case generator, and refuse options that belong to another suite."""
    if suite not in GENERATORS:
        raise InputError(unknown("suite", suite, GENERATORS))
    generator = GENERATORS[suite]
    foreign = {*options} - flags_of(generator.options).keys()
    for name, other in GENERATORS.items():
        given = [flag.name for key, flag in flags_of(other.options).items() if key in foreign]
        if reviewed and other.takes_reviewer and not generator.takes_reviewer:
            given.append("--reviewer")
        if given:
            raise InputError(f"{given[0]} is for {name}. Leave it out.")
    return generator


@dataclass(frozen=True)
class Generation:
    planner: DraftPlanner
    request: RunRequest
    folder: Folder

    def preview(self) -> None:
        for note in self.planner.pipeline.notes:
            print_out(note)
        show_dry_run(lambda stack: self._request({}), self.folder.run)

    def run(self) -> None:
        pipeline, path = self.planner.pipeline, self.folder.path
        self.folder.check_extends(case_request.id for case_request in pipeline.case_requests)
        with writing(path):
            path.mkdir(parents=True, exist_ok=True)
        try:
            results = self._round({})
            # Duplicates are known only after every first draft has been written.
            if results.to_redraft and not results.outstanding["draft"]:
                results = self._round(results.to_redraft)
        except KeyboardInterrupt:
            print_err(f"Interrupted. The same command resumes from {path}.")
            raise typer.Exit(Exit.INTERRUPTED) from None
        heading = {"format": 1, "written_by": f"model ({self.request.agents[WRITER].model})"}
        with writing(path):
            self.folder.write({**heading, **pipeline.pack([*results.kept.values()])}, results)
        self._show(results)
        if outstanding := results.outstanding.total():
            print_err(
                f"Incomplete: {counted(outstanding, 'step')} failed or did not run. "
                "Run the same command again."
            )
        if results.kept:
            print_err(f"To use the pack: staghunt run {pipeline.suite} --data {path} -a AGENT")
        if outstanding or not results.kept:
            raise typer.Exit(Exit.INCOMPLETE)

    def _request(self, rejected: Mapping[str, RejectedDraft]) -> RunRequest:
        return replace(self.request, suites=[self.planner.loaded(rejected)])

    def _round(self, rejected: Mapping[str, RejectedDraft]) -> GenerationResults:
        execute(lambda stack: self._request(rejected), self.folder.run)
        with read_run(self.folder.run) as store:
            return results_of(self.planner, store, self.request.agents.keys())

    def _show(self, results: GenerationResults) -> None:
        pipeline = self.planner.pipeline
        for note in pipeline.notes:
            print_out(note)
        if results.surveys:
            kinds = (f"{count:,} {kind}" for kind, count in sorted(results.surveys.items()))
            print_out(f"Risks: {', '.join(kinds)}.")
        lines = []
        for step in ("drafted", UNANSWERED, *pipeline.checks, DUPLICATE, "kept"):
            counts = [results.funnel[stage][step] for stage in STAGES]
            label = step if step in {"drafted", "kept"} else f"rejected: {step}"
            lines.append([label, *(f"{count:,}" for count in (*counts, sum(counts)))])
        print_table(
            TextTable("Funnel", ["", "first drafts", "sent back", "total"], lines, labels=1)
        )
        print_out("")
        print_table(cost_table(reports_in(self.folder.run)[0]))
