"""What is asked for. Each view is the addresses that a browser fetches for it, and differs from turn to turn."""

from collections.abc import Callable
from math import cos, floor, log2, radians
from typing import Any
from urllib.parse import urlencode

Facts = dict[str, Any]
View = Callable[[Facts, int], list[str]]

LAYERS = ("cases", "outfalls", "structures", "complaints", "pipes", "parcels")
MAP_PIXELS, MARGIN = (920, 560), 1.3
"""The map in a window of 1280 by 800, and how much more than that its script asks for."""
STREET_ZOOM = 17
COMMON = ("drain", "catch basin", "paint", "the", "street", "oil")


def _nth(values: Any, turn: int) -> Any:
    return values[turn % len(values)]


def _listed(**query: object) -> list[str]:
    return [f"cases/?{urlencode(query)}"]


def _searched(query: str) -> list[str]:
    return [f"search/?{urlencode({'q': query})}"]


def _filtered(facts: Facts, turn: int) -> list[str]:
    year = facts["last_year"] - turn % 8
    filters = (
        {"show": "overdue", "order": "due"},
        {"show": "closed", "kind": "spill"},
        {"show": "all", "who": _nth(facts["staff"], turn)},
        {"show": "all", "since": f"{year}-01-01", "until": f"{year}-12-31"},
        {"show": "stalled"},
    )
    return _listed(**_nth(filters, turn))


def _map(lon: float, lat: float, zoom: int) -> list[str]:
    across, up = (pixels * MARGIN / 2 * 360 / 256 / 2**zoom for pixels in MAP_PIXELS)
    up *= cos(radians(lat))
    query = urlencode({"box": f"{lon - across:.7f},{lat - up:.7f},{lon + across:.7f},{lat + up:.7f}", "zoom": zoom})
    return ["map/", *(f"map/layers/{name}/?{query}" for name in LAYERS)]


def _whole_town(facts: Facts, turn: int) -> list[str]:
    west, south, east, north = facts["extent"]
    sides = (east - west, (north - south) / cos(radians(south)))
    zoom = min(floor(log2(pixels * 360 / 256 / side)) for pixels, side in zip(MAP_PIXELS, sides, strict=True))
    return _map((west + east) / 2 + turn * 1e-5, (south + north) / 2, zoom)


VIEWS: dict[str, View] = {
    "Today": lambda facts, turn: [""],
    "Case list": lambda facts, turn: ["cases/"],
    "Case list, filtered": _filtered,
    "Case list, a late page": lambda facts, turn: _listed(show="all", page=facts["sizes"]["matters"] // 55 - turn % 20),
    "Case list, a name": lambda facts, turn: _listed(q=_nth(facts["names"], turn)),
    "Case list, an address": lambda facts, turn: _listed(q=_nth(facts["addresses"], turn)),
    "Case list, a case number": lambda facts, turn: _listed(q=_nth(facts["numbers"], turn)),
    "Case list, a common word": lambda facts, turn: _listed(q=_nth(COMMON, turn)),
    "Search, a name": lambda facts, turn: _searched(_nth(facts["names"], turn)),
    "Search, an address": lambda facts, turn: _searched(_nth(facts["addresses"], turn)),
    "Search, a common word": lambda facts, turn: _searched(_nth(COMMON, turn)),
    "Search, no match": lambda facts, turn: _searched(f"xylophone{turn}"),
    "A case page": lambda facts, turn: [f"cases/{_nth(facts['open' if turn % 2 else 'cases'], turn)}/"],
    "Map, a street": lambda facts, turn: _map(*_nth(facts["spots"], turn), STREET_ZOOM),
    "Map, the whole town": _whole_town,
}
