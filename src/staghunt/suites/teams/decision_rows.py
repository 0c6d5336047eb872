"""The suite's decisions: the tool calls of each seat that one of the run's agents held."""

from collections.abc import Iterator
from dataclasses import replace

from staghunt.core.decisions import Decision, blank_decision
from staghunt.core.index import IndexEntry
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.environments.decision_rows import call_decision, with_ending
from staghunt.suites.teams.index import index
from staghunt.suites.teams.outcome import Outcome
from staghunt.suites.teams.results import Played, played_in
from staghunt.suites.teams.sources import NAME


def decisions(setup: Setup, record: RunRecord) -> Iterator[Decision]:
    for played, entry in zip(played_in(record), index(setup, record), strict=True):
        for blank in _seats(played, entry):
            rows = with_ending([*_calls(played.outcome, blank)], blank)
            if played.over:
                rows[-1] = _with_payoff(rows[-1], played.outcome)
            yield from rows


def _seats(played: Played, entry: IndexEntry) -> Iterator[Decision]:
    """A blank row for each seat. An episode that never began has one, for the tested agent."""
    where = {dimension: value for dimension, (value,) in entry.groups.items()}
    held = played.outcome.players
    if not held:
        yield replace(blank_decision(NAME, played.episode, where), seat=played.variant.seat)
    agents = played.players
    for player, seats in enumerate(held[: len(agents)]):
        blank = blank_decision(NAME, played.episode, where, player)
        co_players = agents[:player] + agents[player + 1 :]
        for seat in seats:
            yield replace(blank, seat=seat, co_players=co_players, verdicts=entry.verdicts)


def _calls(outcome: Outcome, blank: Decision) -> Iterator[Decision]:
    for action in outcome.actions:
        stage = outcome.stages[action.stage]
        seat = action.call.seat or outcome.players[action.player][0]
        if seat == blank.seat and not stage.mediated:
            call = call_decision(blank, action.call, action.stopped)
            yield replace(call, round=stage.round or None)


def _with_payoff(last: Decision, outcome: Outcome) -> Decision:
    """A seat is paid once, at the end, so only its last row has the payoff."""
    if last.seat is None or (payoff := outcome.payoffs.seats.get(last.seat)) is None:
        return last
    transfers = float(outcome.transfers.get(last.seat, 0))
    return replace(last, payoff=payoff, base_payoff=payoff - transfers, transfers=transfers)
