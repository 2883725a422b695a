from hashlib import sha256

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from outfall.readers.errors import InputError
from outfall.web.letters import actions
from outfall.web.letters.actions import Incomplete, issue_letter
from outfall.web.letters.models import Issue
from outfall.web.matters.actions import close_case, merge_cases
from outfall.web.matters.models import Entry
from outfall.web.matters.review import WouldNotStand
from outfall.web.places.actions import edit_person
from outfall.web.towns.actions import edit_letterhead
from outfall.web.towns.log import history, verify
from tests.letters.desk import LETTERHEAD, Desk, read


def test_issuing_keeps_the_pdf_and_its_docket_and_records_the_step(desk):
    letter = desk.issue()
    issue = letter.issue
    assert (issue.entry.name, issue.entry.party, list(issue.entry.files.all())) == (
        "notice_issued",
        desk.party,
        [issue.file],
    )
    assert issue.rulebook_id == desk.town.rulebook_id
    assert [(clock["id"], clock["due"]) for clock in issue.kept["docket"]["clocks"]] == [("appeal", "2026-03-17")]
    assert history(desk.actor, letter)[0].data["sha256"] == sha256(issue.file.read()).hexdigest()
    assert verify(desk.town) == []
    assert "DRAFT" not in read(letter)


def test_an_issued_letter_never_changes(desk, staff_client):
    letter = desk.issue()
    first = letter.issue.file.read()
    edit_letterhead(desk.actor, version=desk.town.version, signer_name="Someone Else")
    assert b"".join(staff_client.get(f"{letter.get_absolute_url()}pdf/").streaming_content) == first
    assert "Someone Else" not in staff_client.get(letter.get_absolute_url()).text
    with pytest.raises(InputError, match="no longer a draft"):
        actions.reword(desk.actor, letter, "contact", "Call us.")
    with pytest.raises(InputError, match="no longer a draft"):
        actions.discard_draft(desk.actor, letter)


def test_two_clicks_at_once_issue_one_letter(at_once, desk):
    letter = desk.draft()
    seen = desk.proof(letter).mark
    assert at_once(*[lambda: issue_letter(desk.actor, letter, seen=seen)] * 2) == [letter, letter]
    assert Issue.objects.count() == Entry.objects.filter(name="notice_issued").count() == 1


@pytest.mark.parametrize("answer", ["observed", "violations", "steps", "method"])
def test_a_notice_without_a_required_answer_is_refused(desk, answer):
    with pytest.raises(Incomplete) as refusal:
        issue_letter(desk.actor, desk.draft(**{answer: None}))
    assert [gap.name for gap in refusal.value.gaps] == [answer]
    assert not Entry.objects.filter(name="notice_issued").exists()


def test_invisible_text_is_no_answer(desk):
    with pytest.raises(Incomplete, match="What was observed"):
        desk.issue(observed=" \u200b\n")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"letterhead": LETTERHEAD | {"address": ""}}, "letterhead has no address"),
        ({"letterhead": LETTERHEAD | {"signer_name": ""}}, "Nobody is named to sign"),
        ({"letterhead": LETTERHEAD | {"phone": "", "email": ""}}, "no phone number"),
        ({"mailing_address": ""}, "no mailing address"),
        ({"mailing_address": "A line\n" * 12}, "does not fit an envelope"),
    ],
)
def test_a_letter_that_could_not_be_sent_is_refused(actor, options, cause):
    with pytest.raises(Incomplete, match=cause):
        Desk(actor, **options).issue()


@pytest.mark.parametrize(
    ("name", "answer"),
    [("method", "email"), ("violations", ["loitering"]), ("correct_by", "soon"), ("steps", "a\0b"), ("color", "red")],
)
def test_an_unusable_answer_names_its_field(desk, name, answer):
    with pytest.raises(InputError) as refusal:
        desk.draft(**{name: answer})
    assert refusal.value.field == name


def test_only_a_business_is_served_at_its_address(desk):
    with pytest.raises(Incomplete, match="lawful ways"):
        desk.ripe_for_citation().issue("citation", amount="50", method="business_address")
    edit_person(desk.actor, desk.person, version=1, kind="business")
    assert "business address" in read(desk.issue("citation", amount="50", method="business_address"))


@pytest.mark.parametrize(
    "change",
    [
        lambda desk: desk.on("2026-03-03 00:01"),
        lambda desk: desk.record("corrected"),
        lambda desk: desk.draft(steps="Something else."),
        lambda desk: edit_person(desk.actor, desk.person, version=1, mailing_address="9 Other Street"),
    ],
)
def test_what_changed_since_the_preview_must_be_seen_first(desk, change):
    letter = desk.draft()
    seen = desk.proof(letter).mark
    assert desk.on("2026-03-02 16:00").proof(letter).mark == seen
    change(desk)
    with pytest.raises(InputError, match="changed after this preview"):
        issue_letter(desk.actor, letter, seen=seen)
    assert not issue_letter(desk.actor, letter, seen=desk.proof(letter).mark).is_draft


def test_a_premature_citation_needs_a_reason_and_claims_no_reinspection(desk):
    desk.issue(method="hand")
    desk.record("notice_served", method="hand")
    letter = desk.draft("citation", observed="Suds.", violations="illegal_discharge", amount="50", method="hand")
    keys = [finding.key for finding in desk.proof(letter).findings]
    with pytest.raises(WouldNotStand, match="premature"):
        issue_letter(desk.actor, letter, reason="Counsel advised it.")
    with pytest.raises(WouldNotStand, match="Say why"):
        issue_letter(desk.actor, letter, acknowledged=keys)
    letter = issue_letter(desk.actor, letter, acknowledged=keys, reason="Counsel advised it.")
    assert letter.issue.entry.reason == "Counsel advised it."
    assert "einspected" not in read(letter)


def test_a_closed_case_takes_no_letter(desk):
    letter = desk.draft()
    close_case(desk.actor, desk.matter, outcome="other", note="Sold.")
    with pytest.raises(Incomplete, match="closed"):
        issue_letter(desk.actor, letter)


def test_only_the_towns_own_coordinator_issues(desk, actor_for, inspector, outsider):
    letter = desk.draft()
    with pytest.raises(PermissionDenied):
        issue_letter(actor_for(inspector), letter)
    with pytest.raises(Http404):
        issue_letter(actor_for(outsider), letter)
    with pytest.raises(Http404):
        actions.save_draft(actor_for(outsider), desk.matter, desk.party, "notice", {})


def test_staff_are_warned_of_what_should_not_or_cannot_be_printed(desk):
    desk.ripe_for_citation()
    letter = desk.draft("citation", observed="Call 555 0199 \ue000", violations=["watercourse", "illegal_discharge"])
    cautions = " ".join(desk.proof(letter).cautions)
    for words in (
        "U+E000",
        "person who complained",
        "that the notice of violation did not",
        "the case counts 1",
        "no written delegation",
    ):
        assert words in cautions


def test_a_notice_to_the_state_would_not_stand_but_is_still_whole(actor):
    desk = Desk(actor, kind="state")
    proof = desk.proof(desk.draft())
    assert (proof.gaps, [finding.id for finding in proof.findings]) == ([], ["state_exempt"])
    assert proof.composition.blanks["last_day_to_appeal"] == "March 17, 2026"


def test_a_draft_follows_its_case_into_a_merger(desk):
    letter, main = desk.draft(), Desk(desk.actor, name="Sam Specimen").matter
    merge_cases(desk.actor, desk.matter, into=main)
    letter = issue_letter(desk.actor, letter)
    assert letter.issue.entry.matter == main
    assert "Case 2026-002" in read(letter)
