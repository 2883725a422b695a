"""What every answer tells the browser, and who is spared the move to HTTPS."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

from outfall.web.home import LOOPBACK
from outfall.web.ui.middleware import Handler

_HSTS = "Strict-Transport-Security"
# Photos come through the file chooser, which needs no leave to use the camera.
_PERMISSIONS = "geolocation=(self), camera=(), microphone=(), payment=(), usb=()"


def spare_from_redirect(respond: Handler) -> Handler:
    """Goes just before Django's SecurityMiddleware, which can exempt paths but not hosts.

    Spared are this machine, and a proxy that has not said how it was called, which would be sent round for ever.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        host = request.headers.get("Host", "").lower().removesuffix(":443")
        is_public, is_local = f"https://{host}" == settings.PUBLIC_URL, split_domain_port(host)[0] in LOOPBACK
        if is_local or (is_public and request.headers.get("X-Forwarded-Proto") != "http"):
            vars(request)["is_secure"] = lambda: True
        response = respond(request)
        if is_local or not is_public:  # It binds every port of a name, and leaves no way past a certificate warning.
            del response[_HSTS]
        for cookie in response.cookies.values() if is_local and request.scheme == "http" else ():
            cookie["secure"] = ""
        return response

    return middleware


def guard_answers(respond: Handler) -> Handler:
    """Goes just after Django's SecurityMiddleware. No browser keeps an answer unless its view says that it may."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        vars(request).pop("is_secure", None)
        response = respond(request)
        # The phone's pages are kept by its service worker, which this does not bind.
        response.setdefault("Cache-Control", "private, no-store")
        response.setdefault("Permissions-Policy", _PERMISSIONS)
        if hasattr(request, "actor"):
            response.setdefault("Cross-Origin-Resource-Policy", "same-origin")
        return response

    return middleware
