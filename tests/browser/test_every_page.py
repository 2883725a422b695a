"""Every page of tests/routes/table.txt: axe, width, errors, the content policy and calls to other hosts."""

from dataclasses import replace

import pytest
from django.test import Client

from outfall.web.public.models import Page
from tests.browser.sweep import sweeping
from tests.routes.callers import RULEBOOKS
from tests.routes.site import Answer, demo_site
from tests.routes.table import API, listed

SHOWN_TO = {"anyone": "stranger", "secret": "stranger", "halfway": "halfway", "operator": "operator"}
PAGES = [route for route in listed() if route.read != "-" and route.space not in (API, "open311")]


@pytest.fixture(scope="module")
def sweep(browser, tmp_path_factory, django_db_blocker):
    with demo_site(tmp_path_factory, django_db_blocker) as site, sweeping(browser, site) as sweep:
        yield sweep


def look_at(sweep, caller, address, method="GET"):
    return sweep.check(caller, address, sweep.site.ask(caller, method, address, "mockbury"))


@pytest.mark.parametrize("space", sorted({route.space for route in PAGES}))
def test_each_page_as_it_opens_with_its_form_sent_blank_and_in_an_empty_town(sweep, space):
    faults, rows = [], sweep.site.rows
    for route in (route for route in PAGES if route.space == space):
        caller, address = SHOWN_TO.get(route.read, "admin"), route.address(rows)
        answer = sweep.site.ask(caller, "GET", address, "mockbury")
        assert answer.status in (route.status, 302), address
        if not answer.is_page:
            continue
        faults += sweep.check(caller, address, answer)
        if route.write != "-" and space not in ("backups", "integrity"):
            faults += look_at(sweep, caller, address, "POST")
        empty = route.address(rows, RULEBOOKS[route.town_in(rows)])
        if empty != address and not any(rows[name].is_own for name in route.rows):
            faults += look_at(sweep, "outsider" if caller == "admin" else caller, empty)
    assert not faults, "\n".join(faults)


def test_each_page_that_refuses_or_fails(sweep, monkeypatch):
    link, faults = f"/r/{sweep.site.rows['Code'].text}", []
    Page.objects.update_or_create(town=sweep.site.callers.towns["fictionville"], defaults={"is_on": False})
    monkeypatch.setattr("outfall.web.places.views.paged", lambda *args: 1 / 0)
    for status, caller, address in (
        (403, "reader", "/t/mockbury/settings/staff/"),
        (404, "reader", "/t/mockbury/cases/999999/"),
        (404, "stranger", "/nowhere/"),
        (404, "stranger", "/join/ended/"),
        (404, "stranger", "/r/ENDED/"),
        (404, "stranger", f"{link}/receipts/99/"),
        (404, "stranger", "/report/mockbury/r/ENDED/"),
        (404, "stranger", "/report/fictionville/"),
        (500, "reader", "/t/mockbury/people/"),
    ):
        answer = sweep.site.ask(caller, "GET", address, "mockbury")
        assert (answer.status, answer.is_page) == (status, True), address
        faults += sweep.check(caller, address, answer)
    expired = Client(enforce_csrf_checks=True).post("/sign-in/")
    for status, response in ((403, expired), (400, Client().get("/sign-in/", headers={"host": "unknown.example"}))):
        assert response.status_code == status
        faults += sweep.check("stranger", "/sign-in/", Answer.of(response))
    assert not faults, "\n".join(faults)


def test_the_sweep_would_find_each_kind_of_fault(sweep):
    sound = sweep.site.ask("stranger", "GET", "/sign-in/", "mockbury")
    # The same server under another name is another origin.
    elsewhere = sweep.origin.replace("127.0.0.1", "localhost")
    flaws = f'<input><img alt="" src="{elsewhere}/x.png"><script>throw 1</script></main>'
    spoiled = replace(sound, text=sound.text.replace("</main>", f'<table width="900"><td>.</table>{flaws}'))
    assert "Content policy" in "\n".join(sweep.check("stranger", "/sign-in/", spoiled))
    unguarded = replace(spoiled, text=f"{spoiled.text}<br>", headers={"Content-Type": "text/html"})
    found = "\n".join(sweep.check("stranger", "/sign-in/", unguarded))
    assert all(fault in found for fault in ("label at 1", "sideways at 375", "another host", "script error")), found
