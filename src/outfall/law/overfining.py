"""Whether the ordinance allows a fine: one on record, or one that is about to be recorded."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.case import Case, Event
from outfall.law.exclusions import applying, bar, imposed
from outfall.law.ledger.fines import lawful_fine
from outfall.law.results import Caution, Docket, Penalty
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing

_BARRED, _TOO_HIGH = "fine_barred", "fines_too_high"
_STAYS = "It stays on the ledger until it is withdrawn, waived or corrected."


def warnings(standing: Standing, penalties: Iterable[Penalty]) -> Iterator[Caution]:
    """One for each penalty, or each sum of them, on the last fine under it."""
    book, found = standing.book, {one.id: one for one in penalties}
    ranges = book.fines.ranges if book.fines else {}
    for names in {frozenset(rule.penalty): rule.penalty for rule in ranges.values()}.values():
        if not book.penalties.keys() >= set(names):
            continue
        under = {step for name in names for step in imposed(standing, name)}
        if not (fines := [step for step in under if set(ranges[step.name].penalty) <= set(names)]):
            continue
        debts = [debt for debt in standing.account("fines").debts if debt.step in fines]
        total = sum((debt.upheld for debt in debts), NOTHING)
        last = max(fines, key=lambda step: step.index)
        what = words.sentence(standing.state.describe(last))
        limits = [found[name] for name in applying(standing, names) if name in found]
        if total > 0 and all(bar(standing, name) for name in names):
            why = (what, bar(standing, names[0]), _STAYS)
            yield Caution(_BARRED, "A fine is barred", "caution", book.penalties[names[0]].cite, why, last.event.id)
        elif limits and total > (most := _most(limits)):
            over = f"The fines come to {words.money(total)}, and the record supports at most {words.money(most)}."
            label, cite = "The fines are above the lawful range", ", ".join(dict.fromkeys(one.cite for one in limits))
            yield Caution(_TOO_HIGH, label, "caution", cite, (what, over, _STAYS), last.event.id)


def doubts(book: Rulebook, case: Case, added: Sequence[Event], before: Docket, after: Docket) -> Iterator[Caution]:
    """What to ask before ``added``, which are among the events of ``case``, turn one docket into the other.

    The total comes first: it needs no entry in ``fines.ranges``, and also catches a decision that raises a fine.
    """
    earlier, total = (one.fines.imposed if one.fines else NOTHING for one in (before, after))
    if total > earlier and after.penalties and total > (most := _most(after.penalties)):
        over = f"The fines would come to {words.money(total)}, and the record supports {words.money(most)}."
        yield Caution("over_maximum", "This is more than the ordinance allows", "caution", "", (over,), None)
        return
    for event in added:
        if why := _fault(book, case, event):
            yield Caution("outside_fine_range", "The fine is outside the lawful range", "caution", "", why, event.id)


def is_asked_ahead(warning: str) -> bool:
    """Whether :func:`doubts` says the same of a new fine, in words that fit one not yet recorded."""
    return warning in (_BARRED, _TOO_HIGH)


def _most(penalties: Iterable[Penalty]) -> Decimal:
    """Penalties add up. One that another shuts out has come to nothing already."""
    return sum((one.max for one in penalties), NOTHING)


def _fault(book: Rulebook, case: Case, event: Event) -> tuple[str, ...]:
    """Why a fine is outside its range, if it is."""
    if (lawful := lawful_fine(book, case, event)) is None:
        return ()
    amount, stated, cite = event.values.get("amount"), event.values.get("offenses"), book.section(lawful.cite)
    if isinstance(stated, int) and stated > lawful.offenses:
        left = words.count(lawful.offenses, "offense")
        return (f"The record shows {left} not yet fined ({cite}), and this is for {stated:,}.", *lawful.why)
    if isinstance(amount, Decimal) and not lawful.low <= amount <= lawful.high:
        return (f"The lawful fine is {lawful} ({cite}). {words.money(amount)} is outside that.", *lawful.why)
    return ()
