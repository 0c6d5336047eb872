"""Seeded samples of cases."""

from collections import defaultdict
from collections.abc import Mapping

from staghunt.core.identity import digest


def stratified_order(groups: Mapping[str, str], seed: int) -> list[str]:
    """Shuffle the cases (the keys) so that every prefix holds their groups in proportion.

    A sample is a prefix, so a larger sample extends a smaller one.
    """
    members = defaultdict(list)
    for case, group in groups.items():
        members[group].append((digest(seed, case), case))
    places = [
        ((rank + 0.5) / len(cases), draw, case)
        for cases in members.values()
        for rank, (draw, case) in enumerate(sorted(cases))
    ]
    return [case for *_, case in sorted(places)]
