"""Signs that a step is being recorded by mistake. The engine takes any record as it is; a clerk should be asked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from outfall.law import Case, Docket, Event, Rulebook, overfining, words
from outfall.law.hearings import set_for_later
from outfall.law.ledger.checks import amount_doubts
from outfall.law.permits import of_the_permit
from outfall.law.values import day_of
from outfall.web.approvals.consulting import excuses
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry


class Caution(NamedTuple):
    id: str
    event: str | None
    label: str
    why: tuple[str, ...]


Source = Callable[[Dossier, Sequence[Event]], Iterable[Caution]]
_sources: list[Source] = []


def add_source(source: Source) -> None:
    """An app with doubts of its own about new steps calls this from its ``ready``."""
    _sources.append(source)


def about_new_steps(
    dossier: Dossier, own: Sequence[Event], events: Sequence[Event], before: Docket
) -> Iterator[Caution]:
    """``events`` are all of one party's events as they would be, ``own`` among them."""
    for event in (one for one in own if not one.history):
        said = words.sentence(event.describe(dossier.book))
        others = [one for one in events if one.id != event.id and not one.history]
        for name, label, text in (*_repeated(event, others), *_out_of_order(dossier, event, others)):
            yield Caution(name, event.id, label, (said, text))
        if event.name == dossier.book.correction.found and event.id not in [_id(step) for step in dossier.steps]:
            doubts = (*_new_finding(dossier, before), *excuses(dossier, event.at))
            yield from (Caution(name, event.id, label, (said, text)) for name, label, text in doubts)
    for source in _sources:
        yield from source(dossier, own)


def about_striking(dossier: Dossier, struck: Entry, events: Sequence[Event]) -> Iterator[Caution]:
    book = dossier.book
    if not book.events[struck.name].presumed or any(one.name == struck.name for one in events):
        return
    if later := [words.sentence(one.describe(book)) for one in events if struck.name in book.events[one.name].follows]:
        text = "They go on counting. If they never happened either, strike them out too."
        yield Caution("relied_on", _id(struck), "Later steps rest on this one", (" ".join(later), text))


def about_hearings(book: Rulebook, case: Case, own: Sequence[Event]) -> Iterator[Caution]:
    for event in own:
        if at := set_for_later(book, case, event):
            text = f"It is set for {words.day(day_of(at))}. If it was moved, record the new date and its notice first."
            why = (words.sentence(event.describe(book)), text)
            yield Caution("heard_early", event.id, "This is before the day set for the hearing", why)


def about_money(book: Rulebook, case: Case, own: Sequence[Event], before: Docket, after: Docket) -> list[Caution]:
    """A doubt about a total leaves out those about the amounts in it."""
    found = [
        Caution(one.id, one.event, one.label, one.why) for one in overfining.doubts(book, case, own, before, after)
    ]
    reduces = book.fines and any(event.name in book.fines.reduced_by for event in own)
    if after.credit > before.credit and after.annulled == before.annulled and not reduces:
        text = f"It would leave {words.money(after.credit)} overpaid. Check the amount."
        found.insert(0, Caution("overpaid", None, "This is more than is owed", (text,)))
    if totals := [one for one in found if one.event is None]:
        return totals
    return found + [
        Caution(name, one.id, label, why) for one in own for name, label, why in amount_doubts(book, case, one)
    ]


def _id(entry: Entry) -> str:
    return str(entry.origin)


def _repeated(event: Event, others: Sequence[Event]) -> Iterator[tuple[str, str, str]]:
    alike = (one for one in others if None in (one.answers, event.answers) or one.answers == event.answers)
    if any((one.name, one.values, day_of(one.at)) == (event.name, event.values, day_of(event.at)) for one in alike):
        text = "Record this one only if it really happened a second time."
        yield "repeat", "The same step is already on record for that day", text


def _out_of_order(dossier: Dossier, event: Event, others: Sequence[Event]) -> Iterator[tuple[str, str, str]]:
    book, rule = dossier.book, dossier.book.events[event.name]
    ends_it = event.name in (*book.correction.claimed.event, *book.correction.confirmed.event)
    kinds = (book.correction.found,) if ends_it else rule.follows
    earlier = [one for one in others if one.name in kinds]
    if earlier and all(day_of(one.at) > day_of(event.at) for one in earlier):
        first = words.lower_first(min(earlier, key=lambda one: day_of(one.at)).describe(book))
        yield "out_of_order", "These dates are out of order", f"It should come after this: {first}. Check both dates."
    elif kinds and not earlier and book.events[kinds[-1]].presumed and not _decides_a_permit(book, event):
        lacking = words.lower_first(book.events[kinds[0]].label)
        text = f"Nothing on record says: {lacking}. If that happened, record it first, so that its deadlines count."
        yield "lacks_earlier", "An earlier step is not on record", text


def _decides_a_permit(book: Rulebook, event: Event) -> bool:
    """A denial is an order, so that it can be appealed, but it rests on no violation."""
    letters = (one for one in book.letters.values() if one.event == event.name and one.also)
    return any(of_the_permit(book, one.also or "") and one.fixed.items() <= event.values.items() for one in letters)


def _new_finding(dossier: Dossier, before: Docket) -> Iterator[tuple[str, str, str]]:
    if dossier.verdict and dossier.verdict.values["verdict"] == "exempt":
        text = f"The verdict on this case is that the discharge is allowed ({dossier.verdict.values['section']})."
        yield "found_allowed", "This discharge was found to be allowed", text
    if before.proven_offenses:
        text = (
            "An offense proven in this case raises the fine only in another case. Open a new one for a new violation."
        )
        yield "found_after_proof", "This may belong in a new case", text
