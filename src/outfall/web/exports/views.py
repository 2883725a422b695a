from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from outfall.web.exports import everything, kinds
from outfall.web.exports.downloads import large_zip
from outfall.web.exports.formats import FORMATS
from outfall.web.exports.lists import exported
from outfall.web.imports.kinds import KINDS
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.READ_ONLY)
def choose(request: HttpRequest, actor: Actor) -> HttpResponse:
    return render(request, "exports/choose.html", {"kinds": KINDS.values(), "formats": FORMATS.items()})


@town_view(Role.READ_ONLY)
def whole(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    if kind not in KINDS:
        raise Http404
    file = exported(request, actor, kinds.layout_of(actor, kind), kinds.rows_of(actor, kind))
    return file or redirect("exports:choose", actor.town.slug)


@town_view(Role.ADMINISTRATOR)
@require_POST
def whole_town(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    try:
        return large_zip(f"{actor.town.slug} everything {actor.today}.zip", lambda file: everything.write(actor, file))
    except OSError as error:
        messages.error(request, f"The server could not make the export ({error.strerror}). Tell whoever runs it.")
        return redirect("exports:choose", actor.town.slug)
