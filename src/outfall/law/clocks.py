"""Starting clocks, dating them, and finding what met them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice

from outfall.law import words
from outfall.law.corrections import correction_for
from outfall.law.debts import Debt
from outfall.law.periods import at_hour, count_period
from outfall.law.schema.basics import Period
from outfall.law.schema.parts import Count, Status
from outfall.law.schema.procedure import ClockRule, Meets
from outfall.law.scope import Found, Scope, describes
from outfall.law.state import State
from outfall.law.stays import apply_stay
from outfall.law.timeline import Hold, Point, Step
from outfall.law.values import day_of


@dataclass(eq=False)
class Timer:
    """One running of a clock."""

    id: str
    rule: ClockRule
    scope: Scope
    due: Found
    unstayed: Found
    """The date as it was before any stay."""
    repeat: int = 0
    stayed_by: Step | None = None
    met_by: Step | None = None
    met_words: str = ""
    mooted_by: Step | None = None
    parts_met: set[str] = field(default_factory=set)
    version: str = ""
    """Names the version of its rule, where there is more than one."""

    @property
    def start(self) -> Step:
        return self.scope.anchor

    @property
    def waiting(self) -> bool:
        return self.met_by is None and self.mooted_by is None

    @property
    def deadline(self) -> Found:
        """The date it is judged by. A stay that came after it was met changes nothing."""
        before_stay = self.met_by and self.stayed_by and self.met_by.index < self.stayed_by.index
        return self.unstayed if before_stay else self.due

    def status(self) -> Status:
        state, due = self.scope.state, self.deadline
        if self.met_by:
            if self.rule.at_a_meeting and isinstance(due, Point):
                return "late" if self.met_by.day > due.day else "met"
            judged = self.rule.kind not in ("at_once", "appointment")
            return "late" if judged and isinstance(due, Point) and state.comes_after(self.met_by, due) else "met"
        if self.mooted_by:
            return "moot"
        if isinstance(due, Hold):
            return "stayed"
        if self.rule.kind == "at_once":
            return "overdue"
        if due is None or not state.passed(state.point(due.day) if self.rule.kind == "appointment" else due):
            return "open"
        if self.rule.kind in ("right", "term"):
            return "lapsed"
        return "met" if self.rule.kind == "retention" else "overdue"


def start_timers(name: str, rule: ClockRule, scopes: list[Scope]) -> list[Timer]:
    """A timer for each of ``scopes`` whose step starts this clock, oldest first."""
    timers: list[Timer] = []
    groups: set[Step | None] = set()
    for scope in scopes:
        if not any(scope.matches(selector, scope.anchor) for selector in rule.starts):
            continue
        if rule.once_per and _group(rule, scope.anchor) in groups:
            continue
        groups.add(_group(rule, scope.anchor))
        counting = replace(scope, party=None if rule.kind == "retention" else rule.party)
        due = counting.time(rule.due)
        timer = Timer(name, rule, scope, due, due)
        apply_stay(timer, counting)
        last = scope.time(rule.until)
        timers += [one for one in (timer, *_repeats(timer, counting)) if _falls_by(last, one)]
    return timers


def _falls_by(last: Found, timer: Timer) -> bool:
    return not (isinstance(last, Point) and isinstance(timer.due, Point)) or timer.due.day <= last.day


def _group(rule: ClockRule, start: Step) -> Step | None:
    # A start that cannot belong under such a step is grouped with no other.
    return start.nearest(rule.once_per or "") or (None if rule.once_per in start.rule.follows else start)


def _repeats(first: Timer, counting: Scope) -> list[Timer]:
    """The later runnings of a recurring clock, up to the first that is still ahead."""
    rule, state, due = first.rule, first.scope.state, first.due
    if rule.every is None:
        return []
    # Each is counted from the first date as it was before any move off a closed day, so that none drifts.
    base = replace(counting, party=None).time(rule.due)
    moves = isinstance(rule.due, Count) and rule.due.moves
    end = min(filter(None, [_annulled_by(first), *map(counting.select, rule.moot_by)]), key=_place, default=None)
    timers: list[Timer] = []
    while isinstance(base, Point) and isinstance(due, Point) and state.passed(due):
        if end and not state.comes_after(end, due):
            break
        period = Period(length=rule.every.length * (len(timers) + 1), unit=rule.every.unit)
        start = state.point(day_of(base.value), (f"It recurs every {rule.every} from {words.day(base.day)}.",))
        due = count_period(state, start, period, False, lambda: moves == "always" or (bool(moves) and counting.moves()))
        due = at_hour(state, due, base.value.time()) if isinstance(base.value, datetime) else due
        timers.append(Timer(first.id, rule, first.scope, due, due, len(timers) + 1))
    return timers


def meet_timers(state: State, timers: list[Timer], debts: list[Debt | None]) -> None:
    """Gives each step to the oldest timer that waits for it. ``debts`` are what the timers must see paid in full."""
    if not timers:
        return
    rule = timers[0].rule
    ends = {timer: _annulled_by(timer) for timer in timers}
    direct = _corrections(state, ends) if rule.met_by_correction else {}
    direct |= {
        timer: (debt.settled_by, "") for timer, debt in zip(timers, debts, strict=True) if debt and debt.settled_by
    }
    owing = {timer for timer, debt in zip(timers, debts, strict=True) if debt}
    names = [name for one in (*rule.met_by, *rule.moot_by) for name in one.event]
    live = timers
    for step in sorted({*state.named(*names), *(step for step, _ in direct.values())}, key=_place):
        live = [one for one in live if not one.met_by and not ((end := ends[one]) and end.index < step.index)]
        for timer in live if direct else ():
            if timer in direct and direct[timer][0] is step:
                timer.met_by, timer.met_words = direct[timer]
        for meets in (meets for meets in rule.met_by if describes(meets, step)):
            for timer in live:
                if timer.met_by or (timer in owing and _pays(state, rule, step)) or not _takes(timer, meets, step):
                    continue
                if not meets.shared:
                    break
        for moots in (moots for moots in rule.moot_by if describes(moots, step) and not step.late):
            mooted = (timer for timer in live if not timer.met_by and can_meet(timer, moots, step))
            ends |= dict.fromkeys(islice(mooted, None if moots.shared or rule.every else 1), step)
    for timer in timers:
        timer.mooted_by = None if timer.met_by else ends[timer]


def _place(step: Step) -> int:
    return step.index


def can_meet(timer: Timer, meets: Meets, step: Step) -> bool:
    if step.index < timer.start.index and not meets.early:
        return False
    # A continuance sets a date that the next one meets. Only a selector that tests the step may take the start itself.
    if step is timer.start and not (meets.where or meets.if_ or meets.early):
        return False
    if contests_another(timer, step):
        return False
    # A right used late still closes its clock, as late.
    return timer.scope.matches(meets, step, also=("late",))


def contests_another(timer: Timer, step: Step) -> bool:
    """Where a notice and its citation each have a right of appeal, an appeal of one does not use the other's."""
    own, book = timer.start.nearest(*step.rule.follows), timer.scope.state.book
    if timer.rule.kind != "right" or own is None or step.parent is None or own.name == step.parent.name:
        return False
    rights = (book.clocks[name] for name in book.met_by(step.name) if name != timer.id and name in book.clocks)
    starts = (name for rule in rights if rule.kind == "right" for one in rule.starts for name in one.event)
    return any(step.parent.name in (name, *book.events[name].follows) for name in starts)


