"""Any letter on a made-up case, so that its wording can be read before there is a case to write it for."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

from outfall.law import words
from outfall.law.case import Case, Event
from outfall.law.ledger.party import rule_of
from outfall.law.letters.blanks import Trial
from outfall.law.letters.composing import Composition, compose, lawful_methods
from outfall.law.letters.terms import has_terms
from outfall.law.letters.wording import Wording
from outfall.law.schema.letters import Blank, LetterRule
from outfall.law.schema.money import account_names
from outfall.law.schema.parts import ClockEnd, Count
from outfall.law.schema.procedure import FieldRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.values import read_value, show_value

RESPONDENT = ("Robin Sample", "12 Madeup Lane", "Sampleton 00000")
ADDRESSEE = ("Alex Addressee", "3 Imaginary Square", "Sampleton 00000")
_GIVEN = {
    "respondent": RESPONDENT[0],
    "respondent_address": ", ".join(RESPONDENT[1:]),
    "owner": "Olive Owner",
    "property": "40 Pretend Road",
    "parcel": "000-0040",
    "case_number": "0000-001",
    "department": "(the department on the letterhead)",
    "office_address": "(the address on the letterhead)",
    "contact": "(the phone or e-mail on the letterhead)",
    "remittance_address": "(the address for payments)",
}


def compose_sample(
    book: Rulebook,
    kind: str,
    at: datetime,
    *,
    given: Mapping[str, str] | None = None,
    readings: Mapping[str, str] | None = None,
    wording: Wording | None = None,
    showing: str = "",
) -> Composition:
    """Every blank is filled. Where a choice decides which parts are printed, it favors the part named ``showing``."""
    book = book.on(at.astimezone(book.zone).date())
    rule = book.letters[kind]
    case = Case(_history(book, rule.event, at), readings=readings or {})
    answers = _answers(book, rule, at)
    trial = Trial(book, rule, case, at, answers)
    answers["method"] = next(iter(lawful_methods(trial) or rule.methods), None)
    for name, question in rule.questions.items():
        if question.within and (lawful := trial.fine(rule.blanks[question.within])):
            answers[name] = str(lawful.high if lawful.high.is_finite() else lawful.low)
    if showing in rule.parts:
        answers |= {name: wanted[0] for name, wanted in rule.parts[showing].when.items()}
    # What the rules can work out from the made-up case takes the place of these.
    known = {name: _stand_in(trial, blank) for name, blank in rule.blanks.items()}
    known |= _GIVEN | {"recipient": recipient(rule)[0]} | {name: text for name, text in (given or {}).items() if text}
    letter = compose(book, kind, case, at, answers, known, wording=wording)
    idle = {name: "(none under this ordinance)" for name in rule.blanks if not known[name]}
    return replace(letter, blanks={**idle, **letter.blanks})


def worked_out(book: Rulebook, kind: str, at: datetime) -> set[str]:
    """The blanks that the made-up case itself fills, with nothing standing in."""
    book = book.on(at.astimezone(book.zone).date())
    rule = book.letters[kind]
    return set(Trial(book, rule, Case(_history(book, rule.event, at)), at, _answers(book, rule, at)).blanks())


def recipient(rule: LetterRule) -> tuple[str, ...]:
    return ADDRESSEE if rule.to else RESPONDENT


def _history(book: Rulebook, name: str, at: datetime) -> list[Event]:
    """The finding, then each step that this one would follow, two days apart."""
    names = [name]
    while (follows := book.events[names[0]].follows) and follows[0] not in names:
        names.insert(0, follows[0])
    names = list(dict.fromkeys([book.correction.found, *names[:-1]]))
    events = []
    for place, one in enumerate(names):
        then = datetime.combine(at.date() - timedelta(days=2 * (len(names) - place)), time(10), book.zone)
        needed = {key: field for key, field in book.events[one].fields.items() if field.required}
        values = {key: read_value(field, _value(field, then), book.zone) for key, field in needed.items()}
        events.append(Event(one, then, values))
    return events


def _answers(book: Rulebook, rule: LetterRule, at: datetime) -> dict[str, Any]:
    answers: dict[str, Any] = {}
    for name, question in rule.questions.items():
        if question.ticks:
            answers[name] = list(getattr(book, question.ticks))[:1]
        elif question.each:
            answers[name] = [{key: _value(field, at) for key, field in book.events[question.each].fields.items()}]
        else:
            answers[name] = "\n".join(ADDRESSEE) if name == rule.to else _value(question, at)
    return answers


def _value(field: FieldRule, at: datetime) -> str:
    day = at.date() + timedelta(days=14 if field.lies == "ahead" or field.earliest or field.latest else -1)
    return {
        "choice": next(iter(field.choices), ""),
        "flag": "true",
        "date": f"{day} 19:00" if field.timed else str(day),
        "money": "100",
        "count": "3",
        "number": "2",
        "text": f"(Sample: {words.lower_first(field.label)})",
    }[field.type]


def _stand_in(trial: Trial, blank: Blank) -> str:
    """For a blank that rests on a step which the made-up case lacks."""
    book, at = trial.book, trial.at
    figure = blank.money.figure if blank.money else None
    accounts = [blank.money.account] if blank.money and blank.money.account else account_names(book)
    if figure == "terms" and not any(has_terms(book, one) for one in accounts):
        return ""
    if figure in ("discounted", "discount_until") and not any(rule_of(book, one).discounts for one in accounts):
        return ""
    if blank.summary or figure in ("working", "balances", "items", "payment_details", "terms"):
        return "- (A list drawn from the case)"
    if figure and figure not in ("interest_from", "discount_until"):
        return {"rate": "(the lawful rate)", "daily_interest": "$0.04"}.get(figure, "$100.00")
    if blank.fine:
        return str(trial.fine(Blank(fine=blank.fine)) or "(the lawful fine)")
    if blank.value:
        events = blank.value.of.event if blank.value.of else (trial.rule.event,)
        field = next(filter(None, (book.events[one].fields.get(blank.value.field or "") for one in events)), None)
        if field is None:
            return "1"
        if field.type != "date":
            return show_value(field, read_value(field, _value(field, at), book.zone))
    if blank.deadline:
        return f"by {words.long_day(at.date() + timedelta(days=14))}"
    ahead = isinstance(blank.day or blank.time, ClockEnd | Count)
    return words.long_day(at.date() + timedelta(days=14 if ahead else -1))
