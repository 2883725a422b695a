"""Which fonts a document needs, and which of its characters no font here can print."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typst

# Built into typst, so the same everywhere. It covers Latin (Vietnamese included), Greek, Cyrillic and Hebrew.
TYPEFACE = "Libertinus Serif"
# Tried first for other scripts, because typst's own choice for Arabic is a typewriter face.
_PREFERRED = ("Noto Naskh Arabic", "Times New Roman", "DejaVu Sans")
STANDARDS: "list[typst.PDFStandard]" = ["a-2a", "ua-1"]


@cache
def load(*, machine: bool) -> "typst.Fonts":
    """The built-in fonts, with or without the machine's own."""
    import typst

    return typst.Fonts(include_system_fonts=machine)


def families(*, machine: bool) -> list[str]:
    """The typefaces to try, in order."""
    return [TYPEFACE, *_PREFERRED] if machine else [TYPEFACE]


def missing(characters: Iterable[str], *, machine: bool) -> set[str]:
    """Those of ``characters`` that cannot be printed in the letter's typeface or, if ``machine``, in any font."""
    import typst

    unusual = {each for each in characters if not re.fullmatch("[\n -~]", each)}
    refused = {each for each in unusual if any(unicodedata.category(point) in ("Cc", "Cs", "Co") for point in each)}
    names = "".join(f'"{name}",' for name in families(machine=machine))
    preamble = f'#set document(title: "Trial"); #set text(font: ({names}), fallback: {str(machine).lower()})'
    # typst cannot be asked what a font covers, but it refuses a PDF/A with a missing glyph and names the line.
    # So each character gets a line, written as code points so that none can be markup.
    while trial := sorted(unusual - refused):
        source = [preamble, *map(_specimen, trial)]
        try:
            typst.compile("\n".join(source).encode(), font_paths=load(machine=machine), pdf_standards=STANDARDS)
            break
        except typst.TypstError as error:
            blamed = {int(number) for number in re.findall(r"\.typ:(\d+):", error.diagnostic)}
            found = {each for number, each in enumerate(trial, start=2) if number in blamed}
            if not found and len(trial) > 1:
                middle = len(trial) // 2
                return refused | missing(trial[:middle], machine=machine) | missing(trial[middle:], machine=machine)
            refused.update(found or trial)
    return refused


def _specimen(character: str) -> str:
    """A line of typst with ``character`` in each style, and each part alone, since one can hide another's lack."""
    points = [f"\\u{{{ord(point):x}}}" for point in character]
    shown = "#box[];".join(dict.fromkeys(["".join(points), *points]))
    return f"{shown} #strong[{shown}] #emph[{shown}] #parbreak()"
