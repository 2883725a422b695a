"""How much one file of rows may hold."""

from outfall.readers.errors import InputError

MB = 1_000_000
MAX_BYTES = 200 * MB
MAX_UNPACKED_BYTES = 1000 * MB
MAX_MEMBERS = 5000
MAX_ROWS = 500_000
MAX_COLUMNS = 500
MAX_CELLS = 20_000_000


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_BYTES // MB} MB. Split it, and import each part.")


def check_extent(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(f"The file has more than the limit of {MAX_ROWS:,} rows. Split it, and import each part.")
    if columns > MAX_COLUMNS:
        raise InputError(f"The file has more than the limit of {MAX_COLUMNS} columns. Delete those you do not need.")
    check_cells(rows * columns)


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise InputError(f"The file has more than the limit of {MAX_CELLS:,} cells. Split it, and import each part.")


def check_reach(cells: int, what: str) -> None:
    """calamine sets memory aside for every cell up to the farthest."""
    if cells > MAX_CELLS:
        raise InputError(
            f"{what} reaches over more than the limit of {MAX_CELLS:,} cells. "
            "Delete any stray cell far from the table, or split the sheet."
        )
