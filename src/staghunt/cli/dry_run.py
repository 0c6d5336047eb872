"""`staghunt run --dry-run`."""

from pathlib import Path

from staghunt.report.layout import Grid
from staghunt.report.terminal import print_grid
from staghunt.runner.preview import Work, preview
from staghunt.study import Study


def show_dry_run(study: Study, path: Path) -> None:
    work = preview(study, path)
    total = Work(*(sum(getattr(one, count) for one in work.values()) for count in vars(Work())))
    lines = [
        [*label, f"{one.episodes:,}", _calls(one)]
        for label, one in (*work.items(), (("total", ""), total))
    ]
    title = "Still to play, before any asking again or judging. No call was made."
    print_grid(Grid(title, ["suite", "part", "episodes", "calls"], lines, labels=2))


def _calls(work: Work) -> str:
    return " to ".join(f"{count:,}" for count in sorted({work.fewest_calls, work.most_calls}))
