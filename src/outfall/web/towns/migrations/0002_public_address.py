from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("towns", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="town",
            name="public_address",
            field=models.CharField(blank=True, default="", max_length=100),
        ),
    ]
