"""Checking that several sources of data can be played as one."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from staghunt.core.errors import refuse


def ids_by_source(places: Mapping[str, Mapping[str, str]]) -> dict[str, tuple[str, ...]]:
    """Give `Setup.sources`, or refuse an id that two sources have.

    `places` gives, for each source, where each of its cases was written.
    """
    first: dict[str, str] = {}
    problems: list[str] = []
    for by_id in places.values():
        problems += (
            f"{place}: the id {name!r} is also at {first[name]}. Change one of the two ids."
            for name, place in by_id.items()
            if name in first
        )
        first = {**by_id, **first}
    refuse(problems)
    if len(places) == 1:
        return {}
    return {source: tuple(sorted(by_id)) for source, by_id in places.items()}


def check_environments(files: Mapping[str, Mapping[str, Path]]) -> None:
    """Refuse a name that stands for two environments, since a case would run the wrong code.

    `files` gives, for each source, the file of each of its environments.
    """

    def clashes() -> Iterator[str]:
        first: dict[str, tuple[str, Path]] = {}
        for source, by_name in files.items():
            for name, path in by_name.items():
                other, other_path = first.setdefault(name, (source, path))
                if path != other_path:
                    yield (
                        f"{source} takes the environment {name} from {path}, and {other} takes it "
                        f"from {other_path}. Rename one."
                    )

    refuse([*clashes()])
