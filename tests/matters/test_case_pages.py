"""What holds for every page of a case."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from outfall.law import shipped_rulebooks
from outfall.web.matters import actions
from outfall.web.matters.models import Entry
from outfall.web.matters.step_forms import input_name
from outfall.web.matters.urls import in_case
from outfall.web.towns.models import LogEntry, Role
from tests.matters.clerk import Clerk

MARKUP = "<script>alert(1)</script>{{ 7|add:7 }}"


def addresses(clerk):
    party, step = clerk.party(MARKUP), clerk.served()
    given = {"party_pk": party.pk, "entry_pk": step.pk, "name": "reinspected"}
    return {route: clerk.url(route.name, *map(given.get, route.pattern.converters)) for route in in_case}


def test_another_towns_staff_find_nothing_even_under_their_own_town(clerk, client_for, outsider):
    client = client_for(outsider)
    for address in addresses(clerk).values():
        for path in (address, address.replace("bolton-ct", "chicopee-ma")):
            assert (client.get(path).status_code, client.post(path).status_code) == (404, 404), path


def test_a_reader_can_read_and_change_nothing(clerk, client_for, reader):
    client, pages = client_for(reader), addresses(clerk)
    logged = LogEntry.objects.count()
    for route, address in pages.items():
        assert client.post(address).status_code == (200 if route.callback.role == Role.READ_ONLY else 403), address
    assert "Next step" not in client.get(clerk.url()).text
    assert LogEntry.objects.count() == logged


def test_typed_text_stays_text_and_an_empty_form_breaks_nothing(actor, staff_client, set_clock):
    clerk = Clerk(actor, place=MARKUP, summary=MARKUP, complainant={"name": MARKUP})
    actions.add_note(clerk.actor, clerk.matter, note=MARKUP)
    for address in [*addresses(clerk).values(), "/t/bolton-ct/", "/t/bolton-ct/cases/"]:
        for response in (staff_client.get(address), staff_client.post(address, {"note": "\0", "version": "x"})):
            assert response.status_code == 200, address
            assert "<script>alert" not in response.text and "&lt;script&gt;" in response.text, address


@pytest.mark.same_queries
@pytest.mark.parametrize("name", shipped_rulebooks())
def test_every_step_of_every_rulebook_has_a_form(make_town, make_user, actor_for, client_for, set_clock, name):
    user = make_user(make_town(name), Role.COORDINATOR)
    clerk, client = Clerk(actor_for(user)), client_for(user)
    clerk.party()
    listed = client.get(clerk.url("choose_step")).text
    for event, rule in clerk.dossier.book.events.items():
        page = client.get(clerk.url("step", event)).text
        assert all(f'name="{input_name(field)}"' in page for field in ("at", *rule.fields)), event
        assert (rule.action.replace("'", "&#x27;") in listed) != rule.of_program, event


def test_a_note_and_its_file_reach_the_timeline(staff_client, clerk):
    fields = {"note": "Spoke to the owner", "files": SimpleUploadedFile("lab report.txt", b"E. coli 20")}
    page = staff_client.post(clerk.url("note"), fields, follow=True).text
    assert "Spoke to the owner" in page and "lab report.txt" in page
    assert Entry.objects.get(kind="note").files.get().read() == b"E. coli 20"


def test_a_step_in_the_minute_of_opening_follows_the_opening(staff_client, actor, set_clock):
    clerk = Clerk(actor, now="2026-05-20 11:00:30")
    clerk.record("violation_found", "2026-05-20 11:00")
    lines = staff_client.get(clerk.url()).context["timeline"]
    assert [line.entry.name for line in lines] == ["violation_found", "opened"]


def test_the_timeline_puts_one_days_steps_in_procedural_order(staff_client, clerk):
    clerk.party()
    clerk.record("notice_served", "2026-05-18 15:00", method="hand")
    clerk.record("notice_issued", "2026-05-18")
    clerk.record("violation_found", "2026-05-18 09:00")
    lines = staff_client.get(clerk.url()).context["timeline"]
    assert [line.entry.name for line in lines if line.entry.kind == "step"] == [
        "notice_served",
        "notice_issued",
        "violation_found",
    ]
