"""Three-valued conditions over plain values: true, false, or None for unknown."""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import Any, TypeVar

from outfall.law.schema import basics, parts
from outfall.law.values import Value, day_of, text_of

T = TypeVar("T")
Truth = bool | None

COMPARISONS = {"above": operator.gt, "at_least": operator.ge, "below": operator.lt, "at_most": operator.le}


class Judge(ABC):
    """Decides conditions. A subclass says where values come from."""

    readings: dict[str, None]
    """The readings consulted so far, in order. A rule names its reading last, so that only those that matter are."""

    @abstractmethod
    def value(self, source: parts.Source) -> Value | None: ...

    @abstractmethod
    def option(self, reading: str) -> str: ...

    def other(self, condition: parts.Condition) -> Truth:
        """Decides a condition that is about more than values."""
        return None

    def holds(self, condition: parts.Condition | None) -> bool:
        """Whether it is known to be true. No condition at all is."""
        return condition is None or self.truth(condition) is True

    def truth(self, condition: parts.Condition) -> Truth:
        match condition:
            case parts.All():
                return _combine((self.truth(one) for one in condition.all), decisive=False)
            case parts.AnyOf():
                return _combine((self.truth(one) for one in condition.any), decisive=True)
            case parts.Not():
                return None if (inner := self.truth(condition.not_)) is None else not inner
            case parts.Chosen():
                return self._consult(condition.reading) in condition.is_
            case parts.Test():
                return self._test(condition)
        return self.other(condition)

    def choose(self, setting: basics.ByReading[T] | T) -> T:
        return setting.options[self._consult(setting.reading)] if isinstance(setting, basics.ByReading) else setting

    def _consult(self, reading: str) -> str:
        self.readings[reading] = None
        return self.option(reading)

    def _test(self, test: parts.Test) -> Truth:
        value = self.value(test)
        if test.stated is not None:
            return (value is not None) == test.stated
        if value is None:
            return None
        results: list[Truth] = [test.is_ is None or text_of(value) in test.is_]
        for name, compare in COMPARISONS.items():
            if (limit := getattr(test, name)) is not None:
                results.append(self._compare(value, compare, limit))
        return _combine(results, decisive=False)

    def _compare(self, value: Value, compare: Any, limit: Any) -> Truth:
        if isinstance(limit, parts.Scaled):
            base = self.value(limit)
            limit = base * limit.times if isinstance(base, int | Decimal) else None
        if isinstance(value, date) and isinstance(limit, date):
            return bool(compare(day_of(value), limit))
        return bool(compare(value, limit)) if isinstance(value, int | Decimal) and isinstance(limit, Decimal) else None


def _combine(truths: Iterable[Truth], decisive: bool) -> Truth:
    unknown = False
    for truth in truths:
        if truth is decisive:
            return decisive
        unknown = unknown or truth is None
    return None if unknown else not decisive
