from typing import Any

from django import forms

from outfall.documents.record_withholding import words_of
from outfall.readers.errors import quoted
from outfall.web.records.models import Record
from outfall.web.records.selection import Attachment, Choices, Selection
from outfall.web.ui.fields import LineField, TextField
from outfall.web.ui.forms import Form

_GONE: dict[str, Any] = {"invalid_choice": "The case changed after you opened this form. Check your choices here."}


class RecordForm(Form):
    party = forms.ChoiceField(label="Whose record?", required=False, widget=forms.RadioSelect, error_messages=_GONE)
    purpose = LineField(label="Prepared for", required=False, help_text="The hearing or court, for the cover.")
    letters = forms.MultipleChoiceField(
        label="Letters to counsel or another office to include",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Ask the town attorney before handing over a letter to counsel.",
        error_messages=_GONE,
    )
    files = forms.TypedMultipleChoiceField(  # type: ignore[assignment]
        label="Photos and documents to include", required=False, coerce=int, error_messages=_GONE
    )
    words = TextField(
        label="Further words to withhold",
        required=False,
        max_length=2000,
        help_text="One name, address or phrase a line, such as a witness or where the complainant lives.",
    )
    everyday = forms.BooleanField(
        label="A complainant's name is also an everyday word",
        required=False,
        help_text='Such as Green or Stone. Then "green liquid" stays, since a gap there would give the name away.',
    )

    def __init__(self, *args: Any, selection: Selection, public: bool, last: Record | None, **kwargs: Any) -> None:
        """``last`` is the version whose choices it starts from."""
        super().__init__(*args, **kwargs)
        self.public, self.parties = public, {str(party.pk): party for party in selection.dossier.parties}
        self.pictures = [one for one in selection.attachments if public and _can_go_out(one)]
        letters: list[tuple[Any, str]] = []
        for entry in selection.to_others:
            issue, party = selection.issues.get(entry.origin), selection.dossier.party_of(entry)
            name = str(issue.letter) if issue else f"{entry.title}{f' ({party})' if party else ''}"
            letters.append((str(entry.origin), f"{name}, {selection.when(entry.happened_on)}"))
        options: dict[str, list[tuple[Any, str]]] = {
            "party": [("", "All parties"), *((key, f"Only {party}") for key, party in self.parties.items())],
            "letters": letters,
            "files": [(one.file.pk, one.file.name) for one in self.pictures],
        }
        for name, choices in options.items():
            self.fields[name].choices = choices  # type: ignore[attr-defined]
        unused = {"party": len(self.parties) < 2, "purpose": public, "letters": not letters, "words": not public}
        unused["everyday"] = not (public and selection.complaints)
        self.fields = {name: field for name, field in self.fields.items() if not unused.get(name)}
        self.initial = {"party": "", "letters": [] if public else [key for key, _ in letters]}
        if last:
            self.initial = last.choices | {"party": last.party_id or "", "words": "\n".join(last.choices["words"])}

    @property
    def ticked(self) -> list[int]:
        return [int(key) for key in self["files"].value() or () if str(key).isdecimal() and len(str(key)) < 20]

    def clean_words(self) -> list[str]:
        lines = [line.strip() for line in self.cleaned_data["words"].splitlines() if line.strip()]
        for line in lines:
            if (letters := "".join(words_of(line))).isascii() and len(letters) < 2:
                raise forms.ValidationError(f"{quoted(line)} is too short to search for. Give a whole word or number.")
        return lines

    def choices(self) -> Choices:
        data = dict(self.cleaned_data)
        return Choices(self.public, self.parties.get(data.pop("party", "")), **data)


class ReleaseForm(Form):
    to = LineField(label="Released to", help_text="Who asked for it, and the number of their request if it has one.")


class SealForm(Form):
    reason = TextField(
        label="Why?",
        max_length=2000,
        rows=2,
        help_text="This stays on the timeline, in the log and in every record. Do not repeat what the file says.",
    )


def _can_go_out(one: Attachment) -> bool:
    return one.stands and not one.from_complainant and (one.file.is_image or one.file.is_pdf)
