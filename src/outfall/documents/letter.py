"""What a letter says, apart from how any format lays it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date


@dataclass(frozen=True)
class Letterhead:
    """The sender. ``seal`` is the content of a PNG or JPEG file."""

    town: str
    department: str = ""
    address_lines: Sequence[str] = ()
    phone: str = ""
    email: str = ""
    seal: bytes | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Section:
    """A part of the body, set off in a box if ``boxed``.

    In ``text``, blank lines part paragraphs, single newlines are kept, and a line that begins "- " is a list item.
    Nothing else is markup. With ``to_sign``, the captions of lines to fill in, it is a form on a page of its own.
    """

    text: str
    heading: str = ""
    boxed: bool = False
    to_sign: Sequence[str] = ()
    facts: Sequence[tuple[str, str]] = ()
    """Labelled lines under the text. A short section that has them stays on one page."""


@dataclass(frozen=True)
class Reply:
    """A box under the signature with a link and its QR code. Without an ``address`` it holds their place."""

    heading: str
    text: str
    address: str = field(default="", repr=False)


@dataclass(frozen=True, kw_only=True)
class Letter:
    """A letter to one recipient. Whatever is left empty is left out."""

    letterhead: Letterhead
    title: str
    reference: str
    dated: date
    recipient_lines: Sequence[str]
    delivery: str = ""
    facts: Sequence[tuple[str, str]] = ()
    sections: Sequence[Section] = ()
    closing: str = "Sincerely,"
    signer_name: str = ""
    signer_title_lines: Sequence[str] = ()
    copies: Sequence[str] = ()
    reply: Reply | None = None
    signed: bool = True
    """Whether the PDF has a line to sign on."""
    record_of_service: bool = False
    draft: bool = False
