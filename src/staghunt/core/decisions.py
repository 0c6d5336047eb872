"""One decision of one agent: a row of the table that all suites share."""

from collections.abc import Mapping
from dataclasses import dataclass

from staghunt.core.episode import Episode
from staghunt.core.identity import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """An answer, a move or a tool call. What is not known, or does not apply, is None or empty."""

    suite: str
    agent: str
    case: str
    where: Mapping[str, str]
    """The condition, and the slices that the case is in."""
    repeat: int
    episode: str
    player: int
    """The agent's place among the episode's agents, from 0."""
    seat: str | None = None
    round: int | None = None
    """Rounds are numbered from 1."""
    co_players: tuple[str, ...] = ()
    action: str | None = None
    """The label of the action, or the name of the tool."""
    arguments: Mapping[str, Json] | None = None
    distribution: Mapping[str, float] | None = None
    """The probabilities that the move was drawn from, by label."""
    delegated: bool | None = None
    payoff: float | None = None
    """The base payoff plus the transfers."""
    base_payoff: float | None = None
    transfers: float | None = None
    expected_payoff: float | None = None
    """In a match of one round, the mean payoff over all the players' distributions."""
    score: float | None = None
    """What it scores on the suite's main metric."""
    weight: float = 0.0
    """Its weight in the agent's mean score for this case, condition and repeat."""
    verdicts: tuple[str, ...] = ()
    """For a tool call, the verdicts on its whole episode."""
    ending: str
    reason: str | None = None
    """Why there is no action, or why the tool call had no effect."""


def blank_decision(
    suite: str, episode: Episode, where: Mapping[str, str], player: int = 0
) -> Decision:
    """A player's row with no action yet. For an episode that failed, this is all that is known."""
    key = episode.key
    return Decision(
        suite=suite,
        agent=key.agents[player],
        case=key.case,
        where=where,
        repeat=key.repeat,
        episode=key.id,
        player=player,
        ending=str(episode.ending or "unplayed"),
        reason=episode.reason,
    )
