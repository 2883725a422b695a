"""What every public page shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from outfall.web.public.actions import resident
from outfall.web.public.calls import calls_of
from outfall.web.public.models import Page
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Town

View = Callable[..., HttpResponse]
FRAME = "public/frame.html"


def public_view(*, when_off: bool = False) -> Callable[[View], View]:
    """The view is called with ``(request, actor, ...)``. No cookie is set or heeded, so there is nothing to forge."""

    def decorate(view: View) -> View:
        @csrf_exempt
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
            actor = resident(get_object_or_404(Town, slug=slug), timezone.now())
            request.public_page = page = Page.of(actor.town)  # type: ignore[attr-defined]
            with timezone.override(actor.town.zone):
                if page.is_on or when_off:
                    response = view(request, actor, **kwargs)
                else:
                    response = show(request, actor, "public/off.html", {"calls": calls_of(actor)}, status=404)
            # A form that a cache shared would share its key.
            response["Cache-Control"] = "private, no-cache"
            return response

        return guarded

    return decorate


def show(request: HttpRequest, actor: Actor, name: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    """The template gets no actor and no user, so it cannot draw what is for staff."""
    common = {"town": actor.town, "now": actor.now, "frame": FRAME, "request": {"path": request.path}}
    page = request.public_page  # type: ignore[attr-defined]
    return HttpResponse(render_to_string(name, {**common, "public": page, **context}), status=status)
