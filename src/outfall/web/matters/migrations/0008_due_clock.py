import json
from typing import Any

from django.db import migrations, models


def name_clocks(apps: Any, schema_editor: Any) -> None:
    """Rows from before this column are known by their labels, and keep every other value."""
    for town in apps.get_model("towns", "Town").objects.select_related("rulebook"):
        dues = apps.get_model("matters", "Due").objects.filter(town=town, kind="clock", clock="")
        clocks = json.loads(town.rulebook.content).get("clocks", {})
        for name, rule in sorted(clocks.items(), key=lambda pair: -len(pair[1]["label"])):
            label = rule["label"]
            dues.filter(models.Q(label=label) | models.Q(label__startswith=f"{label}: ")).update(clock=name)


class Migration(migrations.Migration):
    dependencies = [("matters", "0007_permit_outcomes")]

    operations = [
        migrations.AddField(model_name="due", name="clock", field=models.TextField(blank=True)),
        migrations.RunPython(name_clocks, migrations.RunPython.noop),
    ]
