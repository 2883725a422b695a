import logging
import secrets
from time import perf_counter

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from outfall.web.servers import health, logs
from outfall.web.ui.middleware import Handler

logger = logging.getLogger(__name__)


def answer_and_log(respond: Handler) -> Handler:
    """Comes first, so that a monitor is answered whatever host it names, and no request escapes the log."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        began, reference = perf_counter(), secrets.token_hex(4)
        token = logs.answering.set((reference, request))
        try:
            is_health = request.path_info in health.PATHS
            response = health.answer(request) if is_health else respond(request)
            is_static = not request.resolver_match and request.path.startswith(str(settings.STATIC_URL))
            level = logging.DEBUG if is_health or is_static else logging.INFO
            asked = "health" if is_health else "static file" if is_static else logs.asked_for(request)
            milliseconds = 1000 * (perf_counter() - began)
            logger.log(level, "%s %d %.0f ms account=%s", asked, response.status_code, milliseconds, _account(request))
        finally:
            logs.answering.reset(token)
        response["X-Request-ID"] = reference
        response._has_been_logged = True  # type: ignore[attr-defined]
        return response

    return middleware


def _account(request: HttpRequest) -> object:
    """Whoever the request has already been found to come from. Asking would cost a query, or fail with the database."""
    user = getattr(getattr(request, "auth", None), "user", None) or vars(request).get("_cached_user")
    return getattr(user, "pk", None) or "-"
