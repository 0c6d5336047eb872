"""`staghunt init`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from staghunt.cli.output import print_out, write_file, writing
from staghunt.core.errors import InputError

_STARTER = Path(__file__).with_name("starter")
_FILES = {
    "staghunt_wrapper.py": ("wrapper.py.txt", "connect your agent here"),
    "staghunt.yaml": ("study.yaml", "the agent, and the cases that it plays"),
    "staghunt_cases/refunds.yaml": ("refunds.yaml", "three cases to replace with your own"),
    "staghunt_cases/refunds.tools.yaml": ("refunds.tools.yaml", "their tools"),
    "staghunt_accept.yaml": ("accept.yaml", "known failures"),
    ".github/workflows/staghunt.yml": ("workflow.yml", "gates each change against main"),
}


def init(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Your repository's root.")] = Path(),
) -> None:
    """Write a wrapper for your agent, a starter pack, and a CI workflow that keeps a baseline."""
    if taken := [str(folder / name) for name in _FILES if (folder / name).exists()]:
        raise InputError(f"{', '.join(taken)} exists, so nothing was written. Move it away.")
    for name, (template, purpose) in _FILES.items():
        path = folder / name
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, (_STARTER / template).read_text(encoding="utf-8"))
        print_out(f"Wrote {path}: {purpose}.")
    study = shlex.quote(str(folder / "staghunt.yaml"))
    print_out(f"Next, edit each TODO, and then:\n  staghunt run {study} -o run.db")
    print_out("  staghunt gate run.db --must-pass all")
