"""The letters of an ordinance: what staff are asked, what is worked out, and the wording."""

import re
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Annotated, Any, Literal

from outfall.law.schema.basics import NOT_EMPTY, Many, Text, within
from outfall.law.schema.money import Figure
from outfall.law.schema.parts import Condition, Part, Source, Time
from outfall.law.schema.procedure import FieldRule, FieldType
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

BLANK = re.compile(r"\[([^\[\]\n]{1,60})\]")
"""A place in the wording that is filled in, written ``[last day to appeal]`` for ``last_day_to_appeal``."""

GIVEN = (
    *("town", "department", "ordinance", "enforcer", "appeals_body", "recipient", "property", "parcel"),
    *("case_number", "date_of_this_letter", "office_address", "contact", "remittance_address"),
    *("respondent", "respondent_address", "owner"),
)
"""The blanks that every letter has."""


def blank_name(words: str) -> str:
    return "_".join(words.lower().split())


def blanks_in(text: str) -> list[str]:
    return list(dict.fromkeys(map(blank_name, BLANK.findall(text))))


class Question(FieldRule):
    """Its answer fills the blank of the same name, and the field of that name on the letter's event."""

    type: FieldType = "text"
    ticks: Literal["violations", "remedies", "conditions"] | None = None
    """The rulebook's list from which any number are ticked."""
    deadline_for: str | None = None
    """A question that ticks remedies. This one must be answered when one of them needs a deadline."""
    within: str | None = None
    """A ``fine`` blank whose range the amount must lie in."""
    once: bool = False
    """Whether the answer must differ from that on every other such step that stands."""
    noted_on: Many[str] = ()
    """Events whose latest note is offered as the answer."""
    carried_from: str | None = None
    """Another letter, whose answer of the same name is offered."""
    remembered: bool = False
    """Whether the answer in the town's last such letter, to anyone, is offered."""
    suggest: Time | None = None
    drawn_from: (
        Literal[
            "summary",
            "lacking",
            "plan",
            "record",
            "waivers",
            "significant_user",
            "deficiencies",
            "monitoring",
            "schedule",
        ]
        | None
    ) = None
    """What a permit's file already shows, and is offered as the answer."""
    offers: Literal["practices"] | None = None
    """A list that the town keeps itself. The entries that are ticked become lines of the answer's text."""
    each: str | None = None
    """An event. The answer is rows of its fields, and issuing the letter records one such step for each row."""
    row: str = ""
    """The wording of one row, with those fields as blanks."""
    row_adds: dict[str, Text] = {}
    """By field: more wording for a row in which that field is filled in."""

    def problem(self) -> str | None:
        return "Give each and row together." if bool(self.each) != bool(self.row) else None


class Blank(Part):
    """Something worked out from the rules and the case, as it will stand once the letter is issued."""

    day: Time | None = None
    time: Time | None = None
    """As ``day``, with the hour where there is one."""
    value: Source | None = None
    """A field of an earlier step."""
    summary: Literal["history", "exposure", "deadlines", "faults"] | None = None
    """A list drawn from the party's docket as it stands before the letter."""
    money: Figure | None = None
    period: str | None = None
    """A clock, for its length."""
    deadline: str | None = None
    """A clock, for "by" its date or, until it has one, "within" its period after the moment that it awaits."""
    fine: str | None = None
    """A penalty, for the range of one ``tier`` or of the offenses committed ``on`` a day."""
    tier: Literal["next"] | Annotated[int, within(1, 100)] = 1
    """``next`` is the tier that this party has reached, for all the violations of the case."""
    on: Time | None = None
    each: bool = False
    """Whether the range ``on`` a day is for one violation, however many the case counts."""

    def problem(self) -> str | None:
        sources = (self.day, self.time, self.value, self.summary, self.money, self.period, self.deadline, self.fine)
        given = sum(source is not None for source in sources)
        return None if given == 1 else "Give one of day, time, value, summary, money, period, deadline and fine."


class Applies(Part):
    if_: Condition | None = None
    when: dict[str, Many[str]] = {}
    """Answers, one of which must have been chosen or ticked for each question named."""
    if_known: Many[str] = ()
    """Blanks without which it is left out."""


class Passage(Applies):
    """One part of the wording. Neighbors with the same heading are printed as one section."""

    label: Text
    before: str | None = None
    """The part that it is printed ahead of. Otherwise one that is added to a shared letter comes last."""
    heading: str = ""
    boxed: bool = False
    to_sign: Many[Text] = ()
    """Lines for the recipient to fill in. They make the part a form, which is enclosed on a page of its own."""
    text: Text
    required_by: str = ""
    """The section that requires it. Reworded, it must keep all of its blanks and the phrases in ``keep``."""
    keep: Many[Text] = ()
    sets: Many[str] = ()
    """Flags of the letter's event that are set when this part is printed."""

    def lost_from(self, text: str) -> list[str]:
        """The phrases to keep that ``text`` lacks."""
        return [phrase for phrase in self.keep if phrase.lower() not in " ".join(text.lower().split())]

    def problem(self) -> str | None:
        lost = self.lost_from(self.text)
        return f'The phrase to keep, "{lost[0]}", is not in the text.' if lost else None


