"""The public-records version, read back from its bytes."""

import re
from hashlib import sha256

import pytest
from django.urls import reverse

from outfall import law
from outfall.readers.errors import InputError
from outfall.web.files.actions import store
from outfall.web.letters.actions import issue_letter
from outfall.web.letters.models import SignedCopy
from outfall.web.matters import actions, steps
from outfall.web.matters.journal import find
from outfall.web.matters.parties import add_party
from outfall.web.records.actions import make_record, release_record
from outfall.web.records.models import Record, Release
from outfall.web.records.selection import Choices
from outfall.web.spills.actions import add_spill
from outfall.web.towns.actions import add_town
from outfall.web.towns.log import history
from outfall.web.towns.models import LogEntry, Role
from tests.letters.desk import OBSERVED, Desk, lacking
from tests.pages import hidden
from tests.records.papers import Read, paper, photo, saved, writer

SECRETS = (
    *("Wilma", "Whistler", "555-0199", "5550199", "ww@example.org", "My neighbor dumps suds"),
    *("Quentin", "Quibble", "from my bedroom window", "as first taken down", "Lurking Lane"),
    *("weak case", "Chase the chairman", "Reeks here"),
)


def test_no_trace_of_a_complainant_or_a_note_is_left(desk):
    actor, matter = desk.actor, desk.matter

    def keep(content, name="file.pdf"):
        return store(actor, content, name)

    sent = keep(photo("red"), "porch.jpg")
    quentin = {"name": "Quentin Quibble"}
    twin = actions.open_case(
        actor, place="Elm St", summary="Told as first taken down", complainant=quentin, files=[sent]
    )
    words = "I watch the foam from my bedroom window every day."
    actions.edit_case(actor, twin, version=twin.version, place="Elm St", summary=words, complainant=quentin)
    actions.merge_cases(actor, twin, into=matter, note="Quibble called about the same thing")
    actions.plan_case(actor, matter, assignee=None, follow_up_on=actor.today, follow_up="Chase the chairman")
    notice = desk.issue(observed=f'{OBSERVED} Wilma Whistler of 9 Lurking Lane said "My neighbor dumps suds".')
    scan = keep(photo("blue"), "signed.jpg")
    SignedCopy.objects.create(town=desk.town, letter=notice, entry=actions.add_note(actor, matter, files=[scan]))
    desk.on("2026-03-02 14:00")
    slip = desk.record("notice_served", method="hand", tracking="ask 8605550199", note=f"Q. said: {words}")
    report = writer("Laboratory report")
    report.add_metadata({"/Author": "Wilma Whistler"})
    own, unticked = keep(photo("lime", artist="Wilma Whistler"), "WilmaWhistler.jpg"), keep(photo("yellow"), "y.jpg")
    files = [own, unticked, keep(saved(report), "for-whistler.pdf"), keep(paper("From ww@example.org")), sent]
    draft = steps.Draft(slip.name, slip.happened, slip.values, desk.party, note="Left it with Robin", files=files)
    steps.correct_step(desk.actor, matter, slip, draft, reason="WHISTLER (555-0199) was not there")
    actions.add_note(desk.actor, matter, note="We have a weak case", files=[keep(b"x", "Quibble.docx")])
    desk.on("2026-03-06 09:30").record("reinspected", corrected=False)
    add_spill(desk.actor, matter, summary="Reeks here")
    citation = desk.issue("citation", amount="100")

    assert Read(make_record(desk.actor, matter, Choices())).leaks(*SECRETS) == list(SECRETS)
    ticked = [one.pk for one in (*files, scan) if one != unticked]
    record = make_record(desk.actor, matter, Choices(public=True, files=ticked, words=["9 Lurking Lane"]))
    read = Read(record)
    assert read.leaks(*SECRETS, sent.sha256, notice.issue.file.sha256) == []
    (picture,) = read.pictures()
    assert [round(level / 255) for level in picture.getpixel((200, 100))] == [0, 1, 0]
    kept = ("Robin Sample", "Left it with Robin", "Laboratory report", OBSERVED, "[withheld] of [withheld] said")
    assert lacking(read.text, *kept, "not the letter as it was issued", citation.issue.file.sha256) == []
    account = (
        "claims no exemption",
        "phone numbers and e-mail addresses (2)",
        "The words of a complaint or first report (3)",
        "Photos and files sent with a complaint (1)",
        "Internal notes, assignments and reminders (2)",
        "Letters in the form in which they were issued (1)",
        "Documents and scans that hold withheld words (2)",
        "Other photos and documents (1)",
        "Files that cannot be copied or searched (1)",
    )
    assert lacking(read.part("What was withheld", "Parties"), *account) == []
    assert not any(b"Lurking" in bytes(entry.body) for entry in history(desk.actor, record))


