"""A town's stored files, under names that a person can find."""

import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

from django.core.files.storage import default_storage

from outfall.documents.sheets import Cell
from outfall.web.exports.everything.tables import references_to
from outfall.web.exports.layouts import BATCH
from outfall.web.files.models import Sealing, StoredFile, storage_path
from outfall.web.letters.models import Issue
from outfall.web.matters.models import Entry, Matter
from outfall.web.records.models import Record
from outfall.web.towns.access import Actor

_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LONGEST_BYTES = 120


@dataclass(frozen=True)
class Item:
    table: str
    key: int
    sha256: str
    folder: str
    name: str
    sealed: bool


def write(actor: Actor, zipped: ZipFile) -> list[list[Cell]]:
    """Gives the rows of their index. Sealed files go only to whoever runs the server, who can read them there."""
    index: list[list[Cell]] = [["Table", "id", "File in this export", "SHA-256", "Note"]]
    taken: set[str] = set()
    for item in _items(actor):
        path, note = None, "Sealed." if item.sealed else None
        if not (item.sealed and actor.user):
            path = _unused(f"{'sealed' if item.sealed else item.folder}/{_fit(item.name)}", taken)
            try:
                with (
                    default_storage.open(storage_path(actor.town.slug, item.sha256)) as file,
                    zipped.open(ZipInfo(path, actor.now.timetuple()[:6]), "w", force_zip64=True) as part,
                ):
                    shutil.copyfileobj(file, part)
            except FileNotFoundError:
                path, note = None, "Missing from the server's storage."
        index.append([item.table, item.key, path, item.sha256, note])
    return index


def _items(actor: Actor) -> Iterator[Item]:
    letters, folders = _letters(actor), _folders(actor)
    files = StoredFile.objects.visible_to(actor).order_by("pk").values_list("pk", "sha256", "name", "sealing")
    for key, sha256, name, sealing in files.iterator(BATCH):
        for folder, shown in letters.get(key) or [(one, name) for one in folders.get(key) or ["files/other"]]:
            yield Item("stored-files", key, sha256, folder, shown, bool(sealing))
    closed = Sealing.in_force(actor.town.pk).keys()
    for record in Record.objects.visible_to(actor).select_related("matter").iterator(BATCH):
        name = f"{record.made_at.astimezone(actor.town.zone):%Y-%m-%d} {record}.pdf"
        sealed = not closed.isdisjoint([record.sha256, *record.holds])
        yield Item("case-records", record.pk, record.sha256, f"files/cases/{record.matter.number}", name, sealed)


def _letters(actor: Actor) -> dict[int, list[tuple[str, str]]]:
    found: dict[int, list[tuple[str, str]]] = {}
    columns = ("file", "entry__recorded_at", "letter__label", "letter__party__person__name")
    issues = Issue.objects.visible_to(actor).values_list(*columns, "letter__matter__year", "letter__matter__serial")
    for key, at, label, person, year, serial in issues.iterator(BATCH):
        name = f"{at.astimezone(actor.town.zone):%Y-%m-%d} {label} to {person}.pdf"
        found.setdefault(key, []).append((f"letters/{Matter(year=year, serial=serial).number}", name))
    return found


def _folders(actor: Actor) -> dict[int, list[str]]:
    """A file goes with each case that has it, or else with the first table that refers to it."""
    found: dict[int, list[str]] = {}
    attached = Entry.objects.visible_to(actor).filter(files__isnull=False).order_by("matter__year", "matter__serial")
    for key, year, serial in attached.values_list("files", "matter__year", "matter__serial").distinct():
        found.setdefault(key, []).append(f"files/cases/{Matter(year=year, serial=serial).number}")
    for table, field in references_to(StoredFile):
        for key in table.rows(actor).values_list(field.attname, flat=True):
            found.setdefault(key, [f"files/{table.name.removesuffix('-files')}"])
    return found


def _fit(name: str) -> str:
    """For Windows, which is the strictest."""
    whole = PurePosixPath(_UNFIT.sub("-", name).strip(". ") or "file")
    ending = whole.suffix if len(whole.suffix) <= 10 else ""
    stem = whole.name.removesuffix(ending).encode()[:_LONGEST_BYTES].decode(errors="ignore").rstrip(". ")
    return f"{'_' * bool(_DEVICE.match(whole.name))}{stem}{ending}"


def _unused(path: str, taken: set[str]) -> str:
    first, number = PurePosixPath(path), 1
    while path.casefold() in taken:
        number += 1
        path = str(first.with_stem(f"{first.stem} ({number})"))
    taken.add(path.casefold())
    return path
