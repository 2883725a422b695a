"""The illicit discharges on one case, as the index keeps them for the annual report."""

from collections.abc import Iterable, Iterator
from datetime import date

from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter

_NONE_AFTER_ALL = (Matter.Outcome.NO_VIOLATION, Matter.Outcome.WITHDRAWN)
_PUT_RIGHT = (Matter.Outcome.CORRECTED, Matter.Outcome.CLEANED_UP)


def discharges_on(dossier: Dossier) -> list[list[str | None]]:
    """The days on which each was found and removed. A violation found again after its removal is a further one."""
    matter = dossier.matter
    if matter.merged_into_id or matter.outcome in _NONE_AFTER_ALL:
        return []
    if matter.kind in (Matter.Kind.APPROVAL, Matter.Kind.PERMIT):
        return []
    spells = list(_spells(steps := _steps(dossier)))
    if not spells and matter.outcome == Matter.Outcome.CORRECTED:
        ended = min((day for day, _ in steps), default=None)
        spells = [(min(matter.opened_on, ended or matter.opened_on), ended)]
    if spells and not spells[-1][1] and matter.outcome in _PUT_RIGHT:
        spells[-1] = (spells[-1][0], matter.closed_on)
    return [[found.isoformat(), removed.isoformat() if removed else None] for found, removed in spells]


def _steps(dossier: Dossier) -> list[tuple[date, str]]:
    """In order, the day of each step that bears on a violation, and what it says."""
    rows = sorted(
        (entry.happened_on, role != "found", entry.happened_at or entry.recorded_at, role)
        for entry in dossier.entries
        if entry.kind == Entry.Kind.STEP and entry.pk not in dossier.superseded
        for role in _roles(dossier, entry)
    )
    return [(row[0], row[-1]) for row in rows]


def _roles(dossier: Dossier, step: Entry) -> Iterator[str]:
    rule, event = dossier.book.correction, dossier.book.events.get(step.name)
    if step.name == rule.found:
        yield "found"
    if event and event.instrument and rule.found in event.follows:
        yield "cited"
    for role in ("claimed", "reported", "confirmed", "refuted"):
        one = getattr(rule, role)
        if step.name in one.event and all(step.values.get(field) in held for field, held in one.where.items()):
            yield role


def _spells(steps: Iterable[tuple[date, str]]) -> Iterator[tuple[date, date | None]]:
    """A removal is dated as ``law.corrections`` dates it: a bare report needs an inspection to bear it out."""
    found = claimed = said = None
    first = True
    for day, role in steps:
        if role == "found" and found and claimed:
            yield found, claimed
            found = None
        if role in ("found", "refuted") or (role == "cited" and first):
            found, claimed, said, first = found or day, None, None, False
        elif found and role in ("claimed", "reported"):
            said, claimed = said or day, claimed or (day if role == "claimed" else None)
        elif found and role == "confirmed":
            yield found, said or day
            found = None
    if found:
        yield found, claimed
