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
        for spec in source.run.agent_specs().values():
            retired_as = source.names.get(spec.name)
            renamed = replace(spec, name=retired_as, retired=True) if retired_as else spec
            by_name[renamed.name].append((source, renamed))
    merged = {name: _agreed(held, conflicts) for name, held in by_name.items()}
    _check_current_versions(sources, merged, conflicts)
    judges = [merged.pop(name) for name in _judges_in_order(sources, conflicts)]
    return [*merged.values(), *judges]


def _agreed(held: Sequence[tuple[Source, AgentSpec]], conflicts: Conflicts) -> AgentSpec:
    """The one agent that the files hold under a name."""
    for (one, first), (other, second) in combinations(held, 2):
        if differences := _differences(first, second):
            conflicts.add_differences(first.name, differences, (one, other), _SAME_SETTINGS)
        elif first.weights != second.weights:
            warning = "%s has the same version in %s and %s, but the agent's file differs."
            log.warning(warning, first.name, one.path, other.path)
    specs = [spec for _, spec in held]
    return next((spec for spec in specs if spec.capability is not None), specs[0])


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
