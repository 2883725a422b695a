"""Typed text made ready for a page: its lines, paragraphs and lists."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby

STAND_IN = "\ufffd"

_NEWLINE = re.compile("\r\n|[\r\x0b\x0c\x85\u2028]")
# Soft hyphens, direction marks, variation selectors and the like. None has a shape, and some could reorder a line.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180b-\u180f\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
# Inside a word, joiners are part of the spelling in Persian and in the scripts of India.
_STRAY_JOINER = re.compile(r"(?<![\u0600-\u0dff])[\u200c\u200d]+")
# Word puts its Symbol font's bullet, a private-use character, into text copied from a list.
_WORD_BULLET = "\uf0b7"


@dataclass(frozen=True)
class Block:
    """A paragraph and its lines, or a list and its items."""

    is_list: bool
    lines: tuple[str, ...]


def clean(text: str) -> str:
    """``text`` with one kind of newline, single spaces, composed accents and nothing invisible."""
    text = _NEWLINE.sub("\n", text).replace("\u2029", "\n\n").replace(_WORD_BULLET, "•")
    text = unicodedata.normalize("NFC", _STRAY_JOINER.sub("", _INVISIBLE.sub("", text)))
    return "\n".join(re.sub("[ \t]+", " ", line).strip(" \xa0") for line in text.split("\n")).strip("\n")


def lines(*texts: str) -> list[str]:
    """The lines of ``texts`` that are not blank."""
    return [line for text in texts for line in clean(text).split("\n") if line]


def blocks(text: str) -> list[Block]:
    """The paragraphs and lists of a section's text."""
    return [
        Block(is_list, tuple(line.removeprefix("- ") for line in run))
        for paragraph in clean(text).split("\n\n")
        for is_list, run in groupby(lines(paragraph), key=lambda line: line.startswith("- "))
    ]


def characters(text: str) -> list[str]:
    """``text`` as the characters a reader sees: each letter together with its accents."""
    found: list[list[str]] = []
    for point in text:
        if found and found[-1] != ["\n"] and (unicodedata.category(point)[0] == "M" or point in "\u200c\u200d"):
            found[-1].append(point)
        else:
            found.append([point])
    return ["".join(points) for points in found]
