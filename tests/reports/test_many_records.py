"""The report's page counts records without listing them, and its PDF and Word files list only so many."""

from dataclasses import replace
from datetime import date

from django.db import connection
from django.test.utils import CaptureQueriesContext

from outfall.documents.report import Table, Words
from outfall.ms4.reports import printed
from outfall.ms4.reports.frozen import FrozenRows, freeze
from outfall.ms4.reports.values import Row
from outfall.web.matters.models import Matter
from outfall.web.reports.drafts import Draft
from outfall.web.reports.filings import seal
from outfall.web.towns.canonical import digest
from tests.reports.year import Year


def fill(year, *numbers):
    for number in numbers:
        year.asset("outfall", f"OF-{number}")
        found = ("violation_found", f"2025-09-0{number}")
        year.case(found[1], found, place=f"{number} Example Way", source="complaint")


def test_counting_gives_what_listing_gives_in_no_more_queries_as_the_town_grows(make_town):
    year, queries = Year(make_town("chicopee-ma")), []
    for numbers in ((1,), (2, 3, 4)):
        fill(year, *numbers)
        listed = year.report().figures
        with CaptureQueriesContext(connection) as asked:
            counted = Draft(year.actor, 2025).report(lists=()).figures
        queries.append(len(asked))
        assert counted == {name: replace(one, rows=()) for name, one in listed.items()}
    assert [counted[name].value for name in ("found", "outstanding", "citizen_reports", "outfalls_mapped")] == [4] * 4
    assert queries[0] == queries[1]
    Matter.objects.update(discharges=None)
    assert year.values()["found"] == 4


def test_a_printed_list_says_where_it_stops_and_the_workbook_goes_on(make_town, monkeypatch):
    monkeypatch.setattr(printed, "MOST_PRINTED", 2)
    fill(year := Year(make_town("bolton-ct")), 1, 2, 3)
    report = year.report()
    blocks = [block for chapter in printed.document(report).chapters for block in chapter.blocks]
    [at] = (at for at, one in enumerate(blocks) if isinstance(one, Table) and one.head[0] == "Report")
    assert blocks[at - 1] == Words("These are the first 2 of 3. The Excel file has them all.", note=True)
    assert [row[0] for row in blocks[at].rows] == ["Case 2025-001", "Case 2025-002"]
    [rows] = (rows for rows in map(list, printed.sheets(report).values()) if rows[0][1] == "Received")
    assert len(rows) == 1 + 3


def test_frozen_rows_come_back_whole_and_their_seal_is_the_digest_that_is_verified():
    rows = [Row(("page", 1), ('], ["é', date(2026, 3, 9), None), 2.5), Row(("page",), ("[", 3), None)]
    assert list(FrozenRows.of(text := freeze(rows), 2)) == rows
    assert seal("{}", lists := {"b": text, "a": "[]"}) == digest(["{}", lists])
