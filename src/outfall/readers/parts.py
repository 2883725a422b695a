"""Builds the parts of a rulebook or a drainage model from plain data, guided by their annotations.

Pydantic would do this, but loading it takes half of the half second in which ``outfall docket`` must answer.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date, time
from decimal import Decimal
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from outfall.readers.dates import read_date, read_time
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.numbers import read_count, read_flag, read_float, read_number

T = TypeVar("T")
P = TypeVar("P", bound="Part")

ONE_OR_MORE = object()
"""In ``Annotated``: a list that may be written without its brackets when it holds one item."""

_PLAIN = 1e-9, 1e9
"""A number of this size is as good as its text, and need not be read again."""

Use = tuple[str, Collection[str | None], Collection[str]]
"""What kind of thing is named, the names used, and the names defined."""


class Must(NamedTuple):
    """In ``Annotated``: a test of the value, and what to say when it fails."""

    test: Callable[[Any], object]
    message: str


class Sign(NamedTuple):
    """In ``Annotated``: a sign that may be written before or after the number."""

    text: str


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Part:
    """Each annotation is a key (``if_`` is ``if``), required unless it has a default."""

    lead: ClassVar[tuple[str, ...]] = ()
    """The keys that tell this part from others that may stand in its place."""
    several: ClassVar[str] = ""
    """How to name several things in it, for someone who wrote a bare list."""

    def __init__(self, **values: Any) -> None:
        vars(self).update(values)

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("What was read is shared, and cannot be changed.")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({ {name: value for name, value in vars(self).items() if name[0] != '_'} })"

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        """The keys that a part written as bare text stands for."""
        raise InputError("This must be keys with their values.")

    def problem(self) -> str | None:
        """What is wrong with its keys taken together."""
        return None

    def uses(self, book: Any) -> Iterable[Use]:
        """The names in it that the rulebook must define."""
        return ()


def build(kind: type[T], data: Any) -> T:
    """``data`` as a ``kind``, or an :class:`InputError` whose field is the path of keys to the fault."""
    return cast(T, build_at(shape_of(kind), data, ""))


def replaced(part: P, **keys: Any) -> P:
    """A copy of ``part`` with other values for some of its keys. They are not checked."""
    return type(part)(**vars(part) | keys)


class Shape(NamedTuple):
    """An annotation taken apart, once: that costs more than reading a value does."""

    origin: Any
    arguments: tuple[Any, ...]
    inner: tuple["Shape", ...]
    """Of the arguments that are types, without None."""
    musts: tuple[Must, ...]


def shape_of(kind: Any) -> Shape:
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    origin = Union if origin is UnionType else origin
    kinds = () if origin is Literal else arguments[:1] if origin in (Annotated, tuple) else arguments
    inner = tuple(shape_of(one) for one in kinds if one is not NoneType)
    return Shape(origin, arguments, inner, tuple(one for one in arguments if isinstance(one, Must)))


def build_at(shape: Shape, data: Any, path: str, bound: Shape | None = None) -> Any:
    """``bound`` is what the type variable of a generic part stands for."""
    origin, arguments, inner, musts = bound if bound and type(shape.origin) is TypeVar else shape
    try:
        if origin is Annotated:
            listed = ONE_OR_MORE in arguments and not isinstance(data, list)
            if isinstance(data, str) and isinstance(sign := arguments[1], Sign):
                data = data.removeprefix(sign.text).removesuffix(sign.text)
            value = build_at(inner[0], [data] if listed else data, path, bound)
            for test, message in musts:
                if not test(value):
                    raise InputError(message)
            return value
        if origin is Union:
            return None if data is None and NoneType in arguments else _either(inner, data, path, bound)
        if origin is float and type(data) in (int, float) and _PLAIN[0] < abs(data) < _PLAIN[1]:
            return float(data)
        if data is None:
            raise InputError("This needs a value.")
        if origin is Any:
            return data
        if origin is tuple:
            items = enumerate(_shaped(data, list, "a list"), 1)
            return tuple([build_at(inner[0], item, f"{path}.{number}", bound) for number, item in items])
        if origin is dict:
            pairs = _shaped(data, dict, "keys with their values").items()
            return {build_at(inner[0], k, path): build_at(inner[1], v, f"{path}.{k}", bound) for k, v in pairs}
        if is_part(origin):
            return _part(origin, data, path, inner[0] if inner else None)
        if isinstance(data, (dict, list)):
            raise InputError("This must be a single value, not a list or a group of keys.")
        if origin is Literal and str(data) not in arguments:
            raise InputError(f"{quoted(data)} is not known here. {suggestion(str(data), arguments)}")
        return str(data) if origin is Literal else _SCALARS[origin](str(data))
    except InputError as error:
        raise (error if error.field else InputError(error.message, field=path.lstrip("."))) from None


def _part(kind: type[Part], data: Any, path: str, bound: Shape | None) -> Part:
    if isinstance(data, list) and kind.several:
        raise InputError(f"This cannot be a bare list. To name several, write {kind.several}.")
    data = kind.expand(data) if isinstance(data, str) else _shaped(data, dict, "keys with their values")
    keys = keys_of(cast(type, kind))
    if unknown := [key for key in data if key not in keys]:
        field = f"{path}.{unknown[0]}".lstrip(".") or quoted(unknown[0])
        raise InputError(f"This key is not known here. {suggestion(unknown[0], keys)}", field=field)
    values = {}
    for key, (name, shape, required) in keys.items():
        if data.get(key) is not None:
            values[name] = build_at(shape, data[key], f"{path}.{key}", bound)
        elif required:
            raise InputError("This key is missing.", field=f"{path}.{key}".lstrip("."))
    part = kind(**values)
    if problem := part.problem():
        raise InputError(problem)
    return part


def _either(shapes: tuple[Shape, ...], data: Any, path: str, bound: Shape | None) -> Any:
    """The one kind that ``data`` looks like, so that a mistake is reported against what was meant."""
    if len(shapes) == 1:
        return build_at(shapes[0], data, path, bound)
    if isinstance(data, dict) and (meant := part_meant(shapes, data)):
        return build_at(meant, data, path, bound)
    parts = [shape for shape in shapes if is_part(shape.origin)]
    leads = ", ".join(key for shape in parts for key in shape.origin.lead)
    failure = InputError(f"This needs one of these keys: {leads}.")
    for shape in () if parts and isinstance(data, dict) else shapes:
        try:
            if shape not in parts or not shape.origin.lead:
                return build_at(shape, data, path, bound)
        except InputError as error:
            failure = error
    raise failure


def part_meant(shapes: tuple[Shape, ...], data: dict[str, Any]) -> Shape | None:
    """The first part whose leading key is present, or that has none."""
    for shape in shapes:
        if is_part(shape.origin) and (not shape.origin.lead or any(key in data for key in shape.origin.lead)):
            return shape
    return None


@cache
def keys_of(kind: type) -> Mapping[str, tuple[str, Shape, bool]]:
    """Each key's name in Python, its shape, and whether it is required."""
    hints = get_type_hints(kind, include_extras=True).items()
    keys = ((name, hint) for name, hint in hints if name not in Part.__annotations__)
    return {name.rstrip("_"): (name, shape_of(hint), not hasattr(kind, name)) for name, hint in keys}


def is_part(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Part)


def _shaped(data: Any, shape: type, called: str) -> Any:
    if not isinstance(data, shape):
        raise InputError(f"This must be {called}.")
    return data


def _whole_number(text: str) -> int:
    return -read_count(text[1:]) if text.startswith("-") else read_count(text)


_SCALARS: dict[type, Callable[[str], Any]] = {
    str: str,
    bool: read_flag,
    int: _whole_number,
    Decimal: read_number,
    float: read_float,
    date: read_date,
    time: read_time,
}
