"""The pounds of phosphorus that a plan's practices remove in a year."""

from collections.abc import Iterable

from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.hydrology.treatment import Tables, treat
from outfall.hydrology.treatment.practices import LAND_USES
from outfall.ms4.reports.values import number
from outfall.readers.errors import InputError
from outfall.review import read_plan
from outfall.web.reviews.models import Revision
from outfall.web.reviews.tables import tables_of
from outfall.web.towns.models import Town


def removed_by(town: Town, revisions: Iterable[Revision]) -> dict[int, tuple[float | None, str]]:
    """By each revision's key, the pounds and their working, or None and what stands in the way."""
    tables = tables_of(town)
    return {one.pk: _removed(one, tables) for one in revisions}


def _removed(revision: Revision, tables: Tables) -> tuple[float | None, str]:
    try:
        plan = read_plan(revision.data | {"town": None})
        treatment = treat(plan.practices, plan.project.impervious_proposed_sqft or 0, plan.project.land_use, tables)
    except InputError:
        return None, "The plan is unfinished, and cannot be worked out."
    if not plan.lists_practices or treatment.lacking:
        return None, " ".join(treatment.lacking) or "The plan does not give its practices."
    pounds, terms = 0.0, []
    for area in (one for one in treatment.areas if one.path):
        if not area.land_use:
            return None, "The plan does not give the land use, on which the load depends."
        rate = tables.curve("load_export_rates", LAND_USES[area.land_use], "tp")
        acres, share = area.sqft / SQFT_PER_ACRE, area.removal_pct("tp").value
        pounds += acres * rate.value * share / 100
        doubt = " (unverified)" * rate.unverified
        terms.append(f"{acres:,.3f} acres × {number(rate.value)} lb an acre{doubt} × {number(share)}%")
    return round(pounds, 2), " + ".join(terms) or "No impervious area drains to a practice."
