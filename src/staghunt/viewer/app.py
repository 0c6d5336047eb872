"""The viewer's routes."""

import mimetypes
from dataclasses import replace
from pathlib import Path

from jinja2 import ChoiceLoader, PackageLoader
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.routing import Route

from staghunt.core.errors import StaghuntError
from staghunt.display.episodes import transcripts_view
from staghunt.display.reasons import reason_tables
from staghunt.report.page import templates
from staghunt.store.reader import read_run
from staghunt.suites import suite_of
from staghunt.viewer.labelling import next_to_label, store_label
from staghunt.viewer.listing import PAGE, listing
from staghunt.viewer.watch import RunWatcher

_LOADERS = [PackageLoader("staghunt.viewer"), PackageLoader("staghunt.report")]


class Viewer:
    def __init__(self, path: Path) -> None:
        self._watcher = RunWatcher(path)
        self._templates = templates().overlay(loader=ChoiceLoader(_LOADERS))

    def app(self) -> Starlette:
        script = Path(__file__).with_name("viewer.js")
        routes = [
            Route("/", self.report),
            Route("/episodes", self.episodes),
            Route("/episodes/{id}", self.episode),
            Route("/charts/{name}.{form}", self.chart),
            Route("/label", self.labelling),
            Route("/label/{id}/{choice}", self.label, methods=["POST"]),
            Route("/stamp", self.stamp),
            Route("/viewer.js", lambda request: FileResponse(script, media_type="text/javascript")),
        ]
        return Starlette(routes=routes, exception_handlers={StaghuntError: _unreadable})

    def report(self, request: Request) -> Response:
        if rendered := self._watcher.rendered():
            return HTMLResponse(rendered.html)
        with read_run(self._watcher.path) as store:
            return self._page(
                "waiting.html", stamp="", setups=store.setups().values(), suite_of=suite_of
            )

    def stamp(self, request: Request) -> Response:
        """The run file's stamp. An open page reloads itself when the stamp changes."""
        if request.query_params.get("of") != "/":
            return PlainTextResponse(self._watcher.stamp())
        rendered = self._watcher.rendered()
        return PlainTextResponse(rendered.stamp if rendered else "")

    def chart(self, request: Request) -> Response:
        name, form = request.path_params["name"], request.path_params["form"]
        rendered = self._watcher.rendered()
        if rendered is None or name not in rendered.charts or form not in {"svg", "pdf", "png"}:
            raise HTTPException(404, "There is no such chart.")
        image = rendered.charts[name].image(form)
        return Response(image, media_type=mimetypes.types_map[f".{form}"])

    def episodes(self, request: Request) -> Response:
        query = request.query_params
        words = query.get("q", "").strip()
        with read_run(self._watcher.path) as store:
            setups, stamp = store.setups(), store.stamp()
            matching_ids = store.search(words) if words else set()
        suite = query.get("suite") or next(iter(setups), "")
        entries = self._watcher.entries(suite) if suite in setups else ()
        listed = listing(entries, query, matching_ids)
        offset = query.get("from", "")
        start = int(offset) if offset.isdecimal() and len(offset) < 10 else 0
        return self._page(
            "episodes.html",
            stamp=stamp,
            titles={name: suite_of(setup).title for name, setup in setups.items()},
            suite=suite,
            listed=listed,
            words=words,
            start=start,
            size=PAGE,
            paged=lambda start: f"?{request.url.include_query_params(**{'from': start}).query}",
        )

    def episode(self, request: Request) -> Response:
        with read_run(self._watcher.path) as store:
            suite_and_episode = store.find(request.path_params["id"])
            if suite_and_episode is None:
                raise HTTPException(404, "This run has no such episode.")
            suite, episode = suite_and_episode
            stamp = store.stamp()
            setup = store.setups().get(suite)  # A verdict has no setup of its own.
            view_of = suite_of(setup).episode_view if setup else transcripts_view
            view = view_of(store, episode)
            view = replace(view, tables=[*view.tables, *reason_tables(store, suite, episode)])
            listed = self._watcher.entries(suite) if setup else ()
        entry = next((entry for entry in listed if entry.episode.key.id == episode.key.id), None)
        return self._page(
            "episode.html", stamp=stamp, suite=suite, episode=episode, entry=entry, view=view
        )

    def labelling(self, request: Request) -> Response:
        return self._page("label.html", **next_to_label(self._watcher.path))

    def label(self, request: Request) -> Response:
        store_label(self._watcher.path, request.path_params["id"], request.path_params["choice"])
        return RedirectResponse("/label", 303)

    def _page(self, template: str, **values: object) -> Response:
        page = self._templates.get_template(template)
        return HTMLResponse(page.render(live=True, name=self._watcher.path.name, **values))


def _unreadable(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 409)
