from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("places", "0003_merged_into"),
        ("towns", "0002_public_address"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="property",
            index=models.Index(fields=["town", "lat", "lon"], name="properties_by_place"),
        ),
    ]
