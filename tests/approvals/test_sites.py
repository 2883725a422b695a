"""The register of sites under a state permit."""

import csv
from html import unescape

import pytest
from django.utils import timezone

from outfall.readers.yamlfile import read_yaml
from outfall.web.approvals.consulting import PlaceFile
from outfall.web.approvals.sites import sites
from outfall.web.demo.build import STORIES, Story
from outfall.web.matters.actions import open_case
from outfall.web.matters.parties import add_party
from outfall.web.matters.steps import Draft, record_step
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role
from tests.approvals.counter import words
from tests.pages import hidden

SITE = {"activity": "construction", "permit_number": "XX-1", "until": "2027-03-31"}
COLUMNS = ("Kind", "Permit number", "Last day", "Status", "Proof", "Proof asked for", "Proof due", "Proof received")


def rows(desk):
    text = desk.get("approvals/sites/", format="csv").content.decode("utf-8-sig")
    return [tuple(row[name] for name in COLUMNS) for row in csv.DictReader(text.splitlines())]


def buttons(desk):
    return {one.label: one.url for one in desk.get("approvals/sites/").context["page"][0].buttons}


def step(desk, record, name, **typed):
    page = desk.send(f"{record.matter.get_absolute_url()}steps/{name}/", **typed)
    assert page.status_code == 302, words(page)


@pytest.mark.parametrize(("town", "cite"), [("bolton-ct", "§ 9"), ("north-salem-ny", "§ 194-11")])
def test_a_site_is_added_and_its_proof_followed(counter, town, cite):
    desk = counter(town)
    assert "approvals/sites/" in desk.get("approvals/").text
    assert "No site is on file yet" in words(desk.get("approvals/sites/"))
    record = desk.file("site", **SITE)
    permit = ("Construction activity", "XX-1", "2027-03-31", "In force")
    assert rows(desk) == [(*permit, "Not asked for", "", "", "")]
    assert "Every source" not in words(desk.get(record.matter.get_absolute_url()))
    assert not PlaceFile.read(desk.town, record.place, desk.actor.now, desk.actor.now).in_force("dewatering")
    assert "permit_proof" in desk.client.get(buttons(desk)["Ask for proof"], follow=True).request["PATH_INFO"]

    step(desk, record, "permit_proof_demanded", activity="construction", proof="The notice", done_by="2026-06-01")
    assert rows(desk) == [(*permit, "Asked for", "2026-05-20", "2026-06-01", "")]
    page = desk.get("approvals/sites/")
    assert cite in unescape(page.text) and "Robin Sample" in page.text and "Due Mon, Jun 1, 2026" in words(page)
    assert desk.send(buttons(desk)["Record proof"]).status_code == 302
    assert rows(desk) == [(*permit, "Received", "2026-05-20", "", "2026-05-20")]
    step(desk, record, "permit_proof_accepted")
    desk.then(record, "site_permit_ended", reasons="The work is finished")
    assert rows(desk)[0][3:5] == ("State stormwater permit ended", "Accepted")
    assert desk.get(record.matter.get_absolute_url()).status_code == 200


def test_proof_can_come_unasked(counter, make_user, client_for):
    desk = counter()
    desk.file("site", **SITE | {"until": "2026-05-19"})
    page = client_for(make_user(desk.town, Role.READ_ONLY)).get(f"{desk.root}approvals/sites/")
    assert "XX-1" in page.text and "Record proof" not in page.text and "Add a site" not in page.text
    url = buttons(desk)["Record proof"]
    caution = desk.send(url)
    assert "An earlier step is not on record" in caution.text
    assert desk.client.post(url, desk.sent | hidden(caution)).status_code == 302
    assert rows(desk)[0][3:] == ("Expired", "Received", "", "", "2026-05-20")


def test_proof_on_another_case_counts_for_the_same_holder_and_activity(counter):
    desk = counter()
    record, actor = desk.file("site", **SITE), desk.actor
    case = open_case(actor, place=record.place, summary="Mud in the road")
    party = add_party(actor, case, person=record.party.person, role="owner")
    for activity in ("construction", "industrial"):
        values = {"activity": activity, "proof": "The notice", "done_by": actor.today}
        record_step(actor, case, Draft("permit_proof_demanded", actor.today, values, party))
    assert sorted(row[:2] + row[3:5] for row in rows(desk)) == [
        ("Construction activity", "XX-1", "In force", "Asked for"),
        ("Industrial activity", "", "Permit not on file", "Asked for"),
    ]
    assert "Permit not on file" in words(desk.get("approvals/sites/"))


def test_a_town_without_the_section_has_no_register(counter):
    desk = counter("chicopee-ma")
    assert "approvals/sites/" not in desk.get("approvals/").text
    assert desk.get("approvals/sites/").status_code == 404


@pytest.mark.parametrize(("folder", "proof"), [("1-exampleton", "Not asked for"), ("3-fictionville", "Asked for")])
def test_the_demo_has_a_site(counter, folder, proof):
    script = read_yaml(STORIES / folder / "town.yaml") | read_yaml(STORIES / folder / "sites.yaml") | {"scenes": []}
    visitor = counter("chicopee-ma").user
    story = Story(script, timezone.now(), visitor)
    story.play()
    assert [one.standing for one in sites(Actor.of(visitor, story.town, story.now))] == [proof]


def test_the_register_is_searched_and_exports_what_was_found(counter):
    desk = counter("bolton-ct")
    record = desk.file("site", **SITE)
    desk.file("site", **SITE | {"activity": "industrial", "permit_number": "YY-2"})
    for query, numbers in (
        ("yy-2", {"YY-2"}),
        (f"construction, {record.place.address}", {"XX-1"}),
        ("not asked for", {"XX-1", "YY-2"}),
        ("industrial XX-1", set()),
    ):
        text = desk.get("approvals/sites/", q=query, format="csv").content.decode("utf-8-sig")
        assert {row["Permit number"] for row in csv.DictReader(text.splitlines())} == numbers
    assert "No site matches" in words(desk.get("approvals/sites/", q="nowhere"))
