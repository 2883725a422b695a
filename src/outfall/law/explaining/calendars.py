"""How time is counted: business days, closed days and meetings."""

from collections.abc import Iterator

from outfall.law import words
from outfall.law.explaining.outline import Entry, Line, Piece, entry, joined
from outfall.law.explaining.phrases import Voice
from outfall.law.explaining.procedure import PARTIES
from outfall.law.explaining.vocabulary import ordinal
from outfall.law.schema.calendars import Holiday, MeetingRule
from outfall.law.schema.parts import All
from outfall.readers.dates import MONTHS

KEPT = {
    "stays": "is not moved",
    "friday": "is kept on the Friday before",
    "monday": "is kept on the Monday after",
    "tuesday": "is kept on the Tuesday after",
}
ON_HOLIDAY = {
    "skipped": "is not held",
    "next_business_day": "is held on the next business day",
    "next_week": "is held a week later",
    "held": "is held all the same",
}
_COUNTING = (
    "The day from which a period runs is not counted, and its last day is. It ends at midnight unless an hour is given",
    "Days are calendar days, unless they are called business days",
    "A period of months or years ends on the same day of the month, or on the last day of a shorter month",
    "Hours are those that actually pass, whether or not offices are open",
)


def counting(voice: Voice) -> Iterator[Entry]:
    book, rule = voice.book, voice.book.calendar
    zone = book.town.time_zone.rpartition("/")[2].replace("_", " ")
    yield entry("Counting a period", "", [*_COUNTING, f"Times are local, in the time zone of {zone}"])
    yield entry("The rule on closed days", "", _moves(voice))
    weekly = words.listing((one.title() for one in dict.fromkeys(("saturday", "sunday", *rule.closed_on))), "or")
    lines: list[Piece] = [
        f"A business day is any day but a {weekly}, a holiday, or a day that staff record as a closure",
        f"A holiday on a Saturday {KEPT[rule.on_saturday]}, and one on a Sunday {KEPT[rule.on_sunday]}",
        Line("The holidays are", tuple(map(_holiday, rule.kept))) if rule.kept else "There are no holidays",
        f"The town does not keep {words.listing(rule.without, 'or')}" if rule.without else "",
    ]
    yield entry("Business days and holidays", book.section(rule.cite), lines)
    for meeting in book.meetings.values():
        yield entry(meeting.label, "", _meeting(meeting), "Meeting")


def _moves(voice: Voice) -> Iterator[Piece]:
    for party, called in PARTIES.items():
        lead = f"When a period of days, months or years for {called} ends on a closed day, it"
        condition = next((one for key, one in voice.book.counting.moves.items() if key == party), None)
        if condition is None:
            yield f"{lead} does not move"
        elif isinstance(condition, All) and not condition.all:
            yield f"{lead} moves to the next business day"
        else:
            yield joined(f"{lead} moves to the next business day if ", voice.condition(condition))
    yield "That is for deadlines. A period in a defined term, a defect or a penalty moves only if its own rule says so"
    yield "The same holds for a period that is counted backward. A date that staff set never moves"


def _holiday(rule: Holiday) -> Line:
    month = MONTHS[(rule.month or 1) - 1].title()
    when = f"{month} {rule.day}" if rule.day else f"the {ordinal(rule.nth or 1)} {str(rule.weekday).title()} of {month}"
    when = "Easter Sunday" if rule.easter else when
    if rule.plus_days:
        when = f"{words.count(abs(rule.plus_days), 'day')} {'after' if rule.plus_days > 0 else 'before'} {when}"
    when += f", every {rule.every_years} years" * (rule.every_years > 1)
    when += f", from {rule.from_year}" * bool(rule.from_year) + f", through {rule.until_year}" * bool(rule.until_year)
    for day, way in (("Saturday", rule.on_saturday), ("Sunday", rule.on_sunday)):
        when += f"; on a {day} it {KEPT[way]}" if way else ""
    return Line(f"{rule.name}: {when}. {rule.note}".strip())


def _meeting(rule: MeetingRule) -> Iterator[Piece]:
    if rule.weekday:
        yield f"It is held on the {words.listing(map(ordinal, rule.weeks))} {rule.weekday.title()} of each month"
        yield f"One that falls on a holiday or a closure {ON_HOLIDAY[rule.on_holiday]}"
    if rule.skip_months:
        yield f"None is held in {words.listing((MONTHS[one - 1].title() for one in rule.skip_months), 'or')}"
    for lead, days in (("Meetings are set for", rule.dates), ("Meetings are called off on", rule.not_on)):
        yield f"{lead} {'; '.join(map(words.long_day, days))}" if days else ""
    yield f"It begins at {words.clock_time(rule.at)}" if rule.at else ""
