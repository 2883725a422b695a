from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from outfall.readers.errors import InputError
from outfall.web.files import views as files
from outfall.web.files.models import StoredFile
from outfall.web.matters.journal import find
from outfall.web.matters.models import Entry
from outfall.web.records import actions, sealing
from outfall.web.records.forms import RecordForm, ReleaseForm, SealForm
from outfall.web.records.selection import Selection
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

_OPENED = "records_opened"
"""In the session: the last few records whose PDF this user has opened."""


@town_view(Role.COORDINATOR)
def make(request: HttpRequest, actor: Actor, pk: int, public: bool = False) -> HttpResponse:
    matter = find(actor, pk)
    if matter.merged_into_id:
        return redirect("records:make_public" if public else "records:make", actor.town.slug, matter.merged_into_id)
    last = matter.records.filter(public=True).last() if public else None
    form = RecordForm(request.POST or None, actor=actor, selection=Selection(actor, matter), public=public, last=last)
    if form.is_valid():
        with form.catching():
            return redirect(actions.make_record(form.once(), matter, form.choices()))
    return render(request, "records/make.html", {"form": form, "matter": matter, "public": public, "last": last})


@town_view(Role.READ_ONLY)
def record(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = actions.find_record(actor, pk)
    form = ReleaseForm(request.POST or None, actor=actor)
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    if form.is_valid():
        with form.catching():
            if pk not in request.session.get(_OPENED, ()) and not found.releases.exists():
                raise InputError("Open the PDF and read it before you release it.")
            release = actions.release_record(form.once(), found, to=form.cleaned_data["to"])
            messages.success(request, f"The release to {release.to} is logged. Download the PDF and send it.")
            return redirect(found)
    context = {
        "record": found,
        "matter": found.matter,
        "form": form,
        "releases": list(found.releases.select_related("released_by")),
        "bar": actions.bar_to_release(actor, found) if found.public else "",
        "newer": max(Entry.objects.filter(matter__in=found.matter.family_keys).count() - found.entries, 0),
    }
    return render(request, "records/record.html", context)


@town_view(Role.READ_ONLY)
def pdf(request: HttpRequest, actor: Actor, pk: int) -> HttpResponseBase:
    found = actions.find_record(actor, pk)
    if not found.public:
        actor.require(Role.INSPECTOR)  # It names complainants.
    if found.sealing:
        return files.sealed(request, found.sealing, copy=True)
    preview = found.public and not found.releases.exists()
    name = f"{found.matter.number} {found} {found.made_at.astimezone(actor.town.zone).date()}"
    name += " (not released).pdf" if preview else ".pdf"
    response = files.send(found.path, name, "application/pdf", inline="download" not in request.GET)
    if preview:
        request.session[_OPENED] = [*request.session.get(_OPENED, ())[-19:], pk]
    return response


@town_view(Role.ADMINISTRATOR)
def attachments(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter = find(actor, pk)
    context = {"matter": matter, "attachments": Selection(actor, matter).attachments}
    return render(request, "records/attachments.html", context)


@town_view(Role.ADMINISTRATOR)
def seal(request: HttpRequest, actor: Actor, pk: int, file_pk: int, undo: bool = False) -> HttpResponse:
    matter = find(actor, pk)
    on_case = Entry.objects.filter(matter__in=matter.family_keys).values("files")
    if (file := StoredFile.objects.visible_to(actor).filter(pk=file_pk, pk__in=on_case).first()) is None:
        raise Http404
    form = SealForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            (sealing.unseal_file if undo else sealing.seal_file)(form.once(), file, **form.cleaned_data)
            messages.success(request, f"The file is {'unsealed' if undo else 'sealed'}.")
            return redirect(matter)
    context = {
        "form": form,
        "matter": matter,
        "file": file,
        "undo": undo,
        "bar": "" if undo or form.is_bound else sealing.bar_to_sealing(actor, file),
        "others": sealing.cases_with(actor, file.sha256).exclude(pk__in=matter.family_keys),
        "records": sealing.records_with(actor, file),
    }
    return render(request, "records/seal.html", context)
