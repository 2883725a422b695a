"""The forms for the steps of a permit that take more than one entry, or more than an entry."""

from typing import Any

from django import forms
from django.utils.html import format_html

from outfall.law.schema.permits import ITEM_WAIVED, REPORTED, TRANSFER, TRANSFER_NOTICE
from outfall.readers.errors import InputError
from outfall.web.files.forms import FilesField
from outfall.web.matters.step_forms import CheckedForm, rule_field
from outfall.web.matters.steps import Draft
from outfall.web.permits.forms import HolderForm, required_field
from outfall.web.permits.monitoring import requirements
from outfall.web.permits.state import Permit
from outfall.web.reviews.models import Project
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField
from outfall.web.ui.forms import Form


class ReviewForm(Form):
    name = LineField(label="Or start one, with this name", required=False)
    received_on = DateField(label="Date the plan was received")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["project"] = forms.ModelChoiceField(
            Project.objects.visible_to(actor).order_by("archived", "-pk"),
            label="A review that is under way",
            required=False,
            empty_label="None: start a new one",
        )
        self.order_fields(["project"])

    def clean(self) -> None:
        if not (self.cleaned_data.get("project") or self.cleaned_data.get("name") or self.errors):
            self.add_error("name", "Choose a review, or name a new one.")


class PermitForm(CheckedForm):
    def __init__(self, *args: Any, permit: Permit, **kwargs: Any) -> None:
        super().__init__(*args, actor=permit.actor, matter=permit.matter, **kwargs)
        self.permit = permit
        self.lay_out()

    def lay_out(self) -> None:
        raise NotImplementedError

    def day(self, label: str, help_text: str = "") -> None:
        self.fields["at"] = DateField(label=label, help_text=help_text, initial=self.permit.actor.today)


class WaiverForm(PermitForm):
    def lay_out(self) -> None:
        choice = '{} <span class="muted text-nowrap">{}</span>'
        items = self.permit.application.items if self.was_saved() else self.permit.application.wanted
        self.fields["items"] = forms.MultipleChoiceField(
            label="Items to waive",
            choices=[(one.id, format_html(choice, one.standard.label, one.section)) for one in items],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Tick at least one."},
        )
        self.fields["why"] = rule_field(self.permit.book.events[ITEM_WAIVED].fields["why"])
        self.day("Date of the waiver")


class ReportForm(PermitForm):
    """A box for each pollutant. One that is left empty is not in this report."""

    def lay_out(self) -> None:
        rule, every = self.permit.book.events[REPORTED], requirements(self.permit)
        self.day("Date received", rule.help)
        self.fields["sampled_on"] = rule_field(rule.fields["sampled_on"])
        self.asked = {f"result-{one.event.id}": one for one in every}
        for name, one in self.asked.items():
            hint = one.limits if one.due else f"{one.limits}. No report is awaited"
            self.fields[name] = LineField(label=one.name, help_text=f"{hint}.", required=False)
        self.fields["extra"] = forms.BooleanField(
            label="This is an extra sample, not the regular report", required=False
        )
        self.fields["files"] = FilesField(label="The report", required=False)

    def clean(self) -> None:
        self.results = {}
        for name, one in self.asked.items():
            try:
                if text := self.cleaned_data.get(name):
                    self.results[one.event.id] = one.reported(text)
            except InputError as error:
                self.add_error(name, error.message)
        if not (self.results or self.errors):
            self.add_error(None, "Give at least one result.")

    def drafts(self) -> list[Draft]:
        data = self.cleaned_data
        shared = {"sampled_on": data["sampled_on"], "extra": data["extra"] or None}
        return [
            Draft(REPORTED, data["at"], shared | values, self.permit.holder, origin, files=data["files"])
            for origin, values in self.results.items()
        ]


class NoticeForm(PermitForm):
    def lay_out(self) -> None:
        events, pending = self.permit.book.events, self.permit.pending_transfer
        self.day("Date the notice was received")
        self.fields["on"] = rule_field(events[TRANSFER].fields["date"])
        self.initial["on"] = pending and pending.values["date"]
        self.asked = {key: one for key, one in events[TRANSFER_NOTICE].fields.items() if key != "date"}
        self.fields |= {key: required_field(one) for key, one in self.asked.items()}
        self.fields["files"] = FilesField(label="The notice and the certification", required=False)

    def notice(self) -> dict[str, Any]:
        data = self.cleaned_data
        values = {key: data[key] for key in self.asked}
        return {"at": data["at"], "on": data["on"], "values": values, "files": data["files"], **self.consent()}


class TransferForm(PermitForm, HolderForm):
    def lay_out(self) -> None:
        self.day("Date of the transfer")
        if not self.is_bound and (notice := self.permit.last(TRANSFER_NOTICE)):
            self.initial["name"] = notice.values.get("new_owner")
