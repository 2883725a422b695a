"""The pages of "Is this allowed?". The answers travel in the address, so Back, bookmarks and links all work."""

from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law import Rulebook, words
from outfall.law.values import Value, day_of, read_value, show_value, text_of
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import printable
from outfall.web.matters.actions import VERDICTS
from outfall.web.matters.allowed import Answers, Interview, already_kept, interview, keep_once, open_with_verdict
from outfall.web.matters.forms import PlaceField
from outfall.web.matters.journal import find
from outfall.web.matters.models import Matter
from outfall.web.matters.step_forms import YES_NO, rule_field
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.fields import TextField
from outfall.web.ui.forms import Form

NOT_KNOWN = "not-known"
"""With its hyphen, it cannot be the name of a rulebook's choice."""


class OpenForm(Form):
    place = forms.Field()
    summary = TextField(label="What is happening?", max_length=2000, rows=2, help_text="A few words are enough.")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["place"] = PlaceField(actor)


@dataclass(frozen=True)
class Query:
    """What the address holds: the answers that can be used, and what is wrong with the rest."""

    path: str
    answers: Answers
    faults: dict[str, str]

    def link(self, change: Answers | None = None, without: str = "") -> str:
        answers = {name: value for name, value in {**self.answers, **(change or {})}.items() if name != without}
        return f"{self.path}?{urlencode(_texts(answers))}".rstrip("?")


@town_view(Role.READ_ONLY)
def allowed(request: HttpRequest, actor: Actor) -> HttpResponse:
    query = _read_query(request, actor.town.rules)
    progress = interview(actor.town.rules, actor.town.readings, query.answers)
    if request.method == "POST":
        actor.require(Role.INSPECTOR)
    if progress.waiting:
        return _question(request, actor, query, progress)
    source = progress.facts.get("source")
    initial = {"summary": source and show_value(actor.town.rules.discharges.facts["source"], source)}
    form = OpenForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            once = actor.once(form.key, [progress.facts, form.cleaned_data])
            matter = open_with_verdict(once, progress.facts, **form.cleaned_data)
            messages.success(request, f"{matter} is open, with the verdict kept on it.")
            return redirect(matter)
    return _verdict(request, actor, query, progress, form=form)


@town_view(Role.INSPECTOR)
def case_allowed(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter, query = find(actor, pk), _read_query(request, actor.town.rules)
    progress = interview(actor.town.rules, actor.town.readings, query.answers)
    if progress.waiting:
        return _question(request, actor, query, progress, matter)
    form = Form(request.POST if request.method == "POST" else None, actor=actor)
    if form.is_valid():
        with form.catching():
            keep_once(actor, matter, progress.facts)
            messages.success(request, "The verdict is kept on this case.")
            return redirect(matter)
    kept = already_kept(actor, matter, progress.facts)
    return _verdict(request, actor, query, progress, form=form, matter=matter, kept=kept)


def _question(
    request: HttpRequest, actor: Actor, query: Query, progress: Interview, matter: Matter | None = None
) -> HttpResponse:
    facts, name = actor.town.rules.discharges.facts, progress.waiting[0]
    rule = facts[name]
    choices = YES_NO if rule.type == "flag" else rule.choices.items()
    context = _shared(actor, query, progress, asking=name) | {
        "matter": matter,
        "rule": rule,
        "fault": query.faults.get(name),
        "choices": [(label, query.link({name: value})) for value, label in choices],
        "not_known": query.link({name: None}),
    }
    if not choices:
        attrs = {"class": "form-control short", "aria-labelledby": "question", "autofocus": True, "required": True}
        attrs |= {"aria-invalid": "true", "aria-describedby": "fault"} if name in query.faults else {}
        context["box"] = rule_field(rule).widget.render(name, request.GET.get(name), attrs)
        context["carried"] = _texts(query.answers).items()
    elif len(progress.waiting) > 1 and set(progress.waiting) <= set(progress.verdict.assumed):
        context["also"] = [facts[other].label for other in progress.waiting[1:]]
        context["no_to_all"] = query.link(dict.fromkeys(progress.waiting, False))
    return render(request, "matters/allowed_question.html", context)


def _verdict(request: HttpRequest, actor: Actor, query: Query, progress: Interview, **context: Any) -> HttpResponse:
    book, verdict = actor.town.rules, progress.verdict
    context |= _shared(actor, query, progress) | {
        "verdict": verdict,
        "heading": VERDICTS[verdict.verdict],
        "missing": [(book.discharges.facts[name], query.link(without=name)) for name in verdict.missing],
        "assumed": [(book.discharges.facts[name], query.link(without=name)) for name in verdict.assumed],
        "readings": [(name, book.explain(name, actor.town.readings)) for name in verdict.readings],
    }
    return render(request, "matters/allowed_verdict.html", context)


def _shared(actor: Actor, query: Query, progress: Interview, asking: str = "") -> dict[str, Any]:
    facts = actor.town.rules.discharges.facts
    answers = [
        (facts[name].label, "not known" if value is None else show_value(facts[name], value), query.link(without=name))
        for name, value in progress.asked.items()
    ]
    ignored = [
        f"{facts[name].label} {fault}" if name in facts else fault
        for name, fault in query.faults.items()
        if name != asking
    ]
    return {"book": actor.town.rules, "answers": answers, "ignored": ignored}


def _read_query(request: HttpRequest, book: Rulebook) -> Query:
    answers: dict[str, Value | None] = {}
    faults = {}
    for name, text in request.GET.dict().items():
        try:
            answers[name] = _read_answer(book, name, text.strip())
        except InputError as error:
            faults[name] = printable(error.message)
    return Query(request.path, answers, faults)


def _read_answer(book: Rulebook, name: str, text: str) -> Value | None:
    if (rule := book.discharges.facts.get(name)) is None:
        raise InputError(f"There is no question called {quoted(name)}.")
    if text == NOT_KNOWN:
        return None
    if not text:
        raise InputError("Give an answer, or say that you don't know.")
    try:
        value = read_value(rule, text, book.zone)
    except InputError:
        if rule.type in ("choice", "flag"):  # The reader's own message speaks of a file's keys.
            raise InputError(words.sentence(f"{quoted(text)} is not one of the answers")) from None
        raise
    return day_of(value) if isinstance(value, date) else value


def _texts(answers: Answers) -> dict[str, str]:
    return {name: NOT_KNOWN if value is None else text_of(value) for name, value in answers.items()}
