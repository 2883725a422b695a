"""What a clerk should know about a payment, waiver, refund or bill before it is recorded."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.case import Case, Event, without
from outfall.law.ledger import costs
from outfall.law.ledger.party import Balance, balance, is_shared, rule_of
from outfall.law.record import standing_of
from outfall.law.schema.money import account_names
from outfall.law.schema.rulebook import Rulebook


def amount_doubts(book: Rulebook, case: Case, event: Event) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """The name, label and reasons of each doubt about ``event``, which is among the events of ``case``."""
    if event.history:
        return
    if not isinstance(amount := event.values.get("amount"), Decimal):
        yield from _not_in_full(book, case, event)
        return
    rest = without(case, event)
    for name in account_names(book):
        rule, own = rule_of(book, name), name in book.ledger.accounts
        if own and book.ledger.accounts[name].charged_by == rule.paid_by:
            continue  # Each step pays exactly what it charges.
        if event.name in (rule.waived_by, rule.refunded_by) or (own and event.name == rule.paid_by):
            found: Balance[Any] = balance(standing_of(book, rest, event.at), name)
            refund = event.name == rule.refunded_by
            if amount > (most := found.credit if refund else found.owed):
                what = "overpaid" if refund else "owed"
                # Of a shared account, a party who was never billed knows no figure.
                charged = not is_shared(book, name) or any(line.kind == "charge" for line in found.postings)
                said = (f"{words.money(most)} was {what} on that day.",) if charged else ()
                yield "too_much", f"This is more than is {what}", said
        elif name == book.ledger.billed_in and event.name == book.ledger.accounts[name].charged_by:
            most = max(costs.unbilled(standing_of(book, rest, event.at)), NOTHING)
            if amount > most:
                why = f"The costs on record that this party has not been billed come to {words.money(most)}."
                yield "too_much", "This is more than the costs on record", (why,)


def _not_in_full(book: Rulebook, case: Case, event: Event) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """A payment with no amount settles one fine. Unless it names that one, the clerk may have meant them all."""
    if not book.fines or event.name != book.fines.paid_by or event.answers:
        return
    found: Balance[Any] = balance(standing_of(book, case, event.at), "fines")
    paid = -sum((line.amount for line in found.postings if line.kind == "payment" and line.event is event), NOTHING)
    if paid and found.owed:
        why = f"With no amount it is taken as {words.money(paid)}, which leaves {words.money(found.owed)} owed."
        yield "not_in_full", "This does not pay all the fines", (why, "If more was paid, give the amount.")
