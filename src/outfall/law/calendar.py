"""Which days a town's offices are open, and counting over them."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from functools import lru_cache

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from outfall.law.schema.basics import Period
from outfall.law.schema.calendars import CalendarRule, Holiday, MeetingRule, Weekday
from outfall.readers.dates import MONTHS, WEEKDAYS

DAY = timedelta(days=1)
_HORIZON = timedelta(days=13 * 366)
"""Far enough for the twelfth meeting of a board that meets once a year."""
_FROM_SATURDAY = {"friday": -1, "monday": 2, "tuesday": 3}


class Calendar:
    """A state's holidays together with a town's own closures."""

    def __init__(self, rule: CalendarRule, closures: Mapping[date, str]) -> None:
        self.rule = rule
        self.closures = closures

    def closed_for(self, day: date) -> str | None:
        """Why ``day`` is not a business day, or None when it is one."""
        if day.weekday() >= 5:
            return "weekend"
        weekly = WEEKDAYS[day.weekday()]
        return self._holiday(day) or (f"closed on {weekly.title()}s" if weekly in self.rule.closed_on else None)

    def add_business_days(self, start: date, number: int) -> tuple[date, dict[date, str]]:
        """The ``number``th business day after ``start`` (before it, if negative), and the closed days on the way."""
        day, skipped = start, {}
        for _ in range(abs(number)):
            while reason := self.closed_for(day := day + (DAY if number > 0 else -DAY)):
                skipped[day] = reason
        return day, skipped

    def meetings(self, rule: MeetingRule, start: date) -> Iterator[tuple[date, str]]:
        """The meetings from ``start`` on, in order, each with why it is not held that day, if it is not."""
        last = max([start, *rule.dates, *rule.not_on]) + _HORIZON
        waiting = dict.fromkeys(rule.dates, "")
        month = start.replace(day=1) - relativedelta(months=1)  # A meeting can be put off into the next month.
        while month <= last:
            for day in {_nth_weekday(month, rule.weekday, nth) for nth in rule.weeks} if rule.weekday else ():
                for one, cause in self._held(rule, day):
                    waiting[one] = cause and waiting.get(one, cause)
            month += relativedelta(months=1)
            yield from ((day, waiting.pop(day)) for day in sorted(waiting) if start <= day < month)

    def _held(self, rule: MeetingRule, day: date) -> Iterator[tuple[date, str]]:
        if day.month in rule.skip_months:
            yield day, f"none is held in {MONTHS[day.month - 1].title()}"
        elif day in rule.not_on:
            yield day, "called off"
        elif rule.on_holiday == "held" or not (cause := self._holiday(day)):
            yield day, ""
        else:
            yield day, cause
            if rule.on_holiday != "skipped":
                later = day + 7 * DAY if rule.on_holiday == "next_week" else self.add_business_days(day, 1)[0]
                yield later, "called off" if later in rule.not_on else self._holiday(later) or ""

    def _holiday(self, day: date) -> str | None:
        if name := holidays(self.rule, day.year).get(day):
            return name
        if day in self.closures:
            return f"offices closed: {self.closures[day]}" if self.closures[day] else "offices closed"
        return None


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
        for holiday in rule.kept:
            day = _date_of(holiday, own_year)
            ways = {5: holiday.on_saturday or rule.on_saturday, 6: holiday.on_sunday or rule.on_sunday}
            way = ways.get(day.weekday(), "stays")
            moved = 0 if way == "stays" else _FROM_SATURDAY[way] - (day.weekday() - 5)
            if holiday.kept_in(own_year) and (day + moved * DAY).year == year:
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
