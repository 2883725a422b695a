"""The shipped calendars against the ``holidays`` package."""

import re
from datetime import date, timedelta

import holidays
import pytest
from dateutil.easter import easter

from outfall import law
from outfall.law.calendar import Calendar
from tests.law import cedar

YEARS = range(2023, 2041)
WEEKDAYS = [day for n in range(18 * 365) if (day := date(2023, 1, 1) + timedelta(n)).weekday() < 5]


def calendar(town):
    return Calendar(law.load_rulebook(town).calendar, {})


@pytest.mark.parametrize(("town", "state"), [("bolton-ct", "CT"), ("chicopee-ma", "MA"), ("north-salem-ny", "NY")])
def test_weekday_holidays_agree_with_an_independent_list(town, state):
    listed = holidays.US(subdiv=state, years=YEARS)
    theirs = {day: name for day, name in listed.items() if name != "Susan B. Anthony Day"}  # Not in GCL 24.
    if state == "NY":
        # The package keeps a Saturday holiday on the Friday before. New York does not.
        theirs = {day: name for day, name in theirs.items() if not (day.weekday() == 4 and "observed" in name)}
    closed_for = calendar(town).closed_for
    assert [day for day in WEEKDAYS if closed_for(day)] == [day for day in WEEKDAYS if day in theirs]


@pytest.mark.parametrize(
    ("town", "day", "reason"),
    [
        ("bolton-ct", date(2027, 12, 31), "New Year's Day, observed"),
        ("north-salem-ny", date(2027, 12, 31), None),
        ("north-salem-ny", date(2026, 7, 3), None),
        ("chicopee-ma", date(2026, 7, 3), None),
        ("bolton-ct", date(2022, 6, 20), None),
        ("north-salem-ny", date(2022, 6, 20), "Juneteenth, observed"),
        ("north-salem-ny", date(2020, 6, 19), None),
        ("north-salem-ny", date(2022, 11, 1), None),
        ("north-salem-ny", date(2022, 11, 8), "Election Day"),
        ("bolton-ct", easter(2019) - timedelta(2), "Good Friday"),
    ],
)
def test_the_days_on_which_the_states_differ(town, day, reason):
    assert calendar(town).closed_for(day) == reason


def test_the_federal_calendar_agrees_with_an_independent_list():
    book = cedar.rulebook(calendar__also=[], calendar__without=[])
    theirs, closed_for = holidays.US(years=YEARS, categories="government"), Calendar(book.calendar, {}).closed_for
    by_order = {
        day for day, name in theirs.items() if re.search("Eve|After|Mourning", name, re.I)
    }  # Not in the statute.
    assert {day for day in WEEKDAYS if closed_for(day)} == {day for day in WEEKDAYS if day in theirs} - by_order


@pytest.mark.parametrize(
    ("state", "own"),
    [
        (
            "AK",
            [
                {"name": "Seward's Day", "month": 3, "weekday": "monday", "nth": -1},
                {"name": "Alaska Day", "month": 10, "day": 18},
            ],
        ),
        ("UT", [{"name": "Pioneer Day", "month": 7, "day": 24}]),
        (
            "HI",
            [
                {"name": "Kuhio Day", "month": 3, "day": 26},
                {"name": "Kamehameha Day", "month": 6, "day": 11},
                {"name": "Statehood Day", "month": 8, "weekday": "friday", "nth": 3},
                {"name": "Election Day", "month": 11, "weekday": "monday", "nth": 1, "plus_days": 1, "every_years": 2},
            ],
        ),
    ],
)
def test_another_states_calendar_can_be_written(state, own):
    book = cedar.rulebook(calendar__also=own, calendar__without=["Columbus Day"] if state == "HI" else [])
    theirs, closed_for = holidays.US(subdiv=state, years=YEARS), Calendar(book.calendar, {}).closed_for
    assert [day for day in WEEKDAYS if closed_for(day)] == [day for day in WEEKDAYS if day in theirs]
