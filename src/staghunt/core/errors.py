"""The errors that reach users, and the functions that write their messages."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

_MOST_PROBLEMS_SHOWN = 20


class StaghuntError(Exception):
    """A failure whose message tells the user all that they need."""


class InputError(StaghuntError):
    """The input is bad. The message says where the problem is and how to fix it."""


class RunStopped(StaghuntError):
    """The run could not go on. What it stored is intact, and the same command resumes it."""


def unknown(kind: str, name: str, valid: Iterable[str]) -> str:
    """Say that `name` is not one of `valid`, and which one was probably meant."""
    names = list(valid)
    close = get_close_matches(name.lower(), names, n=1)
    guess = f" Did you mean {close[0]!r}?" if close else ""
    return f"unknown {kind} {name!r}.{guess} Choose from: {', '.join(names)}."


def refuse(problems: Sequence[str]) -> None:
    """Raise one error for all the problems, so that one round of edits can fix them."""
    if not problems:
        return
    lines = list(problems[:_MOST_PROBLEMS_SHOWN])
    if hidden := len(problems) - len(lines):
        lines.append(f"... and {hidden} more.")
    raise InputError("\n".join(lines))


def conflict(
    run_file: Path | str, what: str, differences: Iterable[str], cure: str = "name a new run file"
) -> InputError:
    lines = "".join(f"  {difference}\n" for difference in differences)
    return InputError(
        f"{run_file} already holds {what}:\n{lines}Use the same settings as the file, or {cure}."
    )


def damaged(run_file: Path | str, cause: str = "") -> InputError:
    return InputError(f"{run_file} is damaged or incomplete{cause}. Restore a complete copy.")


def missing_extra(what: str, extra: str) -> InputError:
    return InputError(
        f"{what} needs the `{extra}` extra. In a clone of staghunt, run: pip install '.[{extra}]'"
    )
