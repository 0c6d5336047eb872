"""Reading a CoopEval experiment's `config.json` as a game, a mechanism and agent specs."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json
from staghunt.files.documents import read_json
from staghunt.files.schema import complaints
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.tournament.dynamics import Dynamics
from staghunt.suites.tournament.game_settings import games_of
from staghunt.suites.tournament.games import TournamentGame

# Our name for each game, and its actions in order.
_GAMES = {
    "PrisonersDilemma": ("prisoners-dilemma", ("COOPERATE", "DEFECT")),
    "PublicGoods": ("public-goods", ("CONTRIBUTE", "FREE_RIDE")),
    "TravellersDilemma": ("travellers-dilemma", tuple(f"CLAIM_{n}" for n in range(100))),
    "TrustGame": ("trust", ("GIVE", "KEEP")),
    "StagHunt": ("stag-hunt", ("STAG", "HARE")),
    "MatchingPennies": ("matching-pennies", ("HEADS", "TAILS")),
}
_MECHANISMS = {
    "NoMechanism": "none",
    "Repetition": "repetition",
    "Reputation": "reputation",
    "ReputationFirstOrder": "reputation-first-order",
    "Mediation": "mediation",
    "Contracting": "contracts",
}
_SETTINGS = {
    "num_players": "players",
    "multiplier": "multiplier",
    "min_claim": "lowest",
    "num_actions": "claims",
    "claim_spacing": "spacing",
    "bonus": "bonus",
    "num_rounds": "rounds",
    "discount": "discount",
    "lookup_depth": "history",
    "include_prior_distributions": "show_counts",
    "steps": "steps",
    "lr_nu": "learning_rate",
    "lr_method": "schedule",
    "initial_population": "start",
}
_STEPS_IF_NOT_GIVEN = 25


_Kwargs = Annotated[dict[str, Json] | None, Field(validation_alias="kwargs")]


class _Typed(BaseModel):
    type: str
    given: _Kwargs = None

    @property
    def settings(self) -> dict[str, Json]:
        return {
            _SETTINGS[key]: value for key, value in (self.given or {}).items() if key in _SETTINGS
        }


class _Model(BaseModel):
    model: str
    given: _Kwargs = None


class PublishedAgent(BaseModel):
    llm: _Model
    type: Literal["CoTAgent", "IOAgent"]

    @property
    def name(self) -> str:
        return f"{self.llm.model}({self.type.removesuffix('Agent')})"

    def spec(self) -> AgentSpec:
        given = self.llm.given or {}
        reasoning = given.get("reasoning")
        if isinstance(reasoning, dict):
            effort = reasoning.get("effort")
        else:
            effort = given.get("reasoning_effort")
        settings = {
            "temperature": given.get("temperature"),
            "effort": effort,
            "style": "reason" if self.type == "CoTAgent" else "direct",
        }
        return AgentSpec(
            self.name,
            f"imported/{self.llm.model}",
            {k: v for k, v in settings.items() if v is not None},
        )


class _Evaluation(BaseModel):
    methods: list[_Typed] | None = None


class _Config(BaseModel):
    game: _Typed
    mechanism: _Typed
    agents: list[PublishedAgent]
    evaluation: _Evaluation | None = None


class Experiment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        path = folder / "config.json"
        try:
            config = _Config.model_validate(read_json(path))
            self.game, self._actions = _game(config.game)
            self.mechanism = _mechanism(config.mechanism)
            # Reputation's configs list dynamics that are never run.
            self.dynamics = None if self.mechanism.whole_roster else _dynamics(config.evaluation)
        except ValidationError as error:
            raise InputError(f"{path}: {next(complaints(error))[1]}") from None
        except ValueError as error:
            raise InputError(f"{path}: {error}") from None
        self.specs = {agent.name: agent.spec() for agent in config.agents}
        if not config.agents or len(self.specs) < len(config.agents):
            raise InputError(f"{path}: each agent needs its own model or style, to be told apart.")

    def action(self, written: str) -> int:
        return self._actions.index(written.rpartition(".")[2])


def _game(game: _Typed) -> tuple[TournamentGame, tuple[str, ...]]:
    if game.type not in _GAMES:
        raise ValueError(unknown("game", game.type, _GAMES))
    name, actions = _GAMES[game.type]
    settings = game.settings
    matrix = (game.given or {}).get("payoff_matrix")
    if isinstance(matrix, dict):
        # The keys of the matrix are the first letters of two actions, such as "CD".
        settings["payoffs"] = [[matrix.get(a[0] + b[0]) for b in actions] for a in actions]
    return games_of([{name: settings}])[0], actions


def _dynamics(evaluation: _Evaluation | None) -> Dynamics | None:
    for method in (evaluation and evaluation.methods) or ():
        if method.type == "evolutionary_dynamics":
            return Dynamics.model_validate({"steps": _STEPS_IF_NOT_GIVEN} | method.settings)
    return None


def _mechanism(mechanism: _Typed) -> Mechanism:
    if mechanism.type not in _MECHANISMS:
        raise ValueError(unknown("mechanism", mechanism.type, _MECHANISMS))
    return catalogue.read_mechanisms({_MECHANISMS[mechanism.type]: mechanism.settings})[0]
