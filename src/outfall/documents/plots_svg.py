"""SVG elements, measured in points. They are styled by attributes alone, so a page may show them inline."""

import unicodedata
from collections.abc import Iterable
from html import escape
from math import floor, log10

from outfall.documents.fonts import TYPEFACE
from outfall.documents.text import STAND_IN, characters, lines

INK, MUTED, FAINT = "#1b2f4b", "#464646", "#d9d9d9"


def element(tag: str, inside: str = "", **attributes: str | float) -> str:
    """``inside`` is markup. An attribute's underscores become hyphens."""
    values = {key: one if isinstance(one, str) else f"{round(one, 2):g}" for key, one in attributes.items()}
    written = "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in values.items())
    return f"<{tag}{written}>{inside}</{tag}>"


def label(text: str, x: float, y: float, size: float, anchor: str = "start", **attributes: str | float) -> str:
    attributes = {"fill": "#000"} | attributes
    return element("text", escape(_one_line(text)), x=x, y=y, font_size=size, text_anchor=anchor, **attributes)


def polyline(points: Iterable[tuple[float, float]], **attributes: str | float) -> str:
    written = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return element("polyline", "", points=written, fill="none", stroke_linejoin="round", **attributes)


def drawing(width: float, height: float, description: str, parts: Iterable[str]) -> str:
    return element(
        "svg",
        element("title", escape(_one_line(description))) + "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=f"{width:g}pt",
        height=f"{height:g}pt",
        role="img",
        font_family=f"{TYPEFACE}, Times New Roman, serif",
    )


def round_step(least: float) -> float:
    power = 10.0 ** floor(log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def width_of(text: str, size: float) -> float:
    """A generous estimate, since the font is the viewer's."""
    return size * sum(_ems(each[0]) for each in characters(text))


def wrapped(text: str, width: float, size: float, most_lines: int) -> list[str]:
    """What does not fit is left out of the middle, because long names tend to differ at their ends."""
    rest = characters(_one_line(text))
    found: list[str] = []
    while rest:
        count = _fitting(rest, width, size)
        if count < len(rest) and len(found) == most_lines - 1:
            end = "".join(rest[-_fitting(rest[::-1], width - size, size) :])
            return [*found, "…" + end[end.find(" ", 0, len(end) // 2) + 1 :]]
        if count < len(rest):
            breaks = (at + 1 for at in range(count, 0, -1) if rest[at] == " " or (at < count and rest[at] in "-_/"))
            count = next(breaks, count)
        found.append("".join(rest[:count]).strip())
        rest = rest[count:]
    return found


def _fitting(letters: list[str], width: float, size: float) -> int:
    for count, each in enumerate(letters):
        if (width := width - size * _ems(each[0])) < 0:
            return max(count, 1)
    return len(letters)


def _ems(letter: str) -> float:
    if letter in "WM@%…" or unicodedata.east_asian_width(letter) in "WF":
        return 1.0
    if letter in " .,:;'()ijltfr":
        return 0.33
    return 0.74 if letter.isupper() or letter in "mw&" else 0.53


def _one_line(text: str) -> str:
    """XML cannot hold control characters, even escaped."""
    joined = " ".join(lines(text))
    return "".join(STAND_IN if unicodedata.category(each) in ("Cc", "Cs", "Cn") else each for each in joined)
