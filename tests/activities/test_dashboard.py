"""Every figure is counted by hand from the records that the test makes."""

from dataclasses import replace
from datetime import date
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pypdf import PdfReader

from outfall.documents.board import render_board
from outfall.web.activities import actions
from outfall.web.activities.permit_dates import duties, mark_done
from outfall.web.dashboard.board import board_for
from outfall.web.dashboard.measures import Measures
from outfall.web.matters.actions import close_case
from outfall.web.matters.models import Matter
from outfall.web.reports.actions import file_report
from outfall.web.reports.drafts import Draft
from outfall.web.reports.filings import fingerprint
from outfall.web.towns.access import Actor
from tests.matters.clerk import Clerk, moment
from tests.screening.walk import add_outfall, screen

NOW, PAGE = "2027-05-20 12:00", "/t/bolton-ct/dashboard/"


def case(actor, found, **steps):
    clerk = Clerk(actor, NOW)
    clerk.party()
    clerk.record("violation_found", found)
    for name, day in steps.items():
        clerk.record(name, day, **{"corrected": True} if name == "reinspected" else {})
    return clerk


def table(actor, year):
    return {one.id: [(bar.name, *bar.cells) for bar in one.bars] for one in Measures(actor).charts(year)}


@pytest.fixture
def later(actor, set_clock):
    set_clock(NOW)
    return actor.at(moment(NOW))


def test_two_years_counted_by_hand(later, town, staff_client):
    # Section 14(c)(2) gives the town one business day to reinspect after a report of compliance.
    case(later, "2026-05-04", compliance_reported="2026-05-05", reinspected="2026-05-06")  # 1 day; kept
    case(later, "2026-06-01", compliance_reported="2026-06-11", reinspected="2026-06-16")  # 10 days; late
    case(later, "2026-07-01", corrected="2026-07-05")  # 4 days
    case(later, "2026-12-20", corrected="2027-01-19")  # 30 days, in the next year
    case(later, "2027-03-01", compliance_reported="2027-03-08")  # not borne out; not done
    mark_done(later, "report_due", 2025, day=date(2026, 3, 30))
    mark_done(later, "notice_due", 2026, day=date(2027, 1, 31))
    mark_done(later, "posting_due", 2026, day=date(2027, 2, 16))
    first, second, third, _ = (add_outfall(town, f"OF-{number}", 900 * number) for number in range(4))
    for outfall, days_ago in ((first, 300), (first, 200), (second, 20), (third, 10)):
        screen(later, outfall, days_ago)
    actions.add_activity(later, "basins", day=date(2026, 12, 31), title="Contract", cleaned=412)

    by_hand = {
        "elimination": [("2026", "3", "4", "10", "1"), ("2027", "1", "30", "30", "1")],
        "deadlines": [("2026", "2", "1", "0", "67%"), ("2027", "1", "1", "2", "25%")],
        "screening": [("2026", "1", "1", "4", "25%"), ("2027", "2", "3", "4", "75%")],
    }
    assert table(later, 2027) == by_hand
    Matter.objects.update(town_deadlines=None)
    assert table(later, 2027) == by_hand
    board = board_for(Measures(later), 2026)[0]
    shown = {one.id: one.shown for one in board.headlines}
    assert [shown[name] for name in ("found", "removed", "screened_dry", "basins_cleaned")] == ["4", "3", "1", "412"]
    assert [Draft(later, year).figure("outstanding").value for year in (2026, 2027)] == [1, 1]

    for chart, rows in (("elimination", 3), ("deadlines", 3), ("screening", 4)):
        assert f"{rows} records" in staff_client.get(f"{PAGE}{chart}/?year=2026").text
        assert len(staff_client.get(f"{PAGE}{chart}/?year=2026&format=csv").text.splitlines()) == rows + 1
    (sheet,) = PdfReader(BytesIO(staff_client.get(f"{PAGE}page.pdf").content)).pages
    for text in (staff_client.get(PAGE).text, sheet.extract_text()):
        assert all(said in text for said in ("median was 30 days", "kept 25%", "covered: 3 of 4", "2026: 412"))
        assert not any(name in text for name in ("Pat Example", "Example Way"))


def test_a_filed_year_keeps_its_counts_and_meets_the_reports_date(later, staff_client):
    case(later, "2026-07-01")
    assert "permit-report_due-2026" in [one.key for one in duties(later)]
    file_report(later, 2026, seen=fingerprint(Draft(later, 2026).report()), unfinished=True)
    assert "permit-report_due-2026" not in [one.key for one in duties(later)]
    assert "Done late" in staff_client.get("/t/bolton-ct/dates/").text
    case(later, "2026-08-01")
    assert board_for(Measures(later), 2026)[0].headlines[0].shown == "1"
    assert "as it was filed" in staff_client.get(PAGE, {"year": 2026}).text


def test_a_deadline_after_its_case_was_closed_is_not_missed(later):
    clerk = case(later, "2027-05-03", compliance_reported="2027-05-20")
    close_case(later, clerk.fresh, outcome="referred", note="The state has taken it over.")
    assert not [one for one in Measures(later.at(moment("2027-06-20 12:00"))).deadlines(2027) if one.case]


def test_coverage_runs_out_with_the_permits_cycle(other_town):
    actor = Actor.local(other_town, moment(NOW))
    screen(actor.at(moment("2021-06-30 12:00")), add_outfall(other_town, "OF-1"))
    screen(actor.at(moment("2021-07-01 12:00")), add_outfall(other_town, "OF-2", 900))
    assert table(actor, 2025)["screening"][-2:] == [
        ("2024-2025", "0", "2", "2", "100%"),
        ("2025-2026", "0", "1", "2", "50%"),
    ]
    board = board_for(Measures(actor), 2025)[0]
    assert "check that period against your permit" in board.charts[2].how
    crowded = replace(board, town="#Town of *Long* Names " * 9, caution="Take care. " * 40)
    assert len(PdfReader(BytesIO(render_board(crowded))).pages) == 1


def test_an_empty_town_and_a_number_of_queries_that_does_not_grow(later, reader, client_for):
    def queries(url):
        client.get(url)
        with CaptureQueriesContext(connection) as made:
            assert client.get(url).status_code == 200
        return len(made)

    client, pages = client_for(reader), (PAGE, f"{PAGE}deadlines/", f"{PAGE}elimination/")
    assert "No outfall is on the map yet." in client.get(PAGE).text
    assert {client.get(PAGE, {"year": year}).status_code for year in ("2028", "x", "1")} == {404}
    assert client.get(PAGE, {"year": 2000}).status_code == 200
    case(later, "2027-03-01", compliance_reported="2027-03-08", reinspected="2027-03-09")
    few = list(map(queries, pages))
    case(later, "2027-03-02", compliance_reported="2027-03-08", reinspected="2027-03-09")
    assert list(map(queries, pages)) == few
