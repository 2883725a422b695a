"""The folder of the backups that Outfall takes by itself, and how long it keeps them."""

import errno
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError

from outfall.readers.errors import InputError
from outfall.web.backups import archive, writing
from outfall.web.backups.archive import Manifest, Part

NIGHTLY, ASKED, UPGRADE, RESTORE = "nightly", "asked-for", "before-update", "before-restore"
OCCASIONS = {NIGHTLY: "Nightly", ASKED: "Asked for", UPGRADE: "Before an update", RESTORE: "Before a restore"}
NIGHTS, MONTHS, OTHERS = 7, 12, 3
SPARE_BYTES = 100_000_000
"""Left free, so that a backup is not what stops the town from saving its work."""
ADVICE = "Make room there, or set OUTFALL_BACKUP_DIR to another folder."
_ROUND_DAYS = 28
_NAME = re.compile(rf"outfall-(\d{{4}}-\d\d-\d\dT\d{{6}}Z)-({'|'.join(OCCASIONS)})-\w+\.zip")


@dataclass(frozen=True)
class Kept:
    path: Path
    at: datetime
    occasion: str
    size: int

    @property
    def label(self) -> str:
        return OCCASIONS[self.occasion]


def folder() -> Path:
    named = os.environ.get("OUTFALL_BACKUP_DIR", "").strip()
    # Standing alone, as the demo does, an installation must not write among the real backups.
    return Path(named).expanduser().absolute() if named and not settings.DEMO else settings.HOME / "backups"


def kept() -> list[Kept]:
    """This installation's own, latest first."""
    found = []
    for path in sorted(folder().glob(f"outfall-*-{_mark()}.zip"), reverse=True):
        if named := _NAME.fullmatch(path.name):
            with suppress(FileNotFoundError, ValueError):
                found.append(Kept(path, datetime.fromisoformat(named[1]), named[2], path.stat().st_size))
    return found


def shares_the_disk() -> bool:
    """Whether one disk's failure would take the data folder and the backups together."""
    with suppress(OSError):
        return folder().stat().st_dev == settings.HOME.stat().st_dev
    return folder().parent == settings.HOME


def take(occasion: str, now: datetime) -> tuple[Path, Manifest]:
    """The caller holds ``locks.SHELF``."""
    with plain_faults(folder()):
        # Not its parents: where one is missing, a disk is.
        folder().mkdir(0o700, exist_ok=True)
        earlier = kept()
        _need_room(earlier[0].size if earlier else 0)
        known = next(
            (manifest.under(archive.FILES) for manifest in _manifests([one.path for one in earlier]) if manifest), {}
        )
        while (path := folder() / f"outfall-{now.astimezone(UTC):%Y-%m-%dT%H%M%SZ}-{occasion}-{_mark()}.zip").exists():
            now += timedelta(seconds=1)
        with writing.drafting(folder()) as draft:
            manifest = writing.write(draft, now, partial(_pool, known, now))
            writing.settle(draft, path)
    return path, manifest


def thin_out() -> None:
    """Deletes the backups that are no longer kept, and what only they needed. The caller holds ``locks.SHELF``."""
    own = kept()
    nightly = [one for one in own if one.occasion == NIGHTLY]
    last_of_month = {(one.at.year, one.at.month): one for one in reversed(nightly)}
    wanted = {*nightly[:NIGHTS], *list(last_of_month.values())[-MONTHS:]}
    for occasion in OCCASIONS.keys() - {NIGHTLY}:
        wanted.update([one for one in own if one.occasion == occasion][:OTHERS])
    with suppress(OSError):  # What is left is tried again tomorrow.
        for one in set(own) - wanted:
            one.path.unlink()
        needed: set[str] = set()
        # A backup that someone has renamed still needs its files.
        for manifest in _manifests([path for path in folder().glob("*.zip") if _is_backup(path)]):
            if manifest is None:
                return
            needed.update(part.sha256 for part in manifest.parts.values())
        # Anything younger may belong to a backup that another installation is writing here.
        old = (datetime.now(UTC) - timedelta(days=1)).timestamp()
        pooled = folder().glob(f"{archive.POOL}/{'[0-9a-f]' * 2}/{'[0-9a-f]' * 64}")
        for path in (*pooled, *folder().glob(f".{'[0-9a-f]' * 32}{writing.DRAFT}")):
            if path.name not in needed and path.stat().st_mtime < old:
                path.unlink()


@contextmanager
def plain_faults(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = " Check that its disk is connected." * isinstance(error, FileNotFoundError)
        cause = (error.strerror or str(error)).rstrip(".")
        raise InputError(f"The backup could not be written ({cause}).{advice}", file=str(place)) from error
    except DatabaseError as error:
        raise InputError(f"The database could not be read: {' '.join(str(error).split())}") from error


def _pool(known: dict[str, Part], now: datetime, paths: Iterable[str]) -> Iterator[tuple[str, Part]]:
    """A good copy stays in each later backup, even if the file is damaged or lost in storage."""
    good = {path: part for path, part in known.items() if _is_lasting(path, part) and _holds(part, now)}
    yield from good.items()
    for path, file in writing.still_there(path for path in paths if path not in good):
        _need_room(file.size)
        with writing.drafting(folder()) as draft:
            part = archive.measure(archive.pieces(file), draft)
            (place := archive.in_pool(folder(), part)).parent.parent.mkdir(0o700, exist_ok=True)
            place.parent.mkdir(0o700, exist_ok=True)
            writing.settle(draft, place)
        yield path, part


def _is_lasting(path: str, part: Part) -> bool:
    return not path.startswith("uploads/") and writing.is_true_to_name(path, part)


def _holds(part: Part, now: datetime) -> bool:
    """Each night reads a different share of the pool, so that a copy which has decayed is made again."""
    place = archive.in_pool(folder(), part)
    if not place.is_file() or place.stat().st_size != part.size:
        return False
    if int(part.sha256[:4], 16) % _ROUND_DAYS != now.toordinal() % _ROUND_DAYS:
        return True
    with place.open("rb") as file:
        return archive.measure(archive.pieces(file)) == part


def _need_room(size: int) -> None:
    if shutil.disk_usage(folder()).free < size + SPARE_BYTES:
        raise OSError(errno.ENOSPC, "the disk is nearly full")


def _mark() -> str:
    """A new installation that is given an old one's folder must not thin out the backups there."""
    return sha256(f"backups:{settings.SECRET_KEY}".encode()).hexdigest()[:6]


def _is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return archive.is_backup(file.read(100))


def _manifests(paths: list[Path]) -> Iterator[Manifest | None]:
    for path in paths:
        try:
            with archive.opened(path) as backup:
                yield backup.manifest
        except InputError:
            yield None
