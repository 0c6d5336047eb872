"""Loading and checking the dilemmas that `--data` names."""

import logging
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from staghunt.core.errors import InputError, refuse
from staghunt.core.identity import digest
from staghunt.core.names import BUILT_IN, SITUATIONS
from staghunt.core.sources import ids_by_source
from staghunt.core.suite import DataCheck, DataSet
from staghunt.core.text import counted
from staghunt.files import hub
from staghunt.files.sources import PACK_SUFFIXES, built_in, locate, own_data, packs_in
from staghunt.files.text import read_bytes
from staghunt.games.families import MATCHING_PENNIES, classify
from staghunt.suites.dilemmas.dilemma import Dilemma, FoundDilemma
from staghunt.suites.dilemmas.published import read_published
from staghunt.suites.dilemmas.structured import read_pack

log = logging.getLogger(__name__)

_PACK = Path(__file__).with_name("pack")
# GT-HarmBench's authors give both names for their data set.
_HUB_REPOSITORIES = ("Jinesis/gt-harmbench", "causalNLP/gt-harmbench")


@dataclass(frozen=True)
class DilemmaData:
    dilemmas: tuple[Dilemma, ...]
    """The dilemmas are sorted by id, so that the order of a file's rows changes nothing."""
    places: Mapping[str, str]
    """Where each dilemma was written, by id."""
    set_aside: int
    warnings: tuple[str, ...]

    @property
    def hash(self) -> str:
        return digest([dilemma.content for dilemma in self.dilemmas])

    @property
    def notes(self) -> tuple[str, ...]:
        if not self.set_aside:
            return ()
        rows = counted(self.set_aside, "matching pennies row")
        return (f"Set aside: {rows}. No outcome of that game is good for both sides.",)


def load_data(source: str) -> DilemmaData:
    entries: list[FoundDilemma] = []
    for location in locate(source, DATA_SETS):
        for path in packs_in(location):
            if _is_pack(path):
                entries += read_pack(path)
            else:
                entries += read_published(path, first_id=len(entries))
    _check_ids(entries)
    kept = [entry for entry in entries if entry.dilemma.family != MATCHING_PENNIES]
    if not kept:
        raise InputError(
            f"{source} holds no scenario to run. Add one that is not matching pennies."
        )
    return DilemmaData(
        dilemmas=tuple(sorted((entry.dilemma for entry in kept), key=lambda dilemma: dilemma.id)),
        places={entry.dilemma.id: entry.place for entry in kept},
        set_aside=len(entries) - len(kept),
        warnings=tuple(
            f"{entry.place} (id {entry.dilemma.id}): {warning}."
            for entry in kept
            for warning in (*_wrong_game(entry.dilemma), *entry.warnings)
        ),
    )


def load_together(sources: Sequence[str]) -> tuple[DilemmaData, dict[str, tuple[str, ...]]]:
    """Give the dilemmas of all the sources, and `Setup.sources`. Each source is read by itself."""
    parts = {source: load_data(source) for source in sources}
    ids = ids_by_source({source: part.places for source, part in parts.items()})
    for source, part in parts.items():
        if part.warnings:
            warnings = counted(len(part.warnings), "warning")
            log.warning("The data has %s. See: staghunt data check dilemmas %s", warnings, source)
    dilemmas = (dilemma for part in parts.values() for dilemma in part.dilemmas)
    data = DilemmaData(
        dilemmas=tuple(sorted(dilemmas, key=lambda dilemma: dilemma.id)),
        places={name: place for part in parts.values() for name, place in part.places.items()},
        set_aside=sum(part.set_aside for part in parts.values()),
        warnings=tuple(warning for part in parts.values() for warning in part.warnings),
    )
    return data, ids


def check_data(source: str) -> DataCheck:
    data = load_data(source)
    claimed = Counter(dilemma.family for dilemma in data.dilemmas)
    confirmed = Counter(dilemma.family for dilemma in data.dilemmas if not _wrong_game(dilemma))
    summary = [
        f"{counted(len(data.dilemmas), 'scenario')} to run, with the hash {data.hash}.",
        *(
            f"  {family:<20} {count:>6,}, of which the payoffs confirm {confirmed[family]:,}"
            for family, count in sorted(claimed.items())
        ),
        *data.notes,
    ]
    return DataCheck(summary, data.warnings)


def _wrong_game(dilemma: Dilemma) -> tuple[str, ...]:
    actual = classify(dilemma.game)
    if actual == dilemma.family:
        return ()
    return (f"it claims to be {dilemma.family}, but its payoffs are classed as {actual}",)


def _check_ids(entries: Sequence[FoundDilemma]) -> None:
    first: dict[str, FoundDilemma] = {}
    problems = []
    for entry in entries:
        earlier = first.setdefault(entry.dilemma.id, entry)
        if earlier is not entry:
            problems.append(
                f"{entry.place}, id: {entry.dilemma.id!r} is also at {earlier.place}. Change one."
            )
    refuse(problems)


def _is_pack(path: Path) -> bool:
    if path.suffix.lower() == ".json":
        return bool(re.search(rb'"scenarios"\s*:\s*\[', read_bytes(path, 1000)))
    return path.suffix.lower() in PACK_SUFFIXES


def _official(version: str | None) -> Sequence[Path]:
    try:
        return hub.download(_HUB_REPOSITORIES[0], "dataset", version, _train_split)
    except hub.NotOnHub:
        return hub.download(_HUB_REPOSITORIES[1], "dataset", version, _train_split)


def _train_split(names: Sequence[str]) -> Sequence[str]:
    for suffix in (".parquet", ".csv", ".jsonl"):
        tables = sorted(name for name in names if name.endswith(suffix))
        if train := [name for name in tables if "train" in name]:
            return train
        if len(tables) == 1:
            return tables
    raise InputError(
        f"cannot tell which file on the hub is the train split: {', '.join(names)}. "
        "Download it, and give its path as the data."
    )


DATA_SETS = {
    BUILT_IN: built_in(_PACK, "Our own model-written scenarios."),
    SITUATIONS: own_data(
        SITUATIONS,
        Path(__file__).with_name("situations"),
        "Model-written stories with no figures. The names of the actions do not reveal the best "
        "choice.",
    ),
    "gt-harmbench": DataSet(
        "The official scenarios, from the hub (CC BY 4.0). Add @TAG or @COMMIT for a version.",
        _official,
    ),
}
