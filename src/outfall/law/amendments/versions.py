"""Building and checking each dated version of a rulebook that has amendments."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, get_type_hints

from outfall.law import words
from outfall.law.amendments.overlays import Data, check_identity, overlaid, with_additions
from outfall.law.schema.amendments import NAMED, UNDATED, WHOLE, Amendment, History, InForce, Key, Version
from outfall.law.schema.basics import Many
from outfall.law.schema.discharges import DischargeRule
from outfall.law.schema.parts import Named
from outfall.law.schema.references import check_references, walk
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.errors import InputError
from outfall.readers.parts import build, replaced

MAX_AMENDMENTS = 200
"""Each is checked against all that follow it."""


def amended(book: Rulebook, data: Data) -> Rulebook:
    """The original text of ``book``, which was built from ``data``, joined to each version that follows it.

    A fault's field is its path of keys under the amendment that brings it.
    """
    if len(ordered := _in_order(book)) > MAX_AMENDMENTS:
        raise InputError(f"A rulebook may have up to {MAX_AMENDMENTS} amendments.", field="amendments")
    for name, amendment in ordered:
        if amendment.effective <= book.ordinance.effective:
            cause = f"It must be after the ordinance took effect on {words.day(book.ordinance.effective)}."
            raise InputError(cause, field=f"amendments.{name}.effective")
        with _blaming(name, amendment):
            data = with_additions(data, amendment.changes)
            added = [one for one in (*UNDATED, "discharges") if one in amendment.changes]
            book = replaced(book, procedure=tuple(data["procedure"]), **{one: _built(one, data[one]) for one in added})
    history = History(book, every={section: dict(getattr(book, section)) for section in NAMED})
    for name, amendment in ordered:
        with _blaming(name, amendment):
            before, data = data, overlaid(data, amendment.changes)
            changed = _changed(before, data, amendment.changes)
            book = _version(book, data, amendment.changes, history)
            check_references(_without_later(book, [one for _, one in ordered[len(history.versions) + 1 :]]))
        history.versions.append(Version(name, amendment, book, changed, frozenset([*changed, *_using(book, changed)])))
    for one in (history.original, *(version.book for version in history.versions)):
        vars(one).update({section: InForce(getattr(one, section), history.every[section]) for section in NAMED})
        vars(one)["history"] = history
    return history.original


def data_on(book: Rulebook, data: Data, day: date) -> Data:
    """The plain ``data`` of ``book``, as the amendments in effect on ``day`` leave it."""
    for _, amendment in _in_order(book):
        if amendment.effective <= day:
            data = overlaid(data, amendment.changes)
    return data


def _in_order(book: Rulebook) -> list[tuple[str, Amendment]]:
    return sorted(book.amendments.items(), key=lambda pair: pair[1].effective)


def _changed(before: Data, after: Data, changes: Data) -> dict[Key, tuple[Any, Any]]:
    pairs = {
        (section, name): ((before.get(section) or {}).get(name), after[section].get(name))
        for section in changes
        for name in (changes[section] if section in NAMED else ())
    }
    pairs |= {(section, ""): (before.get(section), after[section]) for section in WHOLE if section in changes}
    return {key: (old, new) for key, (old, new) in pairs.items() if old != new}


def _version(book: Rulebook, data: Data, changes: Data, history: History) -> Rulebook:
    """Only what changed is built again."""
    if added := changes.get("discharges", {}).get("add"):
        with _under("discharges.add"):
            build(Many[DischargeRule], added)
    sections = {section: _built(section, data[section]) for section in WHOLE if section in changes}
    for section in (one for one in NAMED if one in changes):
        new = _built(section, {name: rule for name, rule in data[section].items() if name in changes[section]})
        for name in new.keys() & history.every[section].keys() if section == "clocks" else ():
            check_identity(name, history.every[section][name], new[name])
        history.every[section] |= new
        sections[section] = {name: new.get(name) or getattr(book, section)[name] for name in data[section]}
    return replaced(book, **sections)


def _without_later(book: Rulebook, later: list[Amendment]) -> Rulebook:
    """What is undated may name rules that are yet to come or are repealed, and is no fault of this version."""
    hidden = {name for one in later for name in one.changes.get("tracks", ())}
    return replaced(book, sections={}, tracks={name: one for name, one in book.tracks.items() if name not in hidden})


def _using(book: Rulebook, changed: dict[Key, Any]) -> set[Key]:
    """The rules that count from a changed moment, however many moments lie between."""
    found: set[Key] = set()
    moments = {name for section, name in changed if section == "moments"}
    while moments:
        users = {
            (section, name)
            for section in ("clocks", "moments", "defects", "warnings")
            for name, rule in getattr(book, section).items()
            if any(isinstance(part, Named) and part.moment in moments for _, part in walk(rule, ""))
        }
        moments = {name for section, name in users - found if section == "moments"}
        found |= users
    return found


def _built(section: str, data: Any) -> Any:
    with _under(section):
        return build(get_type_hints(Rulebook, include_extras=True)[section], data)


@contextmanager
def _under(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.message, field=".".join(filter(None, (place, error.field)))) from None


@contextmanager
def _blaming(name: str, amendment: Amendment) -> Iterator[None]:
    """A fault in a rule that the amendment leaves alone, such as one that needs what it repeals, is still its own."""
    try:
        yield
    except InputError as error:
        section, rule, *_ = f"{error.field}.".split(".")
        changes = amendment.changes.get(section)
        if section in amendment.changes and (not rule or not isinstance(changes, dict) or rule in changes):
            raise InputError(error.message, field=f"amendments.{name}.changes.{error.field}") from None
        cause = f"As this leaves the rulebook, {error.field} is wrong. {error.message}"
        raise InputError(cause, field=f"amendments.{name}.changes") from None
