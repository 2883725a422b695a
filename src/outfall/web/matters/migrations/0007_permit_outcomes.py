from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matters", "0006_permit_kind"),
    ]

    operations = [
        migrations.AlterField(
            model_name="matter",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[
                    ("corrected", "The violation was corrected"),
                    ("cleaned_up", "The spill was dealt with"),
                    ("no_violation", "There was no violation"),
                    ("not_found", "The source was not found"),
                    ("withdrawn", "Withdrawn or reversed"),
                    ("referred", "Referred elsewhere"),
                    ("permit_ended", "The permit has ended, and no system is left to maintain"),
                    ("denied", "The application was denied"),
                    ("abandoned", "The application was withdrawn or abandoned"),
                    ("not_needed", "No permit is needed"),
                    ("other", "Closed for another reason"),
                ],
                max_length=20,
            ),
        ),
    ]
