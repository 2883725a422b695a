"""The sentences that explain a docket."""

from tests.law.soups import docket_of


def docket(town, as_of, *events, **facts):
    events = [{"event": name, "at": at, **values} for name, at, values in events]
    return docket_of({"town": town, "as_of": as_of, "events": events, **facts}, strict=True)


def test_each_closed_day_is_named():
    spill = ("release_known", "2026-04-02 16:00", {"material": "nonhazardous"})
    assert docket("bolton-ct", "2026-04-02", spill, closures=["2026-04-06"]).clocks[0].why == (
        "Spill became known on Thu, Apr 2, 2026, 4:00 p.m. (material: not hazardous).",
        "Counting 1 business day after Thu, Apr 2, 2026 gives Tue, Apr 7, 2026.",
        "Closed days skipped: Fri, Apr 3, 2026 (Good Friday); Sat, Apr 4, 2026 (weekend); Sun, Apr 5, 2026 (weekend); "
        "Mon, Apr 6, 2026 (offices closed).",
    )


def test_dates_names_and_typed_text_keep_their_capitals():
    events = [
        ("ticket_issued", "2026-06-02", {"offense_date": "2026-06-01", "history": True}),
        ("ticket_served", "2026-06-03", {"method": "certified_mail", "tracking": "Box RA12", "history": True}),
        ("emergency_notified", "2026-06-04", {"agency": "fire", "history": True}),
        ("corrected", None, {"history": True}),
    ]
    assert docket("chicopee-ma", "2026-06-05", *events).history == (
        "Violation corrected on a day not recorded",
        "Ticket issued on Tue, Jun 2, 2026 (date of the offense: Mon, Jun 1, 2026)",
        "Ticket delivered on Wed, Jun 3, 2026 (method: by certified mail; tracking number: Box RA12)",
        "Emergency services notified on Thu, Jun 4, 2026 (agency: Fire Department)",
    )


def test_an_emergency_call_shows_its_delay():
    events = ("release_known", "2026-05-04 08:00", {"material": "oil"}), ("emergency_notified", "2026-05-04 11:30", {})
    assert "after a delay of 3 hours and 30 minutes" in " ".join(
        docket("bolton-ct", "2026-05-05", *events).clocks[0].why
    )


def test_a_hearing_cites_the_reading_that_made_its_appeal_timely():
    # The 15 days end on Saturday, May 16.
    events = ("notice_issued", "2026-05-01", {}), ("appeal_filed", "2026-05-18", {})
    hearing = docket("north-salem-ny", "2026-05-19", *events).clocks[-1]
    assert (hearing.id, str(hearing.due), hearing.readings) == ("hold_hearing", "2026-06-17", ("closed_days",))
