"""The list of projects, taking a plan in, and giving its file out."""

from typing import Any

from django.contrib import messages
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.reviews import plans
from outfall.web.reviews.desk_words import tally
from outfall.web.reviews.intake import IntakeForm
from outfall.web.reviews.models import Project, Revision
from outfall.web.reviews.planfiles import plan_file
from outfall.web.reviews.workings import counts_of
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.downloads import as_file
from outfall.web.ui.lists import matching, paged

_PAGE_SIZE = 20


@town_view(Role.READ_ONLY)
def projects(request: HttpRequest, actor: Actor) -> HttpResponse:
    plans.require_standards(actor)
    query = request.GET.get("q", "").strip()
    every, archived = Project.objects.visible_to(actor), "archived" in request.GET and not query
    found = every.filter(matching(query, "name")) if query else every.filter(archived=archived)
    ordered = found.annotate(last=Max("revisions__received_on")).order_by("-last", "-pk")
    if file := exported(request, actor, _EXPORTED, ordered):
        return file
    page = paged(request, ordered, _PAGE_SIZE)
    context = {"rows": _rows(actor, list(page)), "page": page, "query": query, "archived": archived}
    return render(request, "reviews/list.html", context | {"archived_count": every.filter(archived=True).count()})


def _rows(actor: Actor, projects: list[Project]) -> list[dict[str, Any]]:
    revisions = Revision.objects.visible_to(actor).filter(project__in=[one.pk for one in projects])
    latest = {one.project_id: one for one in revisions.select_related("project", "town").prefetch_related("letters")}
    return [
        {
            "revision": (revision := latest[project.pk]),
            "facts": (data := revision.data).get("project"),
            "tally": tally(counts_of(actor.town, data)),
            "letter": max(revision.letters.all(), key=lambda one: one.pk, default=None),
        }
        for project in projects
    ]


_EXPORTED = Layout(
    "Plans",
    {
        "Project": "revision.project.name",
        "Address": "facts.address",
        "Applicant": "facts.applicant",
        "Latest revision": "revision.number",
        "Received": "revision.received_on",
        "Findings": lambda row: [f"{mark.label}: {mark.number}" for mark in row["tally"]],
        "Comment letter issued": "letter.issued_at",
        "Archived": "revision.project.archived",
    },
    prepare=_rows,
)


@town_view(Role.COORDINATOR)
@require_POST
def archive(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    archived = "back" not in request.POST
    revision = plans.set_archived(actor, plans.find_revision(actor, pk), archived=archived)
    messages.success(request, f"{revision.project} is {'archived' if archived else 'back on the list of plans'}.")
    return redirect("reviews:list", actor.town.slug) if archived else redirect(revision)


@town_view(Role.COORDINATOR)
def intake(request: HttpRequest, actor: Actor, pk: int | None = None) -> HttpResponse:
    """Starts a project or, given one of its revisions, adds the next."""
    plans.require_standards(actor)
    last = None if pk is None else plans.find_revision(actor, pk).project.revisions.last()
    form = IntakeForm(request.POST or None, request.FILES or None, actor=actor, after=last)
    sender = form.once()
    if form.is_valid():
        with form.catching():
            day = form.cleaned_data["received_on"]
            if last:
                revision = plans.add_revision(sender, last.project, day, form.plan)
            else:
                revision = plans.start_project(sender, form.plan["project"]["name"], day, form.plan)
            messages.success(request, f"The review of revision {revision.number} is started.")
            for note in form.notes:
                messages.warning(request, note)
            return redirect(revision)
    return render(request, "reviews/intake.html", {"form": form, "last": last})


@town_view(Role.READ_ONLY)
def download(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    revision = plans.find_revision(actor, pk)
    return yaml_response(plan_file(actor.town, revision.data), revision)


def yaml_response(text: str, revision: Revision) -> HttpResponse:
    return as_file(text, f"{revision.file_stem}.yaml", "application/yaml")
