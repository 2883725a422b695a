from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matters", "0012_shelve_every_case")]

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
    ]
