"""The kinds of value that requests hold, read as the pages and files read them."""

from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any, TypeVar

from django.db.models import QuerySet
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)
from pydantic_core import core_schema

from outfall.law.values import Moment, text_of
from outfall.readers.dates import read_date, read_moment
from outfall.readers.errors import InputError
from outfall.web.files.models import StoredFile
from outfall.web.towns.access import Actor
from outfall.web.towns.records import check_text
from outfall.web.ui.forms import LONGEST_TEXT

LARGEST_ID = 2**53 - 1
"""The largest whole number that JavaScript keeps exactly."""
Row = TypeVar("Row")


def one_of(values: Iterable[str]) -> GetPydanticSchema:
    allowed = [str(value) for value in values]
    return GetPydanticSchema(lambda *_: core_schema.literal_schema(allowed))


def _scalar(value: object) -> str:
    if value is None:
        raise InputError("This cannot be null. Leave it out instead.")
    text = format(Decimal(repr(value)), "f") if isinstance(value, float) else text_of(value)
    check_text(text, LONGEST_TEXT)
    return text


def _answer(value: object) -> str | list[str]:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return [_scalar(one) for one in value] if isinstance(value, list) else _scalar(value)


def _moment(value: object, info: ValidationInfo) -> Moment:
    assert info.context
    return read_moment(_scalar(value), info.context["request"].auth.town.zone)


def _instant(value: object, info: ValidationInfo) -> datetime:
    if not isinstance(moment := _moment(value, info), datetime):
        raise InputError("Give the time of day too, as in 2026-03-02T14:30.")
    return moment


_ONE_LINE = AfterValidator(lambda text: " ".join(text.split()))
_TRIMMED = AfterValidator(lambda text: "\n".join(text.strip().splitlines()))
_SCALARS = [{"type": "string"}, {"type": "number"}, {"type": "boolean"}]

Id = Annotated[int, Field(ge=1, le=LARGEST_ID)]
Ids = Annotated[list[Id], Field(max_length=50, description="Files that were uploaded, by their ids.")]
Version = Annotated[int, Field(ge=1, le=2**31 - 1, description="The version that you last read.")]
Line = Annotated[str, Field(max_length=200), _ONE_LINE]
LongLine = Annotated[str, Field(max_length=300), _ONE_LINE]
Paragraph = Annotated[str, Field(max_length=2000), _TRIMMED]
Text = Annotated[str, Field(max_length=LONGEST_TEXT), _TRIMMED]
Longitude = Annotated[float, Field(ge=-180, le=180)]
Latitude = Annotated[float, Field(ge=-90, le=90)]
Size = Annotated[float, Field(ge=0, le=100_000)]
Elevation = Annotated[float, Field(ge=-100_000, le=100_000)]
Scalar = Annotated[str, PlainValidator(_scalar), WithJsonSchema({"anyOf": _SCALARS})]
Answer = Annotated[
    str | list[str],
    PlainValidator(_answer),
    WithJsonSchema({"anyOf": [*_SCALARS, {"type": "array", "items": {"anyOf": _SCALARS}}]}),
]
Day = Annotated[
    date, PlainValidator(lambda value: read_date(_scalar(value))), WithJsonSchema({"type": "string", "format": "date"})
]
When = Annotated[
    Moment, PlainValidator(_moment), WithJsonSchema({"type": "string", "examples": ["2026-03-02", "2026-03-02T14:30"]})
]
Instant = Annotated[
    datetime, PlainValidator(_instant), WithJsonSchema({"type": "string", "examples": ["2026-03-02T14:30"]})
]


class Input(BaseModel):
    """A mistyped key must not pass for one that was left out."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self if name in self.model_fields_set}


def without_defaults(schema: dict[str, Any]) -> None:
    for field in schema["properties"].values():
        field.pop("default", None)


class Change(Input):
    """What is left out stays as it is, so no key has a default."""

    model_config = ConfigDict(json_schema_extra=without_defaults)

    version: Version


def named(rows: QuerySet[Any, Row], pk: int, field: str, whose: str = "This town") -> Row:
    """The row that a key of the request points to."""
    if (row := rows.filter(pk=pk).first()) is None:
        raise InputError(f"{whose} has none with the id {pk}.", field=field)
    return row


def files_named(actor: Actor, ids: list[int], field: str = "files") -> list[StoredFile]:
    files = [named(StoredFile.objects.visible_to(actor), pk, field) for pk in dict.fromkeys(ids)]
    if any(file.sealing_id for file in files):
        raise InputError("An administrator has sealed one of these files.", field=field)
    return files
