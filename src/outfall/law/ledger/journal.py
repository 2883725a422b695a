"""The lines of a ledger, in the order in which they were entered. A line is never changed: another reverses it."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from typing import Generic

from outfall.law.accounts import NOTHING
from outfall.law.case import Case
from outfall.law.ledger.parties import ledger, standings
from outfall.law.ledger.party import Posting, Who
from outfall.law.schema.rulebook import Rulebook
from outfall.law.values import day_of

REMITTANCE = ("tender", "reference", "payer")
"""The fields that say how money came in or went out."""


@dataclass(frozen=True)
class Version(Generic[Who]):
    """The record as it stood just after an entry was made."""

    at: datetime
    cases: Mapping[Who, Case]
    entry: str = ""
    reason: str = ""
    """Why that entry mended another."""


@dataclass(frozen=True)
class Line(Generic[Who]):
    account: str
    who: Who | None
    posting: Posting
    entered: datetime
    entry: str
    """The entry that brought it about."""
    balance: Decimal
    """Of its account, just after it."""
    reverses: bool = False
    reason: str = ""
    reversed_on: datetime | None = None

    @property
    def amount(self) -> Decimal:
        return NOTHING - self.posting.amount if self.reverses else self.posting.amount

    @property
    def day(self) -> date:
        return day_of(self.entered if self.reverses else self.posting.event.at)


def journal(book: Rulebook, versions: Iterable[Version[Who]], start: Version[Who] | None = None) -> list[Line[Who]]:
    """What each version changed in the one before. With ``start``, only what has changed since that one.

    A version is worked out from what was on record then, so nothing that is entered later can alter its lines.
    """
    lines: list[Line[Who]] = []
    places: dict[Hashable, int] = {}
    before = _postings(book, start) if start else {}
    sums: dict[tuple[str, Who | None], Decimal] = {}
    for (account, who, _), posting in before.items():
        sums[account, who] = sums.get((account, who), NOTHING) + posting.amount
    for version in versions:
        after, at = _postings(book, version), version.at.astimezone(book.zone)
        for key, posting, reverses in _changes(before, after):
            line = Line(key[0], key[1], posting, at, version.entry, NOTHING, reverses, version.reason)
            sums[key[:2]] = sums.get(key[:2], NOTHING) + line.amount
            if not reverses:
                places[key] = len(lines)
            elif (place := places.pop(key, None)) is not None:
                lines[place] = replace(lines[place], reversed_on=at)
            lines.append(replace(line, balance=sums[key[:2]]))
        before = after
    return lines


Postings = dict[tuple[str, Who | None, Hashable], Posting]


def _postings(book: Rulebook, version: Version[Who]) -> Postings[Who]:
    accounts = ledger(standings(book, version.cases, version.at.astimezone(book.zone).date()))
    return {(one.account, one.who, posting.key): posting for one in accounts for posting in one.postings}


def _changes(
    before: Postings[Who], after: Postings[Who]
) -> Iterator[tuple[tuple[str, Who | None, Hashable], Posting, bool]]:
    gone = [key for key, posting in before.items() if key not in after or _facts(after[key]) != _facts(posting)]
    yield from ((key, before[key], True) for key in reversed(gone))
    yield from ((key, posting, False) for key, posting in after.items() if key in gone or key not in before)


def _facts(posting: Posting) -> list[object]:
    paid = REMITTANCE if posting.kind in ("payment", "refund") else ()
    return [posting.amount, day_of(posting.event.at), *map(posting.event.values.get, paid)]
