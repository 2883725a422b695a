"""The format of a permit's figures. Every value is kept as text, and a blank one is not set."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Annotated, Literal, Self

from dateutil.relativedelta import relativedelta

from outfall.law import words
from outfall.ms4.checklists.schema import Id, Names
from outfall.ms4.parameters import PARAMETERS
from outfall.readers.dates import read_date
from outfall.readers.errors import InputError, quoted
from outfall.readers.numbers import read_count, read_flag, read_float
from outfall.readers.parts import ONE_OR_MORE, Must, Part, replaced

RankName = Literal["problem", "high", "low", "excluded"]
GROUPS = {
    "limits": "Thresholds",
    "rules": "What calls for follow-up",
    "times": "Time allowed for follow-up",
    "screening": "Screening",
    "ranking": "Ranking",
    "reporting": "Reporting",
}
_STANDING = {
    "seen": "Seen in a secondary source",
    "unverified": "Check against your permit",
    "confirmed": "Confirmed by the town",
    "changed": "Set by the town",
}
_COMMON_YEAR = 2001


class Figure(Part):
    label: str
    value: str = ""
    unit: str = ""
    type: Literal["amount", "whole", "switch", "day"] = "amount"
    most: float = 1e9
    status: Literal["seen", "unverified", "confirmed", "changed"] = "unverified"
    source: str

    @property
    def number(self) -> float | None:
        return float(self.value) if self.value else None

    @property
    def is_on(self) -> bool:
        return self.value not in ("", "no")

    @property
    def standing(self) -> str:
        return _STANDING[self.status]

    @property
    def shown(self) -> str:
        if self.type == "switch":
            return "Applies" if self.is_on else "Does not apply"
        if not self.value or self.type == "day":
            return self.value or "Not set"
        return f"{self.number:,.10g} {self.unit.removesuffix('s') if self.number == 1 else self.unit}"

    def read(self, text: str) -> str:
        """What was typed for it, as it is kept."""
        if self.type == "switch":
            return "yes" if read_flag(text) else "no"
        if self.type == "day":
            return words.long_day(_day_of_year(text)).partition(",")[0]
        if not text.strip():
            return ""
        least, number = (1, read_count(text)) if self.type == "whole" else (0, read_float(text))
        if not least <= number <= self.most:
            raise InputError(f"Give {least} to {self.most:,.0f}, or leave it empty.")
        return f"{number:.10g}"

    def on_or_after(self, day: date) -> date:
        found = _day_of_year(self.value).replace(year=day.year)
        return found if found >= day else found + relativedelta(years=1)


class Limit(Figure):
    parameter: Annotated[str, Must(PARAMETERS.__contains__, "This is not a parameter that Outfall knows.")]
    compare: Literal["over", "at_least"] = "over"
    factor: str = ""
    without: str = ""
    """It holds only at an outfall with that factor, or without this one."""
    expected: str = ""
    """Flow cannot be cleared until some limit that has this same word is tested."""

    @property
    def required(self) -> str:
        if self.number == 0 and self.compare == "over":
            return "Detectable"
        return f"Over {self.shown}" if self.compare == "over" else f"{self.shown} or more"


class Rule(Figure):
    type: Literal["switch"] = "switch"
    finds: Literal["sewage", "over", "signs"]
    needs: tuple[Annotated[tuple[Id, ...], ONE_OR_MORE], ...] = ()
    """It holds when at least one limit of each list is passed."""
    answers: dict[Id, Names] = {}
    """Or when any of these was answered. With neither key, any sign that the checklist itself marks."""


class Time(Figure):
    type: Literal["whole"] = "whole"
    unit: Literal["hours", "days"] = "days"
    most: float = 3660
    task: str
    when: Names = ()
    """Verdicts, ratings and factors that must all hold. For each task, the first time that fits is taken."""


class Ground(Figure):
    """A reason for a rank."""

    type: Literal["switch"] = "switch"
    rank: RankName
    when: Names
    """Any of: ``complaint``, a verdict, a factor."""


class ReportingDay(Figure):
    duty: str = ""
    """What the town must do by then, as Today words it."""


class Rating(Part):
    label: str
    when: Names = ()
    """The verdicts, or ``flow``, for which it is proposed. The first rating that fits is taken."""


class Permit(Part):
    title: str
    state: str = ""
    ranks: tuple[RankName, ...]
    ratings: dict[Id, Rating] = {}
    factors: dict[Id, str]
    wet_factors: Names
    """The factors that call for a wet-weather screening."""
    report_holds: tuple[str, ...] = ()
    limits: dict[Id, Limit]
    rules: dict[Id, Rule]
    times: dict[Id, Time]
    screening: dict[Id, Figure]
    ranking: dict[Id, Ground]
    reporting: dict[Id, ReportingDay] = {}

    @property
    def figures(self) -> dict[str, Figure]:
        return {name: figure for group in GROUPS for name, figure in getattr(self, group).items()}

    @property
    def has_doubts(self) -> bool:
        return any(figure.is_on and figure.status == "unverified" for figure in self.figures.values())

    def problem(self) -> str | None:
        named = {name for rule in self.rules.values() for names in rule.needs for name in names}
        if unknown := named - self.limits.keys():
            return f"No limit is called {quoted(min(unknown))}."
        if len(self.figures) < sum(len(getattr(self, group)) for group in GROUPS):
            return "Two figures have the same name."
        if any(ground.rank not in self.ranks for ground in self.ranking.values()):
            return "A reason for a rank gives one that the permit does not have."
        return None

    def as_checked(self, values: Mapping[str, str], *, borrowed: bool) -> Self:
        """With the town's own ``values``. Nothing in a permit ``borrowed`` from another state is known to apply."""

        def checked(name: str, figure: Figure) -> Figure:
            if name in values:
                return replaced(
                    figure, value=values[name], status="confirmed" if values[name] == figure.value else "changed"
                )
            return replaced(figure, status="unverified") if borrowed else figure

        groups = {group: {name: checked(name, one) for name, one in getattr(self, group).items()} for group in GROUPS}
        return replaced(self, **groups)

    def reporting_year(self, day: date) -> tuple[date, date] | None:
        """The first and last days of the one that holds ``day``."""
        if "year_starts" not in self.reporting:
            return None
        following = self.reporting["year_starts"].on_or_after(day + timedelta(1))
        return following - relativedelta(years=1), following - timedelta(1)

    def report_dates(self, last_day: date) -> list[tuple[date, ReportingDay]]:
        """What falls due after the reporting year that ends on ``last_day``, in order."""
        due = (figure for name, figure in self.reporting.items() if name != "year_starts")
        return sorted(((one.on_or_after(last_day + timedelta(1)), one) for one in due), key=lambda pair: pair[0])


def _day_of_year(text: str) -> date:
    try:
        return read_date(f"{text}/{_COMMON_YEAR}" if "/" in text else f"{text} {_COMMON_YEAR}")
    except InputError:
        raise InputError("Give a month and a day that every year has, such as April 1.") from None
