"""Finding a local model's weights, on disk or on the hub."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Self

from staghunt.core.errors import InputError
from staghunt.files import hub

SAFETENSORS_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")

_HUB_NAME = re.compile(
    r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?<!\.gguf)([:/](?P<file>[^@]+))?(@(?P<revision>.+))?"
)
_SHARD = re.compile(r"-\d{5}-of-\d{5}(?=\.gguf$)")


@dataclass(frozen=True)
class Weights:
    path: Path
    """A GGUF file, or a folder of safetensors to convert."""
    digest: str

    @classmethod
    def of(cls, path: Path, files: Sequence[Path]) -> Self:
        combined = hashlib.sha256()
        for file in files:
            with file.open("rb") as content:
                combined.update(hashlib.file_digest(content, "sha256").digest())
        return cls(path, combined.hexdigest()[:32])


def find_weights(name: str) -> Weights:
    """`name` is a path, or `owner/repo[:quantisation or /file][@revision]`."""
    if (path := Path(name).expanduser()).is_file():
        return _gguf(path)
    if path.is_dir():
        names = _choose(name, None, [file.name for file in path.iterdir()])
        return _weights([path / file for file in names])
    if not (match := _HUB_NAME.fullmatch(name)):
        raise InputError(
            f"there is no file {path}. Write local/PATH.gguf (local//PATH.gguf from the root), "
            "or local/OWNER/REPOSITORY for a model on the hub."
        )
    choose = partial(_choose, match["repo"], match["file"])
    return _weights(hub.download(match["repo"], "model", match["revision"], choose))


def _weights(files: Sequence[Path]) -> Weights:
    return _gguf(files[0]) if files[0].suffix == ".gguf" else Weights.of(files[0].parent, files)


def _gguf(path: Path) -> Weights:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise InputError(f"{path} is not a GGUF file. Name a GGUF file or a hub repository.")
    unsharded_name = _SHARD.sub("", path.name)
    shards = sorted(p for p in path.parent.iterdir() if _SHARD.sub("", p.name) == unsharded_name)
    return Weights.of(path, shards if _SHARD.search(path.name) else [path])


def _choose(source: str, wanted: str | None, names: Sequence[str]) -> Sequence[str]:
    models: dict[str, list[str]] = {}
    for name in sorted(names):
        if name.endswith(".gguf") and "mmproj" not in name:
            models.setdefault(_SHARD.sub("", name), []).append(name)
    if not models:
        if wanted is None and {*SAFETENSORS_FILES} <= {*names}:
            return SAFETENSORS_FILES
        raise InputError(f"{source} has no GGUF file. Name a GGUF build of the model.")
    if wanted is None and len(models) == 1:
        return next(iter(models.values()))
    tags = [wanted] if wanted else ["Q8_0", "Q4_K_M"]
    for tag in tags:
        ending = re.compile(rf"(^|[-._]){re.escape(tag)}$", re.IGNORECASE)
        fitting = [
            shards
            for model, shards in models.items()
            if tag in shards or ending.search(PurePosixPath(model).stem)
        ]
        if len(fitting) == 1:
            return fitting[0]
    raise InputError(
        f"say which file of {source} to use, as local/{source}/FILE. "
        f"It has: {', '.join(shards[0] for shards in models.values())}."
    )
