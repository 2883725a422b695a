"""Start an installation in this process, and serve it."""

import errno
import os
import socket
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError
from waitress.server import create_server

from outfall.readers.errors import InputError, quoted
from outfall.web.home import locate, prepare

EVERY_ADDRESS = ("0.0.0.0", "::")


def start(home: Path | None = None, *, migrate: bool = True) -> Path:
    """Set up Django and bring the database up to date. Returns the data folder.

    A ``home`` that is passed in stands alone: it keeps its own SQLite database whatever the environment names.
    """
    if home is not None:
        os.environ["OUTFALL_HOME"] = str(home)
        os.environ.pop("OUTFALL_DATABASE_URL", None)
    if os.environ.get("OUTFALL_DATABASE_URL") and not find_spec("psycopg"):
        raise InputError("PostgreSQL needs its driver: install outfall[postgres].", field="OUTFALL_DATABASE_URL")
    home = locate()
    prepare(home)
    os.environ["DJANGO_SETTINGS_MODULE"] = "outfall.web.settings"
    django.setup()
    if migrate:
        try:
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        except DatabaseError as error:
            raise InputError(f"The database cannot be used: {' '.join(str(error).split())}") from None
    return home


def address(host: str, port: int) -> str:
    """What to type into a browser on this machine, without a closing slash."""
    return f"http://{_in_url('localhost' if host in EVERY_ADDRESS else host)}:{port}"


def serve(host: str, port: int, ready: Callable[[str], None]) -> None:
    """Serve until interrupted. ``ready`` is given the site's address once the port is ours; port 0 takes a free one."""
    listener = _listen(host, port)
    if host not in EVERY_ADDRESS:
        settings.ALLOWED_HOSTS.append(_in_url(host))
    server = create_server(get_wsgi_application(), sockets=[listener], threads=8, ident="Outfall")
    ready(address(host, listener.getsockname()[1]))
    server.run()


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _listen(host: str, port: int) -> socket.socket:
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
        raise InputError(cause, field="--port") from None
