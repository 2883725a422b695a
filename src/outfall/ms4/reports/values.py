"""One town's report for one year, as plain values. Pages and files are drawn from these, and a filing keeps them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from outfall.law import words

Cell = str | int | float | date | None
NOT_THE_FORM = "This is the material for the state's form. It is not the form, and Outfall sends nothing to the state."
NOTHING = "Nothing on record"


def number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def cell_text(cell: Cell) -> str:
    if isinstance(cell, date):
        return words.day(cell).partition(", ")[2]
    return number(cell) if isinstance(cell, int | float) else cell or ""


class Row(NamedTuple):
    """One record behind a figure."""

    link: Sequence[str | int]
    """The name of its page, and what picks it there."""
    cells: Sequence[Cell]
    amount: float | None = 1
    """What it adds to the figure. None where the record does not say."""


@dataclass(frozen=True, kw_only=True)
class Figure:
    id: str
    ask: str
    how: str
    unit: str
    columns: Sequence[str]
    rows: Sequence[Row]
    records: int
    computed: float | None
    """None where nothing is on record, which is not to say zero."""
    listed: bool
    caution: str = ""
    entered: float | None = None
    reason: str = ""
    by: str = ""
    outdated: bool = False
    """The records have changed since the override was made."""

    @property
    def state(self) -> Literal["computed", "nothing", "zero", "overridden"]:
        if self.entered is not None:
            return "overridden" if self.reason else "zero"
        return "nothing" if self.computed is None else "computed"

    @property
    def value(self) -> float | None:
        return self.computed if self.entered is None else self.entered

    @property
    def shown(self) -> str:
        return self.in_words(self.value)

    @property
    def remark(self) -> str:
        """What staff have said of it, which goes wherever the figure goes."""
        if self.state == "overridden":
            gives = (
                "Nothing is on record" if self.computed is None else f"The records give {self.in_words(self.computed)}"
            )
            return f"Overridden by {self.by}. {gives}. Reason: {self.reason}"
        return f"Nothing is on record. Confirmed as zero by {self.by}." if self.state == "zero" else ""

    @property
    def waiting(self) -> str:
        if self.outdated:
            return "The records have changed since it was overridden."
        if self.state != "nothing":
            return ""
        return "Its records give no amount." if self.records else "Nothing is on record, and no zero is confirmed."

    def in_words(self, value: float | None) -> str:
        return NOTHING if value is None else f"{number(value)} {self.unit}".strip()


@dataclass(frozen=True, kw_only=True)
class Narrative:
    """Words in answer to a question or, as a measure, its status."""

    id: str
    ask: str
    text: str = ""
    is_measure: bool = False
    goal: str = ""
    responsible: str = ""
    carried_from: str = ""
    """The year whose words these are, until someone reviews them."""

    @property
    def remark(self) -> str:
        return f"Carried over from {self.carried_from}, and not yet reviewed." if self.carried_from else ""

    @property
    def waiting(self) -> str:
        parts = {"a goal": self.goal, "a status": self.text, "someone responsible": self.responsible}
        if self.is_measure and (lacking := [name for name, given in parts.items() if not given]):
            return self.remark or f"It needs {words.listing(lacking)}."
        return self.remark or ("" if self.text else "Nothing is written yet.")

    @property
    def shown(self) -> str:
        if not self.is_measure:
            return self.text
        return f"Goal: {self.goal}\nStatus: {self.text}\nResponsible: {self.responsible}"


@dataclass(frozen=True, kw_only=True)
class Section:
    title: str
    status: str
    basis: str
    """Why the report is taken to hold it."""
    figures: Sequence[Figure]
    narratives: Sequence[Narrative]
    measures: Sequence[Narrative]
    has_measures: bool


@dataclass(frozen=True, kw_only=True)
class Report:
    town: str
    department: str
    title: str
    permit: str
    year: int
    first_day: date
    last_day: date
    as_of: date
    sections: Sequence[Section]
    caution: str = ""
    filing: int = 0
    """0 for a draft, 1 as first filed, and more for each amendment."""
    filed_by: str = ""
    amended_because: str = ""

    @property
    def label(self) -> str:
        return year_label(self.first_day, self.last_day)

    @property
    def period(self) -> str:
        return f"{words.long_day(self.first_day)} through {words.long_day(self.last_day)}"

    @property
    def standing(self) -> str:
        day = words.long_day(self.as_of)
        if not self.filing:
            return f"Draft of {day}" + ", before the end of the year" * (self.as_of <= self.last_day)
        return f"{'Filed' if self.filing == 1 else f'Amendment {self.filing - 1}, filed'} on {day} by {self.filed_by}"

    @property
    def file_stem(self) -> str:
        edition = {0: " draft", 1: ""}.get(self.filing, f" amendment {self.filing - 1}")
        return f"{self.town} annual report {self.label}{edition}"

    @property
    def figures(self) -> dict[str, Figure]:
        return {one.id: one for section in self.sections for one in section.figures}

    @property
    def items(self) -> Iterator[Figure | Narrative]:
        for section in self.sections:
            yield from section.measures
            yield from section.figures
            yield from section.narratives

    @property
    def unanswered(self) -> list[Figure | Narrative]:
        return [one for one in self.items if one.waiting]


def year_label(first: date, last: date) -> str:
    """A year that runs only a few days into the next is called by the one that holds nearly all of it."""
    return str(first.year) if first.month == 1 else f"{first.year}-{last.year}"
