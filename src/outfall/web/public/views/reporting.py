"""Sending a report, following it, and the list of those that staff have published."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect

from outfall.readers.errors import InputError
from outfall.web.portal.codes import lookup_for
from outfall.web.public import mail, photos
from outfall.web.public.actions import take_report
from outfall.web.public.calls import calls_of
from outfall.web.public.forms import ReportForm
from outfall.web.public.limits import HOUR, Limit, TooMany, sender_of, spend
from outfall.web.public.models import Report
from outfall.web.public.published import published
from outfall.web.public.services import SERVICES
from outfall.web.public.status import RELATED, status_of
from outfall.web.public.views.outside import public_view, show
from outfall.web.public.views.pin import map_setup
from outfall.web.towns.access import Actor
from outfall.web.towns.address import public_address
from outfall.web.towns.canonical import digest

UPLOADS = Limit("uploads", 30, HOUR, "Many photos have come from your connection.")
MOST_LISTED = 100
_MOST_BYTES = (photos.MOST_PHOTOS * photos.MEGABYTES_EACH + 1) * 2**20


@public_view()
def report(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method != "POST":
        return _form_page(request, actor, ReportForm(), 200)
    length = request.headers.get("Content-Length", "")
    too_long = length.isdecimal() and int(length) > _MOST_BYTES
    form, wait = ReportForm({} if too_long else request.POST), 0
    by_script = request.headers.get("Accept") == "application/json"
    if too_long:
        form.errors.clear()
        form.add_error(None, f"The photos are too large. Each can be {photos.MEGABYTES_EACH} MB at most.")
    elif form.is_valid():
        try:
            address = _take(request, actor, form).path
            return JsonResponse({"follow": address}) if by_script else redirect(address)
        except InputError as error:
            wait = error.wait_seconds if isinstance(error, TooMany) else 0
            field = "address" if error.field == "lat" else error.field
            form.add_error(field if field in form.fields else None, error.message)
    status = 429 if wait else 400
    if by_script:
        named = [f"{field.label}: {error}" for field in form for error in field.errors]
        said = {"errors": [*form.non_field_errors(), *named], "fields": list(form.errors)}
        response: HttpResponse = JsonResponse(said, status=status)
    else:
        response = _form_page(request, actor, form, status, had_photos=too_long or bool(request.FILES))
    if wait:
        response["Retry-After"] = wait
    return response


def _take(request: HttpRequest, actor: Actor, form: ReportForm) -> Report:
    sender, sent = sender_of(request), request.FILES.getlist("photos")
    if len(sent) > photos.MOST_PHOTOS:
        raise InputError(f"Send at most {photos.MOST_PHOTOS} photos.")
    if sent:
        spend(actor.town, UPLOADS, sender, actor.now)
    said = {**form.cleaned_data, "photos": list(dict.fromkeys(map(photos.cleaned, sent)))}
    # Going back and changing the form is a second report. A phone's address can change between two taps.
    return take_report(actor.once(digest([form.key, said]), said), **said, sender=sender)


def _form_page(request: HttpRequest, actor: Actor, form: ReportForm, status: int, **context: Any) -> HttpResponse:
    if mail.mailer_of(actor.town):
        form.fields["email"].help_text = "We will send you the link to follow your report."
    context |= {"form": form, "services": SERVICES.values(), "calls": calls_of(actor), "map": map_setup(request, actor)}
    context["photos"] = {"most": photos.MOST_PHOTOS, "side": photos.SIDE_PIXELS, "megabytes": photos.MEGABYTES_EACH}
    return show(request, actor, "public/report.html", context, status)


@public_view(when_off=True)
def follow(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    """It repeats nothing that the sender typed, since a link gets passed on."""
    found = Report.objects.visible_to(actor).select_related(*RELATED).filter(lookup=lookup_for(code)).first()
    if found is None:
        return show(request, actor, "public/unknown.html", {}, status=404)
    context = {
        "number": found.number,
        "service": found.service,
        "received_at": found.complaint.received_at,
        "status": status_of(found.complaint),
        "replies": found.replies.values_list("at", "text"),
        "is_mailed": mail.link_was_queued(found),
        "link": (public_address(actor.town) or request.build_absolute_uri("/").rstrip("/")) + found.path,
        "calls": calls_of(actor),
    }
    response = show(request, actor, "public/follow.html", context)
    response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex, nofollow"
    return response


@public_view()
def recent(request: HttpRequest, actor: Actor) -> HttpResponse:
    context = {"reports": published(actor.town, most=MOST_LISTED), "most": MOST_LISTED}
    return show(request, actor, "public/recent.html", context)
