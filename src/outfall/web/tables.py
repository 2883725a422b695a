"""Brings a database's tables up to date."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from django.apps import apps
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.utils import timezone

from outfall.readers.errors import InputError
from outfall.web.backups import locks, rows, shelf
from outfall.web.integrity.upgrading import outdate_indexes


def bring_up_to_date() -> None:
    """One process does it, after a backup, while any other waits."""
    with in_use(), locks.held(locks.TABLES, wait=True):
        known, applied = MigrationLoader(None).graph.nodes, set(rows.applied())
        libraries = {app.label for app in apps.get_app_configs() if not app.name.startswith("outfall.")}
        if any(app not in libraries for app, _ in applied - known.keys()):
            raise InputError(
                "A newer release of Outfall has updated these records, and this one could damage them. "
                "Install that release again, or restore the backup that it took before its update."
            )
        if known.keys() <= applied:
            return
        if applied:
            _back_up()
        with changing():
            if not rows.own_tables():
                create(apps.get_models(), known)
            migrate()
            emit_post_migrate_signal(0, False, connection.alias)


@contextmanager
def in_use() -> Iterator[None]:
    """Keeps a restore away."""
    with locks.held(locks.IN_USE, shared=True) as had:
        if not had:
            raise InputError("A backup is being restored here. Try again when that has finished.")
        yield


@contextmanager
def changing() -> Iterator[None]:
    """One transaction, so that an update which fails leaves tables that the earlier release still opens."""
    # SQLite cannot change a table while it checks references, nor stop checking them inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def create(
    models: Iterable[type[Model]], migrations: Iterable[tuple[str, str]], fill: Callable[[], None] | None = None
) -> None:
    """Makes the tables at once, which is many times as fast as replaying ``migrations``. Indexes follow ``fill``."""
    applied = MigrationRecorder.Migration
    with connection.schema_editor() as editor:
        editor.create_model(applied)
        for model in models:
            if not model._meta.auto_created:
                editor.create_model(model)
        applied.objects.bulk_create(applied(app=app, name=name) for app, name in migrations)
        if fill:
            fill()


def migrate() -> None:
    def after_each(action: str, *_: object) -> None:
        if action == "apply_success" and connection.vendor != "sqlite":
            connection.check_constraints()  # PostgreSQL alters no table whose new rows still await their checks.

    executor = MigrationExecutor(connection, after_each)
    executor.loader.check_consistent_history(connection)
    if plan := executor.migration_plan(targets := executor.loader.graph.leaf_nodes()):
        executor.migrate(targets, plan)
        outdate_indexes()


def _back_up() -> None:
    try:
        with locks.held(locks.SHELF, wait=True):
            shelf.take(shelf.UPGRADE, timezone.now())
            shelf.thin_out()
    except InputError as error:
        cause = "This release must update the records, and has not, since it could not back them up first."
        raise InputError(f"{cause} {error} {shelf.ADVICE}") from error
