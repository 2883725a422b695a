"""Composing a letter: its wording filled in for one case, and whatever keeps it from being issued."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from outfall.law import words
from outfall.law.case import Case
from outfall.law.findings import misplaced
from outfall.law.letters.blanks import Answers, Trial, fill, ticked
from outfall.law.letters.wording import Edit, Wording, blank_fault, bracketed, typed_figures, wording_fault
from outfall.law.schema.letters import GIVEN, Passage, Question, blanks_in
from outfall.law.schema.procedure import FieldRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.values import Value, day_of

_STANDARD_CHANGED = "The standard wording changed after you edited it. Check yours and save it again."


@dataclass(frozen=True)
class Gap:
    """Something that keeps a letter from being issued. ``name`` is the question, blank or part to be mended."""

    kind: Literal["answer", "given", "case", "wording", "standard"]
    """``wording`` is this letter's own, and ``standard`` the town's."""
    name: str
    message: str


@dataclass(frozen=True)
class Written:
    """A part as it stands in this letter."""

    name: str
    rule: Passage
    wording: str
    """With its blanks still in brackets."""
    text: str
    edited: bool
    towns_own: bool
    """Whether the town has its own standard wording for it."""
    complete: bool


@dataclass(frozen=True)
class Miscount:
    """The letter names another number of violations than the case counts for its party."""

    named: int
    counted: int

    def __str__(self) -> str:
        return (
            f"The letter names {words.count(self.named, 'violation')}, but the case counts {self.counted} for this "
            "party. Fines are worked out from the case's count."
        )


@dataclass(frozen=True)
class Composition:
    parts: tuple[Written, ...]
    facts: tuple[tuple[str, str], ...]
    delivery: str
    in_person: bool
    blanks: Mapping[str, str]
    values: Mapping[str, Value]
    """The fields of the step that issuing it records."""
    follows: str | None
    """The ``id`` of the step that it follows, where staff chose one."""
    further: tuple[tuple[str, Mapping[str, Value]], ...]
    """The event and fields of each step that is recorded under it, such as an order's milestones."""
    gaps: tuple[Gap, ...]
    cautions: tuple[str, ...]
    afterwards: tuple[str, ...]
    miscount: Miscount | None


def compose(
    book: Rulebook,
    kind: str,
    case: Case,
    at: datetime,
    answers: Answers,
    given: Mapping[str, str],
    edits: Mapping[str, Edit] | None = None,
    wording: Wording | None = None,
) -> Composition:
    """The letter as it would be issued ``at`` a moment. ``given`` fills the blanks that only the town's records can."""
    book = book.on(at.astimezone(book.zone).date())
    rule, edits = book.letters[kind], edits or {}
    wording = wording or Wording(rule)
    trial = Trial(book, rule, case, at.astimezone(book.zone), answers)
    known = {
        "town": book.town.name,
        "ordinance": book.ordinance.title,
        "enforcer": book.titles.enforcer.title,
        "appeals_body": book.titles.appeals.title if book.titles.appeals else "",
        "date_of_this_letter": words.long_day(trial.at),
        **{name: text for name, text in given.items() if text.strip()},
        **trial.blanks(),
    }
    gaps = list(answer_gaps(trial))
    cautions = [
        book.ordinance.cite_note,
        *trial.coming_changes(),
        *(fill(one.text, known) for one in rule.cautions if trial.applies(one, known)),
    ]
    parts, reviews = [], wording.to_review()
    cautions += [reason for name, reason in reviews.items() if name in wording.parts and name not in rule.parts]
    for name, passage in wording.passages().items():
        edit, standard = edits.get(name), wording.standard(name)
        text = edit.text if edit else standard
        if not trial.applies(passage, known):
            if edit:
                cautions.append(f'Your wording for "{passage.label}" is not used: that part no longer applies.')
            continue
        # The town's paragraph is written for every letter, and must not hold up one that it does not fit.
        lacking = [one for one in blanks_in(text) if one not in known and one not in GIVEN]
        if lacking and name in wording.added and not edit and name not in reviews:
            text = ""
            cautions.append(f'"{passage.label}" is left out, since this letter has no {bracketed(lacking[0])}.')
        own = [Gap("standard", name, reviews[name])] if name in reviews else []
        if edit and (fault := _STANDARD_CHANGED if edit.standard != standard else wording_fault(passage, text)):
            own.append(Gap("wording", name, fault))
        own += _blank_gaps(trial, text, known)
        # A range that is unknown because of a bad answer is that answer's fault, and is reported once.
        answers_lacking = any(gap.kind == "answer" for gap in gaps)
        gaps += [gap for gap in own if not (gap.kind == "case" and answers_lacking)]
        wrong = {gap.name for gap in gaps if gap.kind == "answer"} & set(blanks_in(text))
        towns_own = name in wording.parts or name in wording.added
        parts.append(Written(name, passage, text, fill(text, known), bool(edit), towns_own, not own and not wrong))
        if edit and (fault := blank_fault(rule, text)):
            cautions.append(f'Your wording for "{passage.label}" is printed with its brackets. {fault}')
        if typed := typed_figures(text, standard):
            cautions.append(
                f'Your wording for "{passage.label}" has {words.listing(typed)} typed in. Check it against the case: '
                "unlike a blank in brackets, it is not kept up to date."
            )
    method = rule.methods.get(str(answers.get("method")))
    values = {name: value for name, value in trial.values.items() if name in book.events[rule.event].fields}
    values |= {flag: True for part in parts if part.text.strip() for flag in part.rule.sets}
    further = [(rule.questions[name].each or "", row) for name, rows in trial.rows.items() for row in rows]
    if rule.also:
        further.append(
            (rule.also, {key: one for key, one in trial.values.items() if key in book.events[rule.also].fields})
        )
    miscount = _miscount(trial)
    return Composition(
        parts=tuple(parts),
        facts=tuple((label, fill(text, known)) for label, text in rule.facts.items() if _all_known(text, known)),
        delivery=fill(method.text, known) if method else "",
        in_person=bool(method and method.in_person),
        blanks=known,
        values=values,
        follows=trial.event.answers,
        further=tuple(further),
        gaps=tuple({(gap.kind, gap.name): gap for gap in reversed(gaps)}.values())[::-1],
        cautions=tuple(filter(None, [*cautions, str(miscount or "")])),
        afterwards=tuple(fill(text, known) for text in rule.afterwards if _all_known(text, known)),
        miscount=miscount,
    )


