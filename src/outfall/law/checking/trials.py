"""Tries each letter on a made-up case."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from outfall.law.checking.findings import Fault
from outfall.law.letters.samples import compose_sample
from outfall.law.letters.wording import blank_fault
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
