import subprocess
import sys
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from outfall.documents import Letterhead, Section, check_letterhead, render_letter
from outfall.documents.text import Block, blocks
from outfall.readers.errors import InputError
from tests.documents.reading import HEAD, LETTER, SENTENCE, read, runs, text_of


def test_every_part_is_printed_in_reading_order():
    text = text_of(read(record_of_service=True))
    parts = [
        *("Town of Exampleton", "Public Works", "1 Town Hall Square", "555-0100", "drains@example.org"),
        *("Robin Sample", "March 9, 2026", "Case 2026-014", "By certified mail", "Notice of Violation"),
        *("Parcel", "Map 4, Lot 17", "What we found", "An inspector", "What you must do", "Stop the discharge."),
        *("Sincerely,", "Pat Placeholder", "Director", "Town Attorney", "Record of service", "Served by"),
    ]
    assert sorted(parts, key=text.index) == parts


def test_what_is_empty_is_left_out():
    empty = {"title": "", "reference": "", "delivery": "", "closing": "", "signer_name": "", "signer_title_lines": []}
    pdf = read(letterhead=Letterhead(""), facts=[("Parcel", " ")], sections=[Section("")], copies=[""], **empty)
    assert (
        " ".join(text_of(pdf).split()) == "Robin Sample 12 Madeup Lane Exampleton, CT 06000 March 9, 2026 Page 1 of 1"
    )


def test_a_typical_notice_takes_two_numbered_pages():
    pdf = read(sections=[Section(SENTENCE * 5, f"Part {n}") for n in range(6)], record_of_service=True)
    assert len(pdf.pages) == 2
    for number, page in enumerate(pdf.pages, start=1):
        assert f"Case 2026-014 Page {number} of 2" in page.extract_text()


@pytest.mark.parametrize("draft", [True, False])
def test_only_a_draft_is_marked_and_on_every_page(draft):
    pdf = read(draft=draft, sections=[Section(SENTENCE * 40)])
    assert ["DRAFT" in page.extract_text() for page in pdf.pages] == [draft, draft]


@pytest.mark.parametrize(
    "sections",
    [
        lambda count: [Section("Line\n\n" * (count // 2) + "Line\n" * (count % 2) + "The end.")],
        lambda count: [Section("Line\n" * count + "The end.")],
        lambda count: [Section("Line\n" * (count + 50) + "The end.")],
        lambda count: [Section("- Item\n" * count + "- The end.")],
        lambda count: [Section("Line\n" * count), Section("The end.", "Order", boxed=True)],
        lambda count: [Section("Line\n" * (count + 50) + "The end.", boxed=True)],
    ],
    ids=["paragraphs", "one paragraph", "longer than a page", "list", "box", "long box"],
)
def test_the_signature_is_whole_and_never_alone_on_a_page(sections):
    for count in range(20, 48, 2):
        page = next(
            text for page in read(sections=sections(count)).pages if "Sincerely," in (text := page.extract_text())
        )
        assert "The end." in page, count
        assert "Director" in page, count


def test_blank_lines_part_paragraphs_and_dashes_begin_items():
    assert blocks("One\r\ntwo\n \n\nDo this:\n- a\n  -\tb\n-5 degrees") == [
        Block(False, ("One", "two")),
        Block(False, ("Do this:",)),
        Block(True, ("a", "b")),
        Block(False, ("-5 degrees",)),
    ]
    assert "One\ntwo\n• a\n• b" in text_of(read(sections=[Section("One\ntwo\n- a\n- b")])).replace(" \n", "\n")


def test_long_words_wrap_inside_the_margins_and_lose_nothing():
    word = "Q" * 150
    pdf = read(
        facts=[(word, word)],
        sections=[Section(f"{word}\n- {word}", word, boxed=boxed) for boxed in (False, True)],
        signer_name=word,
        copies=[word],
    )
    assert text_of(pdf).count("Q") == 10 * 150
    assert max(run.right for page in pdf.pages for run in runs(page)) <= 7.55  # The margin, and a trailing space.


def test_the_file_is_a_tagged_archival_pdf():
    pdf = read()
    metadata = pdf.root_object["/Metadata"].get_data().decode()
    assert "<pdfaid:part>2<" in metadata
    assert "<pdfuaid:part>1<" in metadata
    assert "/StructTreeRoot" in pdf.root_object
    assert pdf.metadata.title == "Notice of Violation, Case 2026-014"
    assert pdf.metadata.creation_date.date() == LETTER.dated


def test_another_process_makes_the_same_bytes_and_loads_typst_only_to_do_so(pytestconfig):
    script = (
        "import sys; from tests.documents.reading import *; assert 'typst' not in sys.modules;"
        "sys.stdout.buffer.write(render_letter(LETTER))"
    )
    made = subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, capture_output=True, check=True)
    assert made.stdout == render_letter(LETTER)


def picture(mode, kind, color, size=(900, 600)):
    output = BytesIO()
    Image.new(mode, size, color).save(output, kind)
    return output.getvalue()


@pytest.mark.parametrize(
    ("mode", "kind", "color", "printed"),
    [
        ("RGB", "JPEG", (0, 0, 255), (0, 0, 255)),
        ("CMYK", "JPEG", (0, 255, 255, 0), (255, 0, 0)),
        ("RGBA", "PNG", (0, 0, 0, 0), (255, 255, 255)),
        ("I;16", "PNG", 32896, (128, 128, 128)),
    ],
)
def test_a_seal_keeps_its_color_and_shape(mode, kind, color, printed):
    (seal,) = read(letterhead=replace(HEAD, seal=picture(mode, kind, color))).pages[0].images
    assert seal.image.convert("RGB").getpixel((5, 5)) == pytest.approx(printed, abs=3)
    assert seal.image.width / seal.image.height == 1.5


@pytest.mark.parametrize(
    ("seal", "cause"),
    [
        (b"<svg/>", "PNG or JPEG"),
        (picture("RGB", "GIF", "red"), "PNG or JPEG"),
        (picture("RGB", "PNG", "red")[:200], "damaged"),
        (picture("1", "PNG", 0, (8000, 8000)), "too large"),
    ],
    ids=["svg", "gif", "cut short", "huge"],
)
def test_an_unusable_seal_is_refused(seal, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        check_letterhead(replace(HEAD, seal=seal))
    assert refusal.value.field == "seal"
