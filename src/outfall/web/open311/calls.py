"""What every call shares: its format, its parameters, its town, and the shape of a refusal."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps

from django.core.exceptions import BadRequest, PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.core.validators import slug_re
from django.http import Http404, HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.views.decorators.csrf import csrf_exempt

from outfall.readers.errors import InputError, quoted
from outfall.web.api.tokens import BadToken
from outfall.web.open311.formats import MEDIA_TYPES, respond
from outfall.web.public.limits import TooMany
from outfall.web.public.models import Page
from outfall.web.towns.models import Town

Answer = tuple[str, object]
"""The name of the XML root, and what it holds."""
_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")


@dataclass(frozen=True)
class Call:
    request: HttpRequest

    def values(self, name: str) -> list[str]:
        """From the form, or else from the address. An empty parameter is an absent one."""
        for source in (self.request.POST, self.request.GET):
            if found := [text.strip() for text in source.getlist(name) if text.strip()]:
                return found
        return []

    def text(self, name: str) -> str:
        return next(iter(self.values(name)), "")

    def listed(self, name: str) -> list[str]:
        """Given with commas, by repeating the parameter, or both."""
        return [item.strip() for item in ",".join(self.values(name)).split(",") if item.strip()]

    def town(self) -> Town:
        """One whose public pages are off is answered as one that is not here."""
        if slug := self.text("jurisdiction_id"):
            towns = list(Town.objects.filter(slug=slug.lower())) if slug_re.match(slug) else []
        else:
            towns = list(Town.objects.all()[:2])
        if len(towns) > 1:
            raise InputError("Several towns are served here. Say which one.", field="jurisdiction_id")
        if not towns or not Page.of(towns[0]).is_on:
            named = f" named {quoted(slug)}" if slug else ""
            raise Http404(f"jurisdiction_id: No town{named} has its public pages on here.")
        return towns[0]


def route(get: Callable[..., Answer], post: Callable[..., Answer] | None = None) -> Callable[..., HttpResponse]:
    """The view for one address. It reads no cookie, so it needs no CSRF check and any site's script may read it."""

    @csrf_exempt
    @wraps(get)
    def view(request: HttpRequest, **parts: str) -> HttpResponse:
        suffix = request.path.rpartition("/")[2].partition(".")[2].rpartition(".")[2].lower()
        if request.method == "OPTIONS":
            allowed = {"Access-Control-Allow-Methods": "GET, HEAD", "Access-Control-Allow-Headers": "*"}
            response = HttpResponse(status=204, headers=allowed)
        else:
            try:
                answer = {"GET": get, "HEAD": get, "POST": post}.get(request.method or "")
                if answer is None:
                    raise InputError(f"This address takes {'GET and POST' if post else 'only GET'}.")
                if suffix and suffix not in MEDIA_TYPES:
                    raise InputError(f"{quoted(suffix)} is not a format. End the address in .xml or .json.")
                _read_form(request)
                response = respond(suffix, *answer(Call(request), **parts))
            except (InputError, Http404, BadToken, PermissionDenied) as error:
                response = _refusal(suffix, error)
        if request.method != "POST":
            response["Access-Control-Allow-Origin"] = "*"
        response["Cache-Control"] = "no-cache"
        return response

    return view


def _read_form(request: HttpRequest) -> None:
    if request.method != "POST":
        return
    if request.content_type not in _FORMS and request.headers.get("Content-Length", "0") not in ("", "0"):
        raise InputError(f"Send a form, as {' or '.join(_FORMS)}.")
    try:
        request.POST.keys()
    except RequestDataTooBig:
        raise InputError("The form holds too much text. A description may have 4,000 characters.") from None
    except (BadRequest, MultiPartParserError, SuspiciousOperation) as error:
        raise InputError(f"The form cannot be read. {error}") from None


def _refusal(suffix: str, error: Exception) -> HttpResponse:
    """The specification has three statuses, so even a rate limit is a 400."""
    status = 400 if isinstance(error, InputError) else 404 if isinstance(error, Http404) else 403
    description = f"api_key: {error}" if status == 403 else str(error)
    response = respond(suffix, "errors", [{"code": status, "description": description}], status)
    if isinstance(error, TooMany):
        response["Retry-After"] = error.wait_seconds
    return response
