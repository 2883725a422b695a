"""What the record of a matter says, apart from how it is laid out. No text in it is markup."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from outfall.documents.record_pages import Pages
from outfall.documents.record_pictures import Picture

Facts = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Item:
    """One thing under a heading: an entry, a deadline, a party. Whatever is left empty is left out."""

    heading: str = ""
    margin: str = ""
    """What stands to its left, such as its date."""
    marks: Sequence[str] = ()
    struck: bool = False
    facts: Facts = ()
    text: str = ""
    working: Sequence[str] = ()
    """Numbered steps."""
    notes: Sequence[str] = ()
    exhibits: Sequence[int] = ()
    """The numbers of the exhibits that it points to."""


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    amounts: int = 0
    """How many of the last columns hold sums of money. The one before them takes the spare width."""


@dataclass(frozen=True)
class Group:
    """Items under a heading of their own, which the index lists."""

    title: str
    items: Sequence[Item | Table]


@dataclass(frozen=True)
class Part:
    title: str
    intro: str
    groups: Sequence[Group]


@dataclass(frozen=True)
class Exhibit:
    """A sheet that says what it is, with its picture or followed by its pages. ``notice`` is set off in a box."""

    title: str
    facts: Facts = ()
    content: Pages | Picture | None = None
    notice: str = ""
    items: Sequence[Item] = ()


@dataclass(frozen=True, kw_only=True)
class Record:
    town: str
    department: str
    title: str
    reference: str
    made: datetime
    facts: Facts = ()
    notice: str = ""
    certification: str = ""
    """The words above the custodian's blank signature lines."""
    parts: Sequence[Part] = ()
    exhibits: Sequence[Exhibit] = ()
    """Numbered from 1."""
    seal: bytes | None = field(default=None, repr=False)
