from django import template
from django.http import HttpRequest

from outfall.web.open311.catalog import endpoint
from outfall.web.public.models import Page
from outfall.web.towns.address import public_address
from outfall.web.towns.models import Town

register = template.Library()


@register.inclusion_tag("open311/vendor.html")
def for_a_vendor(request: HttpRequest, town: Town) -> dict[str, object]:
    return {"town": town, "endpoint": endpoint(request, town), "page": Page.of(town), "address": public_address(town)}
