from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall.readers.errors import InputError
from outfall.web.fieldwork.actions import record_visit, strike_visit
from outfall.web.fieldwork.extensions import EXTENSIONS, Extension
from outfall.web.fieldwork.models import Task, Visit
from outfall.web.matters.models import Matter
from outfall.web.towns.log import verify
from tests.fieldwork.crew import OVERFLOW, SOUND, add_asset, posted
from tests.matters.clerk import moment
from tests.pages import hidden
from tests.public.photos import GIF

FORM = "/t/bolton-ct/field/forms/catch-basin/"
BROKEN, FULL = SOUND | {"grate": "damaged"}, SOUND | {"full": 80}


@pytest.fixture
def visit(actor, basin):
    def record(answers, day, **more):
        return record_visit(actor, "catch-basin", answers, **{"asset": basin, "at": moment(f"{day} 09:00"), **more})

    return record


def tasks():
    return list(Task.objects.order_by("pk").values_list("state", "due_on"))


def test_a_form_sent_twice_is_one_visit_dated_by_the_phone(staff_client, basin, set_clock, town):
    sent = hidden(staff_client.get(f"{FORM}?asset={basin.pk}")) | posted(BROKEN, q_signs=["oil"])
    sent |= {"saved_at": "2026-05-18T02:30:00.000Z", "lon": "-72.4", "lat": "41.7", "accuracy_m": "NaN"}
    first, second = (staff_client.post(FORM, sent | {"photos": SimpleUploadedFile("a.gif", GIF)}) for _ in range(2))
    saved = Visit.objects.get()
    assert first.url == second.url == saved.get_absolute_url()
    assert (saved.day, saved.recorded_at, saved.accuracy_m) == (date(2026, 5, 17), moment("2026-05-20 12:00"), None)
    assert tasks() == [("open", date(2026, 5, 31))]
    assert "Open a case" in staff_client.get(first.url).text

    assert len({staff_client.post(f"{first.url}case/").url for _ in range(2)}) == 1
    case = Matter.objects.get()
    assert (case.place.address, case.place.lon) == ("Catch basin CB-1, Mill Lane", -72.43)
    assert "Oil or fuel" in case.summary
    assert "a.gif" in staff_client.get(case.get_absolute_url()).text
    assert verify(town) == []


def test_a_refused_form_names_each_fault_and_keeps_the_rest(staff_client, town):
    page = staff_client.post(FORM, posted({"work": "both", "sump": "999", "sediment": "12"}, notes="Bees")).text
    for words in ("Say where this is", "cannot be more than 240", "Grate and frame: Choose", 'value="12"', "Bees"):
        assert words in page
    assert not Visit.objects.exists()


def test_a_typed_id_finds_its_asset_and_another_towns_is_never_used(staff_client, basin, other_town):
    theirs = add_asset(other_town, "CB-9")
    assert "no longer on the map" in staff_client.post(FORM, posted(SOUND, asset=theirs.pk)).text
    for place in ("cb-1", "CB-9"):
        staff_client.post(FORM, posted(SOUND, place=place))
    assert list(Visit.objects.order_by("pk").values_list("asset", "place")) == [(basin.pk, ""), (None, "CB-9")]


def test_one_fault_has_one_task_until_no_standing_visit_shows_it(visit, actor, coordinator):
    first, second = visit(BROKEN, "2026-02-02"), visit(BROKEN, "2026-02-09")
    assert tasks() == [("open", date(2026, 2, 16))]
    assert Task.objects.get().assignee == coordinator
    visit(SOUND, "2026-02-02", supersedes=first)
    assert tasks() == [("open", date(2026, 2, 23))]
    strike_visit(actor, second, reason="Entered twice")
    assert tasks() == [("withdrawn", date(2026, 2, 23))]
    with pytest.raises(InputError, match="since been corrected"):
        visit(SOUND, "2026-02-02", supersedes=first)


@pytest.mark.parametrize("order", [1, -1])
def test_a_cleaning_ends_the_task_whichever_visit_arrives_first(visit, actor, order):
    for answers, day in [(FULL, "2026-02-02"), ({"work": "cleaned"}, "2026-02-10")][::order]:
        visit(answers, day)
    assert tasks() == [("done", date(2026, 3, 4))]
    strike_visit(actor, Task.objects.get().mended_in, reason="Another basin")
    assert tasks() == [("open", date(2026, 3, 4))]


def test_a_correction_moves_the_task_to_the_right_basin(visit, staff_client, town):
    wrong, other = visit(BROKEN, "2026-02-02"), add_asset(town, "CB-2")
    address = f"{wrong.get_absolute_url()}correct/"
    sent = hidden(staff_client.get(address)) | posted(BROKEN, place="CB-2", reason="Misread the tag")
    assert "Misread the tag" in staff_client.post(address, sent, follow=True).text
    assert list(Task.objects.order_by("pk").values_list("asset", "state")) == [
        (wrong.asset_id, "withdrawn"),
        (other.pk, "open"),
    ]
    assert "See the correction" in staff_client.get(address, follow=True).text


def test_each_overflow_has_its_own_tasks_and_can_become_a_spill(actor, staff_client):
    first, _ = (record_visit(actor, "sewer-overflow", OVERFLOW, place="2 Mill Lane") for _ in range(2))
    told = OVERFLOW | {"told": "yes", "told_at": "2026-03-02 09:00"}
    mended = record_visit(actor, "sewer-overflow", told, place="2 Mill Lane", supersedes=first)
    assert [state for state, _ in tasks()] == ["withdrawn", "open", "open", "open"]
    assert staff_client.post(f"{mended.get_absolute_url()}case/", {"spill": "yes"}, follow=True).status_code == 200
    assert Matter.objects.get().kind == "spill"


def refuse(actor, visit):
    raise InputError("Not today.")


def test_an_extension_acts_in_the_visits_transaction(visit, monkeypatch):
    monkeypatch.setitem(EXTENSIONS, "catch-basin", Extension("tests.fieldwork.test_record_visit.refuse", ""))
    with pytest.raises(InputError, match="Not today"):
        visit(BROKEN, "2026-02-02")
    assert (Visit.objects.count(), tasks()) == (0, [])
