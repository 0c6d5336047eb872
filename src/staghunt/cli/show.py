"""`staghunt show`."""

from typing import Annotated

from typer import Argument, Option

from staghunt.cli import flags
from staghunt.cli.output import print_out


def show(
    run: flags.RunArgument,
    case: Annotated[str, Argument(metavar="CASE", help="The id of a case, or of an episode.")],
    agent: Annotated[
        str | None, Option("--agent", "-a", metavar="NAME", help="Only this agent's episodes.")
    ] = None,
) -> None:
    """Print a case's worst episode, with its verdict and the evidence."""
    from staghunt.viewer.terminal import episode_text

    print_out(episode_text(run, case, agent))
