from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from outfall.law import words
from outfall.law.letters.composing import Gap
from outfall.law.letters.wording import bracketed
from outfall.law.schema.letters import blanks_in
from outfall.readers.dates import read_moment
from outfall.readers.errors import InputError
from outfall.web.letters import actions
from outfall.web.letters.forms import CountForm, IssueForm, LetterForm, WordingForm
from outfall.web.letters.models import Letter
from outfall.web.letters.proofs import Proof, dossier_of, outlasts_case
from outfall.web.letters.service import service_of
from outfall.web.letters.signing import SignedForm, standing_copy
from outfall.web.letters.topics import by_topic
from outfall.web.matters import journal
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.parties import edit_party, find_party
from outfall.web.places.actions import edit_person
from outfall.web.places.forms import PersonForm
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.actions import edit_letterhead
from outfall.web.towns.forms import LetterheadForm
from outfall.web.towns.models import Role
from outfall.web.towns.records import EditConflict


@town_view(Role.COORDINATOR)
def choose(request: HttpRequest, actor: Actor, pk: int, party_pk: int) -> HttpResponse:
    """The letters that record the step named by ``?event=``, or else all of them."""
    matter, book = journal.find(actor, pk), actor.town.rules
    event = request.GET["event"] if request.GET.get("event") in book.events else None
    topics = by_topic(book, event)
    party = find_party(actor, matter, party_pk)
    drafts = Letter.objects.filter(
        matter__in=matter.family_keys, party__person=party.person_id, state=Letter.State.DRAFT
    )
    context = {"matter": matter, "party": party, "topics": topics, "drafts": set(drafts.values_list("kind", flat=True))}
    return render(request, "letters/choose.html", context | {"event": event})


@town_view(Role.COORDINATOR)
def write(request: HttpRequest, actor: Actor, pk: int, party_pk: int, kind: str) -> HttpResponse:
    matter = journal.find(actor, pk)
    party, dossier = find_party(actor, matter, party_pk), Dossier.load(matter)
    if kind not in dossier.book.letters:
        raise Http404
    draft = actions.find_draft(dossier, party, kind)
    follows = request.GET.get("answers", "")
    form = LetterForm(
        request.POST or None, actor=actor, dossier=dossier, party=party, kind=kind, draft=draft, follows=follows
    )
    if form.is_valid():
        with form.catching():
            version = form.cleaned_data["version"]
            saved = actions.save_draft(actor, matter, party, kind, form.answers(), version=version, **form.signer())
            if "later" not in request.POST:
                return redirect(saved)
            messages.success(request, "The draft is saved. Nothing is issued yet.")
            return redirect(matter)
    context = {"form": form, "matter": matter, "party": party, "rule": form.rule, "draft": draft}
    return render(request, "letters/write.html", context | {"outlasts_case": outlasts_case(dossier.book, kind)})


