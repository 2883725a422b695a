"""The town's own costs, item by item: which have been billed, and which only incurred."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from outfall.law import words
from outfall.law.accounts import NOTHING, amount_of
from outfall.law.case import Event
from outfall.law.standing import Standing
from outfall.law.timeline import Step

Status = Literal["billed", "unbilled", "waiting", "borne", "unsorted", "late"]


@dataclass(frozen=True)
class Item:
    event: Event
    label: str
    category: str
    cite: str
    amount: Decimal
    status: Status
    """``waiting`` is for an abatement that is not yet complete, and ``late`` came after its notice of costs."""


def items(parties: Collection[Standing]) -> list[Item]:
    """Each cost once. An abatement stands for whatever part of its amount the other items leave."""
    standing = max(parties, key=billed)
    told = max(parties, key=lambda one: sum(bool(one.notice_of(work)) for work in _works(one)))
    found = [item for work in _works(told) for item in of_work(told, work)]
    placed = {item.event for item in found}
    for step in told.cost_items("abatement", "added"):
        found += [] if step.event in placed else [_item(told, step, "late" if _works(told) else "waiting")]
    covered = billed(standing)
    for step in standing.cost_items("billed"):
        covered -= amount_of(step) or NOTHING
        found.append(_item(standing, step, "billed" if covered >= 0 else "unbilled"))
    found += [_item(standing, step, "borne") for step in standing.cost_items("borne")]
    unsorted = (
        step for step in standing.named(standing.book.ledger.itemized_by) if "category" not in step.event.values
    )
    found += [_item(standing, step, "unsorted") for step in unsorted]
    return sorted(found, key=lambda item: item.event.at.toordinal())


def not_billed(found: Iterable[Item]) -> Decimal:
    """What the town has spent, and has neither billed nor chosen to bear."""
    return sum((item.amount for item in found if item.status not in ("billed", "borne")), NOTHING)


def of_work(standing: Standing, work: Step) -> Iterator[Item]:
    """What makes up the costs of one abatement."""
    status: Status = "billed" if standing.notice_of(work) else "unbilled"
    parts = _parts(standing, work)
    yield from (_item(standing, step, status) for step in parts)
    rule, rest = standing.book.costs, (amount_of(work) or NOTHING) - _total(parts)
    if rule and rest:
        label = "The work" if not parts else "The rest of the work" if rest > 0 else "Less what is not charged"
        yield Item(work.event, label, rule.label, rule.cite, rest, status)
    for step in standing.cost_items("added"):
        if standing.work_for(step) is work:
            yield _item(standing, step, status)
    debts = (debt for debt in standing.account("costs").debts if debt.step is work)
    if rule and (extra := rule.surcharge) and (amount := sum((debt.surcharge for debt in debts), NOTHING)):
        yield Item(work.event, extra.label, rule.label, extra.cite, amount, status)


def billed(standing: Standing) -> Decimal:
    """All that this party has been billed of the costs that go on bills."""
    account = standing.book.ledger.billed_in
    return _total(debt.step for debt in standing.account(account).debts) if account else NOTHING


def unbilled(standing: Standing) -> Decimal:
    """What a new bill to this party would be for. It is below zero if more was billed than is on record."""
    return _total(standing.cost_items("billed")) - billed(standing)


def billable(standing: Standing) -> list[Item]:
    return [_item(standing, step, "unbilled") for step in standing.cost_items("billed")]


def awaits_notice(standing: Standing) -> bool:
    """Whether there is an abatement of whose costs this party has not been told."""
    return any(standing.notice_of(work) is None for work in _works(standing))


def doubts(parties: Collection[Standing]) -> Iterator[str]:
    """Where the items do not agree with what was charged."""
    standing = max(parties, key=billed)
    if (excess := -unbilled(standing)) > 0:
        yield f"{words.money(excess)} more was billed than the costs on record. Record the costs, or waive that much."
    for one in parties:
        for work in _works(one):
            notice, spent = one.notice_of(work), sum(item.amount for item in of_work(one, work))
            if notice and isinstance(stated := notice.event.values.get("total"), Decimal) and stated != spent:
                yield (
                    f"The notice of {words.day(notice.day)} stated {words.money(stated)}, and the costs now come to "
                    f"{words.money(Decimal(spent))}. Only the lower is charged."
                )
    for work in _works(standing):
        if (excess := _total(_parts(standing, work)) - (amount_of(work) or NOTHING)) > 0:
            yield (
                f"The items of the abatement of {words.day(work.day)} come to {words.money(excess)} more than its "
                "recorded cost, and only that cost is charged. Correct one or the other."
            )


def _works(standing: Standing) -> list[Step]:
    return [debt.step for debt in standing.account("costs").debts if not debt.step.presumed]


def _parts(standing: Standing, work: Step) -> list[Step]:
    """An invoice that comes after the notice still itemizes the last abatement."""
    last = _works(standing)[-1]
    return [step for step in standing.cost_items("abatement") if (standing.work_for(step) or last) is work]


def _total(steps: Iterable[Step]) -> Decimal:
    return sum((amount_of(step) or NOTHING for step in steps), NOTHING)


def _item(standing: Standing, step: Step, status: Status) -> Item:
    book, event = standing.book, step.event
    kind = book.ledger.kinds.get(str(event.values.get("category")))
    label = " ".join(str(event.values.get("item", "")).split())
    return Item(event, label, event.shown(book, "category"), kind.cite if kind else "", _total([step]), status)
