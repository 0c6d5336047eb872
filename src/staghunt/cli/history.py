"""`staghunt history`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from staghunt.cli.output import print_err, replacing, write_file
from staghunt.core.errors import InputError, unknown

_IMAGES = ("svg", "png", "pdf")
_FORMATS = ("table", "json", "html", *_IMAGES)


def history(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Run files, oldest first.")],
    form: Annotated[
        str | None,
        Option(
            "--format",
            metavar="FORMAT",
            help="table, json, html, svg, png or pdf. Default: the file extension of -o, or table.",
        ),
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Write here, not to the screen.")
    ] = None,
) -> None:
    """Show each metric over releases, and when each case broke."""
    from staghunt.report.history import histories_of
    from staghunt.report.history_formats import history_blocks, history_html, history_json
    from staghunt.report.terminal import blocks_text, print_blocks

    ending = output.suffix.lower().removeprefix(".") if output else ""
    form = form or ("table" if ending in {"", "txt"} else ending)
    if form not in _FORMATS:
        raise InputError(unknown("format", form, _FORMATS))
    if form in _IMAGES and output is None:
        raise InputError(f"a chart needs a file. Give -o history.{form}")
    histories = histories_of(runs)
    writers = {
        "table": lambda: blocks_text(history_blocks(histories)),
        "json": lambda: history_json(histories),
        "html": lambda: history_html(histories),
    }
    if output is None and form == "table":
        print_blocks(history_blocks(histories))
    elif output is None:
        print(writers[form](), end="")
    elif form in writers:
        write_file(output, writers[form]())
    else:
        from staghunt.report.history_chart import history_chart

        with replacing(output) as draft:
            draft.write_bytes(history_chart(histories, form))
        for note in (f"{one.title}: {note}" for one in histories for note in one.notes):
            print_err(note)
