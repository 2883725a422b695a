from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from outfall.documents.board import render_board
from outfall.ms4.reports.values import cell_text
from outfall.web.dashboard.board import board_for
from outfall.web.dashboard.listings import LISTINGS
from outfall.web.dashboard.measures import Measures
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.reports.drafts import FIRST_YEAR
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.downloads import as_file
from outfall.web.ui.lists import paged

YEARS_OFFERED = 10


@town_view(Role.READ_ONLY)
def dashboard(request: HttpRequest, actor: Actor) -> HttpResponse:
    measures = Measures(actor)
    year, years = _year(request, measures), measures.years
    board, filing = board_for(measures, year)
    offered = sorted({year, *range(years.current - YEARS_OFFERED + 1, years.current + 1)}, reverse=True)
    context = {
        "board": board,
        "year": year,
        "filing": filing,
        "years": [(one, years.label(one)) for one in offered],
        "charts": [(chart, list(enumerate(chart.bars, year - len(chart.bars) + 1))) for chart in board.charts],
    }
    return render(request, "dashboard/dashboard.html", context)


@town_view(Role.READ_ONLY)
def pdf(request: HttpRequest, actor: Actor) -> HttpResponse:
    measures = Measures(actor)
    year = _year(request, measures)
    name = f"{actor.town.slug} dashboard {measures.years.label(year)}.pdf"
    return as_file(render_board(board_for(measures, year)[0]), name, "application/pdf", inline=True)


@town_view(Role.READ_ONLY)
def records(request: HttpRequest, actor: Actor, chart: str) -> HttpResponse:
    if (listing := LISTINGS.get(chart)) is None:
        raise Http404
    measures = Measures(actor)
    year = _year(request, measures)
    rows = listing.rows(measures, year)
    cells = (dict(zip(listing.columns, row.cells, strict=True)) for row in rows)
    if file := exported(request, actor, Layout(listing.title, {name: name for name in listing.columns}), cells):
        return file
    page = paged(request, rows)
    shown = [
        (
            reverse(str(row.link[0]), args=[actor.town.slug, *row.link[1:]]),
            list(zip(listing.columns, map(cell_text, row.cells), strict=True)),
        )
        for row in page
    ]
    context = {"listing": listing, "page": page, "rows": shown, "year": year, "label": measures.years.label(year)}
    return render(request, "dashboard/records.html", context)


def _year(request: HttpRequest, measures: Measures) -> int:
    years = {str(year): year for year in range(FIRST_YEAR, measures.years.current + 1)}
    if (year := years.get(request.GET.get("year") or str(measures.years.current))) is None:
        raise Http404
    return year
