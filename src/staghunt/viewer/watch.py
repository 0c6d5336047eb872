"""Keeping the report and the episode list up to date while a run file grows."""

import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from staghunt.core.index import IndexEntry
from staghunt.report.page import NamedChart, as_html, charts_of
from staghunt.report.summary import report_of
from staghunt.store.reader import read_run
from staghunt.suites import suite_of
from staghunt.viewer.listing import link_to

_WAIT_SECONDS = 0.5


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
        self._rendered: RenderedReport | None = None
        self._rendering: Future[RenderedReport] | None = None

    def stamp(self) -> str:
        with read_run(self.path) as store:
            return store.stamp()

    def entries(self, suite: str) -> Sequence[IndexEntry]:
        with read_run(self.path) as store:
            cached = self._entries.get(suite)
            if cached is None or cached[0] != store.stamp():
                setup = store.setups()[suite]
                listed = list(suite_of(setup).index(setup, store))
                cached = self._entries[suite] = (store.stamp(), listed)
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
                RenderedReport(stamp, html, {chart.name: chart for chart in charts_of(report)})
            )
        except Exception as error:
            result.set_exception(error)
