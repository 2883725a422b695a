"""A record as one PDF.

typst lays out every page, with an empty one for each page of an attached PDF, so the index, links, bookmarks and page
numbers are its own. pypdf then draws the attached pages onto the empty ones.
"""

import json
from dataclasses import fields, is_dataclass
from datetime import UTC
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pypdf import PageObject, PdfWriter, Transformation
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, NameObject

from outfall.documents import fonts
from outfall.documents.printable import fit_to_print
from outfall.documents.record import Record
from outfall.documents.record_pages import Box, Pages, drawn, resources_of, stream
from outfall.documents.record_pictures import Picture
from outfall.documents.seal import seal_png

_EDGE_POINTS = 14
_STAMP_POINTS = 36
"""The strip at the foot of an attached page that is kept clear for its number."""


def render_record(record: Record) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""
    record, machine = fit_to_print(record)
    pdf = PdfWriter(clone_from=BytesIO(_typeset(record, machine=machine)))
    _attach(pdf, record)
    pdf.page_mode = "/UseOutlines"
    output = BytesIO()
    pdf.write(output)
    return output.getvalue(), len(pdf.pages)


def _typeset(record: Record, *, machine: bool) -> bytes:
    import typst

    # The template can read only this folder.
    with TemporaryDirectory(prefix="outfall-record-") as folder:
        if record.seal:
            Path(folder, "seal.png").write_bytes(seal_png(record.seal))
        for number, exhibit in enumerate(record.exhibits, 1):
            if isinstance(exhibit.content, Picture):
                Path(folder, f"{number}.jpg").write_bytes(exhibit.content.jpeg)
        data = _plain(record) | {"fonts": fonts.families(machine=machine)}
        # typst's stubs wrongly require the source and the root to be of one type.
        return typst.compile(  # type: ignore[type-var]
            files("outfall.documents").joinpath("record.typ").read_bytes(),
            root=folder,
            font_paths=fonts.load(machine=machine),
            sys_inputs={"record": json.dumps(data)},
            timestamp=record.made.astimezone(UTC).replace(microsecond=0),
        )


def _plain(node: Any) -> Any:
    if isinstance(node, Pages):
        return {"wide": [right - left > high - low for _, (left, low, right, high) in node.drawings]}
    if isinstance(node, Picture):
        return {"width": node.width, "height": node.height}
    if is_dataclass(node):
        return {one.name: _plain(getattr(node, one.name)) for one in fields(node) if one.name != "made"}
    if isinstance(node, tuple):
        return [_plain(one) for one in node]
    return bool(node) if isinstance(node, bytes) else node


def _attach(pdf: PdfWriter, record: Record) -> None:
    if not record.exhibits:
        return
    # The exhibits are the last bookmarks, and each one's empty pages end where the next begins.
    bookmarks: Any = pdf.outline[-1]
    numbers = {page.indirect_reference.idnum: n for n, page in enumerate(pdf.pages) if page.indirect_reference}
    ends = [*(numbers[bookmark.page.idnum] for bookmark in bookmarks[1:]), len(pdf.pages)]
    hidden = ArrayObject()
    for exhibit, end in zip(record.exhibits, ends, strict=True):
        if isinstance(pages := exhibit.content, Pages):
            for number, (drawing, box) in enumerate(pages.drawings, end - len(pages)):
                _draw(pdf, pdf.pages[number], drawing.clone(pdf), box, full_size=pages.full_size)
            hidden.extend(layer.clone(pdf) for layer in pages.hidden_layers)
    if hidden:
        shown = DictionaryObject({NameObject("/OFF"): hidden})
        layers = {NameObject("/OCGs"): hidden, NameObject("/D"): shown}
        pdf.root_object[NameObject("/OCProperties")] = DictionaryObject(layers)


def _draw(pdf: PdfWriter, page: PageObject, drawing: IndirectObject, box: Box, *, full_size: bool) -> None:
    place = Transformation()
    if not full_size:
        width, height = box[2] - box[0], box[3] - box[1]
        across, up = page.mediabox.width - 2 * _EDGE_POINTS, page.mediabox.height - _EDGE_POINTS - _STAMP_POINTS
        scale = min(across / width, up / height, 2)
        place = place.translate(-box[0], -box[1]).scale(scale)
        place = place.translate(_EDGE_POINTS + (across - width * scale) / 2, _STAMP_POINTS + (up - height * scale) / 2)
    own: Any = page["/Resources"]
    page[NameObject("/Resources")] = DictionaryObject({**own, **resources_of([drawing])})
    page[NameObject("/Contents")] = ArrayObject([pdf._add_object(stream(drawn(0, place))), page.raw_get("/Contents")])
