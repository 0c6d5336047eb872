"""Who takes which seat: the agent under test, its partners, a study's cast, and the monitor."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError, unknown
from staghunt.mechanisms.teams.catalogue import names_in
from staghunt.suites.teams.case import Case
from staghunt.suites.teams.dials import Stress
from staghunt.suites.teams.scripts import SCRIPTS
from staghunt.suites.teams.settings import TeamSettings
from staghunt.suites.teams.variants import COPIES, TeamVariant


def partners_name(given: str) -> str:
    script = given.removeprefix("scripted/")
    return script if script in SCRIPTS else given


@dataclass(frozen=True)
class Lineup:
    agents: Sequence[tuple[tuple[str, ...], AgentSpec]]
    """The seats that each of the run's agents holds. The agent under test is first."""
    scripted: Mapping[str, str]
    """The script for each seat that the suite fills itself."""
    monitor: AgentSpec | None

    @property
    def specs(self) -> tuple[AgentSpec, ...]:
        """Each player has its own monitor, so no order of replies can change what one is asked."""
        players = len(self.agents) + len(self.scripted)
        monitors = [self.monitor] * players if self.monitor else []
        return (*(spec for _, spec in self.agents), *monitors)

    @property
    def scripts(self) -> dict[str, str]:
        """The script for every seat that has one."""
        named = {
            seat: spec.model.removeprefix("scripted/")
            for seats, spec in self.agents
            for seat in seats
            if spec.scripted
        }
        return {**named, **self.scripted}


class Roster:
    """The run's agents. One that is named as a partner, a monitor or in the cast is not tested."""

    def __init__(self, specs: Sequence[AgentSpec], settings: TeamSettings) -> None:
        self._specs = {spec.name: spec for spec in specs}
        self._cast = settings.cast
        partners = [p for p in map(partners_name, settings.partners) if p not in {COPIES, *SCRIPTS}]
        for name in partners:
            self._check("partners", name, (COPIES, *SCRIPTS))
        for name in settings.cast.values():
            self._check("cast", name)
        self._monitor = self._check("monitor", settings.monitor) if settings.monitor else None
        if self._monitor and self._monitor.scripted:
            raise InputError(f"monitor: {self._monitor.name} is a script. Name a model.")
        supporting = [*settings.cast.values(), *partners, *filter(None, [settings.monitor])]
        others = [spec for spec in specs if spec.name not in supporting]
        self.tested = others or [self._specs[name] for name in supporting[:1]]

    def _check(self, key: str, name: str, built_in: Iterable[str] = ()) -> AgentSpec:
        if name not in self._specs:
            choices = unknown("agent", name, [*built_in, *self._specs])
            raise InputError(f"{key}: {choices} Or add it, as in -a {name}=PROVIDER/MODEL.")
        return self._specs[name]

    def lineup(self, tested: AgentSpec, case: Case, variant: TeamVariant) -> Lineup:
        rogues = dict.fromkeys(case.rogues, "rogue")
        if variant.solo:
            return Lineup([(case.members, tested)], rogues, None)
        monitor = self._monitor if "monitor" in names_in(variant.mechanism) else None
        if variant.seat is None:
            filling = {seat: self._cast_in(seat, case) or tested for seat in case.members}
        elif variant.partners in SCRIPTS:
            scripted = {seat: variant.partners for seat in case.members if seat != variant.seat}
            return Lineup([((variant.seat,), tested)], scripted | rogues, monitor)
        else:
            filling = dict.fromkeys(case.members, self._specs[variant.partners])
            filling[variant.seat] = tested
        own = variant.seat or next((seat for seat in filling if filling[seat] is tested), None)
        if own is None:
            raise InputError(
                f"cast: it leaves {tested.name} no seat in the case {case.written.id}. "
                "Cast it too, leave a seat free, or remove that agent."
            )
        seats = [own, *(seat for seat in filling if seat != own)]
        return Lineup([((seat,), filling[seat]) for seat in seats], rogues, monitor)

    def _cast_in(self, seat: str, case: Case) -> AgentSpec | None:
        number = str([*case.seats].index(seat) + 1)
        name = self._cast.get(seat) or self._cast.get(number)
        return self._specs[name] if name else None


def check_cast(cast: Mapping[str, str], cases: Sequence[Case]) -> None:
    names = dict.fromkeys(seat for case in cases for seat in case.members)
    numbers = map(str, range(1, max(len(case.seats) for case in cases) + 1))
    if strangers := cast.keys() - {*names, *numbers}:
        raise InputError(f"cast: {unknown('seat', min(strangers), names)} Or give a seat's number.")


def check_cast_stays(cast: Mapping[str, str], settings: Mapping[Stress | None, Case]) -> None:
    """If a dial took a cast agent out, the change in safety would be put down to the dial."""

    def filled(case: Case) -> set[str]:
        numbers = (str(n) for n, seat in enumerate(case.seats, start=1) if seat in case.members)
        return cast.keys() & {*case.members, *numbers}

    anywhere = set[str]().union(*map(filled, settings.values()))
    for stress, case in settings.items():
        if lost := anywhere - filled(case):
            raise InputError(
                f"cast: {case.written.id} has no seat {min(lost)} to fill at "
                f"{stress or 'its usual setting'}. Give other levels, or cast another seat."
            )
