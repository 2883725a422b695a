"""Hours, meetings and deemed service. Each date was counted on a 2026 wall calendar."""

import pytest

from outfall.readers.errors import InputError
from tests.law.cedar import docket, named, rulebook


def appeal(served, method="hand", **changes):
    events = f"notice_issued {served[:10]}", f"notice_served {served} method={method}"
    return named(docket(served[:10], *events, book=rulebook(**changes))["clocks"], "appeal")


def hearing(filed, **changes):
    return named(docket(filed, f"appeal_filed {filed}", book=rulebook(**changes))["clocks"], "hear")


@pytest.mark.parametrize(
    ("served", "method", "due"),
    [
        ("2026-03-06", "hand", "2026-03-13T16:30:00-07:00"),  # The clocks go forward on March 8.
        ("2026-10-30", "hand", "2026-11-06T16:30:00-08:00"),
        ("2026-10-09", "hand", "2026-10-16T16:30:00-07:00"),  # Columbus Day is not kept.
        ("2026-11-20", "first_class_mail", "2026-12-02T16:30:00-08:00"),  # Served on the 23rd; two days are closed.
    ],
)
def test_business_days_end_at_an_hour(served, method, due):
    assert appeal(served, method)["due"] == due


@pytest.mark.parametrize(
    ("zone", "served", "due", "expected"),
    [
        ("America/Phoenix", "2026-03-07T12:00", {"count": "24 hours"}, "2026-03-08T12:00:00-07:00"),
        ("America/Denver", "2026-03-07T12:00", {"count": "24 hours"}, "2026-03-08T13:00:00-06:00"),
        ("America/Anchorage", "2026-10-31T12:00", {"count": "24 hours"}, "2026-11-01T11:00:00-09:00"),
        ("Pacific/Honolulu", "2026-03-02", {"count": "2 weeks", "at": "noon"}, "2026-03-16T12:00:00-10:00"),
        ("America/Chicago", "2026-03-08", {"at": "2:30 am"}, "2026-03-08T03:30:00-05:00"),
        ("America/Chicago", "2026-11-01", {"at": "1:30 am"}, "2026-11-01T01:30:00-05:00"),
        ("America/Chicago", "2026-03-09", {"count": "1 day", "before": "this", "moves": "always"}, "2026-03-06"),
        ("America/Chicago", "2026-03-09", {"count": "1 calendar day", "before": "this"}, "2026-03-08"),
    ],
)
def test_zones_and_changes_of_the_clocks(zone, served, due, expected):
    assert appeal(served, town__time_zone=zone, letters={}, clocks__appeal__due=due)["due"] == expected


def test_a_four_day_week():
    found = appeal("2026-03-05", calendar__closed_on="friday")
    assert found["due"] == "2026-03-16T16:30:00-07:00"
    assert "Fri, Mar 6, 2026 (closed on Fridays)" in " ".join(found["why"])


@pytest.mark.parametrize(
    ("filed", "day", "said"),
    [
        ("2026-03-06", "2026-03-16", "Counting 10 days after Fri, Mar 6, 2026 gives Mon, Mar 16, 2026."),
        ("2026-03-07", "2026-04-06", "on or after Tue, Mar 17, 2026"),
        ("2026-01-05", "2026-01-20", "No meeting on: Mon, Jan 19, 2026 (Martin Luther King Jr. Day)."),
        ("2026-01-10", "2026-01-20", "on or after Tue, Jan 20, 2026"),
        ("2026-05-25", "2026-07-06", "Mon, Jun 15, 2026 (called off)"),
        ("2026-07-15", "2026-08-26", "Mon, Aug 17, 2026 (none is held in August)"),
    ],
)
def test_the_next_meeting_at_least_ten_days_away(filed, day, said):
    found = hearing(filed)
    assert found["due"].startswith(f"{day}T19:00")
    assert said in " ".join(found["why"])


@pytest.mark.parametrize(("way", "day"), [("skipped", "02-02"), ("next_week", "01-26"), ("held", "01-19")])
def test_a_meeting_on_a_holiday(way, day):
    assert hearing("2026-01-05", meetings__council__on_holiday=way)["due"].startswith(f"2026-{day}")


def test_the_second_meeting_and_a_list_that_runs_out():
    assert hearing("2026-03-03", clocks__hear__due={"meeting": "council", "nth": 2})["due"].startswith("2026-04-06")
    listed = {"label": "meeting", "dates": ["2026-04-09", "2026-03-12"]}
    assert hearing("2026-03-03", meetings__council=listed)["due"] == "2026-04-09"
    assert hearing("2026-04-01", meetings__council=listed)["due"] is None


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"calendar__without": "Columbus"}, "There is no holiday"),
        ({"meetings__council__weeks": []}, "Give weekday and weeks together"),
        ({"penalties__citation__excludes": "citation"}, "There is no other penalty"),
        ({"penalties__citation__tiers": [{}]}, "Give max, min or amount"),
        ({"penalties__citation__tiers": [{"warning": True, "max": 5}]}, "A warning has no amount"),
        ({"penalties__citation__tiers": None}, "Give either tiers or scales"),
        ({"fines__discounts__percent": 10}, "Give one of percent, amount and to"),
        ({"fines__late_fees__percent": None}, "Give percent, amount or both"),
    ],
)
def test_a_slip_is_named(changes, message):
    with pytest.raises(InputError, match=message):
        rulebook(**changes)
