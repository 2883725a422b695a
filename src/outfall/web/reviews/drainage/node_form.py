"""The form of a catchment, a reach or a pond, built from its layout."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, cast, get_type_hints

from django import forms

from outfall.hydrology.model import Amount, Positive
from outfall.readers.errors import InputError
from outfall.readers.parts import build
from outfall.readers.text import identifier
from outfall.web.reviews.drainage.faults import gaps_of, in_words
from outfall.web.reviews.drainage.figures import HEADINGS, figures_of, setting_of
from outfall.web.reviews.drainage.layouts import LAYOUTS, Entry, Group, Layout, When
from outfall.web.reviews.drainage.nodes import UNFINISHED, Data, name_of, parts
from outfall.web.reviews.drainage.pasting import STAGES, read_rows
from outfall.web.reviews.editing import PlanForm
from outfall.web.ui.fields import LineField, TextField

NEW = 1000
"""A row's number is its place in the stored list, or this and above for one added since."""
MOST_ROWS = 200
LONGEST_PASTE = 200_000


@dataclass
class Row:
    """The node itself, or one of its covers, segments, storages or outlets."""

    layout: Layout
    prefix: str
    title: str
    stored: Data
    spare: bool = False
    groups: "dict[str, list[Row]]" = field(default_factory=dict)


