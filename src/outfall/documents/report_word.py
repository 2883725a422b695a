"""A report of headings, words and tables as an editable Word file."""

from collections.abc import Sequence
from copy import deepcopy
from datetime import UTC, datetime, time
from io import BytesIO

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import nsdecls, qn
from docx.oxml.parser import OxmlElement, parse_xml
from docx.oxml.table import CT_Row
from docx.shared import Inches, Pt

from outfall.documents import word_parts
from outfall.documents.printable import reworded
from outfall.documents.report import Heading, Report, Table, Words
from outfall.documents.text import clean

_TEXT_WIDTH = 6.5
_LETTER, _GAP = 0.06, 0.4
_SHARES = {"w": 2.2, "m": 1.1}
_RULED = '<w:{} w:val="single" w:sz="4" w:color="AAAAAA"/>'


def render_report_word(report: Report) -> bytes:
    report, document = reworded(report, lambda text: clean(text).translate({0xFFFE: None, 0xFFFF: None})), _blank()
    about = document.core_properties
    about.title, about.comments = f"{report.title}, {report.reference}"[:250], ""
    about.author = about.last_modified_by = report.letterhead.town[:250]
    about.created = about.modified = datetime.combine(report.dated, time(12), UTC)
    footer = document.sections[0].footer.paragraphs[0]
    footer.text = f"{'DRAFT · ' * report.draft}{report.title} · {report.reference} · Page "
    word_parts.add_field(footer, "PAGE")
    document.add_paragraph(report.title, "Title")
    document.add_paragraph(report.reference, "Body Text")
    for name, said in report.facts:
        paragraph = document.add_paragraph(style="Body Text")
        paragraph.add_run(f"{name}: ", "Strong")
        paragraph.add_run(said)
    document.add_paragraph(style="Body Text").add_run(report.outcome, "Strong")
    for chapter in report.chapters:
        document.add_paragraph(chapter.title, "Heading 1")
        for block in chapter.blocks:
            if isinstance(block, Heading):
                document.add_paragraph(block.heading, "Heading 2")
            elif isinstance(block, Words):
                document.add_paragraph(block.text, "Note" if block.note else "Body Text")
            elif isinstance(block, Table):
                _table(document, block)
            else:
                raise TypeError(f"A Word report cannot hold {type(block).__name__}.")
    document.save(file := BytesIO())
    return file.getvalue()


def _blank() -> Document:
    document = word_parts.blank_document()
    section = document.sections[0]
    section.left_margin = section.right_margin = Inches(1)
    document.styles["Heading 1"].font.size = Pt(14)
    for name, base, points in (("Heading 2", "Heading 1", 11), ("Note", "Body Text", 9), ("Cell", "Normal", 9.5)):
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=name == "Heading 2")
        style.base_style, style.font.size = document.styles[base], Pt(points)
    level = parse_xml(f'<w:outlineLvl {nsdecls("w")} w:val="1"/>')
    document.styles["Heading 2"].element.get_or_add_pPr().append(level)
    cell = document.styles["Cell"].paragraph_format
    cell.space_before = cell.space_after = Pt(2)
    cell.right_indent = Pt(6)
    ruled = document.styles.add_style("Ruled", WD_STYLE_TYPE.TABLE)
    lines = _RULED.format("bottom") + _RULED.format("insideH")
    ruled.element.append(parse_xml(f"<w:tblPr {nsdecls('w')}><w:tblBorders>{lines}</w:tblBorders></w:tblPr>"))
    return document


def _table(document: Document, block: Table) -> None:
    table = document.add_table(2, len(block.columns))
    word_parts.lay_out(table, "Ruled", _widths(block))
    word_parts.keep_rows_whole(table)
    head, pattern = table.rows
    head._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    for row, style in ((head, "Strong"), (pattern, None)):
        for cell in row.cells:
            cell.paragraphs[0].style = "Cell"
            cell.paragraphs[0].add_run(style=style)
    _fill(head._tr, block.head)
    # python-docx takes time in proportion to a table's length to reach each of its rows.
    for cells in block.rows:
        table._tbl.append(_fill(deepcopy(pattern._tr), cells))
    table._tbl.remove(pattern._tr)
    document.add_paragraph(style="Gap")


def _widths(block: Table) -> list[float]:
    """In inches. A column of dates, numbers or names is kept on one line, and those that wrap share the rest."""
    columns = zip(block.columns, zip(block.head, *block.rows, strict=True), strict=True)
    fitted = [0 if kind in _SHARES else _GAP + _LETTER * max(map(len, cells)) for kind, cells in columns]
    shares = [_SHARES.get(kind, 0) for kind in block.columns]
    left = max(_TEXT_WIDTH - sum(fitted), sum(map(bool, shares)))
    widths = [width or left * share / sum(shares) for width, share in zip(fitted, shares, strict=True)]
    return [_TEXT_WIDTH * width / sum(widths) for width in widths]


def _fill(row: CT_Row, cells: Sequence[str]) -> CT_Row:
    for run, text in zip(list(row.iter(qn("w:r"))), cells, strict=True):
        run.text = text
    return row
