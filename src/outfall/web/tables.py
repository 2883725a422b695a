"""Brings a database's tables up to date."""

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def bring_up_to_date() -> None:
    if not connection.introspection.table_names():
        _create()
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def _create() -> None:
    """Makes today's tables at once, which is many times as fast as replaying every migration."""
    applied = MigrationRecorder.Migration
    with connection.schema_editor() as editor:
        editor.create_model(applied)
        for model in apps.get_models():
            editor.create_model(model)
        applied.objects.bulk_create(applied(app=app, name=name) for app, name in MigrationLoader(None).graph.nodes)
