import shutil
import subprocess
from dataclasses import replace
from io import BytesIO

import docx
import pytest
from PIL import Image
from pypdf import PdfReader

from outfall.documents import Section, render_letter, seal_in
from outfall.documents.word import render_word
from tests.documents.reading import HEAD, LETTER, SENTENCE


def opened(**changes):
    return docx.Document(BytesIO(render_word(replace(LETTER, **changes))))


def words_of(element):
    return "|".join(element.xpath(".//w:t/text()"))


def seal(size=(300, 150)):
    file = BytesIO()
    Image.new("RGB", size, "navy").save(file, "PNG")
    return file.getvalue()


def test_it_is_built_of_styles_that_word_can_edit():
    sections = [Section("First.\n\nDo this:\n- one\n- two", "Steps"), Section("At once.", "When", boxed=True)]
    document = opened(sections=sections, record_of_service=True)
    assert [(one.style.name, one.text) for one in document.paragraphs if one.text.strip()] == [
        ("Title", "Notice of Violation"),
        ("Heading 1", "Steps"),
        ("Body Text", "First."),
        ("Body Text", "Do this:"),
        ("List Bullet", "one"),
        ("List Bullet", "two"),
        ("Closing", "Sincerely,"),
        ("Signature", "Pat Placeholder\nDirector"),
        ("Copies", "cc:\tTown Attorney"),
    ]
    tables = {table.style.name: table for table in document.tables}
    assert tables["Box"].cell(0, 0).text == "When\nAt once."
    assert [cell.text for cell in tables["Facts"].rows[0].cells] == ["Parcel", "Map 4, Lot 17"]
    assert "Served by (name and title)" in words_of(tables["Record of Service"]._tbl)
    page = document.sections[0]
    assert page.header.paragraphs[0].text == "Robin Sample\tMarch 9, 2026"
    assert page.footer._element.xpath(".//w:fldSimple/@w:instr") == ["PAGE", "NUMPAGES"]


@pytest.mark.parametrize("draft", [True, False])
def test_only_a_draft_is_marked_as_one_on_every_page(draft):
    page = opened(draft=draft).sections[0]
    parts = (page.first_page_header, page.header, page.first_page_footer, page.footer)
    assert ["DRAFT" in part._element.xml for part in parts] == [draft] * 4


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Smith & Sons <LLC>", "Smith & Sons <LLC>"),
        ("</w:t>{{ x }} ]]> &amp;", "</w:t>{{ x }} ]]> &amp;"),
        ("Nguyễn 王 🙂", "Nguyễn 王 🙂"),
        ("a\x00b\x1bc\ud800d\uffffe\u202ef", "a\ufffdb\ufffdc\ufffdd\ufffdef"),
    ],
    ids=range(4),
)
def test_what_was_typed_stays_text_everywhere(typed, shown):
    head = replace(HEAD, town=typed, seal=seal())
    document = opened(letterhead=head, title=typed, recipient_lines=[typed], sections=[Section(typed, typed)])
    assert words_of(document.element.body).split("|").count(shown) == 4
    assert shown in words_of(document.sections[0].first_page_header._element)
    assert document.core_properties.author == shown


def test_the_seal_keeps_its_shape_and_comes_back_out_of_a_pdf():
    head = replace(HEAD, seal=seal_in(render_letter(replace(LETTER, letterhead=replace(HEAD, seal=seal())))))
    header = opened(letterhead=head).sections[0].first_page_header._element
    assert [int(side) / 914400 for side in header.xpath(".//wp:extent/@*")] == pytest.approx([1.1, 0.55], abs=0.01)
    assert seal_in(render_letter(LETTER)) is None


def test_libreoffice_puts_the_address_in_the_window_and_numbers_the_pages(tmp_path):
    """The window always shows 0.875 to 4.375 in across and 2.50 to 3.17 in down. Without LibreOffice, the sizes do."""
    address = ["Robin Sample", "Attn: Office", "12 Madeup Lane", "Exampleton, CT 06000"]
    letter = replace(LETTER, letterhead=replace(HEAD, seal=seal()), recipient_lines=address)
    content = render_word(replace(letter, sections=[Section(SENTENCE * 45)]))
    document = docx.Document(BytesIO(content))
    page, head = document.sections[0], document.sections[0].first_page_header
    top = page.header_distance + head.tables[0].rows[0].height + head.paragraphs[0].paragraph_format.line_spacing
    height = 4 * document.styles["Inside Address"].paragraph_format.line_spacing
    assert (top / 914400, (top + height) / 914400) == pytest.approx((2.5, 3.15), abs=0.03)
    if not (office := shutil.which("soffice")):
        return
    (tmp_path / "letter.docx").write_bytes(content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run([office, profile, "--headless", "--convert-to", "pdf", "letter.docx"], cwd=tmp_path, check=True)
    pages, bases = PdfReader(tmp_path / "letter.pdf").pages, {}
    pages[0].extract_text(visitor_text=lambda text, cm, tm, *_: bases.setdefault(text.strip(), (tm[4], 792 - tm[5])))
    assert bases["Robin Sample"][0] == pytest.approx(72, abs=1)
    assert bases["Robin Sample"][1] - 0.7 * 11 >= 2.5 * 72
    assert bases["Exampleton, CT 06000"][1] + 0.22 * 11 <= 3.17 * 72 + 1
    assert f"Page 2 of {len(pages)}" in " ".join(pages[1].extract_text().split())


def test_a_form_to_sign_follows_the_letter_on_a_page_of_its_own():
    form = Section("I agree.", "Consent", to_sign=["Signature", "Date"])
    last = [one for one in opened(sections=[form, Section("Please sign.")]).paragraphs if one.text][-5:]
    assert [one.text for one in last] == ["cc:\tTown Attorney", "Consent", "I agree.", "Signature", "Date"]
    assert last[1].paragraph_format.page_break_before
