"""Every list's exports, as someone signed in to the demo finds them."""

import csv
import html
import inspect
import io
import json
import re

from django.urls import NoReverseMatch, get_resolver, reverse
from python_calamine import CalamineWorkbook

TOWNS = ("mockbury", "exampleton", "fictionville")
FOUND_FROM = {
    "dashboard:records": ("dashboard:dashboard", r"/dashboard/(deadlines)/"),
    "noncompliance:one": ("noncompliance:list", r"/noncompliance/(\d+)/"),
    "reports:filed_records": ("reports:list", r"/reports/(\d+)/filed/(\d+)/", "outfalls_mapped"),
    "reports:records": ("reports:list", r"/reports/(\d+)/", "outfalls_mapped"),
    "reviews:revisions": ("reviews:list", r"/plans/(\d+)/"),
    "tracing:search": ("tracing:searches", r"/map/searches/(\d+)/"),
    "tracing:up": ("tracing:faults", r"/map/points/(\d+)/"),
}


def views_that(call, patterns=None, space=""):
    found = set()
    for route in get_resolver().url_patterns if patterns is None else patterns:
        if hasattr(route, "url_patterns"):
            found |= views_that(call, route.url_patterns, route.namespace or space)
        elif re.search(rf"\b{call}\(\s*request", inspect.getsource(route.callback)):
            found.add(f"{space}:{route.name}")
    return found


def table(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def export_every_list(fetch):
    """Gives each list's rows, from the first town in which it has any."""
    return {
        route: next(filter(None, (_exported(fetch, route, town) for town in TOWNS)), [])
        for route in sorted(views_that("exported") - {"exports:whole"})
    }


def _exported(fetch, route, town):
    try:
        address = reverse(route, args=[town])
    except NoReverseMatch:
        start, pattern, *more = FOUND_FROM[route]
        found = re.search(pattern, fetch(reverse(start, args=[town])).decode())
        address = reverse(route, args=[town, *found.groups(), *more])
    # Some lists are only for towns whose ordinance has the subject.
    if not (rows := table(fetch(f"{address}?format=csv"))):
        return []
    page = fetch(address).decode()
    links = {ending: html.unescape(link) for link, ending in re.findall(r'href="(\?[^"]*format=(\w+))"', page)}
    assert page.count("Export this list:") == 1 and links.keys() >= {"csv", "xlsx"}, route
    if paged := re.search(r"<span>1 to \d+ of (\d+)</span>", page):
        assert len(rows) == int(paged[1]), route
    assert not any("_" in heading or " object " in cell for row in rows for heading, cell in row.items()), route
    book = CalamineWorkbook.from_filelike(io.BytesIO(fetch(address + links["xlsx"])))
    assert book.get_sheet_by_index(0).height == len(rows) + 1, route
    if "geojson" in links:
        assert len(json.loads(fetch(address + links["geojson"]))["features"]) == len(rows), route
        assert fetch(address + links["gpkg"])[68:72] == b"GPKG", route
    return rows
