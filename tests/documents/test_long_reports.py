from datetime import date

from outfall.documents import Letterhead, pdf, report_pdf
from outfall.documents.report import Chapter, Report, Table


def test_a_long_report_is_set_in_another_process_to_the_same_bytes(monkeypatch):
    table = Table(["Place"], [["1 Café Row"], ["#panic()"]], "w")
    facts = {"title": "Report", "reference": "2025", "dated": date(2026, 3, 2)}
    report = Report(letterhead=Letterhead("Exampleton"), **facts, chapters=[Chapter("Found", [table])])
    here = report_pdf.render_report(report)
    monkeypatch.setattr(report_pdf, "MANY_ROWS", 1)
    monkeypatch.setattr(pdf, "_template", None)
    assert report_pdf.render_report(report) == here