@town_view(Role.READ_ONLY)
def letter(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """A draft's preview, which issues it when posted to, or the letter as it was issued."""
    found = actions.find_letter(actor, pk)
    form = IssueForm(request.POST or None, actor=actor)
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    if form.is_valid():
        with form.catching():
            actions.issue_letter(actor, found, seen=form.cleaned_data["seen"], **form.consent())
            return redirect(found)
        found = actions.find_letter(actor, pk)
    if found.state == Letter.State.DISCARDED:
        messages.info(request, "That draft was discarded.")
        return redirect(found.matter)
    if not found.is_draft:
        return _issued(request, actor, found)
    proof = Proof.of(actor, found)
    form.findings = proof.findings if actor.can_coordinate else []
    gaps = [(actions.label_of(gap, proof.wording), gap.message, *_remedy(proof, gap)) for gap in proof.gaps]
    return render(
        request,
        "letters/preview.html",
        {
            "letter": found,
            "matter": proof.dossier.matter,
            "proof": proof,
            "form": form,
            "gaps": gaps,
            "cautions": _cautions(proof),
            "parts": [(part, actor.town.rules.section(part.rule.required_by)) for part in proof.composition.parts],
        },
    )


@town_view(Role.COORDINATOR)
def wording(request: HttpRequest, actor: Actor, pk: int, part: str) -> HttpResponse:
    found = actions.find_letter(actor, pk)
    if not found.is_draft and request.method != "POST":
        return redirect(found)
    proof = Proof.of(actor, found)
    if (passage := proof.wording.passages().get(part)) is None:
        raise Http404
    edit, standard = found.edits.get(part), proof.wording.standard(part)
    initial = {"text": edit["text"] if edit else standard, "version": found.version}
    form = WordingForm(request.POST or None, actor=actor, initial=initial)
    reset = "reset" in request.POST
    if reset:
        del form.fields["text"]
    if form.is_valid():
        with form.catching():
            actions.reword(actor, found, part, form.cleaned_data.get("text"), version=form.cleaned_data["version"])
            messages.success(request, "The standard wording is back." if reset else "Your wording is saved.")
            return redirect(found)
    known, own = proof.composition.blanks, blanks_in(standard)
    context = {
        "letter": found,
        "form": form,
        "passage": passage,
        "part": part,
        "standard": standard,
        "edited": bool(edit),
        "added": part in proof.wording.added,
        "kept": [bracketed(name) for name in blanks_in(passage.text)],
        "section": actor.town.rules.section(passage.required_by),
        "blanks": [(bracketed(name), known.get(name)) for name in own],
        "others": [(bracketed(name), text) for name, text in sorted(known.items()) if name not in own],
    }
    return render(request, "letters/wording.html", context)


@town_view(Role.COORDINATOR)
def discard(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = actions.find_letter(actor, pk)
    if found.state == Letter.State.ISSUED:
        return redirect(found)
    if request.method != "POST":
        return render(request, "letters/discard.html", {"letter": found})
    try:
        actions.discard_draft(actor, found)
    except InputError as error:
        messages.error(request, error.message)
        return redirect(found)
    messages.success(request, "The draft is discarded.")
    return redirect(found.matter)


@town_view(Role.COORDINATOR)
def count(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """Sets the party's number of separate violations to the number that the draft names."""
    found = actions.find_letter(actor, pk)
    form = CountForm(request.POST or None, actor=actor)
    if found.is_draft and form.is_valid():
        proof = Proof.of(actor, found)
        party, number = proof.party, form.cleaned_data["violations"]
        try:
            if party.violations != number:
                matter = proof.dossier.matter
                edit_party(actor, matter, party, role=party.role, for_state=party.for_state, **form.cleaned_data)
            messages.success(request, f"The case now counts {words.count(number, 'violation')} for {party}.")
        except EditConflict:
            messages.error(request, f"The count is not changed: someone changed {party} after you opened this page.")
        except InputError as error:
            messages.error(request, error.message)
    return redirect(found)


@town_view(Role.COORDINATOR)
def letterhead(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """The town's letterhead, mended on the way to a letter."""
    found = actions.find_letter(actor, pk)
    form = LetterheadForm(request.POST or None, request.FILES or None, actor=actor)
    if form.is_valid():
        with form.catching():
            edit_letterhead(actor, **form.cleaned_data)
            messages.success(request, "The letterhead is saved.")
            return redirect(found)
    return render(request, "letters/detour.html", {"letter": found, "form": form, "heading": "Letterhead"})


@town_view(Role.COORDINATOR)
def recipient(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """The recipient's details, mended on the way to a letter."""
    found = actions.find_letter(actor, pk)
    person = found.party.person
    form = PersonForm(request.POST or None, actor=actor, record=person)
    if form.is_valid():
        with form.catching():
            messages.success(request, f"{edit_person(actor, person, **form.cleaned_data)} is saved.")
            return redirect(found)
    return render(request, "letters/detour.html", {"letter": found, "form": form, "heading": person.name})


def _issued(request: HttpRequest, actor: Actor, found: Letter) -> HttpResponse:
    dossier, kept = dossier_of(actor, found), found.issue.kept
    clocks = [
        (one["label"], one["due"] and read_moment(one["due"], actor.town.zone)) for one in kept["docket"]["clocks"]
    ]
    context = {"letter": found, "matter": dossier.matter, "issue": found.issue, "kept": kept, "clocks": clocks}
    context |= {"service": service_of(actor, dossier, [found])[0], "copy": standing_copy(found)}
    return render(request, "letters/issued.html", context | {"scan_form": SignedForm(actor=actor, earlier=None)})


def _cautions(proof: Proof) -> list[tuple[str, str, str]]:
    """Each with the words and address of any link that mends it. A miscount has its own place on the page."""
    to = proof.rule.to
    links = {
        proof.address_caution: _remedy(proof, Gap("answer" if to else "given", to or "mailing_address", "")),
        proof.signature.caution: ("Change the signer", _remedy(proof, Gap("answer", "signer_name", ""))[1]),
    }
    return [(text, *links.get(text, ("", ""))) for text in proof.cautions if text != str(proof.composition.miscount)]


def _remedy(proof: Proof, gap: Gap) -> tuple[str, str]:
    """The words and address of the link that mends a gap."""
    slug, draft, matter = proof.actor.town.slug, proof.letter, proof.dossier.matter
    if gap.kind == "answer":
        form = reverse("letters:write", args=[slug, matter.pk, proof.party.pk, draft.kind])
        return "Change the answer", f"{form}#id_{gap.name}_group"
    if gap.kind == "wording":
        return "Check the wording", reverse("letters:wording", args=[slug, draft.pk, gap.name])
    if gap.kind == "standard":
        route = "letters:paragraph" if gap.name in proof.wording.added else "letters:standard_part"
        return "Review the town's wording", f"{reverse(route, args=[slug, draft.kind, gap.name])}?draft={draft.pk}"
    if gap.kind == "case":
        return "Go to the case", matter.get_absolute_url()
    if gap.name in ("parcel", "owner"):
        return "Edit the property", reverse("places:edit_property", args=[slug, matter.place_id])
    if gap.name in ("mailing_address", "respondent_address"):
        return "Edit their address", reverse("letters:recipient", args=[slug, draft.pk])
    return "Edit the letterhead", reverse("letters:letterhead", args=[slug, draft.pk])
