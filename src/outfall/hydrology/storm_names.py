"""Storms as HydroCAD and drainage reports name them, and as Outfall writes them."""

import re

_DISTRIBUTION = re.compile(
    r"type[\s_-]*(?P<type>III|II|IA|I)(?![a-z0-9])(?:\s*24\s*+-?\s*h(?:ou)?r)?"
    r"|(?P<family>NRCC|NOAA\s?10|N10|NOAA)[\s_-]*(?:24\s*+-?\s*h(?:ou)?r\s*)?(?P<letter>[A-D])(?![a-z0-9])",
    re.I | re.ASCII,
)
_YEARS = re.compile(r"(?<![\d.])(\d{1,4})[\s_-]*(?:years?|yrs?|y)(?![a-z])", re.I | re.ASCII)


def distribution_in(text: str) -> tuple[str, tuple[int, int]] | None:
    """The last distribution that ``text`` names, as a model spells it, and where in the text it stands."""
    if not (found := list(_DISTRIBUTION.finditer(text))):
        return None
    last = found[-1]
    if last["type"]:
        return f"type_{last['type'].upper()}", last.span()
    family = "n10" if last["family"].endswith("10") else last["family"].lower()
    return f"{family}_{last['letter'].upper()}", last.span()


def years_in(text: str) -> str | None:
    """``10`` for ``10-Year storm``."""
    return str(int(found[1])) if (found := _YEARS.search(text)) else None


def every_years_in(text: str) -> list[str]:
    """``2``, ``10`` and ``100`` for ``the 2-, 10- and 100-year storms``."""
    spelled = re.sub(r"(?<![\d.])(\d{1,3})-(?=,| and | & )", r"\1-year", text)
    return list(dict.fromkeys(str(int(found)) for found in _YEARS.findall(spelled)))


def storm_key(name: str) -> str:
    """The return period, where the name is no more than that. ``100-yr 2070`` is another storm than ``100``."""
    bare = re.sub(r"(?i)\b(?:storm|event|24[ -]?h(?:ou)?r)\b|[\s,_-]", "", _YEARS.sub("", name, count=1))
    return (not bare and years_in(name)) or name


def storm_name(storm: str) -> str:
    return f"{storm}-year" if storm.isdigit() else storm
