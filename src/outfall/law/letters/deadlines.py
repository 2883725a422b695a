"""How a letter states a deadline, whose date may not be known until the letter has been served."""

from outfall.law import words
from outfall.law.schema.parts import ClockEnd, Count, Earliest, Latest, Named, Selector
from outfall.law.schema.procedure import ClockRule
from outfall.law.scope import Scope
from outfall.law.timeline import Point


def counted_period(due: Count) -> str:
    """With its set hour, since the length alone would promise the rest of the last day."""
    if due.at is None:
        return str(due.count)
    hour = f"by {words.clock_time(due.at)} on the last day" if due.at.hour or due.at.minute else "before the last day"
    return f"{due.count} ({hour})"


def deadline(letter: Scope, clock: str, served_by: str | None) -> str:
    """By its date or, while it waits for service or for a moment such as receipt, within its period after that."""
    if isinstance(end := letter.time(ClockEnd(clock=clock)), Point):
        return f"by {words.long_deadline(end.value)}"
    rule = letter.state.book.clocks[clock]
    if end or not (count := rule.counted) or count.before or not (start := _start(letter, rule, count, served_by)):
        return ""
    said = f"within {counted_period(count)} after {start}"
    if isinstance(rule.due, Latest | Earliest):
        way, others = ("later", rule.due.latest) if isinstance(rule.due, Latest) else ("earlier", rule.due.earliest)
        dates = (one for one in map(letter.time, [one for one in others if one is not count]) if isinstance(one, Point))
        said += "".join(f", or by {words.long_deadline(one.value)} if that is {way}" for one in dates)
    return said


def _start(letter: Scope, rule: ClockRule, count: Count, served_by: str | None) -> str:
    """What the period is counted from, if that is still to come and has a name."""
    start = count.from_
    if isinstance(start, Named):
        return "" if letter.time(start) else words.lower_first(letter.state.book.moments[start.moment].label)
    steps = rule.starts if start == "this" else (start,) if isinstance(start, Selector) else ()
    return "this letter is served" if any(served_by in one.event for one in steps) else ""
