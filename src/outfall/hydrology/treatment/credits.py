"""What one practice removes and retains, by the MS4 permit's Appendix F, Attachment 3."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from outfall.hydrology.treatment.practices import Practice
from outfall.hydrology.treatment.tables import POLLUTANTS, Curve, Source, Tables
from outfall.readers.text import identifier


class Estimate(NamedTuple):
    """A figure, and the least and most that it could be, whatever the unverified figures behind it truly are."""

    value: float = 0
    least: float = 0
    most: float = 0

    def rests_on_unverified(self, limit: float) -> bool:
        """Whether other figures could put it on the other side of ``limit``."""
        return reaches(self.least, limit) != reaches(self.most, limit)


def reaches(value: float, limit: float) -> bool:
    """At or above, with no allowance but for the last bits of the arithmetic."""
    return value >= limit - 1e-9


def shown(value: float, places: int = 0) -> str:
    """``43,560`` or ``0.4``: up to ``places`` decimals, with no trailing zeros."""
    text = f"{value:,.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


@dataclass(eq=False)
class Credit:
    practice: Practice
    impervious_sqft: float
    """All that reaches it, through other practices too."""
    depth_in: Estimate = field(default_factory=Estimate)
    rate_in_hr: float | None = None
    curves: dict[str, Curve] = field(default_factory=dict)
    """By pollutant, where it is credited by its depth."""
    removal_pct: dict[str, Estimate] = field(default_factory=lambda: dict.fromkeys(POLLUTANTS, Estimate()))
    retains: bool = False
    why: list[str] = field(default_factory=list)
    lacking: list[str] = field(default_factory=list)
    """What the plan must add before it can be credited, in plain words."""
    sources: list[Source] = field(default_factory=list)

    @property
    def retained_cuft(self) -> Estimate:
        return Estimate(*(one * self.impervious_sqft / 12 * self.retains for one in self.depth_in))

    def at_depth(self, pollutant: str, depth: Estimate) -> Estimate:
        curve = self.curves[pollutant]
        if curve.unverified or self.practice.fact("curve_status") == "unverified":
            return Estimate(curve.at(depth.value), 0, 100 if depth.most else 0)
        return Estimate(*map(curve.at, depth))


def credit(practice: Practice, draining: Sequence[Practice], tables: Tables) -> Credit:
    """``draining`` holds the practice and all those upstream of it."""
    found = Credit(practice, sum(one.impervious_sqft or 0 for one in draining))
    if practice.kind is None:
        found.lacking.append("its kind")
    if practice.impervious_sqft is None and len(draining) == 1:
        found.lacking.append("the impervious area that drains to it")
    if len(draining) > 1:
        upstream = ", ".join(one.id for one in draining if one is not practice)
        found.why.append(f"With what comes through {upstream}, {shown(found.impervious_sqft)} sq ft drain to it.")
    if practice.volume_cuft is not None and found.impervious_sqft:
        _depth(found, practice.volume_cuft, draining, tables)
    if practice.infiltrates:
        _rate(found, tables)
    if practice.curve == "porous_pavement":
        _porous_pavement(found, tables)
    elif practice.curve == "impervious_disconnection":
        _disconnection(found, tables)
    elif practice.volume_cuft is None:
        found.lacking.append("its storage")
    elif not found.lacking:
        _by_depth(found, tables)
    return found


def _depth(found: Credit, storage_cuft: float, draining: Sequence[Practice], tables: Tables) -> None:
    area = found.impervious_sqft
    if layers := found.practice.layers:
        terms = (f"{shown(one.area_sqft)} sq ft × {one.depth_ft:g} ft × {one.voids:g}" for one in layers)
        found.why.append(f"Its storage is {' + '.join(terms)} = {shown(storage_cuft, 1)} cu ft.")
    soils: dict[str, float] = defaultdict(float)
    for land in (land for one in draining for land in one.pervious if land.area_sqft):
        soils[land.soil] += land.area_sqft
    lands = [(tables.curve("pervious_runoff_depth", soil), sqft) for soil, sqft in soils.items()]

    def solved(unverified: Callable[[Curve, float], float]) -> float:
        """The rain that just fills it. The permit iterates to within 5%; this goes on to the end."""
        low, high = 0.0, storage_cuft * 12 / area
        for _ in range(80 if lands else 0):
            rain = (low + high) / 2
            run_on = sum((unverified if one.unverified else _runoff)(one, rain) * sqft for one, sqft in lands)
            low, high = (rain, high) if rain * area + run_on < storage_cuft * 12 else (low, rain)
        return high

    found.depth_in = Estimate(depth := solved(_runoff), solved(lambda _, rain: rain), solved(lambda _, rain: 0))
    for curve, sqft in lands:
        runoff, soil = _runoff(curve, depth), str(curve.key[0]).upper()
        found.sources.append(curve.source)
        found.why.append(
            f"In {shown(depth, 3)} in of rain, {shown(sqft)} sq ft of pervious land on soil {soil} sends it "
            f"{shown(runoff, 3)} in, or {shown(runoff * sqft / 12)} cu ft ({curve.status})."
        )
    left = f"The remaining {shown(depth * area / 12)}" if lands else shown(storage_cuft, 1)
    found.why.append(f"{left} cu ft over {shown(area)} sq ft is a depth of {shown(depth, 3)} in.")


def _runoff(curve: Curve, rain_in: float) -> float:
    """Past the table's end, all further rain is taken to run off."""
    return curve.at(rain_in) + max(0, rain_in - curve.points[-1].x)


