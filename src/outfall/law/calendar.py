"""Which days a town's offices are open, and counting over them."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from functools import lru_cache
from itertools import count

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from outfall.law.schema.calendars import CalendarRule, Holiday, MeetingRule, Weekday
from outfall.law.schema.parts import Period
from outfall.readers.dates import WEEKDAYS

DAY = timedelta(days=1)
_SHIFTS = {("saturday", "friday"): -1, ("saturday", "monday"): 2, ("sunday", "monday"): 1}


class Calendar:
    """A state's holidays together with a town's own closures."""

    def __init__(self, rule: CalendarRule, closures: Mapping[date, str]) -> None:
        self.rule = rule
        self.closures = closures

    def closed_for(self, day: date) -> str | None:
        """Why ``day`` is not a business day, or None when it is one."""
        if day.weekday() >= 5:
            return "weekend"
        if name := holidays(self.rule, day.year).get(day):
            return name
        if day in self.closures:
            return f"offices closed: {self.closures[day]}" if self.closures[day] else "offices closed"
        return None

    def add_business_days(self, start: date, number: int) -> tuple[date, dict[date, str]]:
        """The ``number``th business day after ``start`` (before it, if negative), and the closed days on the way."""
        day, skipped = start, {}
        for _ in range(abs(number)):
            while reason := self.closed_for(day := day + (DAY if number > 0 else -DAY)):
                skipped[day] = reason
        return day, skipped

    def next_meeting(self, rule: MeetingRule, start: date) -> date:
        """The first regular meeting on or after ``start`` that falls on no holiday or closure."""
        return next(day for day in _meetings(rule, start) if day >= start and self.closed_for(day) in (None, "weekend"))


def shift(start: date, period: Period, times: int = 1) -> date:
    """``start`` moved by calendar days, months or years. A month too short for the day ends on its last."""
    length = period.length * times
    if period.unit == "day":
        return start + length * DAY
    return start + relativedelta(months=length * {"month": 1, "year": 12}[period.unit])


@lru_cache(maxsize=256)
def holidays(rule: CalendarRule, year: int) -> dict[date, str]:
    """The holidays of ``year``, on the days on which they are kept."""
    kept = {}
    for own_year in (year, year + 1, year - 1):  # A weekend holiday can be kept across New Year.
        for holiday in rule.holidays:
            day = _date_of(holiday, own_year)
            name = WEEKDAYS[day.weekday()]
            moved = _SHIFTS.get((name, {"saturday": rule.on_saturday, "sunday": rule.on_sunday}.get(name, "")), 0)
            if own_year >= holiday.from_year and (day + moved * DAY).year == year:
                kept[day + moved * DAY] = f"{holiday.name}, observed" if moved else holiday.name
    return dict(sorted(kept.items()))


def _date_of(holiday: Holiday, year: int) -> date:
    if holiday.month and holiday.day:
        day = date(year, holiday.month, holiday.day)
    elif holiday.month and holiday.weekday and holiday.nth:
        day = _nth_weekday(date(year, holiday.month, 1), holiday.weekday, holiday.nth)
    else:
        day = easter(year)
    return day + holiday.plus_days * DAY


def _nth_weekday(month: date, name: Weekday, nth: int) -> date:
    return month + relativedelta(day=1 if nth > 0 else 31, weekday=weekday(WEEKDAYS.index(name), nth or -1))


def _meetings(rule: MeetingRule, start: date) -> Iterator[date]:
    for months in count():
        yield from sorted(_nth_weekday(start + relativedelta(months=months), rule.weekday, nth) for nth in rule.weeks)
