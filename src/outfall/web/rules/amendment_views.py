"""Entering and withdrawing an amendment."""

from dataclasses import dataclass
from datetime import date
from itertools import count, groupby
from typing import Any

import yaml
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify

from outfall.law import Rulebook, words
from outfall.law.amendments.changes import CALLED, Change, changed_figures, changes_in
from outfall.law.amendments.figures import Figure, changes_for, figures, still_saying
from outfall.law.amendments.versions import data_on
from outfall.law.schema.amendments import Amendment
from outfall.readers.errors import InputError
from outfall.readers.yamlfile import parse_yaml
from outfall.web.rules import amendments
from outfall.web.rules.amendments import Amending, Data
from outfall.web.rules.effects_on_plans import plans_changed
from outfall.web.rules.forms import AmendmentFileForm, FigureForm
from outfall.web.rules.previews import confirming, preview
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.downloads import as_file
from outfall.web.ui.forms import Form


@dataclass(frozen=True)
class Listed:
    name: str
    amendment: Amendment
    coming: bool
    changes: list[Change]


def listed(book: Rulebook, today: date) -> list[Listed]:
    """The latest first."""
    versions = reversed(book.history.versions if book.history else [])
    return [Listed(one.name, one.amendment, one.amendment.effective > today, [*changes_in(one)]) for one in versions]


@town_view(Role.ADMINISTRATOR)
def by_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    book, data = actor.town.rules, amendments.stored_data(actor.town)
    form = FigureForm(request.POST or None, actor=actor, figures=_choices(data_on(book, data, date.max)))
    if "seen" in request.POST and "edit" not in request.POST and form.was_saved():
        return _to_ordinance(actor)
    if form.is_valid() and "edit" not in request.POST:
        with form.catching():
            return _adopt(request, actor, form, _of_a_figure(book, data, **form.cleaned_data), "value")
    return render(request, "rules/amend.html", {"form": form})


