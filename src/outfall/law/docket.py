"""The one function: a rulebook, a case and a moment in, a docket out."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from typing import Any, TypeVar

from outfall.law import balances, exclusions, findings, overfining, words
from outfall.law.accounts import NOTHING
from outfall.law.case import Case, Event
from outfall.law.clocks import Timer, outcome
from outfall.law.corrections import correction_for
from outfall.law.next_steps import next_steps
from outfall.law.record import Record
from outfall.law.results import Caution, Clock, Costs, Defect, Docket, Penalty
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing
from outfall.law.state import Guesses
from outfall.law.timeline import Point, Step, check_links, end_of, place_of, start_of
from outfall.law.tracks import tracks
from outfall.law.values import Moment, day_of
from outfall.readers.errors import InputError, quoted

TIME_NEEDED = "time_needed"
MAX_DOUBTS = 10

Result = TypeVar("Result", bound=Clock | Defect | Penalty | Costs)


def compute_docket(rulebook: Rulebook, case: Case, as_of: Moment, *, strict: bool = True) -> Docket:
    """The docket at ``as_of``; a bare date is the end of that day.

    A bare date where the result turns on the hour raises :class:`InputError`. Without ``strict`` it is a warning
    instead, for a stored case that must open whatever has changed around it.
    """
    return _docket(rulebook, case, as_of, strict=strict, whole=True)


def compute_figures(rulebook: Rulebook, case: Case, as_of: Moment) -> Docket:
    """A stored case's docket in half the time: without next steps, or readings that bear on it only at a remove."""
    return _docket(rulebook, case, as_of, strict=False, whole=False)


def _docket(rulebook: Rulebook, case: Case, as_of: Moment, *, strict: bool, whole: bool) -> Docket:
    if isinstance(as_of, datetime):
        as_of = as_of.astimezone(rulebook.zone)
    check_links(case.events)
    work = _work_out(rulebook, case, as_of, Guesses())
    doubts = list(islice(_doubts(work), 1 if strict else MAX_DOUBTS))
    if doubts and strict:
        raise InputError(doubts[0][1], field=place_of(doubts[0][0], "at"))
    if strict and (bare := next((one for one in work.penalties.values() if one.uncovered), None)):
        raise InputError(f"None of the rulebook's tiers for {quoted(bare.label)} covers this case.", field="town")
    standing, state = work.standing, work.standing.state
    cautions = [
        Caution(
            TIME_NEEDED, "A time of day is needed", "caution", "", (f"{event.describe(rulebook)}.", cause), event.id
        )
        for event, cause in doubts
    ]
    others = list(_under_other_readings(work)) if whole else []
    fines, costs = balances.fines(standing), next(iter(_citing(work, others, lambda one: one.costs)), None)
    correction = correction_for(state, state.steps[-1]) if state.steps else None
    proofs = [scope.time(rule.committed) for rule in rulebook.proven for scope in standing.chosen_by(rule.on)]
    timed = zip(work.timers, work.clocks.values(), strict=True)
    history = sorted((end_of(event.at, state.zone), event.describe(rulebook)) for event in case.events if event.history)
    return Docket(
        town=rulebook.id,
        as_of=as_of,
        clocks=_citing(work, others, lambda one: one.clocks),
        defects=_citing(work, others, lambda one: one.defects),
        warnings=(*cautions, *findings.warnings(standing), *overfining.warnings(standing, work.penalties.values())),
        penalties=_citing(work, others, lambda one: one.penalties),
        fines=fines,
        costs=costs,
        credit=sum((one.credit for one in (fines, costs) if one), NOTHING),
        corrected=correction.step.event.at if correction else None,
        confirmed=bool(correction and correction.confirmed_by),
        annulled=tuple(step.event.id for step in state.steps if step.event.id and state.annulment(step)),
        proven_offenses=tuple(sorted({proof.day for proof in proofs if isinstance(proof, Point)})),
        next=next_steps(work.record, standing) if whole else (),
        history=tuple(line for _, line in history),
        tracks=tuple(tracks(standing, [(one.start, _ended_by(one, clock), clock) for one, clock in timed])),
        changes_at=_changes_at(work),
    )


def _ended_by(timer: Timer, clock: Clock) -> Step | None:
    """A clock belongs to the proceeding that meets it and, while the stay lasts, to the one that stays it."""
    return timer.stayed_by if clock.status == "stayed" else timer.met_by


@dataclass(frozen=True)
class _Work:
    record: Record
    standing: Standing
    readings: tuple[str, ...]
    """Those consulted in judging the steps and running the clocks, which can bear on any result."""
    timers: list[Timer]
    clocks: dict[Hashable, Clock]
    defects: dict[Hashable, Defect]
    penalties: dict[Hashable, Penalty]
    costs: dict[Hashable, Costs]

    def results(self) -> list[Any]:
        """What a guess about an hour must not change."""
        return [
            [(clock.id, clock.due, clock.status) for clock in self.clocks.values()],
            [(step.name, list(step.defects)) for step in self.record.steps],
            [(penalty.id, penalty.offenses) for penalty in self.penalties.values()],
        ]


