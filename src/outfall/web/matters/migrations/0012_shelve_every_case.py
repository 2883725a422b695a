from django.db import migrations

EVERY_CASE = """INSERT INTO matters_unshelved (town_id, matter_id)
SELECT town_id, id FROM matters_matter WHERE id NOT IN (SELECT matter_id FROM matters_unshelved)"""


class Migration(migrations.Migration):
    dependencies = [("matters", "0011_speed")]

    operations = [migrations.RunSQL(EVERY_CASE, migrations.RunSQL.noop)]