@town_view(Role.ADMINISTRATOR)
def by_file(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = AmendmentFileForm(request.POST or None, request.FILES or None, actor=actor)
    if form.is_valid() and "edit" not in request.POST:
        with form.catching():
            return _adopt(request, actor, form, _of_a_file(form.cleaned_data["text"]), "text")
    return render(request, "rules/amend_by_file.html", {"form": form, "example": _example(actor)})


@town_view(Role.ADMINISTRATOR)
def withdraw(request: HttpRequest, actor: Actor) -> HttpResponse:
    form, name = Form(request.POST or None, actor=actor), (request.POST or request.GET).get("name", "")
    try:
        if "seen" in request.POST:
            with confirming(request):
                amendments.withdraw_amendment(form.once(), name, seen=request.POST["seen"])
                messages.success(request, "The amendment is withdrawn. Cases read as if it had never been entered.")
                return _to_ordinance(actor)
        amending = amendments.propose_withdrawal(actor, name)
    except InputError as error:
        messages.error(request, error.message)
        return _to_ordinance(actor)
    return _preview(request, actor, "rules/withdraw.html", amending, actor.town.rules, form=form, name=name)


@town_view(Role.READ_ONLY)
def download(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Beside a ``rulebook.yaml`` it gives the commands the same amendments."""
    stored = amendments.stored_data(actor.town).get("amendments") or {}
    shown = {name: {key: value for key, value in one.items() if key != "entered"} for name, one in stored.items()}
    return as_file(_as_yaml(shown), "amendments.yaml", "application/yaml; charset=utf-8")


def _adopt(request: HttpRequest, actor: Actor, form: Form, added: Data, field: str) -> HttpResponse:
    """A fault in the amendment is shown beside ``field``."""
    try:
        if "seen" in request.POST:
            with confirming(request):
                amendments.adopt_amendments(form.once(), added, seen=request.POST["seen"])
                messages.success(request, f"Adopted {words.count(len(added), 'amendment')}.")
                return _to_ordinance(actor)
        amending = amendments.propose_amendments(actor, added)
    except InputError as error:
        if not error.field:
            raise
        if field == "text":
            raise InputError(str(error), field=field) from None
        raise InputError(error.message, field="effective" if error.field.endswith(".effective") else field) from None
    book = amending.proposal.law.rulebook
    return _preview(request, actor, "rules/adopt.html", amending, book, form=form, outdated=_outdated(amending, book))


def _preview(
    request: HttpRequest, actor: Actor, template: str, amending: Amending, book: Rulebook, **context: Any
) -> HttpResponse:
    context |= {
        "plans": plans_changed(actor, amending.proposal),
        "amendments": [one for one in listed(book, actor.today) if one.name in amending.amendments],
    }
    return preview(request, actor, template, amending.proposal, **context)


def _outdated(amending: Amending, book: Rulebook) -> list[tuple[str, list[str]]]:
    """Each figure that is amended, and the wording that would still state it."""
    found = []
    for version in book.history.versions if book.history else ():
        if version.name in amending.amendments:
            data = data_on(book, amending.data, version.amendment.effective)
            found += [(old, still_saying(data, kind, name, old)) for kind, name, old in changed_figures(version)]
    return [one for one in found if one[1]]


def _of_a_figure(
    book: Rulebook, data: Data, *, figure: str, value: str, effective: date, cite: str, pending: bool, note: str
) -> Data:
    data = data_on(book, data, effective)
    if (chosen := next((one for one in figures(data) if one.id == figure), None)) is None:
        raise InputError("That rule is not in force on that date.", field="effective")
    try:
        changes = changes_for(data, chosen, value)
    except InputError as error:
        raise InputError(error.message, field="value") from None
    stem = slugify(cite).replace("-", "_")[:40] or "amendment"
    name = next(name for number in count(1) if (name := f"{stem}_{number}") not in book.amendments)
    label = f"New {chosen.kind}: {words.lower_first(data[chosen.section][chosen.name]['label'])}"
    facts = {
        "label": label,
        "cite": cite,
        "effective": effective.isoformat(),
        "pending": pending and "true",
        "note": note,
    }
    return {name: {key: one for key, one in facts.items() if one} | {"changes": changes}}


def _of_a_file(text: str) -> Data:
    try:
        data = parse_yaml(text)
    except InputError as error:
        raise InputError(str(error), field="text") from None
    if not (isinstance(data, dict) and list(data) == ["amendments"] and isinstance(data["amendments"], dict)):
        raise InputError("It must begin with amendments: and hold nothing else, as the example does.", field="text")
    if not data["amendments"]:
        raise InputError("It lists no amendment.", field="text")
    return dict(data["amendments"])


def _offered(data: Data) -> list[Figure]:
    """What is due at once has no period to speak of."""
    return [one for one in figures(data) if not one.value.startswith("0 ")]


def _choices(data: Data) -> list[tuple[str, list[tuple[str, str]]]]:
    def words_for(one: Figure) -> str:
        rule = data[one.section][one.name]
        return f"{rule['label']} ({Rulebook.section(rule['cite'])}){one.about and ', '}{one.about}: {one.value}"

    ordered = sorted(_offered(data), key=lambda one: (one.section != "penalties", one.section, words_for(one)))
    return [
        (CALLED[section], [(one.id, words_for(one)) for one in group])
        for section, group in groupby(ordered, lambda one: one.section)
    ]


def _example(actor: Actor) -> str:
    """Built on the town's own first period, so that it would work as it stands."""
    data = data_on(actor.town.rules, amendments.stored_data(actor.town), actor.today)
    first = next((one for one in _offered(data) if one.kind == "period" and one.paths == (("due", "count"),)), None)
    changes = changes_for(data, first, str(int(first.value.split()[0]) + 1)) if first else {}
    facts = {"label": "What it does", "cite": "The act that made it", "effective": actor.today.isoformat()}
    return _as_yaml({"any_name": facts | {"changes": changes}})


def _as_yaml(named: Data) -> str:
    return yaml.safe_dump({"amendments": named}, sort_keys=False, allow_unicode=True, width=100)


def _to_ordinance(actor: Actor) -> HttpResponse:
    return redirect("rules:ordinance", actor.town.slug)
