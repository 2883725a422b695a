from django.http import Http404
from django.urls import re_path

from outfall.web.open311 import catalog, posting, reading
from outfall.web.open311.calls import Answer, Call, route


def _unknown(call: Call) -> Answer:
    raise Http404("There is no such call. See /open311/v2/services.xml and /open311/v2/requests.xml.")


_SUFFIX = r"(?:\.\w+)?$"

app_name = "open311"
urlpatterns = [
    re_path("^v2/?$", route(catalog.discovery), name="root"),
    re_path(rf"^(?:v2/)?discovery{_SUFFIX}", route(catalog.discovery), name="discovery"),
    re_path(rf"^v2/services{_SUFFIX}", route(catalog.services), name="services"),
    re_path(rf"^v2/services/(?P<code>[^/.]+){_SUFFIX}", route(catalog.definition), name="service"),
    re_path(rf"^v2/requests{_SUFFIX}", route(reading.many, posting.post), name="requests"),
    re_path(rf"^v2/requests/(?P<given>[^/.]+){_SUFFIX}", route(reading.one), name="request"),
    re_path("", route(_unknown, _unknown), name="unknown"),
]
