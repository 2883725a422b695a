"""The Money page, as a file."""

from collections.abc import Iterator
from typing import Any

from outfall.web.exports.layouts import Layout
from outfall.web.ledger.position import Open, Position
from outfall.web.matters.exported import OF_A_CASE

MONEY = Layout(
    "Money",
    {
        **OF_A_CASE,
        "Who": "balance.liable",
        "Account": "balance.label",
        "Status": "status",
        "Age in days": "days",
        "Due": "balance.due",
        "Owed": "balance.owed",
        "Of that, interest": "balance.interest",
        "To refund": "balance.credit",
        "Costs not yet billed": "unbilled",
        "Lien certified": "certified",
        "Late fees in what is owed": "balance.late_fees",
        "Overdue part of what is owed": "overdue",
    },
    place="matter.place",
)


def money_rows(position: Position) -> Iterator[dict[str, Any]]:
    for one in [*position.owed, *(one for one in position.refunds if not one.balance.owed)]:
        overdue = one.balance.past_due or None
        certified = one.certified if one.balance.lien else None
        yield vars(one) | {"status": _status(one), "certified": certified, "overdue": overdue}
    for matter, amount in position.unbilled:
        yield {"matter": matter, "status": "Not yet billed", "unbilled": amount}


def _status(account: Open) -> str:
    balance = account.balance
    if balance.lien or not balance.owed:
        return "Lien" if balance.lien else "Refund due"
    if balance.stayed:
        return "Stayed"
    if balance.due:
        return "Overdue" if balance.overdue else "Not yet due"
    return "No due date" if balance.told else "Not yet billed"
