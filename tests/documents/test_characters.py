from dataclasses import replace

import pytest
import typst

from outfall.documents import Letterhead, Section, fonts, unprintable_characters
from tests.documents.reading import LETTER, read, text_of


@pytest.fixture
def machine_without_fonts(monkeypatch):
    built_in = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(fonts, "load", lambda machine: built_in)


def everywhere(text):
    """Sixteen fields. The title and the reference are repeated in the footer."""
    return {
        "letterhead": Letterhead(text, text, [text], text, text),
        "recipient_lines": [text],
        "facts": [(text, text)],
        "sections": [Section(text, text)],
        "copies": [text],
        **dict.fromkeys(("title", "reference", "delivery", "closing", "signer_name"), text),
    }


def is_archival(pdf):
    return b"pdfaid:part" in pdf.root_object["/Metadata"].get_data()


@pytest.mark.parametrize(
    "text", ['#read("x")', "$5 $", "*a* _b_", "<b>&amp;", "a\\n\\", "@ref", "a // b /*", "= A ~ `b` ]", "a--b 'c'..."]
)
def test_markup_stays_text_in_every_field(text):
    assert text_of(read(**everywhere(text))).count(text) == 18


@pytest.mark.parametrize("name", ["Nguyễn Thị Phương", "Łucja Żółć", "Пётр Ильич", "§ 5 “½” — 40°"])
def test_ordinary_text_needs_only_the_built_in_typeface(name):
    pdf = read(**everywhere(name))
    assert text_of(pdf).count(name) == 18
    assert all("Libertinus" in font["/BaseFont"] for font in _fonts(pdf))
    assert unprintable_characters(replace(LETTER, **everywhere(name))) == []


def _fonts(pdf):
    return [font.get_object() for font in pdf.pages[0]["/Resources"]["/Font"].values()]


@pytest.mark.parametrize("name", ["李王", "😀", "🦆", "ع", "한", "ก"])
def test_other_scripts_are_printed_or_else_reported_whatever_fonts_the_machine_has(name):
    pdf = read(**everywhere(name))
    lost = unprintable_characters(replace(LETTER, **everywhere(name)))
    assert is_archival(pdf)
    for character in name:
        assert ("\ufffd" if character in lost else character) in text_of(pdf)


@pytest.mark.usefixtures("machine_without_fonts")
def test_a_character_that_no_font_has_gets_a_stand_in_and_is_reported_once():
    changes = {"recipient_lines": ["Li 李王李 🦆"]}
    assert "Li \ufffd\ufffd\ufffd \ufffd" in text_of(read(**changes))
    assert unprintable_characters(replace(LETTER, **changes)) == ["李", "王", "🦆"]


@pytest.mark.usefixtures("machine_without_fonts")
def test_an_accent_does_not_hide_a_missing_character():
    assert unprintable_characters(replace(LETTER, signer_name="李\u0337")) == ["李\u0337"]


@pytest.mark.usefixtures("machine_without_fonts")
def test_a_script_that_the_typeface_lacks_falls_back_to_another_font():
    changes = {"signer_name": "محمد علي"}
    assert unprintable_characters(replace(LETTER, **changes)) == []
    assert any("DejaVu" in font["/BaseFont"] for font in _fonts(read(**changes)))


@pytest.mark.parametrize("character", ["\0", "\x1b", "\x7f", "\ud800", "\ue000", "\uffff"], ids=ascii)
def test_control_and_reserved_characters_get_a_stand_in(character):
    changes = everywhere(f"a{character}b")
    pdf = read(**changes)
    assert is_archival(pdf)
    assert text_of(pdf).count("a\ufffdb") == 18
    assert unprintable_characters(replace(LETTER, **changes)) == [character]


def test_pasted_text_loses_only_what_was_invisible():
    pasted = "\ufeffJose\u0301\towes \u202e$1\u200b00\u202c for storm\xadwater \uf0b7 today"
    assert "José owes $100 for stormwater • today" in text_of(read(sections=[Section(pasted)]))
