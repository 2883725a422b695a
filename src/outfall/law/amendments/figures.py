"""The periods and amounts in a rulebook's plain data, and the changes that give one of them a new value."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Literal

from outfall.law import words
from outfall.law.amendments.overlays import Data
from outfall.law.schema.basics import Period
from outfall.readers.errors import InputError
from outfall.readers.numbers import read_money
from outfall.readers.parts import build

Path = tuple[str | int, ...]

WORDING = ("label", "text", "note", "remedy", "no_date", "required", "help")
_PERIODS = {"count": "", "every": "repeats every", "restart": "after a stay", "look_back": "prior offenses count for"}
_LIMITS = {"min_per_day": "the least for a day", "max_per_day": "the most for a day", "max_total": "the most in all"}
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
    return [
        one for kind in sections for name, rule in data.get(kind, {}).items() for one in figures_of(kind, name, rule)
    ]


def figures_of(section: str, name: str, rule: Data) -> list[Figure]:
    """A period that a rule states twice is one figure, and so is a fine whose least and most are the same."""
    found: dict[object, Figure] = {}
    for path, text in leaves(rule):
        option = f" (reading: {str(path[path.index('options') + 1]).replace('_', ' ')})" if "options" in path else ""
        role = next((str(key) for key in reversed(path) if key in _PERIODS), None)
        if role and (period := _period(text)):
            about = "one offense for every" if (section, role) == ("penalties", "every") else _PERIODS[role]
            about = (
                "the wait before it starts" if role == "count" and "from" in path and section != "defects" else about
            )
            figure = Figure(section, name, "period", (path,), (about + option).strip(), period)
            key: object = (role, period, option)
        elif section == "penalties" and (which := _amount(rule, path, text)):
            figure = Figure(section, name, "amount", (path,), which + option, dollars(read_money(text)))
            key = (path[:-1], which, figure.value)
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
        shown = dollars(amount := read_money(typed))
        stored = str(amount).removesuffix(".00")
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


def is_fine_limit(rule: Data, path: Path) -> bool:
    """Whether ``path`` leads to the sum above which a defect or a warning selects a step's amount."""
    test = _at(rule, path[: path.index("above")]) if "above" in path else {}
    return test.get("field") == "amount" and path[-1] in ("above", "times")


def _limits(data: Data, old: Decimal, new: Decimal) -> Data:
    """A check that a fine is within the highest amount must move with that amount, or lawful fines would fail it.

    So does the hint beside the amount in a letter that imposes it.
    """
    changes: Data = {}
    if old == new:
        return changes
    for name, letter in data.get("letters", {}).items():
        asked = letter.get("questions", {}).get("amount", {})
        if hint := _difference(asked, _reworded(asked, dollars(old), dollars(new))):
            changes.setdefault("letters", {})[name] = {"questions": {"amount": hint}}
    for section in ("defects", "warnings"):
        for name, rule in data.get(section, {}).items():
            written = (f"{old:.0f}", f"{old:.2f}")
            limits = ((path, text) for path, text in leaves(rule) if is_fine_limit(rule, path))
            paths = [path for path, text in limits if text.replace(",", "").lstrip("$") in written]
            if paths:
                moved = _reworded(_set(rule, tuple(paths), str(new).removesuffix(".00")), dollars(old), dollars(new))
                changes.setdefault(section, {})[name] = _difference(rule, moved)
    return changes


def _highest(rule: Data) -> Decimal:
    amounts = (one for one in figures_of("penalties", "", rule) if one.kind == "amount" and "tiers" in one.paths[0])
    return max((read_money(one.value) for one in amounts), default=Decimal(0))


def _amount(rule: Data, path: Path, text: str) -> str | None:
    """What to call the value at ``path`` in a penalty, if it is one of its amounts."""
    scale = f" ({words.lower_first(rule['scales'][path[1]]['label'])})" if path[0] == "scales" else ""
    if path[-1] in _LIMITS:
        return _LIMITS[str(path[-1])] + scale
    bare = isinstance(path[-1], int) and text != "warning"
    if "tiers" not in path or "if" in path or not (bare or path[-1] in ("min", "max", "amount")):
        return None
    depth = max(number for number, key in enumerate(path) if isinstance(key, int))
    tiers, place, holder = _at(rule, path[:depth]), int(path[depth]), _at(rule, path[:-1])
    fixed = bare or path[-1] == "amount" or holder.get("min") == holder.get("max")
    if place >= len(_ORDINALS) or any(isinstance(one, dict) and "if" in one for one in tiers):
        which = f"in tier {place + 1}"
    elif len(tiers) == 1:
        which = "for an offense"
    else:
        which = f"for a {_ORDINALS[place]}{' or later' if place == len(tiers) - 1 else ''} offense"
    end = "fine" if fixed else "least" if path[-1] == "min" else "most"
    return f"the {end} {which}{' as it continues' if 'continuing' in path else ''}{scale}"


def _at(value: Any, path: Path) -> Any:
    for key in path:
        value = value[key]
    return value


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
        _at(copy, path[:-1])[path[-1]] = value
    return copy


def _reworded(rule: Data, old: str, new: str) -> Data:
    return {key: _pattern(old).sub(new, one) if key in WORDING and one else one for key, one in rule.items()}


def _pattern(figure: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\d,.]){re.escape(figure)}(\.00)?(?!\w|[,.]\d)")


def _difference(old: Data, new: Data) -> Data:
    return {key: value for key, value in new.items() if value != old.get(key)}
