from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase

from outfall.web.towns.models import Town
from outfall.web.ui.middleware import Handler


def answer_at_public_addresses(respond: Handler) -> Handler:
    """An address entered in Settings works at once, as ``OUTFALL_PUBLIC_URL`` does from the start."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
        except DisallowedHost:
            host = request.headers.get("Host", "").lower().removesuffix(":443")
            if host.isprintable() and Town.objects.filter(public_address=f"https://{host}").exists():
                request.get_host = lambda: host  # type: ignore[method-assign]
                _believe_proxy(request)
        return respond(request)

    return middleware


def _believe_proxy(request: HttpRequest) -> None:
    if request.META.get("REMOTE_ADDR") == settings.TRUSTED_PROXY:
        if request.headers.get("X-Forwarded-Proto") == "https":
            request.META["wsgi.url_scheme"] = "https"
        if sender := request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip():
            request.META["REMOTE_ADDR"] = sender


def secure_cookies(respond: Handler) -> Handler:
    """A cookie given over HTTPS never travels without it. Django's own setting would shut out plain loopback."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        for cookie in response.cookies.values() if request.is_secure() else ():
            cookie["secure"] = True
        return response

    return middleware
