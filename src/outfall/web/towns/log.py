"""A town's log: each entry's hash covers its own bytes and the hash before it."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from django.db.models import Model, QuerySet

from outfall.readers.text import printable
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import locked
from outfall.web.towns.canonical import canonical, reference
from outfall.web.towns.models import LogEntry, LogHead, Town

_COLUMNS = ("number", "at", "who", "action", "summary", "subject", "link")


def log(
    actor: Actor,
    action: str,
    summary: str,
    subject: Model | None = None,
    data: dict[str, Any] | None = None,
) -> LogEntry:
    """Record a change. ``action`` is for programs (``person.added``) and ``summary`` for people."""
    address = getattr(subject, "get_absolute_url", None)
    who = actor.user.name if actor.user else actor.outsider or "A command on the server"
    with locked(actor.town) as head:
        columns: dict[str, Any] = {
            "number": head.length + 1,
            "at": actor.now,
            "who": f"{who} (by {actor.token})" if actor.token else who,
            "action": action,
            "summary": printable(summary),
            "subject": reference(subject) if subject else "",
            "link": address() if address else "",
        }
        account = actor.user.email if actor.user else None
        body = canonical({**columns, "town": actor.town.slug, "account": account, "data": data or {}})
        entry = LogEntry.objects.create(town=actor.town, body=body, hash=_chained(head.hash, body), **columns)
        head.length, head.hash = entry.number, entry.hash
        head.save()
    return entry


def history(actor: Actor, subject: Model) -> QuerySet[LogEntry]:
    """The entries about ``subject``, latest first."""
    return LogEntry.objects.visible_to(actor).filter(subject=reference(subject)).order_by("-number")


def length(actor: Actor) -> int:
    return LogHead.objects.get(town=actor.town).length


def changed_since(actor: Actor, number: int, model: type[Model]) -> set[int]:
    """The keys of the rows of ``model`` that any entry after that one is about."""
    subjects = LogEntry.objects.visible_to(actor).filter(number__gt=number).values_list("subject", flat=True)
    named = (subject.partition(":") for subject in subjects)
    return {int(key) for kind, _, key in named if kind == model._meta.label_lower}


def verify(town: Town) -> list[str]:
    """What was altered in the town's log or is missing from it, in sentences. An intact log gives none."""
    return list(faults(town))


def faults(town: Town) -> Iterator[str]:
    head = LogHead.objects.get(town=town)
    entries = LogEntry.objects.filter(town=town).order_by("number")
    number, previous = 0, ""
    # Entries written after the head was read are left to the next check.
    for entry in entries.filter(number__lte=head.length).iterator():
        if entry.number != number + 1:
            yield _missing(number + 1, entry.number - 1)
        elif entry.hash != _chained(previous, bytes(entry.body)) or not _agrees(entry):
            yield f"Entry {entry.number} was altered."
        number, previous = entry.number, entry.hash
    if number < head.length:
        yield _missing(number + 1, head.length)
    elif previous != head.hash:
        yield "The last entry is not the one that was written last."
    last = entries.values_list("number", flat=True).last() or 0
    if last > LogHead.objects.get(town=town).length:
        yield f"Entry {last} lies beyond the recorded end of the log."


def _chained(previous: str, body: bytes) -> str:
    return sha256(previous.encode() + body).hexdigest()


def _agrees(entry: LogEntry) -> bool:
    """Whether the columns that pages show still say what was hashed."""
    try:
        body = json.loads(bytes(entry.body))
        return all(canonical(body[name]) == canonical(getattr(entry, name)) for name in _COLUMNS)
    except (ValueError, KeyError, TypeError):
        return False


def _missing(first: int, last: int) -> str:
    return f"Entry {first} is missing." if first == last else f"Entries {first} to {last} are missing."
