from typing import Any

from django import forms

from outfall.law import words
from outfall.law.letters.wording import Paragraph
from outfall.law.schema.letters import LetterRule
from outfall.web.letters.standards import LONGEST_HEADING
from outfall.web.ui.fields import LineField, TextField
from outfall.web.ui.forms import Form

MOST_NAMED = 6


class PartForm(Form):
    """The town's wording for one of the rulebook's parts. ``others`` are the letters with the same part."""

    text = TextField(label="Wording", rows=10, required=False)
    version = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=10**9)

    def __init__(self, *args: Any, others: list[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if others:
            more = [f"{len(others) - MOST_NAMED} more"] if len(others) > MOST_NAMED else []
            self.fields["everywhere"] = forms.BooleanField(
                label=f"Do the same in the {words.count(len(others), 'other letter')} with this wording",
                help_text=words.sentence(words.listing([*others[:MOST_NAMED], *more])),
                required=False,
            )


class ParagraphForm(Form):
    after = forms.ChoiceField(label="It comes after")
    heading = LineField(
        label="Heading",
        max_length=LONGEST_HEADING,
        required=False,
        help_text="With a heading it is a section of its own, after the section of that part.",
    )
    text = TextField(label="Wording", rows=8)
    version = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=10**9)

    def __init__(self, *args: Any, rule: LetterRule, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Alternatives share a label, and a paragraph after the last of them follows whichever is printed.
        places = {(part.heading, part.label): name for name, part in rule.parts.items()}
        current = self.initial.get("after")
        self.fields["after"].choices = [  # type: ignore[attr-defined]
            (name, part.label) for name, part in rule.parts.items() if name in (current, *places.values())
        ]

    def paragraph(self) -> Paragraph:
        return Paragraph(**{name: self.cleaned_data[name] for name in ("text", "after", "heading")})