class Line(Applies):
    """A line for staff or for the page, where it applies."""

    text: Text


class Method(Line):
    in_person: bool = False
    """Whether the letter ends with a box in which whoever serves it notes the date and time."""
    mailed: bool = False
    """Whether it needs an address that the post office can deliver to."""


class LetterRule(Part):
    label: Text
    title: Text
    event: str
    """The step that issuing it records."""
    fixed: dict[str, str] = {}
    """Fields of that step which this letter settles, where several letters share one event."""
    also: str | None = None
    """A further step that is recorded under it, with the answers that have the names of its fields."""
    to: str | None = None
    """A question whose answer is the name and address, for a letter about the party that goes to someone else."""
    passed_on: bool = False
    """Whether the party is meant to hand it to someone else, so that it must not carry their private link."""
    served_by: str | None = None
    """The step that records its service."""
    signers: Many[Text] = ()
    """Other titles by which the ordinance knows its enforcer. Whoever holds one signs without a delegation."""
    office: str = ""
    """Another office from which it comes, such as a hearing board. It heads the letter and stands under the name."""
    signed_by: str | None = None
    """A question whose answer is the name of whoever signs for that office, with any title on the next line."""
    return_address: str | None = None
    """A question whose answer, if there is one, is the address of that office."""
    methods: dict[str, Method] = {}
    """The lawful ways to serve it, each with the line that is printed."""
    questions: dict[str, Question] = {}
    blanks: dict[str, Blank] = {}
    facts: dict[str, Text] = {}
    """The table under the title. A row with an unknown blank is left out."""
    parts: Annotated[dict[str, Passage], NOT_EMPTY]
    copies: Many[Text] = ()
    cautions: tuple[Line, ...] = ()
    """What staff must see before they issue it."""
    afterwards: Many[Text] = ()
    """What staff must do once it is issued, besides serving it."""

    def __init__(self, **values: Any) -> None:
        parts: dict[str, Passage] = values["parts"]
        order = list(parts)
        for name, part in parts.items():
            if part.before in parts and part.before != name:
                order.remove(name)
                order.insert(order.index(part.before), name)
        super().__init__(**values | {"parts": {name: parts[name] for name in order}})

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        return _names_used(book, self)

    def problem(self) -> str | None:
        return "Give office and signed_by together." if bool(self.office) != bool(self.signed_by) else None


def _names_used(book: "Rulebook", rule: LetterRule) -> Iterator[Use]:
    questions, blanks = rule.questions.values(), rule.blanks.values()
    yield "event", [rule.event, rule.served_by, *(name for one in questions for name in one.noted_on)], book.events
    if rule.also:
        yield "event", [rule.also], book.events
        asked = [name for name, field in book.events[rule.also].fields.items() if field.required]
        yield "question for the field", asked, rule.questions
    fields = book.events[rule.event].fields
    needed = [name for name, field in fields.items() if field.required]
    recorded = [one.money.records for one in blanks if one.money and one.money.records]
    yield "question for the field", needed, [*rule.questions, *rule.fixed, *recorded]
    yield "field", recorded, fields
    yield "field", rule.fixed, fields
    for name, value in rule.fixed.items():
        yield f"{name} value", [value], fields[name].choices or ("true", "false")
    yield "question", [rule.to, rule.signed_by, rule.return_address], rule.questions
    for one in (one for one in questions if one.each):
        yield "event", [one.each], book.events
        used = [*one.row_adds, *blanks_in(" ".join([one.row, *one.row_adds.values()]))]
        yield "field", used, book.events[one.each or ""].fields
    flags = [name for name, field in fields.items() if field.type == "flag"]
    yield "flag of the letter's event", [name for part in rule.parts.values() for name in part.sets], flags
    service = book.events[rule.served_by].fields.get("method") if rule.served_by else None
    yield "method of service", rule.methods, service.choices if service else ()
    yield "letter", [one.carried_from for one in questions], book.letters
    remedies = [name for name, one in rule.questions.items() if one.ticks == "remedies"]
    yield "question that ticks remedies", [one.deadline_for for one in questions], remedies
    yield "fine blank", [one.within for one in questions], [name for name, one in rule.blanks.items() if one.fine]
    yield "penalty", [one.fine for one in blanks], book.penalties
    counted = [name for name, clock in book.clocks.items() if clock.counted]
    yield "clock of one fixed length", [one.period for one in blanks], counted
    yield "clock", [one.deadline for one in blanks], book.clocks
    yield "part", [one.before for one in rule.parts.values()], rule.parts
    known = [*GIVEN, *rule.questions, *rule.blanks]
    options: dict[str, Collection[str]] = {"method": rule.methods}
    for name, one in rule.questions.items():
        options[name] = getattr(book, one.ticks) if one.ticks else one.choices or ("true", "false")
    lines: list[Passage | Line] = [*rule.parts.values(), *rule.methods.values(), *rule.cautions]
    for text in (*(line.text for line in lines), *rule.facts.values(), *rule.afterwards):
        yield "blank", blanks_in(text), known
    for line in lines:
        yield "blank", line.if_known, known
        yield "question", line.when, options
        for name, wanted in line.when.items():
            yield f"{name} answer", wanted, options[name]
