"""The periods and amounts in a rulebook's plain data, and the changes that give one of them a new value."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal

from outfall.law import words
from outfall.law.overlays import Data
from outfall.law.schema.parts import Period
from outfall.readers.errors import InputError
from outfall.readers.numbers import read_money, read_number
from outfall.readers.parts import build

Path = tuple[str | int, ...]

WORDING = ("label", "text", "note", "remedy", "no_date", "required", "help")
_PERIODS = {"count": "", "every": "repeats every", "restart": "after a stay", "look_back": "prior offenses count for"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Figure:
    section: str
    name: str
    kind: Literal["period", "amount"]
    paths: tuple[Path, ...]
    """Each place in the rule that holds it."""
    about: str
    """Which of the rule's figures it is. Nothing, for its plain period."""
    value: str
    """As people write it."""

    @property
    def id(self) -> str:
        return ".".join(map(str, (self.section, self.name, *self.paths[0])))


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, str]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    elif value is not None:
        yield path, str(value)


def figures(data: Data) -> list[Figure]:
    sections = ("clocks", "moments", "defects", "penalties")
    return [one for kind in sections for name, rule in data.get(kind, {}).items() for one in figures_of(kind, name, rule)]


def figures_of(section: str, name: str, rule: Data) -> list[Figure]:
    """A period that a rule states twice is one figure, and so is a fine whose least and most are the same."""
    found: dict[object, Figure] = {}
    for path, text in leaves(rule):
        option = f" (reading: {str(path[path.index('options') + 1]).replace('_', ' ')})" if "options" in path else ""
        role = next((str(key) for key in reversed(path) if key in _PERIODS), None)
        if role and (period := _period(text)):
            about = "one offense for every" if (section, role) == ("penalties", "every") else _PERIODS[role]
            figure = Figure(section, name, "period", (path,), (about + option).strip(), period)
            key: object = (role, period, option)
        elif section == "penalties" and path[0] == "tiers" and path[-1] in ("min", "max") and "if" not in path:
            figure = Figure(section, name, "amount", (path,), _tier(rule, path) + option, dollars(read_number(text)))
            key = (path[:-1], figure.value)
        else:
            continue
        found[key] = replace(found[key], paths=(*found[key].paths, path)) if key in found else figure
    return list(found.values())


def dollars(amount: Decimal) -> str:
    return words.money(amount).removesuffix(".00")


def changes_for(data: Data, figure: Figure, typed: str) -> Data:
    """The ``changes`` of an amendment that makes ``figure`` what was ``typed``, in the rule's own wording too."""
    rule = data[figure.section][figure.name]
    if figure.kind == "period":
        stored = shown = _typed_period(typed, figure.value.partition(" ")[2])
    else:
        stored, shown = str(amount := read_money(typed)), dollars(amount)
    if shown == figure.value:
        raise InputError(f"It is {shown} already.")
    new = _reworded(_set(rule, figure.paths, stored), figure.value, shown)
    changes = {figure.section: {figure.name: _difference(rule, new)}}
    if figure.kind == "amount":
        changes |= _limits(data, _highest(rule), _highest(new))
    return changes


def still_saying(data: Data, section: str, name: str, old: str) -> list[str]:
    """The labels of the rules and letters about a rule whose wording has an ``old`` figure of it typed in."""
    cite = data[section][name].get("cite")
    return [
        rule["label"]
        for kind in ("clocks", "defects", "warnings", "penalties", "violations", "remedies", "letters")
        for rule in data.get(kind, {}).values()
        if any(path[-1] in WORDING and _pattern(old).search(text) for path, text in leaves(rule))
        and any(text in (name, cite) for _, text in leaves(rule))
    ]


def _limits(data: Data, old: Decimal, new: Decimal) -> Data:
    """A check that a fine is within the highest amount must move with that amount, or lawful fines would fail it."""
    changes: Data = {}
    for section in ("defects", "warnings") if old != new else ():
        for name, rule in data.get(section, {}).items():
            held = dict(leaves(rule))
            paths = [
                path
                for path, text in held.items()
                if "above" in path
                and held.get((*path[: path.index("above")], "field")) == "amount"
                and path[-1] in ("above", "times")
                and read_number(text) == old
            ]
            if paths:
                moved = _reworded(_set(rule, tuple(paths), str(new)), dollars(old), dollars(new))
                changes.setdefault(section, {})[name] = _difference(rule, moved)
    return changes


def _highest(rule: Data) -> Decimal:
    return max(read_number(text) for path, text in leaves(rule["tiers"]) if path[-1] == "max")


def _tier(rule: Data, path: Path) -> str:
    tiers: Any = rule
    for key in path[:-2]:
        tiers = tiers[key]
    place = int(path[-2])
    tier = tiers[place]
    end = "fine" if tier.get("min") == tier.get("max") else "least" if path[-1] == "min" else "most"
    if any("if" in one for one in tiers) or place >= len(_ORDINALS):
        return f"the {end} in tier {place + 1}"
    if len(tiers) == 1:
        return f"the {end} for an offense"
    return f"the {end} for a {_ORDINALS[place]}{' or later' if place == len(tiers) - 1 else ''} offense"


def _period(text: str) -> str | None:
    try:
        return str(build(Period, text))
    except InputError:
        return None


def _typed_period(typed: str, unit: str) -> str:
    """A bare number keeps the unit."""
    text = " ".join(typed.lower().replace("calendar", "").replace("working", "business").split()).rstrip(".")
    return str(build(Period, f"{text} {unit}" if text.isdigit() else text))


def _set(rule: Data, paths: tuple[Path, ...], value: str) -> Data:
    copy: Data = json.loads(json.dumps(rule))
    for path in paths:
        holder: Any = copy
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = value
    return copy


def _reworded(rule: Data, old: str, new: str) -> Data:
    return {key: _pattern(old).sub(new, one) if key in WORDING else one for key, one in rule.items()}


def _pattern(figure: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\d,.]){re.escape(figure)}(\.00)?(?!\w|[,.]\d)")


def _difference(old: Data, new: Data) -> Data:
    return {key: value for key, value in new.items() if value != old.get(key)}
