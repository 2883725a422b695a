"""The state's standards on infiltration: the volume recharged, and the time to drain."""

from outfall.hydrology.treatment import Credit
from outfall.hydrology.treatment.credits import reaches, shown
from outfall.law.schema.standards import Standard
from outfall.review.removal import beside, treatment_of
from outfall.review.results import Outcome, Status
from outfall.review.site import Site
from outfall.review.state_treatment import together, unknown_infiltration, weighed
from outfall.review.wording import apart


def recharge(standard: Standard, site: Site) -> Outcome:
    """By the static method. Area whose soil is not given may lie on any, so the requirement is a range."""
    treatment = treatment_of(site)
    if isinstance(treatment, Outcome):
        return treatment
    depths = {soil: standard.figure(f"soil_{soil}_in") for soil in "abcd"}
    least_share, slowest = standard.figure("least_share_pct"), standard.figure("least_rate_in_hr")
    soils = site.plan.project.impervious_by_soil_sqft
    known = sum(depths[soil].value * sqft / 12 for soil, sqft in soils.items())
    unknown = max(0, treatment.impervious_sqft - sum(soils.values()))
    low, high = (known + pick(one.value for one in depths.values()) * unknown / 12 for pick in (min, max))
    why = [
        f"Soil {soil.upper()}: {depths[soil].value:g} in{depths[soil].caveat} over {shown(sqft)} sq ft "
        f"is {shown(depths[soil].value * sqft / 12)} cu ft."
        for soil, sqft in soils.items()
    ]
    if unknown >= 0.5:
        span = " to ".join(f"{pick(one.value for one in depths.values()):g}" for pick in (min, max))
        why.append(
            f"The plan does not give the soil group under {shown(unknown)} sq ft of impervious area. "
            f"By group the depth runs from {span} in{depths['a'].caveat}."
        )
    soaking = [
        one
        for one in treatment.credits
        if one.practice.infiltrates and one.impervious_sqft and reaches(one.rate_in_hr or 0, slowest.value)
    ]
    held = sum(one.practice.volume_cuft or 0 for one in soaking)
    served = sum(area.sqft for area in treatment.areas if any(one in soaking for one in area.path))
    share = 100 * served / treatment.impervious_sqft
    why += [
        f"Infiltration in soil of at least {slowest.value:g} in/h stores {shown(held)} cu ft.",
        f"{beside(share, least_share.value, 1)}% of the impervious area drains to it. "
        f"The least is {least_share.value:g}%{least_share.caveat}.",
    ]
    lacking = [line for one in unknown_infiltration(site, treatment) for line in one.why]
    lacking += treatment.lacking if any(one.lacking and one.practice.infiltrates for one in treatment.credits) else []
    reached = reaches(share, least_share.value)
    status: Status = "missing"
    if reached and reaches(held, high):
        status = "pass"
    elif not lacking and not (reached and reaches(held, low)):
        status = "fail"
    used = [one for soil, one in depths.items() if soil in soils or unknown >= 0.5]
    doubts = [any(one.unverified for one in used), least_share.unverified and not reaches(share, 100)]
    failures = [doubt for doubt, failed in zip(doubts, (not reaches(held, low), not reached), strict=True) if failed]
    # With no infiltration at all, no other depth or share would change the outcome.
    provisional = any(doubts) if status == "pass" else status == "fail" and held > 0 and all(failures)
    required = " to ".join(dict.fromkeys((shown(low), shown(high)))) + " cu ft infiltrated"
    return weighed(treatment, Outcome(status, f"{shown(held)} cu ft", (*why, *lacking), required, provisional))


def drawdown(standard: Standard, site: Site) -> Outcome:
    most = standard.figure("most_h")
    required = f"Empty within {most.value:g} hours{most.caveat}"
    treatment = site.treatment or site.treatment_over(0)
    each = [_drained(standard, one) for one in treatment.credits if one.practice.infiltrates]
    named = {one.found.partition(":")[0] for one in each}
    each += [one for one in unknown_infiltration(site, treatment) if one.found.partition(":")[0] not in named]
    return together(each, required)


def _drained(standard: Standard, credit: Credit) -> Outcome:
    most, slowest = standard.figure("most_h"), standard.figure("least_rate_in_hr")
    name, rate = credit.practice.id, credit.rate_in_hr
    cuft, sqft = credit.practice.volume_cuft, credit.practice.bottom_area_sqft
    if rate is not None and not (rate and reaches(rate, slowest.value)):
        why = f"The soil under {name} takes {rate:.12g} in/h. Infiltration needs {slowest.value:g}{slowest.caveat}."
        return Outcome("fail", f"{name}: soil too slow", (why,), provisional=slowest.unverified and rate > 0)
    if rate is None or cuft is None or sqft is None:
        needed = {"infiltration rate": rate, "storage": cuft, "bottom area": sqft}
        lacking = " or ".join(called for called, given in needed.items() if given is None)
        return Outcome("missing", f"{name}: not stated", (f"For {name} the plan does not give the {lacking}.",))
    hours = cuft * 12 / (rate * sqft)
    read = shown(hours, 1) if reaches(most.value, hours) else apart(hours, most.value, 1)[0]
    why = f"{name}: {shown(cuft)} cu ft / ({rate:.12g} in/h / 12 × {shown(sqft)} sq ft of bottom) = {read} hours."
    doubted = most.unverified or any(
        one.table == "rawls_rates" and one.status == "unverified" for one in credit.sources
    )
    return Outcome("pass" if reaches(most.value, hours) else "fail", f"{name}: {read} h", (why,), provisional=doubted)
