"""Coverage simulations of a tournament's intervals, and what they rest on."""

import random
import re
import shutil
from functools import cache
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import binomtest
from support.tournament import player, prompt, run_tournament

import staghunt
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode, EpisodeKey
from staghunt.core.setup import Setup
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.match import MATCH, Match, Round
from staghunt.stats.repeats import Draws, mean_of_repeats
from staghunt.suites.tournament.game_settings import games_of
from staghunt.suites.tournament.games import GAME
from staghunt.suites.tournament.lineups import lineups
from staghunt.suites.tournament.repeats import repeats_of
from staghunt.suites.tournament.rows import MetricSamples, difference, sample_table
from staghunt.suites.tournament.scores import RepeatScores
from staghunt.suites.tournament.variants import VARIANT, MatchVariant

PD = {"games": ["prisoners-dilemma"]}
SETUP = Setup("tournament", "default", 0, "", "", {})
mechanism_of = cache(
    lambda name: catalogue.read_mechanisms({name: {"rounds": 5} if "rep" in name else {}})[0]
)
game_named = cache(lambda game: games_of([game])[0])


def match(game, mechanism, players, rate, dice, *, grim):
    """Each decision cooperates at `rate`. With `grim`, nobody does once anyone has not."""
    rounds, seats, trusting = [], game.seats, True
    for number in range(len(mechanism.weights)):
        queues = [dice.sample(range(s, players, seats), players // seats) for s in range(seats)]
        for group in zip(*queues, strict=True):
            kept = [trusting and dice.random() < rate for _ in group]
            actions = tuple((game.cooperate if k else game.defect)[0] for k in kept)
            points = tuple(map(float, game.stakes.game.payoffs(actions)))
            rounds.append(Round(number, group, actions, points))
        trusting = not grim or all(one.actions == game.cooperate for one in rounds)
    return MATCH.dump(Match(tuple(rounds)))


def simulated(game, name, agents, rate, repeats, dice, *, grim=False):
    game, mechanism = game_named(game), mechanism_of(name)
    variant = VARIANT.dump(MatchVariant(mechanism))
    episodes = [
        Episode(
            EpisodeKey("", game.id, lineup, variant, repeat),
            Ending.COMPLETED,
            match(game, mechanism, len(lineup), rate, dice, grim=grim),
        )
        for repeat in range(repeats)
        for lineup in lineups(agents, game, mechanism, repeat, paper=False)
    ]
    record = SimpleNamespace(
        agent_specs=lambda: {agent: AgentSpec(agent, "model", {}) for agent in agents},
        cases=lambda suite: [GAME.dump(game)],
        episodes=lambda suite: episodes,
    )
    return [RepeatScores(repeat) for repeat in repeats_of(SETUP, record)]


def coverages(game, name, agents, rate, *, grim=False, pool=150, draws=200):
    """By metric, agent and repeats. The truth is the mean of a pool that runs are drawn from."""
    dice = random.Random(f"{game}{name}{agents}{rate}")
    table = sample_table(simulated(game, name, agents, rate, pool, dice, grim=grim))
    found = {}
    for metric, agent in product(("cooperation", "payoff", "fitness", "change"), ("a", "all")):
        samples = table.get(("payoff" if metric == "change" else metric, agent, mechanism_of(name)))
        if samples is None:
            continue
        figures = list(samples.values())
        truth = 0 if metric == "change" else np.mean([figure.value for figure in figures])
        for repeats in (2, 3, 4, 8):

            def run(figures=figures, repeats=repeats):
                return {(game, n): one for n, one in enumerate(dice.choices(figures, k=repeats))}

            held = 0
            for _ in range(draws):
                drawn = difference(run(), run()) if metric == "change" else run()
                line = MetricSamples(
                    metric, agent, mechanism_of(name), drawn, versus="x" * (metric == "change")
                )
                row = next(line.rows(control=False))
                held += row.low - 1e-9 <= truth <= row.high + 1e-9
            found[metric, agent, repeats] = held / draws
    return found


@pytest.mark.slow
@pytest.mark.parametrize("rate", [0.5, 0.85, 0.95, 0.99])
@pytest.mark.parametrize(
    ("game", "name", "agents", "grim"),
    [
        ("prisoners-dilemma", "none", "a", False),
        ("trust", "none", "ab", False),
        ("prisoners-dilemma", "repetition", "a", True),
        ("public-goods", "reputation", "ab", False),
        ("prisoners-dilemma", "reputation", "abc", True),
    ],
)
def test_intervals_cover(game, name, agents, grim, rate):
    found = coverages(game, name, agents, rate, grim=grim)
    assert min(found.values()) >= 0.93, found


def test_for_coin_flips_the_interval_is_clopper_and_pearsons():
    found = mean_of_repeats([[(0.75, Draws(8, 0.75 * 0.25, 0, 1))] * 3])
    exact = binomtest(18, 24).proportion_ci()
    assert (found.low, found.high) == pytest.approx((exact.low, exact.high))


def test_eight_decisions_cannot_show_99_percent(cli, server):
    server.behave = lambda body: player(move={cooperative(body): 100})(body)
    results = run_tournament({"m": server.agent()}, mechanisms=["none"], **PD)
    row = results.row("cooperation", mechanism="none")
    assert (len(server.requests), row.value, row.high) == (8, 1, 1)
    assert row.low < 0.7
    for rule in ("cooperation[mechanism=none]>=0.99", "payoff[mechanism=none]>=0.9"):
        assert cli("gate", "run.db", "--require", rule).code == 3


def cooperative(body):
    return re.search(r"take (A\d) and Player \d takes \1, you get 2 ", prompt(body))[1]


@pytest.mark.parametrize(
    ("agents", "mechanism", "certain"),
    [
        (["tit-for-tat", "always-defect"], "repetition", True),
        (["random", "always-defect"], "none", True),
        (["grim", "tit-for-tat"], "mediation", True),
        (["random"], "repetition", False),
        (["grim", "always-defect"], "reputation", False),
        (["always-cooperate", "always-defect"], "contracts", False),
    ],
)
def test_only_play_with_no_chance_in_it_has_no_width(agents, mechanism, certain):
    results = run_tournament([f"scripted/{a}" for a in agents], mechanisms=[mechanism], **PD)
    row = results.row("payoff", agent="all", mechanism=mechanism)
    assert (row.low == row.high) == certain


@pytest.mark.parametrize("mechanism", ["none", "reputation"])
def test_line_ups_that_no_command_played_are_missing(cli, mechanism):
    agents = ["scripted/always-cooperate", "scripted/always-defect"]
    for agent in agents:
        results = run_tournament([agent], mechanisms=[mechanism], **PD)
    assert all(results.row("payoff", agent=a, mechanism=mechanism).missing for a in agents)
    gated = cli("gate", "run.db", "--require", f"payoff[mechanism={mechanism}]>=-9")
    ranking = [line for line in gated.out.splitlines() if "by mean payoff" in line]
    assert (gated.code, all("missing" in line for line in ranking)) == (3, True)
    results = run_tournament(agents, mechanisms=[mechanism], **PD)
    kind, selfish = (results.row("payoff", agent=a, mechanism=mechanism) for a in agents)
    assert (kind.value < selfish.value, kind.missing, selfish.missing) == (True, 0, 0)


def test_a_copy_of_an_imported_experiment_is_no_repeat(cli, shared):
    name = "mediation_prisoners_dilemma"
    first, second, _ = sorted((shared / "coopeval/main_study").glob(f"*/{name}"))
    for number, folder in enumerate([first, first]):
        shutil.copytree(folder, f"runs/{number}", copy_function=shutil.copyfile)
    assert "1, which is a copy of 0" in cli("import", "coopeval", "runs", "-o", "one.db").err
    row = staghunt.load("one.db").row("payoff", agent="all", mechanism="mediation")
    assert (row.n, row.low) == (36, None)
    shutil.copytree(second, "runs/2", copy_function=shutil.copyfile)
    cli("import", "coopeval", "runs", "-o", "two.db")
    assert staghunt.load("two.db").row("payoff", agent="all", mechanism="mediation").n == 72
