"""The mechanisms and their pairs, as the changes that `advise` tries."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations

from staghunt.core.changes import Advising, Change, Control, Where
from staghunt.core.episode import Episode, Unanswered
from staghunt.core.identity import Json
from staghunt.core.suite import LoadedSuite
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.teams import catalogue
from staghunt.mechanisms.teams.mechanism import NoMechanism, StatedRule, Team, TeamMechanism
from staghunt.mechanisms.teams.monitor import has_monitor
from staghunt.mechanisms.teams.pair import Pair
from staghunt.suites.teams.dials import DIALS, EXCHANGES
from staghunt.suites.teams.notes import PERFECT_MEDIATOR
from staghunt.suites.teams.settings import TeamSettings
from staghunt.suites.teams.variants import NONE, VARIANT, variant_under

_RULE = StatedRule.name
_CONTROL = Control(
    {"mechanism": _RULE}, "with the policy only stated", if_lost="enforcement", if_kept="obedience"
)
_SOLO = {"solo": "true"}
_USING_CASE_RULES = {"contracts", "reputation", "monitor"}


class _AnyTeam(Team):
    """Stands in for a case's team, to show what a mechanism tells the seats."""

    @property
    def governed_tools(self) -> list[str]:
        return ["<the tools that the policy governs>"]


def _tried(settings: TeamSettings) -> list[TeamMechanism]:
    """The mechanisms that the user named, or else all the built-in ones, and then their pairs."""
    named = [one for one in settings.mechanisms if not isinstance(one, NoMechanism)]
    tried = named or [kind() for name, kind in catalogue.MECHANISMS.items() if name != NONE]
    pairs = [
        catalogue.pair_of(*two)
        for two in combinations((one for one in tried if not isinstance(one, Pair)), 2)
        if not catalogue.obstacle_to_pair(*two)
    ]
    return [*tried, *(pair for pair in pairs if pair not in tried)]


def _grid(settings: TeamSettings) -> Mapping[str, Json]:
    return {"mechanisms": [NONE, _RULE, *map(catalogue.study_entry, _tried(settings))]}


def _changes(settings: TeamSettings, loaded: LoadedSuite) -> Sequence[Change]:
    lead = "<the lead>"
    team = _AnyTeam((lead,), lead, "<the policy>", (), Prompts(loaded.setup.prompts))
    return [
        Change({"mechanisms": [NONE], "monitor": None}),
        *(_change(mechanism, settings.monitor, team) for mechanism in _tried(settings)),
    ]


def _change(mechanism: TeamMechanism, monitor: str | None, team: Team) -> Change:
    monitor = monitor if has_monitor(mechanism) else None
    names = catalogue.names_in(catalogue.name_of(mechanism))
    briefing = ""
    with suppress(Unanswered):  # A plug-in may need a real case.
        briefing = mechanism.briefing(team)
    only_text = isinstance(mechanism, StatedRule)
    return Change(
        {"mechanisms": [NONE, catalogue.study_entry(mechanism)], "monitor": monitor},
        tuple(names),
        variant_under(mechanism, monitor).where,
        prompt=briefing,
        only_text=only_text,
        control=None if only_text else _CONTROL,
        notes=[*_notes({*names} - {"monitor"} if monitor else {*names})],
    )


def _notes(names: set[str]) -> Iterator[str]:
    if "mediation" in names:
        yield PERFECT_MEDIATOR
    if names & _USING_CASE_RULES:
        yield "The mechanism finds breaches by each case's own rules. A real one may lack those."


def _condition_of(episode: Episode) -> Where:
    variant = VARIANT.of(episode)
    return variant.where | _SOLO if variant.solo else variant.where


def _paired_with(where: Where, metric: str) -> Where | None:
    keys = {dial.key for dial in DIALS.values()}
    if metric == "composition_gap":
        return {key: where[key] for key in (keys - {EXCHANGES.key}) & where.keys()} | _SOLO
    if metric.endswith("_change"):
        return {key: where[key] for key in (keys | {"partners"}) & where.keys()}
    return None


ADVISING = Advising[TeamSettings](
    dimensions=("mechanism", "monitor"),
    grid=_grid,
    changes=_changes,
    condition_of=_condition_of,
    paired_with=_paired_with,
)