def _rate(found: Credit, tables: Tables) -> None:
    practice = found.practice
    found.rate_in_hr = practice.infiltration_in_hr
    if found.rate_in_hr is None and practice.texture:
        row = tables.curve("rawls_rates", texture := identifier(practice.texture))
        found.rate_in_hr = row.value
        found.sources.append(row.source)
        found.why.append(f"The rate for {texture.replace('_', ' ')} is {row.value:g} in/h ({row.status}).")
    if found.rate_in_hr is None:
        found.lacking.append("its infiltration rate")


def _by_depth(found: Credit, tables: Tables) -> None:
    practice = found.practice
    if not found.impervious_sqft:
        found.why.append("No impervious area drains to it, so it earns no credit.")
        return
    if practice.reuses:
        found.retains = True
        found.why.append("Water stored for reuse is retained, if it is used between storms. No curve credits it.")
        return
    rate: float | str = ""
    if found.rate_in_hr is not None:
        rates = tables.rates(practice.curve)
        if not (slower := [one for one in rates if reaches(found.rate_in_hr, one)]):
            found.why.append(f"{found.rate_in_hr:.12g} in/h is under {rates[0]:g}, so it earns no infiltration credit.")
            return
        rate, found.retains = slower[-1], True
        curves = f"the {practice.curve.replace('_', ' ')} curves for {rate:g} in/h"
        found.why.append(f"At {found.rate_in_hr:.12g} in/h it takes {curves}, the nearest rate at or below its own.")
    if practice.fact("curve_status") == "unverified":
        found.why.append("That these curves are the ones for this kind of practice is unverified.")
    for pollutant in POLLUTANTS:
        curve = found.curves[pollutant] = tables.curve("performance_curves", practice.curve, rate, pollutant)
        found.removal_pct[pollutant] = found.at_depth(pollutant, found.depth_in)
        _read_off(found, pollutant, curve, found.depth_in.value, " in")
    if any(one.unverified for one in tables.of("rawls_rates") if one.source in found.sources):
        found.removal_pct = {name: Estimate(one.value, 0, 100) for name, one in found.removal_pct.items()}
        found.depth_in = found.depth_in._replace(least=0)


def _porous_pavement(found: Credit, tables: Tables) -> None:
    if (depth := found.practice.filter_course_in) is None:
        found.lacking.append("the depth of its filter course")
        return
    for pollutant in POLLUTANTS:
        curve = tables.curve("porous_pavement", pollutant)
        if not reaches(depth, thinnest := curve.points[0].x):
            found.why.append(
                f"{pollutant.upper()}: no credit, as its {depth:g} in filter course is under {thinnest:g}."
            )
            continue
        found.removal_pct[pollutant] = _as_tabled(curve, depth)
        _read_off(found, pollutant, curve, depth, " in of filter course")


def _disconnection(found: Credit, tables: Tables) -> None:
    area, soil = found.practice.receiving_sqft, found.practice.soil
    if area is None or soil is None:
        found.lacking.append("the area and soil group of the land that receives the runoff")
        return
    curve = tables.curve("impervious_disconnection", soil[-1])  # The table has no C/D, so the tighter soil stands in.
    ratio = found.impervious_sqft / area
    onto = f"{shown(area)} sq ft of soil {soil[-1].upper()}"
    found.why.append(f"{shown(found.impervious_sqft)} sq ft drain onto {onto}, a ratio of {shown(ratio, 3)} to 1.")
    if not reaches(curve.points[-1].x, ratio):
        found.why.append(f"The table ends at {curve.points[-1].x:g} to 1, so it earns no credit.")
        return
    ratio = max(ratio, curve.points[0].x)
    found.removal_pct["tp"] = _as_tabled(curve, ratio)
    _read_off(found, "tp", curve, ratio, " to 1")
    found.why.append("The table gives no figure for TN or TSS, so they earn no credit.")


def _as_tabled(curve: Curve, x: float) -> Estimate:
    value = curve.at(x)
    return Estimate(value, 0, 100) if curve.unverified else Estimate(value, value, value)


def _read_off(found: Credit, pollutant: str, curve: Curve, x: float, unit: str) -> None:
    low, high = curve.around(x)
    if low is not high:
        how = f"between {low.y:g}% at {low.x:g} and {high.y:g}% at {high.x:g}{unit}"
    else:
        how = f"{'as tabled at' if reaches(low.x, x) else 'held flat past'} {low.x:g}{unit}"
    found.sources.append(curve.source)
    found.why.append(f"{pollutant.upper()}: {shown(curve.at(x), 1)}%, {how} ({curve.status}).")
