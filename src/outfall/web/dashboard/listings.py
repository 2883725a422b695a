"""The records behind each chart, worst first."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from outfall.ms4.reports.values import Row
from outfall.web.dashboard.deadlines import OUTCOMES
from outfall.web.dashboard.measures import Measures


class Listing(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: Callable[[Measures, int], list[Row]]


def _removals(measures: Measures, year: int) -> list[Row]:
    cases = measures.records.cases
    return [
        row._replace(cells=(f"Case {cases[int(row.link[1])].number}", *row.cells, row.amount))
        for row in measures.removals(year)
    ]


def _deadlines(measures: Measures, year: int) -> list[Row]:
    book, cases, rows = measures.actor.town.rules, measures.records.cases, []
    for one in sorted(measures.deadlines(year), key=lambda one: (one.status == "met", one.day, one.case or 0)):
        link = ("matters:case", one.case) if one.case else ("activities:dates",)
        where = f"Case {cases[one.case].number}" if one.case else "The town's dates"
        rows.append(Row(link, (where, one.label, one.cite and book.section(one.cite), one.day, OUTCOMES[one.status])))
    return rows


def _outfalls(measures: Measures, year: int) -> list[Row]:
    found = sorted(measures.outfalls(year), key=lambda pair: pair[1] or date.min)
    return [row._replace(cells=(row.cells[0], row.cells[3], "Yes" if day else "No", day)) for row, day in found]


LISTINGS = {
    "elimination": Listing("Discharges removed", ("Case", "Found", "Removed", "Days"), _removals),
    "deadlines": Listing("The town's deadlines", ("Where", "Duty", "Section", "Due", "Outcome"), _deadlines),
    "screening": Listing("Outfalls covered", ("Outfall", "Receiving water", "Covered", "Screened"), _outfalls),
}
