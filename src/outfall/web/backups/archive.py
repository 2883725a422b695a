"""The file of a backup: a ZIP that opens with a notice and closes with a manifest of every part's size and hash."""

import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from outfall.readers.errors import InputError
from outfall.web import home

FORMAT = 1
NOTICE, MANIFEST = "outfall-backup.txt", "manifest.json"
TABLES, FILES, KEYS = "tables/", "files/", "keys/"
LARGEST_MANIFEST = 200_000_000
"""Room for a million files."""
POOL = "files"
"""The folder beside nightly backups in which they share one copy of each stored file."""
_HASH = re.compile("[0-9a-f]{64}")
_FAULTS = (BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, RuntimeError, ValueError, OSError)


class Part(NamedTuple):
    sha256: str
    size: int


class Table(NamedTuple):
    columns: list[str]
    rows: int
    last_key: int | None


@dataclass(frozen=True)
class Manifest:
    made_at: datetime
    release: str
    towns: list[str]
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    parts: dict[str, Part]
    pooled: bool
    """Whether the stored files are in the pool instead of the ZIP."""

    def under(self, start: str) -> dict[str, Part]:
        return {name.removeprefix(start): part for name, part in self.parts.items() if name.startswith(start)}

    @property
    def contents(self) -> str:
        rows, files = sum(table.rows for table in self.tables.values()), len(self.under(FILES))
        return f"{', '.join(self.towns) or 'no town'}: {rows:,} rows and {files:,} file{'s' * (files != 1)}"

    def as_json(self) -> str:
        tables = {name: table._asdict() for name, table in self.tables.items()}
        return json.dumps({"format": FORMAT, **vars(self), "made_at": self.made_at.isoformat(), "tables": tables})


def table_part(table: str) -> str:
    return f"{TABLES}{table}.jsonl"


def in_pool(folder: Path, part: Part) -> Path:
    return folder / POOL / part.sha256[:2] / part.sha256


def pieces(file: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: file.read(1 << 20), b"")


def measure(content: Iterable[bytes], copy_to: IO[bytes] | None = None) -> Part:
    found, size = sha256(), 0
    for piece in content:
        found.update(piece)
        size += len(piece)
        if copy_to:
            copy_to.write(piece)
    return Part(found.hexdigest(), size)


def is_backup(start: bytes) -> bool:
    """By its first bytes, which even one that was cut short has."""
    return start.startswith(b"PK\3\4") and start[30:].startswith(NOTICE.encode())


@dataclass(frozen=True)
class Backup:
    path: Path
    manifest: Manifest
    zipped: ZipFile
    folder: str

    def open(self, name: str) -> IO[bytes]:
        return self._pooled(name).open("rb") if self._is_pooled(name) else self.zipped.open(self.folder + name)

    def check(self) -> None:
        """Reads all of it."""
        for name, part in self.manifest.parts.items():
            if self._is_pooled(name) and not self._pooled(name).is_file():
                cause = f"It needs the folder “{POOL}” that was beside it, and {self._pooled(name)} is not there."
                raise InputError(f"{cause} Copy the whole folder of backups.", file=str(self.path))
            try:
                with self.open(name) as file:
                    sound = measure(pieces(file)) == part
            except _FAULTS:
                sound = False
            if not sound:
                raise damaged(self.path, f"{self._pooled(name) if self._is_pooled(name) else name} is not as written")

    def _is_pooled(self, name: str) -> bool:
        return self.manifest.pooled and name.startswith(FILES)

    def _pooled(self, name: str) -> Path:
        return in_pool(self.path.resolve().parent, self.manifest.parts[name])


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    with _zip(path) as zipped:
        folder = _folder(zipped) or ""
        try:
            # Any other kind of compression is unpacked in one piece, whatever size the zip states.
            if any(one.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for one in zipped.infolist()):
                raise NotImplementedError
            if (size := zipped.getinfo(folder + MANIFEST).file_size) > LARGEST_MANIFEST:
                raise damaged(path, f"its list of contents is larger than {LARGEST_MANIFEST // 1_000_000} MB")
            with zipped.open(folder + MANIFEST) as file:
                listed = json.loads(file.read(size))
            manifest = _manifest(listed) if listed["format"] <= FORMAT else None
        except InputError:
            raise
        except (*_FAULTS, TypeError, AttributeError):
            raise damaged(path, "its list of contents cannot be read") from None
        if manifest is None:
            raise newer(path)
        yield Backup(path, manifest, zipped, folder)


def damaged(path: Path, how: str) -> InputError:
    return InputError(f"This backup is damaged: {how}. Use another copy, or an earlier backup.", file=str(path))


def newer(path: Path) -> InputError:
    return InputError("A newer release of Outfall made this backup. Update Outfall, then restore it.", file=str(path))


def _zip(path: Path) -> ZipFile:
    if not path.is_file():
        cause = "This is a folder. Name one of the backups in it." if path.is_dir() else "There is no such file."
        raise InputError(cause, file=str(path))
    try:
        with path.open("rb") as file:
            start = file.read(100)
    except OSError as error:
        raise InputError(f"This cannot be read: {error.strerror}.", file=str(path)) from None
    try:
        zipped = ZipFile(path)
    except _FAULTS:
        if is_backup(start):
            raise damaged(path, "it was cut short, or its end was altered") from None
    else:
        if is_backup(start) or _folder(zipped) is not None:
            return zipped
        zipped.close()
    cause = "This file is not a backup" if start else "This file is empty, and so is not a backup"
    advice = "Use one from Settings > Backups, or from outfall backup. An export cannot be restored."
    raise InputError(f"{cause} of Outfall. {advice}", file=str(path))


def _folder(zipped: ZipFile) -> str | None:
    """Where its parts are. Safari unpacks a download, and zipping that again puts them in a folder."""
    found = [name.removesuffix(NOTICE) for name in zipped.namelist() if name.rpartition("/")[2] == NOTICE]
    return "" if "" in found else found[0] if len(found) == 1 else None


def _manifest(listed: dict[str, Any]) -> Manifest:
    parts = {name: Part(*part) for name, part in listed["parts"].items()}
    tables = {name: Table(**table) for name, table in listed["tables"].items()}
    for name, part in parts.items():
        if {"", ".", ".."} & set(name.split("/")) or re.search(r"[\\:\0]", name) or not _HASH.fullmatch(part.sha256):
            raise ValueError(name)
    if not {KEYS + home.SECRET, *map(table_part, tables)} <= parts.keys():
        raise ValueError(TABLES)
    typed = [(listed["release"], str), (listed["pooled"], bool), *((part.size, int) for part in parts.values())]
    for columns, rows, last_key in tables.values():
        typed += [(columns, list), (rows, int), (0 if last_key is None else last_key, int)]
        typed += [(column, str) for column in columns]
    if not all(isinstance(value, kind) for value, kind in typed):
        raise TypeError(MANIFEST)
    return Manifest(
        made_at=datetime.fromisoformat(listed["made_at"]),
        release=listed["release"],
        towns=[str(town) for town in listed["towns"]],
        migrations=[(str(app), str(name)) for app, name in listed["migrations"]],
        tables=tables,
        parts=parts,
        pooled=listed["pooled"],
    )
