"""Importing a HydroCAD project. The draft travels in the confirming form, so nothing is stored until then."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.hydrology.hydrocad import MOST_BYTES, Draft, read_hydrocad
from outfall.hydrology.hydrocad_file import Gap, Note
from outfall.readers.errors import InputError
from outfall.web.reviews import hydrocad
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import Data, change_plan, find_revision
from outfall.web.reviews.workings import worked
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.forms import Form

_SALT = "reviews.hydrocad"


class UploadForm(Form):
    file = forms.FileField(label="HydroCAD project (.hcp)", widget=forms.FileInput({"accept": ".hcp"}))


class ConfirmForm(Form):
    draft = forms.CharField(widget=forms.HiddenInput, max_length=2_000_000)
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, draft: Draft, plan: Data, side: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.settings = hydrocad.settings(draft, plan)
        for one in self.settings:
            now = f"The plan has {one.ours}. A change applies to both models." if one.ours else ""
            self._offer(one.key, f"Use the file's {one.label}, {one.theirs}", now, ticked=not one.ours)
        if hydrocad.depths(draft):
            claimed = isinstance(plan.get("claimed"), dict) and plan["claimed"].get("rainfall_in")
            note = "They are checked against the plan's rainfall, and do not replace it."
            note += " This replaces the applicant's depths that were entered before." * bool(claimed)
            self._offer("claim_rain", "Record the file's depths as the applicant's rainfall", note, ticked=not claimed)
        self.strays = hydrocad.strays(draft, plan, side)
        if self.strays:
            label = f"Remove the figures entered for {', '.join(self.strays)}, which the file does not have"
            note = "These are the applicant's results or permissible velocities. Kept, they can stop the review."
            self._offer("drop_strays", label, note, ticked=True)

    def _offer(self, name: str, label: str, note: str, *, ticked: bool) -> None:
        self.fields[name] = forms.BooleanField(label=label, help_text=note, initial=ticked, required=False)


@town_view(Role.COORDINATOR)
def upload(request: HttpRequest, actor: Actor, pk: int, side: str) -> HttpResponse:
    if side not in ("existing", "proposed"):
        raise Http404
    revision = find_revision(actor, pk)
    if "draft" in request.POST:
        if draft := _unpacked(request.POST["draft"]):
            return _confirm(request, actor, revision, side, draft)
        messages.error(request, "The draft did not come back whole, so nothing was saved. Choose the file again.")
        return redirect(request.path)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            draft = read_hydrocad(form.cleaned_data["file"].read(MOST_BYTES + 1))
        except InputError as error:
            form.add_error("file", error.message)
        else:
            return _confirm(request, actor, revision, side, hydrocad.in_plain_words(draft))
    return render(request, "reviews/hydrocad.html", {"revision": revision, "tab": "plan", "side": side, "form": form})


def _unpacked(text: str) -> Draft | None:
    try:
        plain = signing.loads(text, salt=_SALT)
    except signing.BadSignature:
        return None
    return Draft(plain["model"], [Gap(**one) for one in plain["gaps"]], [Note(**one) for one in plain["notes"]])


def _confirm(request: HttpRequest, actor: Actor, revision: Revision, side: str, draft: Draft) -> HttpResponse:
    data = revision.data
    initial = {"draft": signing.dumps(draft.plain(), salt=_SALT, compress=True), "version": revision.version}
    posted = request.POST if "draft" in request.POST else None
    form = ConfirmForm(posted, actor=actor, draft=draft, plan=data, side=side, initial=initial)
    if form.is_valid():
        with form.catching():
            chosen = form.cleaned_data
            keys = [one.key for one in form.settings if chosen[one.key]]
            changed = hydrocad.taken(draft, data, side, keys, claim_rain=bool(chosen.get("claim_rain")))
            if chosen.get("drop_strays"):
                changed = hydrocad.without(changed, side, form.strays)
            what = f"Imported the {side} model from a HydroCAD project."
            change_plan(form.once(), revision, chosen["version"], what, changed)
            messages.success(request, f"The {side} model is imported.")
            return redirect("reviews:flows", actor.town.slug, revision.pk)
    review = worked(actor.town, {"rainfall": data.get("rainfall")}).review
    rain = review.site.rain.depths_in if review and review.site.rain else {}
    context = {
        "revision": revision,
        "tab": "plan",
        "side": side,
        "form": form,
        "draft": draft,
        "nodes": hydrocad.node_rows(draft),
        "storms": hydrocad.storm_rows(draft, rain),
        "has_rain": bool(rain),
        "replaces": bool(data.get(side)),
    }
    return render(request, "reviews/hydrocad_draft.html", context)
