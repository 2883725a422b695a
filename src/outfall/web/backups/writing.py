"""Making a backup while others write."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import IO
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage

from outfall.web import home
from outfall.web.backups import archive, rows
from outfall.web.backups.archive import Manifest, Part, Table
from outfall.web.files.disk import flush_folder

DRAFT = ".part"
PRIVATE = "It holds every town's records, the staff's hashed passwords and the site's keys. Keep it private."
_NOTICE = f"This is a backup of Outfall. Restore it, as it is, with: outfall restore FILE\n{PRIVATE}\n"
Pool = Callable[[Iterable[str]], Iterable[tuple[str, Part]]]
"""Keeps stored files somewhere else than in the ZIP."""
_STORED = re.compile(r"uploads/\w+|[\w-]+/[0-9a-f]{2}/[0-9a-f]{64}(\.thumbnail\.jpg)?")


def write(out: IO[bytes], now: datetime, pool: Pool | None = None) -> Manifest:
    parts: dict[str, Part] = {}
    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as zipped:

        def add(name: str, content: Iterable[bytes]) -> None:
            # Photos and PDFs are compressed already.
            entry = ZipInfo(name) if name.startswith(archive.FILES) else name
            with zipped.open(entry, "w", force_zip64=True) as part:
                parts[name] = archive.measure(content, part)

        zipped.writestr(archive.NOTICE, _NOTICE)
        with rows.snapshot():
            migrations, towns = rows.applied(), rows.towns()
            tables = {name: _add_table(name, add) for name in rows.own_tables() if name != rows.MIGRATIONS}
        # A file is stored before the row that names it, and never changes. So these are all that the rows need.
        if pool:
            parts.update((archive.FILES + path, part) for path, part in pool(_stored()))
        else:
            for path, file in still_there(_stored()):
                add(archive.FILES + path, archive.pieces(file))
        add(archive.KEYS + home.SECRET, [settings.SECRET_KEY.encode("latin-1")])
        for key in sorted(settings.HOME.glob("https/*.pem")):
            add(f"{archive.KEYS}https/{key.name}", [key.read_bytes()])
        manifest = Manifest(now, version("outfall"), towns, migrations, tables, parts, pooled=pool is not None)
        zipped.writestr(archive.MANIFEST, manifest.as_json())
    return manifest


def still_there(paths: Iterable[str]) -> "Iterator[tuple[str, File[bytes]]]":
    for path in paths:
        try:
            file = default_storage.open(path)
        except FileNotFoundError:  # An upload that has been imported meanwhile.
            continue
        with file:
            yield path, file


def is_true_to_name(path: str, part: Part) -> bool:
    name = path.rpartition("/")[2]
    return len(name) != len(part.sha256) or name == part.sha256


@contextmanager
def drafting(folder: Path) -> Iterator[IO[bytes]]:
    """A private file, which is deleted unless it is given to :func:`settle`."""
    draft = folder / f".{uuid4().hex}{DRAFT}"
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            yield file
    finally:
        draft.unlink(missing_ok=True)


def settle(draft: IO[bytes], path: Path) -> None:
    """Gives a draft its name once all of it is on the disk."""
    draft.flush()
    os.fsync(draft.fileno())
    draft.close()
    Path(draft.name).replace(path)
    with suppress(OSError):  # Some network shares cannot.
        flush_folder(path.parent)


def _add_table(name: str, add: Callable[[str, Iterable[bytes]], None]) -> Table:
    columns, count = rows.columns(name), 0

    def counted() -> Iterator[bytes]:
        nonlocal count
        for lines in rows.dump(name, columns):
            count += lines.count(b"\n")
            yield lines

    add(archive.table_part(name), counted())
    return Table(columns, count, rows.last_key(name))


def _stored(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from filter(_STORED.fullmatch, (folder + name for name in sorted(files)))
    for name in sorted(folders) if folder.count("/") < 2 else ():
        yield from _stored(f"{folder}{name}/")
