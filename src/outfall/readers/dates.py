"""Dates and times as people in the United States type them.

A general parser would fill in a missing year, or swap day and month, without saying so. Here either is an error.
"""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from outfall.readers.errors import InputError, quoted
from outfall.readers.text import tidy

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_YEARS = range(1900, 2200)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4}|\d{2})"
_DATES = [
    re.compile(pattern + r"(?![\d:/])", re.ASCII)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})",
        r"(?P<year>\d{4})(?P<month>\d{2})(?P<day>\d{2})",
        rf"(?P<month>\d{{1,2}}) ?[-/] ?(?P<day>\d{{1,2}}) ?[-/] ?{_YEAR}",
        rf"(?P<month>[a-z]{{3,9}})\.?[ -]?{_DAY}(?:, ?|[ -]){_YEAR}",
        rf"{_DAY}(?: of |[ -]?)(?P<month>[a-z]{{3,9}})\.?,?[ -]?{_YEAR}",
    )
]
_WEEKDAY = re.compile(r"(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.](?P<minute>\d{2})(?::(?P<second>\d{2})(?:\.(?P<fraction>\d+))?)?)?"
    r"(?: ?(?P<half>[ap])\.? ?(?:m\.?)?)?"
    r"(?: ?(?P<zone>z|utc|gmt|[ecmp][sd]t|[+-]\d{1,2}(?::?\d{2})?))?",
    re.ASCII,
)
_ZONE_HOURS = {"z": 0, "utc": 0, "gmt": 0, "edt": -4, "est": -5, "cdt": -5, "cst": -6, "mdt": -6, "mst": -7}
_ZONE_HOURS |= {"pdt": -7, "pst": -8}


def read_date(text: str) -> date:
    """The day that ``text`` names. A time after it is allowed, and dropped."""
    day, rest = _split(text)
    if rest:
        _read_time(rest, text)
    return day


def read_moment(text: str, zone: tzinfo) -> date | datetime:
    """A bare date, or an instant in ``zone``. A time is taken as local unless it carries an offset."""
    day, rest = _split(text)
    if not rest:
        return day
    clock = _read_time(rest, text)
    if clock.tzinfo:
        return datetime.combine(day, clock).astimezone(zone)
    moment = datetime.combine(day, clock, zone)
    if moment.astimezone(UTC).astimezone(zone).time() != clock:
        raise InputError(f"There was no such time as {quoted(text)}: the clocks went forward that night.")
    return moment


def read_time(text: str) -> time:
    """A time of day on its own."""
    return _read_time(tidy(text).lower(), text).replace(tzinfo=None)


def _split(text: str) -> tuple[date, str]:
    typed = re.sub("[\u2010-\u2015\u2212]", "-", tidy(text).lower())
    if weekday := _WEEKDAY.match(typed):
        typed = typed[weekday.end() :]
    match = next(filter(None, (pattern.match(typed) for pattern in _DATES)), None)
    if match is None:
        raise InputError(f"{quoted(text)} is not a date. Write it like 3/2/2026, March 2, 2026 or 2026-03-02.")
    day = _build(match, text)
    if weekday and not WEEKDAYS[day.weekday()].startswith(weekday[1]):
        raise InputError(f"{quoted(text)} names the wrong weekday: that date is a {WEEKDAYS[day.weekday()].title()}.")
    return day, re.sub(r"^(?:t(?=\d)|[ ,]*(?:at |@ ?|- )?)", "", typed[match.end() :])


def _build(match: re.Match[str], text: str) -> date:
    year, named = int(match["year"]), match["month"]
    if len(match["year"]) == 2:
        year += 2000 if year < 69 else 1900
    month = int(named) if named.isdigit() else next((n for n, m in enumerate(MONTHS, 1) if m.startswith(named)), 0)
    if not 1 <= month <= 12:
        raise InputError(f"{quoted(text)} is impossible: there is no month {named}. The month comes before the day.")
    if year not in _YEARS:
        raise InputError(f"{quoted(text)} has a year outside {_YEARS[0]} to {_YEARS[-1]}.")
    try:
        return date(year, month, int(match["day"]))
    except ValueError:
        name = MONTHS[month - 1].title()
        raise InputError(f"{quoted(text)} is impossible: {name} {year} has no day {int(match['day'])}.") from None


def _read_time(typed: str, text: str) -> time:
    match = _TIME.fullmatch(re.sub(r"^(?:12(?::00)? ?)?noon", "12:00", typed))
    if match is None or not (match["minute"] or match["half"]):
        raise InputError(f"The time in {quoted(text)} cannot be read. Write it like 2:00 pm or 14:00.")
    hour = int(match["hour"])
    try:
        if match["half"]:
            if not 1 <= hour <= 12:
                raise ValueError
            hour = hour % 12 + (12 if match["half"] == "p" else 0)
        microsecond = int((match["fraction"] or "").ljust(6, "0")[:6])
        return time(hour, int(match["minute"] or 0), int(match["second"] or 0), microsecond, _offset(match["zone"]))
    except ValueError:
        raise InputError(f"The time in {quoted(text)} is impossible.") from None


def _offset(typed: str | None) -> tzinfo | None:
    if typed is None:
        return None
    if typed in _ZONE_HOURS:
        return timezone(timedelta(hours=_ZONE_HOURS[typed]))
    digits = typed[1:].replace(":", "")
    hours, minutes = (digits, "0") if len(digits) <= 2 else (digits[:-2], digits[-2:])
    span = timedelta(hours=int(hours), minutes=int(minutes))
    return timezone(-span if typed[0] == "-" else span)
