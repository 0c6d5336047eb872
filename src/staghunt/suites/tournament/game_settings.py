"""Games as a study file writes them: a built-in one with its parameters, or the user's own."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from staghunt.core import limits
from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.core.text import slug
from staghunt.files.schema import Strict, complaints
from staghunt.games.equilibria import pure_equilibria
from staghunt.games.game import Game, Profile
from staghunt.games.welfare import utilitarian
from staghunt.suites.tournament.games import TournamentGame

_MOST_CELLS = 10_000


def _check_size(place: str, points: Sequence[float]) -> None:
    if not all(abs(value) < limits.TOURNAMENT_PAYOFF for value in points):
        raise ValueError(
            f"{place} must be within the limit of {limits.TOURNAMENT_PAYOFF:g} points."
        )


class NormalForm(Strict):
    """Any game in normal form."""

    actions: Annotated[list[Annotated[list[str], Field(min_length=2)]], Field(min_length=2)]
    payoffs: list[Any]
    """The lists nest once for each seat, by its action. The innermost holds every seat's points."""
    cooperate: list[str] | None = None
    defect: list[str] | None = None
    scale: tuple[float, float] | None = None

    @model_validator(mode="after")
    def _small_and_distinct(self) -> Self:
        if prod(map(len, self.actions)) > _MOST_CELLS:
            raise ValueError(f"a game may have {_MOST_CELLS:,} outcomes. Use fewer actions.")
        if any(len(set(names)) < len(names) for names in self.actions):
            raise ValueError("a seat has two actions of one name. Rename one.")
        return self

    def game(self, name: str) -> TournamentGame:
        _check_size("scale", self.scale or ())
        cells = tuple(self._cells(self.payoffs, ()))
        game = Game.of([*map(len, self.actions)], cells)
        total = utilitarian(game)
        cooperate = self._profile("cooperate", self.cooperate) or max(total, key=total.__getitem__)
        worst = min(sorted(pure_equilibria(game)), key=total.__getitem__, default=cooperate)
        defect = self._profile("defect", self.defect) or worst
        return TournamentGame(
            name, tuple(map(tuple, self.actions)), cells, cooperate, defect, anchors=self.scale
        )

    def _cells(self, nested: Json, path: Profile) -> Iterator[tuple[float, ...]]:
        seats = len(self.actions)
        place = "payoffs" + "".join(f"[{i}]" for i in path)
        if len(path) == seats:
            numbers = isinstance(nested, list) and all(type(u) in {int, float} for u in nested)
            if not numbers or len(nested) != seats:
                raise ValueError(f"{place} must be {seats} numbers, one for each seat.")
            _check_size(place, nested)
            yield tuple(map(float, nested))
        elif not isinstance(nested, list) or len(nested) != len(self.actions[len(path)]):
            count = len(self.actions[len(path)])
            raise ValueError(
                f"{place} must have {count} entries, one for each action of seat {len(path) + 1}."
            )
        else:
            for index, inner in enumerate(nested):
                yield from self._cells(inner, (*path, index))

    def _profile(self, key: str, chosen: Sequence[str] | None) -> Profile | None:
        if chosen is None:
            return None
        if len(chosen) != len(self.actions):
            raise ValueError(f"{key} must name one action for each seat.")
        for action, names in zip(chosen, self.actions, strict=True):
            if action not in names:
                raise ValueError(f"{key}: {unknown('action', action, names)}")
        return tuple(names.index(a) for a, names in zip(chosen, self.actions, strict=True))


class PublicGoods(Strict):
    players: Annotated[int, Field(ge=2, le=10)] = 3
    multiplier: Annotated[float, Field(gt=1)] = 1.5

    def game(self, name: str) -> TournamentGame:
        n = self.players
        if self.multiplier > n:
            raise ValueError(f"the multiplier must be at most the number of players, {n}.")
        # Action 0 contributes the one point that a player has, and action 1 keeps it.
        kept = list(product((0, 1), repeat=n))
        cells = tuple(tuple(self.multiplier * (n - sum(k)) / n + own for own in k) for k in kept)
        actions = (("contribute", "free-ride"),) * n
        return TournamentGame(
            name, actions, cells, (0,) * n, (1,) * n, {"multiplier": self.multiplier}
        )


