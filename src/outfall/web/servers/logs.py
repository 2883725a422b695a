"""The server's log: a file that a town can send to whoever helps it, with no secret and nothing that was typed."""

import logging
import os
import re
import time
import traceback
from contextlib import suppress
from contextvars import ContextVar
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.http import HttpRequest

from outfall.readers.errors import InputError, quoted

LEVELS = ("debug", "info", "warning", "error")
FILE = Path("logs", "outfall.log")

answering: ContextVar[tuple[str, HttpRequest] | None] = ContextVar("answering", default=None)
"""The reference of the request that this thread is answering, and the request."""

_ABOUT_CODE = (AttributeError, ImportError, IndexError, NameError, RecursionError, ZeroDivisionError)
_EMAIL = re.compile(r"[^\s<>@]{1,64}@[^\s<>@]+")


def configuration(home: Path, level: str) -> dict[str, Any]:
    """Django's ``LOGGING``. Libraries give only their warnings, since their chatter holds keys and queries."""
    if (level := level.strip().lower() or "info") not in LEVELS:
        raise InputError(f"{quoted(level)} is not a level. Use one of {', '.join(LEVELS)}.", field="OUTFALL_LOG_LEVEL")
    terminal = {"class": "logging.StreamHandler", "formatter": "plain", "level": "ERROR"}
    file = {"()": LogFile, "path": home / FILE, "formatter": "file", "level": level.upper()}
    line = "%(asctime)s %(levelname)s %(reference)s %(message)s"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "plain": {"class": f"{__name__}.Discreet", "format": line},
            "file": {"()": Shareable, "fmt": line, "datefmt": "%Y-%m-%dT%H:%M:%SZ"},
        },
        "handlers": {"stderr": terminal | {"filters": [_prepare]}, "file": file | {"filters": [_prepare]}},
        "root": {"handlers": ["stderr", "file"]},
        "loggers": {
            "outfall": {"level": level.upper()},
            "django.request": {"level": "ERROR"},  # Each request has its line already.
            "django.security.DisallowedHost": {"level": "CRITICAL"},  # The page itself says what to do.
            "axes": {"level": "ERROR"},  # It repeats what was typed for an address, which may be a password.
            "waitress.queue": {"level": "ERROR"},
            "py.warnings": {"level": "ERROR"},
        },
    }


def reference() -> str:
    """What finds the present request in the log."""
    return (answering.get() or ("-",))[0]


def asked_for(request: HttpRequest) -> str:
    """Its method and path, written from the route: only numbers and a town's short name come from the caller."""
    method = request.method if re.fullmatch("GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS", request.method or "") else "OTHER"
    if not (match := request.resolver_match):
        return f"{method} [no page]"

    def shown(part: re.Match[str]) -> str:
        value = str(match.kwargs.get(name := part[1], ""))
        harmless = r"[\w-]{1,80}" if name == "slug" else r"\d{1,9}"
        return value if name not in ("code", "token") and re.fullmatch(harmless, value, re.ASCII) else f"[{name}]"

    return f"{method} /" + re.sub(r"<(?:\w+:)?(\w+)>", shown, re.sub(r"\(\?:v2/\)\?|\^|[(?$].*", "", match.route))


def _prepare(record: logging.LogRecord) -> bool:
    """Django and waitress name the whole path of a request that fails, and a path may be a secret link."""
    record.reference, present = reference(), answering.get()
    if record.name.startswith(("django.request", "django.security")):
        outcome = "failed" if record.name == "django.request" else f"was refused ({record.name.rpartition('.')[2]})"
        record.msg, record.args = f"{asked_for(present[1]) if present else 'A request'} {outcome}.", ()
    elif record.name == "waitress" and "while serving" in str(record.msg):
        record.msg, record.args = "An answer could not be sent.", ()
    elif record.name.startswith("urllib3"):
        record.msg, record.args = "A connection to the storage had trouble.", ()
    return True


class Discreet(logging.Formatter):
    """For the terminal, which alone gets an error's own words."""

    def format(self, record: logging.LogRecord) -> str:
        return "\n  ".join(map(_escaped, _without_links(super().format(record)).split("\n")))


class Shareable(logging.Formatter):
    """One line a record. Only a traceback takes more, each indented, so that nothing in one can pass for a record."""

    converter = staticmethod(time.gmtime)

    def format(self, record: logging.LogRecord) -> str:
        record.message = _EMAIL.sub("[address]", _without_links(record.getMessage()))
        record.asctime = self.formatTime(record, self.datefmt)
        lines = [self.formatMessage(record)]
        error, seen = record.exc_info[1] if record.exc_info else None, set[int]()
        while error and id(error) not in seen:
            lines.append(f"  {'after ' * bool(seen)}{type(error).__name__}{_harmless_words(error)}")
            frames = traceback.extract_tb(error.__traceback__)
            lines += [f"    {_short(one.filename)}:{one.lineno} in {one.name}: {one.line}" for one in frames]
            seen.add(id(error))
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\n".join(map(_escaped, lines))


def _without_links(text: str) -> str:
    return re.sub(r"/(r|join|calendar)/[^/'\"\n\[][^/'\"\n]*", lambda link: f"/{link[1]}/[code]", text)


def _escaped(line: str) -> str:
    return line if line.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)


def _harmless_words(error: BaseException) -> str:
    """Most errors quote the value that caused them, which may be a resident's name."""
    if isinstance(error, OSError):
        return f": {error.strerror}" if error.strerror else ""
    return ": " + str(error).partition("\n")[0] if isinstance(error, (OperationalError, *_ABOUT_CODE)) else ""


def _short(filename: str) -> str:
    return "/".join(Path(filename).parts[-3:])


class LogFile(RotatingFileHandler):
    """Closed after each record, since other processes write it too, and Windows renames no file that is open."""

    def __init__(self, path: Path, most_bytes: int = 5_000_000) -> None:
        super().__init__(path, maxBytes=most_bytes, backupCount=5, encoding="utf-8", delay=True)

    def emit(self, record: logging.LogRecord) -> None:
        path = Path(self.baseFilename)
        with suppress(OSError):  # A full disk must not fail the request, nor flood the terminal.
            path.parent.mkdir(0o700, exist_ok=True)
            with open(path, "a", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(self.format(record) + "\n")
                full = file.tell() >= self.maxBytes
            if full:
                # The older files move up only once this one has proved free to move.
                aside = path.replace(f"{path}.0")
                self.doRollover()
                aside.replace(f"{path}.1")
