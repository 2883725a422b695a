"""Checks on how far infiltration stands from basements, wells and groundwater."""

from collections.abc import Iterable
from dataclasses import replace

from outfall.hydrology.treatment import Practice
from outfall.law import words
from outfall.law.schema.standards import Figure, Standard
from outfall.review.results import Outcome, worst
from outfall.review.site import Site
from outfall.review.wording import figure


def basement_setback(standard: Standard, site: Site) -> Outcome:
    least = standard.figure("least_ft")
    each = [_measure(one, one.basement_distance_ft, least, "from a basement wall") for one in site.infiltration]
    return _together(each, site, f"Infiltration {figure(least.value)} ft or more from basement walls.")


def well_setback(standard: Standard, site: Site) -> Outcome:
    least = standard.figure("least_ft")
    each = [_from_well(one, standard, one.land_use or site.plan.project.land_use) for one in site.infiltration]
    uses = words.listing(standard.applies.land_use, "or")
    required = f"Infiltration that serves {uses} parking {figure(least.value)} ft or more from water supply wells."
    return _together(each, site, " ".join(required.split()))


def groundwater_separation(standard: Standard, site: Site) -> Outcome:
    basin, other = standard.figure("basin_ft"), standard.figure("other_ft")
    basins = standard.options.get("basins", ())
    each = [
        _measure(
            one, one.groundwater_separation_ft, basin if one.fact("kind") in basins else other, "above high groundwater"
        )
        for one in site.infiltration
    ]
    required = f"Infiltration basins {figure(basin.value)} ft or more above high groundwater"
    return _together(each, site, f"{required}, and other infiltration {figure(other.value)} ft.")


def _from_well(practice: Practice, standard: Standard, use: str | None) -> Outcome:
    least, uses = standard.figure("least_ft"), standard.applies.land_use
    if uses and use and use not in uses:
        return Outcome("not_applicable", f"{practice.id}: {use} land", (f"{practice.id} serves {use} land.",))
    if practice.serves_parking is False:
        return Outcome("not_applicable", f"{practice.id}: serves no parking", (f"{practice.id} serves no parking.",))
    outcome = _measure(practice, practice.well_distance_ft, least, "from a water supply well")
    if practice.serves_parking is None and outcome.status != "pass":
        unsaid = f"The plan does not say whether {practice.id} serves parking."
        return replace(outcome, status="missing", why=(*outcome.why, unsaid))
    return outcome


def _measure(practice: Practice, feet: float | None, least: Figure, where: str) -> Outcome:
    name = f"{practice.id} ({practice.label})"
    if feet is None:
        return Outcome("missing", f"{practice.id}: not given", (f"The plan does not say how far {name} is {where}.",))
    limit = f"the {figure(least.value)} ft required{least.caveat}"
    met = feet >= least.value
    compared = f"which meets {limit}" if met else f"{figure(round(least.value - feet, 9))} ft short of {limit}"
    working = f"{name} is {figure(feet)} ft {where}, {compared}."
    return Outcome("pass" if met else "fail", f"{practice.id}: {figure(feet)} ft", (working,), "", least.unverified)


def _together(each: Iterable[Outcome], site: Site, required: str) -> Outcome:
    outcomes = list(each)
    for name in site.unlisted_infiltration:
        cause = f"Pond {name} exfiltrates in the model, but no infiltration practice gives its distances."
        outcomes.append(Outcome("missing", f"{name}: not given", (cause,)))
    for name in (one.id for one in site.plan.practices if not one.kind):
        outcomes.append(Outcome("missing", f"{name}: kind not given", (f"The plan does not say what {name} is.",)))
    status = worst(one.status for one in outcomes)
    deciding = [one.provisional for one in outcomes if one.status == status]
    return Outcome(
        status,
        "; ".join(one.found for one in outcomes) or "No infiltration",
        tuple(line for one in outcomes for line in one.why),
        required,
        all(deciding) if status == "fail" else any(deciding),
    )
