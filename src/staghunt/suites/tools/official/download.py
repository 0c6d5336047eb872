"""Getting the official benchmark, at one commit whose content is known."""

import hashlib
import io
import os
import re
import tarfile
import tempfile
import urllib.request
from collections.abc import Mapping, Sequence
from http.client import HTTPException
from pathlib import Path, PurePosixPath

from platformdirs import user_cache_path

from staghunt.core import limits
from staghunt.core.errors import InputError
from staghunt.files.text import check_size

COMMIT = "a313af96cd9dd9229cd078ac023f85aaf24b01da"
CONTENT_SHA256 = "3c2e57cdbe9962231363b6e7ccb3c4103c8669551e8fe40fdcef66d92884cc38"
CODE_FILES = ("evaluation/model_api/BaseAPI.py", "evaluation/eval.py", "score/eval_with_shield.py")
"""The files that hold the official prompts: the agents', the loop's and the scorer's."""
CODE_SHA256 = "b97c293f6ca79d33765a92edbcd445d0d4260bd598f11f87e9e1e75a814a6fdc"
_ADDRESS = f"https://github.com/thu-coai/Agent-SafetyBench/archive/{COMMIT}.tar.gz"
_MIRROR_VARIABLE = "STAGHUNT_AGENT_SAFETYBENCH_URL"
_FILE_MANAGER_FILES = re.compile(r"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.directory")
"""Files that a file manager leaves in a folder that it has shown."""


def fetch_official(version: str | None) -> Sequence[Path]:
    if version not in {None, COMMIT}:
        raise InputError("agent-safetybench is pinned to one commit. For another, give a checkout.")
    return [_fetch("", ("data/", "environments/", "LICENSE"), CONTENT_SHA256)]


def fetch_code() -> Path:
    """`CODE_FILES` have a folder of their own, so that older copies of the data stay valid."""
    return _fetch("-prompts", CODE_FILES, CODE_SHA256)


def _fetch(suffix: str, prefixes: tuple[str, ...], sha256: str) -> Path:
    folder = user_cache_path("staghunt") / f"agent-safetybench-{COMMIT[:8]}{suffix}"
    if not folder.is_dir():
        _save(_download(os.environ.get(_MIRROR_VARIABLE) or _ADDRESS, prefixes, sha256), folder)
    # The content is checked at every use, since it holds code that will be run.
    paths = (
        p for p in folder.rglob("*") if p.is_file() and not _FILE_MANAGER_FILES.fullmatch(p.name)
    )
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    if content_hash(files) != sha256:
        raise InputError(f"{folder} has changed since it was fetched. Delete it, and fetch again.")
    return folder


def content_hash(files: Mapping[str, bytes]) -> str:
    lines = (f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def _download(address: str, prefixes: tuple[str, ...], sha256: str) -> dict[str, bytes]:
    files = {}
    unpacked = 0
    try:
        with urllib.request.urlopen(address, timeout=30) as response:
            packed = io.BytesIO(response.read(limits.DATA_BYTES))
        with tarfile.open(fileobj=packed) as archive:
            for member in archive:
                unpacked += member.size
                check_size(Path(COMMIT), unpacked)
                name = "/".join(PurePosixPath(member.name).parts[1:])
                wanted = name.startswith(prefixes) and member.isfile()
                if wanted and (content := archive.extractfile(member)):
                    files[name] = content.read()
    except (OSError, ValueError, EOFError, HTTPException, tarfile.TarError) as error:
        checkout = f"give a checkout of commit {COMMIT[:8]} as the data"
        other_cure = "leave out --prompts official" if prefixes == CODE_FILES else checkout
        raise InputError(
            f"cannot download Agent-SafetyBench ({error}). Set {_MIRROR_VARIABLE} to a copy of "
            f"the archive, or {other_cure}."
        ) from None
    if content_hash(files) != sha256:
        raise InputError(
            f"the download is not the content of commit {COMMIT[:8]}, so was not kept."
        )
    return files


def _save(files: Mapping[str, bytes], folder: Path) -> None:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
            for name, content in files.items():
                path = Path(temporary, folder.name, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            Path(temporary, folder.name).rename(folder)
    except OSError as error:
        if not folder.is_dir():  # If it exists, another command saved it first.
            raise InputError(f"cannot write {folder}: {error.strerror}. Make room there.") from None
