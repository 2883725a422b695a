"""Builds a town in a folder, or opens the one that is there: ``python -m benchmarks.town.home FOLDER MATTERS``."""

import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from outfall.web import site

if TYPE_CHECKING:
    from outfall.web.towns.models import Town

LON, LAT = -72.57, 42.18
"""The middle of the town."""


def open_town(folder: Path, matters: int) -> "Town":
    """Starts Django on ``folder``, so a process can open only one."""
    site.start(folder)

    from benchmarks.town.build import build
    from outfall.web.towns.models import Town

    if town := Town.objects.first():
        return town
    print(f"Building a town of {matters:,} matters in {folder}", flush=True)
    town = build(matters, datetime.now(UTC))
    print(f"That took {time.process_time():.0f} s of processor time.", flush=True)
    return town


if __name__ == "__main__":
    open_town(Path(sys.argv[1]), int(sys.argv[2]))