def test_a_letter_to_counsel_is_withheld_unless_it_is_ticked(make_town, make_user, actor_for, now, client_for):
    book = law.read_rulebook("bolton-ct")
    question = {"type": "text", "label": "Question"}
    book["events"]["asked"] = {"label": "Counsel asked", "action": "Ask", "topic": "Law", "fields": {"doubt": question}}
    book["procedure"] = [*book["procedure"], "asked"]
    book["letters"]["asking"] = {
        **{"label": "Question", "title": "Question", "event": "asked", "to": "counsel"},
        "questions": {"counsel": {"label": "Counsel"}, "doubt": question},
        "parts": {"body": {"label": "Body", "text": "Please advise. [doubt]"}},
    }
    town = add_town(book, now)[0]
    desk = Desk(actor_for(make_user(town, Role.COORDINATOR), town))
    draft = desk.draft("asking", counsel="Lou Lawyer\n1 Court Street", doubt="Our sample was spoiled")
    entry = issue_letter(desk.actor, draft).issue.entry
    desk.record("asked", doubt="Sent on paper earlier")
    client = client_for(desk.actor.user)
    for route, ticks in (("make_public", 0), ("make", 2)):
        form = client.get(reverse(f"records:{route}", args=[town.slug, desk.matter.pk])).text
        assert len(re.findall(r'name="letters"[^>]* checked', form)) == ticks
    secrets = ("sample was spoiled", "Please advise", "Lou Lawyer", "on paper earlier")
    read = Read(make_record(desk.actor, desk.matter, Choices(public=True)))
    assert read.leaks(*secrets) == [] and "Letters to counsel or another office (2)" in read.text
    read = Read(make_record(desk.actor, desk.matter, Choices(public=True, letters=[str(entry.origin)])))
    assert read.leaks(*secrets) == list(secrets[:3])


def test_what_is_released_is_what_was_previewed(desk, staff_client):
    url = reverse("records:make_public", args=[desk.town.slug, desk.matter.pk])
    refused = staff_client.post(url, {"words": "Lurking Lane\n-", "files": "999"}).text
    assert lacking(refused, "too short to search for", "Check your choices", "Lurking Lane") == []
    page = staff_client.post(url, {"words": "Pretend Road"}).url
    form = hidden(staff_client.get(page)) | {"to": "Nell Newsprint"}
    assert "Open the PDF and read it" in staff_client.post(page, form).text
    previewed = staff_client.get(f"{page}pdf/").getvalue()
    desk.record("notice_issued")
    assert [staff_client.post(page, form).status_code for _ in range(2)] == [302, 302]
    assert staff_client.get(f"{page}pdf/?download").getvalue() == previewed
    assert Read(previewed).leaks("Pretend Road") == []
    logged = LogEntry.objects.get(action="record.released")
    assert logged.data == {"to": "Nell Newsprint", "sha256": sha256(previewed).hexdigest()}
    assert (logged.who, logged.at) == ("Cole Cedar", Release.objects.get().released_at)
    assert "To Nell Newsprint" in staff_client.get(desk.matter.get_absolute_url()).text
    assert "Pretend Road</textarea>" in staff_client.get(url).text


def test_a_full_record_or_one_searched_for_the_wrong_name_is_not_released(desk):
    full, public = (make_record(desk.actor, desk.matter, Choices(public=public)) for public in (False, True))
    with pytest.raises(InputError, match="names complainants"):
        release_record(desk.actor, full, to="Nell")
    matter = find(desk.actor, desk.matter.pk)
    facts = {"place": matter.place, "summary": matter.summary, "complainant": {"name": "Wilma Wistler"}}
    actions.edit_case(desk.actor, matter, version=matter.version, **facts)
    with pytest.raises(InputError, match="have changed since it was searched"):
        release_record(desk.actor, public, to="Nell")
    assert not Release.objects.exists() and Record.objects.count() == 2


def test_staff_are_told_when_the_complainant_is_a_party(desk):
    add_party(desk.actor, desk.matter, person={"name": "Wilma Whistler"}, role="tenant")
    record = make_record(desk.actor, desk.matter, Choices(public=True))
    assert Read(record).leaks("Wilma", "Whistler") == []
    assert "Wilma Whistler complained, and is also a party" in record.report["cautions"][0]


def test_a_name_that_is_an_everyday_word_can_be_left_in_small_letters(desk):
    desk.record("notice_issued", note="A whistler on the kettle. Whistler heard it.")
    text = Read(make_record(desk.actor, desk.matter, Choices(public=True, everyday=True))).text
    assert "A whistler on the kettle. [withheld] heard it." in text


def test_details_that_were_cleared_from_the_case_are_still_withheld(desk):
    desk.record("notice_issued", note="Rang Mrs. Whistler on 555-0199.")
    matter = find(desk.actor, desk.matter.pk)
    facts = {"place": matter.place, "summary": matter.summary, "complainant": {}}
    actions.edit_case(desk.actor, matter, version=matter.version, **facts)
    assert "Rang Mrs. [withheld] on [withheld]." in Read(make_record(desk.actor, matter, Choices(public=True))).text
