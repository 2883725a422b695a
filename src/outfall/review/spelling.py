"""A plan's keys and set words in their plain spelling, however they were typed."""

import re
from collections.abc import Callable
from typing import Any

from outfall.readers.errors import InputError, quoted
from outfall.readers.text import identifier, tidy
from outfall.review.rainfall import years_of

_REMARKS = ("note", "notes", "remarks", "description")
_WORDS = ("method", "kind", "land_use", "status", "answer", "soil")
_SYNONYMS = {
    "new_development": "new",
    "re_development": "redevelopment",
    "road_maintenance": "roadway_maintenance",
    "multi_family": "multifamily",
    "tr_20": "tr20",
    "tr_20_smoothed": "tr20_smoothed",
    "passes": "pass",
    "fails": "fail",
    "n/a": "not_applicable",
    "does_not_apply": "not_applicable",
    "needs_judgment": "judgment",
    "judgement": "judgment",
    "judgements": "judgments",
}
_SIDES = ("existing", "proposed")
_UNITS = {
    "sqft": r"sq\.? ?ft\.?|s\.?f\.?|ft2|square f[eo]+t",
    "cuft": r"cu\.? ?ft\.?|c\.?f\.?|ft3|cubic f[eo]+t",
    "ft": r"ft\.?|f[eo]+t|'",
    "in_hr": r"in(?:ch(?:es)?)?\.? ?(?:/|per) ?h(?:r|our)?\.?",
    "in": r'in\.?|inch(?:es)?|"',
    "pct": r"%|percent",
    "cfs": r"cfs",
    "fps": r"fps|ft/s",
    "acft": r"af|ac(?:re)?[ -]f(?:ee)?t",
    "acres": r"ac\.?|acres?",
    "min": r"min\.?|minutes",
}
"""By a key's ending, the ways of writing the unit that it already names. Any other unit is refused, never converted."""


def respelled(data: dict[Any, Any]) -> dict[str, Any]:
    """The names of nodes stay as they were typed, and the drainage models are left to their own reader."""
    plain: dict[str, Any] = _plain(data, ())
    if isinstance(plain.get("practices"), dict):
        plain["practices"] = [plain["practices"]]
    for key in ("contents", "provisions"):
        if isinstance(listed := plain.get(key), list) and all(isinstance(one, str) for one in listed):
            plain[key] = dict.fromkeys(map(identifier, listed), "yes")
    return plain


def _plain(value: Any, path: tuple[str, ...]) -> Any:
    if len(path) == 1 and path[0] in _SIDES:
        return value
    if isinstance(value, list | tuple):
        return [_plain(item, path) for item in value]
    if not isinstance(value, dict):
        return _scalar(value, path)
    spell = _speller(path)
    plain: dict[str, Any] = {}
    for typed, item in value.items():
        if (key := spell(str(typed))) in plain:
            raise InputError(f"The key {quoted(typed)} is given twice.", field=", ".join(path) or None)
        plain[key] = _plain(item, (*path, key))
    remarks = (
        () if spell is not plain_word or path[:1] in (("contents",), ("provisions",), ("judgments",)) else _REMARKS
    )
    return {key: item for key, item in plain.items() if key not in remarks}


def _speller(path: tuple[str, ...]) -> Callable[[str], str]:
    match path:
        case ("claimed", "rainfall_in") | ("claimed", "existing" | "proposed", _, _):
            return lambda storm: str(years_of(storm) or storm)
        case ("claimed", "existing" | "proposed") | ("rainfall", "depths_in") | ("permissible_velocity_fps",):
            return str
        case ("readings",):
            return identifier
    return plain_word


def _scalar(value: Any, path: tuple[str, ...]) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return value
    if path[0] == "readings":
        return identifier(value)
    if path[-1] in _WORDS:
        return plain_word(value)
    for ending, unit in _UNITS.items():
        if any(key.endswith(f"_{ending}") for key in path[-2:]):
            return found[1] if (found := re.fullmatch(rf"([-+\d.,]+) ?(?:{unit})", tidy(value), re.I)) else value
    return value


def plain_word(typed: str) -> str:
    word = identifier(typed).rstrip(".")
    return _SYNONYMS.get(word, word)
