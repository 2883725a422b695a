"""Checks on the rainfall, and on the flows that leave the site."""

import re
from collections.abc import Iterator
from dataclasses import replace

from outfall.hydrology import Result
from outfall.law import words
from outfall.law.schema.standards import Standard
from outfall.review.plan import SIDES
from outfall.review.results import Outcome, Peak, Status, worst
from outfall.review.site import Site
from outfall.review.statements import judgment
from outfall.review.wording import apart, distribution_name, method_name

_NOISE = 1e-9
"""What adding the same flows in another order can change. It is no allowance on a limit."""
SAME_AREA = 0.005
"""The share by which areas that were rounded and added up may differ."""
_NOT_ROUTED = ("peak_coefficients", "storage_coefficients", "ponds_and_swamps")
"""Tables that serve only TR-55's estimates, on which no peak here rests."""


def rainfall(standard: Standard, site: Site) -> Outcome:
    if (rain := site.rain) is None:
        return Outcome("missing", "No rainfall given", ("The plan gives no rainfall.",))
    found = ", ".join(f"{storm}-year {inches:.2f} in" for storm, inches in rain.depths_in.items())
    found += f", for {rain.location}" if rain.location else ""
    why = [
        *rain.why,
        *rain.doubts,
        *(["The depths hold only if this is where the site lies."] if rain.download else []),
    ]
    status: Status = "judgment" if rain.doubts else "pass"
    if rain.lacking:
        status = "missing"
        why.append(f"It gives no depth for the {words.listing(f'{years}-year' for years in rain.lacking)} storm.")
    for storm, theirs in site.plan.claimed.rainfall_in.items():
        if rain.download and theirs < (ours := rain.depths_in.get(storm, 0)) - 0.005 - _NOISE:
            status = "fail"
            why.append(f"The applicant's calculations use {theirs:g} in for the {storm}-year storm, not {ours:.2f}.")
    return Outcome(status, found, tuple(why))


def peak_rate(standard: Standard, site: Site) -> Outcome:
    years = standard.figure("storm_years")
    storm = f"{years.value:g}"
    if lack := _lack(site, storm):
        return lack
    assert site.existing and site.proposed
    compared = [_compare(one, site.existing) for one in peaks(site) if one.storm == storm]
    doubts = list(_doubts(site, storm))
    status = worst([*(one[0] for one in compared), *(one[0] for one in doubts)] or ["missing"])
    run = f"{method_name(site.plan.method)} with the {distribution_name(site.proposed.distribution)} distribution"
    why = [f"The {storm}-year storm{years.caveat} is {site.proposed.storms[storm]:.3f} in, run by {run}."]
    why += [*(one[2] for one in compared), *(one[1] for one in doubts)]
    if (areas := drainage_areas(standard, site)).status != "pass":
        why.append(areas.why[0])
    sources = {one["table"]: one for result in (site.existing, site.proposed) for one in result.sources}
    unverified = [one for name, one in sources.items() if one["status"] == "unverified" and name not in _NOT_ROUTED]
    why += [f"This rests on an unverified table: {one['source']}." for one in unverified]
    found = "; ".join(one[1] for one in compared) or "No design point"
    return Outcome(status, found, tuple(why), provisional=years.unverified or bool(unverified))


def flooding(standard: Standard, site: Site) -> Outcome:
    """A higher peak is not itself flooding, so it is left to a person."""
    outcome = peak_rate(standard, site)
    if outcome.status == "fail":
        advice = "The peak rises, so the applicant must show that this adds no flooding off the site, or hold it back."
        return replace(outcome, status="judgment", why=(*outcome.why, advice))
    return outcome


def drainage_areas(standard: Standard, site: Site) -> Outcome:
    """Land left out of the proposed side, or added to the existing, would flatter every comparison."""
    if lack := _lack(site):
        return lack
    assert site.existing and site.proposed
    before, after = acres(site.existing), acres(site.proposed)
    found = f"{after:,.3f} acres proposed, {before:,.3f} existing"
    if abs(after - before) <= SAME_AREA * before:
        return Outcome("pass", found, (f"The catchments add up to {found}.",))
    effect = "Land left out lowers the proposed peaks" if after < before else "The added land raises the proposed peaks"
    cause = f"The two sides do not cover the same land: {found}. {effect}, so the difference needs explaining."
    return Outcome("judgment", found, (cause,))


