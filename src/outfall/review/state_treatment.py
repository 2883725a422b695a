"""The state's standards on treatment: the flat TSS credits, the water quality volume and pretreatment."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from outfall.hydrology.treatment import Credit, Estimate, Treatment, trains
from outfall.hydrology.treatment.credits import reaches, shown
from outfall.law import words
from outfall.law.schema.standards import Figure, Standard
from outfall.review.removal import OVERCLAIMED, beside, treatment_of
from outfall.review.results import Outcome, Status, worst
from outfall.review.site import Site

_SENSITIVE = {
    "higher_load_use": "a land use with higher pollutant loads",
    "critical_area": "a discharge to a critical area, Zone II or interim wellhead protection area",
}


def state_tss(standard: Standard, site: Site) -> Outcome:
    limit = standard.figure("least_pct")
    required = f"{limit.value:g}% of TSS removed, by the state's flat credits{limit.caveat}"
    treatment = treatment_of(site)
    if isinstance(treatment, Outcome):
        return Outcome(treatment.status, treatment.found, treatment.why, required)
    why, lacking, (value, least, most) = [], [], (0.0, 0.0, 0.0)
    for area in treatment.areas:
        steps, share = trains.train(area.path, treatment.tables), area.sqft / treatment.impervious_sqft
        value += share * trains.train_pct(steps)
        least, most = least + share * trains.sure_pct(steps, 0), most + share * trains.sure_pct(steps, 100)
        why.append(f"{shown(area.sqft)} sq ft {_through(area.path)}: {trains.working(steps)}.")
        lacking += _unsaid_pretreatment(area.path[:1])
    if len(treatment.areas) > 1:
        why.append(f"Weighted by area over {shown(treatment.impervious_sqft)} sq ft, that is {shown(value, 2)}%.")
    if treatment.lacking or (lacking and not reaches(value, limit.value)):
        return Outcome("missing", "Not enough to compute", (*treatment.lacking, *lacking), required)
    status: Status = "pass" if reaches(value, limit.value) else "fail"
    provisional = limit.unverified or Estimate(value, least, most).rests_on_unverified(limit.value)
    return weighed(
        treatment, Outcome(status, f"TSS {beside(value, limit.value, 1)}%", tuple(why), required, provisional)
    )


def water_quality_volume(standard: Standard, site: Site) -> Outcome:
    general = standard.figure("general_in")
    treatment = treatment_of(site)
    if isinstance(treatment, Outcome):
        return treatment
    if treatment.lacking:
        return Outcome("missing", "Not enough to compute", tuple(treatment.lacking))
    counted = [one for one in treatment.credits if _holds(one, treatment)]
    if unstated := [one.practice.id for one in counted if one.practice.volume_cuft is None]:
        cause = f"The plan does not give the storage of {words.listing(unstated)}."
        return Outcome("missing", "Not enough to compute", (cause,))
    held = sum(one.practice.volume_cuft or 0 for one in counted if one.impervious_sqft)
    reasons = dict(_reasons(standard, site, counted))
    greater = {standard.figure(f"{name}_in"): name for name in ("higher_load_use", "critical_area", "rapid_soil")}
    known = [figure for figure, name in greater.items() if name in reasons]
    depth = max([general, *known], key=lambda one: (one.value, not one.unverified))
    open_to = [one for one, name in greater.items() if name in _unsaid(site) and one.value > depth.value]

    def shortfalls(inches: float) -> list[str]:
        cuft = inches * treatment.impervious_sqft / 12
        short = [] if reaches(held, cuft) else [f"That is {shown(cuft - held, 1)} cu ft short."]
        for path in (area.path for area in treatment.areas if any(one in counted for one in area.path)):
            own = sum((one.practice.volume_cuft or 0) * 12 / one.impervious_sqft for one in path if one in counted)
            if not reaches(own, inches) and len(treatment.areas) > 1:
                short.append(f"The area {_through(path)} has only {beside(own, inches, 2)} in of storage.")
        return short

    needed = f"{shown(depth.value * treatment.impervious_sqft / 12)} cu ft"
    why = [
        *(f"The greater depth applies to {reason}." for reason in reasons.values()),
        f"{depth.value:g} in{depth.caveat} over {shown(treatment.impervious_sqft)} sq ft is {needed}.",
        f"The practices that the state credits store {shown(held)} cu ft.",
        *(short := shortfalls(depth.value)),
    ]
    status: Status = "fail" if short else "pass"
    provisional = depth.unverified and (not short or not shortfalls(general.value))
    unmeasured = [one.practice.id for one in treatment.credits if _unmeasured(one)]
    if short and unmeasured:
        status, provisional = "judgment", False
        why.append(
            f"Reuse or disconnection ({words.listing(unmeasured)}) is not counted, and may lower the volume needed."
        )
    elif not short and any(shortfalls(one.value) for one in open_to):
        status, provisional = "missing", False
        why.append(f"It would not hold {max(one.value for one in open_to):g} in. {_ask(site)}")
    required = f"{needed}: {depth.value:g} in over all impervious area"
    return weighed(treatment, Outcome(status, f"{shown(held)} cu ft", tuple(why), required, provisional))


def pretreatment(standard: Standard, site: Site) -> Outcome:
    limit = standard.figure("least_pct")
    required = f"{limit.value:g}% of TSS removed before infiltration{limit.caveat}"
    treatment = treatment_of(site)
    if isinstance(treatment, Outcome):
        return Outcome(treatment.status, treatment.found, treatment.why, required)
    each = [
        _pretreated(standard, site, treatment, area.path[: place + 1], limit)
        for area in treatment.areas
        for place, one in enumerate(area.path)
        if one.practice.infiltrates
    ]
    each += unknown_infiltration(site, treatment)
    return together(each, required)


def unknown_infiltration(site: Site, treatment: Treatment) -> list[Outcome]:
    """An outcome for whatever may infiltrate, but is not described well enough to be tested."""
    vague = [
        one.practice.id
        for one in treatment.credits
        if not one.practice.kind or (one.practice.infiltrates and one.lacking and not one.impervious_sqft)
    ]
    return [
        Outcome("missing", f"{name}: not stated", (f"{name} is not fully described among the practices.",))
        for name in (*vague, *site.unlisted_infiltration)
    ]


def together(each: Sequence[Outcome], required: str) -> Outcome:
    """One outcome from those of several practices. A failure is provisional only if every failure is."""
    status = worst(one.status for one in each)
    flags = [one.provisional for one in each if one.status == status]
    why = tuple(dict.fromkeys(line for one in each for line in one.why)) or (
        "No impervious area drains to infiltration.",
    )
    found = "; ".join(dict.fromkeys(one.found for one in each)) or "No infiltration"
    return Outcome(status, found, why, required, all(flags) if status == "fail" else any(flags))


def weighed(treatment: Treatment, outcome: Outcome) -> Outcome:
    """Nothing passes on areas that do not add up."""
    if outcome.status != "pass" or not treatment.overclaimed:
        return outcome
    return replace(outcome, status="judgment", why=(OVERCLAIMED, *outcome.why))


def _pretreated(standard: Standard, site: Site, treatment: Treatment, path: Sequence[Credit], limit: Figure) -> Outcome:
    practice, name = path[-1].practice, path[-1].practice.id
    if practice.fact("state_bmp") == "porous_pavement":
        return Outcome("not_applicable", f"{name}: porous pavement", (f"Rain falls straight on {name}.",))
    steps = [*trains.train(path[:-1], treatment.tables), *trains.devices(practice, treatment.tables)]
    pct = trains.train_pct(steps)
    why = [f"Before {name}{f', for the area {_through(path[:-1])}' if path[1:] else ''}: {trains.working(steps)}."]

    def enough(value: float) -> bool:
        return reaches(value + standard.figure("rounding_pct").value, limit.value)

    found = f"{name}{f' from {path[0].practice.id}' if path[1:] else ''}: {shown(pct, 2)}%"
    provisional = limit.unverified or enough(trains.sure_pct(steps, 0)) != enough(trains.sure_pct(steps, 100))
    if enough(pct):
        rounded = [] if reaches(pct, limit.value) else [f"In practice that is accepted as {limit.value:g}%."]
        return Outcome("pass", found, (*why, *rounded), provisional=provisional)
    if path[0].practice.roof_only:
        doubt = (
            f"Only roofs drain to {path[0].practice.id}. Whether they need pretreatment is the reviewer's to decide."
        )
        return Outcome("judgment", f"{name}: roofs only", (doubt,))
    if all(one.practice.pretreatment is None for one in path):
        return Outcome(
            "missing", f"{name}: not stated", (f"The plan does not say what pretreats the runoff to {name}.",)
        )
    reasons = dict(_reasons(standard, site, path[-1:]))
    if pct and not reasons and not _unsaid(site) and path[-1].rate_in_hr is not None:
        return Outcome("judgment", found, (*why, *standard.options.get("elsewhere", ())))
    return Outcome("fail", found, (*why, *(f"It serves {one}." for one in reasons.values())), provisional=provisional)


def _reasons(standard: Standard, site: Site, credits: Sequence[Credit]) -> Iterator[tuple[str, str]]:
    """Why the state asks more of this site."""
    yield from ((name, called) for name, called in _SENSITIVE.items() if getattr(site.plan.project, name))
    rapid = standard.figure("rapid_over_in_hr")
    if quick := [one.practice.id for one in credits if (one.rate_in_hr or 0) > rapid.value]:
        yield "rapid_soil", f"soil quicker than {rapid.value:g} in/h, under {words.listing(quick)}"


def _unsaid(site: Site) -> list[str]:
    return [name for name in _SENSITIVE if getattr(site.plan.project, name) is None]


def _ask(site: Site) -> str:
    return f"The plan must say whether there is {words.listing((_SENSITIVE[one] for one in _unsaid(site)), 'or')}."


def _holds(credit: Credit, treatment: Treatment) -> bool:
    """Whether its storage counts toward the water quality volume."""
    bmp = credit.practice.fact("state_bmp")
    working = credit.retains or not credit.practice.infiltrates
    return bool(bmp and working and treatment.tables.curve("state_tss_credits", bmp).value)


def _unmeasured(credit: Credit) -> bool:
    return credit.practice.reuses or credit.practice.volume_cuft is None


def _unsaid_pretreatment(path: Sequence[Credit]) -> list[str]:
    practices = [one.practice for one in path if trains.wants_pretreatment(one.practice)]
    return [
        f"The credit for {one.id} needs pretreatment, and the plan does not say what there is."
        for one in practices
        if one.pretreatment is None
    ]


def _through(path: Sequence[Credit]) -> str:
    return f"through {' then '.join(one.practice.id for one in path)}" if path else "through no practice"
