"""Fines that were imposed although the ordinance does not allow them."""

from collections.abc import Iterable, Iterator

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.exclusions import bar, governing, imposed
from outfall.law.results import Caution, Penalty
from outfall.law.standing import Standing

BARRED, TOO_HIGH = "fine_barred", "fines_too_high"
_STAYS = "It stays on the ledger until it is withdrawn, waived or corrected."


def warnings(standing: Standing, penalties: Iterable[Penalty]) -> Iterator[Caution]:
    """One for each penalty, on the last fine under it. What was waived or discounted is not counted."""
    book, found = standing.book, {one.id: one for one in penalties}
    for name in dict.fromkeys(rule.penalty for rule in book.fines.ranges.values()) if book.fines else ():
        if name not in book.penalties or not (fines := imposed(standing, name)):
            continue
        debts = [debt for debt in standing.account("fines").debts if debt.step in fines]
        total = sum((debt.charged - debt.discounted - debt.waived for debt in debts), NOTHING)
        last = fines[-1]
        what = words.sentence(standing.state.describe(last))
        if total > 0 and (cause := bar(standing, name)):
            why = (what, cause, _STAYS)
            yield Caution(BARRED, "A fine is barred", "caution", book.penalties[name].cite, why, last.event.id)
        elif (limit := found.get(governing(standing, name))) and total > limit.max:
            over = f"The fines come to {words.money(total)}, and the record supports at most {words.money(limit.max)}."
            label = "The fines are above the lawful range"
            yield Caution(TOO_HIGH, label, "caution", limit.cite, (what, over, _STAYS), last.event.id)
