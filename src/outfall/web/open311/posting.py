"""POST of a service request, which takes a token as its key."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from outfall.readers.coordinates import read_coordinate
from outfall.readers.errors import InputError, within
from outfall.readers.numbers import read_flag
from outfall.web.api.models import Scope, Token
from outfall.web.api.tokens import BadToken, authenticate
from outfall.web.assets.models import Parcel
from outfall.web.open311.calls import Answer, Call
from outfall.web.open311.catalog import emergency_notice, service_named
from outfall.web.open311.ids import id_of
from outfall.web.public import photos
from outfall.web.public.actions import take_report
from outfall.web.public.limits import DAY, Limit, spend
from outfall.web.public.models import Report
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import KeyReused, action
from outfall.web.towns.models import Role
from outfall.web.towns.records import check_text

FROM_A_KEY = Limit("open311", 300, DAY, "This key has sent as many reports today as it may.")
"""Below the town's own limit, so that one program cannot shut the town's page."""
_PARAMETER_OF = {"address": "address_string", "name": "first_name and last_name"}


def post(call: Call) -> Answer:
    if not (secret := call.text("api_key")):
        raise BadToken("Posting a request takes a key. Ask the town for one.")
    token, actor = authenticate(secret, Scope.OPEN311, timezone.now())
    if call.town() != actor.town:
        raise PermissionDenied("This key is for another town.")
    if key := call.request.headers.get("Idempotency-Key"):
        actor = actor.once(f"open311:{token.pk}:{key}")
    try:
        report = pass_on(actor, token, **_details(call), **_place(call, actor))
    except KeyReused:
        raise InputError("This was already used for a different request.", field="Idempotency-Key") from None
    except InputError as error:
        error.field = _PARAMETER_OF.get(error.field or "", error.field)
        raise
    notice = f"{actor.town.name} has your report, {report.number}. {emergency_notice(actor.town)}"
    return "service_requests", [{"service_request_id": id_of(report), "service_notice": notice, "account_id": None}]


@action(Role.COORDINATOR)
def pass_on(actor: Actor, /, token: Token, **details: Any) -> Report:
    """One action, so that neither a refused request nor a repeat counts against the key."""
    spend(actor.town, FROM_A_KEY, str(token.pk), actor.now)
    return take_report(actor, via=token.name, **details)


def _details(call: Call) -> dict[str, object]:
    if not (code := call.text("service_code")):
        raise InputError(
            "Say what kind of report this is, with a code from the list of services.", field="service_code"
        )
    with within("attribute[ongoing]"):
        ongoing = read_flag(call.text("attribute[ongoing]") or call.text("attribute[ongoing][]") or "no")
    return {
        "service": service_named(code).code,
        "description": call.text("description").replace("\r\n", "\n"),
        "ongoing": ongoing,
        "name": " ".join(f"{call.text('first_name')} {call.text('last_name')}".split()),
        "phone": call.text("phone"),
        "email": call.text("email"),
        "media_url": call.text("media_url"),
        "photos": _photos(call),
    }


def _photos(call: Call) -> list[bytes]:
    """Not in the specification, but many apps attach files, most of them as ``media``."""
    sent = [file for name in call.request.FILES for file in call.request.FILES.getlist(name) if file.size]
    if len(sent) > photos.MOST_PHOTOS:
        raise InputError(f"Attach at most {photos.MOST_PHOTOS} photos.", field="media")
    with within("media"):
        return list(dict.fromkeys(map(photos.cleaned, sent)))


def _place(call: Call, actor: Actor) -> dict[str, object]:
    lon, lat = _pin(call)
    address = call.text("address_string")
    if number := call.text("address_id"):
        check_text(number, 200, "address_id")
        parcel = Parcel.objects.visible_to(actor).filter(number=number).first()
        # An id that means nothing here may still mean something to staff.
        address = address or (str(parcel) if parcel else f"Address ID {number}")
        if parcel and lat is None:
            lon, lat = parcel.lon, parcel.lat
    if not address and lat is None:
        raise InputError("Say where it is: give lat with long, address_string or address_id.")
    return {"address": address, "lon": lon, "lat": lat}


def _pin(call: Call) -> tuple[float, float] | tuple[None, None]:
    degrees = {}
    for name in ("long", "lat"):
        if text := call.text(name):
            with within(name):
                degrees[name] = read_coordinate(text)
    if len(degrees) == 1:
        raise InputError("Give both or neither.", field="lat and long")
    # A phone with no fix gives 0, 0.
    return (degrees["long"], degrees["lat"]) if any(degrees.values()) else (None, None)
