"""Penalties, fines, costs, interest and fees."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from outfall.law import words
from outfall.law.account.outline import Entry, Line, Piece, either, entry, joined, one_of, quote
from outfall.law.account.phrases import Voice, day_of_year, ordinal, period
from outfall.law.account.procedure import starting
from outfall.law.schema.money import AccountRule, CostsRule, DebtDiscount, FinesRule, LateFee
from outfall.law.schema.parts import ByReading, Period
from outfall.law.schema.penalties import (
    Clean,
    Discount,
    LookBack,
    PenaltyDiscount,
    PenaltyRule,
    Price,
    Run,
    Scale,
    Tier,
    YearFrom,
)

LOOK_BACK = {
    "always": "count however old they are",
    "never": "do not count",
    "this_ordinance": "count only if they came after this ordinance took effect",
    "calendar_year": "count only within the same calendar year",
}
TIER_BY = {
    "offense": "each further offense in the same case climbs one tier",
    "case": "all the offenses of one case are in the same tier",
}
FEE_BASES = {
    "unpaid": "what is unpaid",
    "charged": "the sum first charged",
    "balance": "the balance, earlier late fees included",
}
COST_USES = {
    "billed": "may be billed",
    "abatement": "is part of the cost of an abatement",
    "added": "is added to the cost of an abatement",
    "borne": "is borne by the town",
}


def money(voice: Voice) -> Iterator[Entry]:
    book = voice.book
    for rule in book.penalties.values():
        yield entry(rule.label, book.section(rule.cite), _penalty(voice, rule), "Penalty")
    if book.proven:
        proofs = [
            Line(
                "A prior offense is established in this way",
                (
                    joined("There is a record of ", voice.step(one.on)),
                    joined("It dates from ", voice.about(one.on.event, "that step", "that ").time(one.committed)),
                ),
            )
            for one in book.proven
        ]
        yield entry("What counts as a prior offense in later cases", "", proofs)
    if book.fines:
        yield entry("Fines that are imposed", "", _fines(voice, book.fines))
    if book.costs:
        yield entry(book.costs.label, book.section(book.costs.cite), _costs(voice, book.costs), "Costs")
    for account in book.ledger.accounts.values():
        yield entry(account.label, book.section(account.cite), _account(voice, account), "Charge")
    if ledger := [one for one in _ledger(voice) if one]:
        yield entry("Other costs, and money that the town holds", "", ledger)


def _penalty(voice: Voice, rule: PenaltyRule) -> Iterator[Piece]:
    own = voice.about((name for run in rule.runs for name in run.starts.event), "the step that starts the count")
    if rule.every is None:
        yield "Each violation is one offense, however long it lasts"
    elif period(rule.every) == "1 day":
        yield "Each day or part of a day is a separate offense, until the violation is corrected"
    else:
        yield f"There is one offense at the start, and one more for each {period(rule.every)} until correction"
        yield from own.by_reading(
            "Part of such a period ", rule.part_counts, lambda so: "counts" if so else "is not counted"
        )
    if rule.tiers:
        yield from own.by_reading("The amount is ", rule.tiers, lambda tiers: _tiers(own, tiers))
    else:
        yield Line("The first of these scales that applies is used", tuple(_scale(own, one) for one in rule.scales))
    ladders = rule.tiers.options.values() if isinstance(rule.tiers, ByReading) else [rule.tiers]
    if any(tiers[1:] for tiers in (*ladders, *(one.tiers for one in rule.scales))):
        yield from own.by_reading("", rule.tier_by, lambda by: TIER_BY[by])
        yield from own.by_reading("Offenses from earlier cases ", rule.look_back, _look_back)
    if rule.warned_by:
        yield joined("The warning is given by ", own.step(rule.warned_by))
    yield from _limits(rule)
    yield from (_run(voice, run) for run in rule.runs)
    yield from _discounts(own, rule.discounts)
    if others := either(voice.book.penalties[name].label for name in rule.excludes):
        yield f"A fine under this bars one under {others}, and the reverse"
    if others := either(voice.book.penalties[name].label for name in rule.greater_of):
        yield f"Where {others} could also apply, only the one with the highest maximum does"
    if rule.barred_by:
        yield one_of("Nothing can be imposed under it after ", map(own.step, rule.barred_by))
    yield rule.note


def _run(voice: Voice, run: Run) -> Line:
    own, start = voice.about(run.starts.event, "that step", "that "), voice.step(run.starts)
    more = [joined("The first day counted is ", own.time(run.from_))] if run.from_ != "this" else []
    more += [] if run.at_least_one else [Line("There is no offense if the violation ended before that")]
    if run.adds:
        more.append(joined("These days count on top of the others if ", own.condition(run.adds)))
    if not more:
        return joined("Offenses are counted from ", start)
    return Line("Offenses are counted in this case", (joined("There is a record of ", start), *more))


def _price(voice: Voice, price: Price) -> str:
    if price.amount is not None or price.min == price.max:
        text = words.money(price.max)
    else:
        text = words.money_range(price.min, price.max).replace("$0.00 to", "up to")
    return f"{text} (or up to {voice.value(price.or_up_to)}, if that is more)" if price.or_up_to else text


def _tiers(voice: Voice, tiers: Sequence[Tier]) -> Line:
    """Tiers with the same condition make one ladder, together with those that have none."""
    conditions = {voice.condition(one.if_): None for one in tiers if one.if_}
    if not conditions:
        return _ladder(voice, tiers)
    found = []
    for condition in conditions:
        ladder = _ladder(voice, [one for one in tiers if not one.if_ or voice.condition(one.if_) == condition])
        found.append(
            Line("In one case", (joined("If ", condition), joined("It is ", ladder)))
            if condition.under
            else joined(f"If {condition.text}, it is ", ladder)
        )
    if always := [one for one in tiers if not one.if_]:
        found.append(joined("Otherwise it is ", _ladder(voice, always)))
    return Line("as follows", tuple(found))


def _ladder(voice: Voice, tiers: Sequence[Tier]) -> Line:
    rungs, place = [], 1
    for number, tier in enumerate(tiers, start=1):
        text = "a warning and no fine" if tier.warning else _price(voice, tier)
        further = f", then {_price(voice, tier.continuing)} for each further period of it" if tier.continuing else ""
        if len(tiers) == 1:
            return Line(f"{text} for each {'violation' if further else 'offense'}{further}")
        which = f"the {ordinal(place)} offense"
        if number == len(tiers):
            which = f"the {ordinal(place)} and each later offense"
        elif tier.covers > 1:
            which = f"each of the {ordinal(place)} to the {ordinal(place + tier.covers - 1)} offenses"
        rungs.append(Line(f"For {which}, {text}{further}"))
        place += tier.covers
    return Line("as follows", tuple(rungs))


def _scale(voice: Voice, scale: Scale) -> Line:
    when = joined("It applies if ", voice.condition(scale.if_)) if scale.if_ else Line("It applies in any other case")
    amount = joined("The amount is ", _tiers(voice, scale.tiers))
    return Line(scale.label + voice.cited(scale.cite), (when, amount, *map(Line, _limits(scale))))


def _limits(rule: PenaltyRule | Scale) -> Iterator[str]:
    limits = {
        "The whole is at least {} a day": rule.min_per_day,
        "The whole is at most {} a day": rule.max_per_day,
        "The total may not exceed {}": rule.max_total,
    }
    return (text.format(words.money(amount)) for text, amount in limits.items() if amount is not None)


def _look_back(reach: LookBack) -> str:
    match reach:
        case Period():
            return f"count only if they came within the last {period(reach)}"
        case Clean():
            return f"count until {period(reach.clean)} have passed without an offense"
        case YearFrom():
            return f"count only within the same year, which begins on {day_of_year(reach.year_from)}"
    return LOOK_BACK[reach]


def _discounts(voice: Voice, discounts: Sequence[Discount]) -> Iterator[Piece]:
    for one in discounts:
        size = f"{one.percent}% comes off" if one.percent is not None else ""
        size += f"{words.money(one.amount)} comes off" if one.amount is not None else ""
        size += f"the sum is reduced to {words.money(one.to)}" if one.to is not None else ""
        tests = [joined("The violation is corrected by ", voice.time(one.corrected_by))] if one.corrected_by else []
        tests += [Line("An inspection confirms the correction")] * one.confirmed
        if isinstance(one, DebtDiscount) and one.paid_by:
            tests.append(joined("The reduced sum is paid by ", voice.time(one.paid_by)))
        tests += [voice.condition(one.if_)] if one.if_ else []
        leave = "if the town allows it, " if isinstance(one, PenaltyDiscount) and one.may else ""
        yield Line(f"{one.label}{voice.cited(one.cite)}: {leave}{size} on these terms", tuple(tests))
    yield "Only the first discount that is earned is used" * (len(discounts) > 1)


def _late_fee(voice: Voice, fee: LateFee) -> Line:
    sizes = [f"{fee.percent}% of {FEE_BASES[fee.of]}"] if fee.percent else []
    sizes += [words.money(fee.amount)] if fee.amount else []
    lines = [
        Line(f"It is {' plus '.join(sizes)}" + f", and at least {words.money(fee.min)}" * (fee.min > Decimal(0))),
        joined("It is added if the sum is not paid by ", voice.time(fee.after)),
    ]
    lines += [Line(f"It is added again every {period(fee.every).removeprefix('1 ')}")] if fee.every else []
    lines += [Line(f"In all it may not exceed {words.money(fee.max_total)}")] if fee.max_total is not None else []
    lines += [joined("It applies only if ", voice.condition(fee.if_))] if fee.if_ else []
    return Line(fee.label + voice.cited(fee.cite), tuple(lines))


def _settling(voice: Voice, rule: FinesRule | CostsRule | AccountRule) -> Iterator[Piece]:
    ways = {"paid": rule.paid_by, "waived": rule.waived_by, "refunded": rule.refunded_by}
    yield "The sum is " + words.listing(f"{how} by {voice.named([name])}" for how, name in ways.items() if name)
    yield from _discounts(voice, rule.discounts)
    yield from (_late_fee(voice, fee) for fee in rule.late_fees)


def _fines(voice: Voice, rule: FinesRule) -> Iterator[Piece]:
    imposing = [rule.imposed_by, *rule.further]
    yield f"A fine is owed only once a person imposes it, by {voice.named(imposing)}"
    for name, limit in rule.ranges.items():
        text = (
            f"The amount of {voice.named([name])} is checked against {quote(voice.book.penalties[limit.penalty].label)}"
        )
        text += f", for the offenses on the {quote(voice.field(limit.on, [name]).label)}" if limit.on else ""
        yield text + ", for one offense of each violation" * limit.alone
    yield from _settling(voice.about(imposing, "the step that imposed it"), rule)


def _costs(voice: Voice, rule: CostsRule) -> Iterator[Piece]:
    own = starting(voice, voice.book.clocks[rule.clock]) if rule.clock else voice.about([rule.incurred_by], "")
    if rule.clock and len(own.events) > 1:
        own = voice.about(own.events, "the step that started the time to pay")
    yield f"The costs arise with {voice.named([rule.incurred_by])}"
    if rule.noticed_by:
        yield f"Notice of them is given by {voice.named(rule.noticed_by)}"
        yield f"No more can be owed than a total stated in {voice.named(rule.noticed_by[:1])}"
    yield f"The amount can be revised by {voice.named(rule.revised_by)}" if rule.revised_by else ""
    yield f"The time to pay is the deadline {voice.clock(rule.clock)}" if rule.clock else ""
    yield "What is unpaid after that time becomes a lien" if rule.lien else "Outfall works out no lien for them"
    for how, name in (("sent to the collector", rule.certified_by), ("released", rule.released_by)):
        yield f"The lien is {how} by {voice.named([name])}" if name else ""
    if interest := rule.interest:
        lines = [
            joined("It runs from the day following ", own.time(interest.after)),
            *own.by_reading("A year is taken as ", interest.year_days, lambda days: f"{days} days"),
            *([Line(interest.note)] if interest.note else []),
        ]
        yield Line(f"They bear simple interest at {interest.percent}% a year{voice.cited(interest.cite)}", tuple(lines))
    else:
        yield "They bear no interest"
    yield from _settling(own, rule)
    yield rule.note


def _account(voice: Voice, rule: AccountRule) -> Iterator[Piece]:
    size = "The amount entered" if rule.amount is None else words.money(rule.amount)
    yield f"{size} is charged with {voice.named([rule.charged_by])}, and bears no interest"
    yield joined("Only this counts: ", voice.step(rule.only)) if rule.only else ""
    own = voice.about([rule.charged_by], "")
    yield joined("The charge is canceled by ", own.step(rule.cancelled_by)) if rule.cancelled_by else ""
    yield from _settling(own, rule)
    yield rule.note


def _ledger(voice: Voice) -> Iterator[Piece]:
    rule = voice.book.ledger
    if rule.itemized_by and rule.kinds:
        labels = voice.field("category", [rule.itemized_by]).choices
        kinds = (f"{quote(labels[key])} {COST_USES[one.use]}{voice.cited(one.cite)}" for key, one in rule.kinds.items())
        yield Line(f"A cost entered with {voice.named([rule.itemized_by])} goes by its kind", tuple(map(Line, kinds)))
    yield f"Costs are billed in {voice.account(rule.billed_in)}, which the parties share" if rule.billed_in else ""
    yield f"Money under {voice.named(rule.security)} is held, and is not the town's own" if rule.security else ""
    yield rule.note
