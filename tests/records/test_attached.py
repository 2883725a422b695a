"""What the record's PDF makes of attachments and text of every kind."""

import zlib
from datetime import UTC, datetime
from io import BytesIO

import pytest
from PIL import Image
from pypdf import Transformation

from outfall.documents.record import Exhibit, Group, Item, Part, Record
from outfall.documents.record_pages import Pages
from outfall.documents.record_pdf import render_record
from outfall.documents.record_pictures import Picture, Unusable
from tests.records.papers import FONTS, Read, paper, photo, saved, stream, thing, writer


def render(*contents, items=(), title="Paper"):
    facts = {"town": "Town of Exampleton", "department": "", "title": "Record", "reference": "Case 1"}
    parts, exhibits = [Part("Chronology", "", [Group("", items)])], [Exhibit(title, content=one) for one in contents]
    return Read(
        render_record(Record(**facts, made=datetime(2026, 3, 2, tzinfo=UTC), parts=parts, exhibits=exhibits))[0]
    )


def corners(page):
    """Where the attached page's own bottom left and top right corners land on the sheet."""
    form = page["/Resources"]["/XObject"]["/Attached0"]
    outer = next(operands for operands, operator in page.get_contents().operations if operator == b"cm")
    box, turn, place = form["/BBox"], Transformation(tuple(form["/Matrix"])), Transformation(tuple(outer))
    return [round(one) for corner in (box[:2], box[2:]) for one in place.apply_on(turn.apply_on(corner))]


def test_pages_of_any_size_or_turn_stand_upright_and_clear_of_the_number():
    turned = writer("Turned")
    turned.pages[0].rotate(90)
    read = render(Pages(saved(turned)), Pages(paper("Plan", size=(2592, 1728))), Pages(paper("Slip", size=(100, 50))))
    sheets = [read.pdf.pages[read.page_of(text) - 1] for text in ("Turned", "Plan", "Slip")]
    assert [(page.mediabox.width, page.mediabox.height) for page in sheets] == [(792, 612)] * 3
    # The room is 764 by 562 from (14, 36). Turned clockwise, a page's bottom left corner comes to the top left.
    assert corners(sheets[0]) == [32, 598, 760, 36]  # 562 / 612 of 792 is 727 wide.
    assert corners(sheets[1]) == [14, 62, 778, 572]  # 764 / 2592 of 1728 is 509 high.
    assert corners(sheets[2]) == [296, 267, 496, 367]  # At most twice its size.


def test_a_pdf_locked_only_against_changes_is_copied():
    assert "Open to read" in render(Pages(paper("Open to read", password=""))).text


def scrambled():
    pdf = writer("x")
    pdf.pages[0].update(thing({"Contents": stream(pdf, b"x\x9c" + b"\xff" * 40, Filter="/FlateDecode")}))
    return saved(pdf)


def bomb():
    pdf = writer("x")
    pdf.pages[0].update(thing({"Contents": stream(pdf, zlib.compress(b" " * 60_000_000, 1), Filter="/FlateDecode")}))
    return saved(pdf)


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: paper("Secret", password="sesame"), "locked with a password"),
        (lambda: paper("Cut short")[:200], "damaged"),
        (lambda: b"%PDF-1.7 and nothing else", "damaged"),
        (scrambled, "damaged"),
        (paper, "damaged"),
        (lambda: paper("No area", size=(0.5, 792)), "damaged"),
        (lambda: paper(*["Page"] * 501), "501 pages"),
        (bomb, "too large"),
    ],
)
def test_an_unusable_pdf_says_why(make, why):
    with pytest.raises(Unusable, match=why):
        Pages(make())


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_an_unusable_picture_says_why():
    vast = BytesIO()
    Image.new("1", (10_000, 10_000)).save(vast, "PNG")
    for content, why in [(photo()[:-600], "damaged"), (vast.getvalue(), "million pixels")]:
        with pytest.raises(Unusable, match=why):
            Picture(content)


def test_a_picture_is_turned_upright_and_keeps_only_its_pixels():
    picture = Picture(photo(artist="Wilma Whistler", orientation=6))
    read = render(picture)
    (shown,) = read.pictures()
    assert shown.size == (200, 400) and min(shown.getpixel((190, 10))) > 240
    assert picture.taken == datetime(2026, 3, 1, 16, 45)
    assert read.leaks("Whistler", "Exif") == []


