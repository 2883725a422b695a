"""An .xls and an .ods of the same few cells, since no library here writes either."""

from struct import pack

from tests.parsers.damage import zip_of

COLUMNS = {"ID": ["CB-1", "7"], "Depth": ["4.5", "3"]}
_END, _FREE, _TABLE = 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD


def record(kind, body=b""):
    return pack("<HH", kind, len(body)) + body


def xls_stream(extra=b""):
    """The records of an Excel 97 workbook, with ``extra`` among those of its sheet."""
    texts = b"".join(pack("<HB", len(one), 0) + one for one in (b"ID", b"Depth", b"CB-1"))

    def begin(kind):
        return record(0x809, pack("<HH12x", 0x600, kind))

    def book(sheet_at):
        sheet = record(0x85, pack("<IHBB", sheet_at, 0, 6, 0) + b"Basins")
        return begin(5) + record(0xE0, bytes(20)) + sheet + record(0xFC, pack("<II", 3, 3) + texts) + record(0xA)

    cells = [record(0xFD, pack("<HHHI", *at, 0, text)) for text, at in enumerate([(0, 0), (0, 1), (1, 0)])]
    cells.append(record(0x203, pack("<HHHd", 1, 1, 0, 4.5)))
    cells.append(record(0xBD, pack("<HHHIHIH", 2, 0, 0, 7 << 2 | 2, 0, 3 << 2 | 2, 1)))
    extent, merged = record(0x200, pack("<IIHH2x", 0, 3, 0, 2)), record(0xE5, pack("<5H", 1, 3, 4, 0, 1))
    return book(len(book(0))) + begin(0x10) + extent + b"".join(cells) + merged + extra + record(0xA)


def xls(stream=None):
    """A compound file of 512-byte sectors: their table, the directory, and the stream."""
    stream = xls_stream() if stream is None else stream
    sectors = max(8, -(-len(stream) // 512))

    def listed(name, kind, child, start, size):
        name = f"{name}\0".encode("utf-16-le")
        return pack("<64sHBB3I36xIQ", name, len(name), kind, 1, _FREE, _FREE, child, start, size)

    head = pack(
        "<8s16x5H10x8I", bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, _END, 0, _END, 0
    )
    table = pack(f"<{sectors + 2}I", _TABLE, _END, *range(3, sectors + 2), _END)
    directory = listed("Root Entry", 5, 1, _END, 0) + listed("Workbook", 2, _FREE, 2, sectors * 512)
    parts = ((head + bytes(4)).ljust(512, b"\xff"), table.ljust(512, b"\xff"), directory.ljust(512, b"\0"))
    return b"".join(parts) + stream.ljust(sectors * 512, b"\0")


def ods(extra=""):
    """With ``extra`` after its rows, and then the empty ones that LibreOffice writes to the sheet's end."""

    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    blank = '<table:table-cell table:number-columns-repeated="1022"/>'
    rows = (("ID", "Depth"), ("CB-1", 4.5), (7, 3))
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{blank}</table:table-row>\n" for row in rows)
    body += f'{extra}<table:table-row table:number-rows-repeated="1048573">{blank}</table:table-row>'
    names = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    content = (
        f'<office:document-content {names}><office:body><office:spreadsheet><table:table table:name="Basins">'
        f"{body}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zip_of({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": "<manifest:manifest/>"})
