"""The settings pages on which a town words its letters."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse

from outfall.law import words
from outfall.law.letters.wording import Wording, bracketed
from outfall.law.schema.letters import blanks_in
from outfall.readers.errors import InputError
from outfall.web.letters import standards
from outfall.web.letters.downloads import draft_pdf, word_file
from outfall.web.letters.models import Letter
from outfall.web.letters.samples import Sample
from outfall.web.letters.standard_forms import ParagraphForm, PartForm
from outfall.web.letters.topics import by_topic
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

RECENT_CHANGES = 20


@town_view(Role.READ_ONLY)
def index(request: HttpRequest, actor: Actor) -> HttpResponse:
    book, rows = actor.town.rules, standards.latest_rows(actor.town)
    wordings = {kind: standards.wording_of(rule, rows.pop(kind, None)) for kind, rule in book.letters.items()}
    context = {
        "topics": {name: [(kind, wordings[kind]) for kind, _ in own] for name, own in by_topic(book).items()},
        "to_review": [(kind, wording.rule) for kind, wording in wordings.items() if wording.to_review()],
        "former": [one["text"] for row in rows.values() for one in (row.parts | row.added).values() if one["text"]],
    }
    return render(request, "letters/standards.html", context)


@town_view(Role.READ_ONLY)
def standard(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    wording, _ = _in_force(actor, kind)
    context = {
        "sample": Sample(actor, kind, wording),
        "former": {name: edit for name, edit in wording.parts.items() if name not in wording.rule.parts},
        "history": standards.changes_to(actor, kind)[:RECENT_CHANGES],
    }
    return render(request, "letters/standard.html", context)


@town_view(Role.READ_ONLY)
def sample(request: HttpRequest, actor: Actor, kind: str, as_word: bool = False) -> HttpResponseBase:
    document = replace(Sample(actor, kind, _in_force(actor, kind)[0]).document, draft=True)
    try:
        return word_file(document, f"{document.title} sample") if as_word else draft_pdf(document)
    except InputError as error:
        messages.error(request, error.message)
        return redirect("letters:standard", actor.town.slug, kind)


@town_view(Role.COORDINATOR)
def part(request: HttpRequest, actor: Actor, kind: str, name: str) -> HttpResponse:
    """One of the rulebook's parts, or the town's wording for one that the rulebook has dropped."""
    wording, version = _in_force(actor, kind)
    passage, edit = wording.rule.parts.get(name), wording.parts.get(name)
    if passage is None and edit is None and "reset" not in request.POST:
        raise Http404
    letters = actor.town.rules.letters
    others = [letters[other].label for other in dict(standards.twins(actor.town, kind, name))]
    initial = {"text": wording.standard(name) if passage or edit else "", "version": version}
    form, shown = PartForm(request.POST or None, actor=actor, initial=initial, others=others), wording
    if form.is_valid():
        text, done = form.cleaned_data["text"], "The town's wording is saved."
        if "reset" in request.POST:
            text, done = None, "The rulebook's wording is back." if passage else "That wording is put away."
        elif "leave_out" in request.POST or not text:
            text, done = "", "That part is left out."
        with form.catching():
            if "preview" in request.POST:
                shown = standards.with_part(wording, name, text)
            else:
                seen, everywhere = form.cleaned_data["version"], form.cleaned_data.get("everywhere", False)
                changed = standards.set_part(actor, kind, name, text, version=seen, everywhere=everywhere)
                messages.success(request, done + (f" This changed {changed} letters." if changed > 1 else ""))
                return redirect(_back(request, actor, kind))
    kept = [bracketed(one) for one in blanks_in(passage.text)] + [f"“{one}”" for one in passage.keep] if passage else []
    context = {"form": form, "passage": passage, "edit": edit, "kept": kept}
    return render(request, "letters/standard_part.html", context | _around(request, actor, kind, name, wording, shown))


@town_view(Role.COORDINATOR)
def paragraph(request: HttpRequest, actor: Actor, kind: str, name: str | None = None) -> HttpResponse:
    wording, version = _in_force(actor, kind)
    own = wording.added.get(name or "")
    # One that someone has just removed can still be posted to, so that nothing typed is lost.
    if name and own is None and not (request.POST and name in standards.names_used(actor.town, kind)):
        raise Http404
    body = [key for key, one in wording.rule.parts.items() if not one.to_sign]
    initial = {**(vars(own) if own else {"after": body[-1] if body else ""}), "version": version}
    form, shown = ParagraphForm(request.POST or None, actor=actor, initial=initial, rule=wording.rule), wording
    showing, removing = name or standards.new_name(actor.town, kind), "remove" in request.POST
    if removing:
        form.fields["text"].required = form.fields["after"].required = False
    if form.is_valid():
        with form.catching():
            if "preview" in request.POST:
                shown = standards.with_paragraph(wording, showing, form.paragraph())
            else:
                seen = form.cleaned_data["version"]
                if removing:
                    standards.remove_paragraph(actor, kind, showing, version=seen)
                else:
                    standards.set_paragraph(form.once(), kind, form.paragraph(), name=name, version=seen)
                messages.success(request, f"The paragraph is {'removed' if removing else 'saved'}.")
                return redirect(_back(request, actor, kind))
    context = {"form": form, "edit": own} | _around(request, actor, kind, showing, wording, shown)
    return render(request, "letters/standard_paragraph.html", context)


def _in_force(actor: Actor, kind: str) -> tuple[Wording, int]:
    if kind not in actor.town.rules.letters:
        raise Http404
    return standards.in_force(actor.town, kind)


def _around(request: HttpRequest, actor: Actor, kind: str, name: str, saved: Wording, shown: Wording) -> dict[str, Any]:
    """What stands around an editing form. ``shown`` is the saved wording, or one that is being tried."""
    tried = Sample(actor, kind, shown, name)
    return {
        "sample": tried,
        "row": tried.rows.get(name),
        "previewing": shown is not saved,
        "review": saved.to_review().get(name),
        "back": _back(request, actor, kind),
        "letter_name": words.lower_first(saved.rule.label),
    }


def _back(request: HttpRequest, actor: Actor, kind: str) -> str:
    """The letter's settings page, or the draft that sent the user here."""
    drafts = Letter.objects.visible_to(actor).filter(kind=kind, state=Letter.State.DRAFT)
    draft = next((one for one in drafts if str(one.pk) == request.GET.get("draft")), None)
    return draft.get_absolute_url() if draft else reverse("letters:standard", args=[actor.town.slug, kind])
