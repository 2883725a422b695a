from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


def spill_view(role: Role) -> Callable[[Callable[..., HttpResponse]], Callable[..., HttpResponseBase]]:
    """As ``town_view``, for a page that needs the rulebook's call list."""

    def decorate(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponseBase]:
        @wraps(view)
        def checked(request: HttpRequest, actor: Actor, **kwargs: Any) -> HttpResponse:
            if actor.town.rules.spills is None:
                return render(request, "spills/no_rules.html")
            return view(request, actor, **kwargs)

        return town_view(role)(checked)

    return decorate
