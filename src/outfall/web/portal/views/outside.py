"""The pages behind a link."""

from collections.abc import Callable
from functools import wraps
from io import BytesIO
from typing import Any

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from outfall.web.files.views import respond
from outfall.web.portal import receipts, uploads
from outfall.web.portal.arrivals import send_in
from outfall.web.portal.forms import SendForm
from outfall.web.portal.visit import MESSAGE, Visit

View = Callable[..., HttpResponseBase]
_FORM_BYTES = 2**20
_PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex, nofollow"}


def by_link(view: View) -> View:
    """No cookie gives any right here, so there is no request to forge, and the check would read a stranger's upload."""

    @csrf_exempt
    @wraps(view)
    def guarded(request: HttpRequest, code: str, **kwargs: Any) -> HttpResponseBase:
        response: HttpResponseBase
        if visit := Visit.by(code, timezone.now()):
            with timezone.override(visit.actor.town.zone):
                response = view(request, visit, **kwargs)
        else:
            response = HttpResponse(render_to_string("portal/ended.html"), status=404)
        for name, value in _PRIVATE.items():
            response[name] = value
        return response

    return guarded


@csrf_exempt
def start(request: HttpRequest) -> HttpResponse:
    """For those who type. The code is posted, so that it stands in no address but the link's own."""
    if request.method != "POST":
        return HttpResponse(render_to_string("portal/start.html"), headers=_PRIVATE)
    typed = request.POST.get("code", "")[:200]
    if visit := Visit.by(typed.strip().rstrip("/").rpartition("/")[2], timezone.now()):
        return redirect(visit.link.path)
    return HttpResponse(render_to_string("portal/ended.html", {"typed": typed}), status=404, headers=_PRIVATE)


@by_link
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _render("page", visit, {"message": MESSAGE})


@by_link
def letter(request: HttpRequest, visit: Visit, pk: int) -> HttpResponseBase:
    issue = next((one for one in visit.letters if one.pk == pk), None)
    return respond(issue.file) if issue else _missing(visit)


@by_link
def send(request: HttpRequest, visit: Visit, event: str = "") -> HttpResponse:
    if (offer := visit.offers.get(event) if event else MESSAGE) is None:
        return _missing(visit)
    context = {"offer": offer, "dates": visit.dates_for(event)}
    if request.method != "POST":
        return _render("send", visit, context | {"form": SendForm(offer=offer)})
    gate = uploads.Gate(request)
    length = request.headers.get("Content-Length", "")
    if length.isdecimal() and int(length) > uploads.MEGABYTES_A_SENDING * 2**20 + _FORM_BYTES:
        form = SendForm({}, offer=offer)
        form.errors.clear()
        form.add_error("files", f"Together they are larger than {uploads.MEGABYTES_A_SENDING} MB. Send fewer at once.")
    else:
        request.upload_handlers = [gate]
        form = SendForm(request.POST, request.FILES, offer=offer)
    if gate.refused:
        form.errors.pop("files", None)
        form.add_error("files", " ".join(gate.refused))
    by_script = request.headers.get("Accept") == "application/json"
    if form.is_valid():
        with form.catching():
            said = {name: value for name, value in form.cleaned_data.items() if name != "ticked"}
            address = reverse("outside:receipt", args=[visit.link.code, send_in(visit, event, **said).number])
            return JsonResponse({"receipt": address}) if by_script else redirect(address)
    if by_script:
        named = [f"{field.label}: {error}" for field in form for error in field.errors]
        return JsonResponse({"errors": [*form.non_field_errors(), *named]}, status=400)
    return _render("send", visit, context | {"form": form}, status=400)


@by_link
def receipt(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    if (arrival := visit.arrivals.filter(number=number).first()) is None:
        return _missing(visit)
    facts = receipts.facts_of(visit.actor.town, arrival)
    return _render("receipt", visit, {"arrival": arrival, "facts": facts, "meaning": receipts.MEANING})


@by_link
def receipt_file(request: HttpRequest, visit: Visit, number: int) -> HttpResponseBase:
    if (arrival := visit.arrivals.filter(number=number).first()) is None:
        return _missing(visit)
    content = BytesIO(receipts.receipt_pdf(visit.actor.town, arrival))
    return FileResponse(content, as_attachment=True, filename=f"{visit.link.matter.number} receipt {number}.pdf")


def _missing(visit: Visit) -> HttpResponse:
    return _render("missing", visit, {}, status=404)


def _render(name: str, visit: Visit, context: dict[str, Any], status: int = 200) -> HttpResponse:
    """Without the request, so that a member of staff who opens the link sees just what the party does."""
    common = {"visit": visit, "town": visit.actor.town, "now": visit.actor.now, "code": visit.link.code}
    return HttpResponse(render_to_string(f"portal/{name}.html", common | context), status=status)
