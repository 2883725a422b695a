"""A form field for a letter's rows, such as the dated milestones of an order."""

from collections.abc import Mapping
from itertools import count, takewhile
from typing import Any

from django import forms

from outfall.law import words
from outfall.law.schema.procedure import FieldRule
from outfall.law.values import text_of
from outfall.web.matters.step_forms import rule_field

SPARE_ROWS = 3
MOST_ROWS = 50


class RowsInput(forms.Widget):
    template_name = "letters/rows.html"
    use_fieldset = True
    columns: dict[str, forms.Field]

    def value_from_datadict(self, data: Mapping[str, Any], files: Mapping[str, Any], name: str) -> list[dict[str, str]]:
        first = next(iter(self.columns))
        numbers = takewhile(lambda number: number <= MOST_ROWS and f"{name}-{number}-{first}" in data, count(1))
        rows = ({key: data.get(f"{name}-{number}-{key}", "").strip() for key in self.columns} for number in numbers)
        return [row for row in rows if any(row.values())]

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Mapping[str, Any], name: str) -> bool:
        return False

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        rows: list[Mapping[str, str]] = [*(value or ()), *[{}] * SPARE_ROWS][:MOST_ROWS]
        cells = [self._cells(f"{name}-{number}", row) for number, row in enumerate(rows, 1)]
        return {"name": name, "rows": cells, "most": MOST_ROWS}

    def _cells(self, prefix: str, row: Mapping[str, str]) -> list[tuple[str, str, str]]:
        cells = []
        for key, field in self.columns.items():
            name, style = f"{prefix}-{key}", "form-select" if isinstance(field.widget, forms.Select) else "form-control"
            cells.append(
                (name, str(field.label), field.widget.render(name, row.get(key), {"id": name, "class": style}))
            )
        return cells


class RowsField(forms.Field):
    """Cleans to the rows that were filled in, each value as the text that the engine's readers take."""

    widget = RowsInput
    default_error_messages = {"required": "Fill in at least one row."}

    def __init__(self, fields: Mapping[str, FieldRule], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        # Whether a row is whole is judged with the letter, so that a draft can keep half of one.
        plain: dict[str, Any] = {"required": False, "timed": False, "rows": None}
        self.widget.columns = {key: rule_field(FieldRule(**vars(rule) | plain)) for key, rule in fields.items()}
        for key, column in self.widget.columns.items():
            if fields[key].required and isinstance(column, forms.ChoiceField):
                column.choices = [("", "Choose…"), *list(column.widget.choices)[1:]]

    def to_python(self, value: Any) -> list[dict[str, str]]:
        rows: list[dict[str, str]] = []
        for number, row in enumerate(value or (), 1):
            rows.append({})
            for key, field in self.widget.columns.items():
                try:
                    if (cleaned := field.clean(row.get(key))) not in (None, ""):
                        rows[-1][key] = text_of(cleaned)
                except forms.ValidationError as error:
                    cause = f"Row {number}, {words.lower_first(str(field.label))}: {error.messages[0]}"
                    raise forms.ValidationError(cause) from None
        return rows