def _work_out(book: Rulebook, case: Case, as_of: Moment, guesses: Guesses) -> _Work:
    """Each result has a key that names it in any other working of the same case."""
    record = Record.read(book, case, as_of, guesses)
    standing = record.standing(as_of)
    timers = sorted(
        (timer for name in standing.state.clocks() for timer in standing.timers(name)), key=lambda one: one.start.index
    )
    readings = tuple(guesses.readings)
    penalties = exclusions.penalties(standing)
    return _Work(
        record,
        standing,
        readings,
        timers,
        clocks={(timer.id, timer.start.event, timer.repeat): _clock(timer) for timer in timers},
        defects={(step.event, name): defect for step, name, defect in findings.defects(standing)},
        penalties={penalty.id: penalty for penalty in penalties},
        costs={"costs": costs} if (costs := balances.costs(standing)) else {},
    )


def _under_other_readings(work: _Work) -> Iterator[tuple[str, _Work]]:
    state = work.standing.state
    for reading in work.readings:
        for option in state.book.readings[reading].options:
            if option != state.book.chosen(reading, state.case.readings):
                case = replace(state.case, readings={**state.case.readings, reading: option})
                yield reading, _work_out(state.book, case, state.as_of, Guesses())


def _citing(
    work: _Work, others: list[tuple[str, _Work]], kind: Callable[[_Work], dict[Hashable, Result]]
) -> tuple[Result, ...]:
    """Results that also cite the readings they rest on at a remove, as a stay does on what made the appeal timely."""
    state = work.standing.state
    results: dict[Hashable, Any] = dict(kind(work))
    for reading, other in others:
        for key, result in results.items():
            if reading not in result.readings and _figures(result) != _figures(kind(other).get(key)):
                why = (*result.why, state.book.explain(reading, state.case.readings))
                results[key] = replace(result, why=why, readings=(*result.readings, reading))
    return tuple(results.values())


def _figures(result: object) -> list[Any]:
    names = ("id", "due", "status", "offenses", "min", "max", "principal", "interest", "lien")
    return [getattr(result, name, None) for name in names]


def _clock(timer: Timer) -> Clock:
    rule, scope, due, status = timer.rule, timer.scope, timer.deadline, timer.status()
    opens = scope.time(rule.opens)
    why = [words.sentence(scope.state.describe(timer.start)), *(due.why if due else ())]
    if isinstance(opens, Point):
        why.append(words.sentence(f"The time for it opens: {words.deadline(opens.value)}"))
    why += [timer.version, rule.note, *outcome(timer, status), *scope.explained()]
    detail = timer.start.event.shown(scope.state.book, rule.detail)
    return Clock(
        id=timer.id,
        label=f"{rule.label}: {' '.join(detail.split())}" if detail else rule.label,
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
    compared = [event for event in state.guesses.compared if event not in state.guesses.counted_from]
    for event in _turning(work, compared):
        yield event, "A period of hours ends on that day and the result turns on it, so it needs its time of day."


def _turning(work: _Work, events: list[Event]) -> Iterator[Event]:
    """Those of ``events`` whose hour changes a result. Many are tried together, then by halves, to spare work."""
    state = work.standing.state
    if len(events) > 4 or len(events) == 1:
        late = _work_out(state.book, state.case, state.as_of, Guesses(late=frozenset(events)))
        if late.results() == work.results():
            return
    if len(events) <= 1:
        yield from events
    else:
        yield from _turning(work, events[: len(events) // 2])
        yield from _turning(work, events[len(events) // 2 :])


def _changes_at(work: _Work) -> datetime | None:
    state = work.standing.state
    counted = {step.event for step in state.steps}
    ahead = [
        event.at if isinstance(event.at, datetime) else start_of(day_of(event.at), state.zone)
        for event in state.case.events
        if not event.history and event not in counted
    ]
    # A case in which nothing is running is left alone, or every old case would be rebuilt on the same morning.
    if (history := state.book.history) and (coming := history.after(state.today)):
        running = any(one.awaited for one in work.clocks.values()) or any(
            one.running for one in work.penalties.values()
        )
        started = {("clocks", name) for name in state.clocks()}
        reaching = (one for one in coming if running or (one.amendment.pending and one.touched & started))
        ahead += [start_of(one.amendment.effective, state.zone) for one in reaching]
    moment = min(filter(None, [state.changes_at, *ahead]), default=None)
    return moment.astimezone(state.zone) if moment else None
