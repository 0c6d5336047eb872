"""Running a generation, and showing its funnel."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import typer

from staghunt.api import carry_out
from staghunt.cli.dry_run import show_dry_run
from staghunt.cli.output import Exit, say, tell, writing
from staghunt.core.text import counted
from staghunt.generation.drafts import WRITER, Desk, Return
from staghunt.generation.folder import Folder
from staghunt.generation.harvest import STAGES, UNANSWERED, Harvest, harvest_of
from staghunt.generation.pipeline import DUPLICATE
from staghunt.report.layout import Grid, cost_grid
from staghunt.report.summary import reports_in
from staghunt.report.terminal import print_grid
from staghunt.runner.order import Order
from staghunt.store.reader import read_run


@dataclass(frozen=True)
class Commissioning:
    desk: Desk
    order: Order
    folder: Folder

    def preview(self) -> None:
        for note in self.desk.pipeline.notes:
            say(note)
        show_dry_run(lambda stack: self._order({}), self.folder.run)

    def carry_out(self) -> None:
        pipeline, path = self.desk.pipeline, self.folder.path
        self.folder.check_extends(one.id for one in pipeline.commissions)
        with writing(path):
            path.mkdir(parents=True, exist_ok=True)
        try:
            harvest = self._round({})
            # What is a duplicate is settled only once every first draft is in.
            if harvest.returns and not harvest.outstanding["draft"]:
                harvest = self._round(harvest.returns)
        except KeyboardInterrupt:
            tell(f"Interrupted. The same command resumes from {path}.")
            raise typer.Exit(Exit.INTERRUPTED) from None
        heading = {"format": 1, "written_by": f"model ({self.order.agents[WRITER].model})"}
        with writing(path):
            self.folder.write({**heading, **pipeline.pack([*harvest.kept.values()])}, harvest)
        self._show(harvest)
        if outstanding := harvest.outstanding.total():
            tell(f"Incomplete: {counted(outstanding, 'step')} failed or not taken. Give it again.")
        if harvest.kept:
            tell(f"To use the pack: staghunt run {pipeline.suite} --data {path} -a AGENT")
        if outstanding or not harvest.kept:
            raise typer.Exit(Exit.INCOMPLETE)

    def _order(self, returns: Mapping[str, Return]) -> Order:
        return replace(self.order, preparations=[self.desk.preparation(returns)])

    def _round(self, returns: Mapping[str, Return]) -> Harvest:
        carry_out(lambda stack: self._order(returns), self.folder.run)
        with read_run(self.folder.run) as store:
            return harvest_of(self.desk, store, self.order.agents.keys())

    def _show(self, harvest: Harvest) -> None:
        pipeline = self.desk.pipeline
        for note in pipeline.notes:
            say(note)
        if harvest.surveys:
            kinds = (f"{count:,} {kind}" for kind, count in sorted(harvest.surveys.items()))
            say(f"Risks: {', '.join(kinds)}.")
        lines = []
        for step in ("drafted", UNANSWERED, *pipeline.checks, DUPLICATE, "kept"):
            counts = [harvest.funnel[stage][step] for stage in STAGES]
            label = step if step in {"drafted", "kept"} else f"rejected: {step}"
            lines.append([label, *(f"{count:,}" for count in (*counts, sum(counts)))])
        print_grid(Grid("Funnel", ["", "first drafts", "sent back", "total"], lines, labels=1))
        say("")
        print_grid(cost_grid(reports_in(self.folder.run)[0]))
