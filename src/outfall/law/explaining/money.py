"""Penalties, fines, costs, interest and fees."""

from collections.abc import Iterator
from decimal import Decimal

from outfall.law import words
from outfall.law.explaining.outline import Entry, Line, Piece, entry, joined, quote
from outfall.law.explaining.penalties import discount_terms, penalty
from outfall.law.explaining.phrases import Voice
from outfall.law.explaining.procedure import starting
from outfall.law.explaining.vocabulary import period
from outfall.law.schema.money import AccountRule, CostsRule, FinesRule, LateFee, Surcharge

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
        yield entry(rule.label, book.section(rule.cite), penalty(voice, rule), "Penalty")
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


def _size(fee: LateFee | Surcharge, base: str) -> str:
    sizes = [f"{fee.percent}% of {base}"] if fee.percent else []
    sizes += [words.money(fee.amount)] if fee.amount else []
    return " plus ".join(sizes) + f", and at least {words.money(fee.min)}" * (fee.min > Decimal(0))


def _interest(voice: Voice, lead: str, owed: FinesRule | CostsRule | AccountRule) -> Line:
    if (rule := owed.interest) is None:
        # Interest by the month is written as a late fee.
        return Line(f"{lead} no interest" + " by the day" * any(fee.every for fee in owed.late_fees))
    lines = [
        joined("It runs from the day following ", voice.time(rule.after)),
        *voice.by_reading("A year is taken as ", rule.year_days, lambda days: f"{days} days"),
        *([Line(rule.note)] if rule.note else []),
    ]
    return Line(f"{lead} simple interest at {rule.percent}% a year{voice.cited(rule.cite)}", tuple(lines))


def _late_fee(voice: Voice, fee: LateFee) -> Line:
    lines = [
        Line(f"It is {_size(fee, FEE_BASES[fee.of])}"),
        joined("It is added if the sum is not paid by ", voice.time(fee.after)),
    ]
    lines += [Line(f"It is added again every {period(fee.every).removeprefix('1 ')}")] if fee.every else []
    lines += [Line(f"In all it may not exceed {words.money(fee.max_total)}")] if fee.max_total is not None else []
    lines += [joined("It applies only if ", voice.condition(fee.if_))] if fee.if_ else []
    return Line(fee.label + voice.cited(fee.cite), tuple(lines))


def _settling(voice: Voice, rule: FinesRule | CostsRule | AccountRule) -> Iterator[Piece]:
    ways = {"paid": rule.paid_by, "waived": rule.waived_by, "refunded": rule.refunded_by}
    yield "The sum is " + words.listing(f"{how} by {voice.named([name])}" for how, name in ways.items() if name)
    yield from discount_terms(voice, rule.discounts)
    yield from (_late_fee(voice, fee) for fee in rule.late_fees)


def _fines(voice: Voice, rule: FinesRule) -> Iterator[Piece]:
    imposing = [rule.imposed_by, *rule.further]
    yield f"A fine is owed only once a person imposes it, by {voice.named(imposing)}"
    for name, limit in rule.ranges.items():
        labels = words.listing(quote(voice.book.penalties[one].label) for one in limit.penalty)
        text = f"The amount of {voice.named([name])} is checked against {'' if limit.sole else 'the sum of '}{labels}"
        text += f", for the offenses on the {quote(voice.field(limit.on, [name]).label)}" if limit.on else ""
        yield text + ", for one offense of each violation" * limit.alone
    if rule.reduced_by:
        yield f"A fine can be reduced by {voice.named(rule.reduced_by)}, as if it had been that from the start"
    own = voice.about(imposing, "the step that imposed it")
    yield _interest(own, "A fine bears", rule)
    yield from _settling(own, rule)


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
    if extra := rule.surcharge:
        yield f"{extra.label}{voice.cited(extra.cite)}: the costs are increased by {_size(extra, 'them')}"
    yield _interest(own, "They bear", rule)
    yield from _settling(own, rule)
    yield rule.note


def _account(voice: Voice, rule: AccountRule) -> Iterator[Piece]:
    size = "The amount entered" if rule.amount is None else words.money(rule.amount)
    yield f"{size} is charged with {voice.named([rule.charged_by])}"
    yield joined("Only this counts: ", voice.step(rule.only)) if rule.only else ""
    own = voice.about([rule.charged_by], "")
    yield _interest(own, "It bears", rule)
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
