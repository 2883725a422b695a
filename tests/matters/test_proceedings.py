"""The pages of a proceeding, on North Salem's bond."""

import pytest
from django.urls import reverse

from outfall.web.matters.actions import close_case
from outfall.web.matters.models import Proceeding
from tests.matters.clerk import Clerk, moment

LIST = "/t/north-salem-ny/proceedings/"


@pytest.fixture
def town(make_town, set_clock):
    return make_town("north-salem-ny")


@pytest.fixture
def bonded(actor):
    clerk = Clerk(actor)
    clerk.party("Smith & Sons <LLC>")
    clerk.record("bond_recommended", "2026-05-04", engineer="<b>Eden</b>", amount=18000)
    clerk.record("bond_required", "2026-05-05", amount=18000, date="2026-05-15")
    return clerk


def address(clerk, name="bond", slug="north-salem-ny"):
    return reverse("proceedings:track", args=[slug, clerk.matter.pk, clerk.dossier.parties[0].pk, name])


def test_the_towns_list_gives_its_next_date_until_the_case_is_closed(bonded, staff_client):
    row = Proceeding.objects.get()
    assert (row.next_step, row.next_day, row.overdue) == ("Post the bond", moment("2026-05-15"), True)
    assert "Smith &amp; Sons &lt;LLC&gt;" in staff_client.get(f"{LIST}?group=remedies").text
    assert "Smith" not in staff_client.get(f"{LIST}?group=hearings").text
    close_case(bonded.actor, bonded.matter, outcome="other", note="Sold.")
    assert "Smith" not in staff_client.get(LIST).text and "Smith" in staff_client.get(f"{LIST}?ended").text


def test_its_page_marks_the_next_stage_and_a_reader_gets_no_buttons(bonded, staff_client, client_for, reader):
    page = staff_client.get(address(bonded))
    assert [row.label for row in page.context["rows"] if row.is_next] == ["Town Attorney's recommendation"]
    assert "&lt;b&gt;Eden" in page.text
    assert not any(row.button for row in client_for(reader).get(address(bonded)).context["rows"])


def test_a_dates_lawful_range_is_shown_on_its_form(bonded, staff_client):
    assert "Lawful dates: Thu, May 20, 2027 or earlier" in staff_client.get(bonded.url("step", "bond_posted")).text


def test_another_town_and_an_unknown_proceeding_find_nothing(bonded, staff_client, client_for, outsider):
    assert staff_client.get(address(bonded, "duel")).status_code == 404
    for url in (LIST, address(bonded), address(bonded, "hearing", "chicopee-ma")):
        assert client_for(outsider).get(url).status_code == 404


def test_the_case_page_offers_the_next_step_of_a_proceeding_once(actor, staff_client, client_for, reader):
    clerk = Clerk(actor)
    clerk.party()
    clerk.record("nuisance_found", "2026-05-04", condition="Leaking drums")
    url = clerk.matter.get_absolute_url()
    assert staff_client.get(url).text.count("Direct that the nuisance be abated") == 1
    assert "Direct that the nuisance be abated" not in client_for(reader).get(url).text


def test_all_steps_folds_away_the_topics_that_a_case_has_not_touched(actor, staff_client):
    clerk = Clerk(actor)
    party = clerk.party()
    clerk.record("nuisance_found", "2026-05-04", condition="Leaking drums")
    page = staff_client.get(f"{clerk.url('choose_step')}?party={party.pk}").text
    assert "<h2>Nuisance</h2>" in page and "<summary>Counsel and court</summary>" in page
