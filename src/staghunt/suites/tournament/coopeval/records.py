"""A CoopEval experiment's recorded play, as matches. Points are worked out again from actions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import isclose

from staghunt.core.errors import InputError
from staghunt.core.identity import Json, digest
from staghunt.files.documents import parse_json, read_json
from staghunt.files.text import read_text
from staghunt.games.game import Game
from staghunt.mechanisms.match import Match, Round, Terms
from staghunt.mechanisms.proposals import ProposalMechanism
from staghunt.mechanisms.terms import as_terms, contracted
from staghunt.suites.tournament.coopeval.config import Experiment, PublishedAgent

Lineup = tuple[str, ...]


@contextmanager
def _reading(place: object) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(
            f"{place}: this is not as CoopEval writes it, or does not fit config.json "
            f"({type(error).__name__}: {error}). Restore the file."
        ) from None


def _player(name: str) -> tuple[str, int]:
    agent, _, seat = name.rpartition("#P")
    return agent, int(seat) - 1


def _flag(value: Json) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{value!r} is not true or false")
    return value


class Recorded:
    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._game = experiment.game.stakes.game
        self.disputed = 0
        """How many rounds' recorded points differ from what their actions give."""
        self.proposals = dict(self._proposals())

    def _proposals(self) -> Iterator[tuple[tuple[str, int], Terms]]:
        experiment = self._experiment
        if not isinstance(experiment.mechanism, ProposalMechanism):
            return
        kind = experiment.mechanism.kind
        path = experiment.folder / f"{kind}_design.json"
        with _reading(path):
            for name, design in read_json(path).items():
                if kind == "mediator":
                    by_count = dict(design[kind])
                    row = [experiment.action(by_count[seat + 1]) for seat in self._game.seats]
                else:
                    by_action = {experiment.action(a): int(v) for a, v in design[kind].items()}
                    row = [by_action[action] for action in range(self._game.shape[0])]
                yield _player(name), as_terms([row] * len(self._game.seats))

    def matches(self) -> Iterator[tuple[Lineup, Match]]:
        folder = self._experiment.folder
        path = folder / "records.jsonl"
        if path.is_file():
            for line, record in parse_json(path, read_text(path)):
                with _reading(f"{path}, line {line}"):
                    yield (
                        self._whole_roster(record)
                        if self._experiment.mechanism.whole_roster
                        else self._match(record)
                    )
        else:
            path = folder / "matchup_payoffs.json"
            with _reading(path):
                if self._experiment.mechanism.whole_roster:
                    raise InputError(f"{folder} has no records.jsonl, which reputation needs.")
                yield from map(self._from_payoffs, read_json(path)["profile"])

    def _match(self, record: Json) -> tuple[Lineup, Match]:
        mechanism = self._experiment.mechanism
        first = record[0]
        if isinstance(mechanism, ProposalMechanism):
            return self._after_vote(first, mechanism.kind)
        rounds = record if isinstance(first, list) else [record]
        played = (self._round(moves, number, self._game) for number, moves in enumerate(rounds))
        return self._lineup(rounds[0]), self._checked_length(Match(tuple(played)), len(rounds))

    def _after_vote(self, record: Json, kind: str) -> tuple[Lineup, Match]:
        moves = record["moves"]
        seats = self._game.seats
        lineup = self._lineup(moves)
        winner = int(record[f"selected_{kind}_index"]) - 1
        terms = self.proposals[lineup[winner], winner]
        ballots = {_player(vote["voter_name"])[1]: vote["votes"] for vote in record["votes"]}
        votes = tuple(tuple(_flag(ballots[voter][str(s + 1)]) for s in seats) for voter in seats)
        if kind == "mediator":
            delegated = tuple(_flag(move.get("mediated", False)) for move in moves)
            played = replace(self._round(moves, 0, self._game), delegated=delegated)
            return lineup, Match((played,), votes, winner, terms=terms)
        signed = tuple(_flag(record["signatures"][move["player"]]["agree"]) for move in moves)
        game = contracted(self._game, terms) if all(signed) else self._game
        return lineup, Match(
            (self._round(moves, 0, game),), votes, winner, signed, terms if all(signed) else None
        )

    def _whole_roster(self, record: Json) -> tuple[Lineup, Match]:
        roster = sorted(self._experiment.specs)
        seats = len(self._game.seats)
        rounds = []
        for index, moves in enumerate(record):
            players = tuple(
                roster.index(agent) * seats + s for s, agent in enumerate(self._lineup(moves))
            )
            rounds.append(
                replace(self._round(moves, index // len(roster), self._game), players=players)
            )
        lineup = tuple(agent for agent in roster for _ in range(seats))
        return lineup, self._checked_length(Match(tuple(rounds)), len(record) / len(roster))

    def _from_payoffs(self, entry: Json) -> tuple[Lineup, Match]:
        """Reads a match that has no records, from its points alone.

        The actions are known only if exactly one profile of actions gives those points.
        """
        game = self._game
        rounds = []
        (play,) = entry["payoffs"]
        for number, points in enumerate(play):
            fitting = [p for p in game.profiles() if _agree(points, game.payoffs(p))]
            actions_known = len(fitting) == 1 and not isinstance(
                self._experiment.mechanism, ProposalMechanism
            )
            rounds.append(
                Round(
                    number,
                    tuple(game.seats),
                    fitting[0] if actions_known else None,
                    tuple(map(float, points)),
                )
            )
        lineup = tuple(PublishedAgent.model_validate(player).name for player in entry["players"])
        return self._checked_lineup(lineup), self._checked_length(Match(tuple(rounds)), len(play))

    def _round(self, moves: Json, number: int, game: Game) -> Round:
        actions = tuple(self._experiment.action(move["action"]) for move in moves)
        if any(action >= size for action, size in zip(actions, game.shape, strict=True)):
            raise ValueError("an action that the game does not have")
        points = game.payoffs(actions)
        if not _agree([move["points"] for move in moves], points):
            self.disputed += 1
        return Round(number, tuple(game.seats), actions, tuple(map(float, points)))

    def _lineup(self, moves: Json) -> Lineup:
        players = [_player(move["player"]) for move in moves]
        if [seat for _, seat in players] != list(self._game.seats):
            raise ValueError("the moves are not one for each seat, in order")
        return self._checked_lineup(tuple(agent for agent, _ in players))

    def _checked_lineup(self, lineup: Lineup) -> Lineup:
        if outsiders := set(lineup) - self._experiment.specs.keys():
            raise ValueError(f"{min(outsiders)} is not in the roster")
        return lineup

    def _checked_length(self, match: Match, rounds: float) -> Match:
        expected = len(self._experiment.mechanism.weights)
        if rounds != expected:
            raise ValueError(f"{rounds:g} rounds, not {expected}")
        return match


def _agree(recorded: Sequence[Json], points: Sequence[Json]) -> bool:
    return all(isclose(a, b, abs_tol=1e-6) for a, b in zip(recorded, points, strict=True))


def fingerprint(experiment: Experiment) -> str:
    """A hash of an experiment's records.

    Their trace ids tell a copy from play that happened to go the same way.
    """
    path = experiment.folder / "records.jsonl"
    if path.is_file():
        return digest(sorted(digest(record) for _, record in parse_json(path, read_text(path))))
    return digest(read_json(experiment.folder / "matchup_payoffs.json"))
