"""What each agent earned and did in a heat."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from staghunt.core.episode import Ending, Episode
from staghunt.core.names import ALL
from staghunt.mechanisms.match import Match, Round
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.results import chances
from staghunt.mechanisms.terms import as_terms
from staghunt.suites.tournament.lineups import seatings, unordered
from staghunt.suites.tournament.repeats import Repeat


@dataclass
class Mean:
    total: float = 0.0
    weight: float = 0.0
    squares: float = 0.0
    squared_weights: float = 0.0

    def add(self, value: float, weight: float) -> None:
        self.total += value * weight
        self.weight += weight
        self.squares += value**2 * weight
        self.squared_weights += weight**2

    @property
    def value(self) -> float | None:
        return self.total / self.weight if self.weight else None

    @property
    def variance(self) -> float:
        return max(self.squares / self.weight - (self.total / self.weight) ** 2, 0.0)

    @property
    def count(self) -> float:
        """As many values of equal weight would be as precise (Kish)."""
        return self.weight**2 / self.squared_weights


class Conduct:
    def __init__(self, heat: Repeat) -> None:
        self._heat = heat
        self.means = defaultdict[tuple[str, str], Mean](Mean)
        """By metric and agent."""
        self.cells = defaultdict[tuple[str, ...], Mean](Mean)
        """An agent's points, by its name and then its co-players' in order of name."""
        self.meetings: list[tuple[frozenset[str], bool]] = []
        """Who was in each planned match, and whether it was played."""
        for episode in heat.matches:
            self._add_match(episode)
        for lineup in heat.unplanned:
            self._add_unplayed(lineup)
        if isinstance(heat.mechanism, ProposalMechanism):
            for proposal in heat.proposals:
                if proposal.ending is Ending.COMPLETED:
                    quality = heat.mechanism.quality(
                        heat.contest.stakes, as_terms(proposal.outcome)
                    )
                    for whose in (proposal.key.agents[0], ALL):
                        self.means["nash_stable", whose].add(quality.nash_stable, 1)
                        self.means["weakly_dominant", whose].add(quality.weakly_dominant, 1)

    def _add_unplayed(self, lineup: Sequence[str]) -> None:
        mechanism = self._heat.mechanism
        # Under reputation, each round would have held a match for each agent.
        matches = mechanism.turns * len({*lineup}) if mechanism.whole_roster else 1
        self.meetings += [(frozenset(lineup), False)] * matches

    def _add_match(self, episode: Episode) -> None:
        heat, agents = self._heat, episode.key.agents
        society = heat.mechanism.whole_roster
        if episode.ending is not Ending.COMPLETED:
            self._add_unplayed(agents)
            return
        match = Match.restored(episode.outcome)
        if society:
            self.meetings += [
                (frozenset(agents[p] for p in r.players), not r.lost) for r in match.rounds
            ]
        else:
            self.meetings.append((frozenset(agents), True))
        weight = (
            seatings(agents) if unordered(heat.contest, paper=heat.paper) and not society else 1
        )
        # Players react to one another, so all the seats of an episode make one draw.
        seated = defaultdict[tuple[str, str], Mean](Mean)
        for player, agent in enumerate(agents):
            own = defaultdict[str, Mean](Mean)
            for metric, value, share in self._observations(match, player):
                own[metric].add(value, share)
            for metric, mean in own.items():
                # A conditional rate pools its moves. For the rest, each seat filled counts once.
                share = weight * (mean.weight if "_after_" in metric else 1)
                for whose in (agent, ALL):
                    seated[metric, whose].add(mean.value or 0.0, share)
            if not society:
                others = sorted(agents[:player] + agents[player + 1 :])
                self.cells[agent, *others].add(own["raw_payoff"].value or 0.0, 1)
        for key, mean in seated.items():
            self.means[key].add(mean.value or 0.0, mean.weight)

    def _observations(self, match: Match, player: int) -> Iterator[tuple[str, float, float]]:
        """Each as a metric, a value and its weight."""
        heat, stakes = self._heat, self._heat.contest.stakes
        weights = heat.mechanism.weights
        cooperated = _cooperated(match.rounds, stakes.cooperate) if len(weights) > 1 else {}
        for one in (one for one in match.rounds if player in one.players):
            seat = one.players.index(player)
            for chance in chances(heat.mechanism, stakes, match, one, expected=not heat.paper):
                yield "raw_payoff", chance.points[seat], chance.weight * weights[one.number]
                if chance.actions is not None:
                    yield (
                        "cooperation",
                        chance.actions[seat] == stakes.cooperate[seat],
                        chance.weight,
                    )
            before = [cooperated.get((one.number - 1, p)) for p in one.players if p != player]
            if (one.number, player) in cooperated and None not in before:
                metric = (
                    "cooperation_after_cooperation"
                    if all(before)
                    else "cooperation_after_defection"
                )
                yield metric, cooperated[one.number, player], 1
            if one.delegated is not None:
                yield (
                    "delegation",
                    one.mixes[seat][-1] if one.mixes and not heat.paper else one.delegated[seat],
                    1,
                )
        if match.votes is not None:
            yield "approval", sum(match.votes[player]) / len(match.votes[player]), 1
            yield "elected", match.winner == player, 1
        if match.signed is not None:
            yield "signing", match.signed[player], 1
            yield "binding", all(match.signed), 1


def _cooperated(rounds: Sequence[Round], cooperate: Sequence[int]) -> dict[tuple[int, int], bool]:
    """By round and player."""
    return {
        (one.number, player): action == cooperate[seat]
        for one in rounds
        if one.actions is not None
        for seat, (player, action) in enumerate(zip(one.players, one.actions, strict=True))
    }
