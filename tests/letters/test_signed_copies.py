from io import BytesIO

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from pypdf import PdfWriter

from outfall.readers.errors import InputError
from outfall.web.demo.pictures import catch_basin
from outfall.web.files.actions import store
from outfall.web.letters.models import SignedCopy
from outfall.web.letters.signing import attach_signed_copy, standing_copy
from outfall.web.matters.actions import close_case, merge_cases, open_case
from outfall.web.matters.steps import strike_entry
from outfall.web.towns.records import EditConflict
from tests.letters.desk import Desk, lacking
from tests.letters.test_pages import panel
from tests.pages import hidden


def scan(password=None):
    writer, file = PdfWriter(), BytesIO()
    writer.add_blank_page(612, 792)
    if password:
        writer.encrypt(password)
    writer.write(file)
    return file.getvalue()


def attach(desk, letter, *names, **options):
    return attach_signed_copy(desk.actor, letter, [store(desk.actor, scan(), name) for name in names], **options)


def pages(letter):
    return [file.name for file in standing_copy(letter).files]


def listed(client, show, **more):
    page = client.get(reverse("letters:list", args=["bolton-ct"]), {"show": show, **more})
    return [letter.pk for letter, _ in page.context["rows"]]


def test_an_inspector_attaches_photos_once_and_they_show_everywhere(desk, inspector, client_for):
    letter, client = desk.issue(), client_for(inspector)
    assert "No signed copy yet" in panel(desk)
    store(desk.actor, catch_basin("red"), "2.jpg")
    form = hidden(client.get(letter.get_absolute_url()))
    for _ in range(2):
        photos = [SimpleUploadedFile("1.jpg", catch_basin("blue")), SimpleUploadedFile("2.jpg", catch_basin("red"))]
        assert client.post(f"{letter.get_absolute_url()}signed/", {**form, "pages": photos}).status_code == 302
    assert (SignedCopy.objects.count(), pages(letter)) == (1, ["1.jpg", "2.jpg"])
    for address in (letter.get_absolute_url(), f"{letter.get_absolute_url()}signed/", desk.matter.get_absolute_url()):
        text = client.get(address).text
        assert not lacking(text, "1.jpg", "2.jpg")
        assert "No signed copy yet" not in text
    assert "Signed copy of the notice of violation of March 2, 2026" in text


def test_a_replacement_erases_nothing_and_striking_out_withdraws(desk, staff_client):
    letter = desk.issue()
    first = attach(desk, letter, "blurred.pdf")
    with pytest.raises(InputError, match="Say why"):
        attach(desk, letter, "sharp.pdf")
    with pytest.raises(EditConflict):
        attach(desk, letter, "sharp.pdf", reason="Blurred", version=0)
    attach(desk, letter, "sharp.pdf", reason="Blurred", version=first.pk)
    last = attach(desk, letter, "back.pdf", more_pages=True)
    assert pages(letter) == ["sharp.pdf", "back.pdf"]
    strike_entry(desk.actor, desk.matter, last.entry, reason="Another letter")
    assert standing_copy(letter) is None
    assert "No signed copy yet" in panel(desk)
    assert not lacking(staff_client.get(last.get_absolute_url()).text, "blurred.pdf", "Blurred", "Another letter")
    attach(desk, letter, "right.pdf", version=0)
    assert pages(letter) == ["right.pdf"]


def test_an_inspector_cannot_replace_anothers_copy(desk, inspector, actor_for):
    copy = attach(desk, letter := desk.issue(), "one.pdf")
    with pytest.raises(PermissionDenied):
        attach_signed_copy(actor_for(inspector), letter, copy.files, reason="Mine is better")


def test_what_cannot_be_a_signed_copy_is_refused_beside_the_field(desk, staff_client):
    letter = desk.issue()
    causes = {"no signature": letter.issue.file.read(), "not a PDF": b"PK", "damaged": scan()[:60]}
    for cause, content in (causes | {"needs a password": scan("secret")}).items():
        sent = {"version": 0, "pages": SimpleUploadedFile("scan.pdf", content)}
        assert cause in str(
            staff_client.post(f"{letter.get_absolute_url()}signed/", sent).context["form"]["pages"].errors
        )
    with pytest.raises(InputError, match="Only an issued letter"):
        attach(desk, desk.draft(), "early.pdf")
    assert not SignedCopy.objects.exists()


def test_it_can_be_attached_after_the_case_is_merged_and_closed(desk, staff_client):
    letter = desk.issue()
    other = open_case(desk.actor, place=desk.matter.place, summary="The same suds.")
    merge_cases(desk.actor, desk.matter, into=other)
    assert listed(staff_client, "unserved") == [letter.pk]
    close_case(desk.actor, other, outcome="other", note="Settled.")
    attach(desk, letter, "late.pdf")
    assert "late.pdf" in staff_client.get(other.get_absolute_url()).text
    assert listed(staff_client, "unserved") == []


def test_the_towns_list_sorts_letters_by_what_they_need(desk, staff_client, desk_in):
    assert "Write a letter" in staff_client.get(reverse("letters:list", args=["bolton-ct"])).text
    desk_in("chicopee-ma").draft()
    served, draft = desk.issue(method="hand"), desk.draft()
    desk.record("notice_served", method="hand")
    second, third = Desk(desk.actor, name="Sam Second"), Desk(desk.actor, name="Tam Third")
    signed, struck = second.issue(), third.issue()
    attach(second, signed, "signed.pdf")
    strike_entry(third.actor, third.matter, struck.issue.entry, reason="Never sent")
    assert listed(staff_client, "nonsense") == [struck.pk, signed.pk, draft.pk, served.pk]
    assert listed(staff_client, "drafts") == [draft.pk]
    assert listed(staff_client, "unserved") == listed(staff_client, "", q="second") == [signed.pk]
    assert listed(staff_client, "unsigned") == [served.pk]
