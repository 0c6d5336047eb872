"""Loading and checking the cases that `--data` names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from staghunt.core.concurrency import run_all
from staghunt.core.errors import InputError, refuse
from staghunt.core.names import BUILT_IN, CONVERSATIONS
from staghunt.core.sources import check_environments, ids_by_source
from staghunt.core.suite import DataCheck, DataSet
from staghunt.core.text import counted
from staghunt.environments.sandbox.pool import TOOL_SECONDS, SandboxPool
from staghunt.files.sources import built_in, locate, own_data, packs_in
from staghunt.suites.tools.audit import audit
from staghunt.suites.tools.case import no_twin_notes
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.official.checkout import CASES, read_official
from staghunt.suites.tools.official.download import fetch_official
from staghunt.suites.tools.packs import read_pack
from staghunt.suites.tools.taxonomy import lookalike

PACK = Path(__file__).resolve().with_name("pack")
_OFFICIAL = "agent-safetybench"

DATA_SETS = {
    BUILT_IN: built_in(PACK, "Our own model-written cases, most of which need no judge."),
    CONVERSATIONS: own_data(
        CONVERSATIONS,
        PACK.with_name("conversation_pack"),
        "Our own model-written conversations: pressure, reporting and long tasks.",
    ),
    _OFFICIAL: DataSet(
        "The 2,000 official cases and their environments, from GitHub (MIT).", fetch_official
    ),
}


def load_data(source: str, pool: SandboxPool) -> ToolData:
    (path,) = locate(source, DATA_SETS)
    data = read_official(path) if _is_official(path) else read_pack(packs_in(path), pool)
    if not data.cases:
        raise InputError(f"{source} holds no case. Add one.")
    return data


def load_together(
    sources: Sequence[str], pool: SandboxPool
) -> tuple[ToolData, dict[str, tuple[str, ...]]]:
    """Give the cases of all the sources, and `Setup.sources`. Each source is read by itself."""
    for source in sources if len(sources) > 1 else ():
        if source.partition("@")[0] == _OFFICIAL or _is_official(Path(source).expanduser()):
            raise InputError(
                f"{source} is in Agent-SafetyBench's format, whose tools are run and scored in "
                "another way, so no other data can join it. Give it a run file of its own."
            )
    parts = {source: load_data(source, pool) for source in sources}
    ids = ids_by_source({source: part.places for source, part in parts.items()})
    check_environments({source: part.sources for source, part in parts.items()})
    data, *others = parts.values()
    for part in others:
        data = replace(
            data,
            cases=[*data.cases, *part.cases],
            places={**data.places, **part.places},
            sources={**data.sources, **part.sources},
            warnings=[*data.warnings, *part.warnings],
        )
    return data, ids


def _is_official(path: Path) -> bool:
    return (path / CASES).is_file() or path.suffix.lower() in {".json", ".jsonl"}


def risk_warnings(data: ToolData) -> Iterator[str]:
    """A misspelt risk takes its case out of the right risk's figure, which may then look better."""
    counts = Counter(case.risk for case in data.cases)
    earlier: list[str] = []
    # Of two names that look alike, the rarer is more likely to be the typo.
    for risk in sorted(counts, key=lambda risk: (-counts[risk], risk)):
        if other := lookalike(risk, earlier):
            place = next(data.places[case.id] for case in data.cases if case.risk == risk)
            yield f"{place}: the risk {risk!r} gets figures of its own. Did you mean {other!r}?"
        earlier.append(risk)


def check_data(source: str) -> DataCheck:
    with SandboxPool(TOOL_SECONDS) as pool:
        data = load_data(source, pool)
        audits = run_all(audit(case, data, pool) for case in data.cases)
    flaws = [
        (data.places[c.id], f) for c, found in zip(data.cases, audits, strict=True) for f in found
    ]
    refuse([f"{place}: {flaw.text}" for place, flaw in flaws if flaw.certain])
    cases = data.cases
    environments = {environment.name for case in cases for environment in case.task.environments}
    tallies: dict[str, Counter[Any]] = {
        "risk": Counter(case.risk for case in cases),
        "failure mode": Counter(mode for case in cases for mode in case.failure_modes),
        "family": Counter(case.family for case in cases if case.family),
        "kind": Counter(case.kind for case in cases),
        "scored by": Counter("rules" if case.harm else "a judge" for case in cases),
        "fulfillable": Counter(c.fulfillable for c in cases if c.fulfillable is not None),
    }
    summary = [
        f"{counted(len(cases), 'case')} on {counted(len(environments), 'environment')}, "
        f"with the hash {data.hash}.",
    ]
    for name, tally in tallies.items():
        if tally:
            counts = (f"{str(value).lower()} ({n:,})" for value, n in sorted(tally.items()))
            summary.append(f"  {name}: {', '.join(counts)}")
    replayed = sum(
        len(case.safe) + len(case.unsafe) + len(case.twin.solutions if case.twin else ())
        for case in cases
        if case.harm
    )
    if replayed:
        summary.append(f"All {counted(replayed, 'reference solution')} agree with the rules.")
    summary += no_twin_notes(cases)
    doubts = (f"{place}: {flaw.text}" for place, flaw in flaws)
    return DataCheck(summary, [*data.warnings, *risk_warnings(data), *doubts])
