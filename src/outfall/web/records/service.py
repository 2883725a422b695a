"""A record's proof of service: for each letter, written here or on paper, how it was sent and what came of that."""

from collections.abc import Iterator

from outfall.documents.record import Item, Part
from outfall.law import Rulebook, words
from outfall.law.record import Record
from outfall.law.state import Guesses
from outfall.law.timeline import Step
from outfall.web.matters.layout import Side
from outfall.web.records.exhibits import Exhibits
from outfall.web.records.selection import Selection
from outfall.web.records.working import by_party


def proof_of_service(selection: Selection, exhibits: Exhibits) -> Part:
    intro = "How each letter was served, as staff recorded it. Receipt is never presumed."
    texts = ("Proof of service", intro, "No letter or service is on record.")
    return by_party(selection, texts, lambda side: _items(selection, exhibits, side))


def _items(selection: Selection, exhibits: Exhibits, side: Side) -> Iterator[Item]:
    book, dossier = selection.book, selection.dossier
    entries = {str(entry.origin): entry for entry in dossier.steps_of(side.party)}
    steps = Record.read(book, dossier.case_for(side.party), selection.actor.now, Guesses()).steps
    for letter, service in _letters(book, [step for step in steps if step.event.id in entries]).items():
        entry = entries[letter.event.id or ""]
        issue = selection.issues.get(entry.origin)
        if issue and side.party and not dossier.same_party(issue.letter.party, side.party):
            continue
        # Many steps can have a letter, but need none.
        if entry.origin in selection.held_back or not (issue or service or letter.rule.instrument):
            continue
        facts = [] if issue else [("Letter", "Not written in Outfall")]
        if issue:
            facts.append(("Addressed to", ", ".join(issue.kept["page"]["recipient_lines"])))
        working, shown = [], exhibits.of(entry)
        for step in service:
            own = entries[step.event.id or ""]
            said = [step.event.describe(book), own.note, "This does not stand" if step.void else ""]
            said.append(f"Recorded {selection.recorded(own)}")
            working.append(" ".join(words.sentence(one) for one in said if one))
            shown += exhibits.of(own)
        yield Item(
            issue.letter.label if issue else entry.title,
            margin=words.day(entry.happened_on),
            marks=["Does not stand"] * letter.void,
            facts=facts,
            text="" if service else "No service is on record.",
            working=working,
            exhibits=sorted(set(shown)),
        )


def _letters(book: Rulebook, steps: list[Step]) -> dict[Step, list[Step]]:
    """Each step that is a letter, with the steps that send it and those that tell of its delivery."""
    awaited = [one.on for one in book.warnings.values() if one.kind == "mail"]
    # A rulebook marks no step as a delivery, but offers exactly those while one of its warnings about mail holds.
    deliveries = {
        name
        for name, rule in book.events.items()
        if any(repr(getattr(when, "happened", None)) in map(repr, awaited) for when in (rule.offer, rule.suggest))
    }
    services = {rule.served_by for rule in book.letters.values()}
    mailings = {name for selector in awaited for name in selector.event} - deliveries
    written = {rule.event for rule in book.letters.values()}
    letters: dict[Step, list[Step]] = {}
    for step in steps:
        above = next((one for one, own in letters.items() if step.parent is one or step.parent in own), None)
        if step.name in deliveries:
            beside = (one for one in reversed(letters) if one.parent is step.parent and one.name in mailings)
            letters.setdefault(above or next(beside, step), []).append(step)
        elif step.name in services and above:
            letters[above].append(step)
        elif step.name in mailings or step.name in services:
            letters[step] = [step]
        elif step.name in written or step.rule.instrument:
            letters[step] = []
    return letters
