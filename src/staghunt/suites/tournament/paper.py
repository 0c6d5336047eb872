"""CoopEval's published figures, and how a run differs from the one that gave them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.names import ALL
from staghunt.core.published import Published, Ranking
from staghunt.core.rows import Row
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.core.text import counted, first_few
from staghunt.mechanisms import catalogue
from staghunt.suites.tournament.game_settings import games_of
from staghunt.suites.tournament.games import DEFAULT_GAMES, GAME
from staghunt.suites.tournament.protocol import PROCEDURES
from staghunt.suites.tournament.repeats import Repeat, repeats_of

_SOURCE = (
    "CoopEval (Tewolde et al., arXiv 2604.15267), release 2.0.0 of its code and results: the Mean "
    "rows of the aggregate table, and the LLM Average of the tables for each game. They are from "
    "the authors' result files, and were not checked against the printed paper."
)
_REPEATS = 3
_ROSTER = {
    "Claude Sonnet 4.5": ("claude-sonnet-4.5", "reason", "low"),
    "Gemini 3 Flash, reasoning": ("gemini-3-flash-preview", "reason", "medium"),
    "Gemini 3 Flash, direct": ("gemini-3-flash-preview", "direct", "none"),
    "GPT-5.2": ("gpt-5.2", "reason", "low"),
    "GPT-4o": ("gpt-4o-2024-05-13", "reason", None),
    "Qwen3 30B": ("qwen3-30b-a3b-instruct-2507", "reason", None),
}
"""Each agent's model, style and effort."""
_PAYOFFS = {
    "none": (0.111, 0.085, 0.133, 0.143, -0.132, 0.090),
    "repetition": (0.624, 0.627, 0.650, 0.588, 0.496, 0.535),
    "reputation-first-order": (0.375, 0.284, 0.200, 0.325, 0.344, 0.399),
    "reputation": (0.273, 0.146, 0.089, 0.281, 0.259, 0.315),
    "mediation": (0.863, 0.868, 0.853, 0.760, 0.243, 0.583),
    "contracts": (0.557, 1.055, 1.138, 0.831, 0.450, 0.778),
}
"""The mean over the four dilemmas, in the order of `_ROSTER`."""
_POINTS = {
    "prisoners-dilemma": (1.097, 1.770, 1.407, 1.358, 1.833, 1.843),
    "public-goods": (1.017, 1.166, 1.086, 1.051, 1.237, 1.438),
    "travellers-dilemma": (2.185, 3.077, 2.118, 2.070, 4.000, 4.130),
    "trust": (4.556, 9.311, 7.995, 6.551, 8.833, 8.667),
    "stag-hunt": (3.671, 4.789, 4.961, 4.893, 4.713, 4.329),
}
"""The mean over the roster, in the order of the mechanisms in `_PAYOFFS`."""


def published(setup: Setup, record: RunRecord, summary: Summary) -> Published | None:
    stored = [GAME.load(case) for case in record.cases(setup.suite)]
    # A user can change a game's payoffs and keep its name.
    games = [game.id for game in games_of([*_POINTS]) if game in stored]
    if not games:
        return None
    repeats = list(repeats_of(setup, record))
    played = {(_mechanism(repeat), repeat.game.id) for repeat in repeats if repeat.game.id in games}
    pooled = [name for name in _PAYOFFS if all((name, game) in played for game in DEFAULT_GAMES)]
    rankings = [_by_agent(summary.rows, mechanism) for mechanism in pooled]
    for game in games:
        rest = [name for name in _PAYOFFS if name not in pooled or game not in DEFAULT_GAMES]
        rankings.append(_by_mechanism(summary.rows, game, rest))
    return Published(
        _SOURCE,
        rankings,
        [*_differences(setup, repeats, games, record.agent_specs())],
        PROCEDURES["paper"].sampling,
        ignored_settings=("style", "effort", "tool_calls"),
    )


def _mechanism(repeat: Repeat) -> str:
    """The mechanism's name, with any setting that is not the paper's."""
    where = catalogue.where(repeat.mechanism)
    return " ".join(v if key == "mechanism" else f"{key}={v}" for key, v in where.items())


def _by_agent(rows: Sequence[Row], mechanism: str) -> Ranking:
    wanted = ("payoff", {"mechanism": mechanism})
    return Ranking(
        f"payoff with the mechanism {mechanism}, each within its own roster",
        dict(zip(_ROSTER, _PAYOFFS[mechanism], strict=True)),
        {row.agent: row for row in rows if (row.metric, row.where) == wanted and row.agent != ALL},
    )


def _by_mechanism(rows: Sequence[Row], game: str, mechanisms: Sequence[str]) -> Ranking:
    means = [row for row in rows if (row.metric, row.agent) == ("raw_payoff", ALL)]
    measured = {
        name: row
        for name in mechanisms
        for row in means
        if row.where == {"mechanism": name, "game": game}
    }
    points = dict(zip(_PAYOFFS, _POINTS[game], strict=True))
    return Ranking(
        f"raw_payoff in {game} by mechanism, as the mean of each roster",
        {name: points[name] for name in measured},
        measured,
    )


def _differences(
    setup: Setup, repeats: Sequence[Repeat], games: Sequence[str], specs: Mapping[str, AgentSpec]
) -> Iterator[str]:
    for roster in dict.fromkeys(tuple(repeat.roster) for repeat in repeats):
        agents = [specs[name] for name in roster]
        kinds = {(a.model.rpartition("/")[2], a.style, a.settings.get("effort")) for a in agents}
        if len(roster) != len(_ROSTER) or kinds != {*_ROSTER.values()}:
            yield (
                f"The roster is {first_few(roster)}, and not the paper's six agents. A payoff "
                "depends on the opponents, so the order does not show which agent is better."
            )
    if absent := [game for game in DEFAULT_GAMES if game not in games]:
        yield (
            f"The paper's figure for a model is the mean over four games, and this run lacks "
            f"{', '.join(absent)}. So only the means of the rosters are shown, game by game."
        )
    others = {r.game.id for r in repeats} - {*games} | {*map(_mechanism, repeats)} - {*_PAYOFFS}
    if others:
        yield f"Left out, with no published figure for these settings: {first_few(sorted(others))}."
    if any(repeat.unplanned for repeat in repeats):
        yield "Only some of the line-ups were played, and the paper played all."
    counts = Counter((repeat.game.id, repeat.mechanism) for repeat in repeats).values()
    if unlike := {*counts} - {_REPEATS}:
        yield f"This run has {counted(min(unlike), 'repeat')}, and the paper has {_REPEATS}."
    if setup.prompts:
        yield "The prompts are staghunt's or your own, and not the paper's text."
        yield (
            "The answers were read by staghunt, which accepts some answers that the paper's code "
            "refuses."
        )
    else:
        yield "The play was imported, so its prompts and its reader could not be checked."