def test_nothing_that_acts_or_hides_comes_along_but_a_filled_field_still_shows():
    pdf = writer("A receipt")
    script = {"S": "/JavaScript", "JS": "app.alert('payload')"}
    pdf.root_object.update(thing({"OpenAction": script}))
    pdf.add_attachment("payload.exe", b"payload")
    pdf.add_metadata({"/Author": "Wilma Whistler"})
    pdf.add_outline_item(title="Whistler", page_number=0)
    look = stream(pdf, b"BT /F 9 Tf 2 2 Td (Signed by Robin) Tj ET", BBox=[0, 0, 99, 20], Resources=FONTS, AA=script)
    unseen = stream(pdf, b"BT /F 9 Tf (payload) Tj ET", BBox=[0, 0, 99, 20], Resources=FONTS)
    scan = {"Subtype": "/Image", "Width": 400, "Height": 200, "ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
    extras = {"Metadata": stream(pdf, b"<x>Whistler</x>"), "AF": [{"EF": {"F": stream(pdf, b"payload")}}]}
    image = stream(pdf, photo(artist="Wilma Whistler"), Filter="/DCTDecode", **scan, **extras)
    marks = [
        {"Subtype": "/Widget", "Rect": [50, 50, 149, 70], "AP": {"N": look}, "A": script},
        {"Subtype": "/Stamp", "Rect": [50, 50, 149, 70], "AP": {"N": unseen}, "F": 2},
        {"Subtype": "/Link", "Rect": [0, 0, 9, 9], "A": {"S": "/Launch", "F": "payload.exe"}},
        {"Subtype": "/Text", "Rect": [0, 0, 9, 9], "Contents": "Ask Whistler"},
    ]
    resources = FONTS | {"XObject": {"A": image}, "Properties": {"Odd": script, "Up": pdf.pages[0].indirect_reference}}
    pdf.pages[0].update(thing({"AA": {"O": script}, "Annots": marks, "Resources": resources}))
    secrets = ("payload", "Whistler", "/JavaScript", "/Launch", "/EmbeddedFile", "/Widget")
    assert Read(saved(pdf)).leaks(*secrets) == list(secrets)
    read = render(pages := Pages(saved(pdf)))
    assert read.leaks(*secrets) == [] and pages.undrawn == 1
    assert read.page_of("A receipt") == read.page_of("Signed by Robin")
    assert [picture.size for picture in read.pictures()] == [(400, 200)]


def test_any_characters_stay_text():
    typed = '#panic("x") $a$ <b> @c \\ *d* // Nguyễn Ωμέγα Иван'
    read = render(
        None, items=[Item(typed, text="a\x07b \ue000 🌧 雨 مرحبا " + "W" * 300 + "\n" * 80 + "end")], title=typed
    )
    assert typed in read.text and f"Exhibit 1. {typed}" in read.bookmarks
    assert "a\ufffdb \ufffd" in read.text and read.text.count("W") == 300 and " end" in read.text


def test_a_long_record_keeps_its_numbers_and_links_true():
    items = [Item(f"Entry {n}.", text="Seen again. " * 20, exhibits=[n % 60 + 1]) for n in range(180)]
    read = render(*(Pages(paper(f"Front {n}.", f"Back {n}.")) for n in range(1, 61)), items=items)
    total, index = len(read.pages), " ".join(read.pages[1:3]).replace(" .", "")
    assert all(f"Record page {number} of {total}" in text for number, text in enumerate(read.pages, 1))
    for n in (1, 37, 60):
        sheet = read.page_of(f"Front {n}.") - 1
        assert read.bookmarks[f"Exhibit {n}. Paper"] == sheet == read.page_of(f"Back {n}.") - 2
        assert f"Exhibit {n}. Paper {sheet}" in index and f"Exhibit {n}, page {sheet}." in read.text
    links = [one.get_object() for page in read.pdf.pages[1:3] for one in page["/Annots"]]
    names = read.pdf.named_destinations
    goals = [link["/Dest"] if "/Dest" in link else link["/A"]["/D"] for link in links]
    goals = [names[goal].page if isinstance(goal, str) else goal[0] for goal in goals]
    reached = {read.pdf.get_page_number(goal.get_object()) + 1 for goal in goals}
    assert reached == {page for title, page in read.bookmarks.items() if title not in ("Cover", "Index")}
