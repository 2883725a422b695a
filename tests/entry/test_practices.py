"""The town's list of adopted practices, and the letter that offers them."""

from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from outfall.readers.errors import InputError
from outfall.web.letters.actions import issue_letter
from outfall.web.letters.models import Letter
from outfall.web.matters.dockets import Dossier
from outfall.web.practices import actions
from outfall.web.practices.models import Practice
from outfall.web.towns.log import history
from tests.letters.desk import lacking, read

SALT = {"activity": "Salt <piles>", "requirement": "Keep it\nunder a roof", "adopted_by": "Selectmen"}
SALT_LINE = "- Salt <piles>: Keep it under a roof. (Selectmen, adopted January 6, 2026)"
ANSWERS = {"version": 0, "observed": "Salt was washing away.", "done_by": "6/30/2026", "method": "hand"}


def url(town, route, *args):
    return reverse(f"practices:{route}", args=[town.slug, *args])


def write_url(desk):
    return reverse("letters:write", args=[desk.town.slug, desk.matter.pk, desk.party.pk, "practices"])


@pytest.fixture
def salt(actor):
    return actions.add_practice(actor, adopted_on=date(2026, 1, 6), **SALT)


def test_a_practice_sent_twice_is_added_once_and_the_next_starts_from_its_adoption(staff_client, town):
    assert "No practice is in force" in staff_client.get(url(town, "list")).text
    for _ in range(2):
        minutes = SimpleUploadedFile("minutes.txt", b"Voted.")
        posted = SALT | {"adopted_on": "1/6/2026", "document": minutes, "key": "one", "another": "yes"}
        page = staff_client.post(url(town, "add"), posted, follow=True).text
    assert Practice.objects.get().document.read() == b"Voted."
    assert not lacking(page, 'value="Selectmen"', "minutes.txt")
    assert "Salt &lt;piles&gt;" in staff_client.get(url(town, "list")).text


def test_a_date_to_come_is_refused_and_nothing_typed_is_lost(staff_client, town, set_clock):
    page = staff_client.post(url(town, "add"), SALT | {"adopted_on": "5/21/2026"})
    assert list(page.context["form"].errors) == ["adopted_on"] and "under a roof" in page.text
    assert not Practice.objects.exists()


def test_it_is_edited_retired_and_restored_and_each_is_logged(actor, salt):
    actions.edit_practice(actor, salt, version=1, requirement="Cover it")
    with pytest.raises(InputError, match="changed after you opened"):
        actions.edit_practice(actor, salt, version=1, requirement="Move it")
    with pytest.raises(InputError, match="from its adoption"):
        actions.retire_practice(actor, salt, retired_on=date(2026, 1, 5), reason="Repealed")
    retired = actions.retire_practice(actor, salt, retired_on=date(2026, 2, 2), reason="Repealed")
    with pytest.raises(InputError, match="is retired"):
        actions.edit_practice(actor, salt, version=retired.version, requirement="Move it")
    for _ in range(2):
        restored = actions.restore_practice(actor, salt)
    assert (restored.retired_on, restored.requirement) == (None, "Cover it")
    assert sorted(one.summary.split()[0] for one in history(actor, salt)) == ["Added", "Edited", "Put", "Retired"]


def test_all_staff_read_only_coordinators_change_and_outsiders_find_nothing(salt, client_for, inspector, outsider):
    reading = [("list",), ("practice", salt.pk)]
    changing = [("add",), ("edit", salt.pk), ("retire", salt.pk), ("restore", salt.pk)]
    own, other = client_for(inspector), client_for(outsider)
    assert [own.get(url(salt.town, *route)).status_code for route in reading] == [200, 200]
    assert {own.post(url(salt.town, *route)).status_code for route in changing} == {403}
    assert {other.get(url(salt.town, *route)).status_code for route in reading + changing} == {404}
    theirs = outsider.memberships.get().town
    assert {other.post(url(theirs, *route)).status_code for route in reading[1:] + changing[1:]} == {404}


def test_ticked_and_typed_practices_survive_a_draft_and_are_issued(desk, salt, staff_client, set_clock):
    staff_client.post(write_url(desk), ANSWERS | {"practices-adopted": salt.pk, "practices": "Sweep up [town]."})
    assert Letter.objects.get().answers["practices"] == f"{SALT_LINE}\n\nSweep up [town]."
    page = staff_client.get(write_url(desk)).text
    assert f'id="id_practices_{salt.pk}" checked' in page and "\nSweep up [town].</textarea>" in page

    letter = issue_letter(desk.actor, Letter.objects.get())
    actions.retire_practice(desk.actor, salt, retired_on=date(2026, 3, 2), reason="Repealed")
    assert not lacking(read(letter), SALT_LINE[2:], "Sweep up [town].", "by June 30, 2026", "§ 11", "NPDES")
    [clock] = Dossier.load(desk.matter).docket(desk.party, desk.actor.now).clocks
    assert (clock.id, clock.due) == ("use_practices", date(2026, 6, 30))
    assert "Keep it" not in staff_client.get(write_url(desk)).text


def test_a_tick_that_is_retired_or_another_towns_is_refused(desk, salt, staff_client, outsider, actor_for, set_clock):
    theirs = actions.add_practice(actor_for(outsider), adopted_on=date(2026, 1, 6), **SALT)
    actions.retire_practice(desk.actor, salt, retired_on=date(2026, 3, 2), reason="Repealed")
    for ticks, cause in (([salt.pk], "retired"), ([theirs.pk], "not on the town's list"), ([], "Tick an adopted")):
        page = staff_client.post(write_url(desk), ANSWERS | {"practices-adopted": ticks})
        assert cause in page.context["form"].errors["practices"][0] and "Salt was washing away." in page.text
    assert not Letter.objects.exists()