class NodeForm(PlanForm):
    """Once valid, ``node`` is the stored node with the entries laid over it."""

    was = forms.CharField(widget=forms.HiddenInput, required=False, strip=False)
    node: Data

    def __init__(self, *args: Any, side: str, kind: str, stored: Data, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.side, self.kind = side, kind
        self.initial = {**self.initial, "was": name_of(stored)}
        self.top = self._add_row(LAYOUTS[kind], "", "", stored)
        if UNFINISHED in stored:
            label = "I have entered what was missing, and compared this with the report"
            self.gaps = gaps_of(stored)
            self.fields["confirmed"] = forms.BooleanField(label=label, required=False)

    def _add_row(self, layout: Layout, prefix: str, title: str, stored: Data, spare: bool = False) -> Row:
        row = Row(layout, prefix, title, stored, spare)
        for entry in layout.entries:
            if isinstance(entry, Group):
                row.groups[entry.key] = self._add_rows(entry, parts(stored, entry.key))
                continue
            shown = _shown(entry, stored)
            self.fields[prefix + entry.key] = _field(entry, f"{title}, {entry.label}" if title else entry.label, shown)
            self.initial[prefix + entry.key] = shown
        return row

    def _add_rows(self, group: Group, stored: list[Data]) -> list[Row]:
        numbers = list(range(len(stored)))
        if self.is_bound:
            posted = (re.match(rf"{group.key}-(0|[1-9][0-9]{{0,5}})-", name) for name in self.data)
            numbers = list(dict.fromkeys(int(found[1]) for found in posted if found))[: len(stored) + MOST_ROWS]
            # A row that an import left with only its kind is a gap to fill, and must not vanish unseen.
            gaps = [number for number, one in enumerate(stored) if one.keys() <= {"kind"}]
            numbers = [one for one in numbers if one in gaps or not self._blank(group.layout, f"{group.key}-{one}-")]
        spare = max([NEW - 1, len(stored), *numbers]) + 1
        return [
            self._add_row(
                group.layout,
                f"{group.key}-{number}-",
                f"{group.layout.noun.capitalize()} {place}",
                stored[number] if number < len(stored) else {},
                number == spare,
            )
            for place, number in enumerate([*numbers, spare], 1)
        ]

    def _blank(self, layout: Layout, prefix: str) -> bool:
        """A choice that always has a value says nothing on its own."""
        telling = (one for one in layout.entries if isinstance(one, Entry) and (not one.choices or "" in one.choices))
        return not any(self.data.get(prefix + one.key, "").strip() for one in telling)

    def clean(self) -> None:
        self.node = self._read(self.top)
        if self.cleaned_data.get("confirmed"):
            del self.node[UNFINISHED]
        if not self.errors:
            try:
                figures_of(self.kind, self.node)
            except InputError as error:
                self._place(error)

    def _read(self, row: Row) -> Data:
        typed = {one.key: self.cleaned_data.get(row.prefix + one.key) or "" for one in row.layout.entries}
        read: Data = {}
        for entry in row.layout.entries:
            applies = _holds(entry.when, typed)
            if isinstance(entry, Group):
                rows = [one for one in row.groups[entry.key] if not one.spare]
                if applies and rows:
                    read[entry.key] = [self._read(one) for one in rows]
                elif applies and entry.needed:
                    self.add_error(next(iter(entry.when)), f"Add at least one {entry.layout.noun} below.")
                continue
            name = row.prefix + entry.key
            needed = entry.needed if isinstance(entry.needed, bool) else _holds(entry.needed, typed)
            if not applies or name in self.errors:
                continue
            if needed and not typed[entry.key]:
                self.add_error(name, "Choose one." if entry.choices else "Fill this in.")
            elif typed[entry.key] and not entry.guess:
                key = (typed["unit"] or "area_acres") if entry.key == "area" else entry.stored_as or entry.key
                try:
                    read[key] = _value(entry, _hints(cast(type, row.layout.part))[key], typed[entry.key])
                except InputError as error:
                    self.add_error(name, error.message)
        asked = {getattr(one, "stored_as", "") or one.key for one in row.layout.entries} | {"area_acres", "area_sqft"}
        return {key: value for key, value in row.stored.items() if key in read or key not in asked} | read

    @cached_property
    def node_figures(self) -> list[tuple[str, str]]:
        """What the entries come to, for the preview."""
        if self.errors:
            return []
        setting = setting_of(self.revision.town, self.revision.data, self.side)
        try:
            figures = figures_of(self.kind, self.node if self.is_bound else self.top.stored, *setting)
        except InputError:
            return []
        return list(zip(HEADINGS[self.kind], figures.cells, strict=True))

    def _place(self, error: InputError) -> None:
        """Puts a fault of the node beside the field that it names, or else the likeliest of its row."""
        row, steps = self.top, (error.field or "").split(", ")
        group, _, number = steps[0].partition(" ")
        if group in row.groups and number.isdigit():
            row = row.groups[group][int(number) - 1]
        typed = {one.key: self.cleaned_data.get(row.prefix + one.key) or "" for one in row.layout.entries}
        keys = [one.key for one in row.layout.entries if isinstance(one, Entry) and _holds(one.when, typed)]
        mentioned = [key for key in re.findall(r"[a-z]+_[a-z_]+|rating|feeds|area", error.message) if key in keys]
        if steps[-1] in keys or mentioned or row.title:
            key = steps[-1] if steps[-1] in keys else [*mentioned, keys[0]][0]
            self.add_error(row.prefix + key, in_words(error.message))
        else:
            self.add_error(None, in_words(str(error)))

    def laid_out(self, row: Row | None = None) -> list[dict[str, Any]]:
        """For the template: each entry with its field, and each group with its rows."""
        row = row or self.top
        return [
            {
                "entry": entry,
                "when": ";".join(f"{key}={values}" for key, values in entry.when.items()),
                "rows": [(one, self.laid_out(one)) for one in row.groups.get(entry.key, ())],
                "field": self[row.prefix + entry.key] if isinstance(entry, Entry) else None,
            }
            for entry in row.layout.entries
        ]


def _holds(when: When, typed: Data) -> bool:
    return all(typed[key] in values.split(" ") for key, values in when.items())


@cache
def _hints(part: type) -> dict[str, Any]:
    return get_type_hints(part, include_extras=True)


def _value(entry: Entry, hint: Any, typed: Any) -> Any:
    if entry.style == "table":
        if not (rows := read_rows(typed, STAGES[entry.key])):
            raise InputError("Fill this in.")
        return [[plain(cell) for cell in row] for row in rows.values()]
    if entry.style != "number":
        return typed
    # A zero would be read as no size at all.
    sized = hint == Amount and entry.key.endswith("_in")
    return plain(build(Positive if sized else hint, typed))


def plain(figure: float) -> float:
    return int(figure) if figure == int(figure) else figure


def _shown(entry: Entry, stored: Data) -> Any:
    if entry.guess:
        return entry.guess(stored)
    if entry.key == "area":
        return stored.get("area_sqft") or stored.get("area_acres")
    value = stored.get(entry.stored_as or entry.key)
    if entry.style == "flag":
        return str(value).lower() in ("true", "yes", "y", "1")
    if entry.style == "table" and isinstance(value, list):
        return "\n".join("\t".join(map(str, row)) if isinstance(row, list) else str(row) for row in value)
    if entry.style == "choice":
        word = "" if value is None else identifier(str(value).replace(",", " "))
        # The empty choice stands for these defaults.
        return next(iter(entry.choices)) if word in ("", "cn", "prismatic", "wetted", "0") else word
    return value


def _field(entry: Entry, label: str, shown: Any) -> forms.Field:
    common: dict[str, Any] = {"label": label, "required": False, "help_text": entry.help}
    if entry.style == "flag":
        return forms.BooleanField(**common)
    if entry.style == "choice":
        strange = {} if shown in entry.choices else {shown: shown.replace("_", " ").capitalize()}
        return forms.ChoiceField(choices=list({**entry.choices, **strange}.items()), **common)
    if entry.style == "table":
        return PasteField(**common)
    attrs = {"autocomplete": "off"} | ({"list": "targets"} if entry.style == "target" else {})
    return LineField(widget=forms.TextInput(attrs), **common)


class PasteField(TextField):
    """A leading tab is an empty cell, so it stays."""

    def __init__(self, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": 6, "class": "pasted", "spellcheck": "false", "wrap": "off"})
        super().__init__(max_length=LONGEST_PASTE, strip=False, widget=widget, **kwargs)
