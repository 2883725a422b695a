"""One check of a whole town. It runs beside people who are at work, and changes no record."""

import re
from collections.abc import Callable

from django.db import connection
from django.utils import timezone

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.integrity.contents import check_files, check_rulebooks
from outfall.web.integrity.indexes import check_indexes
from outfall.web.integrity.report import PARTS, Report
from outfall.web.integrity.sealed import SPOILED, check_records
from outfall.web.towns import log
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import LogEntry, LogHead, Role, Town

SHORTEST_SEAL = 16


def read_seal(typed: str) -> str:
    """A seal as it was noted down, or its start."""
    seal = re.sub(r"[\s-]", "", typed).lower()
    if typed and not re.fullmatch(rf"[0-9a-f]{{{SHORTEST_SEAL},64}}", seal):
        cause = f"A seal has 64 characters, 0 to 9 and a to f. Give at least the first {SHORTEST_SEAL}."
        raise InputError(cause, field="seal")
    return seal


def database_damage() -> list[str]:
    """What SQLite finds wrong with its own file. PostgreSQL has no such command."""
    if connection.vendor != "sqlite":
        return []
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA quick_check(5)")
        return [f"The database file is damaged: {said}" for (said,) in cursor.fetchall() if said != "ok"]


def check(
    town: Town, *, seal: str = "", repair_as: Actor | None = None, progress: Callable[[str], None] = lambda part: None
) -> Report:
    """``seal`` is one that was noted earlier. ``progress`` is told often which of the parts is being checked."""
    if repair_as:
        repair_as.require(Role.ADMINISTRATOR)
    report, repair = Report(town.slug, town.name), repair_as is not None
    if (head := LogHead.objects.filter(town=town).first()) is None:
        report.add("log", "The record of where the log ends is missing, so nothing else was checked.")
        return report
    report.entries, report.seal = head.length, head.hash
    town = Town.objects.get(pk=town.pk)  # Only now, so that its rulebook is no older than that end of the log.
    progress("log")
    _check_log(town, report, seal)
    for _ in check_records(town, report):
        progress("records")
    for _ in check_files(town, report, repair=repair):
        progress("files")
    if check_rulebooks(town, report):
        try:
            with timezone.override(town.zone):
                for _ in check_indexes(town, report, repair=repair):
                    progress("index")
        except (*SPOILED, InputError):
            report.add("index", "Some due dates cannot be worked out, because a record behind them cannot be read.")
    if repair_as and report.repaired:
        _log_repair(repair_as.at(timezone.now()), report.repaired)
    report.problems.sort(key=lambda problem: list(PARTS).index(problem.part))
    return report


def _check_log(town: Town, report: Report, seal: str) -> None:
    report.checked["log"] = report.entries
    try:
        for text in log.faults(town):
            report.add("log", f"In the log, {words.lower_first(text)}")
    except SPOILED:
        report.add("log", "An entry in the log was altered so that it cannot be read. Later ones were not checked.")
    if seal:
        noted = LogEntry.objects.filter(town=town, hash__startswith=seal)
        report.noted_entry = noted.values_list("number", flat=True).first()
        if report.noted_entry is None:
            cause = "It was mistyped, or the log was rewritten or put back to an earlier day."
            report.add("log", f"No entry in the log has the seal that you noted. {cause}")


@action(Role.ADMINISTRATOR)
def _log_repair(actor: Actor, count: int) -> None:
    log.log(actor, "index.rebuilt", f"Rebuilt {words.count(count, 'item')} that a check of the records found wrong.")
