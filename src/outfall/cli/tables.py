"""Dockets and verdicts laid out for a terminal."""

import io
import sys
from collections.abc import Iterable
from pathlib import Path

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from outfall.law import Docket, Rulebook, Verdict, words
from outfall.readers.text import printable

_STYLES = {"overdue": "bold red", "late": "yellow", "met": "green", "lapsed": "dim", "moot": "dim"}
_VERDICTS = {"exempt": "Allowed (exempt)", "prohibited": "Prohibited", "needs_facts": "More facts are needed"}


def show_docket(path: Path, book: Rulebook, docket: Docket, why: bool) -> None:
    console = _console()
    _say(console, f"{path}: {book.town.name}, as of {words.when(docket.as_of)}")
    table = Table("Deadline", "Whose", "Due", "Status", "Section", box=box.SIMPLE_HEAD)
    for column in table.columns:
        column.overflow = "fold"
    for clock in docket.clocks:
        due = words.deadline(clock.due) if clock.due else "no date"
        label = f"{clock.label}{' *' if clock.readings else ''}"
        table.add_row(label, clock.party, due, clock.status, book.section(clock.cite), style=_STYLES.get(clock.status))
    console.print(table if docket.clocks else "No deadline has started.")
    for clock in docket.clocks if why else ():
        _say(console, f"{clock.label}:", clock.why)
    for defect in docket.defects:
        _say(
            console,
            f"Does not stand: {words.lower_first(defect.label)} ({book.section(defect.cite)})",
            [*defect.why, defect.remedy],
        )
    for warning in docket.warnings:
        _say(console, f"Warning: {words.lower_first(warning.label)}", warning.why)
    for penalty in docket.penalties:
        amount = f"{words.count(penalty.offenses, 'offense')}, {words.money_range(penalty.min, penalty.max)}"
        mark = " *" if penalty.readings else ""
        _say(console, f"{penalty.label}: {amount} ({book.section(penalty.cite)}){mark}", penalty.why if why else ())
    if fines := docket.fines:
        sums = f"{words.money(fines.imposed)} imposed, {words.money(fines.paid)} paid, {words.money(fines.owed)} owed"
        _say(console, f"Fines: {sums}", fines.why if why else ())
    if costs := docket.costs:
        sums = f"{words.money(costs.principal)} and {words.money(costs.interest)} interest"
        _say(
            console,
            f"Costs: {sums}{', a lien' if costs.lien else ''}{' *' if costs.readings else ''}",
            costs.why if why else (),
        )
    if docket.credit:
        _say(console, f"Credit: {words.money(docket.credit)}")
    if docket.history:
        _say(console, "History, which computes nothing:", docket.history)
    if docket.next:
        _say(console, "Next steps:", [book.events[name].action for name in docket.next])
    if not why and any(one and one.readings for one in (*docket.clocks, *docket.penalties, docket.costs)):
        console.print("* Rests on a reading of the ordinance. Add --why to see the working.")
    _finish(console, book)


def show_verdict(path: Path, book: Rulebook, verdict: Verdict) -> None:
    console = _console()
    lines = [*verdict.why, f"Add these keys: {', '.join(verdict.missing)}." if verdict.missing else ""]
    _say(console, f"{path}: {_VERDICTS[verdict.verdict]} ({book.town.name}, {book.section(verdict.cite)})", lines)
    _finish(console, book)


def _console() -> Console:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 140)


def _say(console: Console, heading: str, lines: Iterable[str] = ()) -> None:
    console.print(printable(heading), style="bold")
    for line in filter(None, lines):
        console.print(Padding(printable(line), (0, 0, 0, 2), expand=False))


def _finish(console: Console, book: Rulebook) -> None:
    console.print(f"{printable(book.ordinance.cite_note)}\n" if book.ordinance.cite_note else "")
