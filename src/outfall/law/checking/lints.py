"""What loads without an error, and is probably not what its writer meant."""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

from outfall.law.case import Respondent
from outfall.law.checking.findings import Fault
from outfall.law.checking.wording import misstatements
from outfall.law.coverage import coverage, is_unlisted
from outfall.law.schema import construction, permits, spills
from outfall.law.schema.money import InterestRule, LateFee
from outfall.law.schema.parts import ClockEnd, Installments, Test
from outfall.law.schema.procedure import ClockRule, FieldRule
from outfall.law.schema.references import names_used, walk
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.text import identifier

_CASE_FILE_KEYS = ("event", "at", "id", "answers", "history", "accepted")


def lint(book: Rulebook) -> Iterator[Fault]:
    yield from _unused(book)
    for name, clock in book.clocks.items():
        yield from _clock(book, name, clock)
        yield from _mixed(book, name, clock)
    yield from _names(book)
    yield from _fields(book)
    yield from _tiers(book)
    yield from _sums(book)
    yield from _moving_starts(book)
    yield from _citations(book)
    yield from misstatements(book)
    if book.costs and book.costs.lien and not book.costs.clock:
        message = "The costs can never become a lien, since nothing says when they are overdue."
        yield Fault("unmet-clock", "costs.lien", message, "Name the clock for payment under costs.clock.")


def _unused(book: Rulebook) -> Iterator[Fault]:
    used: set[tuple[str, str | None]] = set()
    for path, part in walk(book, ""):
        for kind, names, known in names_used(book, part, (), ()):
            kind = "event" if known is book.events else kind
            # That a step follows another, or is offered until it happens, gives it no effect.
            used |= {(kind, name) for name in names if not f"{path}.".startswith(f"{kind}s.{name}.")}
    # The pages of these subjects record their steps by name.
    for module, rule in ((spills, book.spills), (permits, book.permits), (construction, book.construction)):
        used |= {("event", value) for value in vars(module).values() if rule and isinstance(value, str)}
    for name, event in book.events.items():
        if ("event", name) not in used and not (event.annuls or event.sent_in):
            message = f'Nothing uses the event "{name}": no clock, check, penalty, letter or proceeding names it.'
            remedy = f"Name it in a rule, such as a clock's starts or met_by, or remove it with {name}: null."
            yield Fault("unused-event", f"events.{name}", message, remedy)
    for name in (name for name in book.readings if ("reading", name) not in used):
        message = f'Nothing uses the reading "{name}", so switching it would change no result.'
        remedy = f"Let a rule turn on it with {{reading: {name}, is: OPTION}}, or move it to the ordinance's notes."
        yield Fault("unused-reading", f"readings.{name}", message, remedy)
    for name in (name for name in book.moments if ("moment", name) not in used):
        remedy = f"Count from it with {{moment: {name}}}, or remove it with {name}: null."
        yield Fault("unused-moment", f"moments.{name}", f'Nothing uses the moment "{name}".', remedy)


def _clock(book: Rulebook, name: str, clock: ClockRule) -> Iterator[Fault]:
    key = f"clocks.{name}"
    starts = {event for one in clock.starts for event in one.event}
    if not starts:
        yield Fault("unmet-clock", key, f'Nothing starts the clock "{name}".', "Name an event under starts.")
    if clock.kind in ("retention", "term") or clock.met_by_correction or clock.in_full:
        return
    meeting = {event for one in clock.met_by for event in one.event}
    if not meeting and clock.moot_by and clock.note:
        return
    if not meeting:
        fate = "lapse" if clock.kind == "right" else "stay overdue for good"
        remedy = "Give met_by with the event that does it, or met_by_correction: true, or kind: term."
        yield Fault("unmet-clock", key, f'Nothing can meet the clock "{name}", so it would {fate}.', remedy)
    elif all(one.order == "before" and not one.early for one in clock.met_by):
        message = f'Nothing can meet the clock "{name}": it looks only at steps before its start, which do not count.'
        yield Fault("unmet-clock", f"{key}.met_by", message, "Take out order, or add early: true.")
    elif starts and not any(one.early for one in clock.met_by):
        first, place = min(map(book.procedure.index, starts)), max(map(book.procedure.index, meeting))
        if place < first:
            message = f'On the day that it starts, nothing can meet the clock "{name}" unless hours are given.'
            remedy = f"In procedure, put {book.procedure[place]} after {book.procedure[first]}."
            yield Fault("unmet-clock", f"{key}.met_by", message, remedy)


def _mixed(book: Rulebook, name: str, clock: ClockRule) -> Iterator[Fault]:
    """The program's steps and a case's are never in one docket."""
    events = [event for one in (*clock.starts, *clock.met_by) for event in one.event]
    own = [event for event in events if book.events[event].of_program]
    others = [event for event in events if event not in own]
    if own and (others or clock.met_by_correction):
        other = f'"{others[0]}"' if others else "a correction"
        message = f'The clock "{name}" joins "{own[0]}", a step of the program, to {other}, which belongs to a case.'
        remedy = "Give of_program: true to all the events that start and meet it, or to none."
        yield Fault("unmet-clock", f"clocks.{name}", message, remedy)


