from io import BytesIO

import docx
from PIL import Image

from outfall.web.files.actions import store
from outfall.web.letters.standards import set_part
from outfall.web.places.actions import edit_person
from outfall.web.towns.actions import edit_letterhead
from tests.documents.test_word import words_of
from tests.letters.desk import OBSERVED, lacking


def change_seal(desk, color, **more):
    file = BytesIO()
    Image.new("RGB", (40, 40), color).save(file, "PNG")
    edit_letterhead(desk.actor, version=desk.town.version, seal=store(desk.actor, file.getvalue(), "seal.png"), **more)


def download(client, letter):
    """The file's name, its words, and the color of its seal."""
    response = client.get(f"{letter.get_absolute_url()}word/")
    document = docx.Document(BytesIO(b"".join(response.streaming_content)))
    page = document.sections[0]
    parts = (page.first_page_header._element, document.element.body, page.footer._element)
    seal = next(link.target_part.blob for link in page.first_page_header.part.rels.values())
    return response.filename, "|".join(map(words_of, parts)), Image.open(BytesIO(seal)).getpixel((5, 5))


def test_a_draft_follows_the_case_and_says_that_it_is_a_draft(desk, staff_client):
    change_seal(desk, "blue")
    name, text, seal = download(staff_client, desk.draft(observed="Smith & Sons <LLC> washed a truck."))
    assert (name, seal) == ("2026-001 Notice of violation draft.docx", (0, 0, 255))
    assert not lacking(text, "DRAFT", "Smith & Sons <LLC> washed a truck.", "1 Town Hall Square")


def test_an_issued_letter_is_as_it_was_issued_whatever_has_changed_since(desk, staff_client):
    change_seal(desk, "red")
    letter = desk.issue(method="hand", steps="Do both:\n- Stop.\n- Clean up.")
    first = download(staff_client, letter)
    change_seal(desk, "blue", address="9 New Street", signer_name="Sam Successor")
    edit_person(desk.actor, desk.person, version=desk.person.version, name="Robin Renamed")
    set_part(desk.actor, "notice", "contact", "Ring us.")
    name, text, seal = download(staff_client, letter)
    assert (name, text, seal) == first
    assert (name, seal) == ("2026-001 Notice of violation 2026-03-02 editable copy.docx", (255, 0, 0))
    kept = ("March 2, 2026", "Robin Sample", "Pat Placeholder", OBSERVED, "|Clean up.|", "Record of service")
    assert not lacking(text, *kept)
    assert "DRAFT" not in text
    assert "The PDF is the record" in staff_client.get(letter.get_absolute_url()).text
