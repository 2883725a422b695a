"""The lawful range of a date that staff set, such as that of a hearing."""

from dataclasses import dataclass, replace
from datetime import date

from outfall.law import words
from outfall.law.case import Case, Event
from outfall.law.record import Record
from outfall.law.schema.procedure import FieldRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.scope import Scope
from outfall.law.state import Guesses
from outfall.law.timeline import Point


@dataclass(frozen=True)
class DateRange:
    first: date | None
    last: date | None
    why: tuple[str, ...]

    def __contains__(self, day: date) -> bool:
        return (self.first or day) <= day <= (self.last or day)

    def __str__(self) -> str:
        if self.first and self.last:
            if self.first > self.last:
                return f"None is left. The last lawful day was {words.day(self.last)}"
            if self.first == self.last:
                return f"{words.day(self.first)} only"
            return f"{words.day(self.first)} through {words.day(self.last)}"
        return f"{words.day(self.first)} or later" if self.first else f"{words.day(self.last or date.max)} or earlier"


def date_range(scope: Scope, rule: FieldRule) -> DateRange | None:
    """For the step that ``scope`` is about, where the case shows either end."""
    first, last = (one if isinstance(one, Point) else None for one in map(scope.time, (rule.earliest, rule.latest)))
    if first is None and last is None:
        return None
    own = words.sentence(scope.state.describe(scope.anchor))
    why = dict.fromkeys(line for end in (first, last) if end for line in end.why if line != own)
    return DateRange(first.day if first else None, last.day if last else None, tuple(why))


def trial_scope(book: Rulebook, case: Case, event: Event) -> Scope:
    """The case as it would stand just after ``event``, taking that to stand whatever is wrong with it."""
    record = Record.read(book, replace(case, events=[*case.events, event]), event.at, Guesses())
    step = next(step for step in record.steps if step.event is event)
    step.void = False
    return record.standing(event.at).scope(step)