def _takes(timer: Timer, meets: Meets, step: Step) -> bool:
    if not can_meet(timer, meets, step):
        return False
    if each := timer.rule.needs_each:
        part = step.event.values.get(each)
        if part is None or part in timer.parts_met:
            return False
        timer.parts_met.add(str(part))
        if timer.parts_met < set(step.rule.fields[each].choices):
            return True
    timer.met_by = step
    return True


def _pays(state: State, rule: ClockRule, step: Step) -> bool:
    account = state.book.fines if rule.in_full == "fines" else state.book.costs
    return account is not None and step.name == account.paid_by


def _corrections(state: State, ends: dict[Timer, Step | None]) -> dict[Timer, tuple[Step, str]]:
    """Between two notices a correction goes to the older. One that the town confirmed meets all that were running."""
    found: dict[Timer, tuple[Step, str]] = {}
    takers: dict[Step, list[Step]] = defaultdict(list)
    for timer, end in ends.items():
        correction = correction_for(state, timer.start)
        while correction and any(_rivals(one, timer.start) for one in takers[correction.step]):
            if correction.confirmed_by and correction.confirmed_by.index > timer.start.index:
                break
            correction = correction_for(state, timer.start, after=correction.step)
        if correction and not (end and end.index < correction.step.index):
            found[timer] = (correction.step, correction.describe(state))
            takers[correction.step].append(timer.start)
    return found


def _rivals(one: Step, other: Step) -> bool:
    return one.name == other.name and not one.concerns(other)


def _annulled_by(timer: Timer) -> Step | None:
    return None if timer.rule.survives else timer.scope.state.annulment(timer.start)


def outcome(timer: Timer, status: Status) -> tuple[str, ...]:
    """How the timer came to its status, in words."""
    state, due, rule = timer.scope.state, timer.deadline, timer.rule
    if timer.met_by:
        how = timer.met_words or state.describe(timer.met_by)
        if rule.kind == "at_once" and isinstance(due, Point):
            delay = words.span(timer.met_by.latest - due.end)
            how += f", after a delay of {'up to ' if timer.met_by.bare else ''}{delay}"
        lines = (words.sentence(f"{'Done late' if status == 'late' else 'Done'}: {words.lower_first(how)}"),)
        return (
            (*lines, "A right used late starts and stays nothing, unless the town accepts it.")
            if timer.met_by.late
            else lines
        )
    if timer.mooted_by:
        return (words.sentence(f"No longer needed: {words.lower_first(state.describe(timer.mooted_by))}"),)
    if each := rule.needs_each:
        choices = state.book.events[rule.met_by[0].event[0]].fields[each].choices
        return (
            f"Still needed: {words.listing(label for key, label in choices.items() if key not in timer.parts_met)}.",
        )
    if due is None:
        return (_no_date(timer),)
    if status == "met":
        return ("The time for keeping it has run out.",)
    if status != "lapsed":
        return ()
    return ("Its term has run out." if rule.kind == "term" else "The time passed and the right was not used.",)


def _no_date(timer: Timer) -> str:
    count = timer.rule.counted
    if timer.rule.no_date != ClockRule.no_date:
        return timer.rule.no_date
    if count is None:
        return "This is due at once." if timer.rule.kind == "at_once" else timer.rule.no_date
    moment = timer.scope.awaited(count)
    start = words.lower_first(moment.label) if moment else "a date"
    return f"The period of {count.count} is counted from {start}, which is not yet on record."
