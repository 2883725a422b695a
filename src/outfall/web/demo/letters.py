"""A town's own wording, and signed copies of its letters."""

from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import ContentStream

from outfall.law.letters.wording import Paragraph
from outfall.web.demo.build import Act, Story
from outfall.web.files.actions import store
from outfall.web.letters.models import Letter
from outfall.web.letters.signing import attach_signed_copy
from outfall.web.letters.standards import set_paragraph, set_part

# A pen stroke in PDF drawing operators, measured in points from the start of the closing.
_FLOURISH = (
    "0.1 0.2 0.6 RG 1.3 w 1 J 30 -22 m 5 -5 0 -55 28 -42 c 45 -30 38 -25 42 -42 c 52 -25 55 -50 66 -34 c "
    "95 -5 70 -10 80 -44 c 92 -25 96 -50 108 -35 c 118 -28 116 -48 160 -32 c S"
)


def reword(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    if "part" in act:
        set_part(actor, act["letter"], act["part"], act["text"])
    else:
        set_paragraph(actor, act["letter"], Paragraph(act["text"], act["after"], act["heading"]))


def sign(story: Story, matter: None, act: Act) -> None:
    """Each letter that the named ``cases`` have issued so far."""
    actor = story.actor("coordinator", act["at"])
    for letter in Letter.objects.filter(matter__in=[story.cases[key] for key in act["cases"]], state="issued"):
        scan = store(actor, _signed(letter.issue.file.read()), f"{letter.label}, signed.pdf")
        attach_signed_copy(actor, letter, [scan])


def _signed(pdf: bytes) -> bytes:
    writer = PdfWriter(clone_from=BytesIO(pdf))
    places: list[str] = []

    def note(text: str, page_matrix: list[float], text_matrix: list[float], *_: Any) -> None:
        if "Sincerely" in text:
            places.append(f"72 {text_matrix[5] * page_matrix[3] + page_matrix[5]:.1f}")

    for page in reversed(writer.pages):
        page.extract_text(visitor_text=note)
        if places and (drawn := page.get_contents()) is not None:
            inked = ContentStream(None, writer)
            inked.set_data(b"q " + drawn.get_data() + f" Q q 1 0 0 1 {places[0]} cm {_FLOURISH} Q".encode())
            page.replace_contents(inked)
            break
    file = BytesIO()
    writer.write(file)
    return file.getvalue()
