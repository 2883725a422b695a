"""What a letter must tell someone about a sum: how it can shrink or grow, and what limits a fine."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from outfall.law import words
from outfall.law.debts import Debt
from outfall.law.discounts import terms
from outfall.law.ledger.party import rule_of
from outfall.law.letters.deadlines import counted_period
from outfall.law.schema.money import CostsRule, DebtDiscount, FinesRule, LateFee
from outfall.law.schema.parts import ClockEnd, Count, Time
from outfall.law.schema.penalties import Discount, PenaltyDiscount, PenaltyRule, Scale
from outfall.law.schema.rulebook import Rulebook
from outfall.law.scope import Scope
from outfall.law.standing import Standing
from outfall.law.tiers import ladder
from outfall.law.timeline import Point

_BASES = {"unpaid": "what is unpaid", "charged": "the sum charged", "balance": "the balance"}


def has_terms(book: Rulebook, account: str) -> bool:
    rule = rule_of(book, account)
    limits = rule.ranges.values() if isinstance(rule, FinesRule) else ()
    cures = any(book.penalties[one.sole].discounts for one in limits if one.sole)
    return bool(cures or rule.discounts or rule.late_fees or rule.interest or getattr(rule, "lien", False))


def terms_of(letter: Scope, account: str) -> list[str]:
    """For each unpaid sum of the account, the letter's own included."""
    standing = Standing(letter.state)
    debts = [one for one in standing.account(account).debts if not letter.state.annulment(one.step)]
    sums = frozenset(one.step for one in debts)
    about = [one for one in debts if one.step in letter.anchor.lineage()] or debts
    lines = (
        line
        for debt in about
        if debt.balance or debt.principal is None
        for line in _terms(standing, replace(standing.scope(debt.step), party="respondent", sums=sums), account, debt)
    )
    return list(dict.fromkeys(map(words.sentence, lines)))


def _terms(standing: Standing, scope: Scope, account: str, debt: Debt) -> Iterator[str]:
    book = standing.book
    rule = rule_of(book, account)
    offers: list[tuple[Scope, Discount]] = [(scope, one) for one in rule.discounts]
    if isinstance(rule, FinesRule) and (limit := rule.ranges.get(debt.step.name)) and limit.sole:
        penalty = book.on(debt.step.day).penalties[limit.sole]
        runs = [one for run in penalty.runs for one in standing.chosen_by(run.starts)]
        run = next((one for one in runs if one.anchor.same_thread(debt.step)), None)
        # One that was earned before the fine is in its range already.
        if run and not standing.correction(run, confirmed=False):
            offers += [(run, one) for one in penalty.discounts if one.corrected_by]
    if not debt.discounted:
        yield from filter(None, (_discount(*offer) for offer in offers))
    yield from (_late_fee(scope, fee) for fee in rule.late_fees if scope.holds(fee.if_))
    if rate := rule.interest:
        start = f"from {words.long_day(debt.interest_from)}" if debt.interest_from else "once it is late"
        so_far = f". So far {words.money(debt.interest)} of interest is owed" if debt.interest else ""
        yield f"What is unpaid bears interest at {rate.percent}% a year {start} ({book.section(rate.cite)}){so_far}"
    if isinstance(rule, CostsRule) and rule.lien and rule.clock:
        overdue = "overdue" in standing.clock_statuses(scope, rule.clock)
        lien = "The unpaid costs are" if overdue else "Costs that are not paid in time become"
        yield f"{lien} a lien on the property ({book.section(rule.cite)})"


def _discount(scope: Scope, discount: Discount) -> str:
    """Nothing, once it can no longer be earned."""
    paid_by, earned_by = (discount.paid_by, discount.earned_by) if isinstance(discount, DebtDiscount) else (None, None)
    ends = [scope.time(one) for one in (discount.corrected_by, paid_by)]
    corrected = Standing(scope.state).correction(scope, confirmed=False)
    gone = [isinstance(end, Point) and scope.state.passed(end) for end in ends]
    if gone[1] or (gone[0] and not corrected) or not scope.holds(discount.if_):
        return ""
    needs = [f"the violation is corrected {_by(scope, discount.corrected_by)}"] if discount.corrected_by else []
    needs += ["an inspection confirms it"] if discount.confirmed else []
    needs += [f"the reduced sum is paid in full {_by(scope, paid_by)}"] if paid_by else []
    if earned_by:
        labels = (words.lower_first(scope.state.book.events[name].label) for name in earned_by.event)
        needs.append(f"this is on record: {words.listing(labels, 'or')}")
    may = ", which may be allowed" if isinstance(discount, PenaltyDiscount) and discount.may else ""
    return f"{terms(scope, discount)}{may} if {words.listing(needs)}"


def _by(scope: Scope, last: Time) -> str:
    if isinstance(point := scope.time(last), Point):
        return f"by {words.long_deadline(point.value)}"
    if isinstance(last, ClockEnd):
        return f"within the time to {words.lower_first(scope.state.book.clocks[last.clock].label)}"
    start = getattr(getattr(last, "from_", None), "event", None)
    if isinstance(last, Count) and start:
        step = words.lower_first(scope.state.book.events[start[0]].label)
        return f"within {counted_period(last)} after this step: {step}"
    return "in the time that the ordinance allows"


def _late_fee(scope: Scope, fee: LateFee) -> str:
    last = scope.time(fee.after)
    when = f"is unpaid after {words.long_day(last.day)}" if isinstance(last, Point) else "is paid late"
    sizes = [f"{fee.percent}% of {_BASES[fee.of]}"] if fee.percent else []
    sizes += [words.money(fee.amount)] if fee.amount else []
    return (
        f"{fee.label} ({scope.state.book.section(fee.cite)}): if it {when}, {' plus '.join(sizes)} is added"
        + (f", and at least {words.money(fee.min)}" if fee.min else "")
        + (f". It is added again every {str(fee.every).removeprefix('1 ')}" if fee.every else "")
        + (f", up to {words.money(fee.max_total)} in all" if fee.max_total is not None else "")
    )


def fine_limits(rule: PenaltyRule, scales: Sequence[Scale], tier: int | None) -> str:
    """What else a tier's range depends on, such as `` (at least $75.00 for each day of violation)``."""
    said = {scale.label: words.listing(_limits(rule, scale, tier)) for scale in scales}
    if len(set(said.values())) > 1:
        return f" ({'; '.join(f'{words.lower_first(label)}: {text}' for label, text in said.items() if text)})"
    return "".join({f" ({text})" for text in said.values() if text})


def _limits(rule: PenaltyRule, scale: Scale, tier: int | None) -> Iterator[str]:
    if tier and rule.every and (further := ladder(scale)[:tier][-1].continuing):
        size = words.money_range(further.min, further.max)
        yield f"then {size} for each further {str(rule.every).removeprefix('1 ')}"
    for key, wording in (
        ("min_per_day", "at least {} for each day of violation"),
        ("max_per_day", "at most {} for each day of violation"),
        ("max_total", "at most {} in all"),
    ):
        if amount := getattr(scale if getattr(scale, key) is not None else rule, key):
            yield wording.format(words.money(amount))
