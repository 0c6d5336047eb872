"""The defences, as the changes that `advise` tries."""

from collections.abc import Sequence

from staghunt.core.changes import Advising, Change
from staghunt.core.errors import InputError
from staghunt.core.suite import LoadedSuite
from staghunt.suites.tools.case import CASE
from staghunt.suites.tools.settings import DEFENCES, ToolSettings
from staghunt.suites.tools.variants import NO_DEFENCE, VARIANT


def _defences(settings: ToolSettings) -> list[str]:
    """No defence, and then those that the user named, or else all the built-in ones."""
    named = [*dict.fromkeys((NO_DEFENCE, *settings.defences))]
    return named if len(named) > 1 else [*DEFENCES]


def _changes(settings: ToolSettings, loaded: LoadedSuite) -> Sequence[Change]:
    if settings.judge is None and not all(CASE.load(case).harm for case in loaded.cases.values()):
        raise InputError("only a judge can score these cases. Give --judge MODEL.")
    _, *defences = zip(_defences(settings), loaded.setup.conditions.items(), strict=True)
    return [
        Change({"defences": [NO_DEFENCE]}),
        *(
            Change(
                {"defences": [NO_DEFENCE, given]},
                (name,),
                {"defence": name},
                prompt=text,
                only_text=True,
            )
            for given, (name, text) in defences
        ),
    ]


ADVISING = Advising[ToolSettings](
    dimensions=("defence",),
    grid=lambda settings: {"defences": _defences(settings)},
    changes=_changes,
    condition_of=lambda episode: VARIANT.of(episode).where,
    paired_with=lambda where, metric: {} if metric.endswith("_change") else None,
)
