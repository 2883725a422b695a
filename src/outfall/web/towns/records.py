"""Saving a row: the same checks on both databases, and no edit that silently undoes another."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db.models import CharField, Field, Model, TextField
from django.utils.text import capfirst

from outfall.law import words
from outfall.readers.errors import InputError, quoted
from outfall.web.towns.access import Actor
from outfall.web.towns.models import TownOwned

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class EditConflict(InputError):
    """The row changed after the form was opened. ``version`` is the one it has now."""

    def __init__(self, message: str, version: int) -> None:
        super().__init__(message)
        self.version = version


def check_text(text: str, longest: int | None, field: str | None = None) -> None:
    """Refuse text that one of the databases would."""
    if UNSTORABLE.search(text):
        raise InputError("This holds a hidden character that cannot be saved. Type it again.", field=field)
    if longest and len(text) > longest:
        raise InputError(f"This is {len(text):,} characters long. Shorten it to {longest:,}.", field=field)


def only_fields(names: tuple[str, ...], values: dict[str, Any]) -> dict[str, Any]:
    if unknown := values.keys() - set(names):
        raise TypeError(f"Unknown fields: {sorted(unknown)}")
    return values


def save_checked(actor: Actor, row: Model) -> None:
    """Save ``row``, or raise an InputError that names the field. Rows that it points to must be the town's own."""
    for field in row._meta.fields:
        if field.is_relation:
            target = getattr(row, field.name, None)
            if isinstance(target, TownOwned) and target.town_id != actor.town.pk:
                raise InputError("This is not one of this town's records.", field=field.name)
        elif isinstance(field, CharField | TextField):
            check_text(getattr(row, field.name) or "", field.max_length, field.name)
    try:
        row.full_clean(exclude=[f.name for f in row._meta.fields if f.is_relation], validate_constraints=False)
    except ValidationError as error:
        name, causes = next(iter(error.message_dict.items()))
        raise InputError(causes[0], field=None if name == NON_FIELD_ERRORS else name) from None
    row.save()


def revise(actor: Actor, row: Any, version: int, values: Mapping[str, object]) -> list[dict[str, str]]:
    """Give ``values`` to a freshly read row that the user saw at ``version``. Returns the changes, for the log.

    Values that the row already has change nothing, so a repeat is harmless and needs no idempotency key.
    """
    fields = [row._meta.get_field(name) for name, value in values.items() if getattr(row, name) != value]
    if not fields:
        return []
    before = {field: _shown(row, field) for field in fields}
    if version != row.version:
        saved = "; ".join(f"{field.verbose_name}: {quoted(old) if old else 'blank'}" for field, old in before.items())
        raise EditConflict(
            f"This record was changed after you opened the form. Where it differs from yours, it now reads: {saved}. "
            "Your entries are kept below and are not saved yet. Check them, then save again.",
            row.version,
        )
    for field in fields:
        setattr(row, field.name, values[field.name])
    row.version += 1
    save_checked(actor, row)
    return [
        {"field": field.name, "label": capfirst(field.verbose_name), "old": old, "new": _shown(row, field)}
        for field, old in before.items()
    ]


def _shown(row: Model, field: "Field[Any, Any]") -> str:
    value = getattr(row, f"get_{field.name}_display")() if field.choices else getattr(row, field.name)
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, date):
        return words.when(value)
    return "" if value is None else str(value)
