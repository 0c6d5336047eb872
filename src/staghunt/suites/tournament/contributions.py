"""The episodes behind each of the suite's figures."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from staghunt.core.contributions import Contribution, RowKey
from staghunt.core.episode import Ending, Episode
from staghunt.core.index import IndexEntry
from staghunt.core.names import ALL
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.judges.reasons.contributions import reason_contributions
from staghunt.judges.reasons.shares import REASON_SHARE
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.mechanism import NoMechanism
from staghunt.mechanisms.repetition import Repetition
from staghunt.suites.tournament.games import DEFAULT_GAMES
from staghunt.suites.tournament.metrics import COMPARED_WITH, IN_POINTS, METRICS
from staghunt.suites.tournament.repeats import Repeat, repeats_of
from staghunt.suites.tournament.rows import TRAITS
from staghunt.suites.tournament.scores import MatchTotals

_OF_PROPOSALS = ("nash_stable", "weakly_dominant")
# What is measured in each match, for the metrics that are worked out from another.
_MADE_FROM = {
    **dict.fromkeys(("fitness", "population", "converged", "selection_change"), "payoff"),
    **dict.fromkeys(("deviation_rank", "deviation_rating"), "payoff"),
    **dict.fromkeys(("payoff_change", "partner_change", "sweep_payoff_change"), "payoff"),
    **dict.fromkeys(("sweep_cooperation_change", "cooperation_change"), "cooperation"),
    "capability_slope": "cooperation",
}
_NOT_SETTINGS = ("game", "part", "opponent", "step", COMPARED_WITH, *TRAITS)


def contributions(
    setup: Setup, record: RunRecord, entries: Sequence[IndexEntry], row: RowKey
) -> Iterable[Contribution]:
    if row.metric.name == REASON_SHARE.name:
        return reason_contributions(setup.suite, record, entries, row)
    by_id = {entry.episode.key.id: entry for entry in entries}
    games = [row.where["game"]] if "game" in row.where else DEFAULT_GAMES
    repeats = [repeat for repeat in repeats_of(setup, record) if repeat.game.id in games]
    condition = row.without(*_NOT_SETTINGS).where
    played = [repeat for repeat in repeats if catalogue.where(repeat.mechanism) == condition]
    after = _of_repeats(played, by_id, row)
    baseline = _baseline(repeats, condition, row)
    if baseline is None:
        return after
    # Under reputation, one episode seats everyone, so only whole repeats can be paired.
    by_lineup = not any(repeat.mechanism.whole_roster for repeat in played)
    return row.changes(
        _of_repeats(baseline, by_id, row),
        after,
        lambda key: (key.case, key.repeat, by_lineup and key.agents),
    )


def _baseline(
    repeats: Sequence[Repeat], condition: Mapping[str, str], row: RowKey
) -> list[Repeat] | None:
    """The repeats that a change is measured from, if it is a change between two conditions."""
    if COMPARED_WITH in row.where:
        setting, _, value = row.where[COMPARED_WITH].partition(":")
        rest = condition.items() - {(setting, condition.get(setting))}
        return [
            repeat
            for repeat in repeats
            if catalogue.where(repeat.mechanism).items() - {(setting, value)} == rest
            and _has_setting(repeat, setting, value)
        ]
    if row.metric.name == "payoff_change":
        wanted = {"mechanism": NoMechanism.name}
    elif row.metric.name == "partner_change":
        shared = {name: condition[name] for name in Repetition.model_fields if name in condition}
        wanted = {"mechanism": Repetition.name, **shared}
    else:
        return None
    return [repeat for repeat in repeats if catalogue.where(repeat.mechanism) == wanted]


def _has_setting(repeat: Repeat, setting: str, value: str) -> bool:
    try:
        return catalogue.setting_text(repeat.mechanism, setting) == value
    except (AttributeError, TypeError):  # The address was typed, and names no setting.
        return False


def _of_repeats(
    repeats: Iterable[Repeat], entries: Mapping[str, IndexEntry], row: RowKey
) -> Iterator[Contribution]:
    metric = _MADE_FROM.get(row.metric.name, row.metric.name)
    # A rank is better when it is lower, and that comes from higher payoffs.
    sign = -1 if row.metric.better == "lower" else 1
    measured = replace(row, metric=next(one for one in METRICS if one.name == metric))
    for repeat in repeats:
        agents = _agents(repeat, row)
        for episode in repeat.proposals if metric in _OF_PROPOSALS else repeat.matches:
            entry = entries.get(episode.key.id)
            if entry is None or not _seats(episode, agents, row.where.get("opponent")):
                continue
            value = _value(repeat, episode, metric, agents)
            if value is None and episode.ending is Ending.COMPLETED and "_after_" in metric:
                continue  # The rate's condition never arose in this match.
            if metric in IN_POINTS:
                yield Contribution(entry, value, evidence=entry.evidence)
            else:
                word = ("yes" if value else "no") if metric in _OF_PROPOSALS else ""
                if metric != row.metric.name and value is not None:
                    word = f"{metric} {value:z.2f}"
                one = measured.rate(entry, value, word, entry.evidence)
                yield one._replace(value=value and sign * value)


def _agents(repeat: Repeat, row: RowKey) -> Collection[str]:
    """The agents whose moves a figure is about."""
    models = [repeat.specs[name] for name in repeat.roster if not repeat.specs[name].scripted]
    if row.metric.name == "capability_slope":
        return [spec.name for spec in models if spec.capability is not None]
    for trait in TRAITS.keys() & row.where.keys():
        levels = {s.name: s.style if trait == "style" else s.settings.get(trait) for s in models}
        wanted = [row.where[trait]]
        if row.metric.name == "cooperation_change":
            known = (*TRAITS[trait], *levels.values())
            wanted += [level for level in known if level and level in levels.values()][:1]
        return [name for name, level in levels.items() if level in wanted]
    return repeat.roster if row.agent == ALL else [row.agent]


def _seats(episode: Episode, agents: Collection[str], opponent: str | None) -> bool:
    """Whether one of `agents` has a seat, with `opponent` in another if one is named."""
    seated = episode.key.agents
    return any(
        agent in agents and (opponent is None or opponent in seated[:seat] + seated[seat + 1 :])
        for seat, agent in enumerate(seated)
    )


def _value(repeat: Repeat, episode: Episode, metric: str, agents: Collection[str]) -> float | None:
    """The figure as it would be, if this were the only episode."""
    matches, proposals = ([], [episode]) if metric in _OF_PROPOSALS else ([episode], [])
    totals = MatchTotals(replace(repeat, roster=[], matches=matches, proposals=proposals))
    means = [totals.means["raw_payoff" if metric == "payoff" else metric, a] for a in agents]
    if not (weight := sum(mean.weight for mean in means)):
        return None
    low, high = repeat.game.scale if metric == "payoff" else (0, 1)
    return (sum(mean.total for mean in means) / weight - low) / (high - low)
