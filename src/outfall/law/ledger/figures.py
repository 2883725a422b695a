"""The ledger in words, for the blanks of a letter."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.ledger import costs
from outfall.law.ledger.costs import Item
from outfall.law.ledger.journal import REMITTANCE
from outfall.law.ledger.party import Balance, balance, rule_of
from outfall.law.letters.terms import terms_of
from outfall.law.record import standing_of
from outfall.law.schema.money import Figure, account_names
from outfall.law.scope import Scope
from outfall.law.standing import Standing
from outfall.law.timeline import Point


def figure(scope: Scope, wanted: Figure) -> Decimal | date | str | None:
    """What the party's record shows before the letter that ``scope`` is about. None where there is nothing to say."""
    book, case, letter = scope.state.book, scope.state.case, scope.anchor
    point = scope.time(wanted.on or "this")
    if not isinstance(point, Point):
        return None
    events = [event for event in case.events if event is not letter.event]
    standing = standing_of(book, replace(case, events=events), point.day)
    names = [wanted.account] if wanted.account else account_names(book)
    found: list[Balance[Any]] = [balance(standing, name) for name in names]
    found = [one for one in found if one.postings]
    match wanted.figure:
        case "owed" | "principal" | "interest":
            return sum((getattr(one, wanted.figure) for one in found), NOTHING) if found else None
        case "late_fees":
            return sum((one.late_fees for one in found), NOTHING) or None
        case "discounted" | "discount_until":
            return _offered(scope, names, wanted)
        case "terms":
            return _listed(line for name in names for line in terms_of(scope, name))
        case "daily_interest":
            return sum((one.daily_interest for one in found), NOTHING) or None
        case "interest_from":
            return min((one.interest_from for one in found if one.interest_from), default=None)
        case "rate":
            rates = (rule.percent for name in names if (rule := rule_of(book, name).interest))
            return words.listing(dict.fromkeys(f"{rate}%" for rate in rates), "or") or None
        case "balances":
            return _listed(f"{one.label}: {words.money(one.owed)}" for one in found if one.owed)
        case "working":
            return _listed(line for one in found if one.owed for line in working(standing, one))
        case "billed":
            return costs.billed(standing) or None
        case "items" | "unbilled":
            return _costs(standing, scope, wanted)
    return _payment(standing, scope, found, wanted)


def _offered(scope: Scope, accounts: list[str], wanted: Figure) -> Decimal | date | None:
    """The smaller sum that settles what is owed, this letter's own charge included, or the last day for it."""
    debts = [debt for name in accounts for debt in Standing(scope.state).account(name).debts]
    debts = [debt for debt in debts if not scope.state.annulment(debt.step)]
    offers = {debt: offer for debt in debts if debt.terms and (offer := debt.terms.offer(debt))}
    if wanted.figure == "discount_until" or not offers:
        first = min((last for _, last, _ in offers.values()), key=lambda last: last.end, default=None)
        return first.value if first else None
    return sum((offers[debt][0] if debt in offers else debt.balance for debt in debts), NOTHING)


def _costs(standing: Standing, scope: Scope, wanted: Figure) -> Decimal | str | None:
    """Those of the abatement that the letter follows, or those that go on a bill."""
    if wanted.account == "costs":
        parent = scope.anchor.parent
        works = (step for step in standing.state.steps if parent and step.event is parent.event)
        items = [item for work in works for item in costs.of_work(standing, work)]
        total = sum((item.amount for item in items), NOTHING)
    else:
        items, total = costs.billable(standing), costs.unbilled(standing)
    if wanted.figure == "unbilled":
        return total if total > 0 else None
    return _listed(_itemized(standing, item) for item in items)


def _itemized(standing: Standing, item: Item) -> str:
    book = standing.book
    kind = book.ledger.kinds.get(str(item.event.values.get("category")))
    ground = f" ({words.lower_first(item.category)}, {book.section(item.cite)})"
    own = kind is None or kind.use == "abatement"
    return f"{words.long_day(item.event.at)}: {item.label}{'' if own else ground}: {signed(item.amount)}"


def working(standing: Standing, one: Balance[Any]) -> list[str]:
    """The account's lines, and the interest since the last of them."""
    lines = []
    for posting in one.postings:
        timed = posting.kind in ("interest", "late_fee")
        said = " ".join(posting.why) if timed else f"{posting.label}: {signed(posting.amount)}"
        undated = timed or posting.borrowed
        lines.append(said if undated else f"{words.long_day(posting.event.at)}: {said}")
    debts = standing.account(one.account).debts
    return lines + [debt.accruing for debt in debts if debt.accruing] + list(one.unposted)


def _payment(standing: Standing, scope: Scope, found: list[Balance[Any]], wanted: Figure) -> Decimal | str | None:
    """The payment that the letter follows."""
    paid = scope.anchor.parent
    for one in found:
        for posting in (line for line in one.postings if paid and line.event is paid.event and line.kind == "payment"):
            if wanted.figure == "payment":
                return -posting.amount or None
            event, book = posting.event, standing.book
            fields = book.events[event.name].fields
            details = [
                f"{fields[name].label}: {event.shown(book, name)}" for name in REMITTANCE if name in event.values
            ]
            return _listed(
                [f"Received on: {words.long_day(event.at)}", f"For: {words.lower_first(one.label)}", *details]
            )
    return None


def signed(amount: Decimal) -> str:
    """With any minus sign before the dollar sign."""
    return f"\u2212{words.money(-amount)}" if amount < 0 else words.money(abs(amount))


def _listed(lines: Iterable[str]) -> str | None:
    return "\n".join(f"- {' '.join(line.split())}" for line in lines) or None
