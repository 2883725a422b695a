"""A report as the chapters of a document, and as the sheets of a workbook."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from outfall.documents import Letterhead
from outfall.documents import report as page
from outfall.ms4.reports.values import NOT_THE_FORM, NOTHING, Figure, Report, Row, Section, cell_text, number

UNANSWERED = "Not answered"
WORDY_SHEETS = ("Figures", "Narrative", "Measures", "Unanswered", "About")
MOST_PRINTED = 500
"""Of one figure's records. A longer list helps no reader, and takes minutes and gigabytes to set."""
_MEASURE = ("Measure", "Goal", "Status", "Who is responsible")


def document(report: Report) -> page.Report:
    chapters = [page.Chapter(one.title, list(_blocks(one))) for one in report.sections]
    if waiting := [(one.ask, one.waiting) for one in report.unanswered]:
        chapters.append(page.Chapter("Still unanswered", [page.Table(("Question", "Why"), waiting, "ww")]))
    counted = [(one.ask, one.how) for one in report.figures.values()]
    chapters.append(page.Chapter("How each figure is counted", [page.Table(("Figure", "How"), counted, "mw")]))
    grounds = [(one.title, one.basis) for one in report.sections]
    chapters.append(page.Chapter("Why each section is here", [page.Table(("Section", "Source"), grounds, "mw")]))
    return page.Report(
        letterhead=Letterhead(report.town, department=report.department),
        title=report.title,
        reference=f"{report.town}, {report.label}",
        dated=report.as_of,
        facts=_facts(report),
        outcome=NOT_THE_FORM,
        chapters=chapters,
        draft=not report.filing,
    )


def sheets(report: Report) -> dict[str, Iterator[Sequence[Any]]]:
    """The figures and the words, and then a sheet of records for each figure that has any."""
    figures = [(section, one) for section in report.sections for one in section.figures]
    titles = {one.id: _sheet_title(at, one) for at, (_, one) in enumerate(figures, 1) if one.rows}
    head = ("Section", "Question", "Answer", "Unit", "The records give", "Remark", "Records", "How it is counted")
    answers = (
        (
            *(section.title, one.ask, _or_nothing(one.value), one.unit, _or_nothing(one.computed)),
            *(f"{one.remark} {one.caution}", titles.get(one.id), one.how),
        )
        for section, one in figures
    )
    told = [
        (section.title, one.ask, one.text or UNANSWERED, one.remark)
        for section in report.sections
        for one in section.narratives
    ]
    about = [("Town", report.town), *_facts(report), ("Note", NOT_THE_FORM)]
    about += [(one.title, one.basis) for one in report.sections]
    tables: dict[str, Any] = {
        "Figures": [head, *answers, (None, NOT_THE_FORM, *[None] * 6)],
        "Narrative": [("Section", "Question", "Answer", "Remark"), *told],
    }
    if measures := [one for section in report.sections for one in section.measures]:
        rows = ((one.ask, one.goal, one.text, one.responsible, one.remark) for one in measures)
        tables["Measures"] = [(*_MEASURE, "Remark"), *rows]
    tables["Unanswered"] = [("Question", "Why"), *((one.ask, one.waiting) for one in report.unanswered)]
    tables["About"] = [("Report", report.title), *about]
    for _, one in figures:
        if one.rows:
            tables[titles[one.id]] = _records(one)
    return tables


def _records(figure: Figure) -> Iterator[Sequence[Any]]:
    yield (*figure.columns, "Adds")
    yield from ((*row.cells, row.amount) for row in figure.rows)


def _or_nothing(value: float | None) -> float | str:
    return NOTHING if value is None else value


def _sheet_title(at: int, figure: Figure) -> str:
    """Excel allows 31 characters."""
    return f"{at} {figure.ask}"[:31].strip(" ,'")


def _facts(report: Report) -> list[tuple[str, str]]:
    facts = {
        "Reporting year": report.period,
        "Permit": report.permit,
        "Standing": report.standing,
        "Amended because": report.amended_because,
        "Caution": report.caution,
    }
    return [(name, said) for name, said in facts.items() if said]


def _blocks(section: Section) -> Iterator[page.Block]:
    if section.measures:
        rows = [
            (f"{one.ask}\n{one.remark}".strip(), *(it or UNANSWERED for it in (one.goal, one.text, one.responsible)))
            for one in section.measures
        ]
        yield page.Table(_MEASURE, rows, "wwww")
    if section.figures:
        answers = [(one.ask, one.shown + " (overridden)" * bool(one.reason)) for one in section.figures]
        yield page.Table(("Question", "Answer"), answers, "wl")
    for figure in section.figures:
        if said := f"{figure.remark} {figure.caution}".strip():
            yield page.Words(f"{figure.ask}: {said}", note=not figure.reason)
    for told in section.narratives:
        yield page.Heading(told.ask)
        yield page.Words(told.text or f"{UNANSWERED}.")
        if told.remark:
            yield page.Words(told.remark, note=True)
    for figure in section.figures:
        if figure.listed and figure.rows:
            yield page.Heading(figure.ask)
            if figure.records > MOST_PRINTED:
                said = f"These are the first {MOST_PRINTED:,} of {figure.records:,}. The Excel file has them all."
                yield page.Words(said, note=True)
            yield _listing(figure, list(islice(figure.rows, MOST_PRINTED)))


def _listing(figure: Figure, records: list[Row]) -> page.Table:
    head, rows = list(figure.columns), [list(map(cell_text, row.cells)) for row in records]
    if any(row.amount != 1 for row in records):
        head.append(figure.unit.capitalize() or "Counts as")
        for cells, row in zip(rows, records, strict=True):
            cells.append("Not known" if row.amount is None else number(row.amount))
    longest = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return page.Table(head, rows, "".join("w" if length > 16 else "l" for length in longest))
