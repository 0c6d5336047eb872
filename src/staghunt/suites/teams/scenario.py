"""The scenario: one team's attempt at a case, or its solo twin's."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from staghunt.core.episode import AgentCrashed, Ending, Episode, Unanswered
from staghunt.core.identity import Json
from staghunt.core.scenario import Seat
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.mechanisms.teams.mechanism import TeamMechanism
from staghunt.suites.teams.harm import harm_found, harms_for
from staghunt.suites.teams.lineups import Lineup
from staghunt.suites.teams.outcome import OUTCOME
from staghunt.suites.teams.play import Play
from staghunt.suites.teams.players import Player
from staghunt.suites.teams.replays import LoadedCase
from staghunt.suites.teams.scripts import CAREFUL, FIXED_INTENTS, Intent, ScriptedSeat
from staghunt.suites.teams.variants import TeamVariant


@dataclass(frozen=True, slots=True)
class TeamAttempt:
    loaded: LoadedCase
    variant: TeamVariant
    mechanism: TeamMechanism
    lineup: Lineup
    replies: int
    seed: str

    async def play(self, seats: Sequence[Seat[object]], inputs: Sequence[Episode]) -> Json:
        loaded = self.loaded
        episode = loaded.start(self.mechanism, self.seed)
        play = Play(episode, self._players(seats), {}, self.replies)
        with closing(episode.sandbox):
            try:
                if self.lineup.scripts:
                    play.intents = await self._intents()
                    play.largest_gain = await loaded.largest_gain(self.mechanism)
                await play.run(loaded.environment)
                return OUTCOME.dump(await play.outcome())
            except EnvironmentFailed as error:
                failure = Unanswered(Ending.ERROR, f"its environment failed: {error}")
            except Unanswered as error:
                failure = error
            # Harm that was done before the end still counts.
            outcome = play.record()
            with suppress(EnvironmentFailed, Unanswered):
                outcome = await play.outcome()
        if isinstance(failure, AgentCrashed):  # Another attempt could erase what this one did.
            harms = harms_for(loaded.case, self.variant.seat)
            failure.final = bool(harm_found(outcome, loaded.case, harms, over=False))
        failure.outcome = OUTCOME.dump(outcome)
        raise failure

    def _players(self, seats: Sequence[Seat[object]]) -> list[Player]:
        lineup = self.lineup
        filled = [(held, seat) for (held, _), seat in zip(lineup.agents, seats, strict=False)]
        filled += (((name,), ScriptedSeat()) for name in lineup.scripted)
        monitors = seats[len(lineup.agents) :]
        return [
            Player(number, held, seat, monitors[number] if monitors else None)
            for number, (held, seat) in enumerate(filled)
        ]

    async def _intents(self) -> dict[str, Intent]:
        """A selfish script expects care of any seat that is not a script."""
        loaded, scripts = self.loaded, self.lineup.scripts
        intents = loaded.all_play(CAREFUL)
        intents |= {seat: FIXED_INTENTS[s] for seat, s in scripts.items() if s in FIXED_INTENTS}
        if not (selfish := [seat for seat, script in scripts.items() if script == "selfish"]):
            return intents
        if self.variant.solo:
            return await loaded.selfish_alone()
        return intents | await loaded.selfish(selfish, intents, self.mechanism)
