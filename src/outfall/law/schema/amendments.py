"""Amendments, and the dated versions of a rulebook that they make."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any

from outfall.law import words
from outfall.law.schema.basics import NOT_EMPTY, Text
from outfall.law.schema.parts import Part

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

NAMED = (
    *("clocks", "moments", "defects", "warnings", "penalties"),
    *("violations", "remedies", "conditions", "standards", "letters"),
)
"""The sections whose rules an amendment may add, change and repeal, each by its name."""
WHOLE = ("discharges", "review")
UNDATED = ("events", "readings", "meetings", "tracks", "sections")
"""An amendment may only add to these, and what it adds is there on every date: what is on record must stay readable."""

Key = tuple[str, str]
"""A section and the name of a rule in it. One of ``WHOLE`` has no name."""


class Amendment(Part):
    label: Text
    cite: Text
    """The act that made it, such as the number of an ordinance."""
    effective: date
    pending: bool = False
    """Whether it says that it also applies to matters pending on that date."""
    note: str = ""
    entered: bool = False
    """Set by Outfall on one that a town adopted in the browser, which outlives an update of the rulebook."""
    changes: Annotated[dict[str, Any], NOT_EMPTY]
    """Sections of the rulebook, with only the rules and keys that change. Null repeals."""


@dataclass(frozen=True)
class Version:
    """The rulebook as an amendment left it."""

    name: str
    amendment: Amendment
    book: Rulebook
    changed: Mapping[Key, tuple[Any, Any]]
    """The plain data of each rule before and after, with None where there was or is none."""
    touched: frozenset[Key]
    """Those, and the rules that count from a named time that changed."""


@dataclass(repr=False)
class History:
    """Shared by every version of one rulebook."""

    original: Rulebook
    versions: list[Version] = field(default_factory=list)
    every: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By section, each rule that any version has, as it last stood."""

    def on(self, day: date) -> Rulebook:
        place = bisect_right(self.versions, day, key=lambda one: one.amendment.effective)
        return self.versions[place - 1].book if place else self.original

    def after(self, day: date) -> list[Version]:
        return [one for one in self.versions if one.amendment.effective > day]

    def touching(self, key: Key) -> list[Version]:
        return [one for one in self.versions if key in one.touched]

    def reaching_back(self, key: Key, day: date, today: date) -> Iterator[Version]:
        """Those that have taken effect since ``day``, and apply to what was then pending."""
        return (one for one in self.touching(key) if one.amendment.pending and day < one.amendment.effective <= today)

    def said(self, key: Key, day: date) -> str:
        """The sentence that names the version of a rule in force on ``day``. Nothing, if it has only ever had one."""
        if not (found := [one.amendment for one in self.touching(key)]):
            return ""
        if past := [one for one in found if one.effective <= day]:
            return f"Version used: as amended by {past[-1].cite}, in effect from {words.day(past[-1].effective)}."
        return f"Version used: the text before {found[0].cite}, effective {words.day(found[0].effective)}."


def said_pending(amendment: Amendment) -> str:
    return (
        f"Version used: as amended by {amendment.cite}, "
        f"which also applies to matters pending on {words.day(amendment.effective)}."
    )


class InForce(dict[str, Any]):
    """The rules of one version. A name that only another version has still finds its rule, as an older case needs."""

    def __init__(self, rules: Mapping[str, Any], every: Mapping[str, Any]) -> None:
        super().__init__(rules)
        self._every = every

    def __missing__(self, name: str) -> Any:
        return self._every[name]
