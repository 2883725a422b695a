from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("towns", "0002_public_address"),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="source",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "An administrator, or setting up"),
                    ("asked", "Asked for on the sign-in page"),
                    ("restored", "The command that restores an administrator"),
                ],
                default="",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="town",
            name="requires_two_step",
            field=models.BooleanField(default=False),
        ),
    ]
