import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("construction", "0001_initial"),
        ("matters", "0006_permit_kind"),
        ("towns", "0002_public_address"),
    ]

    operations = [
        migrations.CreateModel(
            name="SiteRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("fingerprint", models.CharField(max_length=64)),
                ("version", models.PositiveIntegerField()),
                ("stale_at", models.DateTimeField(null=True)),
                ("why", models.JSONField(default=list)),
                ("arranged", models.JSONField(default=list)),
                ("first_day", models.DateField(null=True)),
                (
                    "holder",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="matters.party"
                    ),
                ),
                (
                    "matter",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="site_row", to="matters.matter"
                    ),
                ),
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
            name="BondRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("security", models.TextField()),
                ("issuer", models.TextField(blank=True)),
                ("number", models.TextField(blank=True)),
                ("subdivision", models.BooleanField()),
                ("posted_on", models.DateField()),
                ("form_approved", models.DateField(null=True)),
                ("expires", models.DateField(null=True)),
                ("state", models.CharField(max_length=20)),
                ("expired", models.BooleanField()),
                ("amount", models.DecimalField(decimal_places=2, max_digits=15)),
                ("released", models.DecimalField(decimal_places=2, max_digits=15)),
                ("drawn", models.DecimalField(decimal_places=2, max_digits=15)),
                ("balance", models.DecimalField(decimal_places=2, max_digits=15)),
                (
                    "town",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="towns.town"),
                ),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="bonds", to="construction.siterow"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