def lawful_methods(trial: Trial) -> list[str]:
    return [name for name, line in trial.rule.methods.items() if trial.applies(line, {})]


def answer_gaps(trial: Trial) -> Iterator[Gap]:
    """What is missing from the answers, or wrong with them."""
    for name, question in trial.rule.questions.items():
        if message := _answer_fault(trial, name, question):
            yield Gap("answer", name, message)
    if trial.rule.methods and trial.answers.get("method") not in lawful_methods(trial):
        yield Gap("answer", "method", "Choose one of the lawful ways to serve it.")


def _answer_fault(trial: Trial, name: str, question: Question) -> str | None:
    book, value = trial.book, trial.values.get(name)
    if question.ticks:
        chosen = set(ticked(trial.answers, name)) & set(getattr(book, question.ticks))
        return "Tick at least one." if question.required and not chosen else None
    if question.each:
        return _rows_fault(trial, name, question)
    if value is None:
        ordered = [
            remedy for key, remedy in book.remedies.items() if key in ticked(trial.answers, question.deadline_for or "")
        ]
        if remedy := next((one for one in ordered if one.needs_deadline), None):
            return f'Give a date: "{remedy.label}" ({book.section(remedy.cite)}) cannot be ordered without a deadline.'
        return "This is required." if question.required else None
    if fault := _date_fault(trial, question, value):
        return fault
    if question.at_most and (most := trial.values.get(question.at_most)) is not None and _exceeds(value, most):
        return f"This cannot be more than {words.lower_first(trial.rule.questions[question.at_most].label)}."
    if question.once and trial.repeats(name):
        return f"Another {words.lower_first(trial.rule.label)} that stands already covers this."
    for blank in trial.rule.blanks.values():
        if blank.fine and getattr(blank.on, "field", None) == name and trial.fine(blank) is None:
            return (
                "The case shows no offense on that day. It must be from the day the violation was found until it ended."
            )
    if question.within and isinstance(value, Decimal):
        blank = trial.rule.blanks[question.within]
        if (lawful := trial.fine(blank)) and not lawful.low <= value <= lawful.high:
            penalty = book.penalties[blank.fine or ""]
            miscount = _miscount(trial)
            return (
                f"The fine for this offense is {lawful} ({book.section(penalty.cite)}), counting prior offenses and "
                f"those of this case before it. {words.money(value)} is outside that."
                + (f" {miscount} The saved draft offers to change it." if miscount else "")
            )
    return None


def _exceeds(value: Value, most: Value) -> bool:
    return isinstance(value, int | Decimal) and isinstance(most, int | Decimal) and value > most


def _date_fault(trial: Trial, rule: FieldRule, value: Value | None) -> str | None:
    if not isinstance(value, date):
        return None
    if rule.lies and misplaced(rule.lies, day_of(value), trial.at.date()):
        side = "before" if rule.lies == "ahead" else "after"
        return f"{words.long_day(value)} is {side} the date of the letter, {words.long_day(trial.at)}."
    return "Give the time of day as well." if rule.timed and not isinstance(value, datetime) else None


def _rows_fault(trial: Trial, name: str, question: Question) -> str | None:
    for number, row in enumerate(trial.rows[name], 1):
        fields = trial.book.events[question.each or ""].fields
        for key, rule in fields.items():
            lacking = rule.required and key not in row
            fault = "This is required." if lacking else _date_fault(trial, rule, row.get(key))
            if key in row and rule.at_most in row and _exceeds(row[key], row[rule.at_most]):
                fault = f"This cannot be more than {words.lower_first(fields[rule.at_most].label)}."
            if fault:
                return f"Row {number}, {words.lower_first(rule.label)}: {fault}"
    return "Fill in at least one row." if question.required and not trial.rows[name] else None


def _blank_gaps(trial: Trial, text: str, known: Mapping[str, str]) -> Iterator[Gap]:
    for blank in blanks_in(text):
        if blank in known:
            continue
        if blank in trial.rule.questions:
            yield Gap("answer", blank, "This is required.")
        elif blank in GIVEN:
            yield Gap("given", blank, f"The {blank.replace('_', ' ')} is missing.")
        elif blank in trial.rule.blanks:
            yield Gap("case", blank, f"The case does not yet show the {blank.replace('_', ' ')}.")


def _miscount(trial: Trial) -> Miscount | None:
    for name, question in trial.rule.questions.items():
        named = len(ticked(trial.answers, name))
        if question.ticks == "violations" and named and named != trial.case.violations:
            return Miscount(named, trial.case.violations)
    return None


def _all_known(text: str, known: Mapping[str, str]) -> bool:
    return all(name in known for name in blanks_in(text))
