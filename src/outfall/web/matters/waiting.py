"""A page that would have to wait for many cases to be worked out says so, and comes back by itself."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from outfall.web.ui.middleware import Handler

PAUSE_SECONDS = 3
on_a_page: ContextVar[bool] = ContextVar("on_a_page", default=False)


class Behind(Exception):
    def __init__(self, cases: int) -> None:
        self.cases = cases


class AskToWait:
    """Only for staff who are reading. A form that is sent, a feed and the API wait for as long as it takes."""

    def __init__(self, respond: Handler) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.respond(request)
        finally:
            on_a_page.set(False)

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: object) -> None:
        on_a_page.set(request.method == "GET" and hasattr(view, "role"))

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Behind):
            return None
        response = render(request, "matters/waiting.html", {"cases": error.cases}, status=503)
        response["Refresh"] = response["Retry-After"] = PAUSE_SECONDS
        response["Cache-Control"] = "no-store"
        return response
