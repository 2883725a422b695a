"""The price of a number of offenses: their tiers, then the daily limits and the cap."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, cents
from outfall.law.schema.basics import ByReading
from outfall.law.schema.parts import Scaled
from outfall.law.schema.penalties import LookBack, PenaltyRule, Price, Scale, Tier, TierBy
from outfall.law.scope import Scope
from outfall.law.tiers import counted, ladder, priors, recorded, scales_for, year_start

Range = tuple[Decimal, Decimal]


@dataclass(frozen=True)
class Offenses:
    days: Sequence[date]
    """The day of each, oldest first."""
    lasted: int
    """The days in violation that they cover."""
    each: int
    """How many are committed at once: one for each violation."""
    passed: int = 0
    """Tiers that the case has used up before these."""
    together: bool = False
    """Whether they are charged in one citation, and so share a tier."""


def price(scopes: Sequence[Scope], rule: PenaltyRule, offenses: Offenses, lines: list[str]) -> Range | None:
    """None where no tier covers the case."""
    scales = scales_for(scopes, rule, lines)
    ranges = []
    for scale in scales:
        own: list[str] = []
        ranges.append(_limited(_by_tier(scopes, rule, ladder(scale), offenses, own), rule, scale, offenses.lasted, own))
        lines += own if len(scales) == 1 else [f"{scale.label or 'One possibility'}: {words.money_range(*ranges[-1])}."]
    return (min(low for low, _ in ranges), max(high for _, high in ranges)) if ranges else None


def added(before: Range, after: Range) -> Range:
    """What further offenses add to a range. A cap or a discount can leave that at nothing."""
    high = after[1] if after[1].is_infinite() else max(after[1] - before[1], NOTHING)
    return min(max(after[0] - before[0], NOTHING), high), high


def range_of(scopes: Sequence[Scope], one: Price, lines: list[str]) -> Range:
    def worked(source: Scaled | None, could: str) -> tuple[Decimal, str] | None:
        if source is None:
            return None
        if (value := recorded(scopes, source)) is None:
            lines.append(f"A sum that could {could} is not on record.")
            return None
        other = cents(value * source.times)
        return other, f"{source.times:,} × {words.money(Decimal(value))} = {words.money(other)}"

    low, high = one.min, one.max
    if found := worked(one.or_up_to, "raise the maximum"):
        lines.append(f"The maximum is the greater of {words.money(high)} and {found[1]}.")
        high = max(high, found[0])
    if found := worked(one.at_least, "raise the minimum"):
        low = min(max(low, found[0]), high)
        lines.append(f"It is at least {found[1]}" + f", but no more than {words.money(high)}" * (found[0] > high) + ".")
    if found := worked(one.at_most, "lower the maximum"):
        high = max(min(high, found[0]), low)
        lines.append(f"It is at most {found[1]}" + f", but no less than {words.money(low)}" * (found[0] < low) + ".")
    return low, high


def _by_tier(
    scopes: Sequence[Scope], rule: PenaltyRule, tiers: Sequence[Tier], offenses: Offenses, lines: list[str]
) -> Range:
    shares = [
        (one, range_of(scopes, one, lines), number)
        for one, number in _shares(scopes, rule, tiers, offenses, lines).items()
    ]
    low, high = (sum((ends[end] * number for _, ends, number in shares), NOTHING) for end in (0, 1))
    parts = (
        f"{number:,} with a warning and no fine"
        if isinstance(one, Tier) and one.warning
        else f"{number:,} at {words.money_range(*ends)}"
        for one, ends, number in shares
    )
    lines.append(f"Offenses: {words.listing(parts)}. In all, {words.money_range(low, high)}.")
    return low, high


def _shares(
    scopes: Sequence[Scope], rule: PenaltyRule, tiers: Sequence[Tier], offenses: Offenses, lines: list[str]
) -> Counter[Price]:
    scope, days, last = scopes[0], offenses.days, len(tiers) - 1
    place = min(last, priors(scopes, rule, days[0], lines) + offenses.passed) if last else 0
    first = tiers[place]
    if first.continuing and len(days) > offenses.each:
        return Counter({first: offenses.each, first.continuing: len(days) - offenses.each})
    if offenses.together:
        return Counter({first: len(days)})
    tier_by: TierBy = scope.choose(rule.tier_by) if place < last and len(days) > 1 else "offense"
    if tier_by == "case":
        if first.warning and rule.warned_by and scope.select(rule.warned_by):
            warned = min(offenses.each, len(days))
            return Counter([first] * warned + [tiers[place + 1]] * (len(days) - warned))
        return Counter({first: len(days)})
    options = rule.look_back.options.values() if isinstance(rule.look_back, ByReading) else [rule.look_back]
    resets = any(year_start(one, days[0]) or rule.every is None for one in options)
    look_back: LookBack = scope.choose(rule.look_back) if last and resets and days[0] != days[-1] else "always"
    shares: Counter[Price] = Counter()
    for number, day in enumerate(days):
        if number and day != days[number - 1] and look_back not in ("always", "never", "this_ordinance"):
            if rule.every is None and recorded(scopes, rule.priors) is None:
                place = len(counted(scope, look_back, [*scope.state.case.prior_offenses, *days[:number]], day))
            elif (start := year_start(look_back, day)) and start > days[number - 1]:
                place = 0
                lines.append(f"The count starts again on {words.day(start)}.")
        if place >= last and look_back == "always":
            shares[tiers[last]] += len(days) - number
            break
        # One warning covers all that was found together.
        tier = tiers[min(place, last)]
        shares[tier] += 1
        place += not (tier.warning and (number + 1) % offenses.each)
    return shares


def _limited(found: Range, rule: PenaltyRule, scale: Scale, days: int, lines: list[str]) -> Range:
    low, high = found
    floor, ceiling, cap = (
        getattr(scale if getattr(scale, key) is not None else rule, key)
        for key in ("min_per_day", "max_per_day", "max_total")
    )

    def daily(side: str, amount: Decimal) -> str:
        return (
            f"It is {side} {words.money(amount)} a day: {words.count(days, 'day')} makes {words.money(amount * days)}."
        )

    if floor and high:  # A warning stays a warning.
        low, high = max(low, floor * days), max(high, floor * days)
        lines.append(daily("at least", floor))
    if ceiling is not None:
        low, high = min(low, ceiling * days), min(high, ceiling * days)
        lines.append(daily("at most", ceiling))
    if cap is not None:
        low, high = min(low, cap), min(high, cap)
        lines.append(f"The total may not exceed {words.money(cap)}.")
    if (low, high) != found:
        lines.append(f"That makes it {words.money_range(low, high)}.")
    return low, high
