from copy import deepcopy

import pytest
from django.urls import reverse

from outfall.law.letters.wording import Paragraph
from outfall.readers.errors import InputError
from outfall.web.letters.actions import Incomplete, issue_letter, reword
from outfall.web.letters.models import TownWording
from outfall.web.letters.standards import in_force, remove_paragraph, set_paragraph, set_part
from outfall.web.towns.actions import store_rulebook
from outfall.web.towns.models import LogEntry
from outfall.web.towns.records import EditConflict
from tests.conftest import read_rulebook
from tests.letters.desk import lacking, read
from tests.letters.test_reword import APPEAL
from tests.pages import hidden

CONTACT = "Ask for the [department] at [contact]."


def url(route, *args):
    return reverse(f"letters:{route}", args=["bolton-ct", *args])


def amend(desk, change):
    """Gives the town a later rulebook, in which ``change`` has altered the notice's parts."""
    data = deepcopy(read_rulebook("bolton-ct"))
    data["letters"]["notice"]["parts"] = deepcopy(data["letters"]["notice"]["parts"])
    change(data["letters"]["notice"]["parts"])
    desk.town.rulebook = store_rulebook(data)
    desk.town.save()


def headings(desk, letter):
    return [section.heading for section in desk.proof(letter).document.sections]


def test_drafts_take_the_towns_wording_and_issued_letters_do_not(desk, desk_in):
    issued, draft = desk.issue(), desk.draft()
    before = (issued.issue.file.read(), issued.issue.kept)
    set_part(desk.actor, "notice", "appeal", APPEAL)
    assert "in 15 days: by March 17, 2026." in str(desk.proof(draft).page)
    issued.issue.refresh_from_db()
    assert (issued.issue.file.read(), issued.issue.kept) == before
    assert in_force(desk_in("chicopee-ma").town, "notice")[1] == 0
    change = LogEntry.objects.get(action="wording.changed")
    assert change.summary == 'Set the town\'s wording for "The right to appeal" in the notice of violation.'
    assert change.data["changes"][0]["new"] == APPEAL


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        ("appeal", APPEAL.replace("[Last day to appeal]", "soon"), r"must keep \[last day to appeal\]"),
        ("appeal", APPEAL.replace("may appeal", "can object"), 'must keep "may appeal"'),
        ("action", " \u200b", "This part is required"),
        ("contact", "Call [contcat].", r"no blank \[contcat\]. Did you mean \[contact\]"),
        ("contact", "Pay [amount].", r"no blank \[amount\]"),
        ("contact", "Call [contact.", "not part of a blank"),
        ("contact", "Call\x00", "hidden character"),
    ],
)
def test_wording_that_would_spoil_a_letter_is_refused(actor, part, text, message):
    with pytest.raises(InputError, match=message) as refusal:
        set_part(actor, "notice", part, text)
    assert (refusal.value.field, TownWording.objects.count()) == ("text", 0)


def test_an_optional_part_is_left_out_and_the_rulebooks_comes_back(desk):
    draft = desk.draft()
    set_part(desk.actor, "notice", "contact", "")
    assert "Questions" not in headings(desk, draft)
    set_part(desk.actor, "notice", "contact", None)
    assert "We would like to help you" in read(issue_letter(desk.actor, draft))
    assert TownWording.objects.count() == 2


def test_leaving_out_the_offer_of_a_hearing_is_not_recorded_as_making_it(desk_in):
    desk = desk_in("chicopee-ma")
    name, part = next((name, one) for name, one in desk.town.rules.letters["notice"].parts.items() if one.sets)
    assert desk.proof(desk.draft()).composition.values[part.sets[0]] is True
    set_part(desk.actor, "notice", name, "")
    assert part.sets[0] not in desk.proof(desk.draft()).composition.values


def test_the_towns_paragraphs_take_their_places(desk):
    set_paragraph(desk.actor, "notice", Paragraph("The brook is in the [town].", "appeal", "Why it matters"))
    name = set_paragraph(desk.actor, "notice", Paragraph("Forms are at the counter.", "appeal"))
    set_paragraph(desk.actor, "notice", Paragraph("See you by [correct by].", "contact", "Our visit"))
    proof = desk.proof(draft := desk.draft())
    assert headings(desk, draft)[-3:] == ["Your right to appeal", "Why it matters", "Questions"]
    assert proof.document.sections[-3].text.split("\n\n")[1] == "Forms are at the counter."
    assert proof.document.sections[-2].text == "The brook is in the Town of Bolton."
    assert (proof.gaps, '"Our visit" is left out' in " ".join(proof.cautions)) == ([], True)
    reword(desk.actor, draft, name, "Forms are online.")
    remove_paragraph(desk.actor, "notice", name)
    assert set_paragraph(desk.actor, "notice", Paragraph("Another.", "appeal")) != name
    text = read(desk.issue(correct_by="2026-04-01"))
    assert "See you by April 1, 2026." in text
    assert "Forms are" not in text


def test_one_letters_edit_starts_from_the_towns_and_must_keep_only_what_the_rulebook_needs(desk, staff_client):
    set_part(desk.actor, "notice", "appeal", f"{APPEAL} Call [contact].")
    draft = desk.draft()
    assert staff_client.get(url("wording", draft.pk, "appeal")).context["form"].initial["text"].endswith("[contact].")
    reword(desk.actor, draft, "appeal", APPEAL)
    assert desk.proof(draft).gaps == []
    set_part(desk.actor, "notice", "appeal", f"{APPEAL} Write first.")
    with pytest.raises(Incomplete, match="standard wording changed"):
        issue_letter(desk.actor, draft)


