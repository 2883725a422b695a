"""A report as a PDF. Its text reaches the template as JSON, so nothing typed is ever read as markup."""

import json
from dataclasses import asdict
from typing import Any

from outfall.documents import fonts
from outfall.documents.apart import render_apart
from outfall.documents.pdf import Enclosure, render_alone
from outfall.documents.plots import hydrograph_svg
from outfall.documents.plots_network import Network, network_svgs
from outfall.documents.printable import fit_to_print
from outfall.documents.report import Block, Plots, Report, Table
from outfall.readers.dates import MONTHS

MANY_ROWS = 500


def render_report(report: Report) -> bytes:
    """``report`` as a tagged PDF on US Letter paper, the same bytes for the same report."""
    pages = enclosure(report)
    rows = sum(len(block.rows) for one in report.chapters for block in one.blocks if isinstance(block, Table))
    render = render_apart if rows > MANY_ROWS else render_alone
    return render(pages.template, pages.inputs, report.dated, machine=pages.machine)


def enclosure(report: Report) -> Enclosure:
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
        "draft": report.draft,
        "fonts": fonts.families(machine=machine),
    }
    return Enclosure("report.typ", {"report": json.dumps(data)}, machine)


def _plain(block: Block) -> dict[str, Any]:
    if isinstance(block, Plots):
        return {"plots": [{"svg": hydrograph_svg(plot), "alt": plot.description} for plot in block.plots]}
    if isinstance(block, Network):
        return {"sheets": [{"svg": sheet, "alt": block.title} for sheet in network_svgs(block)]}
    return asdict(block)
