"""`staghunt generate`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from staghunt.cli import flags

if TYPE_CHECKING:
    from staghunt.files.settings import Flag


def _suite_flags() -> dict[str, "Flag"]:
    from staghunt.cli.generation import GENERATORS
    from staghunt.files.settings import flags_of

    return flags.merged(
        {name: flags_of(generator.options) for name, generator in GENERATORS.items()}
    )


def generate(
    suite: Annotated[str, Argument(metavar="SUITE", help="The suite to write cases for.")],
    model: Annotated[str, Option(metavar="PROVIDER/MODEL", help="The model that writes.")],
    output: Annotated[
        Path, Option("--output", "-o", metavar="DIR", help="The pack's folder.")
    ] = Path("generated"),
    data: Annotated[
        str | None, Option(metavar="PATH", help="A table of risks, or your own environments.")
    ] = None,
    limit: Annotated[
        int | None, Option(min=1, help="Risks to take (default: all), or cases to ask for (20).")
    ] = None,
    seed: int = 0,
    *,
    suite_options: Annotated[flags.Given, flags.OptionGroup(_suite_flags)],
    agent: Annotated[
        str | None,
        Option("--agent", "-a", metavar="NAME", help="The agent whose failures to aim at."),
    ] = None,
    reviewer: Annotated[
        str | None, Option(metavar="PROVIDER/MODEL", help="The model that reviews drafts.")
    ] = None,
    reviewer_base_url: Annotated[str | None, Option(metavar="URL", help="Its endpoint.")] = None,
    reviewer_price: Annotated[
        str | None, Option(metavar="IN,OUT[,CACHED]", help="Its price.")
    ] = None,
    prompts: flags.PromptsOption = None,
    model_options: flags.ModelOptions,
    dry_run: flags.DryRunOption = False,
    batch: flags.BatchOption = False,
    no_wait: flags.NoWaitOption = False,
    cancel_batches: flags.CancelBatchesOption = False,
    budget: flags.BudgetOption = None,
    concurrency: flags.ConcurrencyOption = None,
) -> None:
    """Have a model write a new pack, and keep what passes its checks. The same command resumes."""
    from staghunt.cli.generation import Generation, generator_for
    from staghunt.cli.options import given, inherited, model_from
    from staghunt.generation.drafts import REVIEWER, WRITER, DraftPlanner
    from staghunt.generation.folder import Folder
    from staghunt.generation.pipeline import NAME
    from staghunt.runner.batches.options import BatchOptions
    from staghunt.runner.request import RunRequest
    from staghunt.store.reader import stored_suite

    generator = generator_for(suite, suite_options, reviewed=reviewer is not None)
    roles = {WRITER: model_from(model, model_options)}
    if reviewer is not None:
        reviewer_options = given({"base_url": reviewer_base_url, "price": reviewer_price})
        roles[REVIEWER] = model_from(
            reviewer, inherited(reviewer, model_options) | reviewer_options
        )
    request = RunRequest(
        roles,
        concurrency=concurrency or RunRequest.concurrency,
        budget=budget,
        batches=BatchOptions(batch, not no_wait, cancel_batches),
    )
    folder = Folder(output)
    folder.check()
    options = generator.options(
        output=output,
        data=data,
        limit=limit,
        seed=seed,
        prompts=prompts,
        agent=agent,
        **suite_options,
    )
    with ExitStack() as stack:
        stored = stored_suite(folder.run, NAME)
        planner = DraftPlanner(generator.pipeline(options, stored, stack), seed, stored)
        generation = Generation(planner, request, folder)
        if dry_run:
            generation.preview()
        else:
            generation.run()
