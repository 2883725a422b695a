"""The signed copy of an issued letter: attaching it, and the page that sets it beside the issued PDF."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law import words
from outfall.readers.errors import InputError, quoted
from outfall.web.files.forms import FilesField
from outfall.web.files.models import StoredFile
from outfall.web.letters.actions import find_letter
from outfall.web.letters.models import Letter, SignedCopy
from outfall.web.matters import journal
from outfall.web.matters.models import Entry
from outfall.web.matters.steps import role_to_mend
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role
from outfall.web.towns.records import EditConflict
from outfall.web.ui.fields import LineField
from outfall.web.ui.forms import Form


def copies_of(letter: Letter) -> QuerySet[SignedCopy]:
    """Latest first. Only the latest can stand."""
    copies = letter.signed_copies.select_related("entry__superseded_by", "entry__recorded_by")
    return copies.prefetch_related("entry__files").order_by("-pk")


def standing_copy(letter: Letter) -> SignedCopy | None:
    return next((copy for copy in copies_of(letter) if copy.stands), None)


@action(Role.INSPECTOR)
def attach_signed_copy(
    actor: Actor,
    letter: Letter,
    files: Sequence[StoredFile],
    *,
    more_pages: bool = False,
    reason: str = "",
    version: int | None = None,
) -> SignedCopy:
    """Attach the pages in this order. They replace any that stand, for a ``reason``, or follow them as ``more_pages``.

    ``version`` is the key of the copy that the user saw, or 0 if they saw none.
    """
    letter = find_letter(actor, letter.pk)
    if letter.state != Letter.State.ISSUED:
        raise InputError("Only an issued letter can have a signed copy.")
    matter = journal.find(actor, letter.matter.going_on_id)
    earlier = standing_copy(letter)
    if earlier and version not in (None, earlier.pk):
        raise EditConflict(
            f"{earlier.entry.recorded_by or 'Someone'} attached a signed copy after you opened the page. Your files "
            "are kept below and are not attached yet. Look at theirs, then save again if yours are still needed.",
            earlier.pk,
        )
    if not files:
        raise InputError("Choose a file.", field="pages")
    for file in files:
        _check(letter, file)
    if earlier and more_pages:
        files, reason = [*earlier.files, *files], reason or "More pages were added."
    elif earlier:
        actor.require(role_to_mend(actor, earlier.entry) or Role.COORDINATOR)
        if not reason.strip():
            raise InputError("Say why the copy on file is being replaced.", field="reason")
    files = list(dict.fromkeys(files))
    # It stays with the letter's own case, so that it goes back with it if merged cases are separated.
    entry = journal.append(
        actor,
        letter.matter,
        Entry.Kind.NOTE,
        f"Signed copy of the {words.lower_first(letter.label)} of {words.long_day(letter.issue.entry.happened_on)}",
        files=files,
        name="signed_copy",
        party=letter.party,
        values={"pages": [file.pk for file in files]},
        reason=reason if earlier else "",
        supersedes=earlier.entry if earlier else None,
    )
    journal.settle(actor, matter, legal=False)
    return SignedCopy.objects.create(town=actor.town, letter=letter, entry=entry)


def _check(letter: Letter, file: StoredFile) -> None:
    name = quoted(file.name)
    if file.sha256 == letter.issue.file.sha256:
        raise InputError(f"{name} is the PDF as it was issued, with no signature. Scan the signed one.", field="pages")
    if not (file.is_image or file.is_pdf):
        raise InputError(f"{name} is not a PDF, or a JPEG or PNG picture. Scan it as one of those.", field="pages")
    if file.is_pdf and not _opens(file.read()):
        raise InputError(f"{name} is damaged, or needs a password. Scan it again without one.", field="pages")


def _opens(pdf: bytes) -> bool:
    from pypdf import PdfReader

    try:
        return len(PdfReader(BytesIO(pdf)).pages) > 0
    except Exception:  # pypdf raises errors of many kinds on damaged input.
        return False


class SignedForm(Form):
    pages = FilesField(
        label="Scan or photos",
        accept="application/pdf,image/jpeg,image/png",
        help_text="One PDF, or a photo of each page in order.",
    )
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, actor: Actor, earlier: SignedCopy | None) -> None:
        super().__init__(*args, actor=actor, initial={"version": earlier.pk if earlier else 0})
        if earlier:
            choices = [("add", "They are more pages of the copy on file")]
            if actor.role >= (role_to_mend(actor, earlier.entry) or Role.COORDINATOR):
                choices.append(("replace", "They replace the copy on file"))
            self.fields["how"] = forms.ChoiceField(label="What are they?", choices=choices, widget=forms.RadioSelect)
            self.fields["reason"] = LineField(
                label="Why?", required=False, help_text="Needed for a replacement. The earlier copy is kept."
            )
            # Sent from a page that showed no copy, it is a repeat or a conflict, and the action says which.
            self.fields["how"].required = self.data.get("version") != "0"


@town_view(Role.READ_ONLY)
def signed(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    letter = find_letter(actor, pk)
    if request.method == "POST":
        actor.require(Role.INSPECTOR)
    if letter.state != Letter.State.ISSUED:
        return redirect(letter)
    copies = list(copies_of(letter))
    copy = next((one for one in copies if one.stands), None)
    form = SignedForm(request.POST or None, request.FILES or None, actor=actor, earlier=copy)
    if form.is_valid():
        with form.catching():
            given = form.cleaned_data
            how = {"more_pages": given.get("how") == "add", "reason": given.get("reason", "")}
            attach_signed_copy(form.once(), letter, given["pages"], version=given["version"], **how)
            messages.success(request, "The signed copy is attached.")
            return redirect(letter)
    context = {
        "letter": letter,
        "form": form,
        "copy": copy,
        "earlier": [one for one in copies if one != copy],
        "can_strike": copy and actor.role >= (role_to_mend(actor, copy.entry) or Role.COORDINATOR),
    }
    return render(request, "letters/signed.html", context)
