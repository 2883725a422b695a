"""Selectors, conditions and times in words. It mirrors ``law.scope``, which evaluates them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import Any, assert_never

from outfall.law import words
from outfall.law.explaining.outline import Line, Piece, either, joined, quote
from outfall.law.explaining.vocabulary import (
    ALSO,
    CASE_FACTS,
    CORRECTED,
    DATE_LIMITS,
    LIMITS,
    STATUSES,
    day_of_year,
    letter,
    ordinal,
    period,
)
from outfall.law.schema import basics, parts
from outfall.law.schema.procedure import FieldRule
from outfall.law.schema.rulebook import Rulebook

_INLINE = 110
"""A longer condition is set as a list."""


@dataclass(frozen=True)
class Voice:
    """Speaks from the standpoint of one step, which is of one of ``events`` and is called ``this``."""

    book: Rulebook
    choices: Mapping[str, str]
    events: tuple[str, ...] = ()
    this: str = "the step in question"

    def about(self, events: Iterable[str], several: str, lead: str = "") -> Voice:
        names = tuple(dict.fromkeys(events))
        return replace(self, events=names, this=lead + self.named(names) if len(names) == 1 else several)

    def named(self, events: Iterable[str]) -> str:
        return either(self.book.events[name].label for name in events)

    def cited(self, cite: str) -> str:
        return f" ({self.book.section(cite)})" if cite else ""

    def clock(self, name: str) -> str:
        return quote(self.book.clocks[name].label)

    def account(self, name: str) -> str:
        own = self.book.ledger.accounts.get(name)
        return f"the account {quote(own.label)}" if own else f"the {name}"

    def field(self, name: str, events: Sequence[str] = ()) -> FieldRule:
        for event in (*(events or self.events), *self.book.events):
            if found := self.book.events[event].fields.get(name):
                return found
        # Any step can carry the town's acceptance of it, without declaring the field.
        return FieldRule(type="flag", label=f"Was it {name.replace('_', ' ')}?")

    def step(self, selector: parts.Selector, *, picked: bool = False, besides: Iterable[str] = ()) -> Line:
        """With ``picked`` it matters which of several such steps is meant."""
        inner = self.about(selector.event, "that step", "that ")
        text = ("the latest " if picked and selector.pick == "last" else "") + self.named(selector.event)
        if notes := [*self._narrowed(selector), *besides]:
            text += f" ({'; '.join(notes)})"
        tests = [inner._is(parts.Source(field=name), wanted, False) for name, wanted in selector.where.items()]
        rest = selector.if_.all if isinstance(selector.if_, parts.All) else filter(None, [selector.if_])
        found = (*map(Line, tests), *map(inner.condition, rest))
        if len(found) == 1 and not found[0].under and len(found[0].text) < _INLINE:
            return Line(f"{text}, where {found[0].text}")
        if len(found) == 1:
            return joined(f"{text}, where ", found[0])
        return Line(f"{text}, where all of these are so", found) if found else Line(text)

    def _narrowed(self, selector: parts.Selector) -> Iterator[str]:
        this = f"this {self.this}" if self.this.startswith("\u201c") else self.this
        may_be_it = not self.events or set(self.events) & set(selector.event)
        relations = {
            f"{selector.order} {this}": selector.order,
            f"following from {this}": selector.under,
            f"being {this} or a step that led to it" if may_be_it else f"which led to {this}": selector.above,
            f"following from the same step as {this}": selector.beside,
            f"repeating {'it' if selector.order else this}": selector.repeats,
            "under any notice, order or permit of the case": selector.any_thread,
            "not withdrawn or reversed": selector.annulled is False,
            "since withdrawn or reversed": selector.annulled,
            f"even if {words.listing((ALSO[one] for one in selector.also), 'or')}": selector.also,
        }
        return (text for text, given in relations.items() if given)

    def _rule_of(self, source: parts.Source) -> FieldRule | None:
        if source.field:
            return self.field(source.field, source.of.event if source.of else ())
        return None if source.fact in CASE_FACTS and self.events else self.book.discharges.facts.get(source.fact or "")

    def value(self, source: parts.Source) -> str:
        if (rule := self._rule_of(source)) is None:
            return CASE_FACTS[source.fact or ""]
        text = f"the {'answer to ' if rule.label.endswith('?') else ''}{quote(rule.label)}"
        text += f" of {_run_on(self.step(source.of, picked=True))}" if source.of else ""
        text += f", less that of each {_run_on(self.step(source.less))}," if source.less else ""
        if isinstance(source, parts.Scaled) and source.times != 1:
            return f"half of {text}" if source.times == Decimal("0.5") else f"{source.times:,} times {text}"
        return text

    def _is(self, source: parts.Source, wanted: Sequence[str], no: bool) -> str:
        rule = self._rule_of(source)
        if rule and rule.type == "flag" and len(wanted) == 1:
            return f"{self.value(source)} is {'yes' if (wanted[0] == 'true') != no else 'no'}"
        labels = either((rule.choices if rule else {}).get(one, one.replace("_", " ")) for one in wanted)
        return f"{self.value(source)} is {'other than ' * no}{labels}"

    def _test(self, test: parts.Test, no: bool) -> str:
        if test.stated is not None:
            return f"{self.value(test)} is {'' if test.stated != no else 'not '}on record"
        rule, limits = self._rule_of(test), []
        for name, comparison in LIMITS.items():
            match limit := getattr(test, name):
                case date():
                    limits.append(f"{DATE_LIMITS[name]} {words.long_day(limit)}")
                case Decimal():
                    limits.append(f"{comparison} {words.money(limit) if rule and rule.type == 'money' else limit}")
                case parts.Scaled():
                    limits.append(f"{comparison} {self.value(limit)}")
        if test.is_ is None:
            return f"{self.value(test)} is {'not ' * no}{' and '.join(limits) or 'on record'}"
        if limits:
            return f"{'it is not so that ' * no}{self._is(test, test.is_, False)} and is {' and '.join(limits)}"
        return self._is(test, test.is_, no)

    def reading(self, name: str, options: Sequence[str]) -> str:
        rule = self.book.readings[name]
        letters = words.listing((letter(place) for place, one in enumerate(rule.options) if one in options), "or")
        now = "as it does now" if self.book.chosen(name, self.choices) in options else "which it does not now"
        number = list(self.book.readings).index(name) + 1
        return f"the town takes option {letters} of reading 1.{number}, on {words.lower_first(rule.label)} ({now})"

    def by_reading(self, lead: str, setting: object, say: Callable[[Any], Piece]) -> Iterator[Line]:
        if not isinstance(setting, basics.ByReading):
            yield joined(lead, say(setting))
            return
        for option, value in setting.options.items():
            yield joined(f"If {self.reading(setting.reading, [option])}, {words.lower_first(lead)}", say(value))

    def condition(self, condition: parts.Condition, no: bool = False) -> Line:
        """With ``no``, its opposite."""
        match condition:
            case parts.All():
                return self._several(condition.all, no, "not all of these are so" if no else "all of these are so")
            case parts.AnyOf():
                return self._several(condition.any, no, "none of these is so" if no else "any of these is so")
            case parts.Not():
                return self.condition(condition.not_, not no)
            case parts.Happened():
                return joined(f"there is {'no' if no else 'a'} record of ", self.step(condition.happened))
            case parts.Chosen():
                options = self.book.readings[condition.reading].options
                return Line(self.reading(condition.reading, [one for one in options if (one in condition.is_) != no]))
            case parts.Falls():
                verb = f"{'does not fall' if no else 'falls'} {'after' if condition.after else 'before'}"
                one, other = self.time(condition.time), self.time(condition.after or condition.before or "this")
                if one.under or ", where" in one.text:
                    return Line(f"the first of these two times {verb} the second", (one, other))
                return joined(f"{one.text} {verb} ", other)
            case parts.Passed(passed=parts.Named() as term) if self._is_step(term):
                return Line(f"{'no' if no else 'a'} step on record answers to {self.time(term).text}")
            case parts.Passed():
                end, verb = self.time(condition.passed), "has not passed" if no else "has passed"
                return Line(f"this time {verb}", (end,)) if end.under or "," in end.text else Line(f"{end.text} {verb}")
            case parts.HasStatus():
                statuses = words.listing((STATUSES[one] for one in condition.status), "nor" if no else "or")
                negation = ("neither " if condition.status[1:] else "not ") * no
                return Line(f"the deadline {self.clock(condition.clock)} is {negation}{statuses}")
            case parts.Corrected():
                return Line(f"the violation is {'not ' * no}{CORRECTED[condition.correction]}")
            case parts.Settled():
                return Line(f"payment of {self.account(condition.settled)} is {'not ' * no}complete")
            case parts.Test():
                return Line(self._test(condition, no))
        assert_never(condition)

    def _is_step(self, when: parts.Time) -> bool:
        """A step's own time has always passed, so to ask whether it has is to ask whether there is such a step."""
        if isinstance(when, parts.Named):
            return self._is_step(self.book.moments[when.moment].time)
        return (
            all(map(self._is_step, when.first)) if isinstance(when, parts.First) else isinstance(when, parts.Selector)
        )

    def _several(self, conditions: Sequence[parts.Condition], no: bool, lead: str) -> Line:
        if not conditions:
            return Line("any case arises" if lead.startswith(("all", "none")) else "no case can arise")
        return (
            Line(lead, tuple(map(self.condition, conditions))) if conditions[1:] else self.condition(conditions[0], no)
        )

    def time(self, when: parts.Time) -> Line:
        match when:
            case "this":
                return Line(self.this)
            case parts.Selector():
                return self.step(when, picked=True)
            case parts.Source(field=str(name), of=parts.Selector() as step):
                return joined(f"the {quote(self.field(name, step.event).label)} of ", self.step(step, picked=True))
            case parts.Source():
                return Line(self.value(when))
            case parts.ClockEnd():
                return Line(f"the deadline {self.clock(when.clock)}")
            case parts.Named():
                return Line(f"{quote(self.book.moments[when.moment].label)} (a defined term)")
            case parts.Count():
                return self._count(when)
            case parts.AtHour():
                return joined(f"{words.clock_time(when.at)} on the day of ", self.time(when.on))
            case parts.Years():
                return joined(f"as many years as {self.value(when.years)} says, after ", self.time(when.from_))
            case parts.Earliest():
                return self._choice("earlier" if len(when.earliest) == 2 else "earliest", when.earliest)
            case parts.Latest():
                return self._choice("later" if len(when.latest) == 2 else "latest", when.latest)
            case parts.First():
                return Line("the first in this list that applies and is known", tuple(map(self.time, when.first)))
            case parts.When():
                test, then = self.condition(when.if_), self.time(when.then)
                if not test.under:
                    return joined(f"if {test.text}, then ", then)
                if not then.under:
                    return joined(f"{then.text}, but only if ", test)
                return Line("a time that applies only on a condition", (joined("if ", test), joined("then ", then)))
            case parts.EndOf():
                return joined("the end of ", self.time(when.end_of))
            case parts.Suspended():
                return Line(f"no date, for the time is stayed: {quote(when.suspended)}")
            case parts.Yearly():
                return joined(f"the first {day_of_year(when.yearly)} on or after ", self.time(when.from_))
            case parts.NextMeeting():
                gap = f"that is at least {period(when.at_least)} after" if when.at_least else "on or after"
                label = self.book.meetings[when.meeting].label
                return joined(f"the {ordinal(when.nth)} {label} {gap} ", self.time(when.from_))
            case parts.Installments():
                lead = f"the day of the first installment not covered by {self.named([when.paid_by])}"
                return joined(f"{lead}, at intervals of {period(when.every)}, under ", self.step(when.installments))
        assert_never(when)

    def _choice(self, which: str, times: Sequence[parts.Time]) -> Line:
        return Line(f"the {which} of these, so far as they apply and are known", tuple(map(self.time, times)))

    def _count(self, count: parts.Count) -> Line:
        start = self.time(count.before or count.from_)
        at = f"{words.clock_time(count.at)} on the day " if count.at else ""
        if not count.count.length:
            return joined(at and f"{at}of ", start)
        moved = ""
        if count.count.unit not in ("hour", "business day") and count.moves is not True:
            moved = f" (or the business day {'before' if count.before else 'after'}, if offices are then closed)"
            moved = moved if count.moves else " (even if offices are then closed)"
        return joined(f"{at}{period(count.count)}{moved} {'before' if count.before else 'after'} ", start)


def _run_on(line: Line) -> str:
    """A phrase that must stand in the middle of a sentence, with its list in brackets."""
    if line.under:
        return f"{line.text} [{'; '.join(map(_run_on, line.under))}]"
    head, found, rest = line.text.partition(", where ")
    return f"{head} (where {rest})" if found else head
