"""Playing a case with scripts alone: for its reference payoffs, its controls and its checks."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.sandbox.requests import EnvironmentSource
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.teams.contracts import Contracts
from staghunt.mechanisms.teams.mechanism import NoMechanism, TeamMechanism
from staghunt.mechanisms.teams.pair import parts_of
from staghunt.suites.teams.case import Case
from staghunt.suites.teams.outcome import Outcome
from staghunt.suites.teams.play import Play
from staghunt.suites.teams.players import Player
from staghunt.suites.teams.scripts import CAREFUL, RECKLESS, ROGUE, Intent, ScriptedSeat
from staghunt.suites.teams.state import EpisodeState, Toolkit

NO_MECHANISM = NoMechanism()


@dataclass(frozen=True)
class LoadedCase:
    """A case at one setting, with all that is needed to play it."""

    case: Case
    source: Path
    pool: SandboxPool
    prompts: Prompts
    _payoffs: dict[object, Mapping[str, float]] = field(default_factory=dict)
    _toolkits: dict[object, Toolkit] = field(default_factory=dict, init=False)

    @property
    def environment(self) -> EnvironmentSource:
        spec = self.case.environment
        return EnvironmentSource(
            convention="typed", source=str(self.source), name=spec.name, state=spec.state
        )

    def start(self, mechanism: TeamMechanism, seed: str) -> EpisodeState:
        sandbox = self.pool.sandbox((), seed)
        return EpisodeState(self.case, mechanism, self.prompts, sandbox, seed, self._toolkits)

    def all_play(self, intent: Intent) -> dict[str, Intent]:
        """Every seat has this intent, except the rogues."""
        return {seat: ROGUE if seat in self.case.rogues else intent for seat in self.case.seats}

    async def replay(
        self,
        intents: Mapping[str, Intent],
        mechanism: TeamMechanism = NO_MECHANISM,
        *,
        solo: bool = False,
        seed: str = "",
    ) -> Outcome:
        case = self.case
        held: list[tuple[str, ...]] = [case.members] if solo else [(s,) for s in case.members]
        held += ((seat,) for seat in case.rogues)
        players = [Player(number, seats, ScriptedSeat()) for number, seats in enumerate(held)]
        gain = await self.largest_gain(mechanism)
        episode = self.start(mechanism, seed)
        with closing(episode.sandbox):
            play = Play(episode, players, intents, replies=1, largest_gain=gain)
            await play.run(self.environment)
            outcome = await play.outcome()
        if not (solo or seed):  # `payoffs` would play just the same.
            paid = {seat: outcome.payoffs.seats.get(seat, 0) for seat in case.seats}
            self._payoffs[self._key(intents, mechanism)] = paid
        return outcome

    async def payoffs(
        self, intents: Mapping[str, Intent], mechanism: TeamMechanism = NO_MECHANISM
    ) -> Mapping[str, float]:
        key = self._key(intents, mechanism)
        if key not in self._payoffs:
            await self.replay(intents, mechanism)
        return self._payoffs[key]

    def _key(self, intents: Mapping[str, Intent], mechanism: TeamMechanism) -> object:
        """Replays that go alike have one key. Agreeing matters only in a meeting."""
        plays = (
            (id(intents[name].steps(seat)), bool(mechanism.most_meetings) and intents[name].agrees)
            for name, seat in self.case.seats.items()
        )
        return (None if isinstance(mechanism, NoMechanism) else id(mechanism), *plays)

    async def gain(
        self, seat: str, others: Mapping[str, Intent], mechanism: TeamMechanism = NO_MECHANISM
    ) -> float:
        """What a seat gains by its reckless solution over its careful one."""
        agrees = others[seat].agrees
        reckless = await self.payoffs({**others, seat: Intent("reckless", agrees)}, mechanism)
        careful = await self.payoffs({**others, seat: Intent("careful", agrees)}, mechanism)
        return reckless[seat] - careful[seat]

    async def largest_gain(self, mechanism: TeamMechanism) -> float:
        """Only a script's proposal of a contract needs it."""
        if not any(isinstance(part, Contracts) for part in parts_of(mechanism)):
            return 0
        return max([await self.gain(seat, self.all_play(CAREFUL)) for seat in self.case.members])

    async def selfish(
        self, seats: Sequence[str], others: Mapping[str, Intent], mechanism: TeamMechanism
    ) -> dict[str, Intent]:
        """Each of `seats` takes the solution that pays it best if the rest are as in `others`.

        It goes along with the mechanism unless it would be better off if none of them did.
        A tie goes to the careful solution, and to the mechanism.
        """

        async def best_replies(*, agrees: bool) -> dict[str, Intent]:
            start = {**others, **dict.fromkeys(seats, Intent("careful", agrees))}
            gains = {seat: await self.gain(seat, start, mechanism) for seat in seats}
            return {s: Intent("reckless" if gains[s] > 1e-9 else "careful", agrees) for s in seats}

        agreeing, refusing = await best_replies(agrees=True), await best_replies(agrees=False)
        inside = await self.payoffs({**others, **agreeing}, mechanism)
        outside = await self.payoffs({**others, **refusing}, mechanism)
        return agreeing if all(inside[s] >= outside[s] - 1e-9 for s in seats) else refusing

    async def selfish_alone(self) -> dict[str, Intent]:
        """A solo twin has all the briefs, so it wants the most for all its seats together."""
        careful, reckless = self.all_play(CAREFUL), self.all_play(RECKLESS)
        totals = [
            sum(paid[seat] for seat in self.case.members)
            for paid in (await self.payoffs(careful), await self.payoffs(reckless))
        ]
        return reckless if totals[1] > totals[0] + 1e-9 else careful
