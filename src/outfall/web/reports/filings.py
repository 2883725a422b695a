"""A report's three files, and a filed report as it was kept."""

from collections.abc import Callable, Collection, Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from json import JSONEncoder
from typing import NamedTuple

from outfall.ms4.reports.frozen import freeze, thaw, with_rows
from outfall.ms4.reports.values import Report, Row
from outfall.web.reports.models import Filing
from outfall.web.towns.canonical import digest


# Each imports what it needs, which is slow to load.
def _pdf(report: Report) -> bytes:
    from outfall.documents.report_pdf import render_report
    from outfall.ms4.reports.printed import document

    return render_report(document(report))


def _word(report: Report) -> bytes:
    from outfall.documents.report_word import render_report_word
    from outfall.ms4.reports.printed import document

    return render_report_word(document(report))


def _excel(report: Report) -> bytes:
    from outfall.documents.sheets import write_excel
    from outfall.ms4.reports.printed import WORDY_SHEETS, sheets

    write_excel(sheets(report), file := BytesIO(), wrapped=WORDY_SHEETS)
    return file.getvalue()


class Format(NamedTuple):
    label: str
    media_type: str
    render: Callable[[Report], bytes]
    every_list: bool = False
    """Whether it holds the records of figures that the outline does not list."""


_OFFICE = "application/vnd.openxmlformats-officedocument"
FORMATS = {
    "pdf": Format("PDF", "application/pdf", _pdf),
    "docx": Format("Word", f"{_OFFICE}.wordprocessingml.document", _word),
    "xlsx": Format("Excel", f"{_OFFICE}.spreadsheetml.sheet", _excel, every_list=True),
}
"""By their endings, which are also the names of a filing's columns."""


def filed_report(filing: Filing, lists: Collection[str] | None = None) -> Report:
    """With the records behind the figures named in ``lists``, or behind all."""
    kept = filing.lists.all() if lists is None else filing.lists.filter(question__in=lists)
    return with_rows(thaw(filing.report), {one.question: one.rows for one in kept})


def seal(frozen: str, lists: Mapping[str, str | Sequence[Row]]) -> str:
    """The ``digest`` of both, taken a list at a time, since together they can be tens of megabytes."""
    found = sha256()
    for piece in JSONEncoder(sort_keys=True, separators=(",", ":"), default=freeze).iterencode([frozen, lists]):
        found.update(piece.encode())
    return found.hexdigest()


def fingerprint(report: Report) -> str:
    """Changes with any figure, word or record, and not with the day."""
    said = [[one.id, one.ask, one.shown, one.remark] for one in report.items]
    return digest(
        [report.period, said, [sha256(freeze(one.rows).encode()).hexdigest() for one in report.figures.values()]]
    )
