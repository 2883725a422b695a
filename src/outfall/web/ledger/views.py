from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from outfall.web.matters.journal import find
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.READ_ONLY)
def matter(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    return redirect(find(actor, pk))
