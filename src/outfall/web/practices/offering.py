"""A letter's question that offers the adopted practices. Its answer is plain text, so a letter keeps what it quoted."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse

from outfall.readers.errors import quoted
from outfall.web.practices.models import Practice
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import TextField
from outfall.web.ui.forms import LONGEST_TEXT


class PracticesInput(forms.Widget):
    template_name = "practices/input.html"
    use_fieldset = True
    in_force: list[Practice]
    list_url: str

    def value_from_datadict(self, data: Mapping[str, Any], files: Mapping[str, Any], name: str) -> dict[str, Any]:
        ticked = data.getlist(f"{name}-adopted") if hasattr(data, "getlist") else data.get(f"{name}-adopted", [])
        return {"ticked": ticked, "text": data.get(name, "")}

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Mapping[str, Any], name: str) -> bool:
        return False

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        posted = value if isinstance(value, dict) else self._parted(value or "")
        return {
            "name": name,
            "practices": [(one, str(one.pk) in posted["ticked"]) for one in self.in_force],
            "text": posted["text"],
            "list_url": self.list_url,
        }

    def _parted(self, answer: str) -> dict[str, Any]:
        """A saved answer. The line of a practice that has since changed is left among the typed ones, to be seen."""
        adopted, lines = {one.line: str(one.pk) for one in self.in_force}, answer.splitlines()
        return {
            "ticked": [adopted[line] for line in lines if line in adopted],
            "text": "\n".join(line for line in lines if line not in adopted).strip(),
        }


class PracticesField(forms.Field):
    widget = PracticesInput
    default_error_messages = {"required": "Tick an adopted practice, or write what is required."}

    def __init__(self, actor: Actor, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.practices = list(Practice.objects.visible_to(actor))
        self.widget.in_force = [one for one in self.practices if not one.retired_on]
        self.widget.list_url = reverse("practices:list", args=[actor.town.slug])

    def to_python(self, value: Any) -> str:
        ticked = [one for one in self.practices if str(one.pk) in value["ticked"]]
        if retired := next((one for one in ticked if one.retired_on), None):
            raise forms.ValidationError(f"{quoted(retired.activity)} has been retired, so it is no longer offered.")
        if len(ticked) != len(set(value["ticked"])):
            raise forms.ValidationError("One of the ticked practices is not on the town's list. Tick them again.")
        typed = TextField(required=False, max_length=LONGEST_TEXT).clean(value["text"])
        return "\n\n".join(filter(None, ("\n".join(one.line for one in ticked), typed)))
