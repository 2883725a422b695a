"""A table with a column for each catchment, turned so that each has a row."""

import re
from itertools import groupby

from outfall.readers.pasted import split
from outfall.review.summary_headings import INPUTS, kind_of

_FIGURE = re.compile(r"[-+]?[\d.,]+%?")
_COMPARISON = re.compile(r"(?i)change|diff|increase|decrease|reduction|delta|total|\bnet\b")


def turned(lines: list[str]) -> list[str]:
    """The same number of lines. A table stays as it is unless each of its columns has a name."""
    lines, parts = list(lines), [_labelled(line) for line in lines]
    for count, group in groupby(range(len(lines)), lambda place: len(parts[place][1])):
        places = list(group)
        labels = [parts[place][0] for place in places]
        if not (places[0] and 0 < count <= len(places) and set(map(kind_of, labels)) >= INPUTS):
            continue
        top = lines[places[0] - 1]
        ways = ([cell for cell in split(top, separator) if cell] for separator in ("\t", "  ", " "))
        if names := next((way[-count:] for way in ways if len(way) == count + 1 or len(way) == count > 1), None):
            rows = [["Name", *labels]]
            rows += [[name, *(parts[place][1][at] for place in places)] for at, name in enumerate(names)]
            kept = ["\t".join(row) for row in rows if not _COMPARISON.search(row[0])]
            lines[places[0] - 1 : places[-1] + 1] = [*kept, *[""] * (len(places) + 1 - len(kept))]
    return lines


def _labelled(line: str) -> tuple[str, list[str]]:
    words = line.split()
    end = len(words)
    while end and _FIGURE.fullmatch(words[end - 1]):
        end -= 1
    return " ".join(words[:end]), words[end:] if end else []
