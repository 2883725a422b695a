"""The staff's side of the public pages: their settings and poster, writing to a sender, and publishing."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from outfall.documents.qr import qr_data_uri, qr_image
from outfall.web.public import actions
from outfall.web.public.calls import calls_of
from outfall.web.public.forms import PageForm, PublishForm, ReplyForm
from outfall.web.public.mail import mailer_of
from outfall.web.public.models import Page, Report
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.address import public_address
from outfall.web.towns.models import Role
from outfall.web.ui.downloads import as_file


@town_view(Role.READ_ONLY)
def settings(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        actor.require(Role.ADMINISTRATOR)
    page = Page.of(actor.town)
    form = PageForm(request.POST or None, actor=actor, record=page)
    if form.is_valid():
        with form.catching():
            page = actions.set_page(actor, **form.cleaned_data)
            messages.success(request, f"Saved. The public pages are {'on' if page.is_on else 'off'}.")
            return redirect(page)
    context = {"form": form, "public": page, "address": _address(actor), "calls": calls_of(actor)}
    return render(request, "public/settings.html", context | {"has_mail": bool(mailer_of(actor.town))})


@town_view(Role.READ_ONLY)
def poster(request: HttpRequest, actor: Actor) -> HttpResponse:
    if not (address := _address(actor)):
        messages.error(request, "A poster needs the public address, and none is on record.")
        return redirect("residents:settings", actor.town.slug)
    if request.GET.get("format") == "png":
        return as_file(qr_image(address, "png"), f"{actor.town.slug}-report-qr.png", "image/png")
    return render(
        request, "public/poster.html", {"address": address, "qr": qr_data_uri(address), "calls": calls_of(actor)}
    )


@town_view(Role.INSPECTOR)
def reply(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    report, form = _find(actor, pk), ReplyForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            actions.reply(form.once(), report, **form.cleaned_data)
            mailed = ", and will be mailed to them" if report.complaint.email and mailer_of(actor.town) else ""
            messages.success(request, f"It is on the sender's page{mailed}.")
            return redirect(report)
    return render(request, "public/reply.html", {"form": form, "report": report})


@town_view(Role.COORDINATOR)
def publish(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    report = _find(actor, pk)
    form = PublishForm(request.POST or None, actor=actor, record=report, has_pin=report.complaint.lat is not None)
    if form.is_valid():
        with form.catching():
            actions.publish(actor, report, **form.cleaned_data)
            messages.success(request, f"{report} is published.")
            return redirect(report)
    return render(request, "public/publish.html", {"form": form, "report": report})


@town_view(Role.COORDINATOR)
@require_POST
def withdraw(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    report = actions.withdraw(actor, _find(actor, pk))
    messages.success(request, f"{report} is no longer published.")
    return redirect(report)


def _find(actor: Actor, pk: int) -> Report:
    return get_object_or_404(Report.objects.visible_to(actor).select_related("complaint"), pk=pk)


def _address(actor: Actor) -> str:
    site = public_address(actor.town)
    return site and site + reverse("public:report", args=[actor.town.slug])
