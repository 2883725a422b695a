from cryptography import x509
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from outfall.documents.qr import qr_data_uri
from outfall.web.https import certificates
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.address import is_this_computer
from outfall.web.towns.models import Role


@town_view(Role.READ_ONLY)
def phones(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Whether phones can work in the field, and the code that takes one there."""
    own = _authority()
    here = request.build_absolute_uri("/").rstrip("/") if request.is_secure() else ""
    address = settings.SECURE_URL or actor.town.public_address or here
    # A phone that lacks the authority can get it only without HTTPS.
    first = f"{address.replace('https:', 'http:', 1)}/phones/" if own else f"{address}/"
    context = {"address": address, "first": first, "code": address and qr_data_uri(first), "seal": _seal(own)}
    return render(request, "https/phones.html", {**context, "only_here": is_this_computer(address)})


@require_safe
def set_up(request: HttpRequest) -> HttpResponse:
    """For a phone, before anyone can sign in on it."""
    if not settings.SECURE_URL:
        raise Http404
    own = _authority()
    address = f"https://{request.get_host()}" if own else settings.SECURE_URL
    name = own and own.subject.rfc4514_string().removeprefix("CN=")
    return render(request, "https/set_up.html", {"address": address, "seal": _seal(own), "name": name})


@require_safe
def certificate(request: HttpRequest) -> HttpResponse:
    if (own := _authority()) is None:
        raise Http404
    return HttpResponse(own.public_bytes(Encoding.DER), content_type="application/x-x509-ca-cert")


def _authority() -> x509.Certificate | None:
    return certificates.authority(settings.HOME) if settings.OWN_AUTHORITY else None


def _seal(own: x509.Certificate | None) -> str:
    return own.fingerprint(SHA256()).hex(" ").upper() if own else ""
