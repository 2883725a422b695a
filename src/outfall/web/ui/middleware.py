from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase, QueryDict

Handler = Callable[[HttpRequest], HttpResponseBase]


def drop_nul_from_query(respond: Handler) -> Handler:
    """PostgreSQL refuses even to compare text that holds a NUL, and no search or filter means one."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if "%00" in (query := request.GET.urlencode()):
            request.GET = QueryDict(query.replace("%00", ""))
        return respond(request)

    return middleware
