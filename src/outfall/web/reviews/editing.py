"""What every form that changes a plan shares: saving it, and showing what it would do before it is saved."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import Data, change_plan
from outfall.web.reviews.preview import preview
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role
from outfall.web.ui.forms import Form


class PlanForm(Form):
    """Carries the version of the plan that the user saw."""

    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, revision: Revision, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.revision = revision
        self.initial = {**self.initial, "version": revision.version}


AnyForm = TypeVar("AnyForm", bound=PlanForm)


@dataclass(frozen=True)
class Page:
    heading: str
    what: str
    """A sentence for the log and for the user, such as "Changed the rainfall."."""
    back: str = ""
    """Where Save and Cancel lead. The plan tab, unless given."""
    template: str = "reviews/edit.html"


def edit_plan(
    request: HttpRequest, form: AnyForm, change: Callable[[AnyForm, Data], Data], page: Page, **context: Any
) -> HttpResponse:
    """Shows ``form``, previews it or saves it.

    ``change`` is given the valid form and a copy of the plan, and returns the changed plan. It may raise InputError,
    which is shown beside the field that it names. A check against the rest of the plan belongs there and not in the
    form, so that a form sent twice does not clash with itself.
    A button named ``preview`` shows the page again unsaved. One named ``another`` saves and returns to the form.
    """
    revision, actor = form.revision, form.actor
    assert actor, "This form was made without an actor."
    back = page.back or reverse("reviews:plan", args=[actor.town.slug, revision.pk])
    live = "X-Preview" in request.headers
    changed = None
    if form.is_valid():
        with form.catching():
            if live or "preview" in request.POST:
                changed = change(form, revision.data)
            else:
                _save(form.once(), form, change, page.what)
                messages.success(request, page.what)
                return redirect(request.get_full_path() if "another" in request.POST else back)
    shown = {"form": form, "revision": revision, "preview": preview(actor.town, revision.data, changed)}
    if live:
        return render(request, "reviews/edit_preview.html", shown)
    return render(request, page.template, shown | {"tab": "plan", "heading": page.heading, "back": back} | context)


@action(Role.COORDINATOR)
def _save(actor: Actor, form: Any, change: Callable[[Any, Data], Data], what: str) -> Revision:
    return change_plan(actor, form.revision, form.cleaned_data["version"], what, change(form, form.revision.data))
