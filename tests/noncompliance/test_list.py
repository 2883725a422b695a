from datetime import date
from io import BytesIO

import docx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pypdf import PdfReader

from outfall.web.matters.actions import close_case, open_case
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.parties import add_party
from outfall.web.matters.steps import Draft, check_steps, record_steps, strike_entry
from outfall.web.noncompliance import actions
from outfall.web.noncompliance.gathering import candidates, items_of
from outfall.web.noncompliance.models import Publication
from outfall.web.places.actions import add_person
from outfall.web.towns.actions import edit_letterhead
from outfall.web.towns.log import verify
from outfall.web.towns.models import Role, Town
from tests.pages import hidden
from tests.permits.conftest import office as office
from tests.permits.office import words
from tests.permits.test_issued import BUYER, CERTIFIED, MONITORING


def record(office, matter, name, at, **values):
    drafts = [Draft(name, date.fromisoformat(at), values, matter.parties.first())]
    seen = [one.key for one in check_steps(office.actor, Dossier.load(matter), drafts)]
    return record_steps(office.actor, matter, drafts, acknowledged=seen, reason="It happened.")[0]


def ordered(office, person, place, due, done=None, role="owner"):
    matter = open_case(office.actor, place=place, summary="Washout", received=date(2025, 1, 2))
    add_party(office.actor, matter, person=person, role=role)
    record(office, matter, "order_issued", "2025-01-02", kind="enforcement")
    record(office, matter, "milestone_set", "2025-01-02", task="Results", due=date.fromisoformat(due), kind="report")
    if done:
        record(office, matter, "milestone_met", done)
    return matter


def drafted(office, last="5/19/2026"):
    assert office.send(office.url("noncompliance/draft/"), last_day=last).status_code == 302
    return Publication.objects.get(state="draft")


def listed(office, found):
    return {one.name: [it.days_late for it in one.evidence] for one in items_of(office.actor, found)}


def test_a_list_is_reviewed_frozen_and_published(office, set_clock, make_user, client_for):
    smith, other = (add_person(office.actor, name=name) for name in ("Smith & Sons <LLC>", "Zed Paving"))
    closed = ordered(office, smith, "1 Sample Street", "2025-06-02", "2025-07-03")
    close_case(office.actor, closed, outcome="other", note="Done.")
    never = ordered(office, smith, "2 Sample Street", "2025-05-01")
    ordered(office, other, "3 Sample Street", "2026-04-01", role="contractor")
    old = ordered(office, other, "4 Sample Street", "2025-02-03", "2025-05-19")
    struck = ordered(office, other, "5 Sample Street", "2025-06-02")
    strike_entry(office.actor, struck, struck.entries.get(name="milestone_set"), reason="Wrong case")
    found = drafted(office)
    assert listed(office, found) == {"Smith & Sons <LLC>": [383, 31], "Zed Paving": [48]}
    assert old not in candidates(office.actor, found.first_day)

    url, (keep, leave) = found.get_absolute_url(), (one.key for one in items_of(office.actor, found))
    page = office.client.get(url)
    assert f"#entry-{closed.entries.get(name='milestone_met').pk}" in page.text
    assert "is contractor. The chapter defines a user" in words(page)
    assert "Keep or leave out each" in words(office.client.get(f"{url}approve/", follow=True))
    choices = {f"choice-{keep}": "keep", f"choice-{leave}": "leave"}
    assert "Say why Zed Paving is left out" in words(office.send(url, **choices))
    choices[f"reason-{leave}"] = "Not a user."
    assert client_for(make_user(office.town, Role.READ_ONLY)).post(url, choices).status_code == 403
    inspector = client_for(make_user(office.town, Role.INSPECTOR))
    assert inspector.post(url, hidden(inspector.get(url)) | choices).status_code == 302
    assert inspector.get(f"{url}approve/").status_code == 403

    record(office, never, "milestone_met", "2026-05-01")
    assert "The record changed" in words(office.send(url, **choices))
    assert "1 of 2 still to be reviewed" in words(office.client.get(url))
    office.send(url, **{f"choice-{items_of(office.actor, found)[0].key}": "keep"})
    assert "was not approved" in words(office.send(f"{url}approve/", paper="The Daily Sample", seen="other"))
    assert office.send(f"{url}approve/", paper="The Daily Sample").status_code == 302

    found.refresh_from_db()
    pdf = " ".join(PdfReader(BytesIO(found.pdf.read())).pages[0].extract_text().split())
    word = " ".join(docx.Document(BytesIO(found.word.read())).element.xpath("//w:t/text()"))
    for text in (pdf, word):
        assert "Smith & Sons <LLC>, at 2 Sample Street and 1 Sample Street: failure to provide" in text
        assert ("May 20, 2025 through May 19, 2026" in text, "Zed" in text) == (True, False)
    record(office, never, "order_withdrawn", "2026-05-20")
    assert listed(office, found) == {"Smith & Sons <LLC>": [365, 31], "Zed Paving": [48]}
    assert "no longer a draft" in words(office.send(url))
    assert "Not a user." in office.client.get(f"{url}?format=csv").text

    set_clock("2026-05-27 12:00")
    printed = {"paper": "The Daily Sample", "tear_sheet": SimpleUploadedFile("page.txt", b"Legal notices")}
    assert "before the list was approved" in words(office.send(f"{url}publish/", published_on="5/19/2026", **printed))
    printed["tear_sheet"].seek(0)
    office.send(f"{url}publish/", published_on="5/26/2026", **printed)
    assert "Tear sheet page.txt" in words(office.client.get(url))
    assert "§ 231-28 Wed, May 26, 2027" in office.read()
    assert "can be withdrawn" in words(office.send(f"{url}withdraw/", reason="Oops"))
    assert verify(office.town) == []


