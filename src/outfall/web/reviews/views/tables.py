"""The page of treatment tables, and their files."""

from collections import Counter

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from outfall.hydrology.treatment.sheets import MAX_BYTES
from outfall.hydrology.treatment.tables import LABELS, WHOLE_CURVES, Tables, rows_lost
from outfall.web.reviews.models import TableChange
from outfall.web.reviews.plans import require_standards
from outfall.web.reviews.tables import own_texts, replace_table, restore_table, shipped_with, tables_of
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.downloads import as_file
from outfall.web.ui.fields import LineField
from outfall.web.ui.forms import Form


class TableForm(Form):
    file = forms.FileField(
        label="Table file", help_text="In CSV. Each curve in it replaces that whole curve, and the others stay."
    )
    verified = LineField(
        label="Document it was checked against",
        required=False,
        help_text="This marks every figure in the file as verified. Leave out any whole curve you did not check.",
    )


@town_view(Role.READ_ONLY)
def tables(request: HttpRequest, actor: Actor) -> HttpResponse:
    require_standards(actor)
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    form = TableForm(request.POST or None, request.FILES or None, actor=actor)
    sender = form.once()
    if form.is_valid():
        with form.catching():
            content = form.cleaned_data["file"].read(MAX_BYTES + 1)
            before = tables_of(actor.town)
            change = replace_table(sender, content, form.cleaned_data["verified"] or None)
            told = f"{change.label}. {change.summary} Every review now uses this table."
            if rows_lost(before, tables_of(actor.town)):
                messages.warning(request, f"{told} {WHOLE_CURVES}")
            else:
                messages.success(request, told)
            return redirect(change)
    own = own_texts(actor.town)
    in_use = shipped_with(*own.values())
    rows = [
        {
            "name": name,
            "label": label,
            "own": name in own,
            "sources": list(Counter(one.source for one in in_use.of(name) for _ in one.points).items()),
        }
        for name, label in LABELS.items()
    ]
    changes = TableChange.objects.visible_to(actor).select_related("changed_by").defer("text").order_by("-pk")
    return render(request, "reviews/tables.html", {"form": form, "rows": rows, "history": changes})


@town_view(Role.COORDINATOR)
@require_POST
def restore(request: HttpRequest, actor: Actor, table: str) -> HttpResponse:
    _require_table(actor, table)
    restore_table(actor, table)
    messages.success(request, f"{LABELS[table]}. Every review now uses the shipped table.")
    return redirect("reviews:tables", actor.town.slug)


@town_view(Role.READ_ONLY)
def download(request: HttpRequest, actor: Actor, table: str) -> HttpResponse:
    _require_table(actor, table)
    return _csv(tables_of(actor.town), table)


@town_view(Role.READ_ONLY)
def download_earlier(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    require_standards(actor)
    change = get_object_or_404(TableChange.objects.visible_to(actor), pk=pk)
    return _csv(shipped_with(change.text), change.table)


def _require_table(actor: Actor, table: str) -> None:
    require_standards(actor)
    if table not in LABELS:
        raise Http404


def _csv(held: Tables, table: str) -> HttpResponse:
    """Named as ``--tables`` expects, and with the mark without which Excel misreads a § in a source."""
    return as_file(held.text(table).encode("utf-8-sig"), f"{table}.csv", "text/csv; charset=utf-8")
