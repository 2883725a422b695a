import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("files", "0003_sealing_storedfile_sealing"),
        ("towns", "0002_public_address"),
    ]

    operations = [
        migrations.CreateModel(
            name="ProgramStep",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("notes", models.TextField(blank=True, max_length=10000)),
                ("removed_because", models.CharField(blank=True, max_length=300, verbose_name="reason for removal")),
                ("version", models.PositiveIntegerField(default=1)),
                ("name", models.CharField(max_length=100)),
                ("title", models.CharField(max_length=200)),
                ("subject", models.CharField(blank=True, max_length=200, verbose_name="what it is about")),
                ("day", models.DateField(verbose_name="date")),
                ("values", models.JSONField(blank=True, default=dict, verbose_name="details")),
                (
                    "answers",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="activities.programstep",
                    ),
                ),
                ("files", models.ManyToManyField(related_name="+", to="files.storedfile")),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Activity",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("notes", models.TextField(blank=True, max_length=10000)),
                ("removed_because", models.CharField(blank=True, max_length=300, verbose_name="reason for removal")),
                ("version", models.PositiveIntegerField(default=1)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("education", "Education message"),
                            ("meeting", "Public meeting or event"),
                            ("training", "Training"),
                            ("sweeping", "Street sweeping"),
                            ("basins", "Catch basins, in bulk"),
                            ("screening", "Outfall screening, in bulk"),
                            ("septic", "Failing septic system"),
                            ("phosphorus", "Phosphorus removed"),
                            ("mapping", "Mapping"),
                            ("other", "Other work"),
                        ],
                        max_length=20,
                    ),
                ),
                ("day", models.DateField(verbose_name="date")),
                ("title", models.CharField(max_length=200, verbose_name="what was done")),
                ("done_by", models.CharField(blank=True, max_length=200)),
                ("place", models.CharField(blank=True, max_length=300)),
                (
                    "audience",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("residents", "Residents"),
                            ("businesses", "Businesses and institutions"),
                            ("developers", "Developers and contractors"),
                            ("industry", "Industrial facilities"),
                            ("schools", "Schools"),
                            ("staff", "Town staff"),
                            ("boards", "Boards and commissions"),
                        ],
                        max_length=20,
                    ),
                ),
                ("people", models.PositiveIntegerField(blank=True, null=True, verbose_name="people reached")),
                ("hours", models.FloatField(blank=True, null=True)),
                ("miles", models.FloatField(blank=True, null=True)),
                ("tons", models.FloatField(blank=True, null=True, verbose_name="tons removed")),
                ("cubic_yards", models.FloatField(blank=True, null=True, verbose_name="cubic yards removed")),
                ("inspected", models.PositiveIntegerField(blank=True, null=True, verbose_name="basins inspected")),
                ("cleaned", models.PositiveIntegerField(blank=True, null=True, verbose_name="basins cleaned")),
                ("screened", models.PositiveIntegerField(blank=True, null=True, verbose_name="outfalls screened")),
                ("pounds", models.FloatField(blank=True, null=True, verbose_name="pounds of phosphorus a year")),
                ("fixed_on", models.DateField(blank=True, null=True, verbose_name="date repaired")),
                ("files", models.ManyToManyField(related_name="+", to="files.storedfile")),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["town", "kind", "day"], name="activities_by_day")],
            },
        ),
        migrations.CreateModel(
            name="Done",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("notes", models.TextField(blank=True, max_length=10000)),
                ("removed_because", models.CharField(blank=True, max_length=300, verbose_name="reason for removal")),
                ("version", models.PositiveIntegerField(default=1)),
                ("name", models.CharField(max_length=80)),
                ("year", models.PositiveSmallIntegerField()),
                ("title", models.CharField(max_length=200)),
                ("day", models.DateField(verbose_name="date done")),
                ("files", models.ManyToManyField(related_name="+", to="files.storedfile")),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("removed_because", "")), fields=("town", "name", "year"), name="done_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Opening",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("permit_began_on", models.DateField(blank=True, null=True, verbose_name="date the permit began")),
                (
                    "began_on",
                    models.DateField(blank=True, null=True, verbose_name="first day of the records in Outfall"),
                ),
                (
                    "discharges_found",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="illicit discharges found"),
                ),
                (
                    "discharges_removed",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="illicit discharges removed"),
                ),
                (
                    "overflows_found",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="sewer overflows found"),
                ),
                (
                    "overflows_removed",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="sewer overflows removed"),
                ),
                ("outfalls_screened", models.PositiveIntegerField(blank=True, null=True)),
                ("source", models.TextField(blank=True, max_length=2000, verbose_name="where these come from")),
                ("version", models.PositiveIntegerField(default=1)),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("town",), name="one_opening_a_town")],
            },
        ),
    ]
