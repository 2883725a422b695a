"""The pages on the ordinance as a whole: its sections, and an update of its rulebook."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law.coverage import STATUSES, Coverage, coverage
from outfall.readers.errors import InputError
from outfall.web.rules import updates
from outfall.web.rules.amendment_views import listed
from outfall.web.rules.editions import compared
from outfall.web.rules.previews import confirming, preview
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.forms import Form


@town_view(Role.READ_ONLY)
def ordinance(request: HttpRequest, actor: Actor) -> HttpResponse:
    found = coverage(actor.town.rules)
    tests = {status: (label, [one for one in found if one.status == status]) for status, label in STATUSES.items()}
    views = {"": ("All", [one for one in found if one.status])} | tests
    views["lacks"] = ("With something left to you", [one for one in found if one.lacks])
    show = request.GET.get("show", "") if request.GET.get("show") in views else ""
    sections: list[tuple[Coverage, list[Coverage]]] = []
    for one in found:
        if not one.depth or not sections:
            sections.append((one, []))
        if not show or one in views[show][1]:
            sections[-1][1].append(one)
    context = {
        "book": actor.town.rules,
        "sections": [pair for pair in sections if pair[1]],
        "views": [(key, label, len(rows)) for key, (label, rows) in views.items() if rows],
        "show": show,
        "amendments": listed(actor.town.rules, actor.today),
        "has_update": updates.is_offered(actor),
    }
    return render(request, "rules/ordinance.html", context)


@town_view(Role.ADMINISTRATOR)
def update(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = Form(request.POST or None, actor=actor)
    try:
        if "seen" in request.POST:
            with confirming(request):
                updates.adopt_update(form.once(), seen=request.POST["seen"])
                messages.success(request, "The town now works under the updated rulebook.")
                return redirect("rules:ordinance", actor.town.slug)
        proposal = updates.propose_update(actor)
    except InputError as error:
        messages.info(request, error.message)
        return redirect("rules:ordinance", actor.town.slug)
    context = {"form": form, "own": updates.own_loading(actor)} | compared(actor, proposal.law.rulebook)
    return preview(request, actor, "rules/update.html", proposal, **context)
