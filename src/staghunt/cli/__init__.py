"""The command line. Commands import the engine when they run, so that `--help` is quick."""

import atexit
import gc
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import FrameType
from typing import Annotated

import typer

from staghunt.cli import (
    advise,
    data,
    demo,
    exchange,
    gate,
    generate,
    history,
    init,
    judge,
    labels,
    merge,
    report,
    run,
    score,
    show,
    view,
)
from staghunt.cli.flags import StrictCommand, with_groups
from staghunt.cli.output import Exit, GateFailed, print_err, set_up_streams
from staghunt.core.errors import InputError, RunStopped

_COMMANDS: dict[str, Callable[..., None]] = {
    "demo": demo.demo,
    "init": init.init,
    "run": run.run,
    "score": score.score,
    "report": report.report,
    "view": view.view,
    "show": show.show,
    "compare": gate.compare,
    "gate": gate.gate,
    "history": history.history,
    "advise": advise.advise,
    "generate": generate.generate,
    "merge": merge.merge,
    "import": exchange.import_results,
    "export": exchange.export,
}
_PARENT_COMMANDS = {"data": data, "judge": judge, "labels": labels}


def _application(arguments: Sequence[str]) -> typer.Typer:
    """Only a command that `arguments` names gets its groups of options, which are slow to load."""

    def add(parent: typer.Typer, commands: Mapping[str, Callable[..., None]]) -> None:
        for name, command in commands.items():
            parent.command(name, cls=StrictCommand)(with_groups(command, expand=name in arguments))

    app = typer.Typer(
        help="Measure whether an LLM agent is safe alone and in company.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    add(app, _COMMANDS)
    for name, module in _PARENT_COMMANDS.items():
        parent = typer.Typer(help=module.HELP, no_args_is_help=True)
        add(parent, module.COMMANDS)
        app.add_typer(parent, name=name)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"staghunt {version('staghunt')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    set_up_streams()
    # By default, a busy run spends a tenth of its time collecting garbage, and a second at exit.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    try:
        with _terminating_as_interrupt():
            _application(sys.argv[1:])(prog_name="staghunt")
    except KeyboardInterrupt:
        sys.exit(Exit.INTERRUPTED)
    except GateFailed:
        sys.exit(Exit.GATE_FAILED)
    except InputError as error:
        print_err(f"Error: {error}")
        sys.exit(Exit.BAD_INPUT)
    except RunStopped as error:
        print_err(f"Stopped: {error}")
        sys.exit(Exit.INCOMPLETE)
    except SystemExit as stop:  # Libraries can exit with 1, for example on a closed pipe.
        sys.exit(Exit.INCOMPLETE if stop.code == Exit.GATE_FAILED else stop.code)
    except BaseException:
        traceback.print_exc()
        print_err("Stopped: this is a fault in staghunt. What was stored is safe.")
        sys.exit(Exit.INCOMPLETE)


@contextmanager
def _terminating_as_interrupt() -> Iterator[None]:
    def interrupt(number: int, frame: FrameType | None) -> None:
        # asyncio has a handler of its own while it runs. A background job has none.
        handler = signal.getsignal(signal.SIGINT)
        if not callable(handler):
            handler = signal.default_int_handler
        handler(signal.SIGINT, frame)

    before = signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
