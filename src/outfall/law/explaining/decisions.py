"""What the attorney is asked to decide or to check: readings, oddities, gaps and amendments."""

from collections.abc import Iterator
from datetime import date

from outfall.law import words
from outfall.law.amendments.changes import CALLED, changes_in
from outfall.law.coverage import coverage
from outfall.law.explaining.outline import Entry, Line, Piece, entry, quote
from outfall.law.explaining.phrases import Voice
from outfall.law.explaining.substance import figure_words
from outfall.law.explaining.vocabulary import letter
from outfall.law.schema.parts import ClockEnd, HasStatus, Named, Part
from outfall.law.schema.references import walk
from outfall.law.schema.rulebook import Rulebook

_KINDS = CALLED | {"moments": "Defined term", "events": "Step", "tracks": "Proceeding", "approvals": "Kept on file"}


def readings(voice: Voice) -> Iterator[Entry]:
    book = voice.book
    resting = [(text, _consulted(book, rule, set())) for text, rule in _rules(voice)]
    for name, rule in book.readings.items():
        letters = {option: letter(place) for place, option in enumerate(rule.options)}
        chosen = book.chosen(name, voice.choices)
        options = (
            Line(f"Option {letters[key]}{' (the default)' * (key == rule.default)}: {text}")
            for key, text in rule.options.items()
        )
        whose = "The town has chosen" if voice.choices.get(name) == chosen else "No choice is recorded, so Outfall uses"
        affected = tuple(dict.fromkeys(Line(text) for text, used in resting if name in used))
        lines: list[Piece] = [
            rule.reason,
            Line("The options are", tuple(options)),
            f"{whose} option {letters[chosen]}",
            Line("It affects", affected) if affected else "No rule in this account turns on it",
        ]
        yield entry(rule.label, book.section(rule.cite), lines, f"Option {letters[chosen]} is in force")


def _rules(voice: Voice) -> Iterator[tuple[str, Part | tuple[Part, ...] | None]]:
    book = voice.book
    yield "The rule on closed days, and so each deadline that refers to it", book.counting
    for section, called in _KINDS.items():
        for rule in getattr(book, section).values() if section != "review" else ():
            yield f"{called} {quote(rule.label)}{voice.cited(getattr(rule, 'cite', ''))}", rule
    for verdict in book.discharges.rules:
        yield f"The verdict on a discharge{voice.cited(verdict.cite)}", verdict
    for one in filter(None, (book.costs, book.noncompliance, book.permits, *book.ledger.accounts.values())):
        yield one.label + voice.cited(one.cite), one
    yield "Fines that are imposed", book.fines
    yield "What counts as a prior offense", book.proven


def _consulted(book: Rulebook, rule: object, seen: set[Part]) -> set[str]:
    """The readings that a rule names, or that the deadlines and terms on which it depends do."""
    found = set()
    for _, part in walk(rule, ""):
        if name := vars(part).get("reading"):
            found.add(name)
        if isinstance(part, Named | ClockEnd | HasStatus):
            other = book.moments[part.moment] if isinstance(part, Named) else book.clocks[part.clock]
            if other not in seen:
                seen.add(other)
                found |= _consulted(book, other, seen)
    return found


def doubts(voice: Voice) -> Iterator[Entry]:
    book = voice.book
    notes = [*book.ordinance.notes, book.ordinance.cite_note]
    yield entry("Oddities in the text, and what was assumed", "", notes if any(notes) else ["The rulebook notes none"])
    unchecked = [
        Line(rule.label + voice.cited(rule.cite), tuple(figures))
        for rule in book.standards.values()
        if (figures := [Line(figure_words(key, one)) for key, one in rule.figures.items() if one.status != "checked"])
    ]
    if unchecked:
        yield entry("Figures that were not checked against their source", "", unchecked)
    if advised := [f"{one.label} ({one.cite})" for one in book.clocks.values() if one.advised]:
        yield entry("Deadlines that are good practice, and not law", "", advised)
    sections = coverage(book)
    named = [(f"{book.section(one.cite)}, {words.lower_first(one.about)}".rstrip("."), one) for one in sections]
    missing = [text for text, one in named if one.status == "missing"]
    none = "Every section that the rulebook lists is served by a rule, or is said to need none"
    unknown = "The rulebook does not list the ordinance's sections, so Outfall cannot tell"
    yield entry("Sections that are not covered", "", missing or [none if sections else unknown])
    if lacking := [f"{text}: {one.lacks}" for text, one in named if one.lacks]:
        yield entry("Sections that leave something to staff", "", lacking)
    if idle := [f"{text}: {one.note}" for text, one in named if one.status == "nothing"]:
        yield entry("Sections that are taken to need nothing from Outfall", "", idle)


def amendments(book: Rulebook, day: date) -> Iterator[Entry]:
    for version in book.history.versions if book.history else ():
        rule = version.amendment
        lines: list[Piece] = [
            f"It takes effect on {words.long_day(rule.effective)}, so this account does not yet include it"
            if rule.effective > day
            else f"It took effect on {words.long_day(rule.effective)}, and this account includes it",
            f"It {'also applies' if rule.pending else 'does not say that it applies'} to matters pending on that date",
            "It was entered by the town's staff" * rule.entered,
            rule.note,
        ]
        for one in changes_in(version):
            cite = f" ({book.section(one.cite)})" * bool(one.cite)
            lines.append(Line(f"{one.called} {quote(one.label)}{cite}", tuple(map(Line, one.lines))))
        yield entry(rule.label, rule.cite, lines, "Amendment")


def officers(book: Rulebook) -> Entry:
    duties = {
        "Enforces the ordinance": book.titles.enforcer,
        "May sign by delegation": book.titles.delegate,
        "Hears appeals": book.titles.appeals,
        "Reviews an appeal": book.titles.review,
    }
    lines = (
        f"{duty}: {one.title} ({book.section(one.cite)}). {one.note}".strip() for duty, one in duties.items() if one
    )
    return entry("Who acts", "", lines)
