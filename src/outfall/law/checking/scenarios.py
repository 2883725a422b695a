"""A rulebook's own worked cases: what each expects, against what the rules give."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from outfall.law import words
from outfall.law.casefile import CaseFile, read_case, refuse_unknown
from outfall.law.discharge import discharge_day, judge_discharge, read_discharge
from outfall.law.docket import TIME_NEEDED, compute_docket
from outfall.law.noncompliance import first_day, lapses
from outfall.law.results import plain
from outfall.law.rulebooks import listed
from outfall.law.values import Moment, keyed, text_of
from outfall.readers.dates import read_date, read_moment
from outfall.readers.errors import InputError, quoted, suggestion, within
from outfall.readers.numbers import read_money

_EXPECTATIONS = (
    "clocks",
    "penalties",
    "fines",
    "costs",
    "credit",
    "defects",
    "warnings",
    "next",
    "noncompliance",
    "unusable",
)
_UNLESS_SHOWN = {"fines": {"late_fees": "0", "discount": "0", "interest": "0"}, "costs": {"late_fees": "0"}}
_NOTHING = "nothing"


@dataclass(frozen=True)
class Mismatch:
    key: str
    """Under ``expect``."""
    expected: str
    actual: str
    why: tuple[str, ...] = ()


def scenario_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("scenarios/[!.]*.yaml"))


def run_scenario(scenario: Any, folder: Path | None = None) -> list[Mismatch]:
    """Nothing, if it holds. With a ``folder`` it runs under that rulebook, whatever town it names."""
    scenario = keyed(scenario, "name:, case: and expect:")
    refuse_unknown(scenario, ("case", "discharge", "expect"))
    if ("case" in scenario) == ("discharge" in scenario) or not scenario.get("expect"):
        raise InputError("A scenario is incomplete. Give it expect, and either case or discharge.")
    kind = "case" if "case" in scenario else "discharge"
    with within("expect"):
        expect = keyed(scenario["expect"], "clocks: or verdict:")
        refuse_unknown(expect, _EXPECTATIONS if kind == "case" else ("verdict",))
    with within(kind):
        data = keyed(scenario[kind], "as_of: and events:") | ({"town": str(folder.resolve())} if folder else {})
        if kind == "discharge":
            return list(_verdict(data, expect))
        file = read_case(data)
        if file.as_of is None:
            raise InputError("This is missing. Say on what day the case is looked at.", field="as_of")
        if "unusable" in expect:
            return list(_refusal(file, file.as_of, expect["unusable"]))
        docket = plain(compute_docket(file.rulebook, file.case, file.as_of))
    with within("expect"):
        return [*_docket(file, docket, expect), *_listed(file, file.as_of, expect.get("noncompliance"))]


def _verdict(data: dict[str, Any], expect: dict[str, Any]) -> Iterator[Mismatch]:
    book, facts, readings = read_discharge(data)
    verdict = judge_discharge(book, facts, readings, discharge_day(data))
    if verdict.verdict != expect.get("verdict"):
        yield Mismatch("verdict", str(expect.get("verdict")), verdict.verdict, verdict.why)
    if not set(readings) <= set(verdict.readings):
        yield Mismatch("verdict", f"a verdict that rests on {_shown(list(readings))}", "one that does not", verdict.why)


def _refusal(file: CaseFile, as_of: Moment, field: Any) -> Iterator[Mismatch]:
    try:
        compute_docket(file.rulebook, file.case, as_of)
    except InputError as error:
        warnings = compute_docket(file.rulebook, file.case, as_of, strict=False).warnings
        if error.field != field or TIME_NEEDED not in [one.id for one in warnings]:
            yield Mismatch("unusable", str(field), str(error.field), (error.message,))
    else:
        yield Mismatch("unusable", str(field), "a docket")


def _docket(file: CaseFile, docket: dict[str, Any], expect: dict[str, Any]) -> Iterator[Mismatch]:
    for kind in ("clocks", "penalties"):
        for name, expected in keyed(expect.get(kind, {}), "appeal: {status: open}").items():
            if name not in (known := getattr(file.rulebook, kind)):
                raise InputError(f"The rulebook has no {quoted(name)}. {suggestion(name, known)}", field=kind)
            yield from _each(file, f"{kind}.{name}", [one for one in docket[kind] if one["id"] == name], expected)
    for kind in (one for one in ("defects", "warnings") if one in expect):
        found, wanted = {one["id"] for one in docket[kind]}, set(map(text_of, listed(expect[kind])))
        if found != wanted:
            yield Mismatch(kind, _shown(sorted(wanted)), _shown(sorted(found)))
    for kind in (one for one in ("fines", "costs") if one in expect):
        yield from _each(file, kind, [_UNLESS_SHOWN[kind] | one for one in listed(docket[kind])], expect[kind])
    if "credit" in expect:
        yield from _shows(file, "", docket, {"credit": expect["credit"]})
    if (steps := listed(expect.get("next"))) != docket["next"][: len(steps)]:
        yield Mismatch("next", _shown(steps), _shown(docket["next"]))


def _listed(file: CaseFile, as_of: Moment, expect: Any) -> Iterator[Mismatch]:
    if expect is None:
        return
    expect = keyed(expect, "through: and listed:")
    if (rule := file.rulebook.noncompliance) is None or "through" not in expect:
        raise InputError("This cannot be tried. It needs through, and a rulebook with a list.", field="noncompliance")
    last = read_date(text_of(expect["through"]))
    found = lapses(file.rulebook, file.case, as_of, first_day(rule, last), last)
    yield from _each(file, "noncompliance.listed", [vars(one) for one in found], expect.get("listed"))


def _each(file: CaseFile, key: str, found: list[Any], expected: Any) -> Iterator[Mismatch]:
    """``expected`` is one result, or a list of them, oldest first."""
    wanted = listed(expected)
    if len(found) != len(wanted):
        why = tuple(line for one in found for line in one.get("why", ()))
        if not found and key.startswith("clocks."):
            why = ("Nothing started it. A step that is late or defective starts no clock.",)
        counts = (words.count(len(one), "result") if one else "none" for one in (wanted, found))
        yield Mismatch(key, next(counts), next(counts), why)
        return
    for number, (one, keys) in enumerate(zip(found, wanted, strict=True), 1):
        with within(key):
            yield from _shows(file, f"{key}.{number}." if len(found) > 1 else f"{key}.", one, keyed(keys, "due: DATE"))


def _shows(file: CaseFile, prefix: str, found: Mapping[str, Any], expected: Mapping[str, Any]) -> Iterator[Mismatch]:
    why = tuple(found.get("why", ()))
    for key, value in expected.items():
        if key == "reading":
            if value not in found.get("readings", ()):
                yield Mismatch(f"{prefix}{key}", str(value), _shown(found.get("readings")), why)
        elif key not in found:
            raise InputError(f"This key is not known here. {suggestion(key, [*found, 'reading'])}", field=key)
        elif not _same(file, found[key], value):
            yield Mismatch(f"{prefix}{key}", _shown(value), _shown(found[key]), why)


def _same(file: CaseFile, actual: Any, expected: Any) -> bool:
    """$100 is 100.00, and May 4, 2026 is 2026-05-04."""
    if str(actual).lower() == str(expected).lower():
        return True
    with suppress(InputError):
        return read_money(str(actual)) == read_money(str(expected))
    with suppress(InputError):
        return read_moment(str(actual), file.rulebook.zone) == read_moment(str(expected), file.rulebook.zone)
    return False


def _shown(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or _NOTHING
    return _NOTHING if value is None else str(value)
