"""One spelling, in bytes, for a value that is to be hashed."""

import dataclasses
import json
from datetime import UTC, date, datetime, time
from decimal import Decimal
from enum import Enum
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.core.files import File
from django.db.models import Model, QuerySet


def canonical(value: object) -> bytes:
    """``value`` as ASCII JSON with sorted keys and no spaces."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), default=_plain).encode("ascii")


def digest(value: object) -> str:
    return sha256(canonical(value)).hexdigest()


def reference(row: Model) -> str:
    """``places.person:12``."""
    return f"{row._meta.label_lower}:{row.pk}"


def _plain(value: object) -> Any:
    match value:
        case datetime() if value.tzinfo:
            return value.astimezone(UTC).isoformat()
        case date() | time():
            return value.isoformat()
        case Decimal() | UUID():
            return str(value)
        case Enum():
            return value.value
        case Model():
            return reference(value)
        case QuerySet():
            return list(value)
        case set() | frozenset():
            return sorted(value, key=canonical)
        case bytes():
            return sha256(value).hexdigest()
        case File():
            return [value.name, value.size]
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    raise TypeError(f"A {type(value).__name__} has no canonical form.")
