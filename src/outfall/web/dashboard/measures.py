"""The three measures of a year. Each gives its records, and its row of the chart is worked out from those alone."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property
from itertools import dropwhile
from statistics import median

from dateutil.relativedelta import relativedelta

from outfall.documents.board import Bar, Chart
from outfall.law import words
from outfall.ms4.reports.schema import Question
from outfall.ms4.reports.values import Row, number
from outfall.web.dashboard.deadlines import OUTCOMES, Deadline, catch_up, deadlines
from outfall.web.reports.counts import COUNTS
from outfall.web.reports.counts.records import Records
from outfall.web.reports.drafts import Years
from outfall.web.screening import index
from outfall.web.towns.access import Actor

MOST_YEARS = 5
_DRY = Question(ask="", of=("dry",))
_NONE = "–"


class Measures:
    def __init__(self, actor: Actor) -> None:
        self.actor, self.years, self.records = actor, Years(actor), Records(actor)
        self.uncounted = catch_up(actor)
        index.refresh(actor)

    def charts(self, year: int) -> list[Chart]:
        return [
            self._elimination(_bars(self._eliminated, year)),
            self._deadlines(_bars(self._kept, year)),
            self._coverage(_bars(self._covered, year)),
        ]

    def removals(self, year: int) -> list[Row]:
        """As the report lists them, with the days that each took as its amount. The slowest come first."""
        first, last = self.years.span(year)
        rows = [
            Row(("matters:case", one.matter_id), (one.found_on, one.removed_on), (one.removed_on - one.found_on).days)
            for one in self.records.discharges
            if one.removed_on and first <= one.removed_on <= last
        ]
        return sorted(rows, key=lambda row: -(row.amount or 0))

    def deadlines(self, year: int) -> list[Deadline]:
        first, last = self.years.span(year)
        return [one for one in self._all_deadlines if first <= one.day <= last]

    def outfalls(self, year: int) -> list[tuple[Row, date | None]]:
        """Each one on the map, with its last dry-weather screening in the cycle that ends with the year."""
        last = min(self.years.span(year)[1], self.actor.today)
        first = last + timedelta(1) - relativedelta(years=self._cycle) if self._cycle else date.min
        screened = {row.link[1]: row.cells[1] for row in COUNTS["screened"].rows(self.records, _DRY, (first, last))}
        return [(row, day if isinstance(day := screened.get(row.link[1]), date) else None) for row in self._mapped]

    @cached_property
    def _all_deadlines(self) -> list[Deadline]:
        return deadlines(self.actor)

    @cached_property
    def _mapped(self) -> list[Row]:
        return list(COUNTS["mapped"].rows(self.records, Question(ask="", of=("outfall",)), (date.min, date.max)))

    @cached_property
    def _cycle(self) -> int:
        return int(self.years.permit.screening["rescreen"].number or 0)

    def _eliminated(self, year: int) -> Bar:
        days, last = [row.amount or 0 for row in self.removals(year)], self.years.span(year)[1]
        left = sum(one.found_on <= last < (one.removed_on or date.max) for one in self.records.discharges)
        middle = median(days) if days else None
        shown = "" if middle is None else number(middle)
        cells = (number(len(days)), shown or _NONE, number(days[0]) if days else _NONE, number(left))
        return Bar(self.years.label(year), middle, shown, cells, on_record=bool(days or left))

    def _kept(self, year: int) -> Bar:
        count = Counter(one.status for one in self.deadlines(year))
        value, shown = _share(count["met"], count.total())
        cells = (*(number(count[status]) for status in OUTCOMES), shown or _NONE)
        return Bar(self.years.label(year), value, shown, cells, on_record=bool(count))

    def _covered(self, year: int) -> Bar:
        days, first = [day for _, day in self.outfalls(year) if day], self.years.span(year)[0]
        value, shown = _share(len(days), len(self._mapped))
        counts = (sum(day >= first for day in days), len(days), len(self._mapped))
        return Bar(self.years.label(year), value, shown, (*map(number, counts), shown or _NONE), on_record=bool(days))

    def _elimination(self, bars: tuple[Bar, ...]) -> Chart:
        now = bars[-1]
        finding = f"The median was {now.shown} day{'s' * (now.value != 1)}." if now.shown else "None was removed."
        if now.cells[3] != "0":
            finding += (
                f" That leaves out {now.cells[3]} not yet removed." if now.shown else f" Still left: {now.cells[3]}."
            )
        return Chart(
            "elimination",
            "Time to eliminate a discharge",
            finding,
            "Median days from found to removed",
            ("Year", "Removed", "Median days", "Most days", "Still left"),
            bars,
            "Calendar days from the day an illicit discharge was found to the day it was removed, for each one removed "
            "in the year. Half took no longer than the median. Those still left at the year's end are not in it.",
        )

    def _deadlines(self, bars: tuple[Bar, ...]) -> Chart:
        now = bars[-1]
        return Chart(
            "deadlines",
            "The town's deadlines kept",
            f"The town kept {now.shown} of its own deadlines." if now.shown else "None has fallen due.",
            "Share of deadlines kept",
            ("Year", *OUTCOMES.values(), "Share kept"),
            bars,
            "Each dated duty that the ordinance puts on the town in a case or its program, and each of the permit's "
            "reporting dates, in the year it is due. Left out are field tasks, respondents' deadlines, those still "
            "running or no longer needed, and those not done that fell due after their case was closed.",
            is_share=True,
        )

    def _coverage(self, bars: tuple[Bar, ...]) -> Chart:
        now = bars[-1]
        within = f"in the {words.count(self._cycle, 'year')} to the year's end" if self._cycle else "by the year's end"
        doubt = self._cycle and self.years.permit.screening["rescreen"].status == "unverified"
        return Chart(
            "screening",
            "Screening coverage",
            f"Outfalls covered: {now.cells[1]} of {now.cells[2]}." if now.shown else "No outfall is on the map yet.",
            "Share of outfalls covered",
            ("Year", "Done that year", "Covered", "On map", "Share"),
            bars,
            f"An outfall on today's map is covered if it was screened in dry weather {within}"
            f"{' (check that period against your permit)' if doubt else ''}. Bulk counts and opening totals name no "
            "outfalls, and are left out.",
            is_share=True,
        )


def _bars(bar_of: Callable[[int], Bar], year: int) -> tuple[Bar, ...]:
    """Years before the first record are left out, since their zeros would pass for a count."""
    earlier = map(bar_of, range(year - MOST_YEARS + 1, year))
    return (*dropwhile(lambda bar: not bar.on_record, earlier), bar_of(year))


def _share(part: int, whole: int) -> tuple[float | None, str]:
    """Rounding never makes it all or none."""
    if not whole:
        return None, ""
    share = 100 * part / whole
    return share, f"{min(max(int(share + 0.5), 1), 99) if 0 < part < whole else int(share)}%"
