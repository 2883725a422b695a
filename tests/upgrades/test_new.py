"""A new database is made without replaying the migrations, and must be the one that they would have made."""

import os
import subprocess
import sys

DESCRIBE = """
import sys
from django.core.management import call_command
from django.db import connection
from outfall.web import site
site.start(migrate=sys.argv[1] == "direct")
if sys.argv[1] == "replayed":
    call_command("migrate", verbosity=0, skip_checks=True)
with connection.cursor() as cursor:
    for table in connection.introspection.table_names():
        print(table, sorted(row[1:] for row in cursor.execute(f'PRAGMA table_info("{table}")').fetchall()))
        rules = connection.introspection.get_constraints(cursor, table).items()
        print(sorted(f"{'' if name.startswith(('__unnamed', 'fk_')) else name} {rule}" for name, rule in rules))
        print(table, cursor.execute(f'SELECT count(*) FROM "{table}"').fetchone())
    print(sorted(cursor.execute("SELECT app, name FROM django_migrations").fetchall()))
    print(sorted(cursor.execute("SELECT type, name FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchall()))
"""


def test_a_new_database_is_the_one_that_the_migrations_make(tmp_path):
    def described(way):
        env = {**os.environ, "OUTFALL_HOME": str(tmp_path / way), "OUTFALL_DATABASE_URL": ""}
        return subprocess.check_output([sys.executable, "-c", DESCRIBE, way], env=env, text=True).splitlines()

    direct = described("direct")
    assert any("one_entry_a_number" in line for line in direct)
    assert direct == described("replayed")
