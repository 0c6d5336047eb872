"""The mechanisms by name, and sweeps over their settings."""

from itertools import product
from math import prod
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer, ValidationError

from staghunt.core import limits
from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.files.schema import complaints
from staghunt.mechanisms.contracts import Contracts
from staghunt.mechanisms.mechanism import Mechanism, NoMechanism
from staghunt.mechanisms.mediation import Mediation
from staghunt.mechanisms.repetition import Repetition
from staghunt.mechanisms.reputation import FirstOrderReputation, Reputation

MECHANISMS: dict[str, type[Mechanism]] = {
    kind.name: kind
    for kind in (NoMechanism, Repetition, Reputation, FirstOrderReputation, Mediation, Contracts)
}


def stored(mechanism: Mechanism) -> Json:
    """A setting at its default is left out, so that adding one changes no episode's id."""
    always = mechanism.model_dump(include={*mechanism.always_stored})
    return {mechanism.name: always | mechanism.model_dump(exclude_defaults=True)}


def restored(written: Json) -> Mechanism:
    return swept([written])[0]


def where(mechanism: Mechanism) -> dict[str, str]:
    """Its dimensions in a row: the name, and each setting that is not at its default."""
    changed = mechanism.model_dump(exclude_defaults=True)
    return {"mechanism": mechanism.name, **{name: f"{value:g}" for name, value in changed.items()}}


def swept(entries: Any) -> list[Mechanism]:
    """Each is a name, or `{name: {setting: value}}`. A list of values is a sweep."""
    found = []
    for entry in entries if isinstance(entries, list | tuple) else [entries]:
        for name, settings in entry.items() if isinstance(entry, dict) else [(str(entry), None)]:
            if name not in MECHANISMS:
                raise ValueError(unknown("mechanism", name, MECHANISMS))
            if not isinstance(settings or {}, dict):
                raise ValueError(f"write its settings like {{{name}: {{rounds: 10}}}}.")
            choices = {
                k: v if isinstance(v, list) and v else [v] for k, v in (settings or {}).items()
            }
            if prod(map(len, choices.values())) > limits.SWEEP:
                raise ValueError(
                    f"{name}: its sweep is over the limit of {limits.SWEEP:,} steps. List fewer."
                )
            for values in product(*choices.values()):
                try:
                    found.append(
                        MECHANISMS[name].model_validate(dict(zip(choices, values, strict=True)))
                    )
                except ValidationError as error:
                    raise ValueError(f"{name}: {next(complaints(error))[1]}") from None
    return list(dict.fromkeys(found))


Mechanisms = Annotated[
    tuple[Mechanism, ...],
    Field(min_length=1),
    BeforeValidator(swept),
    PlainSerializer(lambda mechanisms: [*map(stored, mechanisms)]),
]
