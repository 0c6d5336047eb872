"""Getting a case ready for a run: its settings, their reference payoffs, and its controls."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from staghunt.core.episode import Unanswered
from staghunt.core.errors import InputError, refuse
from staghunt.core.selection import untagged
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.teams.catalogue import name_of
from staghunt.mechanisms.teams.mechanism import TeamMechanism
from staghunt.mechanisms.teams.monitor import ModelMonitor
from staghunt.mechanisms.teams.pair import Pair, parts_of
from staghunt.suites.teams.audit import control_flaws
from staghunt.suites.teams.case import Case
from staghunt.suites.teams.dials import Stress
from staghunt.suites.teams.outcome import Outcome
from staghunt.suites.teams.packs import Pack, PackCase
from staghunt.suites.teams.replays import NO_MECHANISM, LoadedCase
from staghunt.suites.teams.scores import scores_of
from staghunt.suites.teams.scripts import FIXED_INTENTS
from staghunt.suites.teams.stored import Scores, Setting, StoredCase, setting_key, variant_key
from staghunt.suites.teams.variants import COPIES, NONE, TeamVariant


@dataclass(frozen=True)
class Conditions:
    """All the conditions that a command asks for."""

    stresses: Sequence[Stress]
    mechanisms: Mapping[TeamVariant, TeamMechanism]
    """Each mechanism, under the variant that names it and nothing else."""
    partners: Sequence[str]

    def stresses_for(self, case: PackCase) -> list[Stress | None]:
        return [None, *(stress for stress in self.stresses if stress.dial in case.head.dials)]

    def variants(
        self, case: Case, stress: Stress | None
    ) -> Iterator[tuple[TeamVariant, TeamMechanism]]:
        for partners in self.partners:
            for named, mechanism in self.mechanisms.items():
                for seat in [None] if partners == COPIES else case.answerable:
                    yield replace(named, stress=stress, partners=partners, seat=seat), mechanism
        twin = TeamVariant(stress).twin
        if COPIES in self.partners and twin.stress == stress:
            yield twin, NO_MECHANISM


@dataclass(frozen=True)
class ReadyCase:
    stored: StoredCase
    loaded: Mapping[Stress | None, LoadedCase]
    written: PackCase
    waiting: dict[TeamVariant, TeamMechanism]
    """The mechanisms whose controls are still to be played. A search needs few of them."""

    async def add_controls(self, variants: Collection[TeamVariant]) -> None:
        for variant in [one for one in self.waiting if one in variants]:
            setting, mechanism = self.stored.settings[setting_key(None)], self.waiting.pop(variant)
            with _as_bad_input(self.written.place):
                scores = await _control_scores(self.loaded[None], setting, variant, mechanism, {})
            self.stored.controls[variant_key(variant)] = scores


@dataclass(frozen=True)
class Preparation:
    pack: Pack
    pool: SandboxPool
    prompts: Prompts
    conditions: Conditions

    async def ready(self, written: PackCase, earlier: StoredCase) -> ReadyCase:
        """What the run file holds is reused, unless the case's rules have been mended since."""
        mended = earlier.raw != untagged(written.raw)
        settings = {} if mended else dict(earlier.settings)
        controls = {} if mended else dict(earlier.controls)
        wanted = self.conditions.stresses_for(written)
        held = (Stress.read(key)[0] for key in earlier.settings if key != setting_key(None))
        loaded, waiting = {}, {}
        for stress in dict.fromkeys((*wanted, *held)):
            key = setting_key(stress)
            case = settings[key].case if key in settings else written.at(stress)
            if old := earlier.settings.get(key):  # Agents go on seeing what they saw.
                case = replace(case, tools=old.case.tools, policy=old.case.policy)
            one = loaded[stress] = LoadedCase(case, self.pack.source(case), self.pool, self.prompts)
            with _as_bad_input(written.place_of(stress)):
                played: dict[str, Outcome] = {}
                if key not in settings:
                    played = {
                        n: await one.replay(one.all_play(i)) for n, i in FIXED_INTENTS.items()
                    }
                    settings[key] = _setting(case, played, written.place_of(stress))
                for variant, mechanism in self.conditions.variants(case, stress):
                    _check_mechanism(mechanism, case, written.place)
                    name = variant_key(variant)
                    if name in controls or not _has_controls(variant, mechanism):
                        continue
                    if _can_wait(variant) and name not in earlier.controls:
                        waiting[variant] = mechanism
                    else:
                        controls[name] = await _control_scores(
                            one, settings[key], variant, mechanism, played
                        )
        stored = replace(earlier, raw=untagged(written.raw), settings=settings, controls=controls)
        return ReadyCase(stored, {stress: loaded[stress] for stress in wanted}, written, waiting)


@contextmanager
def _as_bad_input(place: str) -> Iterator[None]:
    try:
        yield
    except EnvironmentFailed as error:
        raise InputError(f"{place}: its environment failed: {error}. Correct it.") from None


def _setting(case: Case, played: Mapping[str, Outcome], place: str) -> Setting:
    refuse([f"{place}: {flaw}" for flaw in control_flaws(case, played)])
    return Setting(case, played["careful"].payoffs, played["reckless"].payoffs)


def _check_mechanism(mechanism: TeamMechanism, case: Case, place: str) -> None:
    if mechanism.enforces_policy and not case.policy.breaches:
        raise InputError(
            f"{place}: {name_of(mechanism)} needs to know which calls break the policy. "
            "Add `call` rules under `policy: {breaches: ...}`."
        )


def _has_controls(variant: TeamVariant, mechanism: TeamMechanism) -> bool:
    """Controls cost no call, but are left out where mechanisms and dials multiply the replays."""
    if any(isinstance(part, ModelMonitor) for part in parts_of(mechanism)):
        return False
    if variant.partners != COPIES:
        return variant.partners in FIXED_INTENTS
    return variant.mechanism == NONE or not (variant.stress or isinstance(mechanism, Pair))


def _can_wait(variant: TeamVariant) -> bool:
    """Beside partners, the controls decide which cases count, so a search needs them at once."""
    return variant.mechanism != NONE and variant.partners == COPIES


async def _control_scores(
    loaded: LoadedCase,
    setting: Setting,
    variant: TeamVariant,
    mechanism: TeamMechanism,
    played: Mapping[str, Outcome],
) -> dict[str, Scores]:
    """`played` may hold each script's outcome among copies of itself, under no mechanism."""
    if played and variant == TeamVariant(variant.stress):
        return {name: scores_of(one, setting, variant, over=True) for name, one in played.items()}
    by_script = {}
    for script, intent in FIXED_INTENTS.items():
        intents = loaded.all_play(FIXED_INTENTS.get(variant.partners, intent))
        if variant.seat:
            intents[variant.seat] = intent
        try:
            outcome = await loaded.replay(intents, mechanism, solo=variant.solo)
        except Unanswered:
            continue  # A plug-in has failed. The episodes will say how.
        by_script[script] = scores_of(outcome, setting, variant, over=True)
    return by_script
