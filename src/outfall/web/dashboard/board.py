"""The page for a board meeting. Its headline counts are the annual report's own."""

from outfall.documents.board import Board, Headline
from outfall.law import words
from outfall.ms4.reports.values import Figure, number
from outfall.web.activities.counts import opening
from outfall.web.dashboard.measures import Measures
from outfall.web.reports.drafts import FIRST_YEAR, Draft
from outfall.web.reports.filings import filed_report
from outfall.web.reports.models import Filing

HEADLINES = {
    "found": "Illicit discharges found",
    "removed": "Illicit discharges removed",
    "citizen_reports": "Reports from the public",
    "screened_dry": "Outfalls screened in dry weather",
    "basins_cleaned": "Catch basins cleaned",
    "messages": "Education messages",
}


def board_for(measures: Measures, year: int) -> tuple[Board, Filing | None]:
    """With the year's latest filing, if it has one."""
    actor, years = measures.actor, measures.years
    filings = {one.year: one for one in Filing.objects.visible_to(actor).filter(year__in=(year - 1, year))}
    figures = _figures(measures, year, filings.get(year))
    before = _figures(measures, year - 1, filings.get(year - 1)) if year > FIRST_YEAR else {}
    headlines = [
        Headline(
            name,
            HEADLINES[name],
            _shown(one),
            f"{years.label(year - 1)}: {_shown(before[name]).lower()}" if name in before else "",
            "Overridden in the report" if one.state == "overridden" else "",
        )
        for name, one in figures.items()
    ]
    first, last = years.span(year)
    source = "These counts are those of the annual report"
    source += " as it was filed. The charts follow the records as they now stand." if year in filings else "'s draft."
    cautions = []
    if (began := opening(actor).began_on) and began > first:
        cautions.append(f"The town's records in Outfall start only on {words.long_day(began)}.")
    if measures.uncounted:
        left = words.count(measures.uncounted, "older case")
        cautions.append(f"The deadlines of {left} are not yet counted. Open the dashboard again to count more.")
    board = Board(
        town=actor.town.name,
        title=f"The stormwater program in {years.label(year)}{', so far' * (actor.today <= last)}",
        period=f"{words.long_day(first)} through {words.long_day(last)}, as of {words.long_day(actor.today)}.",
        dated=actor.today,
        headlines=headlines,
        source=f"{source} “None” means that nothing is on record.",
        charts=measures.charts(year),
        caution=" ".join(cautions),
    )
    return board, filings.get(year)


def _figures(measures: Measures, year: int, filing: Filing | None) -> dict[str, Figure]:
    if filing:
        filed = filed_report(filing, lists=()).figures
        return {name: filed[name] for name in HEADLINES if name in filed}
    draft = Draft(measures.actor, year)
    draft.records = measures.records
    return {name: draft.figure(name) for name in HEADLINES if name in draft.outline.questions}


def _shown(figure: Figure) -> str:
    return "None" if figure.value is None else number(figure.value)
