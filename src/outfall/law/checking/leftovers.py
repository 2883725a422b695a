"""What the lines of a rulebook's files show and its rules do not: another town's words, and numbers cut at a comma."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from outfall.law.checking.findings import Fault
from outfall.law.rulebooks import SHIPPED, find_rulebook, load_rulebook, shipped_rulebooks
from outfall.law.schema.rulebook import Rulebook

STARTER = SHIPPED / "examples" / "starter"
MARK = "# CHANGE"
"""Marks a place in a new copy that still holds another town's words."""
ORIGIN = "# Copied from"


def leftovers(texts: Mapping[Path, str], book: Rulebook | None) -> Iterator[tuple[Fault, Path, int]]:
    names = _old_names(texts, book) if book else []
    for path, text in texts.items():
        for number, line in enumerate(text.splitlines(), 1):
            yield from ((fault, path, number) for fault in _faults(line, book, names))


def _faults(line: str, book: Rulebook | None, names: list[str]) -> Iterator[Fault]:
    if MARK in line:
        what = line.partition(MARK)[2].strip(" :.")
        yield Fault(
            "marked", "", f"Still marked to change: {what}.", "Make it the town's own, then delete the comment."
        )
    line = re.sub(r"(^|\s)#.*", "", line)
    if name := next((name for name in names if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", line)), None):
        remedy = f'Reword it. If it is right for this town too, delete the line "{ORIGIN}" once the rest are done.'
        yield Fault("leftover", "", f'"{name}" is left from the rulebook that this was copied from.', remedy)
    state = re.search(r"\bcalendars/(?!us\b)([a-z]{2})\b", line)
    if book and state and state[1].upper() != book.town.state:
        message = f"These are the holidays of {state[1].upper()}, and the town is in {book.town.state}."
        yield Fault("leftover", "", message, "Include calendars/us, and add and remove days under calendar.")
    if cut := re.search(r"\btiers: *\[(?:[^\]]{0,300}, +)?(\$?\d{1,3},\d{3})(?=[.,\] ])(?![^{]{0,300}\})", line):
        message = f"In a list, {cut[1]} is read as two tiers."
        yield Fault("format", "", message, "For one amount take out the comma, and for two add a space.", "error")


def _old_names(texts: Mapping[Path, str], book: Rulebook) -> list[str]:
    """The names of the town that it was copied from, and of its offices, that this town does not share."""
    found = re.search(rf"(?m)^{ORIGIN} ([\w-]+)", "\n".join(texts.values()))
    if not found or found[1] not in (STARTER.name, *shipped_rulebooks()):
        return []
    old = load_rulebook(STARTER if found[1] == STARTER.name else find_rulebook(found[1]))
    own = " ".join(_names(book))
    names = [name for name in _names(old) if name not in own]
    short = (name.split()[-1] for name in names if " of " in name)
    return [*sorted(names, key=len, reverse=True), *(f"the {word}" for word in short if word not in own)]


def _names(book: Rulebook) -> list[str]:
    return [book.town.short_name, book.town.department, *(one.title for one in vars(book.titles).values() if one)]
