from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.web.reviews.desk_words import plain_fault
from outfall.web.reviews.flows import chapters
from outfall.web.reviews.hydrocad import gaps_left
from outfall.web.reviews.plans import find_revision
from outfall.web.reviews.workings import worked
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.READ_ONLY)
def flows(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    revision = find_revision(actor, pk)
    found = worked(actor.town, revision.data)
    context = {
        "revision": revision,
        "tab": "flows",
        "fault": plain_fault(found.fault) if found.fault else "",
        "gaps": gaps_left(revision.data),
        "chapters": chapters(found.review) if found.review else [],
        "lacking": found.review and found.review.site.lacking("existing", "proposed"),
    }
    return render(request, "reviews/flows.html", context)
