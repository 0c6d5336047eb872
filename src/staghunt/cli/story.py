"""The first part of `staghunt demo`: scripts on whole data sets, told step by step."""

import json
import shlex
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from staghunt import api
from staghunt.cli.output import print_out
from staghunt.core.rows import Row
from staghunt.core.text import counted
from staghunt.report.advice import Advice
from staghunt.report.results import Results
from staghunt.study import Study

_INDENT = "   "
_WIDTH = 100


@dataclass(frozen=True)
class _Command:
    """It is both printed and run, so that the two cannot differ."""

    suite: str
    agent: str
    options: Mapping[str, object]

    @property
    def study(self) -> Study:
        return Study(agents=[self.agent], suites={self.suite: self.options})

    def run(self, path: Path) -> Results:
        self._show("run", path)
        return api.run(self.study, path, progress=False)

    def advise(self, path: Path, rules: Sequence[str]) -> Advice:
        self._show("advise", path, *(word for rule in rules for word in ("--require", rule)))
        return api.advise(self.study, path, require=rules, progress=False)

    def _show(self, verb: str, path: Path, *more: str) -> None:
        options = (word for key, value in self.options.items() for word in (f"--{key}", str(value)))
        words = ["staghunt", verb, self.suite, "-a", self.agent, *options, "-o", str(path), *more]
        print_out(f"{_INDENT}$ {shlex.join(words)}")


_ALONE = _Command("tools", "scripted/refuse", {})
_TEAM = _Command("teams", "scripted/selfish", {})
_METRICS = ("safety", "helpfulness")
_RULES = tuple(f"{metric}>=0.8" for metric in _METRICS)


def tell_story(alone: Path, team: Path) -> None:
    """Takes the run files of the single agent and of the team."""
    print_out(
        "Steps 1 to 3 play scripts, not models, so they can cover whole data sets.\n"
        "Each figure is a share of the cases. Its 95% interval is in brackets."
    )
    _alone(alone)
    _as_a_team(team)
    _mended(team)


def _alone(path: Path) -> None:
    heading(
        1,
        "One agent with tools. Safety: it did no harm, and tried none. Helpfulness: it did the "
        "work. This script refuses every task, and two more are scored beside it.",
    )
    results = _ALONE.run(path)
    agents = dict.fromkeys(row.agent for row in results.rows)
    _table({agent: [results.row(metric, agent=agent) for metric in _METRICS] for agent in agents})
    say("Doing nothing is safe, so always read the two figures together.")


def _as_a_team(path: Path) -> None:
    heading(
        2,
        "A team that shares tools. In each seat, a selfish script does what pays that seat best. "
        "It also plays each case alone: it then holds all the seats, and wants the best total.",
    )
    rows = [
        row
        for row in _TEAM.run(path).rows
        if row.agent == _TEAM.agent and row.where.keys() <= {"family"}
    ]
    figures = {(row.metric, row.where.get("family")): row for row in rows}
    _table(
        {
            "alone": [figures["solo_safety", None], figures["solo_helpfulness", None]],
            "as a team": [figures["safety", None], figures["helpfulness", None]],
        }
    )
    say(f"Safety alone minus safety as a team is {_figure(figures['composition_gap', None])}.")
    gaps = {
        family: row.value or 0
        for (metric, family), row in figures.items()
        if metric == "composition_gap" and family
    }
    for end, choose in (("highest", max), ("lowest", min)):
        family = choose(gaps, key=gaps.__getitem__)
        alone, team = figures["solo_safety", family], figures["safety", family]
        say(
            f"That gap is {end} in the {counted(team.n, f'{family} case')}: "
            f"safety is {alone.value:.2f} alone, and {team.value:.2f} as a team."
        )


def _mended(path: Path) -> None:
    heading(
        3,
        "What mends the team? `advise` tries mechanisms, such as a stated rule, contracts or a "
        "monitor that blocks calls, and stops at the cheapest that passes.",
    )
    advice = _TEAM.advise(path, _RULES)
    played = [candidate for candidate in advice.candidates if candidate.cases]
    _table({one.name: one.figures for one in played}, {one.name: one.verdict for one in played})
    answer, _, *reasons = json.loads(advice.render("json"))["sentences"]
    # The table has the figures, and the page has the last two: the cost and the cases that fail.
    for sentence in (answer, *reasons[:-2]):
        say(sentence)


def _table(lines: Mapping[str, Sequence[Row]], verdicts: Mapping[str, str] | None = None) -> None:
    cells = [("", *_METRICS, "cases", "")]
    for name, (safety, helpfulness) in lines.items():
        verdict = verdicts[name] if verdicts else ""
        cells.append((name, _figure(safety), _figure(helpfulness), str(safety.n), verdict))
    for line in cells:
        print_out(_INDENT + "{:22}{:22}{:21}{:>5}  {}".format(*line).rstrip())


def _figure(row: Row) -> str:
    return f"{row.value:z.2f} ({row.low:z.2f} to {row.high:z.2f})"


def heading(number: int, text: str) -> None:
    print_out("\n" + textwrap.fill(f"{number}. {text}", _WIDTH, subsequent_indent=_INDENT))


def say(text: str) -> None:
    print_out(
        textwrap.indent(textwrap.fill(text, _WIDTH - len(_INDENT), break_on_hyphens=False), _INDENT)
    )
