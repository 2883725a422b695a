"""When more cases are stale than a page can wait for."""

import pytest

from outfall.web.matters import actions, concordance, index
from outfall.web.matters.background import catch_up
from outfall.web.matters.models import Due, Matter, Shelf, Unshelved
from outfall.web.matters.staleness import LONG_AGO, mark_stale
from outfall.web.places.actions import edit_person
from tests.matters.clerk import Clerk

TODAY = "/t/bolton-ct/"


@pytest.fixture
def stale(actor, set_clock, monkeypatch):
    """Three open cases whose index is wrong, and three closed ones."""
    clerks = [Clerk(actor, place=f"{number} Sample Road") for number in range(6)]
    for number, clerk in enumerate(clerks[:3]):
        clerk.party(f"Garage {number}")
        clerk.served()
    for clerk in clerks[3:]:
        actions.close_case(clerk.actor, clerk.matter, outcome="no_violation")
    Due.objects.update(label="Out of date")
    mark_stale(Matter.objects.all())
    monkeypatch.setattr(index, "BATCH", 1)
    monkeypatch.setattr(index, "MOST_FOR_A_PAGE", 1)
    return clerks


def still_stale():
    return sorted(Matter.objects.filter(stale_at=LONG_AGO).values_list("serial", flat=True))


def test_today_waits_for_the_open_cases_and_never_shows_an_old_date(stale, staff_client):
    *waits, shown = (staff_client.get(TODAY) for _ in range(3))
    assert [(one.status_code, one["Refresh"], one.context["cases"]) for one in waits] == [(503, "3", 2), (503, "3", 1)]
    assert shown.status_code == 200 and "Garage 0" in shown.text and "Garage 2" in shown.text
    assert all("Out of date" not in one.text for one in (*waits, shown))
    assert still_stale() == [4, 5, 6]
    assert staff_client.get(f"{TODAY}cases/", {"format": "csv"}).status_code == 503


def test_a_case_opens_at_once(stale, staff_client):
    assert staff_client.get(stale[1].matter.get_absolute_url()).status_code == 200
    assert still_stale() == [1, 3, 4, 5, 6]


def test_what_is_no_page_waits_for_them_all(stale, staff_client, town, now):
    assert staff_client.get(TODAY).status_code == 503
    index.refresh(town, now)
    assert still_stale() == []


def test_the_server_catches_up_by_itself_and_search_follows_each_change(stale, town, other_town, monkeypatch):
    monkeypatch.setattr(concordance, "SHELVE_AT", 1)
    catch_up(town)
    assert still_stale() == [] and not Due.objects.filter(label="Out of date").exists()
    assert Shelf.objects.exists() and not Unshelved.objects.exists()
    keys = [clerk.matter.pk for clerk in stale]
    assert concordance.holding(town, [["arag"]]) == set(keys[:3])
    assert concordance.holding(other_town, [["arag"]]) is None

    edit_person(stale[0].actor, stale[0].dossier.parties[0].person, version=1, name="Renamed Motors")
    for _ in ("before it is shelved", "and after"):
        index.refresh(town, stale[0].actor.now)
        assert [concordance.holding(town, [[word]]) for word in ("garage", "motors")] == [set(keys[1:3]), {keys[0]}]
        catch_up(town)
