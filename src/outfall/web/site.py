"""Start an installation in this process, and serve it."""

import ctypes
import errno
import gc
import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

import django
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection
from waitress.server import create_server

from outfall.readers.errors import InputError, quoted
from outfall.web.home import LOOPBACK, locate, prepare
from outfall.web.https import certificates
from outfall.web.https.relay import Relay
from outfall.web.servers import peers, stopping, storage
from outfall.web.tables import bring_up_to_date

EVERY_ADDRESS = ("0.0.0.0", "::")


def start(home: Path | None = None, *, migrate: bool = True) -> Path:
    """Set up Django and bring the database up to date. Returns the data folder.

    A ``home`` that is passed in stands alone: it has its own database, files and key whatever the environment names.
    """
    if home is not None:
        os.environ["OUTFALL_HOME"] = str(home)
        for shared in ("OUTFALL_DATABASE_URL", storage.VARIABLE, "OUTFALL_SECRET_KEY"):
            os.environ.pop(shared, None)
    if os.environ.get("OUTFALL_DATABASE_URL") and not find_spec("psycopg"):
        raise InputError("PostgreSQL needs its driver: install outfall[postgres].", field="OUTFALL_DATABASE_URL")
    home = locate()
    prepare(home)
    os.environ["DJANGO_SETTINGS_MODULE"] = "outfall.web.settings"
    gc.set_threshold(20_000)  # By default the collector searches all that is loaded, again and again.
    django.setup()
    if migrate:
        if not storage.is_local():
            with storage.at_start():
                storage.check()
        try:
            peers.check_key()
            bring_up_to_date()
        except DatabaseError as error:
            raise InputError(f"The database cannot be used: {' '.join(str(error).split())}") from None
    return home


def address(host: str, port: int) -> str:
    """What to type into a browser on this machine, without a closing slash."""
    return f"http://{_in_url('localhost' if host in EVERY_ADDRESS else host)}:{port}"


@dataclass(frozen=True)
class Https:
    """Without a ``certificate``, the installation's own authority gives one."""

    host: str
    port: int
    certificate: Path | None = None
    key: Path | None = None


def serve(host: str, port: int, ready: Callable[[str], None], https: Https | None = None) -> None:
    """Serve until stopped. ``ready`` is given the site's address once the port is ours; port 0 takes a free one."""
    _share_one_heap()
    listener, application = _listen(host, port), get_wsgi_application()
    if host not in EVERY_ADDRESS:
        settings.ALLOWED_HOSTS.append(_in_url(host))
    watched: dict[int, Any] = {}
    options: dict[str, Any] = {"map": watched, "sockets": [listener], "threads": 8, "ident": "Outfall"}
    if https:
        relay = _relay(application, https)
        relayed = str(relay.inner.getsockname()[1])
        options["sockets"].append(relay.inner)
        create_server(lambda e, r: (relay if e["SERVER_PORT"] == relayed else application)(e, r), **options)
        relay.start()
    else:
        if settings.PUBLIC_URL:
            options["trusted_proxy"] = settings.TRUSTED_PROXY
            options["trusted_proxy_headers"] = "x-forwarded-for x-forwarded-proto"
        else:  # They are believed only at an address that was entered in Settings.
            options["clear_untrusted_proxy_headers"] = False
        create_server(application, **options)
    logging.getLogger(__name__).info("Listening on %s, port %d.", *listener.getsockname()[:2])
    ready(address(host, listener.getsockname()[1]))
    stopping.run(watched)
    if connection.vendor == "sqlite":  # Its threads keep their connections, so SQLite would not do this by itself.
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _share_one_heap() -> None:
    """glibc gives each thread a heap that keeps whatever its largest page took. Python's threads take turns anyway."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(-8, 1)  # M_ARENA_MAX


def _relay(application: WSGIApplication, https: Https) -> Relay:
    outer, now = _listen(https.host, https.port, "--https"), datetime.now(UTC)
    if https.certificate:
        context, names = certificates.given_context(https.certificate, https.key, now)
        names = [name.removeprefix("*") for name in sorted(names, key=lambda name: "*" in name)]
    else:
        names = [name for name in settings.ALLOWED_HOSTS if name not in LOOPBACK]
        names += certificates.local_addresses() if https.host in EVERY_ADDRESS else [https.host]
        if not names:
            cause = "This machine has no address on a private network. Name the one that phones use."
            raise InputError(cause, field="OUTFALL_ALLOWED_HOSTS")
        context = certificates.own_context(settings.HOME, names, now)
    names = [name if name.startswith("[") else _in_url(name) for name in names]
    settings.ALLOWED_HOSTS += names
    settings.OWN_AUTHORITY = not https.certificate
    direct = f"https://{names[0].lstrip('.')}:{outer.getsockname()[1]}".removesuffix(":443")
    settings.SECURE_URL = settings.PUBLIC_URL or direct
    return Relay(application, outer, context)


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _listen(host: str, port: int, option: str = "--port") -> socket.socket:
    unknown = InputError(f"{quoted(host)} is not an address of this machine.", field="--host")
    if not host:  # The socket library would take it for every address.
        raise unknown
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (TypeError, UnicodeError):
        raise unknown from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is already in use. Stop the program that has it, or choose another port."
        elif error.errno == errno.EACCES:
            cause = f"This account may not use port {port}. Choose one above 1023."
        else:
            raise unknown from None
        raise InputError(cause, field=option) from None
