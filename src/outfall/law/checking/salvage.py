"""Builds what can be built of a rulebook with slips in it, so that one slip does not hide the next."""

from difflib import get_close_matches
from typing import Annotated, Any, TypeVar, Union, cast

from outfall.law.rulebooks import Report
from outfall.readers.errors import InputError, suggestion
from outfall.readers.parts import ONE_OR_MORE, Part, Shape, build_at, is_part, keys_of, part_meant

MISSING = "This key is missing."


def salvage(shape: Shape, data: Any, report: Report, path: str = "", bound: Shape | None = None) -> Any:
    """Reports each fault. The result has every rule's name, but lacks the keys that were wrong, required or not."""
    try:
        return build_at(shape, data, path, bound)
    except InputError as error:
        first = error
    deeper: list[InputError] = []

    def note(error: InputError) -> None:
        deeper.append(error)
        report(error)

    value = _inside(bound if bound and type(shape.origin) is TypeVar else shape, data, note, path, bound)
    if not deeper:
        report(first)
    return value


def _inside(shape: Shape, data: Any, report: Report, path: str, bound: Shape | None) -> Any:
    origin, arguments, inner, _ = shape
    if origin is Annotated:
        bare = ONE_OR_MORE in arguments and not isinstance(data, list)
        return salvage(inner[0], [data] if bare else data, report, path, bound)
    if origin is Union:
        meant = part_meant(inner, data) if isinstance(data, dict) else None
        if not meant and (len(inner) == 1 or isinstance(data, list)):
            meant = next((one for one in inner if len(inner) == 1 or one.origin in (tuple, Annotated)), None)
        return meant and salvage(meant, data, report, path, bound)
    if origin is tuple and isinstance(data, list):
        return tuple(salvage(inner[0], item, report, f"{path}.{n}", bound) for n, item in enumerate(data, 1))
    if origin is dict and isinstance(data, dict):
        return {key: salvage(inner[1], item, report, f"{path}.{key}", bound) for key, item in data.items()}
    if is_part(origin) and isinstance(data, dict):
        return _part(origin, data, report, path, inner[0] if inner else None)
    return None


def _part(kind: type[Part], data: dict[str, Any], report: Report, path: str, bound: Shape | None) -> Part:
    keys = keys_of(cast(type, kind))
    typed = {key: key for key in data if key in keys}
    for key in (key for key in data if key not in keys):
        report(InputError(f"This key is not known here. {suggestion(key, keys)}", field=f"{path}.{key}".lstrip(".")))
        # It is read as the key that was meant, which is then neither missing nor the cause of other faults.
        for meant in get_close_matches(key[:100], keys.keys() - typed.keys(), n=1, cutoff=0.75):
            typed[meant] = key
    values = {}
    for key, (name, shape, required) in keys.items():
        if key in typed and data[typed[key]] is not None:
            if (value := salvage(shape, data[typed[key]], report, f"{path}.{typed[key]}", bound)) is not None:
                values[name] = value
        elif required:
            report(InputError(MISSING, field=f"{path}.{key}".lstrip(".")))
    return kind(**values)
