"""Importing CoopEval's experiment folders."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode, Event, NoteEvent
from staghunt.core.errors import InputError
from staghunt.core.identity import digest
from staghunt.core.setup import Setup
from staghunt.core.suite import Imported, RunRecord
from staghunt.core.text import counted
from staghunt.mechanisms.match import MATCH
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.suites.tournament.coopeval.config import Experiment
from staghunt.suites.tournament.coopeval.records import Recorded, fingerprint
from staghunt.suites.tournament.dynamics import Dynamics
from staghunt.suites.tournament.games import GAME, TournamentGame
from staghunt.suites.tournament.lineups import lineups
from staghunt.suites.tournament.plan import NAME
from staghunt.suites.tournament.variants import VARIANT, MatchVariant, ProposalVariant

log = logging.getLogger(__name__)

FORMAT = "coopeval"


def import_experiments(path: Path, name: str, held: RunRecord) -> Imported:
    """Each further experiment with the same game and mechanism is a further repeat."""
    folders = sorted(config.parent for config in path.rglob("config.json"))
    if not folders:
        raise InputError(f"{path} holds no config.json. Name an experiment's folder, or one above.")
    setup = Setup(NAME, "paper", 0, f"imported {FORMAT}", "", {})
    specs: dict[str, AgentSpec] = {}
    games: dict[str, TournamentGame] = {}
    repeats = _Repeats(setup, held)
    episodes: list[tuple[Episode, list[Event]]] = []
    notes: list[str] = []
    originals: dict[object, Path] = {}
    experiments = [*map(Experiment, folders)]
    for experiment in experiments:
        game = experiment.game
        origin = NoteEvent(None, "imported records", fingerprint(experiment))
        identity = (game.id, experiment.mechanism, origin)
        original = originals.setdefault(identity, experiment.folder)
        if original != experiment.folder:
            copy, first = experiment.folder.relative_to(path), original.relative_to(path)
            notes.append(f"Left out: {copy}, which is a copy of {first} and so no new repeat.")
            continue
        changed = [
            agent
            for agent, spec in experiment.specs.items()
            if specs.setdefault(agent, spec) != spec
        ]
        if changed or games.setdefault(game.id, game) != game:
            raise InputError(
                f"{experiment.folder}: {changed[0] if changed else game.id} has other settings "
                "than in an earlier experiment. Import the two into different run files."
            )
        played = _episodes(setup, experiment, repeats.number_for(experiment, origin), notes)
        episodes += ((episode, [origin]) for episode in played)
    if "matching-pennies" in games:
        notes.append(
            "CoopEval told seat 2 of matching-pennies the wrong payoffs, so ignore that game."
        )
    dynamics = _shared_dynamics(experiments, notes)
    for note in notes:
        log.warning("%s", note)
    setup = replace(
        setup,
        data_hash=digest([(e.key.id, e.outcome) for e, _ in episodes]),
        notes=tuple(notes),
        scoring=dynamics.stored,
    )
    cases = {game.id: GAME.dump(game) for game in games.values()}
    return Imported(setup, list(specs.values()), cases, episodes)


class _Repeats:
    """Numbers an import's experiments, after those that the run file already holds."""

    def __init__(self, setup: Setup, held: RunRecord) -> None:
        self._setup = setup
        self._transcript = held.transcript
        self._held = defaultdict[tuple[str, Mechanism], dict[int, list[Episode]]](dict)
        self._count = Counter[tuple[str, Mechanism]]()
        for episode in held.episodes(NAME):
            condition, repeat = (
                (episode.key.case, VARIANT.of(episode).mechanism),
                episode.key.repeat,
            )
            self._held[condition].setdefault(repeat, []).append(episode)
            self._count[condition] = max(self._count[condition], repeat + 1)

    def number_for(self, experiment: Experiment, origin: NoteEvent) -> int:
        """An experiment that was imported before keeps its number, and so counts once."""
        condition = (experiment.game.id, experiment.mechanism)
        for repeat, stored in self._held[condition].items():
            # An earlier release noted no origin, so there only the results can be compared.
            if [*self._transcript(stored[0].key.id)] not in ([origin], []):
                continue
            if _results(_episodes(self._setup, experiment, repeat, [])) == _results(stored):
                del self._held[condition][repeat]
                log.info("The run file already holds the results of %s.", experiment.folder)
                return repeat
        self._count[condition] += 1
        return self._count[condition] - 1


def _results(episodes: Iterable[Episode]) -> str:
    return digest({episode.key.id: episode.outcome for episode in episodes})


def _shared_dynamics(experiments: Sequence[Experiment], notes: list[str]) -> Dynamics:
    """One run has one set of dynamics, so that its mechanisms can be compared."""
    given = Counter(experiment.dynamics for experiment in experiments if experiment.dynamics)
    if len(given) > 1:
        notes.append("The experiments' dynamics differ. All are scored with the commonest.")
    return max(given, key=given.__getitem__, default=Dynamics())


def _episodes(
    setup: Setup, experiment: Experiment, repeat: int, notes: list[str]
) -> Iterator[Episode]:
    game, specs = experiment.game, experiment.specs
    recorded = Recorded(experiment)
    variant = VARIANT.dump(MatchVariant(experiment.mechanism))
    for (agent, seat), terms in recorded.proposals.items():
        if agent in specs:
            key = setup.episode_key(
                game.id,
                game.content,
                VARIANT.dump(ProposalVariant(experiment.mechanism, seat)),
                (specs[agent],),
                repeat,
            )
            yield Episode(key, Ending.COMPLETED, terms)

    listed = list(recorded.matches())
    matches = dict(listed)
    for lineup in lineups(sorted(specs), game, experiment.mechanism, repeat, paper=True):
        key = setup.episode_key(
            game.id, game.content, variant, tuple(specs[a] for a in lineup), repeat
        )
        if lineup in matches:
            yield Episode(key, Ending.COMPLETED, MATCH.dump(matches[lineup]))
        else:
            yield Episode(key, Ending.INVALID, reason="the imported records do not have it")
    if replaced := len(listed) - len(matches):
        notes.append(
            f"{experiment.folder.name}: {counted(replaced, 'record')} gave way to a later one."
        )
    if recorded.disputed:
        rounds = counted(recorded.disputed, "round")
        notes.append(
            f"{experiment.folder.name}: the points of {rounds} were corrected to fit the actions."
        )
