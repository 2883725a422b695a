"""The lines, headings and cells of a table that was pasted from a spreadsheet or a report."""

import csv
import re

from outfall.readers.text import tidy

_WRAPPED_CELL = re.compile(r'(?m)(?<![^\t,;\n])"[^"\t]{0,200}"(?=[\t,;]|$)')
_FOOTNOTE = re.compile(r"(?<=\d)[*†‡¹²³⁴-⁹]+")
_LEADS = (
    r"surf(?:ace|\.)?|cum(?:ulative|\.)?|inc(?:remental|\.)?|total|drainage|weighted|composite|curve|drains|time of"
)
_BRACKETED = r"[(\[][^)\]]{0,80}[)\]]"
_HEADING = re.compile(
    rf"(?i)(?:\d{{1,3}}-?y(?:ea)?r )?(?:(?:{_LEADS}) )*"
    r"(?:peak (?:flow|rate|runoff|discharge)|runoff (?:depth|volume)|rain\w* depth"
    rf"|[^\s(\[]+(?:(?<!\btc)(?<!\bcn) (?:id|name|no\.?)\b)?)(?: ?{_BRACKETED})?|{_BRACKETED}"
)


def unwrapped(lines: list[str]) -> list[str]:
    """A spreadsheet puts quotes around a cell of several lines. Empty lines keep the later ones' numbers."""
    text = _WRAPPED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), "\n".join(lines))
    return [one for row in text.split("\n") for one in (row.replace("\r", " "), *[""] * row.count("\r"))]


def without_footnotes(text: str) -> str:
    return _FOOTNOTE.sub("", text)


def split(line: str, separator: str) -> list[str]:
    """A separator of two spaces stands for two or more. Empty where the line cannot be split."""
    if separator.startswith(" "):
        cells = re.split(r"\s{2,}" if separator == "  " else r"\s+", line.strip())
    elif separator == "," and '"' not in line and ", " in line and not re.search(r",(?! |\d{3}\b)", line):
        cells = line.split(", ")  # The other commas part thousands.
    else:
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        except csv.Error:
            return []
    return [tidy(cell) for cell in cells]


def headings_in(line: str, separator: str) -> list[str]:
    """Where one space parts them, a heading of several words, or with a unit, stays whole."""
    return _HEADING.findall(tidy(line)) if separator == " " else split(line, separator)


def cells_under(headings: list[str], line: str, separator: str) -> list[str]:
    if not separator.startswith(" "):
        return split(line, separator)
    if len(cells := split(line, "  ")) == len(headings):
        return cells
    cells = re.split(r" (?!(?:ac|sf|min|cfs)\b)", tidy(line))
    # Where only spaces part the cells, a name or a description of several words is what is left before the figures.
    start = int(bool(re.search(r"(?i)descr|location|name", "".join(headings[1:2]))))
    end = start + len(cells) - len(headings) + 1
    if end > start + 1 and not any(re.fullmatch(r"\d*\.\d+|\d+,[\d,]+", one) for one in cells[1:end]):
        return [*cells[:start], " ".join(cells[start:end]), *cells[end:]]
    return cells
