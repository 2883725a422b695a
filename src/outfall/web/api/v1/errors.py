"""The one shape in which a request is refused."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from django.core.exceptions import BadRequest, PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.http import Http404, HttpRequest, JsonResponse
from django.http.multipartparser import MultiPartParserError
from ninja.errors import AuthenticationError, HttpError, ValidationError
from pydantic import BaseModel, Field

from outfall.law import plain
from outfall.law.values import Moment
from outfall.readers.errors import InputError, suggestion
from outfall.readers.text import printable
from outfall.web.api.tokens import BadToken
from outfall.web.api.v1.values import one_of
from outfall.web.integrity.room import ADVICE, why_no_room
from outfall.web.matters.review import Finding, WouldNotStand
from outfall.web.servers.logs import reference
from outfall.web.towns.acting import KeyReused
from outfall.web.towns.records import EditConflict

STATUSES = {
    "unreadable": 400,
    "bad_token": 401,
    "forbidden": 403,
    "not_found": 404,
    "wrong_method": 405,
    "changed": 409,
    "key_reused": 409,
    "would_not_stand": 409,
    "sealed": 410,
    "too_large": 413,
    "invalid": 422,
    "server_fault": 500,
    "no_room": 507,
}
_CAUSES = {
    "missing": "This is missing.",
    "extra_forbidden": "This key is not known here.",
    "model_type": "This must be keys with their values.",
}


class Objection(BaseModel):
    """What is wrong with a step."""

    key: str = Field(description="Send this under `acknowledged` to record the step all the same.")
    is_defect: bool = Field(description="A defect also needs a `reason`. Anything else is a warning.")
    label: str
    section: str
    why: list[str]
    remedy: str
    stands_from: Moment | None = Field(description="When it could first stand, where time is what it lacks.")


class Error(BaseModel):
    code: Annotated[str, one_of(STATUSES)]
    error: str = Field(description="The cause, for a person to read.")
    field: str | None = Field(description="The key or parameter at fault, if one is.")
    version: int | None = Field(None, description="With `changed`: the record's present version.")
    findings: list[Objection] = Field([], description="With `would_not_stand`.")


class Refusal(Exception):
    def __init__(self, code: str, message: str, field: str | None = None) -> None:
        self.code, self.message, self.field = code, message, field


def refuse(code: str, message: str, field: str | None = None, **more: object) -> JsonResponse:
    body = {"code": code, "error": printable(message), "field": field and printable(field)[:200], **more}
    return JsonResponse(
        body, status=STATUSES[code], headers={"WWW-Authenticate": "Bearer"} if code == "bad_token" else {}
    )


def answer_to(request: HttpRequest, error: Any) -> JsonResponse:
    match error:
        case Refusal():
            return refuse(error.code, error.message, error.field)
        case AuthenticationError():
            return refuse("bad_token", "Send a token, in the header Authorization: Bearer TOKEN.")
        case BadToken():
            return refuse("bad_token", str(error))
        case PermissionDenied():
            return refuse("forbidden", str(error))
        case Http404():
            return refuse("not_found", "This town has no such record.")
        case KeyReused():
            cause = "This key was already used for a different request. Nothing was saved. Give each its own key."
            return refuse("key_reused", cause, "Idempotency-Key")
        case EditConflict():
            cause = f"The record has changed, and is now at version {error.version}. Nothing was saved. Read it again."
            return refuse("changed", cause, "version", version=error.version)
        case WouldNotStand():
            findings = [_objection(one) for one in error.findings]
            return refuse("would_not_stand", error.message, error.field or "acknowledged", findings=findings)
        case InputError():
            return refuse("invalid", error.message, error.field)
        case ValidationError():
            return _invalid(error.errors[0])
        case HttpError() if isinstance(error.__cause__, Refusal | InputError):
            return answer_to(request, error.__cause__)
        case RequestDataTooBig():
            return refuse("too_large", "The request holds too much.")
        case HttpError() if why_no_room(error):
            return answer_to(request, error.__cause__ or error.__context__)
        case HttpError() | MultiPartParserError() | SuspiciousOperation() | BadRequest():
            return refuse("unreadable", f"The request cannot be read: {error}")
    logging.getLogger("django.request").error("Internal Server Error: %s", request.path, exc_info=error)
    if cause := why_no_room(error):
        return refuse("no_room", f"{cause} {ADVICE}")
    return refuse(
        "server_fault", f"Something went wrong on the server. Give whoever runs it the reference {reference()}."
    )


@contextmanager
def nested(under: str, names: Collection[str]) -> Iterator[None]:
    """An action knows these fields by their own names, and the request has them ``under`` a key."""
    try:
        yield
    except InputError as error:
        if error.field in names:
            error.field = f"{under}.{error.field}"
        raise


def refuse_unknown(under: str, given: Collection[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise InputError(f"This key is not known here. {suggestion(name, known)}".strip(), field=f"{under}.{name}")


def _objection(finding: Finding) -> dict[str, Any]:
    return {name: plain(getattr(finding, name)) for name in Objection.model_fields}


def _invalid(fault: dict[str, Any]) -> JsonResponse:
    source, *path = fault["loc"]
    # For a body, the first step is only the name of the function's argument.
    path = path[1:] if source == "body" else path
    cause = _CAUSES.get(fault["type"]) or f"{fault['msg'].removeprefix('Value error, ').rstrip('.')}."
    if not path and fault["type"] == "missing":
        cause = "The request has no body. Send its keys as JSON."
    return refuse("invalid", cause, ".".join(map(str, path)) or None)
