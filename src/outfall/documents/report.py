"""What a plan review or an annual report says, apart from its layout. Whatever is left empty is left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from outfall.documents.letter import Letterhead
from outfall.documents.plots import Plot
from outfall.documents.plots_network import Network


@dataclass(frozen=True)
class Heading:
    heading: str


@dataclass(frozen=True)
class Words:
    text: str
    note: bool = False
    """Set small, under what it explains."""


@dataclass(frozen=True)
class Bullets:
    bullets: Sequence[str]


@dataclass(frozen=True)
class Facts:
    facts: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    columns: str
    """A letter a column: ``r`` for figures, ``l`` for a few words, ``w`` for many and ``m`` for half as many."""
    stressed: Sequence[int] = ()
    """The rows to set in bold, counted from 0."""


@dataclass(frozen=True)
class Plots:
    plots: Sequence[Plot]


@dataclass(frozen=True)
class Entry:
    """A finding and its working."""

    title: str
    mark: str
    stressed: bool = False
    lines: Sequence[tuple[str, str]] = ()
    working: Sequence[str] = ()


Block = Heading | Words | Bullets | Facts | Table | Plots | Network | Entry


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True, kw_only=True)
class Report:
    letterhead: Letterhead
    title: str
    reference: str
    dated: date
    facts: Sequence[tuple[str, str]] = ()
    outcome: str = ""
    chapters: Sequence[Chapter] = ()
    draft: bool = False
