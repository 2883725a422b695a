"""Text and errors as they are shown in a terminal."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

from outfall.readers.errors import InputError
from outfall.readers.text import printable

BOLD = "1"


def table(rows: Sequence[Sequence[str]], *, right: int = 0, styles: Sequence[str | None] = ()) -> Iterator[str]:
    """The first row is the heading. The last ``right`` columns are numbers. ``styles`` are those of the other rows."""
    widths = [max(1, *map(len, column)) for column in zip(*rows, strict=True)]
    for _ in range(sum(widths) + 2 * len(widths) - width()):
        widths[widths.index(max(widths))] -= 1
    sides = ["<"] * (len(widths) - right) + [">"] * right
    for row, style in zip_longest(rows, [BOLD, *styles]):
        for cells in zip_longest(*map(wrap, row, widths), fillvalue=""):
            line = "".join(f"  {cell:{side}{room}}" for cell, side, room in zip(cells, sides, widths, strict=True))
            yield styled(line.rstrip(), style)


def block(heading: str, lines: Iterable[str] = ()) -> str:
    indented = (f"  {part}" for line in lines for part in wrap(line, width() - 2, "  "))
    return "\n".join([styled(printable(heading).replace("\n", " "), BOLD), *indented])


def wrap(text: str, room: int, indent: str = "") -> list[str]:
    return textwrap.wrap(printable(text), room, subsequent_indent=indent, break_on_hyphens=False)


def width() -> int:
    return max(60, shutil.get_terminal_size().columns - 1) if sys.stdout.isatty() else 160


def styled(text: str, style: str | None) -> str:
    # The old Windows console prints the codes instead of obeying them.
    able = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
    return (
        f"\x1b[{style}m{text}\x1b[0m" if style and able and sys.stdout.isatty() and not os.getenv("NO_COLOR") else text
    )


def say(lines: list[str]) -> None:
    print(printable("\n".join(lines)), flush=True)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        print(printable(f"Error: {error}"), file=sys.stderr)
        sys.exit(2)
