"""A spill arranged for the page of its case."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from uuid import uuid4

from outfall.law.results import Clock
from outfall.law.schema import spills as names
from outfall.law.spills import Advice, advise
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.layout import Button, step_button
from outfall.web.matters.models import Entry, Party
from outfall.web.matters.steps import role_for
from outfall.web.spills.directory import Callee, Directory
from outfall.web.spills.situation import Spill, spills_of
from outfall.web.towns.access import Actor

COST = "cost_recorded"


@dataclass(frozen=True)
class Call:
    callee: Callee
    due: bool
    """Whether the ordinance calls for it, for the material as it is now known."""
    tries: list[tuple[Entry, str]]
    """Each recorded call, with its result in words."""
    key: str

    @property
    def made(self) -> bool:
        return any(entry.values["result"] != names.NO_ANSWER for entry, _ in self.tries)


@dataclass(frozen=True)
class Work:
    """Containment or cleanup."""

    title: str
    entry: Entry | None
    details: list[tuple[str, str]]
    clock: Clock | None
    button: Button | None


@dataclass(frozen=True)
class Responsible:
    party: Party
    known: Entry
    awaited: list[str]
    overdue: list[str]
    buttons: list[Button]


@dataclass(frozen=True)
class Panel:
    spill: Spill
    advice: Advice
    calls: list[Call]
    work: list[Work]
    responsible: list[Responsible]
    spent: Decimal
    unsorted: Decimal
    """The part of it that has no kind yet, and so cannot be billed."""
    cost: Button | None
    can_act: bool

    @property
    def outstanding(self) -> int:
        return sum(call.due and not call.made for call in self.calls)

    @property
    def settled(self) -> bool:
        theirs = any(one.awaited for one in self.responsible)
        return not theirs and not any(clock.awaited for clock in self.spill.clocks.values())


def panels(actor: Actor, dossier: Dossier) -> list[Panel]:
    """Latest first."""
    if not (spills := spills_of(dossier, actor.now)):
        return []
    directory, found, can_act = Directory.of(actor), [], actor.can_inspect and dossier.matter.is_open
    cost = step_button(actor, dossier.matter, COST, None) if _allowed(actor, dossier, [COST]) else None
    costs = [step for step in dossier.steps if step.name == COST and not step.history]
    spent = sum((Decimal(step.values["amount"]) for step in costs), Decimal())
    unsorted = sum((Decimal(step.values["amount"]) for step in costs if "category" not in step.values), Decimal())
    for spill in reversed(spills):
        advice = advise(dossier.book, spill.material, actor.now, dossier.case_for(None))
        work = [
            _work(actor, dossier, spill, "Containment", names.CONTAINED),
            _work(actor, dossier, spill, "Cleanup", names.CLEANED_UP),
        ]
        responsible = [_responsible(actor, dossier, party, known) for party, known in spill.known.items()]
        calls = _calls(directory, spill, advice)
        found.append(Panel(spill, advice, calls, work, responsible, spent, unsorted, cost, can_act))
    return found


def _calls(directory: Directory, spill: Spill, advice: Advice) -> list[Call]:
    """Those on the list now, then anyone else who was called."""
    results = names.choices(spill.book, names.CALLED, "result")
    callees = [*directory.required(advice.calls), *directory.further(urgent=bool(advice.calls))]
    tries: dict[str, list[tuple[Entry, str]]] = {callee.name: [] for callee in callees}
    for entry in spill.named(names.CALLED):
        callee = directory.agencies.get(entry.values.get("agency")) or Callee(entry.values.get("called", "Not stated"))
        if callee.name not in tries:
            callees.append(callee)
        tries.setdefault(callee.name, []).append((entry, results[entry.values["result"]]))
    return [Call(callee, callee.agency in advice.calls, tries[callee.name], uuid4().hex) for callee in callees]


def _work(actor: Actor, dossier: Dossier, spill: Spill, title: str, event: str) -> Work:
    rules = dossier.book.clocks
    clock = next(
        (one for one in spill.clocks.values() if any(event in by.event for by in rules[one.id].met_by[:1])), None
    )
    entry, buttons = spill.last(event), _buttons(actor, dossier, None, spill.report, event)
    wanted = clock is not None and clock.awaited
    details = dossier.event(entry).details(dossier.book) if entry else []
    return Work(title, entry, details, clock, buttons[0] if buttons and wanted else None)


def _responsible(actor: Actor, dossier: Dossier, party: Party, known: Entry) -> Responsible:
    own = (names.KNOWN, names.TOWN_TOLD, names.EMERGENCY_TOLD, names.WRITTEN_TO)
    starts = {str(step.origin) for step in dossier.steps_of(party) if step.name in own}
    owed = [clock for clock in dossier.docket(party, actor.now).clocks if clock.started_by in starts]
    events = [names.WRITTEN_TO, *([names.RECORD_SEEN] if any(one.kind == "retention" for one in owed) else [])]
    awaited = [clock.label for clock in owed if clock.awaited]
    overdue = [clock.label for clock in owed if clock.status == "overdue"]
    return Responsible(party, known, awaited, overdue, _buttons(actor, dossier, party, known, *events))


def _buttons(actor: Actor, dossier: Dossier, party: Party | None, under: Entry, *events: str) -> list[Button]:
    values = {"answers": str(under.origin)}
    return [step_button(actor, dossier.matter, name, party, values) for name in _allowed(actor, dossier, events)]


def _allowed(actor: Actor, dossier: Dossier, events: Sequence[str]) -> list[str]:
    known = [name for name in events if name in dossier.book.events and dossier.matter.is_open]
    return [name for name in known if actor.role >= role_for(dossier.book, name)]
