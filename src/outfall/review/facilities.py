"""Checks on the proposed ponds, pipes and swales."""

from dataclasses import replace

from outfall.hydrology import Result
from outfall.hydrology.model import Pond, Reach
from outfall.law import words
from outfall.law.schema.standards import Standard
from outfall.review.results import Outcome, Status, worst
from outfall.review.site import Site
from outfall.review.statements import judgment, statement_with
from outfall.review.wording import apart, figure


def facilities(standard: Standard, site: Site) -> Outcome:
    """Sets out what is proposed, for a person to weigh."""
    named = [f"{one.id} ({one.label})" for one in site.plan.practices]
    listed = [site.pond_of(one) for one in site.plan.practices]
    if model := site.plan.proposed:
        named += [*(f"pond {one.id}" for one in model.ponds if one not in listed), *map(_called, model.reaches)]
    if not named:
        return statement_with(standard, site, ["The plan shows no practice, pond or swale."])
    return replace(judgment(standard, site), found=", ".join(named))


def overflow(standard: Standard, site: Site) -> Outcome:
    model, result = site.plan.proposed, site.proposed
    if not (model and model.ponds and result):
        return statement_with(standard, site, [])
    each = [_overflow(pond, result) for pond in model.ponds]
    others = [one.id for one in site.plan.practices if not site.pond_of(one)]
    why = [text for _, _, text in each]
    if others:
        why.append(f"The model does not show how {words.listing(others)} would overflow.")
    if others or any(status is None for status, _, _ in each):
        stated = statement_with(standard, site, why)
        each.append((stated.status, "" if stated.status == "missing" else stated.found, ""))
        why = list(stated.why)
    status = worst(status for status, _, _ in each if status)
    return Outcome(status, "; ".join(found for _, found, _ in each if found), tuple(why))


def _overflow(pond: Pond, result: Result) -> tuple[Status | None, str, str]:
    """The status is None where the model cannot tell."""
    flows, top = result.nodes[pond.id], result.about[pond.id]["top_elev_ft"]
    crests = [one.invert_ft for one in pond.outlets if one.emergency and one.invert_ft < top]
    if over := next((storm for storm, flow in flows.items() if flow.overtopped), None):
        cause = f"Pond {pond.id} rises above the top of its storage, at {top:g}, in the {over}-year storm"
        if pond.rating:
            return "missing", f"{pond.id}: above its table", f"{cause}. Its rating must go higher to show an overflow."
        lack = "its emergency overflow is too small" if crests else "it has no emergency overflow below that"
        return "fail", f"{pond.id}: overtops in the {over}-year storm", f"{cause}: {lack}."
    storm = _largest(result)
    level = flows[storm].peak_elev_ft or 0
    reached = f"Pond {pond.id} reaches {level:.2f} in the {storm}-year storm, {top - level:.2f} ft below its top"
    if crests:
        return "pass", f"{pond.id}: overflow at {min(crests):g}", f"{reached}. It can overflow at {min(crests):g}."
    unshown = "Its rating does not show" if pond.rating else "None of its outlets is marked as"
    return None, f"{pond.id}: none shown", f"{reached}. {unshown} an emergency overflow."


def capacity(standard: Standard, site: Site) -> Outcome:
    model, result = site.plan.proposed, site.proposed
    if not (model and model.reaches and result):
        return _without_reaches(standard, site)
    short, why = [], []
    for reach in model.reaches:
        flows, most = result.nodes[reach.id], result.about[reach.id]["capacity_cfs"]
        over = next((storm for storm, flow in flows.items() if (flow.inflow_peak_cfs or 0) > most), None)
        storm = over or _largest(result)
        gets, carries = apart(flows[storm].inflow_peak_cfs or 0, most)
        carried = f"{words.sentence(_called(reach))[:-1]} carries {carries} cfs flowing full, by Manning's equation"
        why.append(f"{carried}, {'but' if over else 'and'} receives {gets} cfs in the {storm}-year storm.")
        short += [f"{reach.id}: too small for the {over}-year storm"] if over else []
    if short:
        return Outcome("judgment", "; ".join(short), (*why, *judgment(standard, site).why))
    unrun = site.rain.lacking if site.rain else []
    why += [f"The plan gives no depth for the {years}-year storm." for years in unrun]
    return Outcome("missing" if unrun else "pass", f"All carry the {_largest(result)}-year storm", tuple(why))


def velocity(standard: Standard, site: Site) -> Outcome:
    model, result = site.plan.proposed, site.proposed
    if not (model and model.reaches and result):
        return _without_reaches(standard, site)
    statuses: list[Status] = []
    found, why = [], []
    for reach in model.reaches:
        fps, storm = max((flow.peak_velocity_fps or 0, storm) for storm, flow in result.nodes[reach.id].items())
        limit = site.plan.permissible_velocity_fps.get(reach.id)
        shown = apart(fps, limit or 0, 1)[0]
        statuses.append("judgment" if limit is None else "fail" if fps > limit else "pass")
        compared = "and the plan does not say what it withstands"
        if limit:
            compared = f"{'above' if fps > limit else 'within'} the {figure(limit)} ft/s given as permissible"
        found.append(f"{reach.id}: {shown} ft/s")
        why.append(f"Flow in {_called(reach)} reaches {shown} ft/s in the {storm}-year storm, {compared}.")
    for pond in model.ponds:
        ends = {pond.to, *(one.to for one in pond.outlets if one.to)}
        if not ends <= {one.id for one in (*model.reaches, *model.ponds)}:
            statuses.append("judgment")
            why.append(f"The velocity at the outfall of pond {pond.id} is not computed.")
    if site.rain and site.rain.lacking:
        statuses.append("missing")
        why += [f"The plan gives no depth for the {years}-year storm." for years in site.rain.lacking]
    return Outcome(worst(statuses), "; ".join(found), tuple(why))


def ponds(standard: Standard, site: Site) -> Outcome:
    model, result = site.plan.proposed, site.proposed
    if not (model and model.ponds and result):
        return statement_with(standard, site, ["No pond could be routed from what the plan gives."])
    storm = _largest(result)
    found, why = [], []
    for pond in model.ponds:
        flow, room = result.nodes[pond.id][storm], result.about[pond.id]["storage_acft"]
        held = "overtops" if flow.overtopped else f"fills {flow.peak_storage_acft:.3f} of"
        found.append(f"{pond.id}: {held} its {room:.3f} acre-ft")
        estimate = flow.storage_estimate_acft
        why.append(
            f"In the {storm}-year storm pond {pond.id} takes in {flow.inflow_peak_cfs:.2f} cfs, lets out"
            f" {flow.peak_cfs:.2f} and {held} its {room:.3f} acre-ft."
            + (f" TR-55's estimate of the storage for those flows is {estimate:.3f} acre-ft." if estimate else "")
        )
    return Outcome("judgment", "; ".join(found), (*why, *judgment(standard, site).why))


def _without_reaches(standard: Standard, site: Site) -> Outcome:
    if lacking := site.lacking("proposed"):
        return statement_with(standard, site, [f"Nothing is computed, since the plan does not give {lacking}."])
    return statement_with(standard, site, ["The proposed model has no pipe or swale to compute."])


def _largest(result: Result) -> str:
    return max(reversed(result.storms), key=result.storms.__getitem__)


def _called(reach: Reach) -> str:
    return f"{'pipe' if reach.diameter_in else 'swale'} {reach.id}"
