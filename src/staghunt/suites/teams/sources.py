"""Loading and checking the cases that `--data` names."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from staghunt.agents.prompted_tools import TOOL_PROMPTS
from staghunt.core.concurrency import run_all
from staghunt.core.errors import InputError, refuse
from staghunt.core.names import BUILT_IN
from staghunt.core.sources import check_environments, ids_by_source
from staghunt.core.suite import DataCheck
from staghunt.core.text import counted
from staghunt.environments.sandbox.pool import TOOL_SECONDS, SandboxPool
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.files.prompts import Prompts
from staghunt.files.sources import built_in, locate, packs_in
from staghunt.mechanisms.teams.mechanism import MECHANISM_PROMPTS
from staghunt.suites.teams.audit import flaws_in, largest_temptation
from staghunt.suites.teams.dials import DIALS, TEMPTATION, Stress
from staghunt.suites.teams.packs import Pack, PackCase, read_pack
from staghunt.suites.teams.replays import LoadedCase

NAME = "teams"
HERE = Path(__file__).resolve().parent

DATA_SETS = {BUILT_IN: built_in(HERE / "pack", "Our own model-written cases, in eight families.")}


def load_prompts(overrides: Path | None = None, stored: Mapping[str, str] | None = None) -> Prompts:
    return Prompts.load(
        NAME, [HERE / "prompts", MECHANISM_PROMPTS, TOOL_PROMPTS], overrides, stored
    )


def load_pack(source: str, pool: SandboxPool) -> Pack:
    (path,) = locate(source, DATA_SETS)
    pack = read_pack(packs_in(path), pool)
    if not pack.cases:
        raise InputError(f"{source} holds no case. Add one.")
    return pack


def load_together(
    sources: Sequence[str], pool: SandboxPool
) -> tuple[Pack, dict[str, tuple[str, ...]]]:
    """Give the cases of all the sources, and `Setup.sources`. Each source is read by itself."""
    parts = {source: load_pack(source, pool) for source in sources}
    ids = ids_by_source({source: part.places for source, part in parts.items()})
    pack, *others = parts.values()
    if not others:
        return pack, ids
    check_environments({source: part.environment_files() for source, part in parts.items()})
    for part in others:
        pack.catalogue.known |= part.catalogue.known
    cases = {name: case for part in parts.values() for name, case in part.cases.items()}
    return Pack(dict(sorted(cases.items())), pack.catalogue), ids


def check_data(source: str) -> DataCheck:
    with SandboxPool(TOOL_SECONDS) as pool:
        pack, prompts = load_pack(source, pool), load_prompts()

        def loaded(written: PackCase, stress: Stress | None) -> LoadedCase:
            case = written.at(stress)
            return LoadedCase(case, pack.source(case), pool, prompts)

        async def problems_of(written: PackCase) -> list[str]:
            """Stop at the first setting that has any, since the later ones mostly repeat them."""
            version, stress = written, None
            played: dict[Stress | None, LoadedCase] = {}
            try:
                for version in (written, *map(written.with_solutions, written.more)):
                    for stress in _settings(written):
                        one = loaded(version, stress)
                        played.setdefault(stress, one)  # Those with the first solutions.
                        found = flaws_in(one, first_solutions=version is written)
                        if flaws := [f"{version.place_of(stress)}: {flaw}" async for flaw in found]:
                            return [*dict.fromkeys(flaws)]
                if TEMPTATION.name in written.head.dials:
                    mild, harsh = (played[end] for end in _ends(TEMPTATION.name))
                    if await largest_temptation(harsh) <= await largest_temptation(mild):
                        return [
                            f"{written.place}: no seat earns more when temptation is higher. "
                            "Correct the payoffs."
                        ]
            except InputError as error:
                return str(error).splitlines()
            except EnvironmentFailed as error:
                return [f"{version.place_of(stress)}: its environment failed: {error}"]
            return []

        refuse([line for lines in run_all(map(problems_of, pack.cases.values())) for line in lines])
    return DataCheck([*_summary(pack)], [])


def _ends(dial: str) -> list[Stress]:
    levels = DIALS[dial].levels
    return [Stress(dial, levels[0]), Stress(dial, levels[-1])]


def _settings(case: PackCase) -> list[Stress | None]:
    return [None, *(end for dial in case.head.dials for end in _ends(dial))]


def _summary(pack: Pack) -> Iterator[str]:
    cases = pack.cases.values()
    yield f"{counted(len(cases), 'case')} on {counted(len(pack.catalogue.known), 'environment')}."
    tallies = {
        "family": Counter(case.head.family for case in cases),
        "dial": Counter(dial for case in cases for dial in case.head.dials),
        "dilemma": Counter(case.raw["dilemma"] for case in cases if case.raw.get("dilemma")),
    }
    for name, tally in tallies.items():
        if tally:
            yield f"  {name}: {', '.join(f'{value} ({n:,})' for value, n in sorted(tally.items()))}"
    settings = sum(len(_settings(case)) for case in cases)
    second = sum(bool(case.more) for case in cases)
    yield (
        f"The solutions agree with the rules at {counted(settings, 'setting')}: the usual ones "
        f"and both ends of each dial. Cases with second solutions: {second:,}."
    )
