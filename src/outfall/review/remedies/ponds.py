"""The ways in which a pond can be changed, and a plain basin for where there is none."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil, floor

import numpy as np

from outfall.hydrology.model import Outlet, Pond, Storage
from outfall.hydrology.outlets import flow_cfs
from outfall.hydrology.ratings import pond_rating
from outfall.readers.parts import replaced
from outfall.review.remedies.search import rounded_up

BASIN_DEPTH_FT = 3
"""Of a new basin, up to its spillway. Its rim is a foot higher."""
_SPILLWAY_C = 2.6
_OPENINGS_IN = (*(one / 4 for one in range(4, 16)), *(one / 2 for one in range(8, 24)), *range(12, 49))
_PIPES_IN = (4, 6, 8, 10, 12, 15, 18, 21, 24, 30, 36, 42, 48, 54, 60, 72)
_WEIRS_FT = (*(one / 4 for one in range(1, 16)), *(one / 2 for one in range(8, 20)), *range(10, 41), *range(45, 201, 5))
_WIDEST_NEW_ORIFICE_IN = 18
_MOST_TIMES_WIDER = 6
_SIZED = {
    "orifice": ("diameter_in", "diameter", " in", _OPENINGS_IN),
    "slot": ("width_in", "width", " in", _OPENINGS_IN),
    "culvert": ("diameter_in", "diameter", " in", _PIPES_IN),
    "sharp_weir": ("length_ft", "length", " ft", _WEIRS_FT),
    "broad_weir": ("length_ft", "length", " ft", _WEIRS_FT),
    "v_notch": ("angle_deg", "angle", "°", range(10, 121, 5)),
}
"""For each kind of outlet: the key that is varied, its name and unit, and the sizes that are built."""
_CALLED = {"sharp_weir": "weir", "broad_weir": "weir", "v_notch": "V-notch", "slot": "orifice"}


def storage_cuft(pond: Pond) -> float:
    return round(float(pond_rating(pond).storage_cuft[-1]), 2)


def widened(pond: Pond, times: float) -> Pond:
    """With more storage at every elevation, and the same outlets."""
    if pond.rating:
        return replaced(pond, rating=tuple((feet, cfs, rounded_up(held * times, 7)) for feet, cfs, held in pond.rating))
    return replaced(pond, storage=tuple(_widened_body(body, times) for body in pond.storage))


def _widened_body(body: Storage, times: float) -> Storage:
    if body.count > 1:
        # Chambers come whole, and must still fit in their stone.
        return replaced(body, count=(floor if body.embedded else ceil)(round(body.count * times, 9)))
    if body.diameter_in:
        return replaced(body, length_ft=rounded_up((body.length_ft or 0) * times, 2))
    key = "stage_area" if body.stage_area else "stage_volume"
    return replaced(body, **{key: tuple((feet, rounded_up(size * times, 2)) for feet, size in getattr(body, key))})


@dataclass(frozen=True)
class Control:
    """One dimension of a pond's outlets."""

    name: str
    present: float
    sizes: list[float]
    """Smallest first."""
    power: int
    """Of the size, that its flow roughly follows."""
    pond_at: Callable[[float], Pond]
    words: Callable[[float], str]
    """The change to a size, as an instruction."""

    @property
    def smaller(self) -> list[float]:
        """Nearest the present size first."""
        return [one for one in reversed(self.sizes) if one < self.present]

    def throttled(self, share: float) -> float | None:
        """The largest size that passes about that share of the present flow."""
        return next((one for one in self.smaller if (one / self.present) ** self.power <= share), None)


def controls(pond: Pond, water_ft: float) -> Iterator[Control]:
    """Those that water at this level reaches, lowest first. An emergency overflow is never narrowed to meet a peak."""
    if pond.rating:
        percents: list[float] = [*range(2, 100, 2), *range(110, 301, 10)]
        yield Control("outflow", 100, percents, 1, partial(_rerated, pond), partial(_rerating, pond))
    for number, outlet in sorted(enumerate(pond.outlets), key=lambda pair: (pair[1].invert_ft, not pair[1].feeds)):
        kind = "slot" if outlet.kind == "orifice" and outlet.width_in else outlet.kind
        if kind in _SIZED and not outlet.emergency and outlet.invert_ft < water_ft:
            yield _control(pond, number, kind)


def _rerated(pond: Pond, percent: float) -> Pond:
    return replaced(pond, rating=tuple((feet, round(cfs * percent / 100, 8), held) for feet, cfs, held in pond.rating))


def _rerating(pond: Pond, percent: float) -> str:
    return f"give pond {pond.id} an outlet that passes {percent:g}% of its present outflow at every elevation"


def _control(pond: Pond, number: int, kind: str) -> Control:
    outlet = pond.outlets[number]
    key, dimension, unit, sizes = _SIZED[kind]
    present = getattr(outlet, key)
    called = f"{_CALLED.get(kind, kind)}{'s' * (outlet.count > 1)}{f' {outlet.id}' if outlet.id else ''}"

    def pond_at(size: float) -> Pond:
        outlets = (replaced(one, **{key: size}) if one is outlet else one for one in pond.outlets)
        return replaced(pond, outlets=tuple(outlets))

    def words(size: float) -> str:
        which = f"the {dimension} of pond {pond.id}'s {called} at elevation {outlet.invert_ft:g}"
        return f"change {which} from {present:g}{unit} to {size:g}{unit}"

    tried = [one for one in sizes if one <= _MOST_TIMES_WIDER * present]
    return Control(outlet.id or str(number + 1), present, tried, 2 if key == "diameter_in" else 1, pond_at, words)


def new_orifices(limit_cfs: float) -> list[Outlet]:
    """A few worth trying in a new basin, from just over the limit when it is full to far under."""

    def full_cfs(outlet: Outlet) -> float:
        return float(flow_cfs(outlet, np.array([float(BASIN_DEPTH_FT)]))[0])

    widest = Outlet(kind="orifice", invert_ft=0, diameter_in=_WIDEST_NEW_ORIFICE_IN)
    count = max(ceil(limit_cfs / full_cfs(widest)), 1)
    every = [replaced(widest, diameter_in=one, count=count) for one in _OPENINGS_IN if one <= widest.diameter_in]
    flows = [full_cfs(one) for one in every]
    under = [max(int(np.searchsorted(flows, share * limit_cfs)) - 1, 0) for share in (1, 0.75, 0.5, 0.25)]
    return [every[place] for place in sorted({min(under[0] + 1, len(every) - 1), *under}, reverse=True)]


def new_basin(name: str, to: str, cuft: float, orifice: Outlet | None, flood_cfs: float) -> Pond:
    """With upright sides, its floor at elevation 0, and a spillway that passes ``flood_cfs`` below the rim."""
    area, length = rounded_up(cuft / BASIN_DEPTH_FT, 2), floor(flood_cfs / _SPILLWAY_C) + 1
    spillway = Outlet(kind="broad_weir", invert_ft=BASIN_DEPTH_FT, length_ft=length, c=_SPILLWAY_C, emergency=True)
    body = Storage(stage_area=((0, area), (BASIN_DEPTH_FT + 1, area)))
    return Pond(id=name, to=to, storage=(body,), outlets=(orifice, spillway) if orifice else (spillway,))
