"""What fills a letter's blanks: the answers that staff gave, and what the rules make of the case."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.amendments.penalties import assess_by_day
from outfall.law.case import Case, Event
from outfall.law.exclusions import bar, governing
from outfall.law.ledger.figures import figure
from outfall.law.ledger.fines import next_fine
from outfall.law.letters.deadlines import counted_period, deadline
from outfall.law.letters.summaries import Summaries
from outfall.law.letters.terms import fine_limits
from outfall.law.pricing import Range, added, range_of
from outfall.law.ranges import trial_scope
from outfall.law.record import standing_of
from outfall.law.schema.letters import BLANK, Applies, Blank, LetterRule, Question, blank_name
from outfall.law.schema.parts import Source, Time
from outfall.law.schema.penalties import PenaltyRule
from outfall.law.schema.procedure import FieldRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.scope import Scope
from outfall.law.standing import Standing
from outfall.law.tiers import ladder, scales_for
from outfall.law.timeline import Point
from outfall.law.values import Moment, Value, day_of, read_value, show_value
from outfall.readers.errors import InputError

Answers = Mapping[str, Any]
"""By question: the text of a value as a case file would give it, the names that were ticked, or rows of such texts."""
ANSWERS = "answers"
"""The key among them for the ``id`` of the step that the letter follows, where there is a choice."""


@dataclass(frozen=True)
class FineRange:
    low: Decimal
    high: Decimal

    def __str__(self) -> str:
        if not self.high:
            return "no fine"
        plain = self.low or self.high.is_infinite()
        return words.money_range(self.low, self.high) if plain else f"up to {words.money(self.high)}"


def ticked(answers: Answers, name: str) -> list[str]:
    """An answer as a list, whether it is one choice or several ticks."""
    answer = answers.get(name) or []
    return [answer] if isinstance(answer, str) else list(answer)


class Trial:
    """The case as it would stand with the letter issued ``at`` a moment."""

    def __init__(self, book: Rulebook, rule: LetterRule, case: Case, at: datetime, answers: Answers) -> None:
        self.book, self.rule, self.case, self.at, self.answers = book, rule, case, at, answers
        plain = {name: one for name, one in rule.questions.items() if not (one.ticks or one.each)}
        self.values = self._read(plain, answers) | self._read(book.events[rule.event].fields, rule.fixed)
        self.rows = {
            name: [self._read(book.events[one.each].fields, row) for row in answers.get(name) or ()]
            for name, one in rule.questions.items()
            if one.each
        }
        follows = next((one.id for one in case.events if one.id and one.id == answers.get(ANSWERS)), None)
        self.event = Event(rule.event, at, self.values, answers=follows)
        # A defective step starts no clock, but a letter that staff issue all the same must still state its periods.
        self.scope = trial_scope(book, case, self.event)
        self._summaries = Summaries(book, case, at)
        for money in (blank.money for blank in rule.blanks.values()):
            if money and money.records and (amount := figure(self.scope, money)) is not None:
                self.values[money.records] = amount

    def _read(self, rules: Mapping[str, FieldRule], answers: Answers) -> dict[str, Value]:
        values = {}
        for name, rule in rules.items():
            if (answer := answers.get(name)) and str(answer).strip():
                with suppress(InputError):  # Given under an earlier rulebook. It counts as unanswered.
                    values[name] = read_value(rule, answer, self.book.zone)
        return values

    def blanks(self) -> dict[str, str]:
        """Each blank that is known, in words."""
        found = {name: self._answer(name, question) for name, question in self.rule.questions.items()}
        found |= {name: self._worked_out(blank) for name, blank in self.rule.blanks.items()}
        return {name: text for name, text in found.items() if text}

    def applies(self, line: Applies, known: Mapping[str, str]) -> bool:
        return (
            all(name in known for name in line.if_known)
            and all(set(ticked(self.answers, name)) & set(wanted) for name, wanted in line.when.items())
            and self.scope.holds(line.if_)
        )

    def moment(self, expression: Time | None) -> Moment | None:
        point = self.scope.time(expression)
        return point.value if isinstance(point, Point) else None

    def fine(self, blank: Blank) -> FineRange | None:
        """The lawful range. For a day, it is what that day's offenses add to the penalty, and None if it has none."""
        name, standing = blank.fine or "", Standing(self.scope.state)
        if bar(standing, name):
            return FineRange(NOTHING, NOTHING)
        if blank.on is None and blank.tier == "next":
            lawful = next_fine(self.scope, governing(standing, name))
            return FineRange(lawful.low, lawful.high) if lawful else None
        if blank.on is None:
            rule = self.book.penalties[name]
            scopes = self._runs(rule)
            tiers = [ladder(scale)[: int(blank.tier)][-1] for scale in scales_for(scopes, rule, [])]
            ends = [range_of(scopes, tier, []) for tier in tiers]
            return FineRange(min(low for low, _ in ends), max(high for _, high in ends)) if ends else None
        if (moment := self.moment(blank.on)) is None or not self.book.ordinance.effective <= day_of(
            moment
        ) <= self.at.date():
            return None
        case = replace(self.case, violations=1) if blank.each else self.case
        before, after = (self._penalty(case, name, day_of(moment) - timedelta(days=back)) for back in (1, 0))
        return FineRange(*added(before[1], after[1])) if after[0] > before[0] else None

    def repeats(self, name: str) -> bool:
        """Whether another such step that stands has the same answer."""
        state = self.scope.state
        others = [step for step in state.steps if step.name == self.event.name and step.event is not self.event]
        held = [step.event.values.get(name) for step in others if not step.void and not state.annulment(step)]
        return self.values[name] in [day_of(value) if isinstance(value, date) else value for value in held]

    def coming_changes(self) -> Iterator[str]:
        """An act that is passed and not yet in effect may govern by the time that the letter is served or disobeyed."""
        blanks = self.rule.blanks.values()
        stated = [("penalties", one.fine) for one in blanks if one.fine]
        stated += [("clocks", clock) for one in blanks if (clock := one.period or one.deadline)]
        for version in self.book.history.after(self.at.date()) if self.book.history else ():
            labels = [f'"{getattr(self.book, key[0])[key[1]].label}"' for key in stated if key in version.touched]
            if labels:
                act = version.amendment
                yield (
                    f"{act.cite} changes {words.listing(dict.fromkeys(labels))} from {words.long_day(act.effective)}. "
                    "This letter states the text that is in effect today."
                )

    def _runs(self, rule: PenaltyRule) -> list[Scope]:
        standing = Standing(self.scope.state)
        return [self.scope, *(one for run in rule.runs for one in standing.chosen_by(run.starts))]

    def _limits(self, blank: Blank) -> str:
        if blank.on:
            return ""
        if blank.tier == "next":
            rule = self.book.penalties[governing(Standing(self.scope.state), blank.fine or "")]
            # A sum that is being imposed has its limits worked in, under the text that governed its days.
            imposes = self.book.fines and self.rule.event in self.book.fines.ranges
            return "" if imposes else fine_limits(rule, scales_for(self._runs(rule), rule, []), None)
        rule = self.book.penalties[blank.fine or ""]
        return fine_limits(rule, scales_for(self._runs(rule), rule, []), blank.tier)

    def _penalty(self, case: Case, name: str, day: date) -> tuple[int, Range]:
        standing = standing_of(self.book, case, day)
        name = governing(standing, name)
        found = assess_by_day(standing, name, on=self.at.date())
        return (found.offenses, (found.min, found.max)) if found else (0, (NOTHING, NOTHING))

    def _answer(self, name: str, question: Question) -> str:
        if question.ticks:
            listed = getattr(self.book, question.ticks)
            items = (item for key, item in listed.items() if key in ticked(self.answers, name))
            return "\n".join(f"- {item.label} ({self.book.section(item.cite)}). {item.text}" for item in items)
        if question.each:
            fields = self.book.events[question.each].fields
            optional = {key: "" for key, rule in fields.items() if not rule.required}
            rows = ({key: _in_words(fields[key], value) for key, value in row.items()} for row in self.rows[name])
            return "\n".join(f"- {' '.join(fill(_row_wording(question, row), optional | row).split())}" for row in rows)
        return _in_words(question, self.values[name]) if name in self.values else ""

    def _worked_out(self, blank: Blank) -> str:
        if blank.summary:
            return self._summaries.listed(blank.summary)
        if blank.money:
            found = figure(self.scope, blank.money)
            if isinstance(found, date):
                return words.long_deadline(found)
            return words.money(found) if isinstance(found, Decimal) else found or ""
        if blank.deadline:
            return deadline(self.scope, blank.deadline, self.rule.served_by)
        if blank.period:
            due = self.book.clocks[blank.period].counted
            return counted_period(due) if due else ""
        if blank.value:
            step = self.scope.select(blank.value.of) if blank.value.of else self.scope.this
            rule, value = step and step.rule.fields.get(blank.value.field or ""), self.scope.value(blank.value)
            return _in_words(rule, value) if rule and value is not None else ""
        if blank.fine:
            lawful = self.fine(blank)
            return f"{lawful}{self._limits(blank)}" if lawful and lawful.high else str(lawful or "")
        point = self.scope.time(blank.day or blank.time)
        if not isinstance(point, Point):
            return ""
        if blank.day and not _has_set_hour(blank.day, point):
            return words.long_day(point.day)
        return words.long_when(point.value) if point.step else words.long_deadline(point.value)


def fill(wording: str, known: Mapping[str, str]) -> str:
    """One pass, so that brackets in an answer, like any that name no blank, stay as they were typed."""

    def value(found: re.Match[str]) -> str:
        if (text := known.get(name := blank_name(found[1]))) is None:
            return found[0]
        if wording[: found.start()].rpartition("\n")[2].strip():
            # Inside a sentence an address is run in, and a list starts on a line of its own.
            text = ", ".join(text.splitlines()) if name == "remittance_address" else text
            text = f"\n{text}" if text.startswith("- ") else text
        return text + ("" if text.endswith(".") else found[2])

    return re.sub(rf"{BLANK.pattern}(\.?)", value, wording)


def _row_wording(question: Question, row: Mapping[str, str]) -> str:
    return " ".join([question.row, *(text for field, text in question.row_adds.items() if field in row)])


def _in_words(rule: FieldRule, value: Value) -> str:
    return words.long_when(value) if isinstance(value, date) else show_value(rule, value).strip()


def _has_set_hour(day: Time, point: Point) -> bool:
    """A notice that gave only the day of such a deadline would promise the rest of that day."""
    timed = isinstance(point.value, datetime) and point.value.time() != time.min
    return timed and point.step is None and not isinstance(day, Source)
