"""A drainage report checked from its pasted summary. Nothing is stored."""

import re
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.hydrology import tables
from outfall.readers.errors import InputError, quoted
from outfall.review.report_words import figure, given
from outfall.review.summary import Checked, quick_check
from outfall.review.wording import distribution_name
from outfall.web.reviews.plans import require_standards
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.fields import LineField
from outfall.web.ui.forms import Form

_STATUSES = {"differs": ("Differs", "late"), "not_checked": ("Not checked", "moot"), "agrees": ("Agrees", "met")}
_FIGURES = {"peak_cfs": ("Peak (cfs)", 2), "volume_acft": ("Volume (ac-ft)", 3), "runoff_in": ("Runoff (in)", 2)}
_RAIN = re.compile(r"(?:(\d{1,4})(?:-?y(?:ea)?r)? ?[=:] ?)?(\d{1,2}(?:\.\d*)?|\.\d+) ?(?:in|\")?", re.I | re.ASCII)
_DEEPEST_IN = 50


def _distributions() -> list[tuple[str, str]]:
    return [("", "As the text says"), *((name, distribution_name(name)) for name in tables.distribution_names())]


class QuickForm(Form):
    text = forms.CharField(
        label="The report's summary",
        help_text="HydroCAD's listing of nodes with its page headings, or a table of area, CN, Tc and peak.",
        max_length=500_000,
        strip=False,
        widget=forms.Textarea({"rows": 10, "class": "flow-paste", "spellcheck": "false"}),
    )
    distribution = forms.ChoiceField(label="Rainfall distribution", choices=_distributions, required=False)
    rain = LineField(
        label="Rain in 24 hours (in)",
        required=False,
        help_text="Used only where the text gives none. One depth, or one a storm, like 2=3.2, 10=5.0.",
    )

    def clean_rain(self) -> dict[str, float]:
        depths = {}
        for part in filter(None, map(str.strip, re.split("[,;]", self.cleaned_data["rain"]))):
            if not (found := _RAIN.fullmatch(part)) or not 0 < float(found[2]) <= _DEEPEST_IN:
                raise forms.ValidationError(f"{quoted(part)} is not a depth of rain, like 3.2 or 2=3.2.")
            if (storm := (found[1] or "").lstrip("0")) in depths:
                raise forms.ValidationError("Give each storm once, with its years, like 2=3.2, 10=5.0.")
            depths[storm] = float(found[2])
        return depths


@town_view(Role.READ_ONLY)
def quick(request: HttpRequest, actor: Actor) -> HttpResponse:
    require_standards(actor)
    form = QuickForm(request.POST or None)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        typed = form.cleaned_data
        try:
            found = quick_check(typed["text"], distribution=typed["distribution"] or None, rain_in=typed["rain"])
        except InputError as error:
            form.add_error("text", f"At {error.field}: {error.message}" if error.field else error.message)
        else:
            groups = [
                (*words, [_shown(one) for one in found.catchments if one.status == status])
                for status, words in _STATUSES.items()
            ]
            context |= {"found": found, "groups": groups}
    return render(request, "reviews/quick.html", context)


def _shown(one: Checked) -> dict[str, Any]:
    inputs = {"{} ac": one.area_acres, "CN {}": one.cn, "Tc {} min": one.tc_min, "{} in of rain": one.rain_in}
    facts = [words.format(given(value)) for words, value in inputs.items() if value is not None]
    facts += [distribution_name(one.distribution)] if one.distribution else []
    rows = []
    for key, compared in one.figures.items():
        label, places = _FIGURES[key]
        stated, plain, smoothed, low, high = (figure(value, places) for value in vars(compared).values())
        rows.append((label, compared.agrees, [stated, f"{low} to {high}", plain, smoothed]))
    return {"catchment": one, "facts": facts, "rows": rows}
