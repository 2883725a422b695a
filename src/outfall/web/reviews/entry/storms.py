"""The method, the distribution and the rainfall."""

import re
from itertools import pairwise
from typing import Any, get_type_hints

from django import forms

from outfall.hydrology import Model, atlas14, tables
from outfall.hydrology.model import Amount, Rain
from outfall.law import words
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import printable
from outfall.review.rainfall import Rainfall, design_rain, years_of
from outfall.review.wording import distribution_name
from outfall.web.reviews.entry.keyed import Choice, Figure, KeyedForm, at, keys_at, list_at, put
from outfall.web.reviews.plans import Data
from outfall.web.ui.fields import LineField, TextField

METHODS = {"tr20": "TR-20, as WinTR-20 computes it", "tr20_smoothed": "Smoothed TR-20, as in HydroCAD-style reports"}
_SOURCES = {"download": "A NOAA Atlas 14 download", "typed": "Typed depths"}
_WHERE = (
    "At hdsc.nws.noaa.gov/pfds choose Precipitation depth, English units and Partial duration, and pick the site. "
    "Under the table, set the CSV download to All."
)


class StormsForm(KeyedForm):
    preview_template = "reviews/edit_rain.html"

    def lay_out(self) -> None:
        assert self.rules.review
        self.rule = rule = self.rules.review.rainfall
        depths = {years_of(key): value for key, value in keys_at(self.plan, "rainfall", "depths_in").items()}
        self.source = self.plan | {
            "method": self.plan.get("method") or "tr20",
            "source": "typed" if depths else "download",
            "download": at(self.plan, "rainfall", "atlas14_text"),
            "others": ", ".join(map(str, list_at(self.plan, "rainfall", "other_storms"))),
            "depth": {str(years): value for years, value in depths.items()},
            "span": dict(zip(("from", "to"), list_at(self.plan, "span_h"), strict=False)),
        }
        storms = words.listing(f"{years}-" for years in rule.storms)
        self.group("Rainfall", f"{rule.label} ({self.rules.section(rule.cite)}), for the {storms}year storms.")
        self.add("source", "Take the depths from", _without_blank(_SOURCES))
        self.group("The download", _WHERE, ("source", "download"))
        self.row(style="wide")
        self.add(
            "upload", "NOAA's CSV file", forms.FileField(), "It is kept within the plan, and replaces the text below."
        )
        pasted = TextField(max_length=atlas14.MOST_BYTES, rows=6)
        pasted.widget.attrs |= {"class": "font-monospace", "wrap": "off", "spellcheck": "false"}
        self.add("download", "Or paste the file's text", pasted)
        self.add("others", "More storms to run (years)", LineField(), "Return periods, such as 1, 50.")
        note = "Inches in 24 hours. They are used as they stand, with no factor, and their finding needs judgment."
        self.group("Typed depths", note, ("source", "typed"))
        self.row(style="figures")
        self.years = sorted({1, 2, 5, 10, 25, 50, 100, *rule.storms, *depths} - {0})
        for years in self.years:
            self.add(f"depth.{years}", f"{years}-year (in)", Figure(Rain, "in"))
        self.group("Method", "Both drainage models are run alike. Choose what the applicant's report used.")
        self.row(style="wide")
        names = dict.fromkeys([*rule.distributions, *tables.distribution_names()])
        also = words.listing(map(distribution_name, rule.distributions))
        distributions = Choice({name: distribution_name(name) for name in names})
        self.add(
            "distribution", "Rainfall distribution", distributions, also and f"Findings are also tried under {also}."
        )
        self.add("method", "Method", _without_blank(METHODS))
        self.group("The applicant's report", "Optional. Their own figures are checked over the hours that they report.")
        self.row(style="figures")
        self.add("span.from", "From hour", Figure(Amount))
        self.add("span.to", "To hour", Figure(Amount))
        step = Figure(get_type_hints(Model, include_extras=True)["report_step_h"])
        step.widget.attrs["placeholder"] = Model.report_step_h
        self.add("report_step_h", "Time step (hours)", step)

    def full_clean(self) -> None:
        """An upload moves into the text box, where it outlasts a mistake elsewhere in the form."""
        fault = ""
        if upload := self.files.get("upload"):
            try:
                upload.seek(0)
                content = upload.read(atlas14.MOST_BYTES + 1)
                atlas14.read_download(content)
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["download"] = atlas14.text_of(content)
            except InputError as error:
                fault = printable(error.message)
        super().full_clean()
        if fault and "upload" not in self.errors:
            self.add_error("upload", fault)

    def clean_others(self) -> list[int]:
        typed = [one for one in re.split(r"[,;\s]+", self.cleaned_data["others"]) if one]
        if odd := [one for one in typed if not years_of(one)]:
            raise forms.ValidationError(f"{quoted(odd[0])} is not a return period. Give whole years, like 1, 50.")
        return sorted(set(map(years_of, typed)))

    def change(self, data: Data) -> Data:
        given = self.cleaned_data
        edited = {path[0] for path, _ in self.edits()}
        for key in ("method", "distribution", "report_step_h"):
            if key in edited:
                put(data, (key,), given[key])
        start, end = given["span-from"] or 0, given["span-to"]
        if end is None and given["span-from"] is not None:
            raise InputError("Give the hour at which the report ends.", field="span-to")
        if end is not None and not start + (given["report_step_h"] or Model.report_step_h) <= end <= 10_000:
            raise InputError("This must be later than the first hour, and at most 10,000.", field="span-to")
        if "span" in edited:
            put(data, ("span_h",), None if end is None else [start, end])
        if given["upload"] or edited & {"source", "download", "others", "depth"}:
            put(data, ("rainfall",), self._typed() if given["source"] == "typed" else self._download(edited))
        return data

    def _depths(self) -> dict[str, Any]:
        return {str(years): inches for years in self.years if (inches := self.cleaned_data[f"depth-{years}"])}

    def _typed(self) -> Data | None:
        depths = self._depths()
        if self.cleaned_data["upload"]:
            raise InputError("A file was sent, but typed depths are chosen. Choose which to use.", field="source")
        if not depths and self.cleaned_data["download"]:
            raise InputError("No depth is typed. Type them, or choose the download.", field="source")
        for (shorter, less), (longer, more) in pairwise(depths.items()):
            if more < less:
                raise InputError(f"This is less than the {shorter}-year storm's {less:g} in.", field=f"depth-{longer}")
        return {"depths_in": depths} if depths else None

    def _download(self, edited: set[str]) -> Data | None:
        text, others, upload = (self.cleaned_data[name] for name in ("download", "others", "upload"))
        if not text:
            if others or self._depths():
                raise InputError("No download is given. Choose its file, or choose typed depths.", field="source")
            return None
        for storms, place in ([], "upload" if upload else "download"), (others, "others"):
            try:
                design_rain(Rainfall(atlas14_text=text, other_storms=tuple(storms)), self.rule)
            except InputError as error:
                raise InputError(printable(error.message), field=place) from None
        name = upload.name if upload else None if "download" in edited else at(self.plan, "rainfall", "atlas14")
        rainfall = {"atlas14": name, "atlas14_text": text, "other_storms": others}
        return {key: value for key, value in rainfall.items() if value}


def _without_blank(options: dict[str, str]) -> Choice:
    choice = Choice(options)
    choice.choices = options
    return choice
