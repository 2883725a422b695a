"""The dates of a maintenance schedule, counted by hand."""

from datetime import date

import pytest

from outfall.web.towns.models import Role
from outfall.web.upkeep.models import Practice
from outfall.web.upkeep.tasks import done_on, next_due, period_of
from tests.exports.walking import table
from tests.pages import hidden
from tests.permits.office import words
from tests.permits.test_practices import ADD, TASK, permit


def test_only_words_with_one_meaning_give_a_period():
    for period, phrases in {
        "14 days": ["Every other week", "every 2 weeks"],
        "3 months": ["Quarterly, and after major storms", "4 times per year"],
        "6 months": ["At least twice a year.", "Semi-annually", "Spring and fall", "Every six months or as needed"],
        "1 year": ["Annually", "Each spring", "every year"],
        "5 years": ["Once every five years"],
        "None": ["Biannually", "As needed", "Every 0 days", "Monthly for a year, then yearly", "Every 3 to 5 years"],
    }.items():
        assert [str(period_of(one)) for one in phrases] == [period] * len(phrases)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        (["2026-08-31"], "2027-02-28"),
        (["2026-08-10"], "2027-02-28"),
        (["2026-08-10", "2026-09-15"], "2027-02-28"),
        (["2026-04-01"], "2026-08-31"),
        (["2026-08-31", "2027-02-28"], "2027-08-31"),
        (["2027-10-01"], "2028-02-29"),
    ],
)
def test_work_moves_the_date_on_and_keeps_its_season(days, expected):
    task = {"work": "Mow", "often": "Twice a year", "by": "The owner", "due": "2026-08-31"}
    for day in days:
        task = done_on(task, date.fromisoformat(day))
    assert str(next_due(task)) == expected


def test_staff_see_what_is_due_and_record_it_done(office, make_user, client_for):
    def dates():
        rows = table(office.client.get(office.url("permits/maintenance/tasks/?format=csv")).content)
        return [(row["Task"], row["Due"], row["Last done"]) for row in rows]

    assert "No tasks yet" in office.read("permits/maintenance/tasks/")
    matter = permit(office)
    typed = TASK | {"due_0": "5/1/2026", "work_1": "Dredge", "often_1": "As needed", "by_1": "A contractor"}
    url = office.url(ADD, matter)
    assert "cannot be counted from these words" in words(office.send(url, called="B-1", due_1="6/1/2026", **typed))
    assert office.send(url, called="B-1", **typed).status_code == 302
    assert dates() == [("Mow the banks", "2026-05-01", ""), ("Dredge", "", "")]
    assert "Mow the banks Not reported done Was due Fri, May 1, 2026" in office.read("permits/maintenance/")

    own = office.url(f"permits/maintenance/{Practice.objects.get().pk}/")
    url = f"{own}done/"
    assert "at least one task" in words(office.send(url))
    assert "has not come yet" in words(office.send(url, done_0="5/21/2026"))
    assert client_for(make_user(office.town, Role.READ_ONLY)).get(url).status_code == 403
    inspector = client_for(make_user(office.town, Role.INSPECTOR))
    sent = hidden(inspector.get(url)) | {"done_0": "5/9/2026"}
    assert [inspector.post(url, sent).status_code for _ in range(2)] == [302, 302]
    assert "Give a later day" in words(office.send(url, done_0="5/9/2026"))
    assert "Mow the banks: done Sat, May 9, 2026" in office.read(matter=matter)
    office.send(f"{own}schedule/", **typed | {"due_0": "11/1/2026", "by_0": "A landscaper"})
    assert dates()[0] == ("Mow the banks", "2026-11-01", "2026-05-09")
    office.send(f"{own}schedule/", **typed)
    assert dates()[0] == ("Mow the banks", "2026-05-01", "")


def test_the_panel_offers_what_is_awaited(office):
    matter = permit(office)
    office.record(matter, "upkeep_fund_required", amount="5,000", years="10")
    assert "Record the fund or escrow" in office.read(matter=matter).split("Other assurances")[1]
    typed = {"form": "bond", "amount": "5,000", "until": "5/19/2027"}
    assert "ends before the years that were required" in words(office.step(matter, "upkeep_fund_established", **typed))
    office.record(matter, "upkeep_fund_established", **typed | {"until": "5/19/2036"})
    assert "Record a draw on the fund" in office.read(matter=matter)


def test_letters_to_the_owner_print_the_schedule(office):
    matter = permit(office)
    office.record(matter, "certification_required", first_due="6/1/2026")
    office.send(office.url(ADD, matter), called="B-1", due_0="9/1/2026", **TASK)
    line = "B-1: Mow the banks (Twice a year; The owner; next due September 1, 2026)"
    assert line in office.issue(matter, "new_owner")
    [to] = office.client.get(office.url("permits/letters/")).context["rows"]
    assert line in office.read(f"permits/letters/preview/{to.key}/")
