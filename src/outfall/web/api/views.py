"""The pages on which tokens are made and revoked, and the way in to the API."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from outfall.web.api import tokens
from outfall.web.api.forms import TokenForm
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.lists import paged

_COLUMNS = {"Name": "name", "Acts as": "user.name", "May": "purposes", "Made": "made_at", "Last day": "expires_on"}
TOKENS = Layout("API tokens", {**_COLUMNS, "Last used": "used_at", "Revoked": "revoked_at"})


@town_view(Role.READ_ONLY)
def token_list(request: HttpRequest, actor: Actor) -> HttpResponse:
    listed = tokens.listed(actor)
    if file := exported(request, actor, TOKENS, listed):
        return file
    page = paged(request, listed)
    rows = [(token, token.ended(actor.today)) for token in page]
    return render(request, "api/tokens.html", {"page": page, "rows": rows})


@town_view(Role.READ_ONLY)
@never_cache
def make(request: HttpRequest, actor: Actor) -> HttpResponse:
    """The secret is in the answer to the form and nowhere else, not even in the session."""
    form = TokenForm(request.POST or None, actor=actor)
    if request.method == "POST" and form.was_saved():
        messages.info(request, "That token is already made, and cannot be shown again. If it is lost, revoke it.")
        return redirect("api:tokens", actor.town.slug)
    if form.is_valid():
        with form.catching():
            token = tokens.make_token(form.once(), secret := tokens.new_secret(), **form.cleaned_data)
            context = {"token": token, "secret": secret, "site": request.build_absolute_uri("/")}
            return render(request, "api/made.html", context)
    return render(request, "api/make.html", {"form": form})


@town_view(Role.READ_ONLY)
@require_POST
def revoke(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    token = get_object_or_404(tokens.listed(actor), pk=pk)
    tokens.revoke_token(actor, token)
    messages.success(request, f"“{token}” no longer works.")
    return redirect(token)


@csrf_exempt
def v1(request: HttpRequest, rest: str = "") -> HttpResponseBase:
    """No operation reads a cookie, so none can be forged from another site."""
    from outfall.web.api.v1.routes import answer

    return answer(request, rest)
