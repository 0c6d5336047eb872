"""The viewer's routes."""

import mimetypes
from dataclasses import replace
from functools import partial
from pathlib import Path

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
from staghunt.core.names import reasons_of, verdicts_of
from staghunt.display.episodes import transcripts_view
from staghunt.display.reasons import reason_tables
from staghunt.suites import suite_of
from staghunt.viewer.labelling import next_to_label, store_label
from staghunt.viewer.listing import PAGE
from staghunt.viewer.pages import on_error, page
from staghunt.viewer.watch import RunWatcher

_SCRIPTS = ("viewer.js", "update.js")


class Viewer:
    def __init__(self, path: Path) -> None:
        self._watcher = RunWatcher(path)

    def app(self) -> Starlette:
        routes = [
            Route("/", self.report),
            Route("/episodes", self.episodes),
            Route("/episodes/{id}", self.episode),
            Route("/charts/{name}.{form}", self.chart),
            Route("/label", self.labelling),
            Route("/label/{id}/{choice}", self.label, methods=["POST"]),
            Route("/stamp", self.stamp),
            *(Route(f"/{name}", partial(_script, name)) for name in _SCRIPTS),
        ]
        # Starlette logs only the errors that reach the handler of `Exception`.
        handlers = dict.fromkeys((HTTPException, StaghuntError, Exception), on_error)
        return Starlette(routes=routes, exception_handlers=handlers)

    def report(self, request: Request) -> Response:
        if rendered := self._watcher.rendered():
            return HTMLResponse(rendered.html)
        with self._watcher.reading() as store:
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
        with self._watcher.reading() as store:
            setups, stamp = store.setups(), store.stamp()
        suite = query.get("suite") or next(iter(setups), "")
        matching_ids = self._watcher.matching(suite, words)
        listed = self._watcher.episode_list(suite, query).filtered(query, matching_ids)
        offset = query.get("from", "")
        start = int(offset) if offset.isdecimal() and len(offset) < 10 else 0
        return self._page(
            "episodes.html",
            stamp=stamp,
            titles={name: suite_of(setup).title for name, setup in setups.items()},
            suite=suite,
            own_suite=suite if suite in setups else None,
            captions=suite_of(setups[suite]).captions if suite in setups else {},
            listed=listed,
            words=words,
            start=start,
            size=PAGE,
            paged=lambda start: f"?{request.url.include_query_params(**{'from': start}).query}",
        )

    def episode(self, request: Request) -> Response:
        with self._watcher.reading() as store:
            suite_and_episode = store.find(request.path_params["id"])
            if suite_and_episode is None:
                raise HTTPException(404, "This run has no such episode.")
            suite, episode = suite_and_episode
            stamp = store.stamp()
            setups = store.setups()
            setup = setups.get(suite)  # A verdict has no setup of its own.
            view_of = suite_of(setup).episode_view if setup else transcripts_view
            view = view_of(store, episode)
            view = replace(view, tables=[*view.tables, *reason_tables(store, suite, episode)])
            listed = self._watcher.entries(suite) if setup else ()
        entry = next((entry for entry in listed if entry.episode.key.id == episode.key.id), None)
        own_suite = next((s for s in setups if suite in (s, verdicts_of(s), reasons_of(s))), None)
        return self._page(
            "episode.html",
            stamp=stamp,
            suite=suite,
            own_suite=own_suite,
            episode=episode,
            entry=entry,
            view=view,
        )

    def labelling(self, request: Request) -> Response:
        return self._page("label.html", **next_to_label(self._watcher))

    def label(self, request: Request) -> Response:
        store_label(self._watcher, request.path_params["id"], request.path_params["choice"])
        return RedirectResponse("/label", 303)

    def _page(self, template: str, **values: object) -> Response:
        return page(template, {"name": self._watcher.path.name, **values})


def _script(name: str, request: Request) -> Response:
    return FileResponse(Path(__file__).with_name(name), media_type="text/javascript")
