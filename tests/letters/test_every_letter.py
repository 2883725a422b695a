"""Every letter of every shipped rulebook, on the sample data."""

from datetime import datetime
from io import BytesIO

import docx
import pytest
from pypdf import PdfReader

from outfall import documents, law
from outfall.documents.word import render_word
from outfall.law.letters.blanks import fill
from outfall.law.letters.wording import Wording, blank_fault, blanks_of, wording_fault
from outfall.web.letters.samples import Sample
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role, Town

BOOKS = {name: law.load_rulebook(name) for name in law.shipped_rulebooks()}
LETTERS = [(name, kind) for name, book in BOOKS.items() for kind in book.letters]


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(("name", "kind"), LETTERS)
def test_it_prints_as_pdf_and_word_with_no_blank_left(name, kind, monkeypatch):
    book, rule = BOOKS[name], BOOKS[name].letters[kind]
    monkeypatch.setattr(Town, "rules", book)
    town = Town(name=book.town.name, department=book.town.department, signer_name="Pat Placeholder")
    sample = Sample(Actor(None, town, Role.READ_ONLY, datetime(2026, 3, 16, 10, tzinfo=book.zone)), kind, Wording(rule))

    pages = PdfReader(BytesIO(documents.render_letter(sample.document))).pages
    in_pdf = squeezed("".join(page.extract_text() for page in pages))
    in_word = squeezed(
        "".join(docx.Document(BytesIO(render_word(sample.document))).element.body.xpath(".//w:t/text()"))
    )
    lines = [line for one in sample.document.sections for block in documents.blocks(one.text) for line in block.lines]
    assert lines
    assert [line for line in lines if squeezed(line) not in in_word] == []
    for text in (in_pdf, in_word):
        assert squeezed(rule.title) in text
        assert not set(text) & set("[]\ufffd")

    # The parts that the sample case does not call for, and any blank that a town might add.
    known = sample.composition.blanks
    assert [blank for blank in blanks_of(rule) if blank not in known] == []
    sums = [name for name, blank in rule.blanks.items() if blank.money and blank.money.figure in ("owed", "unbilled")]
    assert [name for name in sums if not known[name].startswith("$")] == []
    assert list(sample.rows) == list(rule.parts)
    for part in rule.parts.values():
        assert "[" not in fill(part.text, known)
        assert (blank_fault(rule, part.text) or wording_fault(part, part.text)) is None
