"""Putting a backup in the place of whatever an installation holds: all of it, or nothing."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, cast

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from outfall.readers.errors import InputError
from outfall.web import home, tables
from outfall.web.backups import archive, locks, rows, shelf, writing
from outfall.web.backups.archive import Backup, Manifest


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    replaced: Path | None
    """Where the records that were there have been kept."""
    strangers: list[str]
    """Tables that someone had added beside Outfall's, which are left in the backup."""
    key: str


def restore(path: Path, now: datetime, *, replace: bool) -> Restored:
    with archive.opened(path) as backup, ExitStack() as stack:
        models = _models(backup)
        backup.check()
        try:
            if not stack.enter_context(locks.held(locks.IN_USE)):
                raise InputError("Outfall is running on these records. Stop every server, then restore.")
            replaced = stack.enter_context(_making_way(now, replace))
            keys = {settings.HOME / one: _draft_key(backup, one, stack) for one in backup.manifest.under(archive.KEYS)}
            _put_back(backup, models)
        except (DatabaseError, OSError) as error:
            cause = " ".join(str(getattr(error, "strerror", None) or error).split())
            raise InputError(f"Nothing was restored, and nothing has changed. {cause}", file=str(path)) from error
        _finish(keys)
    strangers = sorted(backup.manifest.tables.keys() - {model._meta.db_table for model in models})
    return Restored(backup.manifest, replaced, strangers, (settings.HOME / home.SECRET).read_text("latin-1"))


def _models(backup: Backup) -> list[type[Model]]:
    """As they were when the backup was made."""
    loader, manifest = MigrationLoader(None), backup.manifest
    if set(manifest.migrations) - set(loader.graph.nodes):
        raise archive.newer(backup.path)
    models = loader.project_state(manifest.migrations).apps.get_models(include_auto_created=True)
    for model in models:
        table = manifest.tables.get(name := model._meta.db_table)
        if not table or set(table.columns) != {field.column for field in model._meta.concrete_fields}:
            raise archive.damaged(backup.path, f"the table {name} is missing, or has other columns than it should")
    return models


@contextmanager
def _making_way(now: datetime, replace: bool) -> Iterator[Path | None]:
    is_damaged = _is_damaged()
    towns = [] if is_damaged else rows.towns()
    if (is_damaged or towns) and not replace:
        held = "a database that is damaged" if is_damaged else f"the records of {', '.join(towns)}"
        raise InputError(
            f"This installation already holds {held}. To put the backup in their place, add --replace. "
            "What is there now is kept first."
        )
    if is_damaged:
        with _set_aside(now) as place:
            yield place
    elif towns:
        try:
            with locks.held(locks.SHELF, wait=True):
                place, _ = shelf.take(shelf.RESTORE, now)
        except InputError as error:
            cause = f"Nothing was restored, since the records that are there could not be kept first. {error}"
            raise InputError(f"{cause} {shelf.ADVICE}") from error
        yield place
    else:
        yield None


def _is_damaged() -> bool:
    if connection.vendor != "sqlite":
        return False
    try:
        with connection.cursor() as cursor:
            return bool(cursor.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok")
    except OperationalError:
        raise
    except DatabaseError:
        return True


@contextmanager
def _set_aside(now: datetime) -> Iterator[Path]:
    """A damaged database can be neither backed up nor emptied."""
    connection.close()
    (place := settings.HOME / f"damaged-{now:%Y-%m-%dT%H%M%SZ}").mkdir(0o700)
    files = [Path(f"{connection.settings_dict['NAME']}{ending}") for ending in ("", "-wal", "-shm")]
    for file in filter(Path.exists, files):
        file.replace(place / file.name)
    try:
        files[0].touch(0o600)
        yield place
    except BaseException:
        connection.close()
        for file in files:
            file.unlink(missing_ok=True)
            if (place / file.name).exists():
                (place / file.name).replace(file)
        place.rmdir()
        raise


def _put_back(backup: Backup, models: list[type[Model]]) -> None:
    def fill() -> None:
        for model in models:
            table = backup.manifest.tables[name := model._meta.db_table]
            with BufferedReader(cast(Any, backup.open(archive.table_part(name))), 1 << 20) as lines:
                try:
                    rows.load(model, table.columns, lines, table.last_key)
                except DatabaseError as error:
                    raise DatabaseError(f"The database refused the table {name}: {error}") from error

    with ExitStack() as undo:
        with tables.changing():
            rows.drop(rows.own_tables())
            tables.create(models, backup.manifest.migrations, fill)
            for path in backup.manifest.under(archive.FILES):
                _put_file(backup, path, undo)
            tables.migrate()
        undo.pop_all()


def _finish(keys: dict[Path, IO[bytes]]) -> None:
    with suppress(DatabaseError), connection.cursor() as cursor:  # It only makes the records quicker to read.
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)" if connection.vendor == "sqlite" else "ANALYZE")
    for place, draft in keys.items():
        try:
            writing.settle(draft, place)
        except OSError as error:
            cause = f"The records were restored, but not this key ({error.strerror}). Mend that, and restore again."
            raise InputError(cause, file=str(place)) from error


def _draft_key(backup: Backup, name: str, drafts: ExitStack) -> IO[bytes]:
    """Written early, so that only a renaming is left to do once the records are in."""
    (folder := (settings.HOME / name).parent).mkdir(0o700, exist_ok=True)
    draft = drafts.enter_context(writing.drafting(folder))
    with backup.open(archive.KEYS + name) as key:
        draft.write(key.read())
    draft.flush()
    return draft


def _put_file(backup: Backup, path: str, undo: ExitStack) -> None:
    """A path is named for its bytes, so the records that are being replaced lose nothing by this."""
    part = backup.manifest.parts[archive.FILES + path]
    if default_storage.exists(path):
        with default_storage.open(path) as there:
            if not writing.is_true_to_name(path, part) or archive.measure(archive.pieces(there)) == part:
                return
        default_storage.delete(path)
    else:
        undo.callback(default_storage.delete, path)
    with backup.open(archive.FILES + path) as file:
        content = File(file)
        content.size = part.size
        default_storage.save(path, content)
