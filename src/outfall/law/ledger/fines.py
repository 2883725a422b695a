"""The lawful range of a fine that is about to be recorded."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.amendments.penalties import assess_by_day
from outfall.law.calendar import DAY
from outfall.law.case import Case, Event
from outfall.law.discounts import discounted
from outfall.law.exclusions import bar, governing, imposed
from outfall.law.penalties import lasting_offense
from outfall.law.pricing import Offenses, added, price
from outfall.law.ranges import trial_scope
from outfall.law.record import standing_of
from outfall.law.schema.amendments import said_pending
from outfall.law.schema.penalties import LookBack, TierBy
from outfall.law.schema.rulebook import Rulebook
from outfall.law.scope import Scope
from outfall.law.standing import Standing
from outfall.law.tiers import counted
from outfall.law.timeline import Step
from outfall.law.values import day_of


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
    case = replace(case, events=[one for one in case.events if one is not event])
    standing = standing_of(book, case, event.at)
    if cause := bar(standing, rule.penalty):
        return LawfulFine(NOTHING, NOTHING, 0, book.penalties[rule.penalty].cite, (cause,), "any offense", barred=True)
    name = governing(standing, rule.penalty)
    if rule.on:
        day = event.values.get(rule.on, event.at)
        return _for_a_day(book, case, name, day_of(day), day_of(event.at)) if isinstance(day, date) else None
    if rule.alone:
        return next_fine(trial_scope(book, case, event), name)
    if (whole := assess_by_day(standing, name)) is None:
        return None
    fined = min(whole.offenses, sum(_offenses(standing, step) for step in imposed(standing, rule.penalty)))
    left, stated = whole.offenses - fined, event.values.get("offenses")
    fewest, most = (min(stated, left),) * 2 if isinstance(stated, int) else (min(1, left), left)
    before, low, high = (_price(standing, name, fined + more) for more in (0, fewest, most))
    why = [*whole.why, *([f"Already fined: {words.count(fined, 'offense')}."] if fined else [])]
    covers = f"{'up to ' if fewest < most else ''}{words.count(most, 'offense')}"
    ends = added(before, (low[0], high[1])) if most else (NOTHING, NOTHING)
    return LawfulFine(*ends, left, whole.cite, tuple(why), covers)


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


def _price(standing: Standing, name: str, offenses: int) -> tuple[Decimal, Decimal]:
    found = assess_by_day(standing, name, offenses) if offenses else None
    return (found.min, found.max) if found else (NOTHING, NOTHING)
