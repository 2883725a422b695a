"""Tries each letter on a made-up case."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from outfall.law.checking.findings import Fault
from outfall.law.checking.wording import starts
from outfall.law.letters.composing import Composition
from outfall.law.letters.samples import compose_sample, worked_out
from outfall.law.letters.wording import blank_fault
from outfall.law.schema.letters import blanks_in
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.errors import InputError


def try_letters(book: Rulebook, day: date | None = None) -> Iterator[Fault]:
    at = datetime.combine(day or book.ordinance.effective + timedelta(days=60), time(10), book.zone)
    for name in book.letters:
        yield from _letter(book, name, at)


def _letter(book: Rulebook, name: str, at: datetime) -> Iterator[Fault]:
    rule, key = book.letters[name], f"letters.{name}"
    for part, passage in rule.parts.items():
        if fault := blank_fault(rule, passage.text):
            yield Fault("letter", f"{key}.parts.{part}.text", fault, "Close the blank, or use round brackets.", "error")
    try:
        letter = compose_sample(book, name, at)
    except InputError as error:
        message = f'The letter "{name}" cannot be written for a made-up case: {error.message}'
        yield Fault("letter", key, message, "Check its blanks and the rules that they count from.", "error")
        return
    if not letter.parts:
        remedy = "Give it a part without if, when or if_known."
        yield Fault("letter", f"{key}.parts", f'On a made-up case the letter "{name}" comes out empty.', remedy)
    for gap in letter.gaps:
        message = f'The letter "{name}" could not be issued on a made-up case: {gap.message}'
        yield Fault("letter", key, message, "Check that question or blank.", word=gap.name)
    yield from _never_filled(book, name, at, letter)


def _never_filled(book: Rulebook, name: str, at: datetime, letter: Composition) -> Iterator[Fault]:
    """A sample has a stand-in for any blank, but no case can show more of a clock that this very letter starts."""
    rule = book.letters[name]
    needed = {one for part in letter.parts for one in blanks_in(part.wording) if one not in part.rule.if_known}
    deadlines = {key: blank.deadline for key, blank in rule.blanks.items() if blank.deadline and key in needed}
    own = {key: clock for key, clock in deadlines.items() if starts(rule, book.every("clocks")[clock])}
    filled = worked_out(book, name, at) if own else set()
    for key, clock in own.items():
        if key not in filled:
            message = f'The clock "{clock}" cannot fill this blank, which blocks the letter.'
            remedy = "Print the question that sets its date, or give the part if_known."
            yield Fault("letter", f"letters.{name}.blanks.{key}", message, remedy)
