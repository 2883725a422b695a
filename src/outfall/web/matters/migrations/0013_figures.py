from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("files", "0003_sealing_storedfile_sealing"),
        ("matters", "0012_shelve_every_case"),
        ("towns", "0003_two_step_and_link_source"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="matter",
            name="discharges",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="matter",
            name="settled",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["town", "recorded_at"], name="entries_by_recording"),
        ),
    ]
