"""The town's own numbers, and who may reach each spill page."""

import pytest

from outfall import law
from outfall.readers.errors import InputError
from outfall.web.spills import urls
from outfall.web.spills.contacts import add_contact
from outfall.web.spills.models import Contact
from outfall.web.spills.phones import Phone
from outfall.web.towns.models import LogEntry, Role
from tests.spills.hotline import words


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("911", "tel:911"),
        ("555-0100", "tel:5550100"),
        ("(413) 555\u20130100 ext. 4", "tel:4135550100,4"),
        ("+1 413.555.0100, X12", "tel:+14135550100,12"),
        ("413-555-010", ""),
        ("413-555-0100 or 413-555-0101", ""),
        ("413-555-0100 413-555-0101", ""),
        ("ask at the desk", ""),
    ],
)
def test_a_number_is_dialed_only_if_it_is_one_number(typed, link):
    assert Phone(typed).link == link


def test_a_missing_number_is_added_from_the_screen_which_then_dials_it(chicopee):
    screen, form = chicopee.url("report"), chicopee.url("number", "fire")
    assert f"{form}?next={screen}" in chicopee.card("oil")
    assert "phone" in chicopee.client.post(form, {"phone": "the red one", "version": 0}).context["form"].errors
    saved = chicopee.client.post(f"{form}?next={screen}", {"phone": "413-555-0120", "note": "All hours", "version": 0})
    assert saved.url == screen
    assert chicopee.dialed("oil") == ["4135550120"] and "All hours" in chicopee.card("oil")
    assert LogEntry.objects.latest("number").data["changes"][0]["new"] == "413-555-0120"
    stale = chicopee.client.post(form, {"phone": "413-555-0999", "version": 0})
    assert "changed after you opened the form" in stale.text
    assert chicopee.client.post(f"{form}?next=/sign-in/", {"phone": "", "version": 1}).url == chicopee.url("contacts")
    assert chicopee.dialed("oil") == []


def test_the_towns_number_never_hides_the_laws(north_salem):
    north_salem.client.post(north_salem.url("number", "hotline"), {"phone": "914-555-0100", "version": 0})
    assert north_salem.dialed("hazardous") == ["911", "18004577362", "9145550100"]


def test_the_towns_own_contacts_are_listed_called_and_removed(bolton):
    add = bolton.url("add_contact")
    bolton.client.post(add, {"name": "Foreman", "phone": "555-0110", "scope": "every"})
    bolton.client.post(add, {"name": "Contractor", "phone": "555-0111", "scope": "urgent"})
    twin = bolton.client.post(add, {"name": "FOREMAN", "phone": "555-0112", "scope": "every"})
    assert "already on the call list" in twin.context["form"].errors["name"][0]
    assert (bolton.dialed("unknown"), bolton.dialed("nonhazardous")) == (["911", "5550110", "5550111"], ["5550110"])
    foreman, contractor = Contact.objects.all()
    typed = {"name": "Contractor", "phone": "555-0113", "scope": "every", "version": 1}
    bolton.client.post(bolton.url("edit_contact", contractor.pk), typed)
    bolton.report().post("call", who=f"contact-{foreman.pk}", result="reached")
    bolton.client.post(bolton.url("remove_contact", foreman.pk))
    assert bolton.dialed("nonhazardous") == ["5550113"]
    assert "Foreman Told" in bolton.page() and "Contractor Not called" in bolton.page()


@pytest.fixture
def pages(bolton):
    """Each page, with the role that it takes."""
    contact = add_contact(bolton.report().actor, name="Foreman", phone="555-0110")
    found = {
        **dict.fromkeys(map(bolton.url, ("list", "report", "contacts")), Role.READ_ONLY),
        **dict.fromkeys(map(bolton.spill_url, ("call", "identify", "responsible", "update")), Role.INSPECTOR),
        bolton.url("add", bolton.matter.pk): Role.INSPECTOR,
        bolton.url("number", "dispatch"): Role.COORDINATOR,
        bolton.url("add_contact"): Role.COORDINATOR,
        bolton.url("edit_contact", contact.pk): Role.COORDINATOR,
        bolton.url("remove_contact", contact.pk): Role.COORDINATOR,
    }
    assert len(found) == len(urls.urlpatterns) - 1 + len(urls.of_spill)
    return found


def test_a_role_reaches_its_pages_and_no_others(bolton, pages, make_user, client_for):
    for role in (Role.INSPECTOR, Role.READ_ONLY):
        bolton.client = client_for(make_user(bolton.actor.town, role))
        for address, needed in pages.items():
            assert bolton.client.get(address).status_code in ((200, 405) if role >= needed else (403,)), address
    assert bolton.dialed("unknown") == ["911", "5550110"]
    assert "A coordinator can add it" in words(bolton.card("nonhazardous"))
    assert bolton.client.post(bolton.url("report"), {"place": "Here", "summary": "Oil"}).status_code == 403
    assert "Emergency dispatch Call now" in bolton.page() and "They already knew" not in bolton.page()


def test_another_towns_staff_find_nothing(pages, chicopee):
    entries = LogEntry.objects.count()
    for address in pages:
        assert chicopee.client.get(address).status_code == chicopee.client.post(address).status_code == 404
        own = address.replace("bolton-ct", "chicopee-ma")
        if any(map(str.isdigit, own)):
            assert chicopee.client.post(own).status_code == 404, own
        else:
            assert not any(word in chicopee.client.get(own).text for word in ("Foreman", "Example Way")), own
    assert LogEntry.objects.count() == entries


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("office", "mayor", 'no agency "mayor"'),
        ("agencies", {"selectmen": {"label": "Board", "clock": "call_board"}}, 'no clock "call_board"'),
        ("duties", {"contain": {"text": "Contain it by [due]."}}, 'no blank "due"'),
        ("materials", {"hazardous": "Harmful."}, 'no material "unknown"'),
    ],
)
def test_a_slip_in_the_call_list_is_named(key, value, cause):
    data = law.read_rulebook("bolton-ct")
    with pytest.raises(InputError, match=cause):
        law.parse_rulebook(data | {"spills": data["spills"] | {key: value}})
