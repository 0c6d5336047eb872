"""The two files that `data new` writes. Only `--update` replaces one, and never the pack."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.messages import ToolSpec
from staghunt.core.text import well_formed
from staghunt.environments.importing.starter import starter_pack
from staghunt.environments.mocks.file import FORMAT, is_environment_file
from staghunt.files.documents import document_text, read_document

_HEADING = "# An environment's tools, written by `staghunt data new`. Cases give their results.\n"


@dataclass(frozen=True)
class NewFiles:
    folder: Path
    name: str
    update: bool

    @property
    def environment(self) -> Path:
        return self.folder / f"{self.name}.tools.yaml"

    @property
    def pack(self) -> Path:
        return self.folder / f"{self.name}.yaml"

    def check(self) -> None:
        if not re.fullmatch(r"[A-Za-z][\w-]{0,63}", self.name):
            raise InputError(
                f"{self.name!r} cannot name an environment. Use letters, digits, _ and -, "
                "as in: staghunt data new payments --file openapi.yaml"
            )
        if self.update:
            if not is_environment_file(read_document(self.environment, newest_format=FORMAT)):
                raise InputError(f"{self.environment} is no environment file, and was left alone.")
        elif self.environment.exists():
            raise InputError(
                f"{self.environment} exists, and was left alone. Give --update to replace it, "
                "or choose another name or folder."
            )
        elif self.pack.exists():
            raise InputError(
                f"{self.pack} exists, and was left alone. Choose another name or folder."
            )

    def write(self, specs: Sequence[ToolSpec]) -> None:
        tools = [
            {"name": t.name, "description": t.description, "parameters": t.schema} for t in specs
        ]
        # The trip through JSON copies shared values, which YAML would write as aliases.
        tools = json.loads(well_formed(json.dumps(tools, ensure_ascii=False)))
        document = {"format": FORMAT, "environment": self.name, "tools": tools}
        texts = {self.environment: _HEADING + document_text(document)}
        if not self.update:
            texts[self.pack] = starter_pack(self.name, self.environment.name, specs)
        self.check()  # A server can take a minute to answer.
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for path, text in texts.items():
                path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise InputError(f"cannot write in {self.folder}: {error.strerror}.") from None
