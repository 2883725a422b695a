"""The full record of a case."""

import random
from dataclasses import replace
from hashlib import sha256

import pytest
from django.core.files.storage import default_storage
from django.urls import reverse

from outfall.web.files.actions import store
from outfall.web.letters.models import SignedCopy
from outfall.web.matters import actions, steps
from outfall.web.matters.parties import add_party
from outfall.web.records.actions import make_record
from outfall.web.records.models import Record
from outfall.web.records.selection import Choices
from outfall.web.towns.log import history, verify
from outfall.web.towns.models import Role
from tests.letters.desk import Desk, lacking
from tests.pages import hidden
from tests.records.papers import Read, paper, photo, saved, stream, thing, writer


def attach(desk, *files, note=""):
    return actions.add_note(desk.actor, desk.matter, note=note, files=[store(desk.actor, *one) for one in files])


def test_a_case_from_notice_to_fine(desk):
    notice = desk.issue()
    SignedCopy.objects.create(town=desk.town, letter=notice, entry=attach(desk, (paper("With signature"), "s.pdf")))
    slip = desk.record("notice_served", method="certified_and_first_class_mail", tracking="9407 0000")
    draft = steps.Draft(slip.name, slip.happened, slip.values | {"tracking": "9407 1234"}, desk.party)
    steps.correct_step(desk.actor, desk.matter, slip, draft, reason="Mistyped number")
    card = [store(desk.on("2026-03-04 09:00").actor, paper("Green card"), "card.pdf")]
    steps.record_step(
        desk.actor, desk.matter, steps.Draft("notice_received", desk.actor.now, {}, desk.party, files=card)
    )
    wrong = attach(desk, (paper("Another case's paper"), "other.pdf"), note="Dog barked")
    steps.strike_entry(desk.actor, desk.matter, wrong, reason="Wrong case")
    attach(
        desk, (photo(), "suds.jpg"), (b"a,b", "lab.csv"), (paper("x", password="p"), "lab.pdf"), note="Foam at grate"
    )
    desk.on("2026-03-09 09:30").record("reinspected", corrected=False)
    desk.issue("citation", amount="100")
    desk.record("citation_served", method="hand")
    desk.record("fine_paid", amount="40")
    record = make_record(desk.actor, desk.matter, Choices(purpose="Hearing of April 2"))
    read = Read(record)

    assert (sha256(read.content).hexdigest(), len(read.pages)) == (record.sha256, record.pages)
    assert history(desk.actor, record).get().data["sha256"] == record.sha256 and verify(desk.town) == []
    assert lacking(read.pages[0], "Case 2026-001", "Hearing of April 2", "40 Pretend Road", "Robin Sample") == []
    assert lacking(read.pages[2], "I certify", "Signature of the custodian", f"has {record.pages} pages") == []
    told = ("Wilma Whistler", "My neighbor dumps suds.", "Corrects no.", "Mistyped number", "9407 0000", "Dog barked")
    struck = "Struck out by Cole Cedar on Wed, Mar 4, 2026, 9:00 a.m.: Wrong case"
    assert lacking(read.part("Chronology", "Deadlines"), *told, struck) == []
    # Mailed on Monday: the third business day is Thursday, and 72 hours from its end is 1 a.m. on Monday,
    # since the clocks go forward that Sunday. 15 days from March 2 is March 17.
    dates = ("Due: Mon, Mar 9, 2026, 1:00 a.m.", "Due: Tue, Mar 17, 2026")
    assert lacking(read.part("Deadlines", "Defects and warnings"), *dates) == []
    assert "$0.00 to $100.00" in read.part("Penalties", "Readings used")
    assert "Other reading" in read.part("Readings used", "Money")
    assert lacking(read.part("Money", "Proof of service"), "$100.00", "$40.00", "$60.00") == []
    proof = read.part("Proof of service", "Other files")
    card_sheet = f"Exhibit 4, page {read.page_of('Green card') - 1}"
    assert lacking(proof, "9407 1234", "Notice received on Wed, Mar 4", "Citation served", card_sheet) == []
    assert "9407 0000" not in proof and "Payment" not in proof
    assert lacking(read.part("Other files", "Exhibits"), "lab.csv", sha256(b"a,b").hexdigest(), "other.pdf") == []
    assert "Another case's paper" not in read.text

    issued, sheet = Read(notice.issue.file), read.bookmarks["Exhibits"]
    assert notice.issue.file.sha256 in read.pages[sheet - 1]
    for own, copy in zip(issued.pdf.pages, read.pdf.pages[sheet:], strict=False):
        drawing = copy["/Resources"]["/XObject"]["/Attached0"]["/Resources"]["/XObject"]["/Attached0"]
        assert drawing.get_data() == own.get_contents().get_data()
    assert read.page_of("With signature") == sheet + len(issued.pages) + 2
    assert lacking(read.pages[read.page_of("File suds.jpg") - 1], "Foam at grate", "Sun, Mar 1, 2026, 4:45 p.m.") == []
    assert "locked with a password" in read.pages[read.page_of("File lab.pdf") - 1]
    assert "locked with a password" in record.report["cautions"][0]


