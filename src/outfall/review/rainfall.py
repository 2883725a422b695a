"""A plan's 24-hour rainfall: from a NOAA Atlas 14 download by the rulebook's rule, or as the plan gives it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from outfall.hydrology import atlas14
from outfall.hydrology.model import Count, Name, Rain, one_of
from outfall.law import words
from outfall.law.schema.standards import RainfallRule, Vicinity
from outfall.readers.errors import InputError, quoted
from outfall.readers.geography import METERS_PER_MILE, distance_m
from outfall.readers.parts import Part, build, replaced
from outfall.readers.text import tidy
from outfall.readers.yamlfile import read_file

_STORM = re.compile(r"0*([1-9]\d{0,3})(?:\.0*)?[\s_-]?(?:y|yr|year)?s?\.?", re.I)


class Rainfall(Part):
    atlas14: Name | None = None
    """The download's path from the plan's folder. Beside ``atlas14_text`` it is only a name, and is not opened."""
    atlas14_text: str | None = None
    """The download's content, for a plan that travels alone."""
    other_storms: tuple[Count, ...] = ()
    """Return periods to take from the download, beyond the rulebook's."""
    depths_in: dict[Name, Rain] | None = None
    """By return period, and used as they stand."""

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        return {"atlas14": text}

    def problem(self) -> str | None:
        if self.depths_in is None:
            return None if self.atlas14_text else one_of(self, "atlas14", "atlas14_text", "depths_in")
        if self.atlas14 or self.atlas14_text or self.other_storms:
            return "Give either a download (atlas14) or depths_in, not both."
        if odd := [key for key in self.depths_in if not years_of(key)]:
            return f"In depths_in, {quoted(odd[0])} is not a return period. Give whole years, like {{2: 3.2, 10: 5.0}}."
        storms = sorted((years_of(key), inches) for key, inches in self.depths_in.items())
        for (shorter, less), (longer, more) in pairwise(storms):
            if shorter == longer:
                return f"In depths_in, the {longer}-year storm is given twice."
            if more < less:
                return (
                    f"In depths_in, the {longer}-year storm of {more:g} in is less than the {shorter}-year of {less:g}."
                )
        return None if storms else "In depths_in, give at least one storm, like {2: 3.2}."


@dataclass(frozen=True)
class DesignRain:
    depths_in: dict[str, float]
    """By return period in whole years, shortest first, as a drainage model's ``storms``."""
    why: list[str]
    doubts: list[str]
    """Why a person must look before these depths are taken to meet the rule. They are not repeated in ``why``."""
    lacking: list[int]
    """The rulebook's storms that the plan gives no depth for."""
    location: str | None = None
    """The place that the download is for, in words."""
    download: atlas14.Download | None = None


def years_of(storm: str) -> int:
    """2 for ``2``, ``2-yr`` or ``2 year``, and 0 for what is no return period."""
    return int(found[1]) if (found := _STORM.fullmatch(tidy(storm))) else 0


def with_download(rainfall: Rainfall, folder: Path | None) -> Rainfall:
    """The same rainfall, holding the content of the file that it names. With no ``folder``, nothing is opened."""
    if rainfall.atlas14 is None or rainfall.atlas14_text:
        return rainfall
    if folder is None:
        cause = f"The plan names the file {quoted(rainfall.atlas14)}, which did not come with it."
        raise InputError(f"{cause} Put the file's content under atlas14_text.", field="rainfall, atlas14")
    try:
        text = atlas14.text_of(read_file(folder / rainfall.atlas14.replace("\\", "/")))
    except InputError as error:
        raise _in_download(rainfall, error) from None
    return replaced(rainfall, atlas14_text=text)


def design_rain(rainfall: Rainfall, rule: RainfallRule) -> DesignRain:
    """Opens no file: a plan that names one goes through :func:`with_download` first. Raises :class:`InputError`."""
    if rainfall.depths_in is not None:
        return _as_given(rainfall.depths_in, rule)
    text = rainfall.atlas14_text if rainfall.atlas14_text is not None else with_download(rainfall, None).atlas14_text
    try:
        return _from_download(atlas14.read_download(text or ""), rule, sorted({*rule.storms, *rainfall.other_storms}))
    except InputError as error:
        raise _in_download(rainfall, error) from None


