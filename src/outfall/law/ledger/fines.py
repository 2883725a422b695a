"""The lawful range of a fine that is about to be recorded."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.amendments.penalties import assess_by_day
from outfall.law.calendar import DAY
from outfall.law.case import Case, Event, without
from outfall.law.discounts import discounted
from outfall.law.exclusions import applying, bar, imposed
from outfall.law.penalties import assess, lasting_offense
from outfall.law.pricing import Offenses, added, price
from outfall.law.ranges import trial_scope
from outfall.law.record import standing_of
from outfall.law.results import Penalty
from outfall.law.schema.amendments import said_pending
from outfall.law.schema.penalties import LookBack, PenaltyRule, TierBy
from outfall.law.schema.rulebook import Rulebook
from outfall.law.scope import Scope
from outfall.law.standing import Standing
from outfall.law.tiers import counted
from outfall.law.timeline import Step
from outfall.law.values import day_of
from outfall.readers.parts import replaced


@dataclass(frozen=True)
class LawfulFine:
    low: Decimal
    high: Decimal
    offenses: int
    """How many the record supports for it."""
    cite: str
    why: tuple[str, ...]
    covers: str
    barred: bool = False

    def __str__(self) -> str:
        return words.money_range(self.low, self.high)


def lawful_fine(book: Rulebook, case: Case, event: Event) -> LawfulFine | None:
    """For ``event``, given the rest of ``case``. None where it is no fine, or nothing on file counts offenses."""
    if event.history or book.fines is None or (rule := book.fines.ranges.get(event.name)) is None:
        return None
    case = without(case, event)
    standing = standing_of(book, case, event.at)
    if not (names := applying(standing, rule.penalty)):
        cause, cite = bar(standing, rule.penalty[0]), book.penalties[rule.penalty[0]].cite
        return LawfulFine(NOTHING, NOTHING, 0, cite, (cause,), "any offense", barred=True)
    if rule.on:
        if not isinstance(day := event.values.get(rule.on, event.at), date):
            return None
        found = {name: _for_a_day(book, case, name, day_of(day), day_of(event.at)) for name in names}
    elif rule.alone:
        scope = trial_scope(book, case, event)
        found = {name: next_fine(scope, name) for name in names if rule.sole or _is_incurred(scope, name)}
    else:
        found = {name: _unfined(standing, name, own, event.values.get("offenses")) for name, own in names.items()}
    return _together(book, {name: one for name, one in found.items() if one})


def _is_incurred(scope: Scope, name: str) -> bool:
    """Whether a run of it has started, or is to start with a step under this fine, such as its service."""
    book, standing = scope.state.book, Standing(scope.state)
    return any(
        any(one.anchor.same_thread(scope.anchor) for one in standing.chosen_by(run.starts))
        or any(scope.anchor.name in book.events[start].follows for start in run.starts.event)
        for run in book.penalties[name].runs
    )


def _together(book: Rulebook, shares: dict[str, LawfulFine]) -> LawfulFine | None:
    if len(shares) < 2:
        return next(iter(shares.values()), None)
    low, high = (sum((getattr(one, end) for one in shares.values()), NOTHING) for end in ("low", "high"))
    why = [
        line
        for name, one in shares.items()
        for line in (f"{book.penalties[name].label} ({book.section(one.cite)}): {one} for {one.covers}.", *one.why)
    ]
    why.append(f"Together they come to {words.money_range(low, high)}.")
    widest = max(shares.values(), key=lambda one: one.offenses)
    cite = ", ".join(dict.fromkeys(one.cite for one in shares.values()))
    return LawfulFine(low, high, widest.offenses, cite, tuple(why), widest.covers)


def _unfined(standing: Standing, name: str, own: str, stated: object) -> LawfulFine | None:
    """For as many as are ``stated`` of the offenses that no fine under ``own`` was for, or for any number of them."""
    if (whole := assess_by_day(standing, name)) is None:
        return None
    earlier = imposed(standing, own)
    fined = min(whole.offenses, sum(_offenses(standing, step) for step in earlier))
    left = whole.offenses - fined
    fewest, most = (min(stated, left),) * 2 if isinstance(stated, int) else (min(1, left), left)
    # A limit on the total is used up by what was imposed, and not by the most that could have been.
    uncapped = _uncapped(standing, name, whole) if fined else None
    before, low, high = (_price(standing, name, fined + more, uncapped) for more in (0, fewest, most))
    why = [*whole.why, *([f"Already fined: {words.count(fined, 'offense')}."] if fined else [])]
    covers = f"{'up to ' if fewest < most else ''}{words.count(most, 'offense')}"
    ends = added(before, (low[0], high[1])) if most else (NOTHING, NOTHING)
    if uncapped:
        used = _used(standing, earlier, own)
        room = max(whole.max - used, NOTHING)
        ends = min(ends[0], room), min(ends[1], room)
        why.append(f"Earlier fines have used {words.money(used)} of the limit, which leaves {words.money(room)}.")
    return LawfulFine(*ends, left, whole.cite, tuple(why), covers)


def _uncapped(standing: Standing, name: str, whole: Penalty) -> PenaltyRule | None:
    """The rule without its limit on the total, where that limit has been reached and was never amended."""
    book = standing.book
    if book.history and book.history.touching(("penalties", name)):
        return None
    rule = book.penalties[name]
    if rule.max_total is None and all(one.max_total is None for one in rule.scales):
        return None
    rule = replaced(rule, max_total=None, scales=tuple(replaced(one, max_total=None) for one in rule.scales))
    return rule if _price(standing, name, whole.offenses, rule)[1] > whole.max else None


def _used(standing: Standing, fines: Sequence[Step], name: str) -> Decimal:
    """What ``fines`` took of a penalty. Of one under several, that is only what the others cannot account for."""
    ranges = standing.book.fines.ranges if standing.book.fines else {}
    others = {other for step in fines for other in ranges[step.name].penalty if other != name}
    spare = (one.max for other in applying(standing, others) if (one := assess_by_day(standing, other)))
    debts = (debt for debt in standing.account("fines").debts if debt.step in fines)
    return max(sum((debt.upheld for debt in debts), -sum(spare, NOTHING)), NOTHING)


def next_fine(scope: Scope, name: str) -> LawfulFine | None:
    """For one offense of each violation, at the tier that the party has reached by the step that ``scope`` is about."""
    state, standing = scope.state, Standing(scope.state)
    penalty, violations = state.book.penalties[name], state.case.violations
    runs = [
        one for run in penalty.runs for one in standing.chosen_by(run.starts) if one.anchor.same_thread(scope.anchor)
    ]
    tier_by: TierBy = scope.choose(penalty.tier_by)
    found, lasted = min((one.anchor.day for one in runs), default=scope.anchor.day), 1
    if not penalty.every:
        fined = (step.day for step in imposed(standing, name) if step.index < scope.anchor.index)
        found, lasted = lasting_offense(standing, penalty, scope.anchor, max(fined, default=date.min))
    penalty = state.book.on(found).penalties[name]
    before = imposed(standing, name) if tier_by == "offense" else []
    before += [one.anchor for one in standing.chosen_by(penalty.warned_by)] if penalty.warned_by else []
    before = [step for step in before if step.index < scope.anchor.index and not state.annulment(step)]
    look_back: LookBack = scope.choose(penalty.look_back)
    through = scope.anchor.day if penalty.every else found
    days = [min(step.day, through) for step in before]
    passed = len(days if look_back == "never" else counted(scope, look_back, days, through))
    lines = [f"Earlier in this case: {words.lower_first(state.describe(step))}." for step in before]
    if (each := price([scope, *runs], penalty, Offenses([found], lasted, 1, passed), lines)) is None:
        return None
    every = Offenses([found] * violations, lasted, violations, passed, True)
    low, high = price([scope, *runs], penalty, every, []) or each
    covers = words.count(violations, "violation")
    why = [f"The case counts {covers}, at {words.money_range(*each)} each."]
    why += [*(lines if len(lines) > 1 else []), *state.book.version_used("penalties", name, found)]
    history = state.book.history
    for version in history.reaching_back(("penalties", name), found, scope.anchor.day) if history else ():
        rule = version.book.penalties.get(name)
        lighter = price([scope, *runs], rule, every, []) if rule else (NOTHING, NOTHING)
        if lighter and (lighter[0] < low or lighter[1] < high):
            low, high = min(low, lighter[0]), min(high, lighter[1])
            why.append(f"{said_pending(version.amendment)} It lowers this to {words.money_range(low, high)}.")
    low, high = discounted(next(iter(runs), scope), penalty, low, high, why)
    return LawfulFine(low, high, violations, penalty.cite, tuple(why), covers)


def _for_a_day(book: Rulebook, case: Case, name: str, day: date, on: date) -> LawfulFine | None:
    """What that day's offenses add to the penalty."""
    before, after = (assess_by_day(standing_of(book, case, one), name, on=on) for one in (day - DAY, day))
    if after is None:
        return None
    low, high, offenses = (before.min, before.max, before.offenses) if before else (NOTHING, NOTHING, 0)
    covers = f"the offenses of {words.day(day)}"
    why = (f"This is for {covers} alone.", *after.why)
    ends = added((low, high), (after.min, after.max)) if after.offenses > offenses else (NOTHING, NOTHING)
    return LawfulFine(*ends, after.offenses - offenses, after.cite, why, covers)


def _offenses(standing: Standing, step: Step) -> int:
    stated = step.event.values.get("offenses")
    return stated if isinstance(stated, int) else standing.state.case.violations


def _price(standing: Standing, name: str, offenses: int, rule: PenaltyRule | None) -> tuple[Decimal, Decimal]:
    """Under ``rule``, if that is to take the place of the rulebook's."""
    if not offenses:
        return NOTHING, NOTHING
    found = assess(standing, name, rule, offenses) if rule else assess_by_day(standing, name, offenses)
    return (found.min, found.max) if found else (NOTHING, NOTHING)
