"""Is this discharge allowed?"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise, product
from pathlib import Path
from typing import Any, Literal

from outfall.law import words
from outfall.law.casefile import read_readings, read_town, refuse_unknown
from outfall.law.logic import COMPARISONS, Judge
from outfall.law.schema import parts
from outfall.law.schema.discharges import DischargeRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.values import Value, keyed, read_value, reading_field, text_of
from outfall.readers.dates import read_date

Facts = Mapping[str, Value]


@dataclass(frozen=True)
class Verdict:
    verdict: Literal["exempt", "prohibited", "needs_facts"]
    missing: tuple[str, ...]
    """The unknown facts that could change the verdict."""
    cite: str
    why: tuple[str, ...]
    readings: tuple[str, ...]
    assumed: tuple[str, ...]
    """Facts that were left out and given their usual answer, where the other answer could change the verdict."""


def read_discharge(data: Any, beside: Path | None = None) -> tuple[Rulebook, dict[str, Value], dict[str, str]]:
    """The rulebook, facts and readings that a discharge file gives."""
    data = keyed(data or {}, "town: and source:")
    book = read_town(data, beside)
    refuse_unknown(data, ("town", "readings", "on", *book.discharges.facts))
    return book, read_facts(book, data), read_readings(book, data)


def read_facts(book: Rulebook, data: Mapping[str, Any]) -> dict[str, Value]:
    facts = {}
    for name, rule in book.discharges.facts.items():
        with reading_field(name):
            if name in data:
                facts[name] = read_value(rule, data[name], book.zone)
    return facts


def discharge_day(data: Any) -> date | None:
    """The day that a discharge file gives as ``on``, if it does."""
    data = keyed(data or {}, "town: and source:")
    with reading_field("on"):
        return read_date(text_of(data["on"])) if "on" in data else None


def judge_discharge(
    rulebook: Rulebook, facts: Facts, readings: Mapping[str, str] | None = None, on: date | None = None
) -> Verdict:
    """A fact left out is unknown. It is asked for only when some answer to it could change the verdict.

    It is judged under the version in force ``on`` the day of the discharge, or else today.
    """
    chosen, on = readings or {}, on or rulebook.today()
    rulebook = rulebook.on(on)
    judge, verdicts, missing = _weigh(rulebook, facts, chosen)
    rule = judge.deciding_rule(or_undecided=bool(missing))
    assumed = [
        name
        for name, usual in judge.usual_answers().items()
        if name not in facts and _weigh(rulebook, {**facts, name: not usual}, chosen)[1] != verdicts
    ]
    questions = rulebook.discharges.facts
    why = [rule.text if not missing else "The verdict turns on facts that are not known yet."]
    why += [f"Still to find out: {words.lower_first(questions[name].label)}" for name in missing]
    why += [f"Not stated, so taken as no: {words.lower_first(questions[name].label)}" for name in assumed]
    why += rulebook.version_used("discharges", "", on)
    why += [rulebook.explain(reading, chosen) for reading in judge.readings]
    verdict = "needs_facts" if missing else rule.verdict
    return Verdict(verdict, tuple(missing), rule.cite, tuple(why), tuple(judge.readings), tuple(assumed))


@dataclass
class _Judge(Judge):
    book: Rulebook
    chosen: Mapping[str, str]
    stated: Facts
    supposed: Facts = field(default_factory=dict)
    assume: Mapping[str, bool] = field(default_factory=dict)
    readings: dict[str, None] = field(default_factory=dict)

    def option(self, reading: str) -> str:
        return self.book.chosen(reading, self.chosen)

    def value(self, source: parts.Source) -> Value | None:
        name = source.fact or ""
        answers = (self.stated.get(name), self.assume.get(name), self.book.discharges.facts[name].left_out)
        return next((answer for answer in answers if answer is not None), self.supposed.get(name))

    def rules(self) -> list[DischargeRule]:
        source = self.stated.get("source", self.supposed.get("source"))
        return [rule for rule in self.book.discharges.rules if not rule.sources or source in rule.sources]

    def deciding_rule(self, or_undecided: bool = False) -> DischargeRule:
        for rule in self.rules():
            self.assume = rule.assume
            truth = True if rule.if_ is None else self.truth(rule.if_)
            if truth or (truth is None and or_undecided):
                break
        return rule

    def usual_answers(self) -> dict[str, bool]:
        usual = {name: answer for rule in self.rules() for name, answer in rule.assume.items()}
        return usual | {
            name: fact.left_out for name, fact in self.book.discharges.facts.items() if fact.left_out is not None
        }


def _weigh(book: Rulebook, facts: Facts, chosen: Mapping[str, str]) -> tuple[_Judge, set[str], list[str]]:
    """Tries every answer to the unknown facts, and gives the verdicts that can result and the facts that matter."""
    judge = _Judge(book, chosen, facts)
    if "source" not in facts:
        sources = book.discharges.facts["source"].choices
        verdicts = {one for source in sources for one in _weigh(book, {**facts, "source": source}, chosen)[1]}
        return judge, verdicts, ["source"] if len(verdicts) > 1 else []
    tests = [test for rule in judge.rules() for test in _tests(rule.if_)]
    unknown = {
        name: _answers(book, name, tests)
        for name, fact in book.discharges.facts.items()
        if name not in facts and fact.left_out is None and any(test.fact == name for test in tests)
    }
    outcomes = {
        answers: _Judge(book, chosen, facts, dict(zip(unknown, answers, strict=True))).deciding_rule().verdict
        for answers in product(*unknown.values())
    }
    missing = [
        name
        for place, (name, options) in enumerate(unknown.items())
        if any(
            outcomes[(*answers[:place], options[0], *answers[place + 1 :])] != one for answers, one in outcomes.items()
        )
    ]
    if not missing:
        # Any answers give the same verdict, though the stated facts alone may satisfy no single rule.
        verdict = next(iter(outcomes.values()))
        if _Judge(book, chosen, facts).deciding_rule().verdict != verdict:
            judge.supposed = dict(zip(unknown, next(iter(outcomes)), strict=True))
    return judge, set(outcomes.values()), missing


def _tests(condition: parts.Condition | None) -> Iterator[parts.Test]:
    match condition:
        case parts.Test():
            yield condition
        case parts.All(all=inner) | parts.AnyOf(any=inner):
            yield from (test for one in inner for test in _tests(one))
        case parts.Not():
            yield from _tests(condition.not_)


def _answers(book: Rulebook, name: str, tests: list[parts.Test]) -> list[Value]:
    """One answer from each range that the rules tell apart."""
    fact = book.discharges.facts[name]
    if fact.type in ("flag", "choice"):
        return [*fact.choices] or [True, False]
    limits = [getattr(test, key) for test in tests if test.fact == name for key in COMPARISONS]
    days = sorted({limit for limit in limits if isinstance(limit, date)})
    numbers = sorted({Decimal(0), *(limit for limit in limits if isinstance(limit, Decimal))})
    if days:
        return [day + timedelta(days=step) for day in days for step in (-1, 0, 1)]
    return [*numbers, *((low + high) / 2 for low, high in pairwise(numbers)), numbers[-1] + 1]
