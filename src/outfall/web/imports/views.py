from decimal import Decimal
from pathlib import PurePosixPath
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from outfall.readers.errors import InputError
from outfall.web.exports.lists import exported
from outfall.web.imports import actions, uploads
from outfall.web.imports.exported import RUNS
from outfall.web.imports.forms import GuessesForm, UploadForm
from outfall.web.imports.kinds import KINDS
from outfall.web.imports.models import Run, Upload
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.downloads import as_file
from outfall.web.ui.forms import Form
from outfall.web.ui.lists import paged

_LISTS = {kind: f"assets:{kind}" for kind in ("structures", "pipes", "practices", "parcels")}
_LISTS |= {"outfalls": "screening:outfalls", "samples": "screening:results", "complaints": "complaints:list"}


@town_view(Role.COORDINATOR)
def history(request: HttpRequest, actor: Actor) -> HttpResponse:
    uploads.tidy_up(actor.now)
    runs = Run.objects.visible_to(actor).select_related("by").defer("journal", "rejections", "warnings")
    if file := exported(request, actor, RUNS, runs):
        return file
    waiting = Upload.objects.visible_to(actor).filter(run=None).defer("preview")
    return render(request, "imports/history.html", {"page": paged(request, runs), "waiting": waiting})


@town_view(Role.COORDINATOR)
def new(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = UploadForm(request.POST or None, request.FILES or None, initial={"kind": request.GET.get("kind")})
    if form.is_valid():
        try:
            upload = uploads.receive(actor, **form.cleaned_data)
            upload.refresh_from_db()
            if upload.step or upload.preview["guesses"]:
                return redirect("imports:preview", actor.town.slug, upload.pk)
            uploads.discard(actor, upload)
            form.add_error("file", upload.preview["problem"])
        except InputError as error:
            form.add_error("file", error.message)
    return render(request, "imports/new.html", {"form": form})


@town_view(Role.COORDINATOR)
def preview(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    uploads.tidy_up(actor.now)
    upload = get_object_or_404(Upload.objects.visible_to(actor), pk=pk)
    shown = upload.preview
    if "progress" in request.GET:
        return JsonResponse({"step": upload.step, "percent": upload.percent, "done": not upload.step})
    if upload.started:
        return redirect("imports:run", actor.town.slug, upload.run_id)
    if "rejections" in request.GET:
        return _rejections(upload.name, shown.get("rejections", []))
    if "features" in request.GET:
        return JsonResponse({"type": "FeatureCollection", "features": shown.get("features", [])})
    if request.method == "POST" and (upload.step or request.POST.get("revision") != str(upload.revision)):
        messages.warning(request, "This preview has changed since that page was shown. Look it over again.")
        return redirect(request.path)
    form = GuessesForm(request.POST or None, upload=upload)
    if form.is_valid():
        with form.catching():
            wanted = "import" in request.POST and "counts" in shown
            if wanted and not form.corrections:
                return redirect("imports:run", actor.town.slug, uploads.start(actor, upload).pk)
            uploads.correct(actor, upload, form.choices())
            if wanted:
                messages.info(request, "You changed how the file is read, so nothing is saved yet. Look it over again.")
            return redirect(request.path)
    counts = shown.get("counts", {})
    context = {"upload": upload, "form": form, "sections": form.sections, "shown": shown, "kind": KINDS[upload.kind]}
    context["saving"] = counts.get("created", 0) + counts.get("updated", 0)
    return render(request, "imports/preview.html", context)


@town_view(Role.COORDINATOR)
@require_POST
def discard(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    upload = get_object_or_404(Upload.objects.visible_to(actor), pk=pk)
    try:
        uploads.discard(actor, upload)
        messages.success(request, f"{upload.name} is discarded. Nothing of it was saved.")
    except InputError as error:
        messages.error(request, error.message)
    return redirect("imports:history", actor.town.slug)


@town_view(Role.COORDINATOR)
def run(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    uploads.tidy_up(actor.now)
    found = get_object_or_404(Run.objects.visible_to(actor).defer("journal"), pk=pk)
    if "progress" in request.GET:
        return JsonResponse({"step": found.step, "percent": found.percent, "done": found.state != Run.State.RUNNING})
    if "rejections" in request.GET:
        return _rejections(found.name, found.rejections)
    context = {"run": found, "kind": KINDS[found.kind], "list_route": _LISTS.get(found.kind)}
    return render(request, "imports/run.html", context | {"upload": found.uploads.defer("preview").first()})


@town_view(Role.COORDINATOR)
def undo(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = get_object_or_404(Run.objects.visible_to(actor).defer("journal"), pk=pk)
    form = Form(request.POST or None, actor=actor)
    if found.state != Run.State.FINISHED:
        return redirect("imports:run", actor.town.slug, pk)
    if form.is_valid():
        with form.catching():
            actions.undo(form.once(), found)
            return redirect("imports:run", actor.town.slug, pk)
    return render(request, "imports/undo.html", {"run": found, "kind": KINDS[found.kind], "form": form})


def _rejections(name: str, rejections: list[dict[str, Any]]) -> HttpResponse:
    from outfall.documents.sheets import as_csv

    content = as_csv([("Row", "Reason"), *((Decimal(one["row"]), one["reason"]) for one in rejections)])
    return as_file(content, f"{PurePosixPath(name).stem} rejected rows.csv", "text/csv; charset=utf-8")
