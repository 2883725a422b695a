"""What is owed today, across the town."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from outfall.law.accounts import NOTHING
from outfall.law.ledger import costs
from outfall.law.ledger.parties import ledger
from outfall.law.ledger.party import Balance, balance, money_events
from outfall.web.ledger import books
from outfall.web.ledger.books import Who
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter

AGES = ((30, "Up to 30 days"), (60, "31 to 60 days"), (90, "61 to 90 days"), (None, "Over 90 days"))


@dataclass(frozen=True)
class Open:
    """An account on which something is owed, to the town or by it."""

    matter: Matter
    balance: Balance[Who]
    days: int
    certified: bool

    def by_age(self) -> list[tuple[int, Decimal]]:
        """Each charge by its own age. What was refunded in excess is as old as the account."""
        account = self.balance
        found = [(self.days - (day - (account.since or day)).days, left) for day, left in account.unpaid]
        return [*found, (self.days, account.owed - total(left for _, left in found))]


@dataclass(frozen=True)
class Position:
    accounts: list[Open]
    unbilled: list[tuple[Matter, Decimal]]
    to_release: list[Matter]

    @property
    def owed(self) -> list[Open]:
        return sorted((one for one in self.accounts if one.balance.owed), key=lambda one: -one.days)

    @property
    def liens(self) -> list[Open]:
        return [one for one in self.owed if one.balance.lien]

    @property
    def refunds(self) -> list[Open]:
        return [one for one in self.accounts if one.balance.credit]

    def totals(self) -> dict[str, Decimal]:
        return {
            "owed": total(one.balance.owed for one in self.owed),
            "liens": total(one.balance.secured for one in self.liens),
            "refunds": total(one.balance.credit for one in self.refunds),
            "unbilled": total(amount for _, amount in self.unbilled),
        }

    def ages(self) -> list[tuple[str, Decimal]]:
        sums = {label: NOTHING for _, label in AGES}
        for days, amount in (part for one in self.owed for part in one.by_age()):
            sums[next(label for most, label in AGES if most is None or days <= most)] += amount
        return list(sums.items())


def total(amounts: Iterable[Decimal]) -> Decimal:
    return sum(amounts, NOTHING)


def position_of(dossiers: Iterable[Dossier], now: datetime) -> Position:
    found = Position([], [], [])
    for dossier in dossiers:
        standings, rule = books.standings_of(dossier, now), dossier.book.costs
        today = now.astimezone(dossier.book.zone).date()
        certified, released = (
            sum(not step.void for one in standings.values() for step in one.named(name))
            for name in ((rule.certified_by, rule.released_by) if rule else (None, None))
        )
        for one in ledger(standings, dossier.owner):
            if one.owed or one.credit:
                days = (today - (one.since or today)).days
                found.accounts.append(Open(dossier.matter, one, days, certified > released))
        if certified > released and not any(
            balance(one, "costs").owed for one in standings.values() if rule and one.named(rule.certified_by)
        ):
            found.to_release.append(dossier.matter)
        if unbilled := costs.not_billed(costs.items(list(standings.values()))):
            found.unbilled.append((dossier.matter, unbilled))
    return found


def is_settled(dossier: Dossier, now: datetime) -> bool:
    """For the index, which does not watch the time for a party who was removed."""
    money = money_events(dossier.book)
    if dossier.matter.merged_into_id or not any(entry.name in money for entry in dossier.entries):
        return True
    return not any(party.removed for party in dossier.all_parties) and position_of([dossier], now) == Position(
        [], [], []
    )
