from django import template

from outfall.web.matters.models import Matter
from outfall.web.matters.queries import of_family
from outfall.web.records.models import Record
from outfall.web.towns.prepared import prepared

register = template.Library()
_records = prepared(
    lambda case: (
        Record.objects.filter(of_family(case))
        .order_by("-pk")
        .defer("report", "choices")
        .select_related("party__person")
        .prefetch_related("releases")
    )
)


@register.simple_tag
def records_of(matter: Matter) -> list[Record]:
    """Latest first. Of the previews that were never released, only the last is worth listing."""
    records = _records(matter.pk)
    last = next((one for one in records if one.public), None)
    return [one for one in records if not one.public or one == last or one.releases.all()]
