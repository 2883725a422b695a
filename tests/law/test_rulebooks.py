"""A town's own rulebook, given by its path."""

import json
import shutil
from pathlib import Path

import pytest

from outfall import law
from outfall.readers.errors import InputError
from tests.law.soups import TOWNS, docket_of

ELM_FALLS = Path(__file__).with_name("elm-falls")


def elm_falls(as_of, *events, **facts):
    events = [{"event": name, "at": at} for name, at in events]
    return law.plain(docket_of({"town": str(ELM_FALLS), "as_of": as_of, "events": events, **facts}, strict=True))


def clocks(docket, name):
    return [(clock["due"], clock["status"]) for clock in docket["clocks"] if clock["id"] == name]


@pytest.mark.parametrize(
    ("found", "as_of", "due", "status"),
    [
        ("2026-03-02", "2026-03-04 16:30", "2026-03-04T16:30:00-06:00", "open"),
        ("2026-03-02", "2026-03-04 17:31 EST", "2026-03-04T16:30:00-06:00", "overdue"),
        ("2026-03-03T05:00Z", "2026-03-03", "2026-03-04T16:30:00-06:00", "open"),
        # July 4 is a Saturday, and is kept on the Monday.
        ("2026-07-02", "2026-07-03", "2026-07-07T16:30:00-05:00", "open"),
    ],
)
def test_a_period_ends_at_a_set_hour_in_the_towns_own_zone(found, as_of, due, status):
    assert clocks(elm_falls(as_of, ("violation_found", found)), "correct") == [(due, status)]


@pytest.mark.parametrize(
    ("filed", "meeting"),
    [
        ("2026-01-03", "2026-01-13T19:00:00-06:00"),
        ("2026-01-04", "2026-01-27T19:00:00-06:00"),
        # The second Tuesday of March is Founders' Day.
        ("2026-02-20", "2026-03-31T19:00:00-05:00"),
        ("2026-12-21", "2027-01-12T19:00:00-06:00"),
    ],
)
def test_an_appeal_is_heard_at_the_first_meeting_ten_days_on(filed, meeting):
    assert clocks(elm_falls(filed, ("appeal_filed", filed)), "hear") == [(meeting, "open")]


def test_a_recurring_duty_moves_off_closed_days_without_drifting():
    # June 6 is a Saturday in 2026, a Sunday in 2027 and a Tuesday in 2028.
    docket = elm_falls("2027-12-01", ("pond_accepted", "2025-06-06"), ("report_filed", "2026-06-08"))
    assert clocks(docket, "report") == [("2026-06-08", "met"), ("2027-06-07", "overdue"), ("2028-06-06", "open")]


def test_a_day_of_the_year_recurs_and_never_moves():
    docket = elm_falls("2026-11-02", ("pond_accepted", "2024-11-02"))
    assert clocks(docket, "mow") == [("2025-11-01", "overdue"), ("2026-11-01", "overdue"), ("2027-11-01", "open")]


def test_a_recurring_duty_stops_when_it_is_moot():
    events = ("pond_accepted", "2025-06-06"), ("report_filed", "2026-06-01"), ("pond_removed", "2026-09-01")
    assert clocks(elm_falls("2031-01-01", *events), "report") == [("2026-06-08", "met"), ("2027-06-07", "moot")]


@pytest.mark.parametrize(
    ("facts", "most"),
    [
        ({}, "125.00"),
        ({"prior_offenses": ["2025-12-31"]}, "125.00"),
        ({"prior_offenses": ["2026-01-01"]}, "150.00"),
        ({"respondent": "business"}, "1000.00"),
    ],
)
def test_tiers_turn_on_the_respondent_and_the_calendar_year(facts, most):
    assert elm_falls("2026-03-03", ("violation_found", "2026-03-02"), **facts)["penalties"][0]["max"] == most


def test_a_case_that_no_tier_covers_is_an_error_and_not_a_zero():
    with pytest.raises(InputError, match="tiers"):
        elm_falls("2026-03-03", ("violation_found", "2026-03-02"), respondent="state")


