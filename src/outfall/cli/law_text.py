"""Dockets, verdicts and ordinances laid out for a terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from outfall.cli.terminal import block, table, width, wrap
from outfall.law import Docket, Rulebook, Verdict, words
from outfall.law.coverage import STATUSES, Coverage

_STYLES = {"overdue": "1;31", "late": "33", "met": "32", "lapsed": "2", "moot": "2"}
_VERDICTS = {"exempt": "Allowed (exempt)", "prohibited": "Prohibited", "needs_facts": "More facts are needed"}


def docket_text(path: Path, book: Rulebook, docket: Docket, why: bool) -> str:
    blocks = [block(f"{path}: {book.town.name}, as of {words.when(docket.as_of)}")]
    blocks.append("\n".join(["", *_table(book, docket), ""]) if docket.clocks else "No deadline has started.")
    blocks += [block(f"{clock.label}:", clock.why) for clock in docket.clocks if why]
    for defect in docket.defects:
        heading = f"Does not stand: {words.lower_first(defect.label)} ({book.section(defect.cite)})"
        blocks.append(block(heading, [*defect.why, defect.remedy]))
    blocks += [block(f"Warning: {words.lower_first(warning.label)}", warning.why) for warning in docket.warnings]
    blocks += [block(heading, working if why else ()) for heading, working in _sums(book, docket)]
    if docket.history:
        blocks.append(block("History, which computes nothing:", docket.history))
    if docket.next:
        blocks.append(block("Next steps:", [f"{book.events[name].action} ({name})" for name in docket.next]))
    if not why and any(one and one.readings for one in (*docket.clocks, *docket.penalties, docket.costs)):
        blocks.append("* Rests on a reading of the ordinance. Add --why to see the working.")
    return "\n".join([*blocks, *wrap(book.ordinance.cite_note, width()), ""])


def verdict_text(path: Path, book: Rulebook, verdict: Verdict) -> str:
    lines = [*verdict.why, f"Add these keys: {', '.join(verdict.missing)}." if verdict.missing else ""]
    text = block(f"{path}: {_VERDICTS[verdict.verdict]} ({book.town.name}, {book.section(verdict.cite)})", lines)
    return "\n".join([text, *wrap(book.ordinance.cite_note, width()), ""])


def coverage_text(book: Rulebook, sections: list[Coverage]) -> str:
    lines = [block(f"{book.town.name}: {book.ordinance.title}")]
    for one in sections:
        heading = f"{book.section(one.cite)}  {one.about}" + (
            f"  [{STATUSES[one.status].lower()}]" if one.status else ""
        )
        details = [*(f"{rule.called}: {rule.label}" for rule in one.rules), one.note]
        text = block(heading, [*details, f"Left to you: {one.lacks}" if one.lacks else ""])
        lines.append(textwrap.indent(text, "  " * one.depth) if one.depth else f"\n{text}")
    counts = Counter(one.status for one in sections)
    totals = ", ".join(f"{label.lower()} {counts[status]}" for status, label in STATUSES.items() if counts[status])
    lines += ["", f"In all: {totals}." if totals else "This rulebook does not list its ordinance's sections."]
    return "\n".join([*lines, *wrap(book.ordinance.cite_note, width())])


def _sums(book: Rulebook, docket: Docket) -> Iterator[tuple[str, tuple[str, ...]]]:
    for penalty in docket.penalties:
        amount = f"{words.count(penalty.offenses, 'offense')}, {words.money_range(penalty.min, penalty.max)}"
        yield f"{penalty.label}: {amount} ({book.section(penalty.cite)}){_mark(penalty.readings)}", penalty.why
    if fines := docket.fines:
        sums = f"{words.money(fines.imposed)} imposed, {words.money(fines.paid)} paid, {words.money(fines.owed)} owed"
        sums += f", of which {words.money(fines.late_fees)} is late fees" if fines.late_fees else ""
        sums += f", with {words.money(fines.interest)} interest" if fines.interest else ""
        yield f"Fines: {sums}", fines.why
    if costs := docket.costs:
        interest = f" and {words.money(costs.interest)} interest" if costs.interest else ""
        interest += f" and {words.money(costs.late_fees)} late fees" if costs.late_fees else ""
        owed = f"{words.money(costs.principal)}{interest} owed{', a lien' if costs.lien else ''}"
        yield f"Costs: {owed} ({book.section(costs.cite)}){_mark(costs.readings)}", costs.why
    if docket.credit:
        yield f"Credit: {words.money(docket.credit)}", ()


def _table(book: Rulebook, docket: Docket) -> Iterator[str]:
    rows = [("Deadline", "Whose", "Due", "Status", "Section")]
    for clock in docket.clocks:
        due = words.deadline(clock.due) if clock.due else "no date"
        rows.append((clock.label + _mark(clock.readings), clock.party, due, clock.status, book.section(clock.cite)))
    return table(rows, styles=[_STYLES.get(clock.status) for clock in docket.clocks])


def _mark(readings: tuple[str, ...]) -> str:
    return " *" if readings else ""
