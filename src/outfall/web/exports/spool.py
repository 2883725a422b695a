"""Records set down on disk, since a file's headings and types are known only once the last has been seen."""

import pickle
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, Any

from outfall.documents.sheets import Cell
from outfall.web.batching import batched
from outfall.web.exports.layouts import Record, Where

_BATCH = 5000
_FIGURE = re.compile(r"0|-?(0(?=\.)|[1-9]\d*)(\.\d*[1-9])?", re.ASCII)
_MOST_DIGITS = 15
"""What a spreadsheet keeps of a number."""


@dataclass
class Column:
    heading: str
    figures: bool
    """Whether it is text that no layout names, and every cell so far can be a number and lose nothing."""
    types: set[type] = field(default_factory=set)
    longest: int = 0

    def see(self, cells: list[Cell]) -> None:
        texts = {cell for cell in cells if type(cell) is str}
        self.longest = max(self.longest, max(map(len, texts), default=0))
        self.types |= set(map(type, cells)) - {type(None)}
        self.figures = self.figures and all(map(_is_figure, texts))
        if self.figures and texts:
            self.types = self.types - {str} | {float if "." in text else int for text in texts}
        elif texts:
            self.types.add(str)

    def typed(self, cells: list[Any]) -> list[Cell]:
        if not self.figures:
            return cells
        return [(float if "." in cell else int)(cell) if type(cell) is str else cell for cell in cells]


def _is_figure(text: str) -> bool:
    return len(text.replace(".", "").lstrip("-")) <= _MOST_DIGITS and bool(_FIGURE.fullmatch(text))


class Spool:
    def __init__(self, title: str, headings: list[str], records: Iterable[Record], file: IO[bytes]) -> None:
        self.title, self.count, self._file, self._batches = title, 0, file, 0
        # Headings that differ only in case are one column, as they are to an import and to a GeoPackage.
        self._columns = {heading.casefold(): Column(heading, figures=False) for heading in headings}
        for batch in batched(records, _BATCH):
            self._add(batch)

    @property
    def columns(self) -> list[Column]:
        return list(self._columns.values())

    def batches(self) -> Iterator[tuple[list[list[Cell]], list[Where]]]:
        """Some rows at a time: each column's cells, and each row's place."""
        self._file.seek(0)
        for _ in range(self._batches):
            cells, places = pickle.load(self._file)
            yield [one.typed(cells.get(key) or [None] * len(places)) for key, one in self._columns.items()], places

    def _add(self, batch: list[Record]) -> None:
        found: dict[str, list[Cell]] = {}
        for heading in {heading: None for cells, _ in batch for heading in cells}:
            key, column = heading.casefold(), [cells.get(heading) for cells, _ in batch]
            self._columns.setdefault(key, Column(heading, figures=True)).see(column)
            if key in found:
                column = [new if old is None else old for old, new in zip(found[key], column, strict=True)]
            found[key] = column
        pickle.dump((found, [place for _, place in batch]), self._file)
        self.count, self._batches = self.count + len(batch), self._batches + 1
