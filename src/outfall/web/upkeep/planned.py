"""The practices of a permit's plan that are not yet on the map."""

from outfall.web.permits.state import Permit
from outfall.web.towns.prepared import prepared
from outfall.web.upkeep.models import Practice

_planned = prepared(lambda case: Practice.objects.filter(matter=case).values_list("planned", flat=True))


def still_planned(permit: Permit) -> dict[str, str]:
    """The kind of each, in words, by its ID. The plan may be unfinished."""
    revision = permit.application.revision
    listed = revision.data.get("practices") if revision else None
    added = _planned(permit.matter.pk)
    return {
        str(one["id"]): str(one.get("kind") or "").replace("_", " ").capitalize()
        for one in (listed if isinstance(listed, list) else ())
        if isinstance(one, dict) and one.get("id") and str(one["id"]) not in added
    }
