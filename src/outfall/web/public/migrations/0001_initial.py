import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("complaints", "0004_duplicates_and_referrals"),
        ("files", "0003_sealing_storedfile_sealing"),
        ("towns", "0002_public_address"),
    ]

    operations = [
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("serial", models.PositiveIntegerField()),
                ("service_code", models.CharField(max_length=40)),
                ("ongoing", models.BooleanField(default=False, verbose_name="happening now")),
                ("via", models.CharField(blank=True, max_length=200, verbose_name="sent through")),
                ("media_url", models.CharField(blank=True, max_length=2000, verbose_name="link to a photo")),
                ("seed", models.CharField(max_length=32)),
                ("lookup", models.CharField(max_length=64, unique=True)),
                ("updated_at", models.DateTimeField()),
                ("is_published", models.BooleanField(default=False, verbose_name="published")),
                ("public_place", models.CharField(blank=True, max_length=200, verbose_name="place, as published")),
                (
                    "public_words",
                    models.TextField(blank=True, max_length=1000, verbose_name="description, as published"),
                ),
                (
                    "public_outcome",
                    models.TextField(blank=True, max_length=1000, verbose_name="what was done, as published"),
                ),
                ("public_pin", models.BooleanField(default=False, verbose_name="pin is published")),
                ("version", models.PositiveIntegerField(default=1)),
                (
                    "complaint",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="report", to="complaints.complaint"
                    ),
                ),
                ("photos", models.ManyToManyField(blank=True, related_name="+", to="files.storedfile")),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Reply",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField()),
                ("text", models.TextField(max_length=2000)),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
                (
                    "report",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="replies", to="public.report"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Use",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=64)),
                ("counts_until", models.DateTimeField()),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Page",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_on", models.BooleanField(default=True, verbose_name="public pages are on")),
                ("notice", models.TextField(blank=True, max_length=500, verbose_name="the town's own words")),
                ("version", models.PositiveIntegerField(default=1)),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("town",), name="one_public_page_a_town")],
            },
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("town", "serial"), name="one_report_a_number"),
        ),
        migrations.AddIndex(
            model_name="use",
            index=models.Index(fields=["town", "key"], name="uses_by_key"),
        ),
        migrations.AddIndex(
            model_name="use",
            index=models.Index(fields=["town", "counts_until"], name="uses_by_end"),
        ),
    ]
