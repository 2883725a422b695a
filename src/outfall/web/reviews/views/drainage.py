"""The pages of the two drainage models."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from outfall.readers.errors import InputError, quoted
from outfall.web.reviews.drainage import nodes
from outfall.web.reviews.drainage.forms import CatchmentsForm, RemovalForm, SettingsForm
from outfall.web.reviews.drainage.node_form import NodeForm
from outfall.web.reviews.drainage.nodes import KINDS, Data
from outfall.web.reviews.drainage.overview import overview
from outfall.web.reviews.editing import Page, edit_plan
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import change_plan, find_revision
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

_OTHER = {"existing": "proposed", "proposed": "existing"}


@town_view(Role.READ_ONLY)
def model(request: HttpRequest, actor: Actor, pk: int, side: str) -> HttpResponse:
    revision = _find(actor, pk, side)
    data = revision.data
    can_copy = side == "proposed" and bool(nodes.all_nodes(data.get("existing")))
    context = {"revision": revision, "tab": "plan", "side": side, "other": _OTHER[side], "can_copy": can_copy}
    own, others = (nodes.design_points(data.get(one)) for one in (side, _OTHER[side]))
    context |= {"unmatched": [name for name in own if name not in others], "other_points": others}
    context["notes"] = nodes.notes_of(data.get(side))
    return render(request, "reviews/model.html", context | overview(actor.town, data, side))


@town_view(Role.COORDINATOR)
def node(request: HttpRequest, actor: Actor, pk: int, side: str, kind: str, index: int | None = None) -> HttpResponse:
    revision = _find(actor, pk, side, kind)
    place, stored = _locate(request, revision, side, kind, index)
    form = NodeForm(request.POST or None, actor=actor, revision=revision, side=side, kind=kind, stored=stored)
    noun = KINDS[kind]
    if index is None and len(points := nodes.design_points(revision.data.get(side))) == 1 and kind == "catchments":
        form.initial = {**form.initial, "to": points[0]}

    def change(form: NodeForm, data: Data) -> Data:
        if index is not None and place is None:
            raise InputError(f"This {noun} was renamed or removed after you opened the form. Nothing was saved.")
        name, taken = form.node["id"], list(map(nodes.name_of, nodes.all_nodes(data.get(side))))
        if taken.count(name) > (name == nodes.name_of(stored)):
            raise InputError(f"The model already has {quoted(name)}. Give this another name.", field="id")
        if name in nodes.targets(form.node):
            raise InputError("It cannot drain to itself.", field="to")
        nodes.put(data, side, kind, place, form.node)
        return data

    typed = " ".join(request.POST.get("id", "").split())[:200]
    page = Page(
        f"Add a {noun} to the {side} model" if index is None else f"{side.capitalize()} {noun} {nodes.name_of(stored)}",
        f"{'Added' if index is None else 'Changed'} {side} {noun} {typed}.",
        _address(revision, side),
        "reviews/model_node.html",
    )
    targets = _targets(revision, side, but=nodes.name_of(stored))
    return edit_plan(request, form, change, page, side=side, kind=kind, noun=noun, index=index, targets=targets)


@town_view(Role.COORDINATOR)
def remove(request: HttpRequest, actor: Actor, pk: int, side: str, kind: str, index: int) -> HttpResponse:
    revision = _find(actor, pk, side, kind)
    place, stored = _locate(request, revision, side, kind, index)
    name = nodes.name_of(stored) or request.POST.get("was", "")[:200]
    form = RemovalForm(request.POST or None, actor=actor, revision=revision, initial={"was": name})

    def change(form: RemovalForm, data: Data) -> Data:
        if place is None:
            raise InputError("It was renamed or removed after you opened this page.")
        nodes.remove(data, side, kind, place)
        return data

    called = f"{side} {KINDS[kind]} {name}"
    page = Page(f"Remove {called}?", f"Removed {called}.", _address(revision, side), "reviews/model_remove.html")
    everything = nodes.all_nodes(revision.data.get(side))
    sources = [nodes.name_of(one) for one in everything if name in nodes.targets(one)]
    return edit_plan(request, form, change, page, sources=sources, onward=stored.get("to"), name=name)


@town_view(Role.COORDINATOR)
def paste(request: HttpRequest, actor: Actor, pk: int, side: str) -> HttpResponse:
    revision = _find(actor, pk, side)
    form = CatchmentsForm(request.POST or None, actor=actor, revision=revision)
    heading, what = f"Paste {side} catchments", f"Pasted {side} catchments."
    page = Page(heading, what, _address(revision, side), "reviews/model_form.html")
    return edit_plan(request, form, lambda form, data: form.change(data, side), page, targets=_targets(revision, side))


@town_view(Role.COORDINATOR)
def settings(request: HttpRequest, actor: Actor, pk: int, side: str) -> HttpResponse:
    revision = _find(actor, pk, side)
    if not (own := nodes.mapping(revision.data.get(side))):
        return redirect(_address(revision, side))
    form = SettingsForm(request.POST or None, actor=actor, revision=revision, model=own)
    heading, what = f"Design points and settings of the {side} model", f"Changed the {side} model's settings."
    page = Page(heading, what, _address(revision, side), "reviews/model_form.html")
    return edit_plan(request, form, lambda form, data: form.change(data, side), page)


@town_view(Role.COORDINATOR)
@require_POST
def copy(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    revision = _find(actor, pk, "proposed")
    data = revision.data
    if nodes.all_nodes(data.get("existing")) and not nodes.all_nodes(data.get("proposed")):
        nodes.copy_existing(data)
        try:
            change_plan(actor, revision, revision.version, "Copied the existing model to the proposed.", data)
            messages.success(request, "Copied the existing model. Now change what the project changes.")
        except InputError as error:
            messages.error(request, error.message)
    return redirect(_address(revision, "proposed"))


def _find(actor: Actor, pk: int, side: str, kind: str = "ponds") -> Revision:
    if side not in _OTHER or kind not in KINDS:
        raise Http404
    return find_revision(actor, pk)


def _locate(
    request: HttpRequest, revision: Revision, side: str, kind: str, index: int | None
) -> tuple[int | None, Data]:
    """A posted form finds its node by name, since the list may have shifted while it was open."""
    listed = nodes.parts(revision.data.get(side), kind)
    if index is None:
        return None, {}
    if request.method != "POST":
        if index >= len(listed):
            raise Http404
        return index, listed[index]
    named = [place for place, one in enumerate(listed) if nodes.name_of(one) == request.POST.get("was", "")]
    place = index if index in named else next(iter(named), None)
    return place, {} if place is None else listed[place]


def _address(revision: Revision, side: str) -> str:
    return reverse("reviews:model", args=[revision.town.slug, revision.pk, side])


def _targets(revision: Revision, side: str, but: str = "") -> list[str]:
    """The other side's design points are offered too, since peaks are compared by name."""
    data: dict[str, Any] = revision.data
    own = [nodes.name_of(one) for kind in ("ponds", "reaches") for one in nodes.parts(data.get(side), kind)]
    points = [name for one in (side, _OTHER[side]) for name in nodes.design_points(data.get(one))]
    return [name for name in dict.fromkeys([*own, *points]) if name != but]
