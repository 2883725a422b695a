"""The whole town's money: the lines of a period, for the treasurer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

from outfall.documents.sheets import Cell, Table
from outfall.law import Rulebook, words
from outfall.law.accounts import NOTHING
from outfall.law.ledger.journal import REMITTANCE, Line
from outfall.law.ledger.party import label_of
from outfall.law.schema.money import account_names
from outfall.web.ledger import books
from outfall.web.ledger.books import Period, Who
from outfall.web.ledger.position import total
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.canonical import digest
from outfall.web.towns.log import log
from outfall.web.towns.models import LogEntry, Role

EXPORTED = "ledger.exported"
KINDS = {
    "charge": "Charged",
    "adjustment": "Adjusted",
    "interest": "Interest",
    "late_fee": "Late fee",
    "discount": "Discount",
    "waiver": "Waived",
    "cancellation": "Canceled",
    "payment": "Received",
    "refund": "Refunded",
}
HEADINGS = (
    *("Entered on", "Dated", "Case", "Property", "Parcel", "Party", "Account", "Kind", "Description"),
    *("Change in amount owed", "Cash in (out)", "Paid by", "Reference", "Received from or paid to"),
    *("Reversal", "Reason for reversal", "Entry"),
)


@dataclass(frozen=True)
class Booked:
    matter: Matter
    line: Line[Who]
    party: str
    account: str
    remittance: tuple[str, ...]

    @property
    def cash(self) -> Decimal | None:
        return NOTHING - self.line.amount if self.line.posting.kind in ("payment", "refund") else None


@dataclass(frozen=True)
class PastExport:
    at: datetime
    who: str
    period: Period
    lines: int
    changed: bool | None
    """Whether those lines now read otherwise. Unknown unless the period on the page takes them all in."""


def booked(dossiers: Iterable[Dossier], period: Period) -> list[Booked]:
    """By the day on which each line was entered, so that nothing entered later can fall into a period that is over."""
    found = [_booked(dossier, line) for dossier in dossiers for line in books.lines_of(dossier, period)]
    return sorted(found, key=lambda one: one.line.entered)


def _booked(dossier: Dossier, line: Line[Who]) -> Booked:
    event, book = line.posting.event, dossier.book
    paid = line.posting.kind in ("payment", "refund")
    party = str(line.who) if line.who else "; ".join(map(str, dossier.parties))
    remittance = tuple(event.shown(book, name) if paid else "" for name in REMITTANCE)
    return Booked(dossier.matter, line, party, label_of(book, line.account), remittance)


def summary(book: Rulebook, lines: list[Booked]) -> list[list[Cell]]:
    """By account, net of reversals. Money received is shown above zero, and so is money refunded or waived."""
    seen = {one.line.posting.kind for one in lines}
    kinds = {kind: label for kind, label in KINDS.items() if kind in seen or kind not in ("late_fee", "discount")}
    rows: list[list[Cell]] = [["Account", *kinds.values()]]
    groups = [
        (label_of(book, name), [one for one in lines if one.line.account == name]) for name in account_names(book)
    ]
    for label, own in (*(group for group in groups if group[1]), ("Total", lines)):
        sums = {kind: total(one.line.amount for one in own if one.line.posting.kind == kind) for kind in kinds}
        reducing = ("discount", "waiver", "cancellation", "payment")
        rows.append([label, *(NOTHING - amount if kind in reducing else amount for kind, amount in sums.items())])
    return rows


def table(lines: list[Booked]) -> Table:
    return [HEADINGS, *map(_cells, lines)]


def _cells(one: Booked) -> list[Cell]:
    line, place = one.line, one.matter.place
    return [
        *(line.entered.date(), line.day, one.matter.number, place.address, place.parcel, one.party, one.account),
        *(KINDS[line.posting.kind], line.posting.label, line.amount, one.cash, *one.remittance),
        *("Yes" if line.reverses else "", line.reason if line.reverses else "", line.entry),
    ]


@action(Role.READ_ONLY)
def note_export(actor: Actor, period: Period, lines: list[Booked]) -> None:
    """Logs what the treasurer was given, so that any later difference shows."""
    span = f"{words.day(period.first)} through {words.day(period.last)}"
    data = {"first": period.first, "last": period.last, "lines": len(lines), "digest": _digest(lines)}
    log(actor, EXPORTED, f"Exported {words.count(len(lines), 'line')} of the ledger, for {span}.", data=data)


def past_exports(actor: Actor, period: Period, lines: list[Booked], most: int = 12) -> Iterator[PastExport]:
    """A new reading, a closure or a merger can work past interest out anew, as no entry on a case can."""
    exports = LogEntry.objects.visible_to(actor).filter(subject="", action=EXPORTED)  # The subject has an index.
    for entry in sorted(exports.order_by(), key=lambda one: -one.number)[:most]:
        data = entry.data
        then = Period(date.fromisoformat(data["first"]), date.fromisoformat(data["last"]))
        same = [one for one in lines if then.first <= one.line.entered.date() <= then.last]
        now = _digest([one for one in same if one.line.entered <= entry.at])
        within = period.first <= then.first and then.last <= period.last
        yield PastExport(entry.at, entry.who, then, data["lines"], now != data["digest"] if within else None)


def _digest(lines: list[Booked]) -> str:
    return digest(sorted((one.line.entry, one.line.posting.kind, str(one.line.amount)) for one in lines))
