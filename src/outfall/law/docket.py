"""The one function: a rulebook, a case and a moment in, a docket out."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from outfall.law import balances, findings, words
from outfall.law.accounts import NOTHING
from outfall.law.case import Case, Event
from outfall.law.clocks import Timer, outcome
from outfall.law.corrections import correction_for
from outfall.law.next_steps import next_steps
from outfall.law.penalties import assess
from outfall.law.record import Record
from outfall.law.results import Caution, Clock, Docket, Penalty
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing
from outfall.law.state import Guesses
from outfall.law.timeline import Point, check_links, end_of, place_of, start_of
from outfall.law.values import Moment, day_of
from outfall.readers.errors import InputError

TIME_NEEDED = "time_needed"


def compute_docket(rulebook: Rulebook, case: Case, as_of: Moment, *, strict: bool = True) -> Docket:
    """The docket at ``as_of``; a bare date is the end of that day.

    A bare date where the result turns on the hour raises :class:`InputError`. Without ``strict`` it is a warning
    instead, for a stored case that must open whatever has changed around it.
    """
    if isinstance(as_of, datetime):
        as_of = as_of.astimezone(rulebook.zone)
    check_links(case.events)
    work = _work_out(rulebook, case, as_of, Guesses())
    doubts = list(_doubts(work))
    if doubts and strict:
        raise InputError(doubts[0][1], field=place_of(doubts[0][0], "at"))
    standing, state = work.standing, work.standing.state
    cautions = [
        Caution(
            TIME_NEEDED, "A time of day is needed", "caution", "", (f"{event.describe(rulebook)}.", cause), event.id
        )
        for event, cause in doubts
    ]
    fines, costs = balances.fines(standing), balances.costs(standing)
    correction = correction_for(state, state.steps[-1]) if state.steps else None
    proofs = [scope.time(rule.committed) for rule in rulebook.proven for scope in standing.chosen_by(rule.on)]
    history = sorted((end_of(event.at, state.zone), event.describe(rulebook)) for event in case.events if event.history)
    return Docket(
        town=rulebook.id,
        as_of=as_of,
        clocks=work.clocks,
        defects=tuple(findings.defects(standing)),
        warnings=(*cautions, *findings.warnings(standing)),
        penalties=work.penalties,
        fines=fines,
        costs=costs,
        credit=sum((one.credit for one in (fines, costs) if one), NOTHING),
        corrected=correction.step.event.at if correction else None,
        proven_offenses=tuple(sorted({proof.day for proof in proofs if isinstance(proof, Point)})),
        next=next_steps(work.record, standing),
        history=tuple(line for _, line in history),
        changes_at=_changes_at(standing),
    )


@dataclass(frozen=True)
class _Work:
    record: Record
    standing: Standing
    clocks: tuple[Clock, ...]
    penalties: tuple[Penalty, ...]

    def results(self) -> list[Any]:
        """What a guess about an hour must not change."""
        return [
            [(clock.id, clock.due, clock.status) for clock in self.clocks],
            [(step.name, list(step.defects)) for step in self.record.steps],
            [(penalty.id, penalty.offenses) for penalty in self.penalties],
        ]


def _work_out(book: Rulebook, case: Case, as_of: Moment, guesses: Guesses) -> _Work:
    record = Record.read(book, case, as_of, guesses)
    standing = record.standing(as_of)
    timers = sorted((timer for name in book.clocks for timer in standing.timers(name)), key=lambda one: one.start.index)
    penalties = (assess(standing, name, rule) for name, rule in book.penalties.items())
    return _Work(record, standing, tuple(map(_clock, timers)), tuple(filter(None, penalties)))


def _clock(timer: Timer) -> Clock:
    rule, scope, due, status = timer.rule, timer.scope, timer.deadline, timer.status()
    opens = scope.time(rule.opens)
    why = [words.sentence(scope.state.describe(timer.start)), *(due.why if due else ())]
    if isinstance(opens, Point):
        why.append(words.sentence(f"The time for it opens: {words.deadline(opens.value)}"))
    why += [rule.note, *outcome(timer, status), *scope.explained()]
    return Clock(
        id=timer.id,
        label=rule.label,
        party=rule.party,
        kind=rule.kind,
        due=due.value if isinstance(due, Point) else None,
        opens=opens.value if isinstance(opens, Point) else None,
        status=status,
        cite=rule.cite,
        why=tuple(dict.fromkeys(filter(None, why))),
        readings=tuple(scope.readings),
        started_by=timer.start.event.id,
        met_by=timer.met_by.event.id if timer.met_by else None,
    )


def _doubts(work: _Work) -> Iterator[tuple[Event, str]]:
    """The bare dates that need a time. One that was only compared is tried again late in its day."""
    state = work.standing.state
    for event in state.guesses.counted_from:
        yield event, "Hours are counted from this, so it needs its time of day as well as its date."
    for event in list(state.guesses.compared):
        other = _work_out(state.book, state.case, state.as_of, Guesses(late=frozenset([event])))
        if event not in state.guesses.counted_from and other.results() != work.results():
            yield event, "A period of hours ends on that day and the result turns on it, so it needs its time of day."


def _changes_at(standing: Standing) -> datetime | None:
    state = standing.state
    counted = {step.event for step in state.steps}
    ahead = [
        event.at if isinstance(event.at, datetime) else start_of(day_of(event.at), state.zone)
        for event in state.case.events
        if not event.history and event not in counted
    ]
    moment = min(filter(None, [state.changes_at, *ahead]), default=None)
    return moment.astimezone(state.zone) if moment else None
