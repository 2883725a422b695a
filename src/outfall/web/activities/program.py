"""The duties that the ordinance puts on the town's own program. They make one docket, which belongs to no case."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from typing import Any, NamedTuple

from django.urls import reverse

from outfall.law import Case, Event, Rulebook, compute_docket, words
from outfall.law.casefile import read_event
from outfall.law.results import Clock
from outfall.law.schema.procedure import EventRule
from outfall.law.values import day_of, read_value, text_of
from outfall.readers.errors import InputError
from outfall.web.activities import records
from outfall.web.activities.models import STANDING, ProgramStep
from outfall.web.files.models import StoredFile
from outfall.web.matters.agenda import Duty
from outfall.web.matters.dockets import Law
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role


class ProgramDate(NamedTuple):
    clock: Clock
    start: ProgramStep
    met_by: ProgramStep | None
    repeat: int
    """Counts the dates of a clock that recurs."""

    @property
    def label(self) -> str:
        return f"{self.clock.label}: {self.start.subject}" if self.start.subject else self.clock.label


def events(book: Rulebook) -> dict[str, EventRule]:
    return {name: book.events[name] for name in book.procedure if book.events[name].of_program}


def event_of(book: Rulebook, step: ProgramStep) -> Event:
    fields = book.events[step.name].fields
    values = {}
    for name in step.values.keys() & fields.keys():
        # Today must open even if a later rulebook no longer takes a value.
        with suppress(InputError):
            values[name] = read_value(fields[name], step.values[name], book.zone)
    return Event(step.name, step.day, values, str(step.pk), str(step.answers_id or "") or None)


def program_dates(actor: Actor) -> list[ProgramDate]:
    book = actor.town.rules
    if not (names := events(book)):
        return []
    standing = ProgramStep.objects.visible_to(actor).filter(STANDING, name__in=list(names)).order_by("day", "pk")
    if not (steps := {str(step.pk): step for step in standing}):
        return []
    for step in steps.values():
        step.town = actor.town
    # What answered a step that has since been removed must not meet another step's clock.
    kept = [event_of(book, step) for step in steps.values() if not step.answers_id or str(step.answers_id) in steps]
    law = Law.of(actor.town)
    docket = compute_docket(book, Case(kept, closures=law.closures, readings=law.readings), actor.now, strict=False)
    repeats: dict[object, Iterator[int]] = defaultdict(count)
    return [
        ProgramDate(one, steps[one.started_by], steps.get(one.met_by or ""), next(repeats[one.id, one.started_by]))
        for one in docket.clocks
        if one.started_by
    ]


def waiting_for(actor: Actor, name: str) -> list[ProgramDate]:
    """The dates that a step of this kind would meet."""
    rules = actor.town.rules.clocks
    meets = [one for one in program_dates(actor) if any(name in by.event for by in rules[one.clock.id].met_by)]
    return [one for one in meets if one.clock.awaited]


def duties(actor: Actor) -> list[Duty]:
    url, book = reverse("activities:dates", args=[actor.town.slug]), actor.town.rules
    return [
        Duty(
            f"program-{one.clock.id}-{one.start.pk}-{one.repeat}",
            one.label,
            day_of(one.clock.due or one.start.day),
            url,
            book.section(one.clock.cite),
            f"{one.start.title} on {words.day(one.start.day)}.",
            standing=one.clock.due is None,
        )
        for one in program_dates(actor)
        if one.clock.awaited
    ]


@action(Role.COORDINATOR)
def record_step(
    actor: Actor, name: str, /, *, answers: ProgramStep | None = None, files: Sequence[StoredFile] = (), **given: Any
) -> ProgramStep:
    """``given`` are its ``day`` and perhaps its ``subject``, ``notes`` and the ``values`` of its event's fields."""
    if (rule := events(actor.town.rules).get(name)) is None:
        raise InputError("The ordinance has no such step for the town's program.")
    row = ProgramStep(town=actor.town, name=name, title=rule.label, answers=answers)
    return records.enter(actor, row, _checked(actor, row, **given), files)


@action(Role.COORDINATOR)
def correct_step(
    actor: Actor, step: ProgramStep, /, *, version: int, files: Sequence[StoredFile] = (), **given: Any
) -> ProgramStep:
    values = _checked(actor, step, **given)
    later = ProgramStep.objects.visible_to(actor).filter(STANDING, answers=step, day__lt=values["day"])
    if answer := later.first():
        raise InputError(f"This is after the step that answers it, on {words.day(answer.day)}.", field="day")
    return records.correct(actor, step, version, values, files)


def _checked(
    actor: Actor,
    step: ProgramStep,
    *,
    day: date,
    subject: str = "",
    notes: str = "",
    values: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    if step.answers and day < step.answers.day:
        raise InputError(f"This is before the step that it answers, on {words.day(step.answers.day)}.", field="day")
    try:
        event = read_event(actor.town.rules, {**(values or {}), "event": step.name, "at": day})
    except InputError as error:
        raise InputError(error.message, field="day" if error.field == "at" else f"step_{error.field}") from None
    texts = {name: text_of(value) for name, value in event.values.items()}
    return {"day": day, "subject": subject, "notes": notes, "values": texts}
