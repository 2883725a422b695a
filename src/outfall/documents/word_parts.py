"""What a letter needs of Word that python-docx has no call for. No user's text passes through the XML here."""

from collections.abc import Sequence
from importlib.resources import files

import docx
from docx.document import Document
from docx.oxml.ns import nsdecls, qn
from docx.oxml.parser import OxmlElement, parse_xml
from docx.shared import Inches
from docx.table import Table
from docx.text.paragraph import Paragraph

_DRAWING = f'{nsdecls("w")} xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"'
_ON_PAGE = "position:absolute;mso-position-horizontal-relative:page;mso-position-vertical-relative:page"
# Word's "Remove Watermark" finds it by this id.
_WATERMARK = f"""
<v:shapetype id="_x0000_t136" coordsize="21600,21600" o:spt="136" adj="10800" path="m@7,l@8,m@5,21600l@6,21600e">
  <v:formulas>
    <v:f eqn="sum #0 0 10800"/><v:f eqn="prod #0 2 1"/><v:f eqn="sum 21600 0 @1"/><v:f eqn="sum 0 0 @2"/>
    <v:f eqn="sum 21600 0 @3"/><v:f eqn="if @0 @3 0"/><v:f eqn="if @0 21600 @1"/><v:f eqn="if @0 0 @2"/>
    <v:f eqn="if @0 @4 21600"/>
  </v:formulas>
  <v:path textpathok="t"/><v:textpath on="t" fitshape="t"/>
</v:shapetype>
<v:shape id="PowerPlusWaterMarkObject{{number}}" type="#_x0000_t136" fillcolor="silver" stroked="f"
  style="{_ON_PAGE};margin-left:106pt;margin-top:370pt;width:400pt;height:80pt;rotation:330;z-index:-1">
  <v:fill opacity=".5"/><v:textpath style="font-family:'Times New Roman';font-size:1pt" string="DRAFT"/>
</v:shape>"""


def blank_document() -> Document:
    """An empty document with the letter's styles, and none of python-docx's own."""
    document = docx.Document()
    ours = parse_xml(files("outfall.documents").joinpath("word_styles.xml").read_bytes())
    theirs = (document.styles.element, document.part.numbering_part.element, document.settings.element)
    for root, name in zip(theirs, ("styles", "numbering", "settings"), strict=True):
        root[:] = list(ours.find(qn(f"w:{name}")).iterchildren("{*}*"))
    for links in (document.part.rels, document.part.package.rels):
        for key in [key for key, link in links.items() if link.reltype.endswith(("thumbnail", "stylesWithEffects"))]:
            del links[key]
    return document


def lay_out(table: Table, style: str, widths_inches: Sequence[float]) -> Table:
    """Word reads a width from each cell, and LibreOffice from the column."""
    table.style, table.autofit = style, False
    for column, width in zip(table.columns, widths_inches, strict=True):
        column.width = Inches(width)
        for cell in column.cells:
            cell.width = Inches(width)
    return table


def keep_rows_whole(table: Table) -> None:
    for row in table.rows:
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))


def add_field(paragraph: Paragraph, code: str) -> None:
    """A number that Word keeps up to date, such as ``PAGE``."""
    paragraph._p.append(
        parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="{code}"><w:r><w:t>1</w:t></w:r></w:fldSimple>')
    )


def add_watermark(paragraph: Paragraph, number: int) -> None:
    _draw(paragraph, _WATERMARK.format(number=number))


def add_fold_marks(paragraph: Paragraph) -> None:
    for down in (264, 528):
        for across in (18, 580):
            place = f"{_ON_PAGE};margin-left:{across}pt;margin-top:{down}pt;width:14pt;height:.5pt;z-index:-2"
            _draw(paragraph, f'<v:rect id="Fold{down}x{across}" style="{place}" fillcolor="#6e6e6e" stroked="f"/>')


def _draw(paragraph: Paragraph, shapes: str) -> None:
    paragraph.add_run()._r.append(parse_xml(f"<w:pict {_DRAWING}>{shapes}</w:pict>"))
