"""Typing in and mending a laboratory's results, and linking its sites to the map."""

from django.contrib import messages
from django.db.models import Count, Max, Min
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from outfall.law import words
from outfall.web.assets.models import Asset
from outfall.web.exports.lists import exported
from outfall.web.fieldwork.filters import Filters
from outfall.web.screening import samples
from outfall.web.screening.exported import SITES
from outfall.web.screening.forms import LinkForm, SampleForm
from outfall.web.screening.models import Finding, Sample
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.lists import keyed, matching, paged

MOST_SUGGESTED = 1000


@town_view(Role.INSPECTOR)
def add(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    asset = get_object_or_404(Asset.objects.visible_to(actor), pk=pk)
    awaited = Finding.objects.visible_to(actor).filter(asset=asset, awaited=True).aggregate(day=Min("day"))["day"]
    initial = {"taken_on": request.GET.get("day", awaited), "code": request.GET.get("code")}
    form = SampleForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            return _saved(request, actor, samples.add_sample(form.once(), asset, **form.cleaned_data))
    return render(request, "screening/sample.html", {"asset": asset, "form": form})


@town_view(Role.INSPECTOR)
def mend(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    sample = get_object_or_404(Sample.objects.visible_to(actor), pk=pk)
    form = SampleForm(request.POST or None, actor=actor, sample=sample)
    if form.is_valid():
        with form.catching():
            return _saved(request, actor, samples.mend_sample(form.once(), sample, **form.cleaned_data))
    return render(request, "screening/sample.html", {"asset": sample.asset, "sample": sample, "form": form})


def _saved(request: HttpRequest, actor: Actor, sample: Sample) -> HttpResponse:
    messages.success(request, "The results are saved.")
    if sample.asset is None:
        return redirect("screening:sites", actor.town.slug)
    return redirect(
        Finding.objects.visible_to(actor).filter(asset=sample.asset, day=sample.taken_on).first() or sample.asset
    )


@town_view(Role.READ_ONLY)
def sites(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        actor.require(Role.INSPECTOR)
    unlinked = Sample.objects.visible_to(actor).filter(asset=None)
    form = LinkForm(request.POST or None, actor=actor)
    # A site goes by one of its samples, since a form would not send its name back letter for letter.
    first = keyed(Sample.objects.visible_to(actor), request.POST.get("site"))
    if form.is_valid() and first and first.site:
        with form.catching():
            count = samples.link_site(form.once(), first.site, asset := form.cleaned_data["asset"])
            messages.success(request, f"Linked {words.count(count, 'sample')} to {words.lower_first(str(asset))}.")
            return redirect(request.get_full_path())
    filters = Filters(request.GET, actor)
    unlinked = unlinked.filter(matching(filters.get("q"), "site", "code"))
    days = {"since": Min("taken_on"), "until": Max("taken_on")}
    rows = unlinked.values("site").annotate(count=Count("pk"), first=Min("pk"), **days).order_by("site")
    if file := exported(request, actor, SITES, rows):
        return file
    outfalls = Asset.objects.visible_to(actor).filter(kind=Asset.Kind.OUTFALL, retired=False).exclude(name="")
    context = {
        "filters": filters,
        "page": paged(request, rows),
        "form": form,
        "failed": first,
        "nameless": unlinked.filter(site="").order_by("-taken_on", "pk")[:20],
        "outfalls": outfalls.order_by("name").values_list("name", "location")[:MOST_SUGGESTED],
    }
    return render(request, "screening/sites.html", context)
