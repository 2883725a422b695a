"""What staff are told about a letter before and after they issue it."""

import re
from datetime import date

import pytest

from outfall.web.letters import actions
from outfall.web.letters.models import Letter
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.parties import edit_party, remove_party
from tests.letters.desk import LETTERHEAD, NOTICE, OBSERVED, Desk, lacking, read
from tests.letters.test_pages import panel, write_url
from tests.pages import hidden

TWO = {"observed": OBSERVED, "violations": ["watercourse", "illegal_discharge"], "amount": "200", "method": "hand"}


def clocks(desk):
    return {one.id: one.due for one in Dossier.load(desk.matter).docket(desk.party, desk.actor.now).clocks}


@pytest.mark.parametrize(("reading", "last_day"), [("later", 11), ("from_service", 9), ("from_issue", 11)])
def test_the_hearing_that_a_notice_promises_goes_on_the_docket(desk_in, reading, last_day):
    desk = desk_in("chicopee-ma", {"hearing_window": reading})
    letter = desk.issue(method="hand")
    assert ("March 11, 2026" in read(letter)) == (last_day == 11)
    assert not any("record an order" in caution for caution in letter.issue.kept["cautions"])
    desk.record("notice_served", method="hand")
    assert clocks(desk)["request_notice_hearing"] == date(2026, 3, last_day)


def test_a_notice_with_its_hearing_left_out_starts_no_such_clock(desk_in):
    desk = desk_in("chicopee-ma")
    actions.issue_letter(desk.actor, actions.reword(desk.actor, desk.draft(method="hand"), "hearing", ""))
    desk.record("notice_served", method="hand")
    assert list(clocks(desk)) == ["submit_correction_plan"]


def test_one_click_counts_the_violations_ticked_and_the_fine_stands(desk, staff_client):
    address = desk.ripe_for_citation().draft("citation", **TWO).get_absolute_url()
    page = staff_client.get(address)
    assert not lacking(page.text, "over the limit", "Count 2 separate violations for Robin Sample")
    staff_client.get(f"{address}count/?violations=2&version=1")
    desk.party.refresh_from_db()
    assert desk.party.violations == 1
    for _ in range(2):
        after = staff_client.post(f"{address}count/", hidden(page), follow=True).text
        assert not lacking(after, "now counts 2 violations", OBSERVED, "$200")
        assert "over the limit" not in after


def test_a_count_that_someone_else_changed_is_not_overwritten(desk, staff_client):
    address = desk.ripe_for_citation().draft("citation", **TWO).get_absolute_url()
    form = hidden(staff_client.get(address))
    edit_party(desk.actor, desk.matter, desk.party, version=1, role="owner", violations=3, for_state=False)
    assert not lacking(staff_client.post(f"{address}count/", form, follow=True).text, "is not changed", "counts 3")


@pytest.mark.parametrize(
    ("address", "doubted"),
    [
        ("12 Main Street", True),
        ("12345 Main Street", True),
        ("Sample Farm\nP.O. Box 12345", True),
        ("12 Main Street\nExampleton, CT", True),
        ("12 Main Street 00000", True),
        ("12 Main Street\n00000", True),
        ("12 Main Street\nExampleton 00000", False),
        ("12 Main Street, Exampleton, CT 00000-1234", False),
        ("12 Main Street Exampleton CT 00000", False),
        ("P.O. Box 9\nExampleton, CT 00000\nUSA", False),
    ],
)
def test_mail_to_an_address_without_town_or_zip_draws_a_caution(actor, staff_client, address, doubted):
    desk = Desk(actor, mailing_address=address)
    url = desk.draft().get_absolute_url()
    page = staff_client.get(url).text
    assert ("town or ZIP code" in page, f"{url}recipient/" in page) == (doubted, doubted)
    assert not desk.proof(desk.draft(method="hand")).address_caution


def test_a_letter_that_does_not_stand_is_not_to_be_served(actor, staff_client):
    desk = Desk(actor, kind="state")
    draft = desk.draft()
    seen = [finding.key for finding in desk.proof(draft).findings]
    letter = actions.issue_letter(desk.actor, draft, acknowledged=seen, reason="Told to")
    for page in (staff_client.get(letter.get_absolute_url()).text, panel(desk)):
        assert "Do not serve it" in page
        assert not any(words in page for words in ("Print it", "sign it", "Serve it as", "Record service"))


@pytest.mark.parametrize(
    ("name", "title", "lines", "doubted"),
    [
        ("chicopee-ma", "Superintendent", ["Superintendent of Public Works"], False),
        ("chicopee-ma", "superintendent of public works", ["Superintendent of Public Works"], False),
        ("chicopee-ma", "Deputy Superintendent of Public Works", ["Deputy Superintendent of Public Works"], True),
        ("bolton-ct", "Highway Superintendent", ["Highway Superintendent"], True),
        ("bolton-ct", "", [], True),
        (
            "north-salem-ny",
            "Highway Superintendent",
            ["Highway Superintendent", "Stormwater Management System Operator"],
            False,
        ),
    ],
)
def test_a_signer_is_given_no_office_that_they_do_not_hold(desk_in, name, title, lines, doubted):
    desk = desk_in(name, letterhead=LETTERHEAD | {"signer_title": title})
    proof = desk.proof(actions.save_draft(desk.actor, desk.matter, desk.party, "notice", {}))
    assert proof.document.signer_title_lines == lines
    assert any("no written delegation" in caution for caution in proof.cautions) == doubted


def test_the_letterhead_says_what_letters_need_and_can_be_saved_without_it(staff_client, client_for, desk_in):
    address = "/t/bolton-ct/settings/letterhead/"
    page = staff_client.get(address).text
    for label in ("Address", "Phone", "Signer&#x27;s name", "Address for payments"):
        assert f">{label}</label>" in page
    assert "No letter can be issued without it" in page
    assert re.search(r"No [^.]*citation[^.]* can be issued without it", page)
    assert staff_client.post(address, {"version": 1, "phone": "555-0100"}).status_code == 302
    without_fines = client_for(desk_in("north-salem-ny").actor.user).get("/t/north-salem-ny/settings/letterhead/")
    assert "citation" not in without_fines.context["form"].fields["remittance_address"].help_text


def test_removing_the_party_while_the_form_is_open_loses_no_text(desk, staff_client):
    remove_party(desk.actor, desk.matter, desk.party, reason="Wrong house")
    page = staff_client.post(write_url(desk), NOTICE | {"version": 0})
    assert not lacking(page.text, "was removed from this case", OBSERVED)
    assert not Letter.objects.exists()
