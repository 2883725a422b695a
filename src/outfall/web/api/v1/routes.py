"""The API as a whole: how it reads and writes JSON, and its routes below ``/api/v1/``."""

import json
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.urls import Resolver404, path, resolve
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.parser import Parser
from ninja.renderers import BaseRenderer

from outfall.law import plain
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import decode
from outfall.readers.yamlfile import MAX_DEPTH, TOO_DEEP
from outfall.web.api import reference
from outfall.web.api.v1 import (
    calculations,
    cases,
    complaints,
    dockets,
    field,
    papers,
    places,
    plans,
    steps,
    structures,
    town,
)
from outfall.web.api.v1.errors import Refusal, answer_to, refuse
from outfall.web.towns.records import check_text

PREFIX = "/api/v1/"


class _Parser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        try:
            data = json.loads(decode(request.body), object_pairs_hook=_keys)
            _check(data, ())
        except json.JSONDecodeError as error:
            raise Refusal("unreadable", f"The body is not JSON: {error}.") from None
        except InputError:
            raise
        except RecursionError:
            raise Refusal("unreadable", TOO_DEEP) from None
        except ValueError:
            raise Refusal("unreadable", "The body holds too long a number.") from None
        return data


def _keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError("This key is given twice.", field=key)
        found[key] = value
    return found


def _check(value: Any, at: tuple[object, ...]) -> None:
    """No text gets further that a database would refuse."""
    if len(at) > MAX_DEPTH:
        raise Refusal("unreadable", TOO_DEEP)
    if isinstance(value, str):
        check_text(value, None, ".".join(map(str, at)) or None)
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        _check(key, at)
        _check(item, (*at, key))


class _Renderer(BaseRenderer):
    media_type = "application/json"

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> str:
        def text(value: object) -> object:
            if isinstance(value, datetime):
                value = value.astimezone(vars(request)["auth"].town.zone)
            return plain(value) if isinstance(value, Decimal | datetime) else str(value)

        return json.dumps(data, default=text)


api = NinjaAPI(
    title="Outfall",
    version="1",
    description="A town's stormwater records, and the calculations of its ordinance. The token says which town.",
    urls_namespace="v1",
    openapi_url=None,
    docs_url=None,
    parser=_Parser(),
    renderer=_Renderer(),
)
for _kind in list(api._exception_handlers):
    api.add_exception_handler(_kind, answer_to)
for _module in (town, cases, steps, dockets, places, structures, field, complaints, papers, plans, calculations):
    api.add_router("", _module.topic)


@cache
def described() -> dict[str, Any]:
    """The OpenAPI document."""
    return dict(json.loads(json.dumps(api.get_openapi_schema(path_prefix=PREFIX))))


urlpatterns = [
    path("", require_safe(lambda request: render(request, "api/reference.html", reference.laid_out(described())))),
    path("openapi.json", require_safe(lambda request: JsonResponse(described()))),
    *api.urls[0],
]


def answer(request: HttpRequest, rest: str) -> HttpResponseBase:
    try:
        found = resolve(f"/{rest}", __name__)
    except Resolver404:
        return refuse("not_found", f"There is no operation at {quoted(request.path)}. They are listed at {PREFIX}")
    response: HttpResponseBase = found.func(request, **found.kwargs)
    if response.status_code == 405:
        allowed = ", ".join(sorted(response["Allow"].split(", ")))
        response = refuse("wrong_method", f"This path takes {allowed}.")
        response["Allow"] = allowed
    response["Cache-Control"] = "private, no-store"
    return response
