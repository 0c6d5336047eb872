"""An agent's own files, packed in this process and unpacked on a worker."""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from staghunt.agents.own.sources import name_parts, scripts_of
from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.models.settings import ModelSettings

_MOST_BYTES = 50 * limits.MB


@dataclass(frozen=True)
class Bundle:
    settings: ModelSettings
    folders: Mapping[str, Mapping[str, bytes]]
    """For each script that the agent names, the contents of that script and the code beside it."""

    @classmethod
    def of(cls, settings: ModelSettings) -> Self:
        return cls(settings, {word: _packed(Path(word)) for word in scripts_of(settings)})

    def unpack(self, root: Path) -> ModelSettings:
        """Write the files under `root`, and return settings that point at these copies."""
        copies = {}
        for number, (word, files) in enumerate(self.folders.items()):
            for name, content in files.items():
                path = root / str(number) / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                path.chmod(0o700)
            copies[word] = str(root / str(number) / Path(word).name)
        if not copies:
            return self.settings
        words = [copies.get(word, word) for word in name_parts(self.settings)]
        if self.settings.plugin_provider:
            model = f"{':'.join(words)}/{self.settings.rest}"
        elif self.settings.provider == "python":
            model = f"python/{':'.join(words)}"
        else:
            model = f"command/{shlex.join(words)}"
        return self.settings.model_copy(update={"model": model})


def _packed(script: Path) -> dict[str, bytes]:
    paths = [script, *_code_files(script.parent, script.suffix)]
    if sum(path.stat().st_size for path in paths) > _MOST_BYTES:
        raise InputError(
            f"the code beside {script} is over {_MOST_BYTES // limits.MB} MB. "
            "Give it a folder of its own, or install it on the workers."
        )
    return {str(path.relative_to(script.parent)): path.read_bytes() for path in paths}


def _code_files(folder: Path, suffix: str) -> Iterator[Path]:
    """Yield only the code files, so that a file of keys beside them is never sent to a worker."""
    if suffix in {".py", ".js", ".mjs", ".ts", ".sh", ".rb"}:
        yield from (path for path in folder.glob(f"*{suffix}") if path.is_file())
    if suffix == ".py":
        for package in folder.glob("*/__init__.py"):
            yield from package.parent.rglob("*.py")
