"""The page on which a town downloads its rulebook, and loads one that it has edited."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from outfall import law
from outfall.law.checking import bundles, copies
from outfall.law.checking.editors import SCHEMA_FILE, schema_text
from outfall.readers.errors import InputError
from outfall.web.files.models import StoredFile
from outfall.web.rules import loading, updates
from outfall.web.rules.editions import compared
from outfall.web.rules.previews import confirming, preview
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role, Town
from outfall.web.ui.downloads import as_file
from outfall.web.ui.forms import Form


class _Several(forms.FileInput):
    allow_multiple_selected = True


class RulebookField(forms.Field):
    widget = _Several(attrs={"accept": ".zip,.yaml,.yml"})

    def clean(self, value: Any) -> copies.Files:
        if not value:
            raise forms.ValidationError("Choose a zip of the rulebook's folder, or all of its files.")
        try:
            if sum(upload.size for upload in value) > bundles.MAX_BYTES:
                raise InputError(bundles.TOO_LARGE)
            return bundles.read_bundle((upload.name, upload.read()) for upload in value)
        except InputError as error:
            raise forms.ValidationError(error.message) from None


class LoadForm(Form):
    rulebook = RulebookField(
        label="The rulebook",
        help_text=f"A zip of its folder, or all of its .yaml files. Up to {bundles.MAX_BYTES // 1_000_000} MB.",
    )


@town_view(Role.READ_ONLY)
def rulebook(request: HttpRequest, actor: Actor) -> HttpResponse:
    sent, checked = request.method == "POST", None
    if sent:
        actor.require(Role.ADMINISTRATOR)
    form = LoadForm(request.POST if sent else None, request.FILES if sent else None, actor=actor)
    if form.is_valid():
        with form.catching():
            candidate = loading.examine(form.cleaned_data["rulebook"])
            if not candidate.checked.errors:
                return redirect("rulebook:loaded", actor.town.slug, loading.keep(actor, candidate).pk)
            checked = candidate.checked
    context = {"form": form, "checked": checked, "may_add": actor.runs_every_town}
    origin = {"own": updates.own_loading(actor), "differs": updates.has_update(actor.town)}
    return render(request, "rules/rulebook.html", context | origin)


@town_view(Role.ADMINISTRATOR)
def loaded(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """A rulebook that passed its check: what it would do, and the button that does it."""
    file = get_object_or_404(StoredFile.objects.visible_to(actor), pk=pk, name=loading.ZIP_NAME, sealing=None)
    form = Form(request.POST or None, actor=actor)
    try:
        candidate = loading.examine_kept(file)
        context = {"form": form, "checked": candidate.checked}
        if candidate.data and candidate.id != actor.town.slug:
            return _new_town(request, actor, file, candidate, context)
        if "seen" in request.POST:
            with confirming(request):
                loading.replace_rulebook(form.once(), file, seen=request.POST["seen"])
                messages.success(request, "The town now works under the rulebook that you loaded.")
                return redirect("rules:ordinance", actor.town.slug)
        proposal = loading.propose_replacement(actor, candidate)
    except InputError as error:
        messages.error(request, error.message)
        return redirect("rulebook:page", actor.town.slug)
    context |= compared(actor, proposal.law.rulebook)
    return preview(request, actor, "rules/replace.html", proposal, **context)


def _new_town(
    request: HttpRequest, actor: Actor, file: StoredFile, candidate: loading.Candidate, context: dict[str, Any]
) -> HttpResponse:
    if request.method == "POST":
        town = loading.start_town(context["form"].once(), file)
        messages.success(request, f"{town.name} is set up, and you are its administrator. Start with its letterhead.")
        return redirect("towns:letterhead", town.slug)
    may_add = actor.runs_every_town
    holder = Town.objects.filter(slug=candidate.id).first() if may_add else None
    book = law.parse_rulebook(candidate.data)
    return render(request, "rules/new_town.html", context | {"book": book, "may_add": may_add, "holder": holder})


@town_view(Role.READ_ONLY)
def download(request: HttpRequest, actor: Actor) -> HttpResponse:
    return _zip(copies.for_editing(loading.editable(actor)), actor.town.slug)


@town_view(Role.READ_ONLY)
def starter(request: HttpRequest, actor: Actor) -> HttpResponse:
    return _zip(copies.copy_of(copies.STARTER, "my-town"), "my-town")


@town_view(Role.READ_ONLY)
def schema(request: HttpRequest, actor: Actor) -> HttpResponse:
    return as_file(schema_text().encode(), SCHEMA_FILE, "application/schema+json")


def _zip(files: copies.Files, name: str) -> HttpResponse:
    return as_file(bundles.zipped(files, f"{name}-rulebook"), f"{name}-rulebook.zip", "application/zip")
