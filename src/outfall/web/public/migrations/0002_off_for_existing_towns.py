from typing import Any

from django.db import migrations


def switch_off(apps: Any, schema_editor: Any) -> None:
    """An upgrade must not begin to take reports that nobody knows to read."""
    page = apps.get_model("public", "Page")
    page.objects.bulk_create(page(town=town, is_on=False) for town in apps.get_model("towns", "Town").objects.all())


class Migration(migrations.Migration):
    dependencies = [("public", "0001_initial")]
    operations = [migrations.RunPython(switch_off, migrations.RunPython.noop)]
