from datetime import date, datetime
from decimal import Decimal
from io import BytesIO
from zoneinfo import ZoneInfo

from openpyxl import load_workbook
from python_calamine import CalamineWorkbook

from outfall.documents.sheets import write_excel

TEXTS = ["=1+1", "{=A1}", "#REF!", "http://example.org", "<r><t>A & B</t></r>", "007", "_x000A_", "_x000A_x000A_", "水"]


def written(title, *rows):
    write_excel({title: rows}, file := BytesIO())
    file.seek(0)
    return file


def test_text_comes_back_as_it_was_typed():
    file = written("Notes", ["=Said"], *([text] for text in TEXTS))
    assert CalamineWorkbook.from_filelike(file).get_sheet_by_index(0).to_python() == [
        [one] for one in ("=Said", *TEXTS)
    ]
    cells = load_workbook(file).active["A"]
    assert {(cell.data_type, cell.hyperlink) for cell in cells} == {("s", None)}
    assert cells[1].quotePrefix


def test_money_and_days_have_their_formats_and_any_title_will_do():
    row = [Decimal("1234.50"), date(2026, 3, 9), datetime(2026, 3, 9, 14, 30), date(1899, 1, 2)]
    sheet = load_workbook(written("'Inlets/outlets: all of those on the east side'", list("ABCD"), row)).active
    assert (sheet.title, sheet.freeze_panes) == ("Inlets outlets  all of those o", "A2")
    assert [(cell.value, cell.number_format) for cell in sheet[2]] == [
        (1234.5, "#,##0.00"),
        (datetime(2026, 3, 9), "yyyy-mm-dd"),
        (datetime(2026, 3, 9, 14, 30), "yyyy-mm-dd hh:mm"),
        ("1899-01-02", "General"),
    ]


def test_equal_values_keep_their_own_kinds_and_places():
    first = datetime(2026, 11, 1, 1, 30, tzinfo=ZoneInfo("America/New_York"))
    rows = [[1, Decimal(1), *[None] * 25, "far"], [None] * 28, [first, first.replace(fold=1), *[" "] * 25, -2.5e-9]]
    sheet = load_workbook(written("Odd", ["Said"] * 28, *rows), read_only=True).active
    assert sheet.calculate_dimension() == "A1:AB4"
    assert [(sheet[at].value, sheet[at].number_format) for at in ("A2", "B2")] == [(1, "General"), (1, "#,##0.00")]
    assert [sheet[at].value for at in ("AB2", "A3", "A4", "B4", "C4", "AB4")] == [
        *("far", None, "2026-11-01T01:30:00-04:00", "2026-11-01T01:30:00-05:00", None, -2.5e-9)
    ]


def test_what_a_cell_cannot_hold_leaves_the_file_readable():
    file = written("Odd", ["Said"], ["a\x00b\r\nc\ud800"], ["🌧" * 20_000], [float("nan")])
    assert [cell.value for cell in load_workbook(file).active["A"]] == ["Said", "a b\nc", "🌧" * 16_383, "#NUM!"]
