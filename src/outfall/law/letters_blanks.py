"""What fills a letter's blanks: the answers that staff gave, and what the rules make of the case."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.case import Case, Event
from outfall.law.docket import compute_docket
from outfall.law.record import Record
from outfall.law.schema.letters import Applies, Blank, LetterRule, Question
from outfall.law.schema.parts import Count, Time
from outfall.law.schema.rulebook import Rulebook
from outfall.law.state import Guesses
from outfall.law.timeline import Point
from outfall.law.values import Moment, Value, day_of, read_value, show_value
from outfall.readers.errors import InputError

Answers = Mapping[str, str | Sequence[str]]
"""By question: the text of a value as a case file would give it, or the names that were ticked."""


@dataclass(frozen=True)
class FineRange:
    low: Decimal
    high: Decimal

    def __str__(self) -> str:
        return words.money_range(self.low, self.high) if self.low else f"up to {words.money(self.high)}"


def ticked(answers: Answers, name: str) -> list[str]:
    """An answer as a list, whether it is one choice or several ticks."""
    answer = answers.get(name) or []
    return [answer] if isinstance(answer, str) else list(answer)


class Trial:
    """The case as it would stand with the letter issued ``at`` a moment."""

    def __init__(self, book: Rulebook, rule: LetterRule, case: Case, at: datetime, answers: Answers) -> None:
        self.book, self.rule, self.case, self.at, self.answers = book, rule, case, at, answers
        self.values: dict[str, Value] = {}
        for name, question in rule.questions.items():
            if not question.ticks and (answer := answers.get(name)) and str(answer).strip():
                with suppress(InputError):  # Given under an earlier rulebook. It counts as unanswered.
                    self.values[name] = read_value(question, answer, book.zone)
        self.event = Event(rule.event, at, self.values)
        record = Record.read(book, replace(case, events=[*case.events, self.event]), at, Guesses())
        step = next(step for step in record.steps if step.event is self.event)
        # A defective step starts no clock, but a letter that staff issue all the same must still state its periods.
        step.void = False
        self.scope = record.standing(at).scope(step)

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
        if blank.on is None:
            tiers = [
                tier
                for tier in self.scope.choose(self.book.penalties[blank.fine or ""].tiers)
                if self.scope.holds(tier.if_)
            ]
            return next((FineRange(tier.min, tier.max) for tier in reversed(tiers[: blank.tier])), None)
        if (moment := self.moment(blank.on)) is None or not self.book.ordinance.effective <= day_of(
            moment
        ) <= self.at.date():
            return None
        case = replace(self.case, violations=1) if blank.each else self.case
        before, after = (self._penalty(case, blank.fine, day_of(moment) - timedelta(days=back)) for back in (1, 0))
        return FineRange(after.low - before.low, after.high - before.high) if after.high > before.high else None

    def repeats(self, name: str) -> bool:
        """Whether another such step that stands has the same answer."""
        state = self.scope.state
        others = [step for step in state.steps if step.name == self.event.name and step.event is not self.event]
        held = [step.event.values.get(name) for step in others if not step.void and not state.annulment(step)]
        return self.values[name] in [day_of(value) if isinstance(value, date) else value for value in held]

    def _penalty(self, case: Case, name: str | None, day: date) -> FineRange:
        penalties = compute_docket(self.book, case, day, strict=False).penalties
        return next((FineRange(one.min, one.max) for one in penalties if one.id == name), FineRange(NOTHING, NOTHING))

    def _answer(self, name: str, question: Question) -> str:
        if question.ticks:
            listed = self.book.violations if question.ticks == "violations" else self.book.remedies
            items = (item for key, item in listed.items() if key in ticked(self.answers, name))
            return "\n".join(f"- {item.label} ({self.book.section(item.cite)}). {item.text}" for item in items)
        if (value := self.values.get(name)) is None:
            return ""
        return _long(value) if isinstance(value, date) else show_value(question, value).strip()

    def _worked_out(self, blank: Blank) -> str:
        if blank.period:
            due = self.book.clocks[blank.period].due
            return str(due.count) if isinstance(due, Count) else ""
        if blank.fine:
            return str(self.fine(blank) or "")
        point = self.scope.time(blank.day or blank.time)
        if not isinstance(point, Point):
            return ""
        if blank.day:
            return words.long_day(point.day)
        if point.step is None and isinstance(point.value, datetime) and point.value.time() == time.min:
            return f"midnight at the end of {words.long_day(point.day)}"
        return _long(point.value)


def _long(moment: Moment) -> str:
    return words.long_day(moment) + (f", at {words.hour(moment)}" if isinstance(moment, datetime) else "")
