"""What every operation shares: its token, scope and role, and for a write its lock and idempotency key."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, get_args

from django.db.models import Model
from django.http import HttpRequest
from django.utils import timezone
from ninja import Router
from ninja.responses import Status
from ninja.security import HttpBearer

from outfall.readers.errors import InputError, suggestion
from outfall.readers.yamlfile import MAX_BYTES
from outfall.web.api.models import Scope
from outfall.web.api.tokens import LEAST_ROLE, authenticate
from outfall.web.api.v1.errors import Error, Refusal
from outfall.web.files import actions as files
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role

View = TypeVar("View", bound=Callable[..., Any])
KEY = "Idempotency-Key"
LONGEST_KEY = 200
_KEY_PARAMETER = {
    "in": "header",
    "name": KEY,
    "description": "Any text of your own. The same request sent again with it is done once.",
    "schema": {"type": "string", "maxLength": LONGEST_KEY},
}
_WRITES = (Scope.CASES, Scope.FIELD)
"""An upload needs no key, since a file is known by its bytes, and must not hold the town's lock while it is read."""


class Token(HttpBearer):
    openapi_description = "Made under Settings, API tokens. It belongs to one member of one town."

    def __init__(self, scope: Scope, role: Role) -> None:
        super().__init__()
        self.scope, self.role = scope, role

    def authenticate(self, request: HttpRequest, token: str) -> Actor:
        """All of this comes before the body is read."""
        _, actor = authenticate(token, self.scope, timezone.now())
        actor.require(self.role)
        most = files.MAX_BYTES + MAX_BYTES if self.scope == Scope.FILES else MAX_BYTES
        length = str(request.META.get("CONTENT_LENGTH") or 0)
        if not length.isdecimal() or len(length) > 20:
            raise Refusal("unreadable", "This must be a number of bytes.", "Content-Length")
        if int(length) > most:
            raise Refusal("too_large", f"The request holds {int(length):,} bytes, and may hold {most:,}.")
        return actor


class Topic(Router):
    """A group of operations. Each is a function of ``(actor, ...)``, and an argument ``body`` gets the raw bytes."""

    def __init__(self, title: str) -> None:
        super().__init__(tags=[title])

    def reads(self, path: str, gives: Any, role: Role = Role.READ_ONLY, **extra: Any) -> Callable[[View], View]:
        return self.does(f"GET {path}", Scope.READ, gives, role, **extra)

    def does(
        self, route: str, scope: Scope, gives: Any, role: Role | None = None, status: int = 200, **extra: Any
    ) -> Callable[[View], View]:
        """A write returns its row. ``extra`` goes into the operation's OpenAPI description."""
        method, path = route.split()
        role = role or LEAST_ROLE.get(scope, Role.READ_ONLY)
        refusals = {400, 401, 403, 404, 413, 422, *extra.pop("refusals", ()), *([409] if scope in _WRITES else [])}
        extra |= {"x-scope": scope.value, "x-role": role.label.lower()}

        def register(view: View) -> View:
            summary, _, description = inspect.cleandoc(view.__doc__ or "").partition("\n\n")
            self.add_api_operation(
                path,
                [method],
                _served(view, scope, role, status),
                auth=Token(scope, role),
                response={status: gives, frozenset(refusals): Error},
                operation_id=view.__name__,
                summary=summary.rstrip("."),
                description=description,
                openapi_extra=extra | ({"parameters": [_KEY_PARAMETER]} if scope in _WRITES else {}),
            )
            return view

        return register


def _served(view: Callable[..., Any], scope: Scope, role: Role, status: int) -> Callable[..., Any]:
    actor_parameter, *parameters = inspect.signature(view).parameters.values()
    query: dict[str, Any] = next(
        (get_args(one.annotation)[0].model_fields for one in parameters if one.name == "query"), {}
    )
    takes_body = any(one.name == "body" for one in parameters)

    @action(role)
    def write(actor: Actor, /, **values: Any) -> Model:
        row: Model = view(actor, **values)
        # An action brings the index up to date in the database, and not in the row that it returns.
        return type(row)._base_manager.get(pk=row.pk)

    @wraps(view)
    def serve(request: HttpRequest, **values: Any) -> Any:
        actor: Actor = vars(request)["auth"]
        for name, given in request.GET.lists():
            if name not in query:
                raise InputError(f"This parameter is not known here. {suggestion(name, query)}".strip(), field=name)
            if len(given) > 1:
                raise InputError("This parameter is given twice.", field=name)
        values |= {"body": request.body} if takes_body else {}
        with timezone.override(actor.town.zone):
            result = write(_once(request, actor), **values) if scope in _WRITES else view(actor, **values)
        return result if status == 200 else Status(status, result)

    shown = [actor_parameter.replace(name="request"), *(one for one in parameters if one.name != "body")]
    vars(serve).update(__signature__=inspect.Signature(shown))
    serve.__doc__ = None
    return serve


def _once(request: HttpRequest, actor: Actor) -> Actor:
    if not (key := request.headers.get(KEY, "").strip()):
        return actor
    if len(key) > LONGEST_KEY:
        raise InputError(f"This may be up to {LONGEST_KEY} characters long.", field=KEY)
    # Two programs of one person may well both count from 1.
    return actor.once(f"{actor.token} {key}", [request.method, request.get_full_path(), request.body])
