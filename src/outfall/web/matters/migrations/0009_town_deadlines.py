from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matters", "0008_due_clock"),
    ]

    operations = [
        migrations.AddField(
            model_name="matter",
            name="town_deadlines",
            field=models.JSONField(blank=True, null=True),
        ),
    ]
