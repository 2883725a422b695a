"""What one node comes to on its own, whatever the state of the network around it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from outfall.hydrology import read_model
from outfall.hydrology.catchments import land_of
from outfall.hydrology.model import Catchment, Model, Pond, Reach
from outfall.hydrology.ratings import capacity_cfs, pond_rating
from outfall.readers.errors import InputError
from outfall.readers.numbers import read_float
from outfall.readers.parts import replaced
from outfall.readers.text import identifier
from outfall.web.reviews.drainage.layouts import OUTLETS
from outfall.web.reviews.drainage.nodes import KINDS, UNFINISHED, Data, mapping, name_of
from outfall.web.reviews.workings import worked
from outfall.web.towns.models import Town

HEADINGS = {
    "catchments": ("Area", "Curve number", "Tc"),
    "reaches": ("Shape", "Length", "Capacity"),
    "ponds": ("Elevations", "Storage", "Outlets"),
}
_ANY_CATCHMENT = {"id": "any", "area_acres": 1, "cn": 98, "tc_min": 6}


@dataclass(frozen=True)
class Figures:
    cells: tuple[str, ...]
    """Under the kind's ``HEADINGS``."""
    warnings: tuple[str, ...] = ()
    acres: float = 0


def setting_of(town: Town, data: Data, side: str) -> tuple[str, float | None]:
    """The method and the 2-year rain, which are known even while the model cannot run."""
    model = mapping(data.get(side))
    review = worked(town, {"rainfall": data.get("rainfall")}).review
    rain = review.site.rain.depths_in.get("2") if review and review.site.rain else None
    with suppress(InputError):
        rain = read_float(str(model.get("two_year_rain_in"))) or rain
    return identifier(str(data.get("method") or model.get("method") or "tr20")), rain


def figures_of(kind: str, node: Data, method: str = "tr20", two_year_rain_in: float | None = None) -> Figures:
    """Raises :class:`InputError`, whose field is a place within the node, like ``outlets 2, invert_ft``."""
    own = {key: value for key, value in node.items() if key != UNFINISHED}
    try:
        # The reader takes only a whole model, so the node is lent the least that makes one.
        model = read_model({"distribution": "", "storms": {"1": 1}, "catchments": [_ANY_CATCHMENT], kind: [own]})
    except InputError as error:
        place = (error.field or "").removeprefix(f"{KINDS[kind]} {name_of(node) or 'number 1'}").removeprefix(", ")
        raise InputError(error.message, field=place or None) from None
    if kind == "catchments":
        return _catchment(model.catchments[0], replaced(model, method=method, two_year_rain_in=two_year_rain_in))
    return _reach(model.reaches[0]) if kind == "reaches" else _pond(model.ponds[0])


def _catchment(catchment: Catchment, model: Model) -> Figures:
    if not model.two_year_rain_in and any(one.kind == "sheet" for one in catchment.flow_path):
        untimed = _catchment(replaced(catchment, flow_path=(), tc_min=6, least_tc_min=0), model)
        return replace(untimed, cells=(*untimed.cells[:2], "Awaits the 2-year rain"))
    land = land_of(catchment, model)
    cells = (f"{land.area_acres:,.3f} ac", f"{round(land.cn, 1):g}", f"{land.tc_min:.1f} min")
    return Figures(cells, land.warnings, land.area_acres)


def _reach(reach: Reach) -> Figures:
    shape = f"{reach.diameter_in:g} in pipe" if reach.diameter_in else f"Swale, {reach.depth_ft:g} ft deep"
    return Figures((shape, f"{reach.length_ft:,g} ft at {100 * reach.slope:g}%", f"{capacity_cfs(reach):,.2f} cfs"))


def _pond(pond: Pond) -> Figures:
    rating = pond_rating(pond)
    outlets = ", ".join(OUTLETS[one.kind].partition(" (")[0] for one in pond.outlets)
    cells = (
        f"{rating.elev_ft[0]:.2f} to {rating.elev_ft[-1]:.2f}\xa0ft",
        f"{rating.storage_cuft[-1]:,.0f}\xa0cu\xa0ft",
        "By its rating" if pond.rating else outlets or "None",
    )
    return Figures(cells, tuple(rating.warnings))
