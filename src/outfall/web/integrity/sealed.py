"""Holds the rows of a town's records against what its log sealed when they were written."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db.models import QuerySet

from outfall.law import words
from outfall.web.files.models import Sealing
from outfall.web.integrity.batches import batches_of
from outfall.web.integrity.report import Report
from outfall.web.integrity.seals import SEALS, UNSEALED, Body, Seal
from outfall.web.towns.canonical import canonical
from outfall.web.towns.models import LogEntry, Town

SPOILED = (ValueError, TypeError, LookupError, AttributeError, ObjectDoesNotExist, ValidationError)
"""What reading a row can raise, once someone has typed into it by hand."""


def check_records(town: Town, report: Report) -> Iterator[None]:
    """A row and its log entry commit together, so the rows are read first and their entries after."""
    for seal in SEALS:
        rows = seal.rows().filter(town=town)
        logged = LogEntry.objects.filter(town=town, action__in=seal.logged_as)
        due, seen = logged.filter(number__lte=report.entries), 0
        for keys in batches_of(rows, seal.column):
            found = _read(seal, rows, keys, report)
            bodies = _bodies(logged, [f"{seal.subject}:{key}" for key in keys])
            for key, own in found.items():
                seen += _compare(town, seal, own, bodies[f"{seal.subject}:{key}"], report)
            yield
        if seen < due.count():  # Some subject has lost all of its rows.
            for subjects in batches_of(due, "subject"):
                keys = [key for subject in subjects if (key := subject.partition(":")[2]).isdecimal()]
                left = rows.filter(**{f"{seal.column}__in": keys}).values_list(seal.column, flat=True)
                gone = set(subjects) - {f"{seal.subject}:{key}" for key in left}
                for _, lost in sorted(_bodies(due, list(gone)).items()):
                    _compare(town, seal, [], lost, report)
                yield


def _read(seal: Seal, rows: QuerySet[Any], keys: list[int], report: Report) -> dict[int, list[Any]]:
    found: dict[int, list[Any]] = {key: [] for key in keys}
    try:
        for row in rows.filter(**{f"{seal.column}__in": keys}).order_by("pk"):
            found[row.serializable_value(seal.column)].append(row)
    except SPOILED:
        if len(keys) > 1:
            return {key: own for one in keys for key, own in _read(seal, rows, [one], report).items()}
        first = LogEntry.objects.filter(town__slug=report.town, subject=f"{seal.subject}:{keys[0]}").first()
        about = f" It belongs with this in the log: “{first.summary}”" if first else ""
        report.add("records", f"A record was altered so that it cannot be read.{about}", first.link if first else "")
        return {}
    return found


def _bodies(logged: QuerySet[LogEntry], subjects: list[str]) -> dict[str, list[Body]]:
    found: dict[str, list[Body]] = defaultdict(list)
    # Sorted here: asked to sort, SQLite walks the town's whole log in order.
    entries = sorted(logged.filter(subject__in=subjects).values_list("number", "subject", "body"))
    for number, subject, body in entries:
        with suppress(*SPOILED):  # The check of the chain names such an entry.
            read = json.loads(bytes(body))
            read |= {"number": number, "place": len(found[subject]) + 1, "data": dict(read["data"])}
            found[subject].append({"summary": "", "link": "", **read})
    return found


def _compare(town: Town, seal: Seal, rows: list[Any], bodies: list[Body], report: Report) -> int:
    """Gives how many of the log's entries it has dealt with, up to the report's last."""
    waiting = {str(body["data"].get(seal.key) if seal.key else body["place"]): body for body in bodies}
    for place, row in enumerate(rows, 1):
        report.checked["records"] += 1
        body = waiting.pop(str(row.pk if seal.key else place), None)
        if body is None:
            report.add("records", f"{_called(seal, row)} is not in the log. It was added outside Outfall.")
        elif changed := _changed(seal, row, body):
            said = f"was altered: {words.listing(changed)}. Log entry {body['number']} sealed the original."
            report.add("records", f"{_called(seal, row)} {said}", body["link"])
    for body in waiting.values():
        if body["number"] <= report.entries:
            is_sealed = body["action"] == "file.stored" and body["data"].get("sha256") in Sealing.in_force(town.pk)
            told = "Stored a file that is now sealed." if is_sealed else body["summary"]
            report.add("records", f"The record that log entry {body['number']} made is missing: “{told}”", body["link"])
    return sum(body["number"] <= report.entries for body in bodies)


def _changed(seal: Seal, row: Any, body: Body) -> list[str]:
    try:
        facts = [fact for fact in seal.facts(row, body) if fact[2] is not UNSEALED]
        labels = [label for label, now, then in facts if now != then and json.loads(canonical(now)) != then]
    except SPOILED:
        return ["it cannot be read"]
    return list(dict.fromkeys(labels))


def _called(seal: Seal, row: Any) -> str:
    try:
        return seal.called(row)
    except SPOILED:
        return f"The {row._meta.verbose_name} {row.pk}"
