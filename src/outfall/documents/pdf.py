"""A letter as a PDF. Its text reaches the template as JSON, so nothing typed is ever read as markup."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from outfall.documents import fonts
from outfall.documents.content import content
from outfall.documents.letter import Letter, Letterhead
from outfall.documents.qr import qr_image
from outfall.documents.seal import seal_png
from outfall.documents.text import STAND_IN, characters, lines
from outfall.readers.errors import InputError

_NO_ROOM = {
    "recipient_lines": "The address does not fit an envelope's window. Shorten it to 6 lines of about 60 characters.",
    "letterhead": "The letterhead does not fit the top of the page. Shorten its names or its address.",
}
_MOST_ATTEMPTS = 12
_BLANK = Letter(letterhead=Letterhead(""), title="", reference="", dated=date(2000, 1, 1), recipient_lines=["-"])


@dataclass(frozen=True)
class Enclosure:
    """Pages that follow a letter. They are typeset with it, since joining two PDFs would lose their tags."""

    template: str
    """The name of one that labels something on its first page ``<enclosure>``."""
    inputs: dict[str, str]
    machine: bool
    """Whether it needs the machine's own fonts."""


def render_letter(letter: Letter, enclosure: Enclosure | None = None) -> bytes:
    """``letter`` as a tagged PDF/A on US Letter paper, the same bytes for the same letter.

    Raises InputError for whatever ``check_address`` or ``check_letterhead`` would refuse.
    """
    if not lines(*letter.recipient_lines):
        raise InputError("Give the recipient's name and address.", field="recipient_lines")
    unusual = fonts.missing(_characters(letter), machine=False)
    unprintable = fonts.missing(unusual, machine=True)
    # Ordinary text never sees the machine's fonts, one of which could bear the built-in typeface's name.
    machine = unusual != unprintable
    data = content(letter, lambda text: "".join(STAND_IN if c in unprintable else c for c in characters(text)))
    data["fonts"] = fonts.families(machine=machine)
    # The template can read only this folder.
    with TemporaryDirectory(prefix="outfall-letter-") as folder:
        if letter.letterhead.seal:
            Path(folder, "seal.png").write_bytes(seal_png(bytes(letter.letterhead.seal)))
        if letter.reply and letter.reply.address:
            # Drawn, so that the seal stays the letter's only picture.
            Path(folder, "qr.svg").write_bytes(qr_image(letter.reply.address, "svg"))
        template = _template("letter.typ")
        inputs = {"letter": json.dumps(data)}
        if enclosure:
            Path(folder, "letter.typ").write_bytes(template)
            Path(folder, "enclosure.typ").write_bytes(_template(enclosure.template))
            template = b'#include "/letter.typ"\n#pagebreak()\n#include "/enclosure.typ"'
            inputs, machine = inputs | enclosure.inputs, machine or enclosure.machine
        return _typeset(template, inputs, folder, letter.dated, machine=machine)


def render_alone(name: str, inputs: dict[str, str], day: date, *, machine: bool) -> bytes:
    """The template called ``name``, which reads nothing but its ``inputs``, as a tagged PDF."""
    import typst

    return typst.compile(
        _template(name), font_paths=fonts.load(machine=machine), sys_inputs=inputs, timestamp=_noon(day)
    )


def unprintable_characters(letter: Letter) -> list[str]:
    """The characters of ``letter`` that would be printed as U+FFFD on this machine, each once."""
    used = _characters(letter)
    unprintable = fonts.missing(fonts.missing(used, machine=False), machine=True)
    return [each for each in used if each in unprintable]


def check_address(recipient_lines: Sequence[str]) -> None:
    """Raise InputError if the address is blank or cannot be made to fit an envelope's window."""
    render_letter(replace(_BLANK, recipient_lines=recipient_lines))


def check_letterhead(letterhead: Letterhead) -> None:
    """Raise InputError if the seal is not a usable picture or the letterhead cannot be made to fit."""
    render_letter(replace(_BLANK, letterhead=letterhead))


def _typeset(template: bytes, inputs: dict[str, str], folder: str, day: date, *, machine: bool) -> bytes:
    import typst

    attempt, standards = 0, fonts.STANDARDS
    while True:
        try:
            # typst's stubs wrongly require the source and the root to be of one type.
            return typst.compile(  # type: ignore[type-var]
                template,
                root=folder,
                font_paths=fonts.load(machine=machine),
                sys_inputs=inputs | {"attempt": str(attempt), "last": json.dumps(attempt == _MOST_ATTEMPTS)},
                pdf_standards=standards,
                timestamp=_noon(day),
            )
        except typst.TypstError as error:
            reason = error.message if error.message.startswith("panicked") else ""
            for field, message in _NO_ROOM.items():
                if field in reason:
                    raise InputError(message, field=field) from None
            if "stranded" in reason:
                attempt += 1
            elif standards:
                # Characters that each print alone can lack a glyph in combination. The letter matters more than
                # its PDF/A mark, and without the mark typst draws an empty box there.
                logging.getLogger(__name__).warning("A letter could not be made as PDF/A: %r", error.message[:300])
                standards = []
            else:
                raise


def _template(name: str) -> bytes:
    return files("outfall.documents").joinpath(name).read_bytes()


def _noon(day: date) -> datetime:
    return datetime(day.year, day.month, day.day, 12, tzinfo=UTC)


def _characters(letter: Letter) -> list[str]:
    found: dict[str, None] = {}

    def note(text: str) -> str:
        found.update(dict.fromkeys(characters(text)))
        return text

    content(letter, note)
    return list(found)
