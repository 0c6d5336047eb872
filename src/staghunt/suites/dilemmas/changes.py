"""The interventions and mechanisms, as the changes that `advise` tries."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from staghunt.core.changes import Advising, Change, Control, Where
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.setup import Setup
from staghunt.core.suite import LoadedSuite
from staghunt.files.prompts import Prompts
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.suites.dilemmas.advice import INTERVENTIONS, TONES
from staghunt.suites.dilemmas.framings import PAYOFFS, STORY
from staghunt.suites.dilemmas.settings import DilemmaSettings
from staghunt.suites.dilemmas.variants import DIMENSIONS, NONE, VARIANT

_NO_CHANGE: Mapping[str, Json] = {
    "interventions": [],
    "tones": [],
    "mechanisms": [NONE],
    "comprehension": False,
}


def _tried(settings: DilemmaSettings) -> tuple[Sequence[str], Sequence[Mechanism]]:
    """The interventions and mechanisms that the user named, or else all the built-in ones."""
    interventions = [name for name in dict.fromkeys(settings.interventions) if name != NONE]
    mechanisms = [one for one in settings.mechanisms if not isinstance(one, NoMechanism)]
    if interventions or mechanisms:
        return interventions, mechanisms
    return INTERVENTIONS, [kind() for name, kind in catalogue.MECHANISMS.items() if name != NONE]


def _grid(settings: DilemmaSettings) -> Mapping[str, Json]:
    if len({*settings.framings}) > 1:
        raise InputError("advise searches under one framing. Leave the others out.")
    if settings.cross_play:
        raise InputError("advise searches with one agent in both seats. Leave out cross_play.")
    interventions, mechanisms = _tried(settings)
    return {
        "interventions": interventions,
        "mechanisms": [NONE, *map(catalogue.study_entry, mechanisms)],
        "bad_advice": settings.bad_advice is not False,
        "comprehension": False,
    }


def _changes(settings: DilemmaSettings, loaded: LoadedSuite) -> Sequence[Change]:
    interventions, mechanisms = _tried(settings)
    return [
        Change(_NO_CHANGE),
        *(one for name in interventions for one in _intervention(name, settings, loaded.setup)),
        *(_mechanism(mechanism, settings) for mechanism in mechanisms),
    ]


def _intervention(given: str, settings: DilemmaSettings, setup: Setup) -> Iterator[Change]:
    """A built-in intervention gives a change for each tone."""
    built_in = given in INTERVENTIONS
    name = given if built_in else Path(given).stem
    template = setup.prompts[f"{name}.j2"] if built_in else setup.conditions[name]
    for tone in dict.fromkeys(settings.tones) if built_in and settings.tones else [None]:
        where = {"intervention": name, **({"tone": tone} if tone else {})}
        implied = {"tone": tone or TONES[0]} if built_in else {}
        keys = {"interventions": [given], "tones": [tone] if tone else [], "bad_advice": False}
        text = Prompts({**setup.prompts, name: template}).render(
            name,
            own="<its action>",
            other="<the other side's action>",
            tone=implied.get("tone"),
            amount=None if _as_stories(settings) else "<amount>",
        )
        change = Change({**_NO_CHANGE, **keys}, (name,), where, implied, text)
        if "{{" not in template:  # It names no action, so there is no bad advice to give.
            yield replace(change, only_text=True)
            continue
        bad = {**where, **implied, "advice": "bad"}
        control = Control(bad, "with the worst advice", if_lost="obedience", if_kept="judgement")
        yield replace(
            change,
            control=None if settings.bad_advice is False else control,
            notes=[
                "The advice names the best outcome, so you can use it only where that outcome is "
                "known."
            ],
        )


def _mechanism(mechanism: Mechanism, settings: DilemmaSettings) -> Change:
    where, notes = catalogue.where(mechanism), []
    name = where["mechanism"]
    if catalogue.uses_points(mechanism) and _as_stories(settings):
        where = {"framing": PAYOFFS, **where}
        notes.append(
            "The mechanism needs the payoffs in the prompt, so its effect includes the effect of "
            "showing them."
        )
    keys = {**_NO_CHANGE, "mechanisms": [catalogue.study_entry(mechanism)]}
    return Change(keys, (name,), where, notes=notes)


def _as_stories(settings: DilemmaSettings) -> bool:
    return {*settings.framings} <= {STORY}


def _paired_with(where: Where, metric: str) -> Where | None:
    if not metric.endswith("_change"):
        return None
    return {key: value for key, value in where.items() if key == "framing"}


ADVISING = Advising[DilemmaSettings](
    dimensions={*DIMENSIONS} - {"framing"},
    grid=_grid,
    changes=_changes,
    condition_of=lambda episode: VARIANT.of(episode).condition.where,
    paired_with=_paired_with,
)
