"""Taking files from outside. Each goes to disk as it comes, and is dropped once it is too large or of a wrong type."""

import os
import re
from typing import Any

from django.core.files import File
from django.core.files.uploadhandler import SkipFile, TemporaryFileUploadHandler

from outfall.readers.errors import quoted
from outfall.web.files.actions import MAX_BYTES, MAX_MEGABYTES

MOST_FILES = 20
MEGABYTES_A_SENDING = 500
"""Well under the 1,024 at which waitress itself refuses a request, in words that help nobody."""
MEGABYTES_A_DAY = 1000
SENDINGS_A_DAY = 20
TYPES = "PDF, JPEG, PNG, HEIC, TIFF, Word (.docx), Excel (.xlsx) or AutoCAD (.dwg)"

_ZIP = b"PK\x03\x04"
_STARTS = re.compile(
    rb"(?P<pdf>.{0,1023}%PDF-)|(?P<jpg>\xff\xd8\xff)|(?P<png>\x89PNG\r\n\x1a\n)|(?P<tif>II\*\0|MM\0\*)"
    rb"|(?P<dwg>AC10\d\d)|(?P<heic>....ftyp(?:hei[cx]|mif1))",
    re.DOTALL,
)
_ENDINGS = (".pdf", ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".dwg", ".heic", ".heif", ".docx", ".xlsx")
_DIRECTORY_BYTES = 2**20


def fault_of(file: "File[bytes]") -> str:
    """Why a whole file cannot be taken, if it cannot."""
    if not file.size:
        return f"{quoted(file.name)} is empty. Check that it opens on your device, then choose it again."
    file.seek(0)
    head = file.read(2048)
    if not head.startswith(_ZIP):
        return "" if _STARTS.match(head) else _wrong_type(file.name)
    parts = _parts(file)
    is_office = re.search(rb"word/document\d*\.xml|xl/workbook\.xml", parts) and b"vbaProject" not in parts
    return "" if is_office else _wrong_type(file.name)


def name_for(file: "File[bytes]") -> str:
    """For a file without fault: a name whose ending will not have a computer run it, or open it as a page."""
    name = file.name or "file"
    if name.lower().endswith(_ENDINGS):
        return name
    file.seek(0)
    if (head := file.read(2048)).startswith(_ZIP):
        return f"{name}.xlsx" if b"xl/workbook.xml" in _parts(file) else f"{name}.docx"
    known = _STARTS.match(head)
    return f"{name}.{known and known.lastgroup}"


def _parts(file: "File[bytes]") -> bytes:
    """A ZIP file ends with the list of its parts."""
    file.seek(-min(file.size, _DIRECTORY_BYTES), os.SEEK_END)
    return bytes(file.read())


class Gate(TemporaryFileUploadHandler):
    """``refused`` says which files it dropped, and why."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.refused: list[str] = []

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        if start + len(raw_data) > MAX_BYTES:
            cause = f"is larger than {MAX_MEGABYTES} MB. Split it, or save it at a lower quality."
            self.refused.append(f"{quoted(self.file_name)} {cause}")
            raise SkipFile
        if start == 0 and len(raw_data) >= 2048 and not (raw_data.startswith(_ZIP) or _STARTS.match(raw_data)):
            self.refused.append(_wrong_type(self.file_name))
            raise SkipFile
        super().receive_data_chunk(raw_data, start)


def _wrong_type(name: str | None) -> str:
    return f"{quoted(name)} is not a type of file that can be sent here, whatever its name. Save it as {TYPES}."