@pytest.mark.parametrize(
    ("file", "right", "wrong", "field", "cause"),
    [
        ("clocks", "2 days", "2 fortnights", "clocks.correct.due.count", "Write a period"),
        ("clocks", "    party: town\n", "", "clocks.hear.party", "missing"),
        ("clocks", "party: town", "party: city", "clocks.hear.party", "town, respondent"),
        ("clocks", "met_by: appeal_heard", "met_bye: appeal_heard", "clocks.hear.met_bye", "Did you mean met_by"),
        ("clocks", "met_by: appeal_heard", "met_by: appeal_herd", "clocks.hear.met_by.1", "Did you mean appeal_heard"),
        ("clocks", "{yearly: 11-01}", "{anually: 11-01}", "clocks.mow.due", "one of these keys"),
        ("clocks", "{yearly: 11-01}", "{yearly: 13-01}", "clocks.mow.due.yearly", "like 11-01"),
        ("clocks", "{yearly: 11-01}", "{clock: mow}", "clocks.mow", "circle"),
        ("clocks", "{yearly: 11-01}", "[1, 2]", "clocks.mow.due", "single value"),
        ("clocks", "every: 1 year", "every: 5 hours", "clocks.report", "days, months or years"),
        ("clocks", "meeting: board", "meeting: council", "clocks.hear.due", "no meeting"),
        ("clocks", "4:30 pm", "25:00", "clocks.correct.due.at", "impossible"),
        ("clocks", "  hear:", "  correct:", "line 9", "twice"),
        ("rulebook", "America/Chicago", "../Central", "town.time_zone", "not a time zone"),
        ("rulebook", "month: 3, day: 10", "month: 2, day: 30", "calendar.holidays.1", "does not have that day"),
        ("rulebook", "{max: 50,", "{min: 60, max: 50,", "penalties.fine.tiers.1", "above its max"),
        ("rulebook", "is: business", "is: busines", "penalties.fine.tiers.3.if", "Did you mean business"),
        ("rulebook", "calendar_year", "5 hours", "penalties.fine.look_back", "days, months or years"),
        ("rulebook", ", pond_removed]", "]", "procedure", "pond_removed"),
        ("rulebook", "{verdict: pro", "{sources: other, verdict: pro", "discharges.rules", "every discharge"),
        ("rulebook", "format: 1", "format: 1\ninclude: calendars/zz", "include", "no shared part"),
    ],
)
def test_a_slip_names_its_file_and_key(tmp_path, file, right, wrong, field, cause):
    folder = shutil.copytree(ELM_FALLS, tmp_path / "town")
    assert law.load_rulebook("town", beside=tmp_path).id == "elm-falls"
    path = folder / f"{file}.yaml"
    path.write_text(path.read_text().replace(right, wrong, 1) + "\n# Edited.\n")
    with pytest.raises(InputError, match=cause) as refusal:
        law.load_rulebook("town", beside=tmp_path)
    assert (refusal.value.file, refusal.value.field) == (str(path), field)


@pytest.mark.parametrize("town", TOWNS)
def test_a_rulebook_survives_being_stored_as_json(town):
    assert repr(law.parse_rulebook(json.loads(json.dumps(law.read_rulebook(town))))) == repr(law.load_rulebook(town))


def test_an_event_in_another_file_takes_its_place_in_the_procedure(tmp_path):
    folder = shutil.copytree(ELM_FALLS, tmp_path / "town")
    more = "events:\n  b: {label: B, action: B, topic: T, after: a}\n  a: {label: A, action: A, topic: T, after: %s}\n"
    (folder / "more.yaml").write_text(more % "[no_such_step, appeal_filed]")
    assert "appeal_filed a b appeal_heard" in " ".join(law.load_rulebook(folder).procedure)
    (folder / "more.yaml").write_text(more % "apeal_filed")
    with pytest.raises(InputError, match="Did you mean appeal_filed") as refusal:
        law.load_rulebook(folder)
    assert (refusal.value.file, refusal.value.field) == (str(folder / "more.yaml"), "events.a.after")
