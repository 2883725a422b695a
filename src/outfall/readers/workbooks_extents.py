"""How far the sheets of an .xls or .ods reach. calamine loads these whole, and ends the process if memory runs out."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from struct import error as ShortRecord
from struct import iter_unpack, unpack_from

_CELLS = {0x6, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}
"""The records of [MS-XLS] that hold a value. Each begins with its row and column."""
_BEGIN, _PASSWORD = 0x809, 0x2F
_STREAMS = tuple(f"{name}\0".encode("utf-16-le") for name in ("workbook", "book"))
_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*+)>")
_REPEATED = re.compile(rb"""-repeated\s*=\s*["']\+?0*(\d{1,18})""")


def ods_extents(pieces: Iterable[bytes]) -> Iterator[tuple[int, int]]:
    """Rows and columns up to each sheet's farthest value, from its content.xml."""
    row = column = height = width = 0
    for kind, keys in (tag for piece in pieces for tag in _TAG.findall(piece)):
        times = int(found[1]) if (found := _REPEATED.search(keys)) else 1
        if kind == b"table":
            yield height, width
            row = height = width = 0
        elif kind == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in keys or b"formula" in keys:
                height, width = row, max(width, column)
    yield height, width


def xls_extents(content: bytes) -> Iterator[tuple[int, int]]:
    """Rows and columns up to each sheet's farthest value. Any other damage is left for calamine to find."""
    at = height = width = 0
    with suppress(ShortRecord):
        stream = _workbook_stream(content)
        while at < len(stream):
            kind, size = unpack_from("<HH", stream, at)
            if kind == _PASSWORD:
                break
            if kind == _BEGIN:
                yield height, width
                height = width = 0
            elif kind in _CELLS:
                row, column = unpack_from("<HH", stream, at + 4)
                height, width = max(height, row + 1), max(width, column + 1)
            at += 4 + size
    yield height, width


def _workbook_stream(content: bytes) -> bytes:
    """Out of the compound file of [MS-CFB], in which a stream is a chain of sectors."""
    size = 4096 if content[30:31] == b"\x0c" else 512
    directory, small_table, more = unpack_from("<I8xI4xI", content, 48)
    sectors, listed = content[size:], content[76:512]
    for _ in range(len(sectors) // size):
        if not (sector := sectors[more * size : (more + 1) * size]):
            break
        listed, (more,) = listed + sector[:-4], unpack_from("<I", sector, size - 4)
    table = b"".join(sectors[one * size : (one + 1) * size] for one in dict.fromkeys(_numbers(listed)))
    entries = _chain(sectors, size, table, directory)
    for at in range(0, len(entries), 128):
        if entries[at : at + 64].lower().startswith(_STREAMS):
            start, length = unpack_from("<II", entries, at + 116)
            if length >= 4096:
                return _chain(sectors, size, table, start)
            small = _chain(sectors, size, table, unpack_from("<I", entries, 116)[0])
            return _chain(small, 64, _chain(sectors, size, table, small_table), start)
    return b""


def _chain(sectors: bytes, size: int, table: bytes, at: int) -> bytes:
    following, found = _numbers(table), {}
    while at < len(following) and at not in found:
        found[at] = sectors[at * size : (at + 1) * size]
        at = following[at]
    return b"".join(found.values())


def _numbers(packed: bytes) -> list[int]:
    return [number for (number,) in iter_unpack("<I", packed[: len(packed) // 4 * 4])]
