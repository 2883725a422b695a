import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall.readers.errors import InputError
from outfall.web.matters import actions
from outfall.web.matters.models import Matter
from outfall.web.places.models import Property
from outfall.web.towns.log import verify
from outfall.web.towns.models import LogEntry
from tests.matters.clerk import Clerk, moment

NEW = "/t/bolton-ct/cases/new/"


def test_a_place_and_a_few_words_open_a_case(staff_client, set_clock):
    response = staff_client.post(NEW, {"place": "Behind the mill", "summary": "Foam"}, follow=True)
    matter = Matter.objects.get()
    assert (matter.number, matter.place.address, matter.summary) == ("2026-001", "Behind the mill", "Foam")
    assert "No responsible party yet" in response.text


def test_a_known_address_is_the_same_property_however_it_is_typed(actor):
    Clerk(actor, place="12 Elm Street")
    Clerk(actor, place=" 12  elm ST. ")
    assert Property.objects.count() == 1


def test_numbers_start_again_each_year_and_in_each_town(actor, actor_for, outsider):
    numbers = [Clerk(actor, received=moment(day)).matter.number for day in ("2025-12-30", "2026-01-02", "2026-01-03")]
    assert numbers == ["2025-001", "2026-001", "2026-002"]
    assert Clerk(actor_for(outsider)).matter.number == "2026-001"


def test_the_complainant_stays_out_of_the_log(actor, town):
    clerk = Clerk(actor, complainant={"name": "Nosy Neighbor", "phone": "555-0199"})
    details = {"place": "1 Example Way", "summary": "Oil", "complainant": {"name": "Noel Neighbor"}}
    actions.edit_case(clerk.actor, clerk.matter, version=1, **details)
    assert clerk.fresh.complainant.name == "Noel Neighbor"
    logged = b"".join(bytes(entry.body) for entry in LogEntry.objects.all())
    assert b"complainant's details" in logged
    assert b"Neighbor" not in logged and b"555-0199" not in logged
    assert verify(town) == []


def test_a_double_click_opens_one_case(staff_client):
    for _ in range(2):
        staff_client.post(NEW, {"place": "Behind the mill", "summary": "Foam", "key": "one"})
    assert Matter.objects.count() == 1


def test_a_failed_form_keeps_the_words_and_the_photo(staff_client):
    photo = SimpleUploadedFile("drain.txt", b"a note")
    page = staff_client.post(NEW, {"place": "", "summary": "Foam at the pipe", "files": photo}).text
    assert "Foam at the pipe" in page and "drain.txt" in page
    assert "Where is it?:" in page
    assert not Matter.objects.exists()


def test_a_complaint_cannot_come_in_tomorrow(actor):
    with pytest.raises(InputError, match="has not come yet") as refusal:
        Clerk(actor, received=moment("2026-05-21"))
    assert refusal.value.field == "received"


def test_only_the_towns_working_staff_take_or_hold_a_case(actor, actor_for, reader, outsider):
    with pytest.raises(PermissionDenied):
        Clerk(actor_for(reader))
    for user in (reader, outsider):
        with pytest.raises(InputError, match="not among those who work"):
            Clerk(actor, assignee=user)


def test_a_stale_form_cannot_erase_the_complainant_but_can_mend_the_date(staff_client, clerk):
    fields = {"place": "1 Example Way", "summary": "Oil in the gutter", "version": clerk.fresh.version}
    staff_client.post(clerk.url("edit"), {**fields, "phone": "555-0199"})
    assert "This case changed after you opened the form" in staff_client.post(clerk.url("edit"), fields).text
    fields |= {"version": clerk.fresh.version, "phone": "555-0199", "opened_on": "5/1/2026"}
    staff_client.post(clerk.url("edit"), fields)
    assert (clerk.fresh.complainant.phone, clerk.fresh.opened_on) == ("555-0199", moment("2026-05-01"))
