"""Where each of a party's hearings stands: waiting for a date, coming, or waiting for a decision."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from outfall.law import findings
from outfall.law.case import Case, Event, without
from outfall.law.ranges import DateRange, date_range, trial_scope
from outfall.law.record import standing_of
from outfall.law.schema.hearings import DATE, PLACE, HearingRule, Phase
from outfall.law.schema.parts import Selector
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing
from outfall.law.timeline import Point, Step
from outfall.law.values import Moment, day_of


@dataclass(frozen=True)
class Hearing:
    rule: HearingRule
    phase: Phase
    opening: Event
    latest: Event
    """The step that put it in this phase."""
    follows: Event
    """The step under which the next one belongs."""
    at: Moment | None
    place: str
    lawful: DateRange | None
    """The days for which it may be set, while it needs a date."""
    due: date | None
    overdue: bool
    notice: Event | None
    """The last sound notice of a coming hearing."""
    faults: tuple[str, ...]
    """The defects and warnings of the steps since it came into this phase."""


def pending_hearings(book: Rulebook, case: Case, now: Moment) -> Iterator[Hearing]:
    standing = standing_of(book, case, now)
    for rule in book.hearings.values():
        for opening in (scope.anchor for scope in standing.chosen_by(rule.opened_by)):
            if not standing.state.annulment(opening) and (found := _phase(standing, rule, opening)):
                yield _hearing(standing, rule, opening, *found, now)


def set_for_later(book: Rulebook, case: Case, event: Event) -> Moment | None:
    """When the hearing is set for, if ``event`` has it held on an earlier day."""
    phases = (phase for rule in book.hearings.values() for phase in rule.phases if phase.state == "coming")
    if event.history or all(phase.next != event.name for phase in phases):
        return None
    rest = without(case, event)
    coming = (one for one in pending_hearings(book, rest, event.at) if one.phase.next == event.name)
    first = min((one.at for one in coming if one.at), key=day_of, default=None)
    return first if first and day_of(event.at) < day_of(first) else None


def _phase(standing: Standing, rule: HearingRule, opening: Step) -> tuple[Phase, Step] | None:
    def last(selectors: tuple[Selector, ...], others_too: bool) -> int:
        scope = standing.scope(opening)
        steps = (step for one in selectors for step in standing.state.named(*one.event) if scope.matches(one, step))
        own = (step for step in steps if others_too or step is opening or step.name != opening.name)
        return max((step.index for step in own if _contests(step) is _contests(opening)), default=-1)

    index, phase = max(((last(one.after, False), one) for one in rule.phases), key=lambda pair: pair[0])
    if index < opening.index or last(rule.ended_by, True) > index:
        return None
    return phase, standing.state.steps[index]


def _contests(step: Step) -> Step | None:
    """The notice or order that a step is about."""
    return next((one for one in step.lineage() if one.rule.instrument), None)


def _hearing(standing: Standing, rule: HearingRule, opening: Step, phase: Phase, last: Step, now: Moment) -> Hearing:
    book, state = standing.book, standing.state
    follows = last.nearest(*book.events[phase.next].follows) or opening
    lawful = None
    if phase.state == "to_schedule":
        trial = trial_scope(book, state.case, Event(phase.next, now, answers=follows.event.id))
        lawful = date_range(trial, book.events[phase.next].fields[DATE])
    timers = standing.timers(phase.clock) if phase.clock else []
    timer = next((one for one in timers if one.start is last and one.waiting), None)
    values = last.event.values if phase.state == "coming" else {}
    notices = [one for one in state.named(phase.notice or "") if one.parent is last and not one.void]
    return Hearing(
        rule,
        phase,
        opening.event,
        last.event,
        follows.event,
        at=at if isinstance(at := values.get(DATE), date) else None,
        place=str(values.get(PLACE, "")),
        lawful=lawful,
        due=timer.due.day if timer and isinstance(timer.due, Point) else None,
        overdue=bool(timer and timer.status() == "overdue"),
        notice=notices[-1].event if notices else None,
        faults=_faults(standing, opening, last),
    )


def _faults(standing: Standing, opening: Step, last: Step) -> tuple[str, ...]:
    since = [step for step in standing.state.steps[last.index :] if opening in step.lineage()]
    redone = {step for step in since for later in since if _redoes(later, step)}
    labels = [standing.book.defects[name].label for step in since if step not in redone for name in step.defects]
    ids = {step.event.id for step in since} - {None}
    labels += [warning.label for warning in findings.warnings(standing) if warning.event in ids]
    return tuple(dict.fromkeys(labels))


def _redoes(later: Step, step: Step) -> bool:
    return later.index > step.index and later.name == step.name and not later.void
