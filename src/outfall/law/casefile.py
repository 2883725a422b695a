"""Case files: what ``outfall docket`` reads."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any, cast, get_args

from outfall.law import words
from outfall.law.case import Case, Event, Respondent
from outfall.law.rulebooks import load_rulebook, shipped_rulebooks
from outfall.law.schema.rulebook import Rulebook
from outfall.law.values import Moment, Value, day_of, keyed, read_choice, read_value, reading_field, text_of
from outfall.readers.dates import read_date, read_moment
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.numbers import read_count, read_flag
from outfall.readers.text import identifier

MAX_EVENTS = 500
REMARKS = ("name", "note", "notes", "comment", "remarks", "description")
"""Keys for the writer's own use."""

_CASE_KEYS = ("town", "as_of", "respondent", "violations", "prior_offenses", "closures", "readings", "events")
_EVENT_EXAMPLE = "{event: notice_issued, at: 2026-03-02}"
_EVENT_KEYS = ("event", "at", "id", "answers", "history", "accepted")


@dataclass(frozen=True)
class CaseFile:
    rulebook: Rulebook
    """A shipped one comes without its letters."""
    case: Case
    as_of: Moment | None


def read_case(data: Any, beside: Path | None = None) -> CaseFile:
    """The case that a file's ``data`` describes. ``beside`` is the file's folder."""
    data = keyed(data or {}, "town: and events:")
    refuse_unknown(data, _CASE_KEYS)
    book = read_town(data, beside)
    with reading_field("as_of"):
        as_of = read_moment(text_of(data["as_of"]), book.zone) if "as_of" in data else None
    with reading_field("respondent"):
        respondent = read_choice(text_of(data.get("respondent", "individual")), get_args(Respondent))
    with reading_field("violations"):
        if not 1 <= (violations := read_count(text_of(data.get("violations", 1)))) <= 1000:
            raise InputError("There must be from 1 to 1,000 violations.")
    case = Case(
        events=_read_events(book, data.get("events", [])),
        respondent=cast(Respondent, respondent),
        violations=violations,
        prior_offenses=_read_dates(data, "prior_offenses"),
        closures=dict.fromkeys(_read_dates(data, "closures"), ""),
        readings=read_readings(book, data),
    )
    return CaseFile(book, case, as_of)


def read_town(data: Mapping[str, Any], beside: Path | None) -> Rulebook:
    """No file can hold a rulebook itself, but a program that has one may put it under ``town``."""
    if isinstance(book := data.get("town"), Rulebook):
        return book
    if "town" not in data:
        raise InputError(f"This is missing. Name a rulebook: {', '.join(shipped_rulebooks())}.", field="town")
    with reading_field("town"):
        name = text_of(data["town"]).strip()
    return load_rulebook(name, beside, wording=False)


def read_readings(book: Rulebook, data: Mapping[str, Any]) -> dict[str, str]:
    chosen = {}
    with reading_field("readings"):
        for name, option in keyed(data.get("readings", {}), "closed_days: neither").items():
            with reading_field(name):
                chosen[name] = read_choice(text_of(option), book.readings[read_choice(name, book.readings)].options)
    return chosen


def refuse_unknown(data: Mapping[str, Any], known: tuple[str, ...], tolerated: tuple[str, ...] = ()) -> None:
    """A mistyped key must not pass for one that was left out."""
    for key in data:
        if key not in (*known, *tolerated, *REMARKS):
            raise InputError(f"This key is not known here. {suggestion(key, known)}", field=key[:60] or quoted(key))


def read_event(book: Rulebook, data: Any, place: str = "") -> Event:
    """One event, from the keys that a case file gives it."""
    data = keyed(data, _EVENT_EXAMPLE)
    for key, needed in (("event", "what happened"), ("at", "when it happened")):
        if key not in data:
            raise InputError(f"This is missing. Say {needed}, as in {_EVENT_EXAMPLE}.", field=key)
    with reading_field("event"):
        if (name := identifier(text_of(data["event"]))) not in book.events:
            hint = suggestion(name, book.procedure)
            raise InputError(f"{quoted(data['event'])} is not an event in {book.town.short_name}'s rulebook. {hint}")
    fields = book.events[name].fields
    # A field of some other event is no slip of the pen, and changes nothing here.
    refuse_unknown(data, (*fields, *_EVENT_KEYS), tuple(key for rule in book.events.values() for key in rule.fields))
    with reading_field("history"):
        history = read_flag(text_of(data.get("history", False)))
    with reading_field("at"):
        at = read_moment(text_of(data["at"]), book.zone)
        if day_of(at) < book.ordinance.effective and not history:
            raise InputError(
                f"{words.day(at)} is before the ordinance took effect on {words.day(book.ordinance.effective)}. "
                "Correct the date, or mark the event as history."
            )
    links = {}
    for key in sorted(data.keys() & {"id", "answers"}):
        with reading_field(key):
            links[key] = text_of(data[key]).strip()
    values = _read_values(book, name, data, history)
    return Event(name, at, values, links.get("id"), links.get("answers"), history, place)


def _read_values(book: Rulebook, name: str, data: Mapping[str, Any], history: bool) -> dict[str, Value]:
    fields = book.events[name].fields
    values: dict[str, Value] = {}
    for key, rule in fields.items():
        with reading_field(key):
            if key in data:
                values[key] = read_value(rule, data[key], book.zone)
            elif rule.required and not history:
                raise InputError(f"This is missing, and {name} needs it. {suggestion('', rule.choices)}".strip())
    for key, rule in fields.items():
        value, limit = values.get(key), values.get(rule.at_most or "")
        if isinstance(value, int | Decimal) and isinstance(limit, int | Decimal) and value > limit:
            other = words.lower_first(fields[rule.at_most or ""].label)
            raise InputError(f"{value} is more than the {other} ({limit}).", field=key)
    with reading_field("accepted"):
        if read_flag(text_of(data.get("accepted", False))):
            values["accepted"] = True
    return values


def _read_events(book: Rulebook, items: Any) -> list[Event]:
    if not isinstance(items, list):
        raise InputError("This must be a list, with a dash before each event.", field="events")
    if len(items) > MAX_EVENTS:
        raise InputError(f"A case may hold up to {MAX_EVENTS:,} events.", field="events")
    events = []
    for number, item in enumerate(items, 1):
        name = item.get("event") if isinstance(item, Mapping) else None
        place = f"events, item {number}" + (f" ({name[:60]})" if isinstance(name, str) else "")
        with reading_field(place):
            if item is not None:
                events.append(_read_item(book, keyed(item, _EVENT_EXAMPLE), place))
    return events


def _read_item(book: Rulebook, data: dict[str, Any], place: str) -> Event:
    with reading_field("history"):
        undated = "at" not in data and read_flag(text_of(data.get("history", False)))
    if undated:
        return replace(read_event(book, {**data, "at": date(1900, 1, 1)}, place), undated=True)
    return read_event(book, data, place)


def _read_dates(data: Mapping[str, Any], key: str) -> list[date]:
    items = data.get(key, [])
    with reading_field(key):
        texts = [text_of(item) for item in (items if isinstance(items, list) else [items]) if item is not None]
        # Between brackets, YAML cuts "Monday, March 2, 2026" at each comma.
        for index in range(len(texts) - 1, 0, -1):
            if (len(texts[index]) == 4 and texts[index].isdigit()) or texts[index - 1].rstrip(".").isalpha():
                texts[index - 1 : index + 1] = [f"{texts[index - 1]}, {texts[index]}"]
        return [read_date(text) for text in texts]