def test_each_holder_answers_for_their_own_days(office, set_clock):
    matter = office.open(basis="significant_user")
    office.issue(matter, "permit", monitoring=[MONITORING[0] | {"frequency": "yearly"}])
    office.send(office.url("permit/transfer/notice/", matter), at="5/20/2026", on="9/1/2026", **CERTIFIED)
    office.issue(matter, "transfer_approval")
    set_clock("2026-09-01 12:00")
    assert office.send(office.url("permit/transfer/", matter), at="9/1/2026", **BUYER).status_code == 302
    set_clock("2027-09-02 12:00")
    # Due on July 15: 47 days to August 31, and 77 to September 30.
    assert listed(office, drafted(office, "8/31/2026")) == {"Sample Freight LLC": [47]}
    found = drafted(office, "9/30/2026")
    assert listed(office, found) == {"Next Owner LLC": [77], "Sample Freight LLC": [47]}
    assert "already overdue when the permit passed to them" in words(office.client.get(found.get_absolute_url()))
    assert listed(office, drafted(office, "8/31/2027")) == {"Next Owner LLC": [412, 47]}


def test_a_seller_answers_for_a_certification_missed_before_the_sale(office, set_clock):
    matter = office.open()
    record(office, matter, "certification_required", "2026-05-20", first_due=date(2026, 7, 15))
    set_clock("2026-10-01 12:00")
    buyer = add_party(office.actor, matter, person={"name": "Next Owner LLC"}, role="owner")
    record_steps(office.actor, matter, [Draft("owner_changed", date(2026, 9, 1), {"informed": True}, buyer)])
    assert listed(office, drafted(office, "9/30/2026")) == {"Next Owner LLC": [77], "Sample Freight LLC": [47]}


def test_a_list_of_nobody_follows_one_from_paper(office):
    assert "§ 231-28 Overdue Wed, Oct 1, 2025" in office.read()
    earlier = {"last_day": "4/30/2025", "paper": "The Daily Sample"}
    assert "still to come" in words(
        office.send(office.url("noncompliance/earlier/"), published_on="6/1/2026", **earlier)
    )
    office.send(office.url("noncompliance/earlier/"), published_on="6/2/2025", **earlier)
    assert "Publish the next list by Tue, Jun 2, 2026" in office.read("noncompliance/")
    assert office.client.get(office.url("noncompliance/draft/")).context["form"]["last_day"].value() == date(
        2026, 4, 30
    )
    assert "cannot end after today" in words(office.send(office.url("noncompliance/draft/"), last_day="5/21/2026"))
    found = drafted(office)
    assert "19 days would be in no list" in words(office.client.get(found.get_absolute_url()))
    found = actions.approve(office.actor, found, seen=actions.fingerprint(found, []), paper="The Daily Sample")
    assert "no user is listed" in " ".join(PdfReader(BytesIO(found.pdf.read())).pages[0].extract_text().split())
    office.send(f"{found.get_absolute_url()}withdraw/", reason="A finding is coming.")
    assert sorted(Publication.objects.values_list("state", flat=True)) == ["draft", "published", "withdrawn"]


@pytest.mark.parametrize("path", ["", "draft/", "earlier/"])
def test_a_town_without_the_rule_sees_none_of_it(staff_client, path):
    assert staff_client.get(f"/t/bolton-ct/noncompliance/{path}").status_code == 404
    assert "oncompliance" not in staff_client.get("/t/bolton-ct/").text


def test_the_notice_is_signed_as_a_letter_is(office):
    def signer(**values):
        town = Town.objects.get()
        edit_letterhead(office.actor, version=town.version, signer_title="City Engineer", **values)
        office.town.refresh_from_db()

    found = drafted(office)
    url = f"{found.get_absolute_url()}approve/"
    signer()
    assert "no written delegation is on record" in words(office.client.get(url))
    signer(signs_by_delegation=True, delegated_on=date(2026, 1, 5))
    assert "no written delegation" not in words(office.client.get(url))
    office.send(url, paper="The Daily Sample")
    found.refresh_from_db()
    assert "By written delegation dated January 5, 2026" in PdfReader(BytesIO(found.pdf.read())).pages[0].extract_text()
