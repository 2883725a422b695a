"""Everything that is wrong with a rulebook's folder, at once."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from outfall.law.checking.findings import Checked, Fault, Finding
from outfall.law.checking.leftovers import leftovers
from outfall.law.checking.places import Places
from outfall.law.checking.salvage import salvage
from outfall.law.checking.scenarios import run_scenario, scenario_files
from outfall.law.checking.versions import faults_of_versions
from outfall.law.rulebooks import assemble, listed, load_rulebook, read_part, rulebook_files, shared_parts
from outfall.law.rulebooks_size import Size
from outfall.law.schema.references import reference_checks
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.errors import InputError, quoted
from outfall.readers.parts import shape_of
from outfall.readers.text import decode
from outfall.readers.yamlfile import read_file, read_yaml

MAX_FINDINGS = 300


class _Enough(Exception):
    """Stops a check that would only find more of the same."""


def check_rulebook(folder: Path) -> Checked:
    check = _Check(folder)
    with suppress(_Enough):
        check.run()
    findings = sorted(check.found.values(), key=lambda one: (one.severity, one.file, one.line))
    return Checked(tuple(findings), check.whole, check.scenarios, check.letters)


class _Check:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[Path, dict[str, Any]] = {}
        self.found: dict[object, Finding] = {}
        self.places = Places()
        self.size = Size()
        self.whole, self.scenarios, self.letters = False, 0, 0

    def run(self) -> None:
        for path in rulebook_files(self.folder):
            if (part := self.read(path, read_part)) is not None:
                self.files[path] = part
        # Without a file or a shared part, all that it defines would be reported as missing.
        if not self.found:
            data = assemble(self.files, self.refuse)
            if not any(one.key == "include" for one in self.found.values()):
                self.build(data)
        if book := None if self.found else self.load():
            self.whole = True
            for fault in faults_of_versions(book):
                self.add(fault)
            self.letters = len(book.letters)
        for path in scenario_files(self.folder):
            if (scenarios := self.read(path, read_yaml)) and self.whole:
                self.try_scenarios(path, scenarios)
        self.lines(book)

    def read(self, path: Path, reader: Any) -> Any:
        try:
            data = reader(path)
        except InputError as error:
            line = re.fullmatch(r"line (\d+)", error.field or "")
            self.at(replace(Fault.of(error), key=""), path, int(line[1]) if line else 1)
            return None
        self.weigh(self.size, data, path)
        return data

    def weigh(self, size: Size, data: Any, path: Path) -> None:
        try:
            size.add(data)
        except InputError as error:
            self.at(Fault.of(error), path, 1)
            raise _Enough from None

    def build(self, data: dict[str, Any]) -> None:
        self.weigh(Size(), data, next(iter(self.files)))
        book = salvage(shape_of(Rulebook), data, self.refuse)
        for check in reference_checks(book) if _has_events(book) else ():
            # A part that lost a key, or names what is not there, cannot be looked into further.
            with suppress(AttributeError, LookupError, TypeError):
                for error in check:
                    self.refuse(error)

    def load(self) -> Rulebook | None:
        try:
            return load_rulebook(self.folder)
        except InputError as error:
            self.refuse(error)
            return None

    def try_scenarios(self, path: Path, scenarios: Any) -> None:
        for number, scenario in enumerate(listed(scenarios), 1):
            self.scenarios += 1
            name = quoted(scenario.get("name", number) if isinstance(scenario, dict) else number)
            for fault in _failures(scenario, self.folder):
                line = self.places.within(path, f"{number}.{fault.key}").line
                self.at(replace(fault, message=f"Scenario {name}: {fault.message}"), path, line)

    def lines(self, book: Rulebook | None) -> None:
        for found in leftovers({path: decode(read_file(path)) for path in self.files}, book):
            self.at(*found)
        read = {*rulebook_files(self.folder), *scenario_files(self.folder)}
        for path in sorted({*self.folder.glob("[!.]*.y*ml*"), *self.folder.glob("scenarios/[!.]*.y*ml*")} - read):
            self.at(Fault("format", "", "This file is not read.", "End its name with .yaml, or remove it."), path, 1)

    def refuse(self, error: InputError) -> None:
        self.add(Fault.of(error))

    def add(self, fault: Fault) -> None:
        own = self.places.best(list(self.files), fault.key, fault.word)
        shared = shared_parts()
        names = [str(name) for part in self.files.values() for name in listed(part.get("include"))]
        included = {shared[name]: name for name in names if name in shared}
        theirs = self.places.best(list(included), fault.key, fault.word) if included else own
        if theirs > own and theirs.depth > 1:
            if fault.kind.startswith("unused") or fault.kind == "unmet-clock":
                return
            name = included[theirs.file]
            remedy = f"It comes from {name}, so do that in a file of your own, or remove the rule there with null."
            fault = replace(fault, remedy=f"{fault.remedy} {remedy}")
            own = own if own.depth > 1 else self.places.best(list(self.files), "include", name)
        self.at(fault, own.file, own.line)

    def at(self, fault: Fault, path: Path, line: int) -> None:
        file = path.relative_to(self.folder).as_posix()
        finding = Finding(fault.severity, fault.kind, file, line, fault.key, fault.message, fault.remedy)
        # A value with an alias is one slip, however many rules use it.
        self.found.setdefault((file, line, fault.message, fault.word or fault.key), finding)
        if fault.severity == "error" and sum(one.severity == "error" for one in self.found.values()) >= MAX_FINDINGS:
            raise _Enough


def _has_events(book: Rulebook) -> bool:
    """Whether enough was salvaged to look names up in."""
    return all(hasattr(book, key) for key in ("events", "clocks")) and all(book.events.values())


def _failures(scenario: Any, folder: Path) -> Iterator[Fault]:
    try:
        for one in run_scenario(scenario, folder):
            remedy = "Work it out from the ordinance, and correct the rule or the scenario."
            working = f" The rules' working: {' '.join(one.why)}" if one.why else ""
            message = f"expected {one.expected}, but the rules give {one.actual}."
            yield Fault("scenario", f"expect.{one.key}", message, remedy + working, "error")
    except InputError as error:
        key = re.sub(r"item (\d+)( \([^)]*\))?", r"\1", error.field or "").replace(", ", ".")
        yield replace(Fault.of(error), kind="scenario", key=key)
