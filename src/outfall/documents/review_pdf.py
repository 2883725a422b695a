"""A review report as a PDF. Its text reaches the template as JSON, so nothing typed is ever read as markup."""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.resources import files
from io import BytesIO
from typing import Any

from outfall.documents import fonts
from outfall.documents.plots import hydrograph_svg
from outfall.documents.plots_network import Network, network_svgs
from outfall.documents.printable import fit_to_print
from outfall.documents.review_report import Block, Plots, Report
from outfall.readers.dates import MONTHS


def render_report(report: Report) -> bytes:
    """``report`` as a tagged PDF on US Letter paper, the same bytes for the same report."""
    import typst

    report, machine = fit_to_print(report)
    day = report.dated
    data = {
        "town": report.letterhead.town,
        "department": report.letterhead.department,
        "title": report.title,
        "reference": report.reference,
        "dated": f"{MONTHS[day.month - 1].title()} {day.day}, {day.year}",
        "facts": report.facts,
        "outcome": report.outcome,
        "chapters": [{"title": one.title, "blocks": list(map(_plain, one.blocks))} for one in report.chapters],
        "fonts": fonts.families(machine=machine),
    }
    return typst.compile(
        files("outfall.documents").joinpath("review.typ").read_bytes(),
        font_paths=fonts.load(machine=machine),
        sys_inputs={"report": json.dumps(data)},
        timestamp=datetime(day.year, day.month, day.day, 12, tzinfo=UTC),
    )


def bound(title: str, parts: dict[str, bytes]) -> bytes:
    """The PDFs as one, each under a bookmark of its name."""
    from pypdf import PdfWriter

    pdf = PdfWriter()
    for name, part in parts.items():
        pdf.append(BytesIO(part), outline_item=name)
    pdf.add_metadata({"/Title": " ".join("".join(c if c.isprintable() else " " for c in title).split())})
    pdf.pdf_header, pdf.page_mode = "%PDF-1.7", "/UseOutlines"
    output = BytesIO()
    pdf.write(output)
    return output.getvalue()


def _plain(block: Block) -> dict[str, Any]:
    if isinstance(block, Plots):
        return {"plots": [{"svg": hydrograph_svg(plot), "alt": plot.description} for plot in block.plots]}
    if isinstance(block, Network):
        return {"sheets": [{"svg": sheet, "alt": block.title} for sheet in network_svgs(block)]}
    return asdict(block)
