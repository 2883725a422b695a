"""Keeps the installed release's demo as a fixture: ``python tests/upgrades/make.py COMMIT``."""

import lzma
import secrets
import sqlite3
import sys
import tarfile
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

LARGEST_FILE = 46_000
"""Larger ones are left out, to keep the repository small."""


def unowned(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def keep(home, commit):
    stem = Path(__file__).with_name(commit)
    with closing(sqlite3.connect(home / "outfall.sqlite3")) as database:
        stem.with_suffix(".sql.xz").write_bytes(lzma.compress("\n".join(database.iterdump()).encode()))
    with tarfile.open(stem.with_suffix(".files.tar.xz"), "w:xz") as archive:
        for path in sorted(home.glob("files/*/??/*")):
            if path.stat().st_size <= LARGEST_FILE:
                archive.add(path, path.relative_to(home), filter=unowned)


if __name__ == "__main__":
    from outfall.web import site

    with tempfile.TemporaryDirectory() as folder:
        site.start(Path(folder))

        from outfall.web.demo.build import build_demo

        build_demo(datetime.now(UTC), secrets.token_urlsafe())
        keep(Path(folder), sys.argv[1])
