"""Find the headings among the first rows of a sheet."""

import re
from collections import Counter
from typing import NamedTuple

from outfall.readers.errors import InputError

Row = tuple[int, list[str]]
"""Its number and its cells."""

SEARCHED = 60
"""How many rows that are not blank may stand above the headings."""

_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b.*|(?:\d\d?[ -])?[a-z]{3,9}\.?[ -](?:\d\d?,? )?\d{4}\b.*", re.I)
_NUMBER = re.compile(r"[<>≤≥=$(+\u2212 -]*[.,]*\d[\d.,e+ -]*[%)]?|nd|bdl|tntc|n/?a|null|-+", re.I)
_UNIT = re.compile(
    r"[(\[]?(?:\S{1,6} ?/ ?(?:100 ?ml|[mdk]?l|cm|kg|s)|mpn|cfu|pp[mbt]|psu|ntu|s\.?u\.?|%|(?:°|deg\.? ?)[cf]"
    r"|in|inches|ft|feet|mm|m|deg|degrees|dd|acres|gpm|cfs)[)\]]?",
    re.I,
)


class Header(NamedTuple):
    number: int
    """Its first row, or 0 if the sheet has none."""
    rows: list[list[str]]
    names: list[str]
    start: int
    """The place of the first row of data among the rows that were searched."""


def find_header(rows: list[Row], number: int | None) -> Header:
    """The headings in the row of that ``number``, or else in the row that looks most like headings."""
    if number == 0:
        return Header(0, [], [], 0)
    kinds = [[_kind(cell) for cell in cells] for _, cells in rows]
    if number is None:
        place = _likeliest(rows, kinds)
        usual = _usual(kinds[place + 1 :])
        figures = sum(kind in ("number", "date") for kind in kinds[place])
        if figures and not _contrast(kinds[place], usual) and figures >= _figures(usual) > 0:
            first = next(at for at, row in enumerate(kinds) if 2 * sum(map(bool, row)) > len(usual))
            return Header(0, [], [], first)
    elif (place := next((at for at, row in enumerate(rows) if row[0] == number), -1)) < 0:
        raise InputError(f"Row {number} is empty, so it cannot hold the headings.")
    number, top = rows[place]
    if place + 1 < len(rows) and _continues(top, rows[place + 1][1], kinds[place + 1], _usual(kinds[place + 2 :])):
        under = rows[place + 1][1]
        return Header(number, [top, under], _joined(top, _undashed(under)), place + 2)
    return Header(number, [top], top, place + 1)


def _kind(cell: str) -> str:
    if not cell:
        return ""
    return "date" if _DATE.fullmatch(cell) else "number" if _NUMBER.fullmatch(cell) else "word"


def _usual(kinds: list[list[str]]) -> dict[int, str]:
    """What each column that is in use mostly holds."""
    counts = Counter((at, kind) for row in kinds for at, kind in enumerate(row) if kind)
    usual: dict[int, str] = {}
    for (at, kind), count in counts.most_common():
        if 4 * count >= len(kinds):
            usual.setdefault(at, kind)
    return usual


def _figures(usual: dict[int, str]) -> int:
    return sum(kind != "word" for kind in usual.values())


def _contrast(row: list[str], usual: dict[int, str]) -> int:
    """How many cells are unlike the figures under them."""
    return sum(usual.get(at, "word") != "word" and kind not in ("", "number", usual[at]) for at, kind in enumerate(row))


def _likeliest(rows: list[Row], kinds: list[list[str]]) -> int:
    usual = _usual(kinds[len(kinds) // 3 :])
    scores = []
    for (_, cells), row in zip(rows[:SEARCHED], kinds, strict=False):
        filled = list(filter(None, cells))
        # A title merged across the sheet repeats itself, and "Town:" before a name is a caption.
        words = {cell for at, cell in enumerate(cells) if row[at] == "word" and at in usual}
        caption = filled[0].endswith(":") and not filled[-1].endswith(":")
        score = len(words) / max(len(usual), 1) + _contrast(row, usual) / max(_figures(usual), 1)
        scores.append(score / 2 if caption or (len(filled) == 1 < len(usual)) else score)
    good = [at for at, score in enumerate(scores) if score >= 0.7 * max(scores)]
    place = good[0]
    for later in good[1:]:
        # A title with commas in it is as wide as headings, but is set apart from them or is narrower.
        apart = rows[later][0] > rows[later - 1][0] + 1 or rows[place][1][0].startswith("#")
        names, earlier = (list(filter(None, rows[at][1])) for at in (later, place))
        plain = set(kinds[later]) <= {"", "word"} and len(set(names)) == len(names) and names != earlier
        whole = plain and _contrast(kinds[later], usual) >= max(_figures(usual), 1) and scores[later] >= scores[place]
        if whole and not _are_units(names[1:]) and (apart or len(names) > len(earlier)):
            place = later
    # The upper row of two may be the emptier.
    if place and rows[place - 1][0] == rows[place][0] - 1:
        top, under = rows[place - 1][1], rows[place][1]
        lacking = any(cell and at in usual and not "".join(under[at : at + 1]) for at, cell in enumerate(top))
        names = list(filter(None, under))
        shared = any(a and a == b for a, b in zip(top, under, strict=False))
        if sum(map(bool, top)) > 1 and (lacking or shared or len(set(names)) < len(names)):
            return place - _continues(top, under, kinds[place], usual)
    return place


def _undashed(cells: list[str]) -> list[str]:
    return ["" if cell == "-" else cell for cell in cells]


def _are_units(cells: list[str]) -> bool:
    return 2 * sum(bool(_UNIT.fullmatch(cell)) for cell in cells) > sum(map(bool, cells))


def _continues(top: list[str], under: list[str], kinds: list[str], usual: dict[int, str]) -> bool:
    """Whether ``under`` is a second row of headings, or of units."""
    if any(kind not in ("", "word") and cell != "-" for kind, cell in zip(kinds, under, strict=True)) or under == top:
        return False
    dashes, under = set(under) <= {"", "-"}, _undashed(under)
    pairs = list(zip(top + [""] * len(under), under, strict=False))
    spread = any(below and not above for above, below in pairs)
    if dashes or (_are_units(under[1:]) and _contrast(kinds, usual)):
        return True
    if spread and any(above and above == below for above, below in pairs):
        return True
    first_is_blank = next((below in ("", above) for above, below in pairs if above), False)
    return 2 * _contrast(kinds, usual) > _figures(usual) and spread and (first_is_blank or _contrast(kinds, usual) > 1)


def _joined(top: list[str], under: list[str]) -> list[str]:
    names, group = [], ""
    for at in range(max(len(top), len(under))):
        above, below = "".join(top[at : at + 1]), "".join(under[at : at + 1])
        group = "" if not below or above == below else above or group
        if group and _UNIT.fullmatch(below):
            below = f"({below.strip('()[]')})"
        names.append(f"{group} {below}" if group else above or below)
    return names
