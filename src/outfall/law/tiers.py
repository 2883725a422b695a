"""Which tier an offense falls in: by fault or class, and by the offenses before it."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from outfall.law import words
from outfall.law.calendar import shift
from outfall.law.logic import Truth
from outfall.law.schema.basics import Period
from outfall.law.schema.parts import Condition, Source
from outfall.law.schema.penalties import Clean, LookBack, PenaltyRule, Scale, Tier, YearFrom
from outfall.law.scope import Scope


def scales_for(scopes: Sequence[Scope], rule: PenaltyRule, lines: list[str]) -> list[Scale]:
    """The one that applies or, while the fact that decides is not on record, each that still could."""

    def truth(condition: Condition | None) -> Truth:
        truths = (scope.truth(condition) for scope in scopes) if condition else iter([True])
        return next((one for one in truths if one is not None), None)

    if rule.scales:
        if scale := next((one for one in rule.scales if truth(one.if_)), None):
            cite = f" ({scopes[0].state.book.section(scale.cite)})" if scale.cite else ""
            lines.append(f"The scale that applies: {words.lower_first(scale.label)}{cite}.")
            return [scale]
        possible = [one for one in rule.scales if truth(one.if_) is None]
    else:
        tiers = scopes[0].choose(rule.tiers)
        if held := tuple(tier for tier in tiers if truth(tier.if_)):
            return [Scale(label="", tiers=held)]
        unknown = dict.fromkeys(repr(tier.if_) for tier in tiers if truth(tier.if_) is None)
        possible = [Scale(label="", tiers=tuple(one for one in tiers if repr(one.if_) == key)) for key in unknown]
    if possible:
        lines.append("The fact that decides the amount is not on record, so this spans every amount that could apply.")
    return possible


def ladder(scale: Scale) -> list[Tier]:
    """The tier of the first offense, of the second, and so on."""
    return [tier for tier in scale.tiers for _ in range(tier.covers)]


def counted(scope: Scope, look_back: LookBack, earlier: Sequence[date], found: date) -> list[date]:
    """Those of the ``earlier`` offenses that count toward one on the day ``found``."""
    days = sorted(day for day in earlier if day <= found)
    if isinstance(look_back, Period):
        return [day for day in days if shift(day, look_back) >= found]
    if isinstance(look_back, Clean):
        ends = [
            later for day, later in zip(days, [*days[1:], found], strict=False) if shift(day, look_back.clean) < later
        ]
        return [day for day in days if day >= max(ends, default=date.min)]
    starts: dict[object, date] = {"always": date.min, "this_ordinance": scope.state.book.ordinance.effective}
    since = year_start(look_back, found) or starts.get(look_back, date.max)
    return [day for day in days if day >= since]


def year_start(look_back: LookBack, day: date) -> date | None:
    """The first day of the year in which ``day`` lies, where the count starts again each year."""
    if not isinstance(look_back, YearFrom):
        return date(day.year, 1, 1) if look_back == "calendar_year" else None
    month, number = map(int, look_back.year_from.split("-"))
    starts = (day + relativedelta(years=-back, month=month, day=number) for back in (0, 1))
    return next(one for one in starts if one <= day)


def recorded(scopes: Sequence[Scope], source: Source | None) -> int | Decimal | None:
    values = (scope.value(source) for scope in scopes) if source else ()
    return next((value for value in values if isinstance(value, int | Decimal)), None)


def priors(scopes: Sequence[Scope], rule: PenaltyRule, found: date, lines: list[str]) -> int:
    if (stated := recorded(scopes, rule.priors)) is not None:
        lines.append(f"Prior offenses that count, as staff recorded them on this case: {stated:,}.")
        return int(stated)
    scope = scopes[0]
    on_record = sorted(scope.state.case.prior_offenses)
    if not on_record:
        lines.append("There is no prior offense on record.")
        return 0
    look_back: LookBack = scope.choose(rule.look_back)
    days = counted(scope, look_back, on_record, found)
    reach = f" within {look_back}" if isinstance(look_back, Period) else ""
    if isinstance(look_back, Clean):
        lines.append(f"The count starts again after {look_back.clean} without an offense.")
    elif start := year_start(look_back, found):
        reach = f" in the year that began {words.day(start)}"
    lines.append(f"Prior offenses that count{reach}: {'; '.join(map(words.day, days)) or 'none'}.")
    if others := [day for day in on_record if day not in days]:
        lines.append(f"Not counted, being too old or not earlier: {'; '.join(map(words.day, others))}.")
    return len(days)
