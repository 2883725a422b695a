"""How offenses are counted and priced, and what comes off."""

from collections.abc import Iterator, Sequence

from outfall.law import words
from outfall.law.explaining.outline import Line, Piece, either, joined, one_of
from outfall.law.explaining.phrases import Voice
from outfall.law.explaining.vocabulary import day_of_year, ordinal, period
from outfall.law.schema.basics import ByReading, Period
from outfall.law.schema.money import DebtDiscount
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


def penalty(voice: Voice, rule: PenaltyRule) -> Iterator[Piece]:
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
        yield from own.by_reading("", rule.tier_by, TIER_BY.__getitem__)
        yield from own.by_reading("Offenses from earlier cases ", rule.look_back, _look_back)
    if rule.priors:
        yield f"Where {own.value(rule.priors)} is on record, it is taken as the number of prior offenses"
    if rule.warned_by:
        yield joined("The warning is given by ", own.step(rule.warned_by))
    yield from _limits(rule)
    yield from (_run(voice, run) for run in rule.runs)
    yield from discount_terms(own, rule.discounts)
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
    more += [joined("The last day that can count is ", own.time(run.until))] if run.until else []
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
    bounds = {
        "or up to {}, if that is more": price.or_up_to,
        "within that, at least {}": price.at_least,
        "within that, at most {}": price.at_most,
    }
    said = [wording.format(voice.value(source)) for wording, source in bounds.items() if source]
    return f"{text} ({'; '.join(said)})" if said else text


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


def discount_terms(voice: Voice, discounts: Sequence[Discount]) -> Iterator[Piece]:
    for one in discounts:
        size = f"{one.percent}% comes off" if one.percent is not None else ""
        size += f"{words.money(one.amount)} comes off" if one.amount is not None else ""
        size += f"the sum is reduced to {words.money(one.to)}" if one.to is not None else ""
        tests = [joined("The violation is corrected by ", voice.time(one.corrected_by))] if one.corrected_by else []
        tests += [Line("An inspection confirms the correction")] * one.confirmed
        if isinstance(one, DebtDiscount) and one.paid_by:
            tests.append(joined("The reduced sum is paid by ", voice.time(one.paid_by)))
        if isinstance(one, DebtDiscount) and one.earned_by:
            tests.append(joined("There is a record of ", voice.step(one.earned_by)))
        tests += [voice.condition(one.if_)] if one.if_ else []
        leave = "if the town allows it, " if isinstance(one, PenaltyDiscount) and one.may else ""
        yield Line(f"{one.label}{voice.cited(one.cite)}: {leave}{size} on these terms", tuple(tests))
    yield "Only the first discount that is earned is used" * (len(discounts) > 1)
