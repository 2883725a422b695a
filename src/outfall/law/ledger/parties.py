"""A matter's money at one moment: each account of each party, with what the parties share counted once."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, amount_of
from outfall.law.case import Case
from outfall.law.ledger.party import Balance, Posting, Who, balance, is_shared
from outfall.law.record import standing_of
from outfall.law.schema.money import account_names
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing
from outfall.law.values import Moment


def standings(book: Rulebook, cases: Mapping[Who, Case], as_of: Moment) -> dict[Who, Standing]:
    """Each party's standing. What one has had taken off the shared costs by then is taken off for all."""
    own = {who: standing_of(book, replace(case, costs_decided={}), as_of) for who, case in cases.items()}
    decided: dict[str, Decimal] = {}
    for debt in (debt for one in own.values() for debt in one.account("costs").debts):
        if debt.set_by and debt.step.event.id and (amount := amount_of(debt.set_by)) is not None:
            decided[debt.step.event.id] = min(amount, decided.get(debt.step.event.id, amount))
    if not decided or len(own) == 1:
        return own
    return {who: standing_of(book, replace(case, costs_decided=decided), as_of) for who, case in cases.items()}


def ledger(parties: Mapping[Who, Standing], owner: Who | None = None) -> list[Balance[Who]]:
    """Every account that has a line: the parties' own, then those that they share.

    Where one of them is the property's ``owner``, only what that one owes can be a lien.
    """
    book = next(iter(parties.values())).book
    names = account_names(book)
    found: list[Balance[Who]] = [
        balance(standing, name, who) for who, standing in parties.items() for name in names if not is_shared(book, name)
    ]
    found += [_shared(parties, name, owner) for name in names if is_shared(book, name)]
    return [one for one in found if one.postings]


def _shared(parties: Mapping[Who, Standing], name: str, owner: Who | None) -> Balance[Who]:
    """Interest runs from each party's own notice, so the most governs. A payment by any counts for all."""
    each: dict[Who, Balance[Who]] = {who: balance(standing, name) for who, standing in parties.items()}
    protested = {who: any(debt.set_by for debt in one.account(name).debts) for who, one in parties.items()}
    # Once all is settled, the party who was charged the most interest still governs, or those lines would be reversed.
    interest = {
        who: sum(line.amount for line in one.postings if line.kind in ("interest", "late_fee"))
        for who, one in each.items()
    }
    governing = each[max(each, key=lambda who: (each[who].net, interest[who], each[who].lien, protested[who]))]
    charged = {who: one for who, one in each.items() if any(line.kind == "charge" for line in one.postings)}
    running = [one for one in each.values() if one.owed]
    merged = _as_decided if name == "costs" else _billed_once
    return replace(
        governing,
        postings=merged(governing, list(each.values())),
        secured=(governing if owner is None else each.get(owner, governing)).secured,
        liable=tuple(charged),
        told=any(one.told for one in each.values()),
        deadline=min((one.deadline for one in running if one.deadline), key=lambda end: end.end, default=None),
        overdue=any(one.overdue for one in running),
        not_overdue=min((one.not_overdue for one in running if one.overdue), default=NOTHING),
        stayed=any(one.stayed for one in running) and not any(one.due for one in running),
    )


def _as_decided(governing: Balance[Who], each: list[Balance[Who]]) -> tuple[Posting, ...]:
    """A reduction is the line of the party who won it, so that it is not reversed when another's figure governs."""
    adjustments = [line for one in each for line in one.postings if line.kind == "adjustment" and not line.borrowed]
    theirs = {line.why: line for line in adjustments if line.key not in {own.key for own in governing.postings}}
    return tuple(theirs.get(line.why, line) if line.borrowed else line for line in governing.postings)


def _billed_once(governing: Balance[Who], each: list[Balance[Who]]) -> tuple[Posting, ...]:
    """Every party's bills, of which each adds only what no other party has been billed already."""
    others = [posting for posting in governing.postings if posting.kind != "charge"]
    return tuple(sorted([*_increases(each), *others], key=lambda posting: posting.event.at.toordinal()))


def _increases(each: list[Balance[Who]]) -> Iterator[Posting]:
    bills = [(n, posting) for n, one in enumerate(each) for posting in one.postings if posting.kind == "charge"]
    totals = [NOTHING] * len(each)
    for party, bill in sorted(bills, key=lambda pair: pair[1].event.at.isoformat()):
        before = max(totals)
        totals[party] += bill.amount
        added = max(totals) - before
        again = f"{words.money(bill.amount - added)} of it was billed to another party too, and is collected once."
        yield replace(bill, amount=added, why=bill.why if added == bill.amount else (again,))
