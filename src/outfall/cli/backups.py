"""``outfall backup`` and ``outfall restore``."""

import os
from argparse import ArgumentParser
from datetime import UTC, datetime
from pathlib import Path

from outfall.cli.saving import check_place
from outfall.cli.terminal import plain_errors, say
from outfall.readers.errors import InputError


def backup_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help="The file to write, such as outfall.zip.")
    nightly = "In place of FILE: take the nightly backup if it is due. Only for a site that is not run by serve."
    parser.add_argument("--nightly", action="store_true", help=nightly)


def restore_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="A backup.")
    replace = "Replace the records that are there, after backing them up."
    parser.add_argument("--replace", action="store_true", help=replace)


def backup(file: Path | None, nightly: bool) -> None:
    """Write every town's records, files and rulebooks to one file. The server may be running."""
    from outfall.web import site, tables
    from outfall.web.backups import archive, rows, shelf, writing

    with plain_errors():
        if nightly == bool(file):
            raise InputError("Name the file to write, as in: outfall backup outfall.zip. Or give --nightly alone.")
        if file is None:
            _nightly()
            return
        objection = "This file exists and is not a backup, so it is left as it is. Give another name."
        check_place(file, "FILE", "outfall.zip", lambda start: objection * bool(start and not archive.is_backup(start)))
        home, target = site.start(migrate=False), Path(os.path.realpath(file))
        with shelf.plain_faults(file), tables.in_use():
            if not rows.applied():
                raise InputError("There are no records here to back up. Check OUTFALL_HOME.", file=str(home))
            with writing.drafting(target.parent) as draft:
                manifest = writing.write(draft, datetime.now(UTC))
                writing.settle(draft, target)

    from outfall.web.backups.shortfall import cautions

    say([f"Backed up {manifest.contents}, to {file}", writing.PRIVATE, *cautions(manifest)])


def restore(file: Path, replace: bool) -> None:
    """Put a backup's records, files and keys into this installation, on SQLite or PostgreSQL."""
    from outfall.web import site
    from outfall.web.backups import archive, restoring

    with plain_errors():
        with archive.opened(file):  # A wrong file leaves not even a data folder behind.
            home = site.start(migrate=False)
        done = restoring.restore(file, datetime.now(UTC), replace=replace)
    made_at = done.manifest.made_at.astimezone()
    lines = [f"Restored {done.manifest.contents}, as of {made_at:%Y-%m-%d %H:%M %Z}.", f"The data is in {home}"]
    if done.replaced:
        lines.append(f"What was there before is kept in {done.replaced}")
    if os.environ.get("OUTFALL_SECRET_KEY", "").strip() not in ("", done.key):
        lines.append("OUTFALL_SECRET_KEY is not this backup's key, so printed links will fail. Unset it, or set it")
        lines.append(f"to what is now in {home / 'secret-key'}")
    if done.strangers:
        lines.append(f"These tables are not Outfall's, and were left in the backup: {', '.join(done.strangers)}.")
    say([*lines, "Start the site with: outfall serve"])


def _nightly() -> None:
    from outfall.web import site

    site.start()

    from outfall.web.backups import nightly

    attempt = nightly.run_once(datetime.now(UTC))
    if attempt and attempt.trouble:
        raise InputError(attempt.trouble)
