import re
from datetime import date
from html import unescape
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pypdf import PdfReader

from outfall.web.letters.actions import reword
from outfall.web.letters.models import Letter
from outfall.web.matters.models import Entry
from outfall.web.matters.parties import add_party
from outfall.web.matters.steps import Draft, record_step, strike_entry
from outfall.web.places.models import Person
from outfall.web.portal.models import Arrival, Link
from outfall.web.towns.models import Role
from tests.permits.office import words

PAGE = "permits/letters/"


@pytest.fixture(autouse=True)
def public(settings):
    settings.PUBLIC_URL = "https://drains.example.org"


def holder(office, name, first_due, **typed):
    permit = {"at": "1/5/2026", "expires": "4/30/2026", "significant_user": "false"}
    matter = office.open("existing", name=f"{name} LLC", place=f"5 {name} Street", **permit | typed)
    office.record(matter, "certification_required", "1/6/2026", first_due=first_due)
    return matter


def rows(office, query=""):
    return office.client.get(office.url(PAGE + query)).context["rows"]


def issue(office, keys=None):
    keys = [to.key for to in rows(office)] if keys is None else keys
    return office.client.post(office.url(PAGE), {"to": keys}, follow=True)


def pages(office, url):
    return [
        " ".join(page.extract_text().split()) for page in PdfReader(BytesIO(office.client.get(url).getvalue())).pages
    ]


def test_a_batch_is_issued_printed_and_mailed_once(office, make_user, client_for):
    assert "Nobody is due" in office.read(PAGE)
    late, soon = holder(office, "Alder", "5/1/2026"), holder(office, "Cedar", "7/19/2026")
    lost = holder(office, "Birch", "6/1/2026", mailing_address="")
    holder(office, "Dogwood", "7/20/2026")
    assert "Yearly certification letters" in office.read("permits/")
    # Sixty days from May 20 is July 19.
    assert [(to.matter, to.overdue) for to in rows(office)] == [(late, True), (lost, False), (soon, False)]
    assert [len(rows(office, f"?within={days}")) for days in (0, 30, 90, "soon")] == [1, 2, 4, 3]
    keys = [to.key for to in rows(office)]
    assert "May 1, 2026" in office.read(f"{PAGE}preview/{keys[0]}/")
    assert "no mailing address" in office.read(f"{PAGE}preview/{keys[1]}/")
    assert "Tick at least one" in words(issue(office, [])) and "no longer due" in words(issue(office, ["0-0"]))
    reader = client_for(make_user(office.town, Role.READ_ONLY))
    assert reader.post(office.url(PAGE), {"to": keys}).status_code == 403 and not Letter.objects.exists()
    reword(office.actor, office.draft(soon, "certification_request"), "reminders", "Mind the swale.")

    for _ in range(2):
        done = issue(office, keys)
        assert "Not issued: Birch LLC, 5 Birch Street." in words(done) and "no mailing address" in words(done)
        assert "Print and mail 2 letters" in words(done)
    assert set(Letter.objects.values_list("matter", "state")) == {(late.pk, "issued"), (soon.pk, "issued")}
    assert Letter.objects.count() == 2

    url = done.redirect_chain[-1][0]
    kept = [pages(office, f"{letter.get_absolute_url()}pdf/") for letter in Letter.objects.all()]
    assert pages(office, f"{url}&sides=1") == kept[0] + kept[1]
    assert pages(office, f"{url}&sides=2") == [page for one in kept for page in one + [""] * (len(one) % 2)]
    for text, matter, says in zip(kept, (soon, late), ("Mind the swale.", "May 1, 2026"), strict=True):
        assert says in " ".join(text) and Link.objects.get(matter=matter).address in "".join(text).replace(" ", "")
    assert [(len(one), "That date has passed" in one[0]) for one in kept] == [(2, False), (2, True)]

    assert reader.post(url, {"day": "5/20/2026"}).status_code == 403
    for day in ("5/19/2026", "5/21/2026"):
        assert "Not recorded as mailed" in words(office.client.post(url, {"day": day}, follow=True))
    for _ in range(2):
        assert "All are on record as sent" in words(office.client.post(url, {"day": "5/20/2026"}, follow=True))
    assert [one.values["method"] for one in Entry.objects.filter(name="letter_served")] == ["first_class_mail"] * 2
    assert [to.written and to.written.sent_on for to in rows(office)] == [date(2026, 5, 20), None, date(2026, 5, 20)]
    assert office.read(PAGE).count("Sent Wed, May 20") == 2
    assert "Birch LLC" in office.client.get(office.url(f"{PAGE}?format=csv")).getvalue().decode()


