"""What a list's rows become in a file."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from decimal import Decimal
from typing import Any

from django.db.models import QuerySet

from outfall.documents.sheets import Cell
from outfall.web.assets.parcels import spots_of
from outfall.web.assets.shapes import Spot, spot_of
from outfall.web.batching import batched
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor

Getter = str | Callable[[Any], Any]
"""A function of a row, or a path such as ``place.owner.name``, which ends at the first None. "" is the row itself."""
Where = bytes | Spot | None
"""A shape as well-known binary, or a point."""
Record = tuple[dict[str, Cell], Where]

WKT = "WKT"
"""Heads the column of shapes, which only a spreadsheet needs."""
DECIMALS = 9
"""Of a degree, as many as an import keeps."""
BATCH = 500


@dataclass(frozen=True)
class Layout:
    title: str
    columns: Mapping[str, Getter]
    place: Getter | None = None
    """Leads to whatever has the row's ``lon`` and ``lat``, and perhaps its ``shape``."""
    degrees: bool = True
    """Whether the place also gets two columns."""
    others: Callable[[Any], Mapping[str, Any]] | None = None
    """Columns that only some rows have. They follow the rest, as they are met."""
    prepare: Callable[[Actor, list[Any]], Iterable[Any]] | None = None
    """Turns a batch of the list's rows into those that the columns read, with no query a row."""

    @property
    def headings(self) -> list[str]:
        degrees = ["Latitude", "Longitude"] if self.place is not None and self.degrees else []
        return list(dict.fromkeys([*self.columns, *degrees]))

    def records(self, actor: Actor, rows: Iterable[Any]) -> Iterator[Record]:
        getters, zone = [(heading, _getter(one)) for heading, one in self.columns.items()], actor.town.zone
        source = rows.iterator(BATCH) if isinstance(rows, QuerySet) else rows
        for some in batched(source, BATCH):
            batch = list(self.prepare(actor, some)) if self.prepare else some
            places = [None] * len(batch) if self.place is None else list(map(_getter(self.place), batch))
            for row, place, found in zip(batch, places, _spots(actor, places), strict=True):
                spot = found and (round(found[0], DECIMALS), round(found[1], DECIMALS))
                cells = {heading: _cell(get(row), zone) for heading, get in getters}
                if spot and self.degrees:
                    cells["Longitude"], cells["Latitude"] = spot
                for heading, value in self.others(row).items() if self.others else ():
                    cells[f"{heading} (2)" if heading in cells else heading] = _cell(value, zone)
                shape = getattr(place, "shape", None)
                yield cells, bytes(shape) if shape else spot


def _spots(actor: Actor, places: list[Any]) -> list[Spot | None]:
    """A property with no spot of its own lies on its parcel, as it does on the map."""
    if places and all(isinstance(place, Property) for place in places):
        return spots_of(actor, places)
    return [place and spot_of(place) for place in places]


def _getter(path: Getter) -> Callable[[Any], Any]:
    if not isinstance(path, str):
        return path
    names = path.split(".") if path else []

    def follow(value: Any) -> Any:
        for name in names:
            if value is None:
                break
            value = value.get(name) if type(value) is dict else getattr(value, name)
        return value() if callable(value) else value

    return follow


def _cell(value: Any, zone: tzinfo) -> Cell:
    if value is None or type(value) is str:
        return value or None
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, datetime):
        return value.astimezone(zone)
    if isinstance(value, int | float | Decimal | date):
        return value
    if isinstance(value, list | tuple):
        return "; ".join(str(one) for one in value if one) or None
    return str(value) or None
