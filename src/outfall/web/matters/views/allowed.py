"""The pages of "Is this allowed?". The answers travel in the address, so Back, bookmarks and links all work."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html

from outfall.law.schema.approvals import SOURCE
from outfall.law.schema.procedure import FieldRule
from outfall.law.values import Value, show_value
from outfall.web.approvals.consulting import PlaceFile, moment_in_question
from outfall.web.matters.actions import VERDICTS
from outfall.web.matters.allowed import (
    DAY,
    PLACE,
    Interview,
    already_kept,
    interview,
    keep_once,
    open_with_verdict,
    texts,
)
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.forms import PlaceField
from outfall.web.matters.journal import find
from outfall.web.matters.models import Matter
from outfall.web.matters.step_forms import YES_NO, rule_field
from outfall.web.matters.views.allowed_query import ASK, SUMMARY, Query, find_place, read_query
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role, Town
from outfall.web.ui.fields import DateField, TextField
from outfall.web.ui.forms import Form


class OpenForm(Form):
    place = forms.Field()
    summary = TextField(label="What is happening?", max_length=2000, rows=2, help_text="A few words are enough.")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["place"] = PlaceField(actor)


@town_view(Role.READ_ONLY)
def allowed(request: HttpRequest, actor: Actor) -> HttpResponse:
    query = read_query(request, actor.town.rules)
    progress = _at_address(actor, query, query.setting.get(PLACE, ""))
    if request.method == "POST":
        actor.require(Role.INSPECTOR)
    if progress.waiting or query.ask in progress.filed:
        return _question(request, actor, query, progress)
    source = progress.source and show_value(actor.town.rules.discharges.facts[SOURCE], progress.source)
    initial = {"summary": query.setting.get(SUMMARY, source), "place": query.setting.get(PLACE)}
    form = OpenForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        typed = form.cleaned_data
        there = _at_address(actor, query, typed["place"])
        if there.answered_by != progress.answered_by and not form.was_saved():
            link = query.for_another_file(actor.town.rules).link(
                more={PLACE: typed["place"], SUMMARY: typed["summary"]}
            )
            cause = 'What is on file there could change this verdict. <a href="{}">Ask again with its file.</a>'
            form.add_error(None, format_html(cause, link))
        else:
            with form.catching():
                matter = open_with_verdict(
                    actor.once(form.key, [query.answers, typed]), there.facts, _basis(query, there), **typed
                )
                messages.success(request, f"{matter} is open, with the verdict kept on it.")
                return redirect(matter)
    return _verdict(request, actor, query, progress, form=form)


@town_view(Role.INSPECTOR)
def case_allowed(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter, query = find(actor, pk), read_query(request, actor.town.rules)
    at = query.moment(actor, moment_in_question(Dossier.load(matter)))
    file = PlaceFile.read(actor.town, matter.place, at, actor.now)
    progress = interview(actor.town.rules, actor.town.readings, query.answers, file)
    if progress.waiting or query.ask in progress.filed:
        return _question(request, actor, query, progress, matter)
    form, basis = Form(request.POST if request.method == "POST" else None, actor=actor), _basis(query, progress)
    if form.is_valid():
        with form.catching():
            keep_once(actor, matter, progress.facts, basis)
            messages.success(request, "The verdict is kept on this case.")
            return redirect(matter)
    kept = already_kept(actor, matter, progress.facts, basis)
    return _verdict(request, actor, query, progress, form=form, matter=matter, kept=kept)


def _at_address(actor: Actor, query: Query, address: str) -> Interview:
    place = find_place(actor, address)
    file = PlaceFile.read(actor.town, place, query.moment(actor, actor.now), actor.now) if place else None
    return interview(actor.town.rules, actor.town.readings, query.answers, file)


def _basis(query: Query, progress: Interview) -> dict[str, Any]:
    """With the day that staff chose, so that going over the answers reads the file as of that day again."""
    basis = progress.basis()
    if basis and DAY in query.setting and DAY not in query.faults:
        basis["query"][DAY] = basis["day"]
    return basis


def _question(
    request: HttpRequest, actor: Actor, query: Query, progress: Interview, matter: Matter | None = None
) -> HttpResponse:
    context = question_context(request, actor.town, query, progress) | _of_the_file(actor, query, progress)
    return render(request, "matters/allowed_question.html", context | {"matter": matter})


def question_context(request: HttpRequest, town: Town, query: Query, progress: Interview) -> dict[str, Any]:
    facts = town.rules.discharges.facts
    name = query.ask if query.ask in progress.filed else progress.waiting[0]
    rule = facts[name]
    choices = YES_NO if rule.type == "flag" else rule.choices.items()
    context = _shared(town, query, progress, asking=name) | {
        "rule": rule,
        "fault": query.faults.get(name),
        "choices": [(label, query.link({name: value})) for value, label in choices],
        "not_known": query.link({name: None}),
    }
    if name in progress.filed:
        context["overriding"] = (_shown(rule, progress.filed[name][0]), progress.filed[name][1])
    elif not choices:
        attrs = {"class": "form-control short", "aria-labelledby": "question", "autofocus": True, "required": True}
        attrs |= {"aria-invalid": "true", "aria-describedby": "fault"} if name in query.faults else {}
        context["box"] = rule_field(rule).widget.render(name, request.GET.get(name), attrs)
        context["carried"] = (texts(query.answers) | query.setting).items()
    elif len(progress.waiting) > 1 and set(progress.waiting) <= set(progress.verdict.assumed):
        context["also"] = [facts[other].label for other in progress.waiting[1:]]
        context["no_to_all"] = query.link(dict.fromkeys(progress.waiting, False))
    return context


def _verdict(request: HttpRequest, actor: Actor, query: Query, progress: Interview, **context: Any) -> HttpResponse:
    context |= verdict_context(actor.town, query, progress) | _of_the_file(actor, query, progress)
    return render(request, "matters/allowed_verdict.html", context)


def verdict_context(town: Town, query: Query, progress: Interview) -> dict[str, Any]:
    book, verdict = town.rules, progress.verdict
    return _shared(town, query, progress) | {
        "verdict": verdict,
        "heading": VERDICTS[verdict.verdict],
        "missing": [(book.discharges.facts[name], query.link(without=name)) for name in verdict.missing],
        "assumed": [(book.discharges.facts[name], query.link(without=name)) for name in verdict.assumed],
        "readings": [(name, book.explain(name, town.readings)) for name in verdict.readings],
        "lacking": list(progress.file.lacking(progress.source, verdict)) if progress.file else [],
    }


def _shared(town: Town, query: Query, progress: Interview, asking: str = "") -> dict[str, Any]:
    facts = town.rules.discharges.facts
    answers = []
    for name, value in progress.asked.items():
        line: dict[str, Any] = {"question": facts[name].label, "answer": _shown(facts[name], value)}
        line["url"] = query.link(without=name)
        if name in progress.filed:
            line["record"] = progress.filed[name][1]
            if progress.overrides(name):
                line["overridden"] = _shown(facts[name], progress.filed[name][0])
            else:
                line["url"] = query.link(more={ASK: name})
        answers.append(line)
    ignored = [
        f"{facts[name].label} {fault}" if name in facts else fault
        for name, fault in query.faults.items()
        if name != asking
    ]
    return {"book": town.rules, "answers": answers, "ignored": ignored, "start": query.start}


def _of_the_file(actor: Actor, query: Query, progress: Interview) -> dict[str, Any]:
    chooser = Form(initial=query.setting, actor=actor, auto_id="file_%s")
    chooser.fields[PLACE] = PlaceField(actor, required=False, help_text="")
    chooser.fields[PLACE].label = "Property"
    chooser.fields[DAY] = DateField(label="Day of the discharge", required=False)
    context = {
        "place_box": chooser[PLACE],
        "day_box": chooser[DAY],
        "typed_place": query.setting.get(PLACE),
        "given": texts(query.for_another_file(actor.town.rules).answers).items(),
    }
    if (file := progress.file) is None:
        return context
    source = progress.source
    return context | {
        "file": file,
        "in_force": [(one, file.same_day(one)) for one in (progress.in_force if source else file.in_force(None))],
        "passed_over": file.passed_over(source) if source else [],
        "elsewhere": file.elsewhere(source, actor.now),
        "has_source": bool(source),
    }


def _shown(rule: FieldRule, value: Value | None) -> str:
    return "not known" if value is None else show_value(rule, value)
