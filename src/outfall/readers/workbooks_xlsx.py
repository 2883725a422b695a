"""What calamine does not tell of an .xlsx file: formats with leading zeros, errors, and its size before loading."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from outfall.readers import limits
from outfall.readers.errors import quoted
from outfall.readers.headers import SEARCHED
from outfall.readers.markup import parse_xml

_FILLED = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,8})"[^<>]*+(?<!/)>')
_STYLED = rb'<c r="([A-Z]{1,3})(\d{1,8})"[^<>]*? s="(%s)"'
_FAILED = re.compile(rb'<c r="(\w+)"(?:[^<>]* t="e"|(?![^<>]* t="str")[^<>]*><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>)')


class Marks(NamedTuple):
    padded: dict[int, list[tuple[int, str]]]
    """By row number, the place and the format of each cell that shows leading zeros."""
    errors: list[str]


def read_marks(path: Path) -> dict[str, Marks]:
    """By sheet. Other kinds of workbook have none."""
    if not zipfile.is_zipfile(path):
        return {}
    with zipfile.ZipFile(path) as book:
        parts = set(book.namelist())
        if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= parts:
            return {}
        links = parse_xml(book.read("xl/_rels/workbook.xml.rels")).iter("Relationship")
        targets = {link.get("Id"): "xl/" + link.get("Target", "").lstrip("/").removeprefix("xl/") for link in links}
        formats = _padding_formats(book.read("xl/styles.xml")) if "xl/styles.xml" in parts else {}
        return {
            sheet.get("name", ""): _scan(sheet.get("name", ""), pieces_of(book, part), formats)
            for sheet in parse_xml(book.read("xl/workbook.xml")).iter("sheet")
            if (part := targets.get(sheet.get("id"), "")) in parts
        }


def _padding_formats(styles: bytes) -> dict[bytes, str]:
    root = parse_xml(styles)
    codes = {one.get("numFmtId"): re.sub(r'[\\"]', "", one.get("formatCode", "")) for one in root.iter("numFmt")}
    return {
        b"%d" % at: code
        for at, style in enumerate(root.iterfind("cellXfs/xf"))
        if re.fullmatch(r"0[0-]*0", code := codes.get(style.get("numFmtId"), ""))
    }


def pieces_of(book: zipfile.ZipFile, part: str) -> Iterator[bytes]:
    with book.open(part) as file:
        rest = b""
        while more := file.read(4 * limits.MB):
            rows, end, rest = (rest + more).rpartition(b"row>")
            yield rows + end


def _scan(name: str, pieces: Iterator[bytes], formats: dict[bytes, str]) -> Marks:
    marks, width, rows = Marks({}, []), 0, 0
    for piece in pieces:
        if filled := _FILLED.findall(piece):
            width = max(width, *(_place(letters) + 1 for letters in {letters for letters, _ in filled}))
            rows += len({row for _, row in filled})
            limits.check_extent(rows - SEARCHED, 0)
            limits.check_reach(int(filled[-1][1]) * width, f"The sheet {quoted(name)}")
        if b' t="e"' in piece or b"<f>" in piece:
            marks.errors.extend(cell.decode() for cell in _FAILED.findall(piece))
        for letters, row, style in re.findall(_STYLED % b"|".join(formats), piece) if formats else ():
            marks.padded.setdefault(int(row), []).append((_place(letters), formats[style]))
    return marks


def _place(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1
