from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assets", "0003_indexes_for_the_map")]

    operations = [
        migrations.AddIndex(
            model_name="asset",
            index=models.Index(fields=["town", "kind", "lat", "lon", "retired"], name="assets_by_kind_and_place"),
        )
    ]
