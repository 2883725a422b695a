"""Text as it is saved and typed: encodings, stray characters and the spelling of names."""

import codecs
import re
import unicodedata

from outfall.readers.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252."""
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:4]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise InputError("This is not a text file. Save it as plain text (UTF-8).")


def lines_of(text: str) -> list[str]:
    """Parted at the line ends of any system, those that a transfer doubled included."""
    return re.split(r"(?<!\r)\r*\n|\r", text.rstrip("\x1a"))


def printable(text: str) -> str:
    """``text`` with a visible stand-in for each character that would steer a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def tidy(text: str) -> str:
    """``text`` with ordinary digits, single plain spaces and no invisible characters."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).split())


def identifier(text: str) -> str:
    """The name meant by ``Certified Mail``, ``certified-mail`` or ``CERTIFIED_MAIL``."""
    if text.isascii() and text.isidentifier() and "__" not in text:
        return text.lower()
    return re.sub(r"[\s_-]+", "_", tidy(text).lower())
