"""`staghunt view`."""

import sys
from contextlib import suppress
from typing import Annotated

from typer import Option

from staghunt.cli import flags
from staghunt.cli.output import print_err


def view(
    run: flags.RunArgument,
    port: Annotated[
        int, Option(min=0, max=65535, help="A port on this machine. 0 takes a free port.")
    ] = 0,
    browser: Annotated[bool, Option(help="Open a browser, when run in a terminal.")] = True,
) -> None:
    """Browse a run, from any figure to the episodes behind it. It follows a run in progress."""
    import threading
    import webbrowser

    from staghunt.viewer.serve import serve

    def announce(url: str) -> None:
        print(url, flush=True)
        print_err("Ctrl-C stops the viewer.")
        if browser and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(run, port, announce)
