"""The findings on what the practices remove, by the performance curves."""

from dataclasses import replace

from outfall.hydrology.treatment import Estimate, Treatment
from outfall.hydrology.treatment.credits import reaches, shown
from outfall.law import words
from outfall.law.schema.standards import Figure, Standard
from outfall.review.results import Outcome, Status
from outfall.review.site import Site
from outfall.review.wording import apart

NO_AREA = Outcome("not_applicable", "No impervious area", ("The finished site has no impervious area.",))
OVERCLAIMED = "The figures would pass, but the practices claim more impervious area than the project has."


def treatment_of(site: Site) -> Treatment | Outcome:
    """The site's treatment, or the outcome of any standard where there is none to weigh."""
    if site.treatment:
        return site.treatment if site.treatment.impervious_sqft else NO_AREA
    area = site.plan.project.impervious_proposed_sqft
    if area == 0:
        return NO_AREA
    needed = {"the proposed impervious area": area is not None, "its treatment practices": site.plan.lists_practices}
    lacking = words.listing((called for called, given in needed.items() if not given), "or")
    return Outcome("missing", "Not stated", (f"The plan does not give {lacking}.",))


def beside(value: float, limit: float, places: int) -> str:
    """``value``, with enough decimals that one just short of ``limit`` does not read as it."""
    return shown(value, places) if reaches(value, limit) else apart(value, limit, places)[0]


def pollutant_removal(standard: Standard, site: Site) -> Outcome:
    """Its figures and options are named for each kind of project, as in ``new_tss_pct`` and ``redevelopment_cite``."""
    cites = standard.options.get(f"{site.plan.project.kind}_cite", ())
    return replace(_removal(standard, site), cite=next(iter(cites), ""))


def _removal(standard: Standard, site: Site) -> Outcome:
    kind = site.plan.project.kind
    if kind is None:
        return Outcome("missing", "Not stated", ("The plan does not say if it is new development or redevelopment.",))
    limits = {name: standard.figure(f"{kind}_{name}") for name in ("tss_pct", "tp_pct", "retained_in")}
    tss, tp, depth = (one.value for one in limits.values())
    required = f"{tss:g}% of TSS and {tp:g}% of phosphorus removed, or {depth:g} in retained, over all impervious area"
    treatment = treatment_of(site)
    if isinstance(treatment, Outcome):
        return Outcome(treatment.status, treatment.found, treatment.why, required)
    figures = [treatment.removal_pct("tss"), treatment.removal_pct("tp"), treatment.retained]
    met, surely, possibly = (_meets(column, tss, tp, depth) for column in zip(*figures, strict=True))
    found = (
        f"TSS {beside(figures[0].value, tss, 1)}%, phosphorus {beside(figures[1].value, tp, 1)}%, "
        f"{beside(figures[2].value, depth, 2)} in retained"
    )
    if treatment.lacking and not met:
        return Outcome("missing", "Not enough to compute", treatment.why, required)
    status: Status = "pass" if met else "fail"
    why = [*_verdicts(figures, list(limits.values())), *treatment.why]
    if met and treatment.overclaimed:
        status = "judgment"
        why.insert(0, OVERCLAIMED)
    retaining = sum(area.sqft for area in treatment.areas if any(one.retains for one in area.path))
    if reaches(figures[2].value, depth) and (apart_sqft := treatment.impervious_sqft - retaining) >= 1:
        why.append(f"The volume is enough, though {shown(apart_sqft)} sq ft drain to nothing that retains.")
    argued = [treatment.arguable_pct(one, depth) for one in ("tss", "tp")]
    if not met and _meets((*argued, 0), tss, tp, depth):
        status = "judgment"
        why.append(
            f"The applicant could argue for up to {shown(argued[0], 1)}% of TSS and {shown(argued[1], 1)}% of "
            "phosphorus, by multiplying credits in series, or crediting reuse or disconnection where no table does. "
            "That would pass, so the reviewer must decide whether the combination achieves the standard."
        )
    provisional = surely != possibly or any(one.unverified for one in limits.values())
    if provisional:
        why.append(_provisional(treatment))
    return Outcome(status, found, tuple(why), required, provisional)


def nitrogen(standard: Standard, site: Site) -> Outcome:
    treatment = treatment_of(site)
    if isinstance(treatment, Outcome):
        return treatment
    if treatment.lacking:
        return Outcome("missing", "Not enough to compute", tuple(treatment.lacking))
    each = [
        f"{one.practice.id}, {one.practice.label}, removes {shown(one.removal_pct['tn'].value, 1)}% of its nitrogen."
        for one in treatment.credits
    ]
    notes = [f"{one['label']}: {one['status']}." for one in treatment.sources if one["label"].endswith("nitrogen")]
    return Outcome("judgment", f"Nitrogen {shown(treatment.tn_pct, 1)}% removed", (*each, *notes))


def _meets(figures: tuple[float, ...], tss: float, tp: float, depth: float) -> bool:
    return (reaches(figures[0], tss) and reaches(figures[1], tp)) or reaches(figures[2], depth)


def _verdicts(figures: list[Estimate], limits: list[Figure]) -> list[str]:
    names = (("TSS removal", "%", 1), ("phosphorus removal", "%", 1), ("retention", " in", 2))
    tss, tp, retention = (
        f"{called} of {beside(one.value, limit.value, places)}{unit} "
        f"{'meets' if reaches(one.value, limit.value) else 'is under'} {limit.value:g}{unit}{limit.caveat}"
        for (called, unit, places), one, limit in zip(names, figures, limits, strict=True)
    )
    return [f"By treatment: {tss}, and {tp}.", f"Or by volume: {retention}."]


def _provisional(treatment: Treatment) -> str:
    doubted = (one["label"] for one in treatment.sources if one["status"] == "unverified")
    labels = [words.lower_first(one) for one in doubted if not one.endswith("nitrogen")]
    named = f" ({'; '.join(labels)})" if labels else ""
    return f"This is provisional: it rests on unverified figures{named}, not yet checked against their source."
