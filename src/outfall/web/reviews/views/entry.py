"""The plan tab and its forms."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.web.reviews.editing import Page, PlanForm, edit_plan
from outfall.web.reviews.entry.checklists import ContentsForm, ProvisionsForm
from outfall.web.reviews.entry.figures import NodeClaimsForm, SiteClaimsForm, VelocitiesForm
from outfall.web.reviews.entry.keyed import KeyedForm
from outfall.web.reviews.entry.practices import PracticeForm, listed, name_of, with_none, without
from outfall.web.reviews.entry.project import FactsForm
from outfall.web.reviews.entry.storms import StormsForm
from outfall.web.reviews.entry.summary import summary
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import find_revision
from outfall.web.reviews.strays import without_strays
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

_FORM = "reviews/edit_keyed.html"


@town_view(Role.READ_ONLY)
def plan(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    revision = _revision(actor, pk)
    return render(request, "reviews/plan.html", {"revision": revision, "tab": "plan"} | summary(revision))


@town_view(Role.COORDINATOR)
def facts(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    return _edit(request, actor, pk, FactsForm, "The project", "Changed the project's facts.")


@town_view(Role.COORDINATOR)
def storms(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    return _edit(request, actor, pk, StormsForm, "Rainfall and method", "Changed the rainfall and method.")


@town_view(Role.COORDINATOR)
def contents(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    return _edit(request, actor, pk, ContentsForm, "Contents of the plan", "Changed the checklist of contents.")


@town_view(Role.COORDINATOR)
def provisions(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    return _edit(request, actor, pk, ProvisionsForm, "What the plan provides", "Changed what the plan provides.")


@town_view(Role.COORDINATOR)
def velocities(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    return _edit(request, actor, pk, VelocitiesForm, "Permissible velocities", "Changed the permissible velocities.")


@town_view(Role.COORDINATOR)
def claimed(request: HttpRequest, actor: Actor, pk: int, side: str | None = None) -> HttpResponse:
    what = "Changed the applicant's figures."
    if side is None:
        return _edit(request, actor, pk, SiteClaimsForm, "The applicant's rainfall and treatment", what)
    page = request.GET.get("page", "1")
    if side not in ("existing", "proposed") or not (page.isdecimal() and len(page) < 5 and int(page)):
        raise Http404
    heading = f"The applicant's figures, {side} conditions"
    return _edit(request, actor, pk, NodeClaimsForm, heading, what, side=side, page=int(page))


@town_view(Role.COORDINATOR)
def practice(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """A practice is found by its name, which stays true when another is added or removed."""
    name = _practice_named(request, actor, pk)
    if name is None:
        added = " ".join(request.POST.get("id", "").split())
        return _edit(request, actor, pk, PracticeForm, "Add a practice", f"Added practice {added}.")
    return _edit(request, actor, pk, PracticeForm, f"Practice {name}", f"Changed practice {name}.", name=name)


@town_view(Role.COORDINATOR)
def remove_practice(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    if (name := _practice_named(request, actor, pk)) is None:
        raise Http404
    form = PlanForm(request.POST or None, actor=actor, revision=_revision(actor, pk))
    page = Page(f"Remove practice {name}?", f"Removed practice {name}.", template="reviews/edit_confirm.html")
    text = "A practice that drains to it becomes the last of its series. A pond of the same name stays in the model."
    return edit_plan(request, form, lambda _, data: without(data, name), page, text=text, button="Remove it")


@town_view(Role.COORDINATOR)
def no_practices(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    form = PlanForm(request.POST or None, actor=actor, revision=_revision(actor, pk))
    page = Page(
        "No treatment practices?", "Recorded that there are no practices.", template="reviews/edit_confirm.html"
    )
    text = "The findings on treatment will then be decided on a site that treats nothing."
    return edit_plan(request, form, lambda _, data: with_none(data), page, text=text, button="The plan has none")


@town_view(Role.COORDINATOR)
def clear_strays(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    revision = _revision(actor, pk)
    form = PlanForm(request.POST or None, actor=actor, revision=revision)
    what = "Cleared the entries for what is not in the model."
    page = Page("Clear these entries?", what, revision.get_absolute_url(), "reviews/edit_confirm.html")
    text = f"This clears {'; '.join(revision.strays) or 'nothing'}. The rest of the plan stays as it is."
    return edit_plan(request, form, lambda _, data: without_strays(data), page, text=text, button="Clear them")


def _revision(actor: Actor, pk: int) -> Revision:
    if actor.town.rules.review is None:
        raise Http404
    return find_revision(actor, pk)


def _practice_named(request: HttpRequest, actor: Actor, pk: int) -> str | None:
    """A form that is sent is answered even if its practice has since gone, so that what was typed is kept."""
    name = request.GET.get("name")
    if name is not None and not request.POST and name not in map(name_of, listed(_revision(actor, pk).data)):
        raise Http404
    return name


def _edit(
    request: HttpRequest, actor: Actor, pk: int, kind: type[KeyedForm], heading: str, what: str, **keys: Any
) -> HttpResponse:
    form = kind(request.POST or None, request.FILES or None, actor=actor, revision=_revision(actor, pk), **keys)
    return edit_plan(request, form, kind.change, Page(heading, what, template=_FORM))