def test_a_change_to_the_rulebook_holds_up_the_letter_until_the_towns_wording_is_reviewed(desk, staff_client):
    set_part(desk.actor, "notice", "contact", CONTACT)
    amend(desk, lambda parts: parts["contact"].update(text="We would <like> to help. Interpreters are free."))
    draft = desk.draft()
    with pytest.raises(Incomplete, match="rulebook's wording changed"):
        issue_letter(desk.actor, draft)
    assert "To review" in staff_client.get(url("standards")).text
    review = f"{url('standard_part', 'notice', 'contact')}?draft={draft.pk}"
    assert review in staff_client.get(draft.get_absolute_url()).text
    assert not lacking(staff_client.get(review).text, CONTACT, "<del>like </del><ins>&lt;like&gt; </ins>")
    assert staff_client.post(review, {"text": CONTACT, "version": 1}).url == draft.get_absolute_url()
    assert "Ask for the Board of Selectmen" in read(issue_letter(desk.actor, draft))
    assert "Reviewed and kept" in staff_client.get(url("standard", "notice")).text


def test_a_phrase_that_the_rulebook_comes_to_require_is_enforced_on_old_wording(desk):
    set_part(desk.actor, "notice", "contact", CONTACT)
    amend(desk, lambda parts: parts["contact"].update(required_by="14", keep="put this right"))
    with pytest.raises(Incomplete, match='"put this right"'):
        desk.issue()


def test_wording_for_a_part_that_the_rulebook_dropped_is_not_lost(desk, staff_client):
    set_part(desk.actor, "notice", "contact", "Ask for Cole.")
    name = set_paragraph(desk.actor, "notice", Paragraph("Mind the brook.", "contact"))
    amend(desk, lambda parts: parts.pop("contact"))
    proof = desk.proof(desk.draft())
    assert [(gap.kind, gap.name) for gap in proof.gaps] == [("standard", name)]
    assert "no longer has this part" in " ".join(proof.cautions)
    for page in (url("standard", "notice"), url("standard_part", "notice", "contact")):
        assert not lacking(staff_client.get(page).text, "Ask for Cole.", "Mind the brook.")
    staff_client.post(url("standard_part", "notice", "contact"), {"reset": "yes", "version": 2})
    staff_client.post(url("paragraph", "notice", name), {"text": "Mind it.", "after": "review", "version": 2})
    assert in_force(desk.town, "notice")[0].to_review() == {}


def test_two_editors_clash_only_on_the_same_part(actor, staff_client):
    set_part(actor, "notice", "contact", "Theirs.", version=0)
    set_part(actor, "notice", "appeal", APPEAL, version=0)
    with pytest.raises(EditConflict):
        set_part(actor, "notice", "contact", None, version=0)
    page = staff_client.post(url("standard_part", "notice", "contact"), {"text": "Mine.", "version": 0})
    assert not lacking(page.text, "Someone changed this wording", "Theirs.", "Mine.")
    staff_client.post(url("standard_part", "notice", "contact"), {"text": "Mine.", **hidden(page)})
    assert {name: edit.text for name, edit in in_force(actor.town, "notice")[0].parts.items()} == {
        "contact": "Mine.",
        "appeal": APPEAL,
    }


def test_a_shared_part_is_changed_in_every_letter_or_in_none(actor):
    with pytest.raises(InputError, match="does not fit the"):
        set_part(actor, "notice", "contact", "Do this: [steps]", everywhere=True)
    assert not TownWording.objects.exists()
    assert set_part(actor, "notice", "contact", CONTACT, everywhere=True) >= 2
    assert in_force(actor.town, "citation")[0].standard("contact") == CONTACT
    set_part(actor, "citation", "contact", "Pay first.")
    set_part(actor, "notice", "contact", None, everywhere=True)
    assert in_force(actor.town, "citation")[0].standard("contact") == "Pay first."


def test_a_preview_saves_nothing_and_a_refusal_keeps_what_was_typed(desk, staff_client):
    address, typed = url("standard_part", "notice", "start_by_mail"), "<b>[Period to correct]</b> from the"
    page = staff_client.post(address, {"text": typed, "version": 0})
    assert not lacking(page.text, "must keep", "&lt;b&gt;[Period to correct]&lt;/b&gt;")
    typed += " third business day after the day of mailing."
    page = staff_client.post(address, {"text": typed, "version": 0, "preview": "yes"})
    assert "<b>72 hours</b> from the third" in str(page.context["sample"].page)
    assert "<b>" not in page.text
    assert not TownWording.objects.exists()


def test_each_part_says_when_it_is_printed(desk, staff_client):
    rows = staff_client.get(url("standard", "notice")).context["sample"].rows
    assert rows["appeal"].notes == []
    assert rows["start_by_hand"].notes == ["Printed only when it is served by hand delivery."]
    assert rows["deadline"].notes == ["Printed only when the letter has [correct by]."]
    assert "a reading that the town has not chosen" in rows["start_by_mail_next_day"].notes[0]
    assert "not chosen" not in rows["start_by_mail"].notes[0]


def test_a_double_click_adds_one_paragraph(desk, staff_client):
    address = url("add_paragraph", "notice")
    sent = {"text": "Mind the brook within 10 days.", "after": "contact", **hidden(staff_client.get(address))}
    assert [staff_client.post(address, sent).status_code for _ in range(2)] == [302, 302]
    assert len(in_force(desk.town, "notice")[0].added) == 1
    assert "It has 10 days typed in" in staff_client.get(url("standard", "notice")).text
    assert "Mind the brook" in read(staff_client.get(url("sample_pdf", "notice")).content)
