"""Which steps would stand now, likeliest first."""

from datetime import UTC, datetime

from outfall.law.case import Event
from outfall.law.clocks import Timer
from outfall.law.record import Record
from outfall.law.schema.parts import Condition
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing
from outfall.law.timeline import TICK, Point, Step

_NEVER = datetime.max.replace(tzinfo=UTC)


def next_steps(record: Record, standing: Standing) -> tuple[str, ...]:
    """What is due at once, the town's own duties, its likely moves, what it awaits, then what is merely possible."""
    book = standing.book
    waiting = [timer for name in standing.state.clocks() for timer in standing.timers(name) if _awaited(timer)]
    waiting.sort(key=lambda timer: timer.due.end if isinstance(timer.due, Point) else _NEVER)
    urgent = [timer for timer in waiting if timer.rule.kind == "at_once"]
    own = [timer for timer in waiting if timer.rule.party == "town" and _is_open_now(timer)]
    possible = sorted(book.events, key=lambda name: _unlikeliness(book, name))
    ranked = [
        *_meeting(urgent + own),
        *(name for name in book.procedure if _called_for(standing, name, book.events[name].suggest)),
        *(name for timer in waiting for name in _meeting([timer])[: 1 if timer.status() == "overdue" else None]),
        *(name for name in possible if _called_for(standing, name, book.events[name].offer)),
        *_meeting(waiting),
    ]
    names: list[str] = []
    for step in (record.trial(_step_now(standing, name)) for name in dict.fromkeys(ranked)):
        # What a step would have to presume comes before it: a notice is issued before it is served.
        lacking = (
            step.parent if step.parent and step.parent not in record.steps and step.parent.name in ranked else None
        )
        names += [] if step.void else [lacking.name, step.name] if lacking else [step.name]
    return tuple(dict.fromkeys(names))


def _unlikeliness(book: Rulebook, name: str) -> tuple[bool, bool, bool]:
    """Among steps that are merely possible, field work comes first. The rest keep the rulebook's order."""
    rule = book.events[name]
    return name == book.correction.found, rule.annuls is True, not rule.field_work


def _awaited(timer: Timer) -> bool:
    return timer.status() in ("open", "overdue")


def _is_open_now(timer: Timer) -> bool:
    opens = timer.scope.time(timer.rule.opens)
    return not isinstance(opens, Point) or timer.scope.state.passed(opens)


def _meeting(timers: list[Timer]) -> list[str]:
    names: list[str] = []
    for timer in timers:
        if timer.rule.met_by_correction:
            book = timer.scope.state.book
            # The town's own work may end a violation too, but a running time to correct is no call for it.
            works = book.costs.incurred_by if book.costs else None
            names += [one for one in book.correction.claimed.event if one != works]
        names += [name for meets in timer.rule.met_by for name in meets.event]
    return names


def _step_now(standing: Standing, name: str, parent: Step | None = None) -> Step:
    state = standing.state
    now = state.now if isinstance(state.as_of, datetime) else state.now - TICK
    event = Event(name, now.astimezone(state.zone))
    return Step(event, standing.book.events[name], now, now, index=len(state.steps), parent=parent)


def _called_for(standing: Standing, name: str, condition: Condition | None) -> bool:
    """Whether ``condition`` holds for such a step in any thread that is alive, or where there is none."""
    if condition is None:
        return False
    state = standing.state
    parents = [one for one in state.named(*standing.book.events[name].follows) if not one.void]
    alive: list[Step | None] = [
        one for one in parents if not (one.annulled_by or (one.parent and state.annulment(one)))
    ]
    return any(
        standing.scope(_step_now(standing, name, one)).holds(condition) for one in (alive if parents else [None])
    )
