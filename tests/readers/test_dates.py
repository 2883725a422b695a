from datetime import date
from zoneinfo import ZoneInfo

import pytest

from outfall.readers.dates import read_date, read_moment
from outfall.readers.errors import InputError

EASTERN = ZoneInfo("America/New_York")


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-03-02", "2026/3/2", "20260302", "3/2/2026", "03-02-26", " 3 / 2 / 2026 ", "2026\u201303\u201302"),
        *("March 2, 2026", "mar. 2nd 2026", "2 March 2026", "02-Mar-26", "Monday, March 2, 2026", "２０２６-03-02"),
    ],
)
def test_a_date_is_read_as_people_type_it(typed):
    assert read_date(typed) == read_moment(typed, EASTERN) == date(2026, 3, 2)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2026-03-02 14:00", "2026-03-02T14:00:00-05:00"),
        ("3/2/2026 2:00 pm", "2026-03-02T14:00:00-05:00"),
        ("March 2, 2026, at 2\u202fP.M.", "2026-03-02T14:00:00-05:00"),
        ("3/2/2026 noon", "2026-03-02T12:00:00-05:00"),
        ("3/2/2026 12:15 am", "2026-03-02T00:15:00-05:00"),
        ("2026-03-03T02:00:00Z", "2026-03-02T21:00:00-05:00"),
        ("2026-07-01T09:00:00-07:00", "2026-07-01T12:00:00-04:00"),
        ("2026-11-01 1:30", "2026-11-01T01:30:00-04:00"),
        ("2026-11-01 1:30 EST", "2026-11-01T01:30:00-05:00"),
    ],
)
def test_a_time_is_the_towns_unless_it_has_an_offset(typed, meant):
    assert read_moment(typed, EASTERN).isoformat() == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2026-02-29", "February 2026 has no day 29"),
        ("13/2/2026", "no month 13"),
        ("March 2", "not a date"),
        ("yesterday", "not a date"),
        ("3/2/0026", "year outside"),
        ("Tuesday, March 2, 2026", "that date is a Monday"),
        ("2026-03-02 14", "cannot be read"),
        ("2026-03-02 25:00", "impossible"),
        ("2026-03-02 14:00 pm", "impossible"),
        ("2026-03-02 14:00+99:00", "impossible"),
        ("2026-03-08 2:30", "clocks went forward"),
    ],
)
def test_nothing_is_guessed(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_moment(typed, EASTERN)
