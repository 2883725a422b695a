"""Dates, amounts and lists as they are written for people."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache

from outfall.readers.dates import MONTHS, WEEKDAYS


def day(value: date) -> str:
    """``Mon, Mar 9, 2026``, whatever the machine's locale."""
    return _day(value.toordinal())


@lru_cache(maxsize=4096)
def _day(ordinal: int) -> str:
    value = date.fromordinal(ordinal)
    return f"{WEEKDAYS[value.weekday()][:3].title()}, {MONTHS[value.month - 1][:3].title()} {value.day}, {value.year}"


def long_day(value: date) -> str:
    """``March 9, 2026``."""
    return f"{MONTHS[value.month - 1].title()} {value.day}, {value.year}"


def long_when(value: date | datetime) -> str:
    """``March 9, 2026, at 11:00 a.m.``, or the day alone for a bare date."""
    return long_day(value) + (f", at {hour(value)}" if isinstance(value, datetime) else "")


def long_deadline(value: date | datetime) -> str:
    """:func:`deadline` as a letter writes it."""
    if isinstance(value, datetime) and value.time() == time.min:
        return f"midnight at the end of {long_day(value.date() - timedelta(days=1))}"
    return long_when(value)


def clock_time(value: time) -> str:
    return f"{value.hour % 12 or 12}:{value.minute:02} {'a.m.' if value.hour < 12 else 'p.m.'}"


def hour(value: datetime) -> str:
    """``11:00 a.m.``, with the zone in the hour that comes twice when the clocks go back."""
    text = clock_time(value.time())
    twice = value.replace(fold=0).utcoffset() != value.replace(fold=1).utcoffset()
    return f"{text} {value.tzname()}" if twice else text


def when(value: date | datetime) -> str:
    """``Mon, Mar 9, 2026, 11:00 a.m.``, or the day alone for a bare date."""
    return f"{day(value)}, {hour(value)}" if isinstance(value, datetime) else day(value)


def deadline(value: date | datetime) -> str:
    """As :func:`when`, but midnight belongs to the day it ends: "Monday, 12:00 a.m." would be taken for Monday."""
    if isinstance(value, datetime) and value.time() == time.min:
        return f"midnight at the end of {day(value.date() - timedelta(days=1))}"
    return when(value)


def relative(value: date | datetime, now: datetime) -> str:
    """``in 2 days``, ``today``, ``3 hours ago``."""
    if isinstance(value, datetime):
        now = now.astimezone(value.tzinfo)
        gap = value.astimezone(UTC) - now.astimezone(UTC)
        if abs(gap) < timedelta(minutes=1):
            return "just now"
        if abs(gap) < timedelta(hours=24):
            rough = count(abs(gap).seconds // 3600, "hour") if abs(gap).seconds >= 3600 else span(abs(gap))
            return f"in {rough}" if gap > timedelta() else f"{rough} ago"
        value = (value - timedelta(microseconds=1)).date()
    days = (value - now.date()).days
    if abs(days) <= 1:
        return ("yesterday", "today", "tomorrow")[days + 1]
    rough = count(round(abs(days) / 365), "year") if abs(days) >= 730 else count(abs(days), "day")
    return f"in {rough}" if days > 0 else f"{rough} ago"


def span(length: timedelta) -> str:
    """``2 days and 3 hours``."""
    parts = {"day": length.days, "hour": length.seconds // 3600, "minute": length.seconds // 60 % 60}
    return listing(count(number, unit) for unit, number in parts.items() if number) or "under a minute"


def count(number: int, noun: str) -> str:
    """``1 day``, ``2 days``."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def money(amount: Decimal) -> str:
    """``$1,200.00``."""
    return f"${amount:,.2f}"


def money_range(low: Decimal, high: Decimal) -> str:
    """``$0.00 to $100.00``, or one amount where there is no choice."""
    if high.is_infinite():
        return f"{money(low)} or more" if low else "any amount (no maximum is stated)"
    return money(low) if low == high else f"{money(low)} to {money(high)}"


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """``a, b and c``."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def lower_first(text: str) -> str:
    """A label as it stands inside a sentence. An abbreviation keeps its capitals."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def sentence(text: str) -> str:
    """``text`` with its capital and one full stop, even after ``a.m.``."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
