"""Documents from plain data."""

from outfall.documents.letter import Letter, Letterhead, Section
from outfall.documents.pdf import check_address, check_letterhead, render_letter, unprintable_characters

__all__ = [
    "Letter",
    "Letterhead",
    "Section",
    "check_address",
    "check_letterhead",
    "render_letter",
    "unprintable_characters",
]
