"""Rendering the viewer's pages, and the page that it shows for any error."""

from collections.abc import Mapping
from functools import cache
from http import HTTPStatus

from jinja2 import ChoiceLoader, Environment, PackageLoader
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from staghunt.core.errors import StaghuntError
from staghunt.report.page import templates
from staghunt.store.database import InUse


@cache
def _templates() -> Environment:
    loaders = [PackageLoader("staghunt.viewer"), PackageLoader("staghunt.report")]
    return templates().overlay(loader=ChoiceLoader(loaders))


def page(template: str, values: Mapping[str, object], status: int = 200) -> Response:
    html = _templates().get_template(template).render({"live": True, **values})
    return HTMLResponse(html, status)


def error_page(status: int, message: str, back: str, *, live: bool = True) -> Response:
    title = HTTPStatus(status).phrase.capitalize()
    values = {"live": live, "title": title, "message": message, "back": back}
    return page("error.html", values, status)


def on_error(request: Request, error: Exception) -> Response:
    back = "/label" if request.url.path.startswith("/label/") else "/"
    if isinstance(error, HTTPException):
        is_from_router = error.detail == HTTPStatus(error.status_code).phrase
        message = "The viewer has no page at this address." if is_from_router else error.detail
        response = error_page(error.status_code, message, back)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, StaghuntError):
        return error_page(409 if isinstance(error, InUse) else 500, str(error), back)
    return error_page(500, "staghunt has a fault. The viewer's terminal shows the details.", back)
