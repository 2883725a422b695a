"""Waitress keeps a large request in a temporary file before Outfall sees it, and hangs up if there is no room."""

from contextlib import suppress
from io import BytesIO
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from outfall.web.ui.middleware import Handler


class _Lost(BytesIO):
    """Stands in for a body that could not be kept."""

    def __init__(self, error: OSError) -> None:
        super().__init__()
        self.error = error


class _Buffer(OverflowableBuffer):
    """Lets the rest of the body go by, since a browser reads no answer until it has sent all."""

    lost: _Lost | None = None

    def append(self, data: bytes) -> None:
        try:
            if self.lost is None:
                super().append(data)
        except OSError as error:
            self.lost = _Lost(error)
            self.close()

    def getfile(self) -> Any:
        return self.lost or super().getfile()

    def close(self) -> None:
        with suppress(OSError):
            super().close()


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _Buffer(self.adj.inbuf_overflow)


def refuse_lost_bodies(respond: Handler) -> Handler:
    HTTPChannel.parser_class = _Parser  # Here, so that no body is dropped unless this is there to refuse it.

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if isinstance(body := request.META.get("wsgi.input"), _Lost):
            raise body.error
        return respond(request)

    return middleware
