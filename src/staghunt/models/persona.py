"""An agent's persona: a text that is added to its system prompt."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo

from staghunt.core.errors import InputError
from staghunt.files.settings import study_folder
from staghunt.files.text import read_text

_FILE = re.compile(r".+\.(txt|md)", re.IGNORECASE)
_OTHER_PATH = re.compile(r"\S*[./\\]\w+", re.ASCII)


def _located(given: object, info: ValidationInfo) -> str:
    persona = str(given).strip() if isinstance(given, str | Path) else ""
    if not persona:
        raise ValueError("give the persona's text, or the path of a .txt or .md file.")
    if _FILE.fullmatch(persona):
        folder = study_folder(info)
        return str(folder / Path(persona).expanduser()) if folder else persona
    # A path that was sent as the persona would give the results of an agent with none.
    if isinstance(given, Path) or (persona.isascii() and _OTHER_PATH.fullmatch(persona)):
        raise ValueError(f"{persona} looks like a path. A persona's file must end in .txt or .md.")
    return persona


Persona = Annotated[str, BeforeValidator(_located)]
"""The text itself, or the path of a file that holds it."""


def persona_text(persona: str) -> str:
    if not _FILE.fullmatch(persona):
        return persona
    path = Path(persona).expanduser()
    if not path.is_file():
        raise InputError(
            f"there is no persona file {persona}. If that is the persona's own text, end it with "
            "a full stop."
        )
    if not (text := read_text(path).strip()):
        raise InputError(f"{persona} is empty. Write the persona in it.")
    return "\n".join(text.splitlines())  # Line endings must not change the agent's identity.
