"""The forms that add, change, move and retire."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from outfall.web.assets import actions, joints
from outfall.web.assets.forms import AssetForm, NewAssetForm, NewPipeForm, ParcelForm, PipeForm, RetireForm
from outfall.web.assets.models import Asset, Parcel, Pipe
from outfall.web.assets.shapes import feature
from outfall.web.assets.spots import SpotForm
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.forms import EditForm
from outfall.web.ui.lists import keyed

_EDITED: dict[Any, tuple[type[EditForm], Any]] = {
    Asset: (AssetForm, actions.edit_asset),
    Pipe: (PipeForm, actions.edit_pipe),
    Parcel: (ParcelForm, actions.edit_parcel),
}


@town_view(Role.INSPECTOR)
def add_asset(request: HttpRequest, actor: Actor) -> HttpResponse:
    initial = {name: request.GET.get(name) for name in ("kind", "lat", "lon")}
    form = NewAssetForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            return _saved(request, actions.add_asset(form.once(), **form.cleaned_data), "is added")
    return render(request, "assets/add_asset.html", {"form": form})


@town_view(Role.INSPECTOR)
def edit(request: HttpRequest, actor: Actor, pk: int, model: Any) -> HttpResponse:
    row = get_object_or_404(model.objects.visible_to(actor), pk=pk)
    form_class, save = _EDITED[model]
    form = form_class(request.POST or None, actor=actor, record=row)
    if form.is_valid():
        with form.catching():
            return _saved(request, save(actor, row, **form.cleaned_data), "is saved")
    return render(request, "assets/form.html", {"form": form, "record": row, "heading": "Edit"})


@town_view(Role.INSPECTOR)
def move(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    asset = get_object_or_404(Asset.objects.visible_to(actor), pk=pk)
    form = SpotForm(request.POST or None, actor=actor, record=asset)
    if form.is_valid():
        with form.catching():
            return _saved(request, actions.edit_asset(actor, asset, **form.cleaned_data), "is at its new spot")
    return render(request, "assets/move.html", {"form": form, "record": asset, "feature": feature(asset, tone="quiet")})


@town_view(Role.INSPECTOR)
def add_pipe(request: HttpRequest, actor: Actor) -> HttpResponse:
    """``?from=`` is the key of the structure that it leaves."""
    start = keyed(Asset.objects.visible_to(actor), request.GET.get("from"))
    initial = {"upstream": start.name or str(start), "upstream_picked": start.pk} if start else {}
    form = NewPipeForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            return _saved(request, actions.add_pipe(form.once(), **form.cleaned_data), "is drawn")
    return render(request, "assets/add_pipe.html", {"form": form, "record": start, "feature": start and feature(start)})


@town_view(Role.INSPECTOR)
def reverse_pipe(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    pipe = get_object_or_404(Pipe.objects.visible_to(actor), pk=pk)
    form = EditForm(request.POST or None, actor=actor, record=pipe)
    if form.is_valid():
        with form.catching():
            return _saved(request, actions.reverse_pipe(form.once(), pipe, **form.cleaned_data), "is reversed")
    upstream, downstream = joints.end_structures(actor, pipe)
    context = {"form": form, "record": pipe, "upstream": upstream, "downstream": downstream}
    return render(request, "assets/reverse.html", context)


@town_view(Role.INSPECTOR)
def retire(request: HttpRequest, actor: Actor, pk: int, model: Any, retired: bool) -> HttpResponse:
    row = get_object_or_404(model.objects.visible_to(actor), pk=pk)
    form = RetireForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            row = actions.set_retired(actor, row, retired=retired, **form.cleaned_data)
            return _saved(request, row, "is retired" if retired else "is back in use")
    intro = "It leaves the map and the schedules. Its records are kept, and it can be restored." if retired else ""
    if retired and model is Asset and joints.joints(actor, row):
        intro += " Its pipes stay in use until you retire them too."
    heading = "Retire" if retired else "Restore"
    context = {"form": form, "record": row, "heading": heading, "submit": heading, "intro": intro}
    return render(request, "assets/form.html", context)


def _saved(request: HttpRequest, row: Asset | Pipe | Parcel, news: str) -> HttpResponse:
    messages.success(request, f"{row} {news}.")
    return redirect(row)
