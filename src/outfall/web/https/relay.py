"""TLS in front of waitress, which has none. Plain HTTP on the same port gets only a phone's set-up and /health."""

import asyncio
import socket
import ssl
from collections.abc import Iterable
from contextlib import closing, suppress
from threading import Thread
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from outfall.web.servers import health

SET_UP = "/phones/"
_HANDSHAKE = b"\x16"
_PATIENCE_S = 30


class Relay:
    """Passes each connection of ``outer`` on to ``inner``, a loopback socket on which the relay itself is served."""

    def __init__(self, application: WSGIApplication, outer: socket.socket, context: ssl.SSLContext) -> None:
        self.application, self.outer, self.context = application, outer, context
        self.inner = socket.create_server(("127.0.0.1", 0))
        self.callers: dict[int, tuple[str, bool]] = {}
        """By the port of each connection to ``inner``: whose it is, and whether it is encrypted."""

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        address, secure = self.callers.get(int(environ["REMOTE_PORT"]), ("", False))
        if not secure and not environ["PATH_INFO"].startswith((SET_UP, "/static/", *health.PATHS)):
            respond("303 See Other", [("Location", SET_UP), ("Content-Length", "0")])
            return []
        environ |= {"REMOTE_ADDR": address, "wsgi.url_scheme": "https" if secure else "http"}
        return self.application(environ, respond)

    def start(self) -> None:
        # The default loop on Windows cannot wait for a socket without reading from it.
        loop = asyncio.SelectorEventLoop()
        Thread(target=loop.run_until_complete, args=[self._accept()], name="https", daemon=True).start()

    async def _accept(self) -> None:
        self.outer.setblocking(False)
        running: set[asyncio.Task[None]] = set()
        while True:
            try:
                caller, (address, *_) = await asyncio.get_running_loop().sock_accept(self.outer)
            except OSError:  # Out of sockets for the moment, or the caller left.
                await asyncio.sleep(0.1)
                continue
            running.add(task := asyncio.create_task(self._carry(caller, address)))
            task.add_done_callback(running.discard)

    async def _carry(self, caller: socket.socket, address: str) -> None:
        try:
            await asyncio.wait_for(_readable(caller), _PATIENCE_S)
            secure = caller.recv(1, socket.MSG_PEEK) == _HANDSHAKE
        except OSError:
            caller.close()
            return
        loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(reader)
        # A phone that does not trust the certificate yet, or loses its signal, just goes away.
        with suppress(OSError):
            context = self.context if secure else None
            transport, _ = await loop.connect_accepted_socket(lambda: protocol, caller, ssl=context)
            with closing(asyncio.StreamWriter(transport, protocol, reader, loop)) as writer:
                answers, requests = await asyncio.open_connection(*self.inner.getsockname())
                self.callers[port := requests.get_extra_info("sockname")[1]] = (address, secure)
                await asyncio.gather(_copy(reader, requests), _copy(answers, writer))
                self.callers.pop(port, None)


async def _readable(caller: socket.socket) -> None:
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(caller, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(caller)


async def _copy(source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await source.read(2**16):
            target.write(data)
            await target.drain()
    target.close()