def test_another_year_another_owner_or_a_struck_letter_needs_a_new_one(office, set_clock):
    matter = holder(office, "Alder", "6/1/2026")
    issue(office)
    strike_entry(office.actor, matter, rows(office)[0].written.step, reason="It was misprinted.")
    assert not rows(office)[0].written
    issue(office)
    assert rows(office)[0].written
    person = {"name": "Sample Buyer", "kind": "individual", "mailing_address": "2 Mock Road\nMockbury, MA 01000"}
    buyer = add_party(office.actor, matter, person=person, role="owner")
    record_step(office.actor, matter, Draft("owner_changed", office.actor.today, party=buyer))
    assert [(to.party, to.written) for to in rows(office)] == [(buyer, None)]
    assert "Print and mail 1 letter" in words(issue(office))
    set_clock("2027-05-20 12:00")
    office.client.force_login(office.user)
    assert [(to.day.year, bool(to.written)) for to in rows(office)] == [(2026, True), (2027, False)]


def test_a_certification_sent_by_the_link_counts_from_its_arrival(office, client, set_clock):
    matter = holder(office, "Alder", "6/1/2026")
    issue(office)
    link = Link.objects.get()
    set_clock("2026-06-01 23:30")
    assert "send/certification_received/" in client.get(link.path).text
    sent = {"sender": "Robin Sample", "files": SimpleUploadedFile("signed.pdf", b"%PDF-1.7 signed")}
    assert "Receipt 1" in client.post(f"{link.path}send/certification_received/", sent, follow=True).text
    set_clock("2026-06-08 09:00")
    office.client.force_login(office.user)
    assert office.clocks(matter, "certify_maintenance")[0] == ("2026-06-01", "overdue")
    response = office.send(Arrival.objects.get().get_absolute_url(), signer="Robin Sample", capacity="named")
    assert response.status_code == 302, words(response)
    office.record(matter, "certification_accepted", "6/8/2026")
    assert office.clocks(matter, "certify_maintenance") == [("2026-06-01", "met"), ("2027-06-01", "open")]
    assert matter.entries.get(name="certification_received").files.get().read() == b"%PDF-1.7 signed"
    assert not rows(office)


def test_the_citys_own_repair_is_billed_to_the_owner(office, set_clock):
    matter = holder(office, "Alder", "12/1/2026")
    office.issue(matter, "repair_notice", work="Dredge the basin.", method="hand")
    office.record(matter, "maintenance_notice_served", method="hand")
    set_clock("2026-06-25 12:00")
    office.client.force_login(office.user)
    # The thirtieth day is Juneteenth, a Friday, so the owner has until Monday.
    assert "30 days have not run out" in words(office.step(matter, "city_repair_made", "6/22/2026", work="Dredged."))
    office.record(matter, "city_repair_made", "6/23/2026", work="Dredged.")
    office.record(matter, "cost_recorded", "6/23/2026", item="Dredging", amount="4,250", category="repair")
    assert "Write a bill" in office.read("ledger/", matter)
    bill = office.issue(matter, "bill", pay_by="2026-07-31", method="first_class_mail")
    assert all(text in bill for text in ("Alder LLC", "Dredging", "231-6A(3)", "This bill is for $4,250.00")), bill
    assert office.clocks(matter, "pay_bill") == [("2026-07-31", "open")]
    assert "$4,250.00" in office.read("ledger/", matter)
    assert all(text in office.read("money/") for text in ("Alder LLC", "$4,250.00"))


def test_a_letter_that_came_back_is_written_again_to_the_new_address(office):
    holder(office, "Alder", "6/1/2026")
    office.client.post(issue(office).redirect_chain[-1][0], {"day": "5/20/2026"})
    link = re.search('href="([^"]+)">Record that it came back', office.client.get(office.url(PAGE)).text)[1]
    assert office.send(unescape(link), at="5/20/2026").status_code == 302
    page = office.client.get(office.url(PAGE))
    assert "Came back Wed, May 20" in words(page) and "Sent Wed" not in words(page) and " checked" not in page.text
    Person.objects.update(mailing_address="9 New Road\nMockbury, MA 01000")
    for _ in range(2):
        url = issue(office).redirect_chain[-1][0]
    assert Letter.objects.count() == 2 and "9 New Road" in pages(office, f"{url}&sides=1")[0]
    assert "Not mailed yet" in office.read(PAGE)
