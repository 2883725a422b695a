"""Holds stored files and rulebooks against the hashes that they are kept under."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256

from django.core.files.storage import default_storage
from django.db.models import Q
from PIL import Image

from outfall.law import words
from outfall.web.fieldwork.models import Visit
from outfall.web.files.actions import stored_hash, write
from outfall.web.files.models import StoredFile, storage_path
from outfall.web.files.sniffing import sniff
from outfall.web.integrity.report import MOST_LISTED, Report
from outfall.web.integrity.sealed import SPOILED
from outfall.web.integrity.stored import Stored, stored_paths
from outfall.web.letters.models import Issue
from outfall.web.matters.models import Entry
from outfall.web.records.models import Record
from outfall.web.servers.storage import StorageFault
from outfall.web.towns.models import LogEntry, StoredRulebook, Town


def check_files(town: Town, report: Report, *, repair: bool) -> Iterator[None]:
    damaged = ""
    for stored in stored_paths(town):
        if stored.sha256:
            report.checked["files"] += 1
            if fault := _fault(stored):
                damaged = stored.sha256
                called, link = _called(town, damaged) if report.found["files"] < MOST_LISTED else ("", "")
                report.add("files", f"{called} {fault}. Its place in storage is {stored.path}.", link)
        elif stored.thumbnail_of not in ("", damaged) and not _shows(stored.path):
            if repair and _make_thumbnail(town, stored):
                report.repaired += 1
            else:
                called, link = _called(town, stored.thumbnail_of)
                report.add("files", f"{called} has lost its small picture.", link, derived=True)
        yield


def _fault(stored: Stored) -> str:
    try:
        return "" if stored_hash(stored.path) == stored.sha256 else "was altered"
    except FileNotFoundError:
        return "is missing"
    except StorageFault:  # It says nothing of this file.
        raise
    except OSError as error:
        return f"cannot be read ({error.strerror or error})"


def _shows(path: str) -> bool:
    try:
        with default_storage.open(path) as file, Image.open(file, formats=["JPEG"]) as picture:
            picture.draft("L", (8, 8))
            picture.load()
    except StorageFault:
        raise
    except OSError:
        return False
    return True


def _make_thumbnail(town: Town, stored: Stored) -> bool:
    with default_storage.open(storage_path(town.slug, stored.thumbnail_of)) as original:
        _, thumbnail = sniff(original)
    if thumbnail:
        write(stored.path, thumbnail)
    return bool(thumbnail)


def _called(town: Town, hashed: str) -> tuple[str, str]:
    """What a clerk would call these bytes, and the page that they belong to."""
    file = StoredFile.objects.filter(town=town, sha256=hashed).first()
    with suppress(*SPOILED):
        if file is None:
            record = Record.objects.filter(town=town, sha256=hashed).earliest("pk")
            return f"{record.matter}: the PDF of the {words.lower_first(str(record))}", record.get_absolute_url()
        if issue := Issue.objects.filter(file=file).first():
            letter = issue.letter
            return f"{letter.matter}: the PDF of the {words.lower_first(str(letter))}", letter.get_absolute_url()
        if entry := Entry.objects.filter(files=file).first():
            return f"{entry.matter}: the file “{file}” on entry {entry.number}", entry.get_absolute_url()
        if visit := Visit.objects.filter(photos=file).first():
            return f"The photo “{file}” of the visit of {words.day(visit.day)} ({visit})", visit.get_absolute_url()
    return f"The file “{file}”" if file else "A file", ""


def check_rulebooks(town: Town, report: Report) -> bool:
    """Every one that the town has had. Says whether the one in force can be relied on."""
    setting = Q(action="town.added") | Q(action__startswith="rulebook.") | Q(action__startswith="amendment.")
    had = []
    for entry in sorted(LogEntry.objects.filter(setting, town=town), key=lambda entry: entry.number):
        with suppress(*SPOILED):
            had.append((entry.number, entry.data.get("new") or entry.data["rulebook"]))
    if had and had[-1][0] <= report.entries and had[-1][1] != town.rulebook_id:
        report.add("rulebooks", f"The rulebook in force is not the one that log entry {had[-1][0]} put in force.")
    called = {key: f"The rulebook that log entry {number} put in force" for number, key in had}
    called[town.rulebook_id], sound = "The rulebook in force", set()
    for key, name in called.items():
        report.checked["rulebooks"] += 1
        stored = StoredRulebook.objects.filter(pk=key).first()
        if stored and sha256(stored.content.encode()).hexdigest() == key:
            sound.add(key)
        else:
            report.add("rulebooks", f"{name} {'was altered' if stored else 'is missing'}.")
    return town.rulebook_id in sound
