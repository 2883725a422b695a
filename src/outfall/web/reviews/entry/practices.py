"""Adding, changing and removing a plan's treatment practices."""

from copy import deepcopy
from typing import Any

from outfall.hydrology.model import Amount, Percent, Positive, Share
from outfall.hydrology.treatment.practices import KINDS, Practice, Sqft, paths
from outfall.hydrology.treatment.tables import Tables
from outfall.readers.errors import InputError, quoted
from outfall.readers.parts import build
from outfall.readers.text import identifier
from outfall.review.report_words import plain_name
from outfall.review.spelling import respelled
from outfall.web.reviews.entry.keyed import LAND_USES, YES_NO, Choice, Figure, KeyedForm, at, list_at, put
from outfall.web.reviews.plans import Data
from outfall.web.ui.fields import LineField

_SOILS = {soil: soil.upper() for soil in ("a", "b", "c", "c/d", "d")}
_LISTS = ("pervious", "layers", "pretreatment")
_SPARE_ROWS = {"pervious": 2, "layers": 3, "pretreatment": 2}


def listed(data: Data) -> list[Data]:
    return [one for one in list_at(data, "practices") if isinstance(one, dict)]


def name_of(practice: Data) -> str:
    return str(practice.get("id") or "")


def without(data: Data, name: str) -> Data:
    """With the last one gone, the plan says nothing of practices, which is not to say that it has none."""
    kept = [one for one in listed(data) if name_of(one) != name]
    _redirect(kept, name, None)
    put(data, ("practices",), kept or None)
    return data


def with_none(data: Data) -> Data:
    if listed(data):
        raise InputError("The plan lists practices. Remove them first.")
    return data | {"practices": []}


def _redirect(practices: list[Data], old: str, new: str | None) -> None:
    for one in practices:
        if str(one.get("to")) == old:
            put(one, ("to",), new)


def _kinds(*curves: str) -> list[str]:
    return ["kind", *(kind for kind, row in KINDS.items() if row["curve"].startswith(curves))]


