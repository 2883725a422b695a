from django import template
from django.db.models import Q

from outfall.web.matters.models import Matter
from outfall.web.records.models import Record

register = template.Library()


@register.simple_tag
def records_of(matter: Matter) -> list[Record]:
    """Latest first. Of the previews that were never released, only the last is worth listing."""
    found = Record.objects.filter(Q(matter=matter) | Q(matter__merged_into=matter)).order_by("-pk")
    records = list(found.defer("report", "choices").select_related("party__person").prefetch_related("releases"))
    last = next((one for one in records if one.public), None)
    return [one for one in records if not one.public or one == last or one.releases.all()]
