"""Checks that every name a rulebook uses is one that it defines, so that a slip is an error and never a silent zero."""

from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any, get_args

from outfall.law.case import Respondent
from outfall.law.schema import basics, parts
from outfall.law.schema.discharges import DischargeRule
from outfall.law.schema.money import account_names
from outfall.law.schema.procedure import ClockRule, CorrectionRule, DefectRule, EventRule, FieldRule
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.parts import Use

CASE_FACTS = ("respondent", "violations", "prior_offenses")


def check_references(book: Rulebook) -> None:
    for check in reference_checks(book):
        for fault in check:
            raise fault


def reference_checks(book: Rulebook) -> Iterator[Iterator[InputError]]:
    """The faults of each part. Past its first fault, a check may stumble over the name that was not found."""
    fields = {name for event in book.events.values() for name in event.fields} | {"accepted"}
    for path, part in walk(book, ""):
        yield _unknown_names(book, path, part, fields)
    yield _procedure_faults(book)
    yield _discharge_faults(book)
    yield _loops(book)


def _unknown_names(book: Rulebook, path: str, part: parts.Part, fields: Collection[str]) -> Iterator[InputError]:
    facts = book.discharges.facts if path.startswith("discharges") else CASE_FACTS
    for kind, used, known in names_used(book, part, fields, facts):
        for name in used:
            if name is not None and name not in known:
                yield InputError(f"There is no {kind} {quoted(name)}. {suggestion(name, known)}", field=path)


def _procedure_faults(book: Rulebook) -> Iterator[InputError]:
    if sorted(book.procedure) != sorted(book.events):
        odd = ", ".join(sorted(set(book.procedure) ^ set(book.events))) or "one is listed twice"
        yield InputError(f"It must list each event once, and nothing else. Check: {odd}.", field="procedure")


def _discharge_faults(book: Rulebook) -> Iterator[InputError]:
    if (last := book.discharges.rules[-1]).if_ or last.sources:
        yield InputError("The last rule must apply to every discharge.", field="discharges.rules")


def names_used(book: Rulebook, part: Any, fields: Collection[str], facts: Collection[str]) -> Iterator[Use]:
    match part:
        case parts.Selector():
            yield "event", part.event, book.events
            for name, values in part.where.items():
                rules = [rule for event in part.event if (rule := book.events[event].fields.get(name))]
                yield "field", [name], [name] if rules else book.events[part.event[0]].fields
                yield f"{name} value", values, [value for rule in rules for value in _values(rule)]
        case parts.Source():
            yield "field", [part.field], fields
            yield "fact", [part.fact], facts
            if isinstance(part, parts.Test) and (known := _answers(book, part)):
                yield f"{part.field or part.fact} value", part.is_ or (), known
        case parts.Chosen():
            yield "reading", [part.reading], book.readings
            yield "option", part.is_, book.readings[part.reading].options
        case basics.ByReading():
            yield "reading", [part.reading], book.readings
            yield "option", part.options, book.readings[part.reading].options
            yield "value for the option", book.readings[part.reading].options, part.options
        case parts.ClockEnd() | parts.HasStatus():
            yield "clock", [part.clock], book.clocks
        case parts.Named():
            yield "moment", [part.moment], book.moments
        case parts.NextMeeting():
            yield "meeting", [part.meeting], book.meetings
        case parts.Installments():
            yield "event", [part.paid_by], book.events
            for name in (name for name in part.installments.event if name in book.events):
                yield f"field of {name} called", ("amount", "payments", "first_due"), book.events[name].fields
        case EventRule():
            yield "event", part.follows, book.events
            yield "field", [*part.match, *(field.at_most for field in part.fields.values())], part.fields
        case ClockRule():
            yield "event", [part.once_per], book.events
            yield "field", [part.detail], fields
            for name in (name for meets in part.met_by for name in meets.event if name in book.events):
                yield "field", [part.needs_each], book.events[name].fields
            yield "account", [part.in_full], account_names(book)
        case parts.Settled():
            yield "account", [part.settled], ["fines", "costs", *book.ledger.accounts]
        case DefectRule():
            yield "event", part.cured_by, book.events
        case CorrectionRule():
            yield "event", [part.found], book.events
        case DischargeRule():
            yield "fact", ["source", *part.assume], facts
            yield "source", part.sources, book.discharges.facts["source"].choices
        case _:
            yield from part.uses(book)


def _answers(book: Rulebook, test: parts.Test) -> list[str]:
    """The values that what ``test`` looks at can take, where they can be listed."""
    if test.fact == "respondent":
        return list(get_args(Respondent))
    rules = [event.fields.get(test.field or "") for event in book.events.values()]
    rules.append(book.discharges.facts.get(test.fact or ""))
    return list(dict.fromkeys(value for rule in rules if rule for value in _values(rule)))


def _values(rule: FieldRule) -> Collection[str]:
    return ("true", "false") if rule.type == "flag" else rule.choices


def walk(value: Any, path: str) -> Iterator[tuple[str, parts.Part]]:
    if isinstance(value, parts.Part):
        yield path, value
        value = {name.rstrip("_"): item for name, item in vars(value).items() if item}
    if isinstance(value, tuple):
        value = {str(number): item for number, item in enumerate(value, 1)}
    if isinstance(value, Mapping):
        for name, item in value.items():
            if not isinstance(item, str):
                yield from walk(item, f"{path}.{name}" if path else name)


def _loops(book: Rulebook) -> Iterator[InputError]:
    def needs(rule: Any) -> set[str]:
        found = [part for _, part in walk(rule, "")]
        clocks = {f"clocks.{part.clock}" for part in found if isinstance(part, parts.ClockEnd | parts.HasStatus)}
        return clocks | {f"moments.{part.moment}" for part in found if isinstance(part, parts.Named)}

    graph = {f"clocks.{name}": needs((rule.starts, rule.due, rule.stay)) for name, rule in book.clocks.items()}
    graph |= {f"moments.{name}": needs(rule) for name, rule in book.moments.items()}
    graph |= {f"events.{name}": {f"events.{kind}" for kind in rule.follows} for name, rule in book.events.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        loop = error.args[1]
        yield InputError(f"These depend on each other in a circle: {', '.join(loop)}.", field=loop[0])