class PracticeForm(KeyedForm):
    """Its lists are held as rows keyed by number, so that each cell has a path."""

    preview_template = "reviews/edit_treatment.html"

    def __init__(self, *args: Any, name: str | None = None, **kwargs: Any) -> None:
        self.was, self.adds = name, name is None
        super().__init__(*args, **kwargs)

    def lay_out(self) -> None:
        self.stored = next((one for one in listed(self.plan) if name_of(one) == self.was), {})
        self.devices = Tables.shipped().names("state_tss_credits")
        rows = {key: list_at(self.stored, key) for key in _LISTS}
        steps = ["none"] if self.stored.get("pretreatment") == [] else rows["pretreatment"]
        rows["pretreatment"] = [self._device_row(one) for one in steps]
        self.source = self.stored | {key: {str(n): row for n, row in enumerate(rows[key], 1)} for key in _LISTS}
        self._what_it_is()
        self._sizes()
        self._siting()

    def _device_row(self, device: Any) -> Data:
        row = dict(device) if isinstance(device, dict) else {"kind": device}
        if identifier(str(row.get("kind", "none"))) not in (*self.devices, "none"):
            row["other"] = row.pop("kind")
        return row

    def _numbers(self, key: str) -> range:
        count = len(self.source[key]) + _SPARE_ROWS[key]
        while any(name.startswith(f"{key}-{count + 1}-") for name in self.data):
            count += 1
        return range(1, count + 1)

    def _what_it_is(self) -> None:
        self.group("What it is")
        ponds = ", ".join(str(at(one, "id")) for one in list_at(self.plan, "proposed", "ponds"))
        self.add("id", "Name", LineField(), f"If a pond models it, use the pond's name{ponds and f': {ponds}'}.")
        self.fields["id"].required = True
        self.add("name", "Description", LineField())
        # Two names for one kind are offered as one: the plan's own, if it uses either.
        order = sorted(KINDS, key=lambda kind: kind != identifier(str(self.stored.get("kind"))))
        by_label = {plain_name(KINDS[kind]["label"]): kind for kind in reversed(order)}
        self.add("kind", "Kind", Choice({kind: label for label, kind in sorted(by_label.items())}))
        others = {name_of(one): name_of(one) for one in listed(self.plan) if name_of(one) not in (self.was, "")}
        self.add("to", "Next practice in the series", Choice(others, "None"))
        self.group("What drains to it", "Only what drains straight to it, and not through another practice.")
        self.add("impervious_sqft", "Impervious area (sq ft)", Figure(Sqft, "sqft"))
        self.add("land_use", "Land use", Choice(LAND_USES, "The project's"))
        self.add("roof_only", "Only roofs drain to it", Choice(YES_NO))
        self.add("serves_parking", "It serves parking", Choice(YES_NO))
        for number in self._numbers("pervious"):
            self.row(f"Lawn or woods {number}", style="listed")
            self.add(f"pervious.{number}.area_sqft", "Area (sq ft)", Figure(Amount, "sqft"))
            self.add(f"pervious.{number}.soil", "Soil group", Choice(_SOILS, ""))

    def _sizes(self) -> None:
        self.group("Storage", "Below the overflow, or a wet pond's permanent pool. Give its volume or its layers.")
        self.add("storage_cuft", "Storage (cu ft)", Figure(Amount, "cuft"))
        for number in self._numbers("layers"):
            self.row(f"Layer {number}", style="listed figures")
            self.add(f"layers.{number}.name", "Material", LineField())
            self.add(f"layers.{number}.area_sqft", "Area (sq ft)", Figure(Positive, "sqft"))
            self.add(f"layers.{number}.depth_ft", "Depth (ft)", Figure(Positive, "ft"))
            voids = Figure(Share)
            voids.widget.attrs["placeholder"] = "1"
            self.add(f"layers.{number}.voids", "Voids (0 to 1)", voids)
        self.group("Infiltration", "Give the design rate, or the soil's texture.", _kinds("infiltration_"))
        self.add("infiltration_in_hr", "Design rate (in/hr)", Figure(Amount, "in_hr"))
        textures = {name: plain_name(name) for name in Tables.shipped().names("rawls_rates")}
        self.add("texture", "Soil texture", Choice(textures))
        self.add("bottom_area_sqft", "Bottom area (sq ft)", Figure(Positive, "sqft"))
        self.group("Porous pavement with an underdrain", "", _kinds("porous_pavement"))
        self.add("filter_course_in", "Filter course (in)", Figure(Amount, "in"))
        self.group("Land that receives disconnected runoff", "", _kinds("impervious_disconnection"))
        self.add("receiving_sqft", "Receiving area (sq ft)", Figure(Positive, "sqft"))
        self.add("soil", "Receiving soil group", Choice(_SOILS))

    def _siting(self) -> None:
        self.group("Setbacks", "", _kinds("infiltration_"))
        self.add("basement_distance_ft", "To the nearest basement (ft)", Figure(Amount, "ft"))
        self.add("well_distance_ft", "To the nearest water supply well (ft)", Figure(Amount, "ft"))
        self.add("groundwater_separation_ft", "Bottom above high groundwater (ft)", Figure(float, "ft", signed=True))
        note = "In the order that the water passes through. For a device that is not listed, give the credit you allow."
        self.group("Pretreatment", note)
        devices = {"none": "No pretreatment"} | {name: plain_name(name) for name in sorted(self.devices)}
        for number in self._numbers("pretreatment"):
            self.row(f"Pretreatment {number}", style="listed device")
            self.add(f"pretreatment.{number}.kind", "Device", Choice(devices, ""))
            self.add(f"pretreatment.{number}.other", "Or another device", LineField())
            self.add(f"pretreatment.{number}.tss_pct", "TSS credit (%)", Figure(Percent, "pct"))

    def change(self, data: Data) -> Data:
        practices, practice = listed(data), self._practice()
        names, name = [name_of(one) for one in practices], name_of(practice)
        if name != self.was and name in names:
            raise InputError(f"Another practice is named {quoted(name)}.", field="id")
        if self.was in names:
            practices[names.index(self.was)] = practice
            if name != self.was:
                _redirect(practices, self.was, name)
        else:
            practices.append(practice)
        if "to" in self.changed_data:
            try:
                paths([Practice(id=name_of(one), to=str(one["to"]) if one.get("to") else None) for one in practices])
            except InputError as error:
                raise InputError(error.message, field="to") from None
        return data | {"practices": practices}

    def _practice(self) -> Data:
        rows, practice = deepcopy(self.source), deepcopy(self.stored)
        edited = set()
        for path, value in self.edits():
            put(rows if path[0] in _LISTS else practice, path, value)
            edited.add(path[0])
        for key in _LISTS:
            filled = dict(sorted(rows.get(key, {}).items(), key=lambda pair: int(pair[0])))
            for number, row in filled.items():
                _check_row(key, number, row)
            if key in edited:
                put(practice, (key,), _steps(filled) if key == "pretreatment" else list(filled.values()) or None)
        if practice.get("layers") and practice.get("storage_cuft") is not None:
            raise InputError("Give the volume or the layers, not both.", field="storage_cuft")
        try:
            build(Practice, respelled(practice))
        except InputError as error:
            raise InputError(error.message, field=(error.field or "").replace(".", "-")) from None
        return practice


def _check_row(key: str, number: str, row: Any) -> None:
    def refuse(cell: str, message: str) -> InputError:
        return InputError(message, field=f"{key}-{number}-{cell}")

    for cell in {"pervious": ("area_sqft", "soil"), "layers": ("area_sqft", "depth_ft")}.get(key, ()):
        if at(row, cell) is None:
            raise refuse(cell, "Fill this in, or clear the row.")
    if key == "pretreatment":
        if ("kind" in row) == ("other" in row):
            raise refuse("kind", "Choose a device or name another, one to a row.")
        if "other" in row and "tss_pct" not in row:
            raise refuse("tss_pct", "Give the credit that you allow this device.")


def _steps(rows: Data) -> list[Any] | None:
    steps = []
    for number, row in rows.items():
        kind = row.get("other") or row["kind"]
        if kind == "none":
            if len(rows) > 1:
                raise InputError("Another row names a device. Clear one.", field=f"pretreatment-{number}-kind")
            return []
        steps.append({"kind": kind, "tss_pct": row["tss_pct"]} if "tss_pct" in row else kind)
    return steps or None