def downstream(standard: Standard, site: Site) -> Outcome:
    if lack := _lack(site):
        return lack
    assert site.existing and site.proposed
    why, higher, fuller = [], [], []
    for storm in site.proposed.storms:
        before, after = (one.balance[storm].discharged_acft for one in (site.existing, site.proposed))
        risen = [one.point for one in peaks(site) if one.storm == storm and rises(one)]
        trend = f"the peak rises at {words.listing(risen)}" if risen else "no design point's peak rises"
        why.append(f"{storm}-year: {trend}, and {after:.3f} acre-ft leaves the site, against {before:.3f} today.")
        higher += [storm] * bool(risen)
        fuller += [storm] * (round(after, 3) > round(before, 3))
    found = f"A peak rises in {len(higher)} of {words.count(len(why), 'storm')}, and the volume in {len(fuller)}"
    # With figures in it, a judgment of this finding lapses when the design changes.
    highest = max((one.proposed_cfs or 0 for one in peaks(site)), default=0)
    found += f". The highest peak is {highest:.2f} cfs"
    return Outcome("judgment", found, (*why, *judgment(standard, site).why))


def peaks(site: Site) -> list[Peak]:
    """Every design point of either side, in every storm."""
    if not (site.existing and site.proposed):
        return []
    before, after = _points(site.existing), _points(site.proposed)
    twins = {name: _twin(name, before, after) for name in after}
    pairs = [*((old, new) for new, old in twins.items()), *((old, None) for old in before if old not in twins.values())]
    return [
        Peak(
            new or old or "",
            storm,
            site.existing.nodes[old][storm].peak_cfs if old else None,
            site.proposed.nodes[new][storm].peak_cfs if new else None,
            old,
        )
        for old, new in sorted(pairs, key=lambda pair: pair[1] or pair[0] or "")
        for storm in site.proposed.storms
    ]


def acres(result: Result) -> float:
    return float(sum(about.get("area_acres", 0) for about in result.about.values()))


def rises(peak: Peak) -> bool:
    return (peak.proposed_cfs or 0) > (peak.existing_cfs or 0) * (1 + _NOISE) + _NOISE


def _points(result: Result) -> list[str]:
    return [name for name, about in result.about.items() if about["kind"] == "design_point"]


def _twin(name: str, before: list[str], after: list[str]) -> str | None:
    """The existing point that a proposed one is: DP-1 is DP1, unless that could be mistaken."""

    def alike(names: list[str]) -> list[str]:
        return [one for one in names if re.sub(r"[\s_#-]", "", one).casefold() == bare]

    bare = re.sub(r"[\s_#-]", "", name).casefold()
    return name if name in before else alike(before)[0] if len(alike(before)) == len(alike(after)) == 1 else None


def _lack(site: Site, storm: str | None = None) -> Outcome | None:
    if lacking := site.lacking(*SIDES):
        return Outcome("missing", "Cannot be computed", (f"The plan does not give {lacking}.",))
    if storm and site.rain and storm not in site.rain.depths_in:
        return Outcome("missing", "Cannot be computed", (f"The plan gives no depth for the {storm}-year storm.",))
    return None


def _compare(peak: Peak, existing: Result) -> tuple[Status, str, str]:
    """The status, what was found, and the working."""
    after, before = apart(peak.proposed_cfs or 0, peak.existing_cfs or 0)
    found = f"{peak.point}: {after} cfs proposed, {before} existing"
    if peak.proposed_cfs is None:
        return "pass", found, f"Nothing drains to {peak.point} in the proposed model. Today it receives {before} cfs."
    if not rises(peak):
        return "pass", found, f"At {peak.point} the proposed {after} cfs is at or below the existing {before} cfs."
    if peak.existing_cfs is None:
        cause = f"Nothing drains to {peak.point} in the existing model, so all of its {after} cfs is an increase."
        advice = "If it is an existing point under another name, give it the same name on both sides."
        return "missing" if _astray(existing, peak.storm) else "fail", found, f"{cause} {advice}"
    rise = 100 * (peak.proposed_cfs / peak.existing_cfs - 1) if peak.existing_cfs >= 0.005 else None
    share = "" if rise is None else f", by {rise:,.1f}%" if rise >= 0.1 else ", by under 0.1%"
    return "fail", found, f"At {peak.point} the proposed {after} cfs is above the existing {before} cfs{share}."


def _astray(result: Result, storm: str) -> list[str]:
    """The nodes that drain to nothing, if any water leaves the model that way."""
    counted = sum(result.nodes[name][storm].volume_acft for name in _points(result))
    if result.balance[storm].discharged_acft - counted < 1e-6:
        return []
    return [name for name, about in result.about.items() if about["kind"] != "design_point" and "to" not in about]


def _doubts(site: Site, storm: str) -> Iterator[tuple[Status, str]]:
    for side in SIDES:
        result: Result = getattr(site, side)
        if loose := words.listing(_astray(result, storm)):
            yield "missing", f"The {side} model does not say where {loose} drains, so that flow is at no design point."
        for name, about in result.about.items():
            if about["kind"] == "pond" and result.nodes[name][storm].overtopped:
                cause = f"The {side} pond {name} rises above the top of its storage, at {about['top_elev_ft']:g}."
                yield "judgment", f"{cause} The excess is passed on at once, so the peak below it is only an estimate."
