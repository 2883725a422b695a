from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("complaints", "0004_duplicates_and_referrals"),
        ("matters", "0010_entries_by_name"),
        ("towns", "0002_public_address"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="complaint",
            index=models.Index(fields=["town", "lat", "lon"], name="complaints_by_place"),
        ),
    ]
