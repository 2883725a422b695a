"""The staff's two questions to the rulebook, for anyone. No property's file is read, and nothing is saved."""

from django.http import HttpRequest, HttpResponse

from outfall.web.matters.allowed import interview
from outfall.web.matters.views.allowed import question_context, verdict_context
from outfall.web.matters.views.allowed_query import read_query
from outfall.web.public.views.outside import public_view, show
from outfall.web.reviews.views.permit import PermitForm, answer_context
from outfall.web.towns.access import Actor


@public_view()
def allowed(request: HttpRequest, actor: Actor) -> HttpResponse:
    town = actor.town
    query = read_query(request, town.rules)
    progress = interview(town.rules, town.readings, query.answers)
    if progress.waiting:
        name, context = "question", question_context(request, town, query, progress)
    else:
        name, context = "verdict", verdict_context(town, query, progress)
    return show(request, actor, f"matters/allowed_{name}.html", context | {"is_guidance": True})


@public_view()
def permit(request: HttpRequest, actor: Actor) -> HttpResponse:
    rules = actor.town.rules
    if rules.review is None or not rules.standards:
        return show(request, actor, "public/no_permit.html", {"is_guidance": True})
    form = PermitForm(request.GET or None, rule=rules.review.permit)
    answer = answer_context(rules, form) if form.is_valid() else {}
    return show(request, actor, "reviews/permit.html", {"form": form, "is_guidance": True, **answer})
