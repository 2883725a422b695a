"""A made-up letter, and what pypdf reads back from it."""

import re
from dataclasses import dataclass, replace
from datetime import date
from io import BytesIO

from pypdf import PdfReader

from outfall.documents import Letter, Letterhead, Section, render_letter

HEAD = Letterhead("Town of Exampleton", "Public Works", ["1 Town Hall Square"], "555-0100", "drains@example.org")
SENTENCE = "An inspector saw gray water running from the building into the catch basin on the north side. "
LETTER = Letter(
    letterhead=HEAD,
    title="Notice of Violation",
    reference="Case 2026-014",
    dated=date(2026, 3, 9),
    delivery="By certified mail, return receipt requested, and first-class mail",
    recipient_lines=["Robin Sample", "12 Madeup Lane", "Exampleton, CT 06000"],
    facts=[("Parcel", "Map 4, Lot 17")],
    sections=[Section(SENTENCE, "What we found"), Section("Stop the discharge.", "What you must do", boxed=True)],
    signer_name="Pat Placeholder",
    signer_title_lines=["Director"],
    copies=["Town Attorney"],
)


@dataclass
class Run:
    """A stretch of text and the box around it, in inches from the page's top left corner."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    points: float


def read(**changes):
    return PdfReader(BytesIO(render_letter(replace(LETTER, **changes))))


def text_of(pdf):
    return "\n".join(page.extract_text() for page in pdf.pages)


def runs(page):
    """The page's upright text, measured from its drawing operators and its fonts' own widths."""
    found, state = [], {}

    def visit(operator, operands, cm, tm):
        if operator == b"Tf":
            state.update(font=page["/Resources"]["/Font"][operands[0]], size=float(operands[1]))
        if operator not in (b"Tj", b"TJ") or cm[1] or tm[1]:
            return
        font, size = state["font"], state["size"]
        table = font["/DescendantFonts"][0].get_object()["/W"]
        widths = {
            code: width
            for first, last, width in zip(table[::3], table[1::3], table[2::3], strict=True)
            for code in range(first, last + 1)
        }
        pairs = re.findall(rb"<([0-9A-F]{4})> <((?:[0-9A-F]{4})+)>", font["/ToUnicode"].get_data())
        letters = {int(code, 16): bytes.fromhex(value.decode()).decode("utf-16-be") for code, value in pairs}
        text, advance = "", 0
        for part in operands[0] if operator == b"TJ" else operands:
            if isinstance(part, int | float):
                advance -= part
                continue
            raw = part.original_bytes
            for code in (int.from_bytes(raw[at : at + 2]) for at in range(0, len(raw), 2)):
                text += letters.get(code, "")
                advance += widths.get(code, 0)
        left, base = tm[4] * cm[0] + cm[4], 792 - (tm[5] * cm[3] + cm[5])
        box = (left, left + advance * size / 1000, base - 0.7 * size, base + 0.23 * size)
        found.append(Run(text, *(edge / 72 for edge in box), size))

    page.extract_text(visitor_operand_before=visit)
    return found
