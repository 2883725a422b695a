"""What is on offer: the discovery document, the services and their definition."""

from django.conf import settings
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils import timezone

from outfall.readers.errors import InputError, quoted, suggestion
from outfall.web.open311.calls import Answer, Call
from outfall.web.open311.formats import MEDIA_TYPES
from outfall.web.public.actions import resident
from outfall.web.public.calls import calls_of
from outfall.web.public.services import SERVICES, Service
from outfall.web.towns.address import public_address
from outfall.web.towns.models import Town

_SPECIFICATION = "http://wiki.open311.org/GeoReport_v2"
_CHANGESET = "2026-12-25T00:00:00Z"
"""Clients read the discovery document anew when this changes."""


def endpoint(request: HttpRequest, town: Town | None) -> str:
    site = public_address(town) if town else settings.PUBLIC_URL
    path = reverse("open311:root")
    return site + path if site else request.build_absolute_uri(path)


def service_named(code: str) -> Service:
    if code not in SERVICES:
        raise Http404(f"service_code: {quoted(code)} is not a service. {suggestion(code, SERVICES)}")
    return SERVICES[code]


def emergency_notice(town: Town) -> str:
    """The same numbers as on the town's own page."""
    calls = calls_of(resident(town, timezone.now()))
    first = f"If anyone is in danger, or fuel or chemicals are spilling now, call {calls.emergency.shown}."
    others = [f"{name}: {phone.shown}." for name, phone in calls.others]
    return " ".join(["Staff may not read this at once.", first, *others])


def discovery(call: Call) -> Answer:
    """A client reads it before it knows of any town."""
    try:
        town = call.town()
    except (InputError, Http404):
        if call.text("jurisdiction_id"):
            raise
        town = None
    office = ", ".join(filter(None, (town.department, town.name, town.phone, town.email))) if town else ""
    offered = {
        "specification": _SPECIFICATION,
        "url": endpoint(call.request, town),
        "changeset": _CHANGESET,
        "type": "test" if settings.DEMO else "production",
        "formats": list(MEDIA_TYPES.values()),
    }
    return "discovery", {
        "changeset": _CHANGESET,
        "contact": office or "The stormwater office of the town. Add its jurisdiction_id to this address for details.",
        "key_service": "Ask the town's stormwater coordinator, who makes keys under Settings, API tokens.",
        "endpoints": [offered],
    }


def services(call: Call) -> Answer:
    call.town()
    return "services", [
        {
            "service_code": one.code,
            "service_name": one.name,
            "description": one.description,
            "metadata": True,
            "type": "realtime",
            "keywords": ",".join(("stormwater", *one.keywords)),
            "group": "Storm drains and streams",
        }
        for one in SERVICES.values()
    ]


def definition(call: Call, code: str) -> Answer:
    notice = emergency_notice(call.town())
    attributes = [
        _attribute(1, "emergency", notice, {}),
        _attribute(2, "ongoing", "Is it happening now?", {"yes": "Yes", "no": "No, or not sure"}),
    ]
    return "service_definition", {"service_code": service_named(code).code, "attributes": attributes}


def _attribute(order: int, code: str, description: str, choices: dict[str, str]) -> dict[str, object]:
    """Without choices it is only shown."""
    return {
        "variable": bool(choices),
        "code": code,
        "datatype": "singlevaluelist" if choices else "text",
        "required": False,
        "datatype_description": None,
        "order": order,
        "description": description,
        "values": [{"key": key, "name": name} for key, name in choices.items()],
    }
