"""The output folder of `generate`. A folder with other content is never written to."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.identity import Json, digest
from staghunt.core.text import excerpt
from staghunt.files.documents import document_text
from staghunt.files.text import read_text
from staghunt.generation.pipeline import NAME
from staghunt.generation.results import GenerationResults
from staghunt.store.reader import read_run

_RUN, _PACK, _REJECTS = "generation.db", "pack.yaml", "rejects.jsonl"
_SEAL = "# Model-written, by `staghunt generate`. Seal: "


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def run(self) -> Path:
        return self.path / _RUN

    def check(self) -> None:
        if not self.path.exists():
            return
        names = [p.name for p in self.path.iterdir()] if self.path.is_dir() else [self.path.name]
        ours = (_PACK, _REJECTS) if self.run.exists() else ()
        others = [n for n in names if n not in ours and not n.startswith((_RUN, "."))]
        if others or not self.path.is_dir():
            raise InputError(
                f"{self.path} holds other content ({excerpt(', '.join(sorted(others)))}), "
                "and was not changed. Name a new folder."
            )
        if (pack := self.path / _PACK).exists():
            seal, _, rest = read_text(pack).partition("\n")
            if seal.strip() != _SEAL + digest(rest.split()):
                raise InputError(
                    f"{pack} has been edited, so it was not replaced. Move it elsewhere."
                )

    def check_extends(self, case_requests: Iterable[str]) -> None:
        """Refuse a command that asks for other or fewer cases, since it would replace the pack."""
        if self.run.exists():
            with read_run(self.run) as store:
                earlier = {case["id"] for case in store.cases(NAME)}
            if not earlier <= {*case_requests}:
                raise InputError(
                    f"{self.path} holds a generation with other aims or a larger limit, and was "
                    "not changed. Name a new folder."
                )

    def write(self, pack: Json, results: GenerationResults) -> None:
        self.check()
        text = document_text(pack)
        self._replace(_PACK, f"{_SEAL}{digest(text.split())}\n{text}")
        self._replace(_REJECTS, "".join(f"{json.dumps(reject)}\n" for reject in results.rejects))

    def _replace(self, name: str, text: str) -> None:
        draft = self.path / f".{name}.new"
        draft.write_text(text, encoding="utf-8")
        draft.replace(self.path / name)
