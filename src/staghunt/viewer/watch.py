"""A run file that may still be growing, and what is worked out from it."""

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

_PATIENCE = 0.5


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
        self._printing: Future[RenderedReport] | None = None

    def stamp(self) -> str:
        with read_run(self.path) as store:
            return store.stamp()

    def entries(self, suite: str) -> Sequence[IndexEntry]:
        with read_run(self.path) as store:
            if (known := self._entries.get(suite)) is None or known[0] != store.stamp():
                setup = store.setups()[suite]
                listed = list(suite_of(setup).index(setup, store))
                known = self._entries[suite] = (store.stamp(), listed)
        return known[1]

    def rendered(self) -> RenderedReport | None:
        """The latest report that is ready. A large run's takes seconds, and no page waits."""
        with self._lock:
            if not self._printing and (not self._rendered or self._rendered.stamp != self.stamp()):
                self._printing = Future()
                threading.Thread(target=self._print, args=[self._printing], daemon=True).start()
            if self._printing and wait([self._printing], _PATIENCE).done:
                printed, self._printing = self._printing, None
                self._rendered = printed.result()
            return self._rendered

    def _print(self, result: Future[RenderedReport]) -> None:
        try:
            stamp, report = self.stamp(), report_of(self.path)
            html = as_html(report, partial(link_to, report), stamp)
            result.set_result(
                RenderedReport(stamp, html, {chart.name: chart for chart in charts_of(report)})
            )
        except Exception as error:
            result.set_exception(error)
