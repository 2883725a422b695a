from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from outfall.web.integrity import running
from outfall.web.integrity.checking import SHORTEST_SEAL, read_seal
from outfall.web.integrity.models import Check
from outfall.web.integrity.report import ADVICE, PARTS
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.forms import Form


class CheckForm(Form):
    seal = forms.CharField(
        label="A seal that you noted earlier",
        required=False,
        max_length=200,
        help_text=f"The first {SHORTEST_SEAL} characters are enough. The check then shows that the log still holds it.",
    )


@town_view(Role.ADMINISTRATOR)
def check(request: HttpRequest, actor: Actor) -> HttpResponse:
    last = Check.objects.visible_to(actor).first()
    work = None
    if last and last.running:
        done = list(PARTS).index(last.part)
        work = {"step": f"Checking: {PARTS[last.part].lower()}", "percent": 10 + 100 * done // len(PARTS)}
    if "progress" in request.GET:
        return JsonResponse(work or {"done": True})
    form = CheckForm(request.POST if request.method == "POST" else None, actor=actor)
    if form.is_valid():
        with form.catching():
            running.start(actor, seal=read_seal(form.cleaned_data["seal"]), repair="repair" in request.POST)
            return redirect("integrity:check", actor.town.slug)
    context: dict[str, object] = {"form": form, "last": last, "work": work}
    if last and (report := last.report):
        context["parts"] = [(label, report["checked"][part], report["found"][part]) for part, label in PARTS.items()]
        context["seal"] = [report["seal"][start : start + 8] for start in range(0, 64, 8)]
        context["advice"] = ADVICE if sum(report["found"].values()) > report["repairable"] else ""
    return render(request, "integrity/check.html", context)
