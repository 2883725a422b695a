from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.web.matters.forms import numbered
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Matter
from outfall.web.matters.staleness import live
from outfall.web.search import finding
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

LONGEST = 200


@town_view(Role.READ_ONLY)
def search(request: HttpRequest, actor: Actor) -> HttpResponse:
    query = request.GET.get("q", "")[:LONGEST].strip()
    if not query.strip(", "):
        return render(request, "search/results.html")
    if case := Matter.objects.visible_to(actor).filter(numbered(query)).first():
        return redirect(case)
    refresh(actor.town, actor.now, live)
    context = {"query": query, "found": finding.records(actor, query), "pages": finding.pages(actor, query)}
    return render(request, "search/results.html", context)
