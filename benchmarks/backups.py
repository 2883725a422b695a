"""Times a backup, a restore and a full export of the large town: ``python -m benchmarks.backups FOLDER``.

The town is built in FOLDER unless it is there. With OUTFALL_DATABASE_URL naming an empty database, the copy goes there.
"""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.town.home import open_town

MATTERS = 50_000


def timed(label: str, env: dict[str, str], *arguments: object) -> None:
    command = [sys.executable, "-m", "outfall", *map(str, arguments)]
    _, status, used = os.wait4(os.posix_spawn(sys.executable, command, env), 0)
    if status:
        sys.exit(f"{label} failed.")
    print(f"== {label}: {used.ru_utime + used.ru_stime:.0f} s of work, {used.ru_maxrss / 1024:.0f} MB", flush=True)


if __name__ == "__main__":
    given = dict(os.environ)
    slug = open_town(Path(sys.argv[1]), MATTERS).slug
    with tempfile.TemporaryDirectory() as folder:
        backup, copy = Path(folder, "backup.zip"), given | {"OUTFALL_HOME": f"{folder}/home"}
        timed("Backup", dict(os.environ), "backup", backup)
        print(f"The file is {backup.stat().st_size / 1e6:.0f} MB.")
        timed("Restore", copy, "restore", backup)
        timed("Backup of the copy", copy, "backup", backup)
        timed("Export", copy, "export", "all", "--town", slug, "--output", f"{folder}/everything.zip")
