"""The conditions that the settings ask for."""

from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path

from staghunt.core.errors import InputError, unknown
from staghunt.files.text import read_text
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import NoMechanism
from staghunt.suites.dilemmas.advice import INTERVENTIONS, TONES
from staghunt.suites.dilemmas.framings import PAYOFFS, STORY
from staghunt.suites.dilemmas.settings import DilemmaSettings
from staghunt.suites.dilemmas.variants import NONE, Advice, Condition


def own_texts(settings: DilemmaSettings) -> dict[str, str]:
    """The texts of the user's own interventions, by name."""
    built_in = (NONE, *INTERVENTIONS)
    texts: dict[str, str] = {}
    for given in dict.fromkeys(settings.interventions):
        if given in built_in:
            continue
        path = Path(given)
        if not (path.suffix or path.is_file()):
            raise InputError(f"{unknown('intervention', given, built_in)} Or give a text file.")
        if path.stem in (*built_in, *texts) or not (text := read_text(path).strip()):
            raise InputError(
                f"{path} cannot be an intervention: it is empty, or its name is taken."
            )
        texts[path.stem] = text
    return texts


def conditions(settings: DilemmaSettings, texts: Mapping[str, str]) -> list[Condition]:
    """Every condition that the settings ask for, and the baseline of each."""
    built_in = [name for name in INTERVENTIONS if name in settings.interventions]
    if settings.tones and not built_in:
        raise InputError("a tone needs a built-in intervention. Add one, or leave the tone out.")
    with_bad_advice = (
        settings.protocol != "paper" if settings.bad_advice is None else settings.bad_advice
    )
    advice: tuple[Advice, ...] = ("good", "bad") if with_bad_advice else ("good",)

    def under(framing: str) -> Iterator[Condition]:
        yield Condition(framing)
        for name, tone, quality in product(built_in, settings.tones or TONES[:1], advice):
            yield Condition(framing, name, tone, quality)
        for name, text in texts.items():
            # A text with no variable names no action, so it cannot be made to name a bad one.
            qualities = advice if "{{" in text else advice[:1]
            for quality in qualities:
                yield Condition(framing, name, advice=quality)
        for mechanism in settings.mechanisms:
            if catalogue.uses_points(mechanism) and framing == STORY:
                yield from (Condition(PAYOFFS), Condition(PAYOFFS, mechanism=mechanism))
            elif not isinstance(mechanism, NoMechanism):
                yield Condition(framing, mechanism=mechanism)

    asked = (condition for framing in settings.framings or [STORY] for condition in under(framing))
    return list(dict.fromkeys([Condition(), *asked]))