def _in_download(rainfall: Rainfall, error: InputError) -> InputError:
    name = f"atlas14 {rainfall.atlas14}" if rainfall.atlas14 else "atlas14_text"
    return InputError(error.message, field=", ".join(filter(None, ("rainfall", name, error.field))))


def _as_given(depths_in: dict[str, float], rule: RainfallRule) -> DesignRain:
    depths = dict(sorted((years_of(key), inches) for key, inches in depths_in.items()))
    listed = words.listing(f"{inches:g} in for the {years}-year storm" for years, inches in depths.items())
    return DesignRain(
        {str(years): inches for years, inches in depths.items()},
        [f"The plan gives the 24-hour depths, which are used as they stand: {listed}."],
        [f"With no download from NOAA, nothing shows that they are {_method(rule)} at the site."],
        [years for years in rule.storms if years not in depths],
    )


def _from_download(download: atlas14.Download, rule: RainfallRule, storms: list[int]) -> DesignRain:
    location = _location(download)
    series = "annual maximum" if download.annual_maximum else "partial duration"
    dated = f", downloaded {download.downloaded} GMT" if download.downloaded else ""
    why = [f"The rainfall is for {location}: {download.volume or 'NOAA Atlas 14'}, {series} series{dated}."]
    depths: dict[str, float] = {}
    for years in storms:
        depths[str(years)] = inches = round(rule.factor * download.depth_in(rule.bound, years), 4)
        steps = f"{download.printed[rule.bound][years]:g} {download.unit}"
        steps += " × 24 hr" * download.unit.endswith("/hr") + " ÷ 25.4 mm/in" * download.unit.startswith("mm")
        why.append(f"{years}-year: {rule.factor:g} × {steps} = {inches:.3f} in.")
    why.insert(1, f"Each 24-hour depth is {_method(rule)}.")
    try:
        build(dict[str, Rain], depths)
    except InputError:
        raise atlas14.refusal(f"Its figures are no rainfall in {download.unit}, so its units were changed.") from None
    return DesignRain(depths, [*why, *_roundings(download)], list(_doubts(download, rule)), [], location, download)


def _method(rule: RainfallRule) -> str:
    figure = "the upper bound of NOAA's 90% confidence interval" if rule.bound == "upper" else "NOAA's estimate"
    return figure if rule.factor == 1 else f"{rule.factor:g} times {figure}"


def _location(download: atlas14.Download) -> str:
    north, east = download.latitude, download.longitude
    if north is None or east is None:
        return download.place or download.station or "a place that the download does not name"
    point = f"{abs(north):.4f}° {'S' if north < 0 else 'N'}, {abs(east):.4f}° {'W' if east < 0 else 'E'}"
    return f"{name} ({point})" if (name := download.place or download.station) else point


def _roundings(download: atlas14.Download) -> Iterator[str]:
    if download.unit != "in":
        yield f"NOAA rounds figures in {download.unit} more coarsely than depths in inches, which are better to use."


def _miles(north: float, east: float, near: Vicinity) -> float:
    return distance_m(east, north, near.longitude, near.latitude) / METERS_PER_MILE


def _doubts(download: atlas14.Download, rule: RainfallRule) -> Iterator[str]:
    if download.latitude is None or download.longitude is None:
        yield "The download gives no latitude and longitude, so nothing shows that it is for the site."
    elif rule.near and (miles := _miles(download.latitude, download.longitude, rule.near)) > rule.near.within_miles:
        far = f"about {float(f'{miles:.2g}'):,.0f} miles from the town"
        yield f"The download is for {_location(download)}, {far}. One for the site itself is needed."
    if download.annual_maximum:
        yield (
            "The download is of annual maxima, which give less rain than partial durations for storms of 10 years"
            " and under. Accept it, or ask for the partial duration series."
        )
