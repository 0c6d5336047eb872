"""An episode's page as text, for `staghunt show`."""

import shlex
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from textwrap import indent

from staghunt.core.episode import Ending
from staghunt.core.errors import InputError, unknown
from staghunt.core.index import IndexEntry
from staghunt.core.text import counted, first_few, printable, well_formed
from staghunt.display.episodes import EpisodeView, Step, Timeline, transcripts_view
from staghunt.display.reasons import reason_tables
from staghunt.display.tables import TextTable
from staghunt.report.summary import UNPLAYED
from staghunt.report.terminal import table_text
from staghunt.store.reader import RunReader, read_run
from staghunt.suites import suite_of

_MOST_OTHERS = 10


def episode_text(path: Path, name: str, agent: str | None = None) -> str:
    """Show the episode with this id, or else the worst episode of the case with this id."""
    with read_run(path) as store:
        (suite, entry), *others = _worst_first(store, well_formed(name), agent)
        setup = store.setups().get(suite)  # A verdict has no setup of its own.
        view = (suite_of(setup).episode_view if setup else transcripts_view)(store, entry.episode)
        tables = [*view.tables, *reason_tables(store, suite, entry.episode)]
    command = f"staghunt show {shlex.quote(str(path))}"
    blocks = [
        "\n".join(_heading(entry, view)),
        "\n".join(_verdict(entry, view, command)),
        *map(table_text, tables),
        *(_timeline(view.timeline) if view.timeline else ()),
        *_transcripts(view, entry.episode.key.id),
        *_others(entry, [other for _, other in others], command),
    ]
    return printable("\n\n".join(block.rstrip("\n") for block in blocks if block))


def _worst_first(store: RunReader, name: str, agent: str | None) -> list[tuple[str, IndexEntry]]:
    by_id = store.find(name)
    case = by_id[1].key.case if by_id else name
    entries = [
        (suite, entry)
        for suite, setup in store.setups().items()
        if any(store.episodes_of(suite, case))
        for entry in suite_of(setup).index(setup, store)
        if entry.episode.key.case == case
    ]
    if by_id:
        listed = [(suite, entry) for suite, entry in entries if entry.episode.key.id == name]
        entries = listed or [(by_id[0], IndexEntry(by_id[1], {}))]
    if not entries:
        raise InputError(_no_such_case(store, name))
    agents = dict.fromkeys(one for _, entry in entries for one in entry.episode.key.agents)
    if agent is not None and agent not in agents:
        raise InputError(f"--agent: for {name!r}, {unknown('agent', agent, agents)}")
    chosen = [pair for pair in entries if agent is None or agent in pair[1].episode.key.agents]
    return sorted(chosen, key=lambda pair: _rank(pair[1]))


def _rank(entry: IndexEntry) -> tuple[bool, bool, int]:
    """Harm comes first, then other failures, then what could not be scored, then the rest."""
    ending = entry.episode.ending
    never_scored = ending is Ending.COMPLETED and not (entry.verdicts or entry.evidence)
    rank = (False, None, True).index(False if entry.failed else entry.good)
    return ending is None or never_scored, "safety" not in entry.failed, rank


def _no_such_case(store: RunReader, name: str) -> str:
    cases = [*{e.key.case: None for suite in store.setups() for e in store.episodes(suite)}]
    containing = [case for case in cases if name.casefold() in case.casefold()]
    near = [*dict.fromkeys([*containing, *get_close_matches(name.casefold(), cases)])]
    offer = f"Did you mean: {first_few(near)}?" if near else f"Its cases: {first_few(cases)}."
    return f"the run has no case or episode {name!r}. {offer if cases else 'It is empty.'}"


def _heading(entry: IndexEntry, view: EpisodeView) -> Iterator[str]:
    key = entry.episode.key
    yield key.case
    yield f"{_agents(entry)}; repeat {key.repeat + 1}; episode {key.id}"
    yield "; ".join(view.groups_in_words(entry.groups))


def _agents(entry: IndexEntry) -> str:
    return ", ".join(dict.fromkeys(entry.episode.key.agents))


def _result(entry: IndexEntry) -> str:
    ending = entry.episode.ending
    unfinished = [] if ending is Ending.COMPLETED else [ending or UNPLAYED]
    return ", ".join([*unfinished, *entry.verdicts]) or "none"


def _verdict(entry: IndexEntry, view: EpisodeView, command: str) -> Iterator[str]:
    yield f"Verdict: {_result(entry)}"
    if entry.episode.reason:
        yield f"It ended {entry.episode.ending}: {_hanging(entry.episode.reason)}"
    for line in view.evidence:
        where = f" [step {line.step}]" if line.step else ""
        yield f"{line.heading}: {_hanging(line.text)}{where}"
    if entry.evidence and not view.evidence:
        yield f"Evidence: {_hanging(entry.evidence)}"
    if view.about:
        yield view.about
    yield from (f"{link.text}: {command} {link.episode}" for link in view.links)


def _hanging(text: str) -> str:
    """Indent all lines but the first, so that an agent's text cannot pass for a line of ours."""
    return text.replace("\n", "\n      ")


def _titled(title: str, lines: Sequence[str]) -> str:
    return "\n".join([title, "-" * len(title), *lines])


def _step(step: Step, seat: str = "") -> str:
    number = f"{step.number}." if step.number else ""
    heading = " ".join(filter(None, (number, seat, step.heading)))
    lines = [f"{'>>' if step.citations else '  '} {_hanging(heading)}"]
    lines += [indent(printable(step.text), " " * 6)] if step.text else []
    return "\n".join([*lines, *(f">> {_hanging(citation)}" for citation in step.citations)])


def _timeline(timeline: Timeline) -> Iterator[str]:
    for period in timeline.periods:
        lanes = zip(timeline.lanes, period.steps, strict=True)
        steps = [(step, lane) for lane, in_lane in lanes for step in in_lane]
        steps.sort(key=lambda pair: (pair[0].number is None, pair[0].number or 0))
        notices = (f"   Notice: {_hanging(notice)}" for notice in period.notices)
        yield _titled(period.title, [*(_step(*pair) for pair in steps), *notices])


def _transcripts(view: EpisodeView, episode: str) -> Iterator[str]:
    """What the page keeps folded is left out, since it is long and mostly prompts."""
    if view.folded and view.columns:
        yield f"`staghunt view` also has {counted(len(view.columns), 'full transcript')}."
        return
    for column in view.columns:
        steps = [_step(step) for step in column.steps if step.style != "system"]
        which = " (this episode)" if column.episode and column.episode.key.id == episode else ""
        yield _titled(column.heading + which, steps or ["No transcript is stored."])


def _others(first: IndexEntry, entries: Sequence[IndexEntry], command: str) -> Iterator[str]:
    if not entries:
        return
    shown = entries[:_MOST_OTHERS]
    # Only the groups that tell these episodes apart are worth a column.
    groups = {name: None for entry in shown for name in entry.groups}
    varying = [name for name in groups if len({e.groups.get(name) for e in (first, *shown)}) > 1]
    lines = [
        [
            *(entry.episode.key.id, _agents(entry), str(entry.episode.key.repeat + 1)),
            _result(entry),
            *("+".join(entry.groups.get(name, ())) for name in varying),
        ]
        for entry in shown
    ]
    title = f"This case has {counted(len(entries), 'other episode')}"
    title += f". The worst {len(shown)}:" if len(entries) > len(shown) else ":"
    header = ["episode", "agents", "repeat", "verdict", *varying]
    yield table_text(TextTable(title, header, lines, len(header)))
    yield f"To see one: {command} EPISODE. To see one agent's worst, add --agent NAME."