def test_one_partys_record_has_the_merged_case_but_not_the_other_party(desk):
    desk.issue()
    tenant = add_party(desk.actor, desk.matter, person={"name": "Terry Tenant"}, role="tenant")
    steps.record_step(desk.actor, desk.matter, steps.Draft("notice_issued", desk.actor.today, {}, tenant))
    served = steps.Draft("notice_served", desk.actor.now, {"method": "email"}, tenant)
    seen = [one.key for one in steps.check_steps(desk.actor, desk.proof(desk.draft()).dossier, [served])]
    steps.record_step(desk.actor, desk.matter, served, acknowledged=seen, reason="It had gone out")
    twin = actions.open_case(desk.actor, place="40 Pretend Road", summary="Bubbles in the street")
    actions.merge_cases(desk.actor, twin, into=desk.matter)
    read = Read(make_record(desk.actor, desk.matter, Choices(party=tenant)))
    assert lacking(read.text, "Bubbles in the street", "in case 2026-002", "Not written in Outfall") == []
    assert "Does not stand" in read.part("Defects and warnings", "Penalties")
    assert read.leaks("Robin Sample") == []


def test_a_mailing_that_is_itself_the_letter_has_its_receipt(make_town, make_user, actor_for):
    town = make_town("chicopee-ma")
    desk = Desk(actor_for(make_user(town, Role.COORDINATOR), town))
    desk.record("abatement_completed", amount="4200")
    desk.on("2026-03-03 09:00").record("cost_notice_sent", tracking="9407 5678")
    desk.on("2026-03-05 09:00").record("cost_notice_received")
    steps.strike_entry(desk.actor, desk.matter, desk.record("payment_received", amount="200"), reason="Check bounced")
    read = Read(make_record(desk.actor, desk.matter, Choices()))
    ledger = ("$4,000.00", "Reversal:", "Check bounced", "$4,200.00 owed", "What the town has spent")
    assert lacking(read.part("Money", "Proof of service"), *ledger) == []
    proof = read.text[read.text.rindex("Proof of service") :]
    assert lacking(proof, "1. Notice of costs sent", "9407 5678", "2. Notice of costs received on Thu, Mar 5") == []


def test_a_file_lost_or_altered_in_storage_gets_a_page_that_says_so(desk, settings):
    lost, altered = attach(desk, (paper("One"), "a.pdf"), (paper("Two"), "b.pdf")).files.order_by("pk")
    default_storage.delete(lost.path)
    (settings.MEDIA_ROOT / altered.path).write_bytes(paper("Forged"))
    text = Read(make_record(desk.actor, desk.matter, Choices())).text
    assert lacking(text, "missing from the server", "no longer the one that was kept", "Forged") == ["Forged"]


def test_a_record_over_the_upload_limit_is_kept_and_sent_whole(desk, staff_client):
    for seed in (1, 2):
        pdf = writer("A scan")
        noise = stream(pdf, random.Random(seed).randbytes(27_000_000), Filter="/JPXDecode", Subtype="/Image")
        pdf.pages[0]["/Resources"].update(thing({"XObject": {"Scan": noise}}))
        attach(desk, (saved(pdf), "scan.pdf"))
    record = make_record(desk.actor, desk.matter, Choices())
    sent = staff_client.get(f"{record.get_absolute_url()}pdf/").getvalue()
    assert len(sent) == record.size > 50 * 2**20 and sha256(sent).hexdigest() == record.sha256


def test_the_form_makes_one_record_which_later_entries_do_not_change(desk, staff_client):
    url = reverse("records:make", args=[desk.town.slug, desk.matter.pk])
    form = hidden(staff_client.get(url)) | {"purpose": "x" * 201}
    assert "Shorten it to 200" in staff_client.post(url, form).text
    first, second = (staff_client.post(url, form | {"purpose": "Court <b>"}).url for _ in range(2))
    record = Record.objects.get()
    assert first == second == record.get_absolute_url()
    attach(desk, note="Afterwards")
    assert "1 more entry" in staff_client.get(first).text
    assert sha256(staff_client.get(f"{first}pdf/").getvalue()).hexdigest() == record.sha256
    assert "Court &lt;b&gt;" in staff_client.get(desk.matter.get_absolute_url()).text


def test_roles_and_other_towns(desk, client_for, reader, inspector, staff_client, outsider):
    file = attach(desk, (b"abc", "a.txt")).files.get()
    record = make_record(desk.actor, desk.matter, Choices(public=True))
    case, on_case = [desk.matter.pk], [desk.matter.pk, file.pk]
    routes = {"make": case, "make_public": case, "attachments": case, "seal": on_case, "unseal": on_case}
    routes |= {"record": [record.pk], "pdf": [record.pk]}

    def answers(client, slug="bolton-ct"):
        return [client.get(reverse(f"records:{name}", args=[slug, *keys])).status_code for name, keys in routes.items()]

    assert answers(client_for(reader)) == answers(client_for(inspector)) == [403] * 5 + [200] * 2
    assert answers(staff_client) == [200, 200, 403, 403, 403, 200, 200]
    assert answers(client_for(outsider)) == answers(client_for(outsider), "chicopee-ma") == [404] * 7
    assert client_for(inspector).post(record.get_absolute_url(), {"to": "Anyone"}).status_code == 403
    with pytest.raises(Exception, match="coordinator role"):
        make_record(replace(desk.actor, role=Role.INSPECTOR), desk.matter, Choices())
