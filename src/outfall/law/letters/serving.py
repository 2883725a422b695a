"""Whether serving a letter would stand, asked before it is issued."""

from collections.abc import Iterator
from dataclasses import replace

from outfall.law.case import Case, Event
from outfall.law.record import Record
from outfall.law.schema.letters import LetterRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.state import Guesses

_LETTER = "the letter on trial"


def service_faults(book: Rulebook, rule: LetterRule, case: Case, issued: Event, method: str) -> Iterator[str]:
    """What would be wrong with serving it at once by ``method``, as when mail leaves too little notice of a hearing."""
    if rule.served_by is None or method not in rule.methods:
        return
    served = Event(rule.served_by, issued.at, {"method": method}, answers=_LETTER)
    events = [*case.events, replace(issued, id=_LETTER), served]
    record = Record.read(book, replace(case, events=events), issued.at, Guesses())
    step = next(one for one in record.steps if one.event is served)
    if step.parent and step.parent.void:
        return
    for defect in (book.on(step.day).defects[name] for name in step.defects):
        yield f"Serving it today in the way that you chose would not stand ({book.section(defect.cite)}). {defect.text}"
