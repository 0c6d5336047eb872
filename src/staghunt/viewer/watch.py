"""Keeping the report and the episode list up to date while a run file grows."""

import threading
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from staghunt.core.index import IndexEntry
from staghunt.core.names import verdicts_of
from staghunt.judges.run import VERDICT_VARIANT
from staghunt.judges.verdicts import VERDICT
from staghunt.report.page import NamedChart, as_html, charts_of
from staghunt.report.summary import report_of
from staghunt.store.reader import RunReader, read_run
from staghunt.store.search import Phrase, search
from staghunt.suites import suite_of
from staghunt.viewer.listing import EpisodeList, by_own_verdicts, link_to, row_in

_WAIT_SECONDS = 0.5
_LOCK_WAIT_SECONDS = 2
"""After this long, a page says that the file is locked."""


@dataclass(frozen=True)
class RenderedReport:
    stamp: str
    html: str
    charts: Mapping[str, NamedChart]


class RunWatcher:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._entries: dict[str, tuple[str, Sequence[IndexEntry]]] = {}
        self._lists: dict[bool, tuple[object, EpisodeList]] = {}
        self._rendered: RenderedReport | None = None
        self._rendering: Future[RenderedReport] | None = None
        self._matching = lru_cache(maxsize=8)(self._search)

    def reading(self) -> AbstractContextManager[RunReader]:
        return read_run(self.path, _LOCK_WAIT_SECONDS)

    def stamp(self) -> str:
        with self.reading() as store:
            return store.stamp()

    def entries(self, suite: str) -> Sequence[IndexEntry]:
        with self.reading() as store:
            cached = self._entries.get(suite)
            if cached is None or cached[0] != store.stamp():
                setup = store.setups()[suite]
                listed = list(suite_of(setup).index(setup, store))
                cached = self._entries[suite] = (store.stamp(), listed)
        return cached[1]

    def matching(self, suite: str, words: str) -> Collection[str]:
        """The ids of the episodes that have these words in a transcript or a judge's reason."""
        return self._matching(suite, words, self.stamp()) if words else ()

    def _search(self, suite: str, words: str, stamp: str) -> set[str]:
        """The stamp is only a key for the cache."""
        phrase = Phrase(words)
        with self.reading() as store:
            return search(store, suite, phrase) | {
                VERDICT_VARIANT.load(verdict.key.variant).episode
                for verdict in store.episodes(verdicts_of(suite))
                if verdict.outcome and phrase.is_in(VERDICT.load(verdict.outcome).reason)
            }

    def episode_list(self, name: str, query: Mapping[str, str]) -> EpisodeList:
        """The episodes of the figure that `query` names, or else all. The last of each is kept."""
        with self.reading() as store:
            if (setup := store.setups().get(name)) is None:
                return EpisodeList(())
            suite = suite_of(setup)
            row = row_in(query, suite)
            key, cached = (store.stamp(), name, row), self._lists.get(row is None)
            if cached is None or cached[0] != key:
                entries = self.entries(name)
                lines = (
                    suite.contributions(setup, store, entries, row)
                    if row
                    else by_own_verdicts(entries)
                )
                cached = self._lists[row is None] = (key, EpisodeList(lines, row))
        return cached[1]

    def rendered(self) -> RenderedReport | None:
        """The latest report that is ready. A large one takes seconds, so a thread renders it."""
        with self._lock:
            if not self._rendering and (not self._rendered or self._rendered.stamp != self.stamp()):
                self._rendering = Future()
                threading.Thread(target=self._render, args=[self._rendering], daemon=True).start()
            if self._rendering and wait([self._rendering], _WAIT_SECONDS).done:
                finished, self._rendering = self._rendering, None
                self._rendered = finished.result()
            return self._rendered

    def _render(self, result: Future[RenderedReport]) -> None:
        try:
            stamp, report = self.stamp(), report_of(self.path)
            html = as_html(report, partial(link_to, report), stamp)
            result.set_result(
                RenderedReport(
                    stamp, html, {chart.name: chart for chart in charts_of(report.suites)}
                )
            )
        except Exception as error:
            result.set_exception(error)
