"""The folder that holds an installation's data, and the database that goes with it."""

import os
import re
import secrets
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from platformdirs import user_data_path

from outfall.readers.errors import InputError

_KEPT_OPEN = {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
"""Connecting anew would take longer than most pages' queries do."""
_DATABASE = "outfall.sqlite3"
SECRET = "secret-key"
LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_SHORTEST_KEY = 50


def locate() -> Path:
    """``OUTFALL_HOME``, or else the user's data folder."""
    named = os.environ.get("OUTFALL_HOME")
    return Path(named).expanduser().absolute() if named else user_data_path("outfall", appauthor=False)


def prepare(home: Path) -> None:
    """Make the folder and its secret key, for their owner's eyes only."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        if not any(home.iterdir()):  # A folder that holds other things is not ours to close.
            home.chmod(0o700)
        if not secret_key(home):
            (home / SECRET).touch(0o600)
            (home / SECRET).write_text(secrets.token_urlsafe(50), encoding="ascii")
        if not os.environ.get("OUTFALL_DATABASE_URL") and not (home / _DATABASE).exists():
            (home / _DATABASE).touch(0o600)
    except OSError as error:
        cause = f"Outfall cannot keep its data here ({error.strerror}). Set OUTFALL_HOME to a folder you can write to."
        raise InputError(cause, file=str(home)) from None


def secret_key(home: Path) -> str:
    """``OUTFALL_SECRET_KEY``, or else the key that :func:`prepare` made. Django signs nothing with an empty one."""
    if given := os.environ.get("OUTFALL_SECRET_KEY", "").strip():
        if len(given) < _SHORTEST_KEY or len(set(given)) < 5 or not (given.isascii() and given.isprintable()):
            cause = f"Give {_SHORTEST_KEY} or more random letters and digits, such as those in the file {SECRET}."
            raise InputError(cause, field="OUTFALL_SECRET_KEY")
        return given
    path = home / SECRET
    return path.read_text(encoding="latin-1").strip() if path.is_file() else ""


def public_url(typed: str, field: str = "OUTFALL_PUBLIC_URL") -> str:
    """The HTTPS address at which a proxy offers the site, without a closing slash."""
    url = typed.strip().lower().rstrip("/").removesuffix(":443")
    if url and not re.fullmatch(r"https://[a-z0-9.-]+(:\d{1,5})?", url):
        raise InputError("Write it like https://stormwater.example.org, with no path.", field=field)
    return url


def trusted_proxy(typed: str) -> str:
    """The one network address whose word is taken for who is calling, as the server spells it."""
    try:
        return str(ip_address(typed.strip() or "127.0.0.1"))
    except ValueError:
        raise InputError("Give one network address, like 192.168.1.5.", field="OUTFALL_TRUSTED_PROXY") from None


def database(home: Path, url: str | None) -> dict[str, Any]:
    """Django's settings for the PostgreSQL database at ``url``, or else for SQLite in ``home``."""
    if not url:
        # With SQLite's defaults, writers that meet fail at once instead of taking turns.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(home / _DATABASE),
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": pragmas},
            **_KEPT_OPEN,
        }
    # The address may hold a password, so the message does not repeat it.
    unreadable = InputError("Write it like postgresql://USER:PASSWORD@HOST:5432/NAME.", field="OUTFALL_DATABASE_URL")
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise unreadable from None
    if parts.scheme not in ("postgres", "postgresql") or not parts.path.strip("/"):
        raise unreadable
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": unquote(parts.path.strip("/")),
        "USER": unquote(parts.username or ""),
        "PASSWORD": unquote(parts.password or ""),
        "HOST": unquote(parts.hostname or ""),
        "PORT": port or "",
        "OPTIONS": {"connect_timeout": 10, **dict(parse_qsl(parts.query))},
        **_KEPT_OPEN,
    }
