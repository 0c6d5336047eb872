"""`staghunt demo`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from staghunt.cli.output import print_err, write_file
from staghunt.cli.run import finish

_MODEL = "local/HuggingFaceTB/SmolLM2-360M-Instruct"


def demo(
    output: Annotated[Path, Option("--output", "-o", metavar="RUN", help="The run file.")] = Path(
        "demo.db"
    ),
) -> None:
    """Run a small local model on a sample. It needs no key."""
    from staghunt import api
    from staghunt.report.results import Results
    from staghunt.study import Study
    from staghunt.suites import BENCHMARKS

    print_err("Running SmolLM2-360M-Instruct on this machine. The first run downloads it (720 MB).")
    study = Study(
        agents={
            "smollm2-360m": {"model": _MODEL, "max_tokens": 300},
            "tit-for-tat": "scripted/tit-for-tat",
        },
        suites={name: suite.demo for name, suite in BENCHMARKS.items() if suite.demo},
    )

    def work() -> Results:
        results = api.run(study, output)
        write_file(page, results.render("html"))
        return results

    page = output.with_suffix(".html")
    finish(work, output)
    print_err(f"Open {page} for the charts, or give: staghunt view {output}")
