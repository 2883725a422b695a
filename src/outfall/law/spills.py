"""What a spill calls for. It is read off the docket of a made-up case, so it cannot disagree with the deadlines."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from outfall.law import words
from outfall.law.case import Case, Event
from outfall.law.docket import compute_docket
from outfall.law.letters.blanks import fill
from outfall.law.results import Clock
from outfall.law.schema.rulebook import Rulebook
from outfall.law.schema.spills import EMERGENCY_TOLD, KNOWN, REPORTED, TOWN_TOLD, SpillsRule, choices
from outfall.readers.errors import InputError


@dataclass(frozen=True)
class Instruction:
    text: str
    clock: Clock | None


@dataclass(frozen=True)
class Advice:
    material: str
    label: str
    hint: str
    calls: tuple[str, ...]
    """The agencies to call at once."""
    instructions: tuple[Instruction, ...]
    """What the person responsible must do, if they learned of it now and are on the phone."""
    readings: tuple[str, ...]
    """A sentence for each reading that the call list rests on."""


def rule_of(book: Rulebook) -> SpillsRule:
    if book.spills is None:
        raise InputError("This town's rulebook has no call list for spills.")
    return book.spills


def advise(book: Rulebook, material: str, now: datetime, case: Case) -> Advice:
    """``case`` gives the town's readings and closures."""
    rule, now = rule_of(book), now.astimezone(book.zone)

    def clocks(*more: Event) -> dict[str | None, Clock]:
        events = [*(Event(name, now, {"material": material}) for name in (KNOWN, REPORTED)), *more]
        docket = compute_docket(book, replace(case, events=events, respondent="business"), now, strict=False)
        return {clock.id: clock for clock in docket.clocks}

    running = clocks()
    calls = {key: running[one.clock] for key, one in rule.agencies.items() if one.clock in running}
    name, values = notice_to_town(book, "phone", urgent=bool(calls))
    running = clocks(Event(name, now, values))
    instructions = [
        Instruction(fill(duty.text, {"due": words.deadline(clock.due)} if clock and clock.due else {}), clock)
        for duty in rule.duties.values()
        if (clock := running.get(duty.clock)) or not duty.clock
    ]
    used = [*calls.values(), *(one.clock for one in instructions if one.clock and one.clock.kind != "retention")]
    readings = dict.fromkeys(name for clock in used for name in clock.readings)
    return Advice(
        material,
        choices(book, REPORTED, "material")[material],
        rule.materials[material],
        tuple(calls),
        tuple(instructions),
        tuple(book.explain(name, case.readings) for name in readings),
    )


def notice_to_town(book: Rulebook, method: str, *, urgent: bool) -> tuple[str, Mapping[str, str]]:
    """The step that telling the town amounts to: an emergency call, where its office is among those to be called."""
    office = rule_of(book).office
    if urgent and office in choices(book, EMERGENCY_TOLD, "agency"):
        return EMERGENCY_TOLD, {"method": method, "agency": office}
    return TOWN_TOLD, {"method": method}
