from datetime import date

import pytest
from django.urls import get_resolver, reverse

from outfall.web.files.actions import store
from outfall.web.places import actions, merging
from outfall.web.towns import staff
from outfall.web.towns.models import LogEntry, Membership, Role

ROUTES = {
    "towns:settings": (Role.READ_ONLY, None),
    "towns:letterhead": (Role.COORDINATOR, None),
    "towns:staff": (Role.ADMINISTRATOR, None),
    "towns:invite": (Role.ADMINISTRATOR, None),
    "towns:member": (Role.ADMINISTRATOR, "member"),
    "towns:reset_member": (Role.ADMINISTRATOR, "member"),
    "towns:remove_member": (Role.ADMINISTRATOR, "member"),
    "towns:cancel_link": (Role.ADMINISTRATOR, "link"),
    "towns:log": (Role.ADMINISTRATOR, None),
    "places:people": (Role.READ_ONLY, None),
    "places:person": (Role.READ_ONLY, "person"),
    "places:add_person": (Role.INSPECTOR, None),
    "places:edit_person": (Role.INSPECTOR, "person"),
    "places:add_offense": (Role.COORDINATOR, "person"),
    "places:strike_offense": (Role.COORDINATOR, "offense"),
    "places:properties": (Role.READ_ONLY, None),
    "places:property": (Role.READ_ONLY, "property"),
    "places:add_property": (Role.INSPECTOR, None),
    "places:edit_property": (Role.INSPECTOR, "property"),
    "places:double_people": (Role.COORDINATOR, None),
    "places:match_person": (Role.COORDINATOR, "person"),
    "places:merge_person": (Role.COORDINATOR, "person", "person"),
    "places:separate_person": (Role.COORDINATOR, "merged person"),
    "places:double_properties": (Role.COORDINATOR, None),
    "places:match_property": (Role.COORDINATOR, "property"),
    "places:merge_property": (Role.COORDINATOR, "property", "property"),
    "places:separate_property": (Role.COORDINATOR, "merged property"),
    "files:file": (Role.READ_ONLY, "file"),
    "files:thumbnail": (Role.READ_ONLY, "file"),
}
GIF = b"GIF87a\x01\0\x01\0\x80\0\0\0\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x08\x04\0\x01\x04\x04\0;"


@pytest.fixture
def address(actor_for, administrator):
    actor = actor_for(administrator)
    person = actions.add_person(actor, name="Pat Pine")
    rows = {
        "person": person,
        "property": actions.add_property(actor, address="1 Mill Lane", owner=person),
        "offense": actions.add_prior_offense(actor, person, committed_on=date(2024, 5, 1), description="Oil"),
        "file": store(actor, GIF, "dot.gif"),
        "member": Membership.objects.get(user=administrator),
        "link": staff.invite(actor, email="new@example.org", name="New", role=Role.INSPECTOR),
    }
    rows["merged person"] = actions.add_person(actor, name="P. Pine")
    rows["merged property"] = actions.add_property(actor, address="1 Mill")
    for kind in ("person", "property"):
        merging.merge(actor, rows[f"merged {kind}"], into=rows[kind], reason="The same")
    return lambda route, slug="bolton-ct": reverse(route, args=[slug, *[rows[r].pk for r in ROUTES[route][1:] if r]])


def test_every_route_of_these_apps_is_listed():
    spaces = get_resolver().namespace_dict
    found = {f"{app}:{route.name}" for app in ("places", "files") for route in spaces[app][1].url_patterns}
    assert found <= set(ROUTES)


@pytest.mark.parametrize("role", Role)
def test_a_role_reaches_its_routes_and_no_others(role, address, make_user, town, client_for):
    client = client_for(make_user(town, role))
    for route, (needed, *_) in ROUTES.items():
        if role >= needed:
            assert client.get(address(route)).status_code in (200, 405), route
        else:
            assert client.post(address(route)).status_code == 403, route
            assert f"takes the {needed.label.lower()} role" in client.get(address(route)).text


def test_a_stranger_is_asked_to_sign_in(address, client):
    for route in ROUTES:
        assert client.get(address(route)).url == f"/sign-in/?next={address(route)}"


def test_another_towns_administrator_finds_nothing(address, outsider, client_for):
    client, entries = client_for(outsider), LogEntry.objects.count()
    for route, (_, row, *_) in ROUTES.items():
        assert client.get(address(route)).status_code == client.post(address(route)).status_code == 404, route
        if row:
            assert client.post(address(route, "chicopee-ma")).status_code == 404, route
        else:
            text = client.get(address(route, "chicopee-ma")).text
            assert not any(word in text for word in ("Pat Pine", "Mill Lane", "Ada Alder", "Bolton")), route
    assert LogEntry.objects.count() == entries


def test_home_goes_to_the_only_town_or_offers_a_choice(staff_client, coordinator, town, other_town):
    assert staff_client.get("/").url.startswith("/t/bolton-ct/")
    Membership.objects.create(town=other_town, user=coordinator, role=Role.READ_ONLY)
    assert "Choose a town" in staff_client.get("/").text
    assert other_town.name in staff_client.get("/t/bolton-ct/people/").text
    assert staff_client.get("/t/chicopee-ma/people/add/").status_code == 403


def test_pages_carry_a_strict_content_policy(client, db):
    policy = client.get("/sign-in/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_refusals_are_pages_that_say_what_to_do(client, db):
    assert "There is no such page" in client.get("/nowhere/").text
    assert "OUTFALL_ALLOWED_HOSTS" in client.get("/sign-in/", headers={"host": "hall.example"}).text
    assert "That form has expired" in type(client)(enforce_csrf_checks=True).post("/sign-in/").text


def test_a_fault_shows_a_page_without_its_details(staff_client, monkeypatch):
    monkeypatch.setattr("outfall.web.places.views.paged", lambda *args: 1 / 0)
    staff_client.raise_request_exception = False
    response = staff_client.get("/t/bolton-ct/people/")
    assert response.status_code == 500
    assert "Something went wrong" in response.text
    assert "ZeroDivisionError" not in response.text
