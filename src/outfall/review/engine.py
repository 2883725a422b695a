"""Holding a plan against every standard of a rulebook."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date

from outfall.hydrology.tables import SQFT_PER_ACRE, distribution_named
from outfall.hydrology.treatment import Tables
from outfall.law import Rulebook, words
from outfall.law.amendments.plans import for_plan
from outfall.law.schema.standards import Standard
from outfall.readers.errors import InputError, quoted, suggestion, within
from outfall.review.checks import CHECKS, outcome_of, outside
from outfall.review.claims import claims
from outfall.review.permit import permit_required, review_rule
from outfall.review.plan import SIDES, Judgment, Plan
from outfall.review.rates import SAME_AREA, acres, peaks
from outfall.review.results import STATUSES, TOPICS, Finding, Review, Status
from outfall.review.site import Site
from outfall.review.wording import distribution_name, method_name

_WOULD: dict[Status, str] = {
    "pass": "pass",
    "fail": "fail",
    "missing": "lack information",
    "judgment": "need judgment",
    "not_applicable": "not apply",
}


def review(rulebook: Rulebook, plan: Plan, tables: Tables | None = None, today: date | None = None) -> Review:
    """Raises :class:`InputError` for a town with no standards for plans, or a plan that cannot be run."""
    rulebook, versions = for_plan(rulebook, plan.submitted, today or rulebook.today())
    site = Site(rulebook, review_rule(rulebook), plan, tables)
    _check_names(site)
    with within("town"):
        choices = [distribution_named(one) for one in site.rule.rainfall.distributions]
    rains = {one: site.changed(distribution=one) for one in choices if one != plan.distribution}
    other_method = site.changed(method="tr20_smoothed" if plan.method == "tr20" else "tr20")
    ordered = sorted(rulebook.standards.items(), key=lambda pair: _place(pair[1]))
    findings = tuple(_finding(name, standard, site, rains, other_method) for name, standard in ordered)
    findings = tuple(replace(one, why=(*one.why, versions[one.id])) if one.id in versions else one for one in findings)
    permit = permit_required(rulebook, plan.project)
    permit = replace(permit, why=(*permit.why, versions[""])) if "" in versions else permit
    return Review(site, permit, findings, tuple(peaks(site)), tuple(claims(site)), tuple(_warnings(site)))


def _place(standard: Standard) -> tuple[int, bool]:
    """The town's own standards lead each topic."""
    return list(TOPICS).index(standard.topic), standard.state


def _finding(name: str, standard: Standard, site: Site, rains: dict[str, Site], other_method: Site) -> Finding:
    outcome = outcome_of(standard, site)
    why = list(outcome.why)
    changed = {
        key: status for key, one in rains.items() if (status := outcome_of(standard, one).status) != outcome.status
    }
    why += [f"With the {distribution_name(key)} distribution it would {_WOULD[one]}." for key, one in changed.items()]
    if (status := outcome_of(standard, other_method).status) != outcome.status:
        why.append(f"Computed by {method_name(other_method.plan.method)} it would {_WOULD[status]}.")
    if outcome.status != "not_applicable":
        why += [note.text for note in standard.notes if not outside(note, site)]
    word = site.plan.judgments.get(name) or Judgment()
    status = word.status or outcome.status
    if word.status and word.found not in (None, outcome.found):
        status = outcome.status
        why.append(f"The reviewer's judgment has lapsed. It was made when the finding was: {word.found}")
    elif word.status:
        verdict, computed = (STATUSES[one].lower() for one in (word.status, outcome.status))
        why.append(f"The reviewer's judgment: {verdict}. As computed: {computed}.")
    return Finding(
        id=name,
        label=standard.label,
        topic=standard.topic,
        status=status,
        computed=outcome.status,
        provisional=outcome.provisional,
        cite=outcome.cite or standard.cite,
        required=outcome.required or standard.text,
        found=outcome.found,
        why=tuple(why),
        comment=word.comment,
        other_distributions=changed,
    )


def _check_names(site: Site) -> None:
    """A mistyped name would otherwise be dropped in silence."""
    plan, standards = site.plan, site.rulebook.every("standards")
    for name, standard in standards.items():
        _known([standard.check], CHECKS, "check", f"town, standards, {name}, check")
    _known(plan.readings, site.rulebook.readings, "reading", "readings")
    for name, option in plan.readings.items():
        _known([option], site.rulebook.readings[name].options, "option", f"readings, {name}")
    contents = [name for name, standard in standards.items() if standard.topic == "contents"]
    _known(plan.contents, contents, "item", "contents")
    _known(plan.provisions, [name for name in standards if name not in contents], "standard", "provisions")
    _known(plan.judgments, standards, "finding", "judgments")
    reaches = [one.id for one in plan.proposed.reaches] if plan.proposed else []
    _known(plan.permissible_velocity_fps, reaches, "proposed reach", "permissible_velocity_fps")


def _known(used: Collection[str], names: Collection[str], called: str, field: str) -> None:
    for name in used:
        if name not in names:
            raise InputError(f"There is no {called} {quoted(name)}. {suggestion(name, names)}".strip(), field=field)


def _warnings(site: Site) -> Iterator[str]:
    project = site.plan.project
    if project.kind == "new" and project.impervious_existing_sqft:
        yield "The project is given as new development, but the site already has impervious surface."
    if project.kind == "redevelopment" and project.impervious_existing_sqft == 0:
        yield "The project is given as redevelopment, but the site has no impervious surface today."
    if project.land_use == "residential" and (project.dwelling_units or 0) > 1:
        yield f"The {words.count(project.dwelling_units or 0, 'dwelling unit')} are not given as multifamily."
    sqft = SQFT_PER_ACRE * acres(site.proposed) if site.proposed else None
    for called, given in (("disturbed", project.disturbed_sqft), ("impervious", project.impervious_proposed_sqft)):
        if sqft and given and given > sqft * (1 + SAME_AREA):
            yield f"The proposed model covers {sqft:,.0f} sq ft, but {given:,.0f} sq ft will be {called}."
    ours = site.rain.depths_in.get("2") if site.rain else None
    for side in SIDES:
        if ours and (own := getattr(getattr(site.plan, side), "two_year_rain_in", None)) and abs(own - ours) > 0.005:
            yield f"The {side} model times sheet flow with {own:g} in of rain, but the 2-year storm is {ours:.2f} in."
        for one in getattr(getattr(site, side), "warnings", ()):
            place = ", ".join(
                filter(None, (f"{side.capitalize()} {one.node or 'model'}", one.storm and f"{one.storm}-year"))
            )
            yield f"{place}: {one.message}"