def _fields(book: Rulebook) -> Iterator[Fault]:
    for name, event in book.events.items():
        for field, rule in event.fields.items():
            key = f"events.{name}.fields.{field}"
            if field in _CASE_FILE_KEYS:
                message = f'Every step already has a key "{field}", so it cannot be a field.'
                yield Fault("field", key, message, "Give the field another name.")
            if rule.type == "choice" and not rule.choices:
                yield Fault("field", key, "There is nothing to choose from.", "Give choices, or another type.")
    sums = [book.fines.imposed_by, book.fines.paid_by, *book.fines.further] if book.fines else []
    for name in [*sums, *([book.costs.incurred_by, book.costs.paid_by] if book.costs else [])]:
        if "amount" not in book.events[name].fields:
            message = f'The ledger reads the amount of "{name}", which has no such field.'
            yield Fault("field", f"events.{name}", message, "Add the field amount: {type: money, label: Amount}.")


def _names(book: Rulebook) -> Iterator[Fault]:
    """Names go into addresses and case files, which take them in one spelling."""
    kinds = ("events", "letters", "tracks", "readings", "approvals")
    groups: dict[str, Iterable[str]] = {kind: getattr(book, kind) for kind in kinds}
    groups |= {f"events.{name}.fields": rule.fields for name, rule in book.events.items()}
    groups |= {f"readings.{name}.options": rule.options for name, rule in book.readings.items()}
    groups |= {f"{path}.choices": part.choices for path, part in walk(book, "") if isinstance(part, FieldRule)}
    for path, names in groups.items():
        for name in (name for name in names if not re.fullmatch(r"[a-z0-9_]+", name) or name != identifier(name)):
            remedy = f"Use small letters, digits and underscores, like {identifier(name) or 'notice_issued'}."
            yield Fault("name", f"{path}.{name}", f'"{name}" cannot serve as a name.', remedy, "error")


def _tiers(book: Rulebook) -> Iterator[Fault]:
    for name, rule in book.penalties.items():
        tests = [one.if_ for one in rule.scales or rule.tiers] if isinstance(rule.tiers, tuple) else [None]
        covered = [test.is_ or () for test in tests if isinstance(test, Test) and test.fact == "respondent"]
        left = [kind for kind in get_args(Respondent) if not any(kind in one for one in covered)]
        if left and len(covered) == len(tests):
            message = f"No tier covers a respondent of the kind {left[0]}, so such a case could not be worked out."
            where = f"penalties.{name}.{'scales' if rule.scales else 'tiers'}"
            yield Fault("penalty", where, message, f"Add {left[0]} to a tier, or give it its own.")


def _sums(book: Rulebook) -> Iterator[Fault]:
    for event, limit in book.fines.ranges.items() if book.fines else ():
        groups = ({name, *rule.excludes} for name, rule in book.penalties.items())
        if rivals := next((both for group in groups if len(both := sorted(group & set(limit.penalty))) > 1), None):
            message = f'"{rivals[0]}" and "{rivals[1]}" exclude each other, so one fine cannot be under both.'
            remedy = "Give each its own event, and list the second under fines.further."
            yield Fault("penalty", f"fines.ranges.{event}.penalty", message, remedy, "error")


def _moving_starts(book: Rulebook) -> Iterator[Fault]:
    """The day of the next installment moves with each payment, and would take back what had been added."""

    def by_installments(time: object) -> bool:
        return any(
            isinstance(part, Installments) or (isinstance(part, ClockEnd) and part.clock in moving)
            for _, part in walk(time, "")
        )

    moving: set[str] = set()
    moving |= {name for name, clock in book.clocks.items() if by_installments(clock.due)}
    for path, part in walk(book, ""):
        if isinstance(part, LateFee | InterestRule) and by_installments(part.after):
            message = "This counts from the next unpaid installment, so a payment would take back what it had added."
            yield Fault("penalty", f"{path}.after", message, "Count it from a fixed day, such as that of the bill.")


def _citations(book: Rulebook) -> Iterator[Fault]:
    if not book.sections:
        message = "The ordinance's sections are not listed, so nothing shows whether one was overlooked."
        yield Fault("section", "ordinance", message, "List each under sections.")
        return
    for path, part in walk(book, ""):
        for key in ("cite", "required_by"):
            cite = getattr(part, key, "")
            if cite and not path.startswith("calendar") and is_unlisted(book, cite):
                message = f'"{cite}" is not among the sections of the ordinance.'
                yield Fault("citation", f"{path}.{key}", message, "Correct the citation, or list it under sections.")
    for one in (one for one in coverage(book) if one.status == "missing"):
        message = f"No rule cites {book.section(one.cite)} ({one.about})."
        remedy = "Write its rule, or say why it needs nothing: or where it is kept:."
        yield Fault("section", f"sections.{one.cite}", message, remedy)
