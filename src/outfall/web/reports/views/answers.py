"""The pages on which staff answer a report's questions, and file it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from outfall.law import words
from outfall.ms4.reports.values import NOT_THE_FORM, Figure, number
from outfall.web.reports import actions, forms
from outfall.web.reports.drafts import Draft
from outfall.web.reports.filings import fingerprint
from outfall.web.reports.views.reading import draft_of, filings_of
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.forms import Form


def _figure(draft: Draft, name: str) -> Figure:
    if not ((question := draft.outline.questions.get(name)) and question.is_figure):
        raise Http404
    return draft.figure(name)


def _version(draft: Draft, name: str | None) -> int:
    return own.version if name and (own := draft.own(name)) else 0


def _back(request: HttpRequest, draft: Draft, name: str | None) -> str:
    """To the list of what is unanswered, for someone who is working down it."""
    if "unanswered" in request.GET:
        return reverse("reports:unanswered", args=[draft.actor.town.slug, draft.year])
    return reverse("reports:draft", args=[draft.actor.town.slug, draft.year]) + (f"#q-{name}" if name else "")


@town_view(Role.COORDINATOR)
def override(request: HttpRequest, actor: Actor, year: int, name: str) -> HttpResponse:
    figure = _figure(draft := draft_of(actor, year), name)
    initial = {"version": _version(draft, name), "reason": figure.reason}
    initial["value"] = "" if figure.entered is None else number(figure.entered)
    form = forms.OverrideForm(request.POST or None, actor=actor, initial=initial)
    form.fields["value"].help_text = f"In {figure.unit}." if figure.unit else ""
    if form.is_valid():
        with form.catching():
            actions.override(form.once(), year, name, **form.cleaned_data)
            return redirect(_back(request, draft, name))
    context = {"form": form, "draft": draft, "figure": figure, "back": _back(request, draft, name)}
    return render(request, "reports/override.html", context | {"computed": figure.in_words(figure.computed)})


@town_view(Role.COORDINATOR)
@require_POST
def restore(request: HttpRequest, actor: Actor, year: int, name: str) -> HttpResponse:
    figure = _figure(draft := draft_of(actor, year), name)
    actions.use_records(actor, year, name)
    messages.success(request, f"“{figure.ask}” is again what the records give.")
    return redirect(_back(request, draft, name))


@town_view(Role.COORDINATOR)
def write(request: HttpRequest, actor: Actor, year: int, name: str | None = None) -> HttpResponse:
    """Without a ``name`` it adds a measure."""
    draft = draft_of(actor, year)
    told = draft.narratives.get(name or "")
    if told is None and (name or not any(one.measures for one in draft.outline.topics)):
        raise Http404
    initial = {"version": _version(draft, name)} | (vars(told) | {"measure": told.ask} if told else {})
    is_measure = told is None or told.is_measure
    form = (forms.MeasureForm if is_measure else forms.NarrativeForm)(
        request.POST or None, actor=actor, initial=initial
    )
    if form.is_valid():
        with form.catching():
            if name and not is_measure:
                saved = actions.write(form.once(), year, name, **form.cleaned_data)
            else:
                saved = actions.set_measure(form.once(), year, name, **form.cleaned_data)
            return redirect(_back(request, draft, saved.question))
    context = {"form": form, "draft": draft, "told": told, "back": _back(request, draft, name)}
    return render(request, "reports/write.html", context)


@town_view(Role.COORDINATOR)
@require_POST
def drop(request: HttpRequest, actor: Actor, year: int, name: str) -> HttpResponse:
    draft = draft_of(actor, year)
    if (told := draft.narratives.get(name)) and told.is_measure:
        actions.drop_measure(actor, year, name)
        messages.success(request, f"“{told.ask}” is taken out of this report and later ones.")
    return redirect(_back(request, draft, None))


@town_view(Role.READ_ONLY)
def unanswered(request: HttpRequest, actor: Actor, year: int) -> HttpResponse:
    report = draft_of(actor, year).report(lists=())
    form = forms.ConfirmationForm(request.POST or None, actor=actor, report=report)
    if form.is_valid():
        with form.catching():
            done = actions.confirm(form.once(), year, **form.cleaned_data)
            messages.success(request, f"Confirmed {words.count(done, 'answer')}.")
            return redirect(request.path)
    figures = [one for one in report.unanswered if isinstance(one, Figure)]
    told = [one for one in report.unanswered if not isinstance(one, Figure)]
    groups = {
        "empty": [one for one in figures if not one.outdated and not one.records],
        "doubtful": [one for one in figures if one.outdated or one.records],
        "carried": [one for one in told if one.carried_from],
        "unwritten": [one for one in told if not one.carried_from],
    }
    return render(request, "reports/unanswered.html", {"report": report, "form": form, **groups})


@town_view(Role.COORDINATOR)
def file(request: HttpRequest, actor: Actor, year: int) -> HttpResponse:
    amends, sent = filings_of(actor, year).exists(), request.method == "POST"
    if sent and Form(request.POST, actor=actor).was_saved() and amends:
        messages.success(request, "The report is filed.")
        return redirect(filings_of(actor, year).latest("number"))
    report = draft_of(actor, year).report(lists=() if sent else None)
    seen = "" if sent else fingerprint(report)
    form = forms.FilingForm(request.POST or None, actor=actor, initial={"seen": seen}, amends=amends, report=report)
    if form.is_valid():
        with form.catching():
            filing = actions.file_report(form.once(), year, **form.cleaned_data)
            messages.success(request, "The report is filed. Use its files to fill in the state's form.")
            return redirect(filing)
        report = draft_of(actor, year).report()
        form.data = form.data.dict() | {"seen": fingerprint(report)}
    return render(
        request, "reports/file.html", {"form": form, "report": report, "amends": amends, "note": NOT_THE_FORM}
    )
