"""What an account is made of: chapters of entries, each an outline of sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from outfall.law import words


@dataclass(frozen=True)
class Line:
    """Words, and the indented list that completes them."""

    text: str
    under: tuple[Line, ...] = ()


Piece = Line | str


@dataclass(frozen=True)
class Box:
    title: str
    notes: tuple[str, ...]
    after: tuple[int, ...]
    """The places of the earlier boxes that lead to it."""
    optional: bool = False


@dataclass(frozen=True)
class Entry:
    title: str
    cite: str
    lines: tuple[Line, ...]
    kind: str = ""
    number: str = ""
    chart: tuple[Box, ...] = ()
    """Its lines say the same."""


@dataclass(frozen=True)
class Group:
    title: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Chapter:
    title: str
    intro: str
    groups: tuple[Group, ...]


@dataclass(frozen=True)
class Account:
    town: str
    ordinance: str
    day: date
    facts: tuple[tuple[str, str], ...]
    preface: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    sign_off: str
    to_sign: tuple[str, ...]
    sha256: str


def quote(label: str) -> str:
    return f"\u201c{label}\u201d"


def either(labels: Iterable[str]) -> str:
    return words.listing(dict.fromkeys(map(quote, labels)), "or")


def joined(lead: str, last: Piece) -> Line:
    """A list can only end a phrase, so only the last piece may have one."""
    return Line(lead + last) if isinstance(last, str) else Line(lead + last.text, last.under)


def one_of(lead: str, items: Iterable[Line], several: str = "any of these") -> Line:
    found = tuple(dict.fromkeys(items))
    if all(
        not one.under and one.text.count("\u201c") == 1 and one.text[0] + one.text[-1] == quote("") for one in found
    ):
        return Line(lead + words.listing((one.text for one in found), "or"))
    return joined(lead, found[0]) if len(found) == 1 else Line(lead + several, found)


def entry(title: str, cite: str, pieces: Iterable[Piece], kind: str = "") -> Entry:
    return Entry(title[:1].upper() + title[1:], cite, tuple(_stopped(joined("", one)) for one in pieces if one), kind)


def _stopped(line: Line) -> Line:
    if line.under:
        return Line(f"{line.text[:1].upper()}{line.text[1:]}:", tuple(map(_stopped, line.under)))
    return Line(line.text if line.text.endswith(".\u201d") else words.sentence(line.text))


def flattened(lines: Iterable[Line], depth: int = 0) -> Iterator[tuple[int, str]]:
    for line in lines:
        yield depth, line.text
        yield from flattened(line.under, depth + 1)
