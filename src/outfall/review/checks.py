"""The checks that a rulebook's standards may name, and whether a standard applies."""

from dataclasses import replace

from outfall.law import words
from outfall.law.schema.standards import Scope, Standard
from outfall.review import facilities, rates, recharge, removal, siting, state_treatment, statements
from outfall.review.results import Outcome
from outfall.review.site import Check, Site

CHECKS: dict[str, Check] = {
    "rainfall": rates.rainfall,
    "peak_rate": rates.peak_rate,
    "flooding": rates.flooding,
    "drainage_areas": rates.drainage_areas,
    "downstream": rates.downstream,
    "basement_setback": siting.basement_setback,
    "well_setback": siting.well_setback,
    "groundwater_separation": siting.groundwater_separation,
    "facilities": facilities.facilities,
    "overflow": facilities.overflow,
    "capacity": facilities.capacity,
    "velocity": facilities.velocity,
    "ponds": facilities.ponds,
    "pollutant_removal": removal.pollutant_removal,
    "nitrogen": removal.nitrogen,
    "recharge": recharge.recharge,
    "drawdown": recharge.drawdown,
    "water_quality_volume": state_treatment.water_quality_volume,
    "pretreatment": state_treatment.pretreatment,
    "state_tss": state_treatment.state_tss,
    "statement": statements.statement,
    "judgment": statements.judgment,
    "submitted": statements.submitted,
    "submitted_if_any": statements.submitted_if_any,
}

_KINDS = {"new": "new development", "redevelopment": "redevelopment", "roadway_maintenance": "road maintenance"}
_THINGS = {
    "infiltration": "infiltration",
    "ponds": "pond",
    "facilities": "stormwater facility",
    "hazardous_chemicals": "storage or use of hazardous chemicals",
}


def outcome_of(standard: Standard, site: Site) -> Outcome:
    exempt, book, readings = standard.exempt, site.rulebook, site.plan.readings
    in_question = exempt if exempt and not outside(exempt, site) else None
    reading = (book.explain(in_question.reading, readings),) if in_question else ()
    if in_question and book.chosen(in_question.reading, readings) == in_question.option:
        return Outcome("not_applicable", "Exempt", (*filter(None, [in_question.text]), *reading), cite=in_question.cite)
    outcome = outside(standard.applies, site)
    # A plan that says how it meets a standard has said that the standard applies.
    if outcome is None or (outcome.status == "missing" and not standard.computes and site.answer(standard).text):
        outcome = CHECKS[standard.check](standard, site)
    return replace(outcome, why=(*outcome.why, *reading))


def outside(scope: Scope, site: Site) -> Outcome | None:
    """The outcome for a project that is not known to be within ``scope``. One practice's land use brings it in."""
    project, unknown = site.plan.project, []
    use = next((one.land_use for one in site.plan.practices if one.land_use in scope.land_use), project.land_use)
    for wanted, given, called in ((scope.kind, project.kind, "kind"), (scope.land_use, use, "land use")):
        if wanted and given is None:
            unknown.append(f"the project's {called}")
        elif wanted and given and given not in wanted:
            only, own = words.listing((_KINDS.get(one, one) for one in wanted), "or"), _KINDS.get(given, given)
            return Outcome(
                "not_applicable", own.capitalize(), (f"It applies only where the project's {called} is {only}.",)
            )
    if scope.has and (has := site.has(scope.has)) is None:
        unknown.append(f"whether there is any {_THINGS[scope.has]}")
    elif scope.has and not has:
        return Outcome("not_applicable", f"No {_THINGS[scope.has]}", (f"The plan has no {_THINGS[scope.has]}.",))
    cause = f"To tell whether this applies, the plan must say {words.listing(unknown)}."
    return Outcome("missing", "Not stated", (cause,)) if unknown else None
