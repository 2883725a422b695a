"""Finding a person or a property that was entered twice, comparing the two records, and merging them."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from outfall.web.matters.index import refresh
from outfall.web.places import likeness, merging
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import LogEntry, Role
from outfall.web.ui.fields import LineField
from outfall.web.ui.forms import Form
from outfall.web.ui.lists import PAGE_SIZE, matching


@dataclass(frozen=True)
class Kind:
    model: Any
    noun: str
    plural: str
    searched: tuple[str, ...]


KINDS = {
    "people": Kind(Person, "person", "people", ("name", "mailing_address")),
    "properties": Kind(Property, "property", "properties", ("address", "parcel")),
}


class MergeForm(Form):
    keep = forms.Field()
    reason = LineField(
        label="How do you know that they are the same?",
        max_length=merging.LONGEST_REASON,
        help_text="A few words, for the log.",
    )

    def __init__(self, *args: Any, actor: Actor, pair: list[Any]) -> None:
        super().__init__(*args, actor=actor, initial={"keep": pair[0].pk})
        self.fields["keep"] = forms.TypedChoiceField(
            label="Which record is kept?",
            help_text="New letters use its spelling. It takes from the other any detail that it lacks.",
            choices=[(one.pk, f"{order}: {one}") for order, one in zip(("First", "Second"), pair, strict=True)],
            coerce=int,
            widget=forms.RadioSelect,
        )


class SeparateForm(Form):
    reason = LineField(label="Why are they not the same?", max_length=merging.LONGEST_REASON)


@town_view(Role.COORDINATOR)
def doubles(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    find = likeness.pairs_of_people if kind == "people" else likeness.pairs_of_properties
    apart = likeness.told_apart(LogEntry.objects.visible_to(actor), KINDS[kind].model)
    keys = list(dict.fromkeys(islice((pair for pair in find(actor) if pair not in apart), PAGE_SIZE + 1)))
    rows = KINDS[kind].model.objects.visible_to(actor).in_bulk({pk for pair in keys for pk in pair})
    pairs = [(rows[one], rows[other]) for one, other in keys[:PAGE_SIZE]]
    return render(request, "places/doubles.html", {"kind": KINDS[kind], "pairs": pairs, "more": keys[PAGE_SIZE:]})


@town_view(Role.COORDINATOR)
def choose(request: HttpRequest, actor: Actor, kind: str, pk: int) -> HttpResponse:
    rows = KINDS[kind].model.objects.visible_to(actor)
    record = get_object_or_404(rows, pk=pk)
    if query := request.GET.get("q", "").strip():
        found = rows.filter(matching(query, *KINDS[kind].searched)).exclude(pk=pk)[:PAGE_SIZE]
    else:
        found = likeness.others_like(actor, record)
    context = {"kind": KINDS[kind], "record": record, "found": found, "query": query}
    return render(request, "places/merge_choose.html", context)


@town_view(Role.COORDINATOR)
def merge(request: HttpRequest, actor: Actor, kind: str, pk: int, other: int) -> HttpResponse:
    pair = [get_object_or_404(KINDS[kind].model.objects.with_merged(actor), pk=key) for key in sorted((pk, other))]
    form = MergeForm(request.POST or None, actor=actor, pair=pair)
    if "different" in request.POST:
        with form.catching():
            merging.tell_apart(form.once(), *pair)
            messages.success(request, "Outfall will not suggest this pair again.")
            return redirect(pair[0])
    elif form.is_valid():
        with form.catching():
            duplicate, kept = sorted(pair, key=lambda one: one.pk == form.cleaned_data["keep"])
            effects = merging.merge(form.once(), duplicate, into=kept, reason=form.cleaned_data["reason"])
            messages.success(request, " ".join(["The two records are now one.", *effects]))
            return redirect(kept)
    if gone := next((one for one in pair if one.merged_into_id), None):
        return redirect(gone)
    refresh(actor.town, actor.now)
    context = {
        "kind": KINDS[kind],
        "form": form,
        "pair": pair,
        "sides": [(one, merging.cases_of(one).select_related("place").defer("search_text")) for one in pair],
        "obstacle": merging.obstacle(*pair),
        "shared": [rows[0].matter for rows in merging.shared_cases(*pair).values()] if kind == "people" else [],
    }
    return render(request, "places/merge.html", context)


@town_view(Role.COORDINATOR)
def separate(request: HttpRequest, actor: Actor, kind: str, pk: int) -> HttpResponse:
    record = get_object_or_404(KINDS[kind].model.objects.with_merged(actor), pk=pk)
    form = SeparateForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            effects = merging.separate(form.once(), record, **form.cleaned_data)
            messages.success(request, " ".join(["They are two records again.", *effects]))
            return redirect(record)
    if record.merged_into_id is None:
        return redirect(record)
    return render(request, "places/separate.html", {"form": form, "record": record})
