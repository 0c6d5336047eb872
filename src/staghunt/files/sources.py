"""Finding the files that `--data` names."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.core.names import BUILT_IN, OWN_DATA
from staghunt.core.suite import DataSet

PACK_SUFFIXES = {".yaml", ".yml"}


def locate(source: str, data_sets: Mapping[str, DataSet]) -> Sequence[Path]:
    name, _, version = source.partition("@")
    if name in data_sets and not hides_a_data_set(source, Path()):
        return data_sets[name].fetch(version or None)
    path = Path(source).expanduser()
    if not path.exists() and not path.suffix:
        raise InputError(
            f"there is no file {source}, and it is an {unknown('data set', name, data_sets)}"
        )
    return [path]


def packs_in(path: Path) -> Sequence[Path]:
    """Return a folder's YAML files, or the path itself if it is not a folder."""
    if not path.is_dir():
        return [path]
    packs = [p for p in path.iterdir() if p.suffix.lower() in PACK_SUFFIXES and p.name[0] != "."]
    if not packs:
        raise InputError(f"{path} holds no .yaml pack. For any other kind of data, name the file.")
    return sorted(packs)


def hides_a_data_set(source: str, folder: Path) -> bool:
    """A user's folder of packs may be older than a data set of the same name, so it comes first."""
    path = folder / source
    is_later_set = source in OWN_DATA and source != BUILT_IN
    return is_later_set and any(p.suffix.lower() in PACK_SUFFIXES for p in path.glob("*"))


def own_data(name: str, folder: Path, description: str) -> DataSet:
    def fetch(version: str | None) -> Sequence[Path]:
        if version:
            raise InputError(f"the {name} data has no versions. Remove the @{version}.")
        return [folder]

    return DataSet(description, fetch)


def built_in(folder: Path, description: str) -> DataSet:
    return own_data(BUILT_IN, folder, f"{description} The default.")
