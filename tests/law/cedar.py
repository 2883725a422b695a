"""Cases in Cedar Bend, a made-up town, under its rulebook as it is or with some keys changed."""

from copy import deepcopy
from functools import cache
from pathlib import Path

from outfall import law
from outfall.law.case import Case, Event
from outfall.law.values import read_value
from outfall.readers.dates import read_moment

CEDAR_BEND = Path(__file__).parent / "cedar-bend"
_data = cache(lambda: law.read_rulebook(CEDAR_BEND))
_plain = cache(lambda: law.parse_rulebook(_data()))


def rulebook(**changes):
    """``penalties__civil__every="7 days"`` sets that key."""
    data = deepcopy(_data())
    for path, value in changes.items():
        *above, key = path.split("__")
        holder = data
        for name in above:
            holder = holder[name]
        holder[key] = value
    return law.parse_rulebook(data) if changes else _plain()


def event(book, text):
    """``citation_issued 2026-03-02 amount=100``."""
    name, at, *pairs = text.split()
    fields = book.events[name].fields
    values = {key: read_value(fields[key], value, book.zone) for key, value in (one.split("=") for one in pairs)}
    return Event(name, read_moment(at, book.zone), values)


def case(book, *events, priors=(), **facts):
    days = [read_moment(day, book.zone) for day in priors]
    return Case([event(book, one) for one in events], prior_offenses=days, **facts)


def docket(as_of, *events, book=None, strict=True, **facts):
    book = book or rulebook()
    return law.plain(
        law.compute_docket(book, case(book, *events, **facts), read_moment(as_of, book.zone), strict=strict)
    )


def named(results, name):
    return next(one for one in results if one["id"] == name)
