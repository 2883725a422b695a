from typing import Any

from django import forms

from outfall.documents import Letterhead, check_letterhead
from outfall.law import words
from outfall.law.schema.letters import blanks_in
from outfall.web.files.forms import FilesField
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, EmailField, LineField, PhoneField, TextField
from outfall.web.ui.forms import EditForm


class LetterheadForm(EditForm):
    """What letters need is not marked as optional, though it can be left for later."""

    use_required_attribute = False

    department = LineField(required=False)
    address = TextField(required=False, max_length=400, help_text="As it should be printed, a line at a time.")
    phone = PhoneField(required=False)
    email = EmailField(label="E-mail", required=False)
    seal = FilesField(required=False, multiple=False, accept="image/png,image/jpeg", help_text="A PNG or JPEG picture.")
    remittance_address = TextField(label="Address for payments", required=False, max_length=400)
    signer_name = LineField(label="Signer's name", required=False, help_text="Who usually signs the letters.")
    signer_title = LineField(label="Signer's title", required=False)
    signs_by_delegation = forms.BooleanField(label="The signer acts under a written delegation", required=False)
    delegated_on = DateField(label="Date of the written delegation", required=False)

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, record=actor.town, **kwargs)
        rules = actor.town.rules
        enforcer = rules.titles.enforcer
        cite = f" ({rules.section(enforcer.cite)})" if enforcer.cite else ""
        self.fields["signer_title"].help_text = f"The ordinance is enforced by: {enforcer.title}{cite}."
        self.needs = dict.fromkeys(("department", "address", "signer_name"), "No letter can be issued without it.")
        self.needs["phone"] = "No letter can be issued without this or an e-mail address."
        if fining := [
            words.lower_first(letter.label)
            for letter in rules.letters.values()
            if any("remittance_address" in blanks_in(part.text) for part in letter.parts.values())
        ]:
            self.needs["remittance_address"] = f"No {words.listing(fining, 'or')} can be issued without it."
        for name, need in self.needs.items():
            self.fields[name].required = True
            self.fields[name].help_text = f"{self.fields[name].help_text} {need}".strip()

    def full_clean(self) -> None:
        for name in self.needs:
            self.fields[name].required = False
        super().full_clean()
        for name in self.needs:
            self.fields[name].required = True

    def clean_seal(self) -> object:
        return next(iter(self.cleaned_data["seal"]), None)

    def clean(self) -> None:
        assert self.actor
        data = {name: self.cleaned_data.get(name, "") for name in ("department", "address", "phone", "email", "seal")}
        seal = data["seal"].read() if data["seal"] and data["seal"].is_image else None
        lines = data["address"].splitlines()
        with self.catching():
            check_letterhead(
                Letterhead(self.actor.town.name, data["department"], lines, data["phone"], data["email"], seal)
            )
