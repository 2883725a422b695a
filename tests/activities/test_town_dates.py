"""The towns are set up on March 2, 2026."""

from datetime import date

import pytest

from outfall.readers.errors import InputError
from outfall.web.activities import actions, permit_dates, program, records
from outfall.web.activities.models import Done, ProgramStep
from outfall.web.matters import agenda
from outfall.web.matters.models import Matter
from outfall.web.screening.figures import check_figures
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role
from tests.matters.clerk import Clerk, moment
from tests.pages import hidden


def send(client, url, **typed):
    return client.post(url, hidden(client.get(url)) | typed)


def dates(actor, at, kind="permit-"):
    found = agenda.duties(actor.at(moment(f"{at} 12:00")), all_cases=True)
    return [(one.key.removeprefix(kind), str(one.day)) for one in found if one.key.startswith(kind)]


def test_a_new_town_is_not_late_for_what_fell_due_before_it_began(actor):
    coming = [("notice_due-2026", "2027-01-31"), ("posting_due-2026", "2027-02-15")]
    assert dates(actor, "2026-03-02") == [("report_due-2025", "2026-04-01"), *coming]
    assert dates(actor, "2026-04-02") == [("report_due-2025", "2026-04-01"), *coming, ("report_due-2026", "2027-04-01")]
    actions.set_opening(actor.at(moment("2026-05-20 12:00")), version=1, began_on=date(2026, 5, 1))
    assert dates(actor, "2026-05-20") == [*coming, ("report_due-2026", "2027-04-01")]


def test_each_states_dates_and_the_doubt_about_one(make_town, now):
    new_york, mass = (Actor.local(make_town(name), now) for name in ("north-salem-ny", "chicopee-ma"))
    assert [day for _, day in dates(new_york, "2026-03-02")] == ["2026-04-01", "2026-04-01", "2026-10-01"]
    (duty,) = permit_dates.duties(mass)
    assert duty.day == date(2026, 9, 28)
    assert duty.why == "It covers July 1, 2025 to June 30, 2026. Check against your permit."
    check_figures(mass, {"report_due": "September 30"}, version=1)
    (moved,) = permit_dates.duties(mass)
    assert (moved.key, moved.day, "Check" in moved.why) == (duty.key, date(2026, 9, 30), False)


def test_a_date_is_on_today_until_it_is_marked_done(actor, staff_client, inspector, client_for, set_clock):
    url, label = "/t/bolton-ct/dates/permit/2025/report_due/", "It covers January 1, 2025 to December 31, 2025."
    assert label in staff_client.get("/t/bolton-ct/").text
    assert client_for(inspector).post(url).status_code == 403
    assert "before its reporting year began" in send(staff_client, url, day="2016-04-01").text
    send(staff_client, url, day="2026-04-02")
    assert "already marked" in send(staff_client, url, day="2026-04-01").text
    assert label not in staff_client.get("/t/bolton-ct/").text
    assert "Done late" in staff_client.get("/t/bolton-ct/dates/").text
    page = Done.objects.get().get_absolute_url()
    send(staff_client, f"{page}correct/", day="2026-04-01")
    assert "Done late" not in staff_client.get("/t/bolton-ct/dates/").text
    assert client_for(inspector).post(page, {"reason": "Not sent"}).status_code == 403
    send(staff_client, page, reason="Not sent")
    assert ("report_due-2025", "2026-04-01") in dates(actor, "2026-05-20")


def test_a_tmdl_is_recorded_without_a_case(make_town, make_user, client_for, set_clock, actor_for):
    user = make_user(make_town("north-salem-ny"), Role.COORDINATOR)
    client, actor, add = client_for(user), actor_for(user), "/t/north-salem-ny/dates/steps/add"
    set_clock("2026-10-01 12:00")
    send(client, f"{add}/tmdl_approved/", day="2026-03-10", subject="Mill Pond")
    send(client, f"{add}/tmdl_approved/", day="2026-08-31", subject="Long Lake")
    pond, lake = ProgramStep.objects.order_by("pk")
    # Six months from August 31 end on Sunday, February 28, as in the rulebook's own scenario.
    assert [day for _, day in dates(actor, "2026-10-01", "program-")] == ["2026-09-10", "2027-03-01"]
    assert "Update the stormwater program for the TMDL: Mill Pond" in client.get("/t/north-salem-ny/").text

    assert "before the step" in send(client, f"{add}/program_updated/", day="2026-08-01", answers=lake.pk).text
    send(client, f"{add}/program_updated/", day="2026-09-20", answers=lake.pk)
    later = actor.at(moment("2026-10-01 12:00"))
    assert [one.clock.status for one in program.program_dates(later)] == ["overdue", "met"]
    assert "Done on Sun, Sep 20, 2026" in client.get("/t/north-salem-ny/dates/").text
    records.remove(later, lake, reason="Not ours")
    send(client, f"{pond.get_absolute_url()}correct/", day="2026-04-15", subject="Mill Pond")
    assert [day for _, day in dates(actor, "2026-10-01", "program-")] == ["2026-10-15"]
    assert "Apr 15, 2026" in client.get(pond.get_absolute_url()).text
    assert not Matter.objects.exists()

    clerk = Clerk(actor)
    assert "TMDL" not in client.get(f"{clerk.url()}steps/").text
    with pytest.raises(InputError, match="own program"):
        clerk.record("tmdl_approved", "2026-05-01")
    assert client.get(f"{add}/violation_found/").status_code == 404


@pytest.mark.parametrize(
    ("starts", "ends", "duty"),
    [
        ("standards_notice_received", "standards_actions_taken", "discharges to meet the standard: Mill Pond"),
        ("listed_water_found", "listed_water_ended", "Allow no increase of the listed pollutant: Mill Pond"),
        ("earlier_tmdl_found", "program_updated", "reduction: Mill Pond"),
    ],
)
def test_a_special_condition_with_no_date_stays_on_today(
    make_town, make_user, client_for, actor_for, starts, ends, duty
):
    user = make_user(make_town("north-salem-ny"), Role.COORDINATOR)
    client, add = client_for(user), "/t/north-salem-ny/dates/steps/add"
    send(client, f"{add}/{starts}/", day="2026-02-02", subject="Mill Pond")
    panel = client.get("/t/north-salem-ny/").text.split('id="standing"')[1].split("</section>")[0]
    assert duty in panel
    assert "Overdue" not in panel
    assert dates(actor_for(user), "2026-10-01", "program-") == []
    send(client, f"{add}/{ends}/", day="2026-02-20", answers=ProgramStep.objects.get().pk)
    assert duty not in client.get("/t/north-salem-ny/").text
