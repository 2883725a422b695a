"""The applicant's figures beside ours."""

from collections.abc import Iterator
from functools import cache

from outfall.hydrology import Result
from outfall.hydrology.network import upstream_first
from outfall.readers.errors import InputError, quoted, suggestion, within
from outfall.readers.parts import replaced
from outfall.review.agreement import TOLERANCES
from outfall.review.plan import SIDES, Side
from outfall.review.results import Claim
from outfall.review.runs import routed
from outfall.review.site import Site
from outfall.review.wording import method_name

FIGURES = {
    "rainfall_in": ("Rainfall", "in", 2),
    "area_acres": ("Area", "acres", 3),
    "cn": ("Curve number", "", 1),
    "tc_min": ("Time of concentration", "min", 1),
    "peak_cfs": ("Peak flow", "cfs", 2),
    "peak_elev_ft": ("Peak elevation", "ft", 2),
    "volume_acft": ("Volume", "acre-ft", 3),
    "peak_storage_acft": ("Peak storage", "acre-ft", 3),
    "tp_pct": ("Phosphorus removal", "%", 1),
    "tn_pct": ("Nitrogen removal", "%", 1),
    "tss_pct": ("TSS removal", "%", 1),
    "retained_in": ("Depth retained", "in", 2),
}
"""What each is called, its unit, and the decimals to show."""

_ROUNDING = {"rainfall_in": 0.005, "area_acres": 0.005, "cn": 0.5, "tc_min": 0.05, "retained_in": 0.005}
_ROUNDING |= {"peak_cfs": 0.005, "peak_elev_ft": 0.005, "volume_acft": 0.0005, "peak_storage_acft": 0.0005}
_ROUNDING |= {"tp_pct": 0.5, "tn_pct": 0.5, "tss_pct": 0.5}
"""Half of the last digit that reports usually print."""
_FAVORS_HIGH = ("tp_pct", "tn_pct", "tss_pct", "retained_in")


def claims(site: Site) -> Iterator[Claim]:
    claimed, depths = site.plan.claimed, site.rain.depths_in if site.rain else {}
    for storm, inches in claimed.rainfall_in.items():
        yield _claim(("rainfall", None, storm, "rainfall_in"), inches, {site.plan.method: depths.get(storm)})
    for side in SIDES:
        yield from _of_side(site, side)
    treated = site.treatment.plain() if site.treatment else {}
    for key, value in vars(claimed.treatment).items():
        yield _claim(
            ("treatment", None, None, key),
            value,
            {site.plan.method: treated.get(key)},
        )


def _of_side(site: Site, side: Side) -> Iterator[Claim]:
    plan, model = site.plan, site.model(side)
    methods = sorted(TOLERANCES, key=lambda method: method != plan.method)

    @cache
    def run(method: str, their_rain: bool) -> Result | None:
        if model is None:
            return None
        storms = model.storms | (plan.claimed.rainfall_in if their_rain else {})
        with within(side):
            return routed(replaced(model, method=method, span_h=plan.span_h, storms=storms))

    known = upstream_first(own) if (own := getattr(plan, side)) else None
    for node, figures in getattr(plan.claimed, side).items():
        if known and node not in known:
            cause = f"The {side} model has no node {quoted(node)}. {suggestion(node, known)}"
            raise InputError(cause, field=f"claimed, {side}")
        for key, given in vars(figures).items():
            for storm, value in given.items() if isinstance(given, dict) else [(None, given)]:
                at = (side, node, storm, key)
                ours = {method: _figure(run(method, False), node, storm, key) for method in methods}
                remark = ""
                if not _explained(key, value, ours) and plan.claimed.rainfall_in:
                    theirs = {method: _figure(run(method, True), node, storm, key) for method in methods}
                    remark = " It follows from the applicant's rainfall." * _explained(key, value, theirs)
                yield _claim(at, value, ours, remark)


def _figure(result: Result | None, node: str, storm: str | None, key: str) -> float | None:
    if result is None:
        return None
    return result.about[node].get(key) if storm is None else getattr(result.nodes[node].get(storm), key, None)


def _explained(key: str, claimed: float, by_method: dict[str, float | None]) -> bool:
    """Whether it lies with the methods or between them."""
    ends = []
    for method, value in by_method.items():
        if value is not None:
            share, amount = TOLERANCES[method].get(key, (0, 0))
            room = share * abs(value) + amount + _ROUNDING[key] + 1e-9
            ends += [value - room, value + room]
    return bool(ends) and min(ends) <= claimed <= max(ends)


def _claim(
    at: tuple[str, str | None, str | None, str], claimed: float, by_method: dict[str, float | None], remark: str = ""
) -> Claim:
    """``by_method`` has the plan's own method first."""
    side, _, _, key = at
    label, unit, places = FIGURES[key]
    (method, ours), *others = by_method.items()
    other = others[0][1] if others and others[0][1] != ours else None
    figures = (*at, label, unit, claimed, ours, other)
    if ours is None:
        return Claim(*figures, "unchecked", "Outfall has no such figure from what the plan gives.")
    if _explained(key, claimed, {method: ours}):
        return Claim(*figures, "agrees", "It agrees with ours.")
    if _explained(key, claimed, by_method):
        why = f"The method explains it: {method_name(others[0][0])} gives {others[0][1]:,.{places}f}."
        return Claim(*figures, "method", why)
    gap = f"{abs(claimed - ours):,.{places}f} {'points' if unit == '%' else unit}".strip()
    why = f"It is {gap} {'above' if claimed > ours else 'below'} ours"
    why += ", which neither method explains." if other is not None else "."
    if key != "tc_min" and (claimed > ours) == (side == "existing" or key in _FAVORS_HIGH):
        why += " That favors the applicant."
    return Claim(*figures, "differs", why + remark)
