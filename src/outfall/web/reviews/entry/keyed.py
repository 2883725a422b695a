"""A form each of whose fields stands for one key of a plan. It writes only those that were changed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms

from outfall.readers.errors import InputError
from outfall.readers.parts import build
from outfall.readers.text import printable
from outfall.review.report_words import plain_name
from outfall.review.spelling import plain_word, respelled
from outfall.web.reviews.editing import PlanForm
from outfall.web.reviews.plans import Data

Path = tuple[str, ...]
YES_NO = {"yes": "Yes", "no": "No"}
LAND_USES = {name: name.capitalize() for name in ("commercial", "industrial", "multifamily", "residential", "highway")}


def at(data: Any, *path: str) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def keys_at(data: Any, *path: str) -> Data:
    return found if isinstance(found := at(data, *path), dict) else {}


def list_at(data: Any, *path: str) -> list[Any]:
    """One value stands for a list of one."""
    found = at(data, *path)
    return found if isinstance(found, list) else [] if found is None else [found]


def put(data: Data, path: Path, value: Any) -> None:
    """An empty value takes its key away, and any group that this leaves empty."""
    key = path[0]
    if path[1:]:
        put(inner := keys_at(data, key), path[1:], value)
        value = inner or None
    if value is None or value == "":
        data.pop(key, None)
    else:
        data[key] = value


class Figure(forms.Field):
    """A number that the engine checks as a ``kind``. It may be typed with the unit that ``unit`` names."""

    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})

    def __init__(self, kind: Any, unit: str = "", *, signed: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kind, self.key = kind, f"figure_{unit}"
        if signed:  # A phone's decimal keypad has no minus sign.
            del self.widget.attrs["inputmode"]

    def to_python(self, value: Any) -> float | None:
        if not (text := "" if value is None else str(value).strip()):
            return None
        try:
            number = float(build(self.kind, respelled({self.key: text})[self.key]))
        except InputError as error:
            raise forms.ValidationError(printable(error.message)) from None
        return int(number) if number.is_integer() else number

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return self.to_python(initial) != self.to_python(data)
        except forms.ValidationError:
            return True


class Choice(forms.ChoiceField):
    def __init__(self, options: Mapping[str, str], blank: str = "Not stated", **kwargs: Any) -> None:
        self.options = {"": blank, **options}
        super().__init__(choices=self.options, **kwargs)

    def admit(self, stored: Any) -> str:
        """The option that a stored value means. One that is not offered is added, so that it is not lost."""
        text = ("yes" if stored else "no") if isinstance(stored, bool) else str(stored)
        if text in self.options:
            return text
        word = {"true": "yes", "false": "no"}.get(plain_word(text), plain_word(text))
        if known := next((key for key in self.options if plain_word(key) == word), None):
            return known
        self.options[text] = plain_name(text)
        self.choices = self.options
        return text


@dataclass
class Row:
    title: str
    note: str
    style: str
    cells: list[tuple[str, forms.BoundField]] = field(default_factory=list)


@dataclass
class Group:
    title: str
    note: str
    when: str
    """A field's name and then the values of it for which the group matters."""
    rows: list[Row] = field(default_factory=list)


class KeyedForm(PlanForm):
    template_name = "reviews/edit_groups.html"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.plan = self.revision.data
        self.source = self.plan
        self.rules = self.revision.town.rules
        self.paths: dict[str, Path] = {}
        self.groups: list[Group] = []
        self.lay_out()

    def lay_out(self) -> None:
        raise NotImplementedError

    def group(self, title: str, note: str = "", when: Iterable[str] = ()) -> None:
        self.groups.append(Group(title, note, " ".join(when)))
        self.row()

    def row(self, title: str = "", note: str = "", style: str = "") -> None:
        self.groups[-1].rows.append(Row(title, note, style))

    def add(self, path: str | Path, label: str, entry: forms.Field, note: str = "", *, of: str = "") -> None:
        """``of`` says whose it is, where the row's title does not."""
        path = tuple(path.split(".")) if isinstance(path, str) else path
        name, row = field_name(path), self.groups[-1].rows[-1]
        entry.label, entry.help_text, entry.required = ", ".join(filter(None, (of, row.title, label))), note, False
        if entry.label != label:
            entry.widget.attrs["aria-label"] = entry.label
        if (stored := at(self.source, *path)) is not None:
            self.initial[name] = entry.admit(stored) if isinstance(entry, Choice) else str(stored)
        self.fields[name], self.paths[name] = entry, path
        row.cells.append((label, self[name]))

    def edits(self) -> Iterator[tuple[Path, Any]]:
        """A field that was not sent is for something that was added to the plan after the form was opened."""
        for name in self.changed_data:
            if name in self.paths and name in self.data:
                yield self.paths[name], self.cleaned_data[name]

    def change(self, data: Data) -> Data:
        for path, value in self.edits():
            put(data, path, value)
        return data

    def facts(self) -> list[tuple[str, str]]:
        """What is entered, as labels and words."""
        found = []
        for name in self.paths:
            entry = self.fields[name]
            if text := self.initial.get(name):
                if isinstance(entry, Figure) and re.fullmatch(r"\d+(\.\d+)?", text):
                    text = f"{float(text):,.12g}"
                found.append((str(entry.label), entry.options[text] if isinstance(entry, Choice) else text))
        return found


def field_name(path: Path) -> str:
    """Fit for an id, whatever a node is called."""
    return "-".join(re.sub(r"[^A-Za-z0-9_]", lambda odd: f".{ord(odd[0]):x}.", key) for key in path)
