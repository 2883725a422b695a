import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matters", "0010_entries_by_name"),
        ("places", "0003_merged_into"),
        ("towns", "0002_public_address"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Shelf",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("first", models.PositiveBigIntegerField()),
                ("sha256", models.CharField(max_length=64)),
                ("words", models.BinaryField()),
                ("cases", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Unshelved",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddIndex(
            model_name="matter",
            index=models.Index(
                fields=[
                    "town",
                    "year",
                    "serial",
                    "closed_on",
                    "merged_into",
                    "kind",
                    "assignee",
                    "opened_on",
                    "next_due",
                    "place",
                ],
                name="matters_by_number",
            ),
        ),
        migrations.AddIndex(
            model_name="matter",
            index=models.Index(
                fields=[
                    "town",
                    "closed_on",
                    "merged_into",
                    "kind",
                    "assignee",
                    "opened_on",
                    "next_due",
                    "place",
                    "year",
                    "serial",
                ],
                name="matters_by_state",
            ),
        ),
        migrations.AddField(
            model_name="shelf",
            name="town",
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
        ),
        migrations.AddField(
            model_name="unshelved",
            name="matter",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="matters.matter"
            ),
        ),
        migrations.AddField(
            model_name="unshelved",
            name="town",
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
        ),
        migrations.AddConstraint(
            model_name="shelf",
            constraint=models.UniqueConstraint(fields=("town", "first"), name="one_shelf_a_run"),
        ),
    ]
