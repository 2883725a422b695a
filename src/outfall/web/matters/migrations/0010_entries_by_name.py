from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("files", "0003_sealing_storedfile_sealing"),
        ("matters", "0009_town_deadlines"),
        ("towns", "0002_public_address"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["town", "name", "happened_on"], name="entries_by_name"),
        ),
    ]
