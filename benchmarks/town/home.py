"""Builds a town in a folder, or opens the one that is there: ``python -m benchmarks.town.home FOLDER MATTERS``."""

import json
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from django.core.management import call_command

from outfall.web import site

if TYPE_CHECKING:
    from outfall.web.towns.models import Town

LON, LAT = -72.57, 42.18
"""The middle of the town."""
STAFF, PASSWORD = 20, "a made-up town"
"""They sign in as ``staff1@example.org`` and so on. The first is the administrator, and the next four coordinate."""
FACTS = "facts.json"


def open_town(folder: Path, matters: int) -> "Town":
    """Starts Django on ``folder``, so a process can open only one."""
    site.start(folder, migrate=not (kept := (folder / "outfall.sqlite3").exists()))
    if kept:  # Outfall's own update would take a backup and work out every case again, which takes minutes.
        call_command("migrate", verbosity=0, skip_checks=True)

    from benchmarks.town.build import build
    from outfall.web.towns.models import Town

    if town := Town.objects.first():
        return town
    print(f"Building a town of {matters:,} matters in {folder}", flush=True)
    town = build(matters, datetime.now(UTC))
    print(f"That took {time.process_time():.0f} s of processor time.", flush=True)
    return town


def main(folder: Path, matters: int) -> None:
    """Leaves it as a server that had run all night would have, with a file of things to ask it."""
    town, now = open_town(folder, matters), datetime.now(UTC)

    from benchmarks.town.facts import facts_of
    from outfall.web.backups import shelf
    from outfall.web.backups.models import Attempt
    from outfall.web.matters.background import catch_up
    from outfall.web.starting.actions import show_on_today
    from outfall.web.towns.access import Actor
    from outfall.web.towns.models import Membership, Role

    catch_up(town)
    for member in Membership.objects.filter(town=town, role__gte=Role.COORDINATOR):
        show_on_today(Actor.of(member.user, town, now), wanted=False)  # The checklist of a town that is new.
    Attempt.objects.create(at=now, occasion=shelf.NIGHTLY)  # Or the night's backup would run during the measurement.
    (folder / FACTS).write_text(json.dumps(facts_of(town)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
