"""The values of an event's fields and of a discharge's facts: reading them, and writing them back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime, tzinfo
from decimal import Decimal
from typing import Any

from outfall.law import words
from outfall.law.schema.procedure import FieldRule
from outfall.readers.dates import read_moment
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.numbers import read_count, read_flag, read_money, read_number
from outfall.readers.text import identifier

Moment = date | datetime
Value = str | bool | int | Decimal | date | datetime


@contextmanager
def reading_field(name: str) -> Iterator[None]:
    """Names the field in any error raised within."""
    try:
        yield
    except InputError as error:
        field = f"{name}, {error.field}" if error.field else name
        raise error if error.file else InputError(error.message, field=field) from None


def keyed(data: Any, example: str) -> dict[str, Any]:
    """A mapping with its keys in their plain spelling and its empty values dropped."""
    if not isinstance(data, Mapping):
        raise InputError(f"This must be keys with their values, such as {example}.")
    plain: dict[str, Any] = {}
    for key, value in data.items():
        if identifier(str(key)) in plain:
            raise InputError(f"The key {quoted(key)} is given twice.")
        plain[identifier(str(key))] = value
    return {key: value for key, value in plain.items() if value not in (None, "")}


def text_of(value: Any) -> str:
    """A single value as the text that stands for it in files and in storage."""
    if isinstance(value, Mapping | list | tuple):
        raise InputError("This must be a single value, not a list or a group of keys.")
    if isinstance(value, bool):
        return "true" if value else "false"
    return value.isoformat() if isinstance(value, date) else str(value)


def read_choice(text: str, choices: Mapping[str, Any] | tuple[str, ...]) -> str:
    if identifier(text) not in choices:
        raise InputError(f"{quoted(text)} is not known here. {suggestion(identifier(text), choices)}")
    return identifier(text)


def read_value(rule: FieldRule, value: Any, zone: tzinfo) -> Value:
    text = text_of(value)
    match rule.type:
        case "choice":
            return read_choice(text, rule.choices)
        case "flag":
            return read_flag(text)
        case "date":
            return read_moment(text, zone)
        case "money":
            return read_money(text)
        case "count":
            return read_count(text)
        case "number":
            return read_number(text)
        case "text":
            return text


def show_value(rule: FieldRule, value: Value) -> str:
    """A value in words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, date):
        return words.when(value)
    if rule.type == "money":
        return words.money(Decimal(value))
    return rule.choices.get(str(value), str(value))


def day_of(moment: Moment) -> date:
    return moment.date() if isinstance(moment, datetime) else moment
