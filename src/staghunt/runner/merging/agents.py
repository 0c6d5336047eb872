"""Merging the agents and judges of several run files."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.differences import Differences, all_differences
from staghunt.core.names import JUDGE
from staghunt.runner.merging.conflicts import Conflicts
from staghunt.store.combining import Source

log = logging.getLogger(__name__)

_SAME_SETTINGS = (
    "A name stands for one agent. Run each part with the same settings, or under another name. "
    "To set two versions side by side, use `staghunt compare`."
)


def with_retirements(sources: Sequence[Source]) -> list[Source]:
    """A version that one file has retired is retired in all of them."""
    specs = [source.run.agent_specs().values() for source in sources]
    retired = {spec.identity: spec.name for own in specs for spec in own if spec.retired}
    return [
        replace(source, names={s.name: retired[s.identity] for s in own if s.identity in retired})
        for source, own in zip(sources, specs, strict=True)
    ]


def merged_agents(sources: Sequence[Source], conflicts: Conflicts) -> list[AgentSpec]:
    by_name = defaultdict[str, list[tuple[Source, AgentSpec]]](list)
    for source in sources:
        for name, spec in source.run.agent_specs().items():
            new = (
                replace(spec, name=source.names[name], retired=True)
                if name in source.names
                else spec
            )
            by_name[new.name].append((source, new))
    merged = {}
    for name, held in by_name.items():
        for (one, first), (other, second) in combinations(held, 2):
            conflicts.add_differences(
                name, _differences(first, second), (one, other), _SAME_SETTINGS
            )
        specs = [spec for _, spec in held]
        if any(
            a.identity == b.identity and a.weights != b.weights for a, b in combinations(specs, 2)
        ):
            log.warning("%s's file differs between the runs, though its version is the same.", name)
        merged[name] = next((spec for spec in specs if spec.capability is not None), specs[0])
    _check_current_versions(sources, merged, conflicts)
    judges = _judges_in_order(sources, conflicts)
    return [
        *(merged[name] for name in merged if name not in judges),
        *map(merged.__getitem__, judges),
    ]


def _differences(first: AgentSpec, second: AgentSpec) -> Differences:
    keys = ["held_to_schema"]
    if first.capability is not None and second.capability is not None:
        keys.append("capability")
    # Judges that began in different releases can differ only in which templates they have.
    return first.differences(second) or all_differences(
        *({key: getattr(spec, key) for key in (*keys, "identity")} for spec in (first, second))
    )


def _check_current_versions(
    sources: Iterable[Source], merged: Mapping[str, AgentSpec], conflicts: Conflicts
) -> None:
    """With every version retired, a gate would check none of them."""
    for source in sources:
        for name in source.names.keys() - merged.keys():
            conflicts.add(
                f"{name}: another file has retired the version that is current in {source.path}",
                "Run the current version again in each file. That plays nothing twice.",
            )


def _judges_in_order(sources: Iterable[Source], conflicts: Conflicts) -> list[str]:
    """The first judge gives the headline figures, so each file's order of judges is kept."""
    order = TopologicalSorter[str]()
    for source in sources:
        judges = [name for name in source.run.agent_specs() if name.startswith(JUDGE)]
        for judge in judges:
            order.add(judge)
        for earlier, later in pairwise(judges):
            order.add(later, earlier)
    try:
        return [*order.static_order()]
    except CycleError as cycle:
        conflicts.add(
            f"the files added their judges in different orders: {', '.join(cycle.args[1][1:])}",
            "The first judge gives the headline figures. Judge each part with the same one first.",
        )
        return []
