import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("files", "0003_sealing_storedfile_sealing"),
        ("towns", "0002_public_address"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Filing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("year", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
                ("report", models.TextField()),
                ("reason", models.TextField(blank=True, max_length=2000)),
                ("filed_at", models.DateTimeField()),
                (
                    "docx",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="files.storedfile"
                    ),
                ),
                (
                    "filed_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "pdf",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="files.storedfile"
                    ),
                ),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
                (
                    "xlsx",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="files.storedfile"
                    ),
                ),
            ],
            options={
                "ordering": ["year", "number"],
            },
        ),
        migrations.CreateModel(
            name="FiledList",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("question", models.CharField(max_length=80)),
                ("rows", models.TextField()),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
                (
                    "filing",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lists", to="reports.filing"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("year", models.PositiveSmallIntegerField()),
                ("question", models.CharField(max_length=80)),
                ("value", models.FloatField(blank=True, null=True)),
                ("reason", models.TextField(blank=True, max_length=1000)),
                ("computed", models.FloatField(blank=True, null=True)),
                ("text", models.TextField(blank=True, max_length=10000)),
                ("measure", models.CharField(blank=True, max_length=200)),
                ("goal", models.TextField(blank=True, max_length=2000)),
                ("responsible", models.CharField(blank=True, max_length=200, verbose_name="who is responsible")),
                ("dropped", models.BooleanField(default=False)),
                ("by", models.CharField(blank=True, max_length=200)),
                ("on", models.DateField()),
                ("version", models.PositiveIntegerField(default=1)),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("town", "year", "question"), name="one_answer_a_question")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="filing",
            constraint=models.UniqueConstraint(fields=("town", "year", "number"), name="one_filing_a_number"),
        ),
    ]
