from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html

from outfall.web.matters.paper import enter_paper_case
from outfall.web.matters.paper_forms import PaperForm
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.COORDINATOR)
def paper(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = PaperForm(request.POST or None, request.FILES or None, actor=actor, initial={"assignee": actor.user})
    # Checking the form is also what stores its scans, so it comes first even when a row is only being added.
    if form.is_valid() and not form.more:
        with form.catching():
            matter = enter_paper_case(form.once(), **form.details())
            link = format_html('<a class="alert-link" href="{}">Enter the next paper case</a>', request.path)
            messages.success(request, format_html("{} is entered, with its deadlines worked out. {}", matter, link))
            return redirect(matter)
    return render(request, "matters/paper.html", {"form": form, "most_files": settings.DATA_UPLOAD_MAX_NUMBER_FILES})