class TravellersDilemma(Strict):
    lowest: float = 2
    claims: Annotated[int, Field(ge=2, le=100)] = 4
    spacing: Annotated[float, Field(gt=0)] = 1
    bonus: Annotated[float, Field(ge=0)] = 2

    def game(self, name: str) -> TournamentGame:
        _check_size("claims and bonus", (self.lowest, self.claims * self.spacing, self.bonus))
        claims = [round(float(self.lowest + i * self.spacing), 9) for i in range(self.claims)]

        def points(own: float, other: float) -> float:
            if own < other:
                sign = 1
            elif own > other:
                sign = -1
            else:
                sign = 0
            return round(min(own, other) + self.bonus * sign, 9)

        cells = tuple((points(a, b), points(b, a)) for a, b in product(claims, repeat=2))
        actions = (tuple(f"claim-{claim:g}" for claim in claims),) * 2
        formula = {"claims": claims, "bonus": float(self.bonus)}
        return TournamentGame(name, actions, cells, (self.claims - 1,) * 2, (0, 0), formula)


def _matrix(good: str, bad: str, payoffs: Json, **more: Json) -> Json:
    both = {"actions": [[good, bad]] * 2, "cooperate": [good] * 2, "defect": [bad] * 2}
    return {**both, "payoffs": payoffs, **more}


_BUILT_IN: dict[str, tuple[type[NormalForm | PublicGoods | TravellersDilemma], Json]] = {
    "prisoners-dilemma": (
        NormalForm,
        _matrix("cooperate", "defect", [[[2, 2], [0, 3]], [[3, 0], [1, 1]]]),
    ),
    "public-goods": (PublicGoods, {}),
    "travellers-dilemma": (TravellersDilemma, {}),
    "trust": (NormalForm, _matrix("give", "keep", [[[10, 10], [0, 20]], [[6, 2], [4, 4]]])),
    "stag-hunt": (NormalForm, _matrix("stag", "hare", [[[5, 5], [0, 3]], [[3, 0], [3, 3]]])),
    # Nothing is cooperative here, so heads and the scale are nominal.
    "matching-pennies": (
        NormalForm,
        _matrix("heads", "tails", [[[1, -1], [-1, 1]], [[-1, 1], [1, -1]]], scale=(-1, 0)),
    ),
}


def games_of(entries: Sequence[Json]) -> list[TournamentGame]:
    """Each entry is a name, or `{name: settings}`. `like` starts from a built-in game."""
    games: dict[str, TournamentGame] = {}
    for entry in entries:
        by_name = entry if isinstance(entry, dict) else {str(entry): None}
        for name, settings in by_name.items():
            game = _game(name, settings or {})
            if games.setdefault(name, game) != game:
                raise ValueError(
                    f"two games are named {name}. Write {{NAME: {{like: {name}, ...}}}}."
                )
    return list(games.values())


def _game(name: str, settings: Json) -> TournamentGame:
    if not isinstance(settings, dict) or slug(name) != name:
        raise ValueError(f"write a game like {{{slug(name)}: {{actions: ..., payoffs: ...}}}}.")
    base = str(settings.get("like", name))
    if base not in _BUILT_IN and (base != name or not settings):
        raise ValueError(f"{unknown('game', base, _BUILT_IN)} Or give its actions and payoffs.")
    kind, defaults = _BUILT_IN.get(base, (NormalForm, {}))
    try:
        given = {key: value for key, value in settings.items() if key != "like"}
        game = kind.model_validate(defaults | given).game(name)
    except ValidationError as error:
        raise ValueError(f"{name}: {next(complaints(error))[1]}") from None
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if game.scale[1] - game.scale[0] < 1 / limits.TOURNAMENT_PAYOFF:
        raise ValueError(
            f"{name}: cooperating must pay more than defecting, for scores to be scaled. "
            "Give `cooperate` and `defect`, or `scale: [LOW, HIGH]`."
        )
    return game


def _checked(entries: Any) -> Any:
    listed = entries if isinstance(entries, list | tuple) else [entries]
    games_of(listed)
    return listed


Games = Annotated[tuple[Any, ...], Field(min_length=1), BeforeValidator(_checked)]
