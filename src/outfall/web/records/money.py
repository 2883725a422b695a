"""A record's copy of the ledger: each account line by line, and what the town has spent."""

from outfall.documents.record import Group, Item, Part, Table
from outfall.law import words
from outfall.law.ledger.figures import signed
from outfall.law.values import day_of
from outfall.web.ledger.layout import Page, Row, Section
from outfall.web.records.selection import Selection

_BILLING = {"billed": "Billed", "borne": "Borne by the town"}


def money(selection: Selection) -> Part:
    page, today = Page(selection.actor, selection.dossier), selection.actor.today
    groups = [_account(selection, one) for one in page.sections() if selection.concerns(one.balance.who)]
    if page.items:
        rows = [
            (
                words.day(day_of(item.event.at)),
                _BILLING.get(item.status, "Not billed"),
                f"{item.label}\n{', '.join(filter(None, [item.category, selection.book.section(item.cite)]))}",
                signed(item.amount),
            )
            for item, _ in page.items
        ]
        groups.append(Group("What the town has spent", [Table(("Date", "Billing", "What", "Amount"), rows, 1)]))
    if held := [(entry, facts) for entry, facts in page.security() if entry in selection.entries]:
        items = [Item(entry.title, margin=words.day(entry.happened_on), facts=facts) for entry, facts in held]
        groups.append(Group("Security, which is in no balance", items))
    intro = f"The ledger as it stood on {words.long_day(today)}. A line is never changed: another reverses it."
    return Part("Money", intro if groups else "Nothing has been charged or paid.", groups)


def _account(selection: Selection, section: Section) -> Group:
    balance, today = section.balance, selection.actor.today
    rows = [_row(row) for row in section.rows]
    if balance.accruing:
        what = f"{balance.added_words.capitalize()} through this day\n{balance.accruing_words}"
        rows.append((words.day(today), what, signed(balance.accruing), signed(balance.net)))
    liable = words.listing(str(one) for one in balance.liable if one) if section.shared else ""
    facts = [
        ("To refund", words.money(balance.credit) if balance.credit else ""),
        ("Due", words.day(balance.due) if balance.owed and balance.due else ""),
        ("Charged to", liable + ", and collected once" * (section.shared and len(balance.liable) > 1)),
        ("Section", selection.book.section(balance.cite)),
    ]
    total = Item(
        f"{words.money(balance.owed)} owed",
        marks=["Lien"] * balance.lien + ["Stayed"] * balance.stayed,
        facts=[fact for fact in facts if fact[1]],
        working=balance.why,
    )
    title = f"{balance.label}: {balance.who}" if balance.who else balance.label
    return Group(title, [Table(("Date", "What", "Amount", "Balance"), rows, 2), total])


def _row(row: Row) -> tuple[str, str, str, str]:
    line = row.line
    label = f"{line.posting.label} ({row.whose})" if row.whose else line.posting.label
    said = [f"Reversal: {label}", line.reason] if line.reverses else [label, *line.posting.why]
    said += [f"{name}: {value}" for name, value in row.details]
    said += ["Later reversed."] * bool(line.reversed_on)
    return words.day(line.day), "\n".join(filter(None, said)), signed(line.amount), signed(line.balance)
