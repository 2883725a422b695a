"""Recording, correcting and striking out steps."""

from contextlib import suppress
from decimal import Decimal

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law import Docket, words
from outfall.readers.errors import InputError
from outfall.web.matters import layout, steps
from outfall.web.matters.dockets import Dossier, shared_costs
from outfall.web.matters.journal import find
from outfall.web.matters.models import Entry, Party
from outfall.web.matters.review import Finding
from outfall.web.matters.step_forms import StepForm, StrikeForm, input_name
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.INSPECTOR)
def choose(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """Every step that the rulebook knows, whether or not it would stand now."""
    matter = find(actor, pk)
    dossier = Dossier.load(matter)
    party, book = _party(request, dossier), dossier.book
    if party is None and dossier.parties:
        return _whose(request, dossier, "All steps")
    topics: dict[str, list[layout.Button]] = {rule.topic: [] for rule in book.events.values()}
    for name in book.procedure:
        if actor.role >= steps.role_for(book, name) and not book.events[name].of_program:
            topics[book.events[name].topic].append(layout.step_button(actor, matter, name, party))
    # There are too many to read through, so only the topics that this case has touched or calls for start open.
    in_use = {*(step.name for step in dossier.steps_of(party)), *dossier.docket(party, actor.now).next}
    touched = {book.events[name].topic for name in in_use}
    listed = [(topic, buttons, topic in touched) for topic, buttons in topics.items() if buttons]
    context = {"matter": matter, "party": party, "topics": listed}
    return render(request, "matters/choose_step.html", context)


@town_view(Role.INSPECTOR)
def record(request: HttpRequest, actor: Actor, pk: int, name: str) -> HttpResponse:
    matter = find(actor, pk)
    dossier = Dossier.load(matter)
    if (rule := dossier.book.events.get(name)) is None:
        raise Http404
    actor.require(steps.role_for(dossier.book, name))
    party = _party(request, dossier)
    if party is None and not rule.of_place and request.method == "GET":
        return (
            redirect(layout.step_button(actor, matter, name, None).url)
            if not dossier.parties
            else _whose(request, dossier, rule.action)
        )
    initial = {input_name(key): value for key, value in request.GET.items() if key in (*rule.fields, "answers")}
    form = StepForm(
        request.POST or None,
        request.FILES or None,
        actor=actor,
        dossier=dossier,
        name=name,
        party=party,
        initial=initial,
    )
    if form.is_valid():
        with form.catching():
            before = dossier.dockets(actor.now)
            steps.record_step(form.once(), matter, form.draft(), **form.consent())
            messages.success(request, _what_followed(rule.label, before, Dossier.load(matter).dockets(actor.now)))
            if party and (track := request.GET.get("track")) in dossier.book.tracks:
                return redirect("proceedings:track", actor.town.slug, matter.pk, party.pk, track)
            return redirect(matter)
    elif not form.is_bound:
        form.findings = _wrong_already(actor, dossier, steps.Draft(name, actor.now, party=party))
    context = {"form": form, "matter": matter, "party": None if rule.of_place else party, "heading": rule.action}
    context["owed"] = _owed(dossier, party, name, actor)
    if party and actor.can_coordinate and layout.letters_for(dossier.book, name):
        context |= {"heading": f"{rule.label} on paper", "write": layout.step_button(actor, matter, name, party)}
    return render(request, "matters/step.html", context | {"all_parties": rule.of_place and len(dossier.parties) > 1})


@town_view(Role.INSPECTOR)
def correct(request: HttpRequest, actor: Actor, pk: int, entry_pk: str) -> HttpResponse:
    matter = find(actor, pk)
    entry, dossier = _entry(actor, steps.find_entry(actor, matter, entry_pk)), Dossier.load(matter)
    if entry.kind != Entry.Kind.STEP:
        raise Http404
    party = dossier.listed(entry.party)
    form = StepForm(
        request.POST or None,
        request.FILES or None,
        actor=actor,
        dossier=dossier,
        name=entry.name,
        party=party,
        entry=entry,
    )
    if form.is_valid():
        with form.catching():
            steps.correct_step(form.once(), matter, entry, form.draft(), **form.consent())
            messages.success(request, "The entry is corrected. The first version stays on the timeline.")
            return redirect(matter)
    heading = f"Correct the entry: {words.lower_first(entry.title)}"
    return render(
        request,
        "matters/step.html",
        {"form": form, "matter": matter, "party": party, "heading": heading, "entry": entry},
    )


@town_view(Role.INSPECTOR)
def strike(request: HttpRequest, actor: Actor, pk: int, entry_pk: str) -> HttpResponse:
    matter = find(actor, pk)
    entry = _entry(actor, steps.find_entry(actor, matter, entry_pk))
    form = StrikeForm(request.POST or None, actor=actor, matter=matter)
    if form.is_valid():
        with form.catching():
            steps.strike_entry(form.once(), matter, entry, **form.consent())
            messages.success(request, "The entry is struck out. It stays on the timeline, and no longer counts.")
            return redirect(matter)
    return render(request, "matters/strike.html", {"form": form, "matter": matter, "entry": entry})


def _entry(actor: Actor, entry: Entry) -> Entry:
    if (role := steps.role_to_mend(actor, entry)) is None:
        raise Http404
    actor.require(role)
    return entry


def _party(request: HttpRequest, dossier: Dossier) -> Party | None:
    """The party that ``?party=`` names, or the only one there is."""
    named = next((one for one in dossier.all_parties if str(one.pk) == request.GET.get("party")), None)
    candidates = [one for one in dossier.parties if named is None or dossier.same_party(one, named)]
    return candidates[0] if len(candidates) == 1 else None


def _owed(dossier: Dossier, party: Party | None, name: str, actor: Actor) -> Decimal | None:
    """What a payment of this kind would be set against."""
    book = dossier.book
    if book.fines and name == book.fines.paid_by and (fines := dossier.docket(party, actor.now).fines):
        return fines.owed
    if book.costs and name == book.costs.paid_by and (costs := shared_costs(dossier.dockets(actor.now))):
        return costs.balance
    return None


def _whose(request: HttpRequest, dossier: Dossier, heading: str) -> HttpResponse:
    context = {"matter": dossier.matter, "parties": dossier.parties, "heading": heading}
    return render(request, "matters/choose_party.html", context)


def _wrong_already(actor: Actor, dossier: Dossier, draft: steps.Draft) -> list[Finding]:
    """The defects that the step would have right now, whatever is typed into its form."""
    with suppress(InputError):
        return [finding for finding in steps.check_steps(actor, dossier, [draft]) if finding.is_defect]
    return []


def _what_followed(
    label: str, before: list[tuple[Party | None, Docket]], after: list[tuple[Party | None, Docket]]
) -> str:
    """Says what was recorded, and which dates it set."""
    known = {(party, clock.id, clock.due) for party, docket in before for clock in docket.clocks}
    dates = [
        f"{clock.label}: {words.deadline(clock.due)}"
        for party, docket in after
        for clock in docket.clocks
        if clock.due and clock.status in ("open", "overdue") and (party, clock.id, clock.due) not in known
    ]
    return " ".join(map(words.sentence, [f"Recorded: {words.lower_first(label)}", *dict.fromkeys(dates)]))
