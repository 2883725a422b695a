"""``outfall verify``."""

import json
import sys
from argparse import ArgumentParser
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from outfall.cli.site import town_called
from outfall.cli.terminal import plain_errors, say
from outfall.readers.errors import InputError

if TYPE_CHECKING:
    from outfall.web.integrity.report import Report


def verify_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--town", metavar="NAME", help="Check only this town.")
    add("--seal", default="", metavar="HASH", help="A seal that an earlier check printed, which the log must hold.")
    add("--repair", action="store_true", help="Rebuild due dates, search and thumbnails. No record is changed.")
    add("--json", action="store_true", dest="as_json", help="Print the result as JSON.")


def verify(town: str | None, seal: str, repair: bool, as_json: bool) -> None:
    """Check the log, the records that it sealed, every stored file and the indexes, and name what is wrong."""
    from django.db import DatabaseError

    from outfall.web.servers import storage

    try:
        with plain_errors(), storage.at_start():
            damage, reports = _check(town, seal, repair)
    except DatabaseError as error:
        damage, reports = [f"The database cannot be used: {' '.join(str(error).split())}"], []
    whole = not damage and all(report.whole for report in reports)
    if as_json:
        print(json.dumps({"whole": whole, "database": damage, "towns": [one.plain() for one in reports]}, indent=2))
    else:
        say([*damage, *(line for report in reports for line in _lines(report))])
    sys.exit(0 if whole else 1)


def _check(slug: str | None, seal: str, repair: bool) -> "tuple[list[str], list[Report]]":
    from django.db import DatabaseError

    from outfall.web import site

    home = site.start()

    from outfall.web.integrity.checking import check, database_damage, read_seal
    from outfall.web.integrity.running import keep
    from outfall.web.towns.access import Actor
    from outfall.web.towns.models import Role, Town

    towns = list(Town.objects.all()) if slug is None else [town_called(slug)]
    if not towns:
        raise InputError(f"No town is set up in {home}. Is OUTFALL_HOME the one that the server uses?")
    if seal and len(towns) > 1:
        raise InputError("Each town has its own seal. Name the town.", field="--town")
    try:
        seal = read_seal(seal)
    except InputError as error:
        raise InputError(error.message, field="--seal") from None
    # Not Actor.local, which reads a rulebook that may be the very thing that is damaged.
    actors = [Actor(None, town, Role.ADMINISTRATOR, datetime.now(UTC)) for town in towns]
    damage = database_damage()
    reports = [check(one.town, seal=seal, repair_as=one if repair else None) for one in actors]
    # A database that is damaged, full or read-only can still be checked.
    for actor, report in zip(actors, reports, strict=True) if not damage else ():
        with suppress(DatabaseError):
            keep(actor, report)
    return damage, reports


def _lines(report: "Report") -> list[str]:
    from outfall.law import words
    from outfall.web.integrity.report import ADVICE, PARTS

    found = sum(report.found.values())
    lines = [f"{report.name}: {words.count(found, 'problem') if found else 'nothing is missing or altered'}."]
    lines += [f"  - {problem.text}" for problem in report.problems]
    lines += [f"  - And {report.unlisted:,} more."] * bool(report.unlisted)
    lines += [f"  {report.repairable:,} can be rebuilt with: outfall verify --repair"] * bool(report.repairable)
    lines += [f"  Rebuilt from the records: {report.repaired:,}"] * bool(report.repaired)
    lines += [f"  {ADVICE}"] * (found > report.repairable)
    lines += ["  What was checked:", *(f"    {label}: {report.checked[part]:,}" for part, label in PARTS.items())]
    lines += [f"  The seal that you noted is that of log entry {report.noted_entry}."] * bool(report.noted_entry)
    return [*lines, f"  Seal at log entry {report.entries}, to note outside Outfall: {report.seal}"]
