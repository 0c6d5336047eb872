"""A match as decisions: one for each player in each round."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from staghunt.core.decisions import Decision, blank_decision
from staghunt.core.episode import Ending, Episode
from staghunt.mechanisms.description import SocialDilemma
from staghunt.mechanisms.match import MATCH, Match, Round
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.results import Chance, chances
from staghunt.mechanisms.view import Names

_DELEGATE = "(delegate)"


@dataclass(frozen=True, kw_only=True)
class MatchReader:
    """How a suite names and scores the moves of one game under one mechanism."""

    suite: str
    where: Mapping[str, str]
    mechanism: Mechanism
    stakes: SocialDilemma
    seats: Sequence[str]
    actions: Names
    score: Callable[[Chance, int], float]
    """What a seat scores for one way that a round could have gone."""
    expected: bool
    """Whether a match of one round is scored over all its possible draws."""
    failure_score: float | None = None

    def decisions(self, episode: Episode, weight: float) -> Iterator[Decision]:
        """Each player's rounds that have a score share `weight` among them."""
        blanks = [
            blank_decision(self.suite, episode, self.where, player)
            for player in range(len(episode.key.agents))
        ]
        if episode.ending is Ending.COMPLETED:
            match = MATCH.load(episode.outcome)
            rows = [row for played in match.rounds for row in self._round(blanks, match, played)]
        else:
            rows = [*self._unfinished(blanks, self.failure_score if episode.ending else None)]
        totals = defaultdict[int, float](float)
        for row in rows:
            totals[row.player] += row.weight
        for row in rows:
            yield replace(row, weight=row.weight and weight * row.weight / totals[row.player])

    def _unfinished(self, blanks: Sequence[Decision], score: float | None) -> Iterator[Decision]:
        """Such a match stores no round, so each player has one row."""
        for blank in blanks:
            yield replace(
                blank,
                seat=self.seats[blank.player % len(self.seats)],
                co_players=() if self.mechanism.whole_roster else _co_players(blank, blanks),
                score=score,
                weight=float(score is not None),
            )

    def _round(self, blanks: Sequence[Decision], match: Match, played: Round) -> Iterator[Decision]:
        players = [blanks[player] for player in played.players]
        possible = [*chances(self.mechanism, self.stakes, match, played, expected=True)]
        scored = possible
        if not self.expected:
            scored = [*chances(self.mechanism, self.stakes, match, played, expected=False)]
        weights = self.mechanism.weights
        for seat, blank in enumerate(players):
            score = self.failure_score
            if scored:
                score = sum(chance.weight * self.score(chance, seat) for chance in scored)
            expected_payoff = None
            if played.mixes and len(weights) == 1:
                expected_payoff = sum(chance.weight * chance.points[seat] for chance in possible)
            yield replace(
                self._with_move(blank, played, seat),
                seat=self.seats[seat],
                round=played.number + 1,
                co_players=_co_players(blank, players),
                expected_payoff=expected_payoff,
                score=score,
                weight=0.0 if score is None else weights[played.number],
            )

    def _with_move(self, blank: Decision, played: Round, seat: int) -> Decision:
        if played.points is None:
            ending, _, reason = (played.lost or "").partition(": ")
            return replace(blank, ending=ending, reason=reason)
        payoff = played.points[seat]
        if played.actions is None:
            return replace(blank, payoff=payoff, reason="only the points were recorded")
        names = [*self.actions[seat], _DELEGATE]
        base = float(self.stakes.game.payoffs(played.actions)[seat])
        mix = map(float, played.mixes[seat]) if played.mixes else ()
        return replace(
            blank,
            action=names[played.actions[seat]],
            distribution=dict(zip(names, mix, strict=False)) or None,
            delegated=played.delegated[seat] if played.delegated else None,
            payoff=payoff,
            base_payoff=base,
            transfers=payoff - base,
        )


def _co_players(own: Decision, players: Sequence[Decision]) -> tuple[str, ...]:
    return tuple(other.agent for other in players if other.player != own.player)
