"""The sheets or layers of a file. Its format is known by what it holds, not by how its name ends."""

import re
import shutil
from dataclasses import replace
from pathlib import Path, PurePath
from tempfile import mkdtemp

from outfall.readers import limits
from outfall.readers.archives import Unpacker, check_sizes
from outfall.readers.delimited import text_sheet
from outfall.readers.errors import InputError
from outfall.readers.grid import read_grid
from outfall.readers.markup import html_rows
from outfall.readers.table import Layout, Sheet, Table
from outfall.readers.text import decode
from outfall.readers.workbooks import workbook_sheets

ACCEPTED = "CSV, Excel, GeoJSON, KML or KMZ, a GeoPackage, or a zipped shapefile or file geodatabase"

_SHAPEFILE = "Zip the .shp together with the .dbf, .shx and .prj of the same name, and import the zip."
_REFUSED = {
    rb"\0\0\x27\x0a": f"This is only one part of a shapefile. {_SHAPEFILE}",
    rb"(?:\xef\xbb\xbf)?(?:PROJCS|GEOGCS)\[": f"This is only one part of a shapefile. {_SHAPEFILE}",
    rb"\s*%PDF": "This is a PDF, whose tables cannot be read reliably. Ask its sender for an Excel or CSV file.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*": f"This is a picture. Import {ACCEPTED}.",
    rb"7z\xbc\xaf|Rar!\x1a|\x1f\x8b": "This kind of archive cannot be opened. Unpack it, and zip its files instead.",
    rb"\0\x01\0\0Standard ": "This is an Access database. Export the table to Excel, or the layer to a GeoPackage.",
    rb"AC10\d\d\0": "This is a CAD drawing. Export its features as a shapefile, and zip that.",
}
_DBF = re.compile(rb"[\x03\x30\x83\x8b\xf5].[\x01-\x0c][\x01-\x1f].{8}\0\0", re.S)
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_DEEPEST = 3


def sheets_of(path: Path, name: str, layout: Layout, unpacker: Unpacker, depth: int = 0) -> list[Sheet]:
    limits.check_bytes(path.stat().st_size)
    with path.open("rb") as file:
        start = file.read(64)
    stem = PurePath(name).stem
    for mark, cause in _REFUSED.items():
        if re.match(mark, start):
            raise InputError(cause)
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _zipped(path, layout, unpacker, depth)
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        return workbook_sheets(path, layout)
    if start.startswith(b"SQLite format 3\0") or _DBF.match(start):
        # GDAL goes by the name, and would read whatever lies beside the file.
        copy = Path(mkdtemp(dir=unpacker.scratch)) / ("0.gpkg" if start.startswith(b"SQLite") else "0.dbf")
        return _layers(shutil.copyfile(path, copy), stem)
    try:
        text = decode(path.read_bytes())
    except InputError:
        raise InputError(f"This kind of file cannot be read. Import {ACCEPTED}. Save text as UTF-8.") from None
    return _text_sheets(text, stem, layout)


def _zipped(path: Path, layout: Layout, unpacker: Unpacker, depth: int) -> list[Sheet]:
    with unpacker.opened(path) as archive:
        if _WORKBOOK_PARTS & set(archive.namelist()):
            check_sizes(archive)
            return workbook_sheets(path, layout)
        if "word/document.xml" in archive.namelist():
            raise InputError("This is a Word document. Copy its table into a spreadsheet, and import that.")
        members = unpacker.unpack(archive) if depth < _DEEPEST else []
    sheets = []
    for name, member in members:
        try:
            found = _layers(member, name) if member.suffix else sheets_of(member, name, layout, unpacker, depth + 1)
        except InputError as error:
            if len(members) == 1 or unpacker.bytes > limits.MAX_UNPACKED_BYTES:
                raise
            found = [_unreadable(name, error)]
        # A text file beside other data is mostly its documentation.
        sheets += [sheet._replace(hidden=True) for sheet in found] if name.lower().endswith(".txt") else found
    if not members:
        raise InputError(f"The zip holds nothing that can be imported. Import {ACCEPTED}.")
    return sheets


def _unreadable(name: str, error: InputError) -> Sheet:
    def read(_: int | None) -> Table:
        raise InputError(error.message, field=", ".join(filter(None, [name, error.field])))

    return Sheet(name, 0, read)


def _layers(path: Path, name: str) -> list[Sheet]:
    from outfall.readers import layers

    if path.suffix == ".gdb":
        return layers.geodatabase_sheets(path)
    return layers.geopackage_sheets(path) if path.suffix == ".gpkg" else layers.shapefile_sheets(path, name)


def _text_sheets(text: str, name: str, layout: Layout) -> list[Sheet]:
    start = text[:20_000].lstrip("\ufeff\x1e \t\r\n")
    if re.match(r'(?:(?://|#|```).*\n\s*)*(?:\{\s*["}]|\[\s*[\[{\]])', start):
        from outfall.readers.geojson import json_sheet

        return [json_sheet(name, text.lstrip("\ufeff"))]
    if not re.match(r"<[?!]|<[a-z][\w:]*(?:\s+[\w:]+\s*=|\s*>\s*<)", start, re.I):
        return [text_sheet(name, text, layout)]
    if re.search(r"<(?:\w+:)?(?:kml|Placemark|Document|Folder)[\s>]", start):
        from outfall.readers.kml import kml_sheets

        return kml_sheets(name, text.lstrip("\ufeff"))
    # Many older programs "export to Excel" as a web page named .xls.
    if rows := html_rows(text):

        def read(most: int | None) -> Table:
            return replace(read_grid(name, enumerate(rows, 1), layout.header_row, most), format="Web page")

        return [Sheet(name, len(rows) - 1, read)]
    if "office:spreadsheet" in start:
        raise InputError("This is a workbook in Excel's old XML format. Open it and save it as .xlsx.")
    raise InputError(f"This is a web page or an XML file that holds no table. Import {ACCEPTED}.")
