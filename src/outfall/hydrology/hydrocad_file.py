"""The sections and keys of a HydroCAD project file, with an account of each key that nothing has read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from outfall.readers.errors import InputError
from outfall.readers.numbers import read_float
from outfall.readers.text import decode, lines_of, printable, tidy

_TOP_LEVEL = ("hydrocad", "event", "landuse", "node")
_MOST_QUOTED = 12


@dataclass(frozen=True)
class Gap:
    """Something that could change a result, and that a person must enter."""

    node: str | None
    """None where it bears on the whole project."""
    keys: tuple[str, ...]
    """As the file spells them."""
    line: int
    why: str


@dataclass(frozen=True)
class Note:
    """Something that was read, and that a person should compare with the printed report."""

    node: str | None
    message: str


@dataclass
class Section:
    """Reading a key takes it out, so that what remains at the end is what was not understood."""

    name: str
    line: int
    entries: list[tuple[str, str]] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)
    faults: list[tuple[tuple[str, ...], str]] = field(default_factory=list)
    called: str = ""
    """How a message names it, such as ``Outlet 2``."""

    def has(self, key: str) -> bool:
        return any(name.lower() == key.lower() for name, _ in self.entries)

    def text(self, key: str) -> str:
        """The first value only. A repeat stays behind, to be reported."""
        place = next((place for place, entry in enumerate(self.entries) if entry[0].lower() == key.lower()), None)
        return "" if place is None else self.entries.pop(place)[1]

    def texts(self, key: str) -> list[str]:
        values = [value for name, value in self.entries if name.lower() == key.lower()]
        self.ignore(key)
        return values

    def ignore(self, *keys: str) -> None:
        lower = {key.lower() for key in keys}
        self.entries = [entry for entry in self.entries if entry[0].lower() not in lower]

    def numbers(self, key: str, count: int) -> list[float] | None:
        text = self.text(key)
        if len(found := numbers_in(text)) == count:
            return found
        wanted = "a number" if count == 1 else f"{count} numbers"
        self.fault(f"{_quoted(key, text)} is not {wanted}." if text else f"The file gives no {key}.", key)
        return None

    def number(self, key: str, times: float = 1) -> float | None:
        """A key that must be there. No default is supplied, since HydroCAD's own are not known."""
        found = self.numbers(key, 1)
        return neat(found[0] * times) if found else None

    def optional(self, key: str, times: float = 1) -> float | None:
        return self.number(key, times) if self.has(key) else None

    def fault(self, why: str, *keys: str) -> None:
        self.faults.append((keys, why))

    def parts(self, name: str) -> list["Section"]:
        return [child for child in self.children if child.name.lower() == name]

    def gaps(self, node: str | None) -> Iterator[Gap]:
        called = f"{self.called}: " if self.called else ""
        for keys, why in self.faults:
            yield Gap(node, keys, self.line, called + why)
        if self.entries:
            listed = ", ".join(_quoted(*entry) for entry in self.entries[:_MOST_QUOTED])
            more = f" and {len(self.entries) - _MOST_QUOTED} more" if len(self.entries) > _MOST_QUOTED else ""
            keys = tuple(dict.fromkeys(key for key, _ in self.entries))
            yield Gap(node, keys, self.line, f"{called}Outfall cannot read {listed}{more}.")
        for child in self.children:
            if not child.called:
                child.called = f"[{child.name}]"
                child.fault("Outfall cannot read this section here.", child.called)
            yield from child.gaps(node)


def read_sections(data: bytes) -> list[Section]:
    """The header first. A section that is not of the top level is a child of the last that is."""
    sections: list[Section] = []
    current: Section | None = None
    for number, typed in enumerate(lines_of(decode(data)), 1):
        if not (line := printable(tidy(typed))):
            continue
        heading = re.fullmatch(r"\[ ?([^\[\]=]{1,40}?) ?\]", line)
        if current is None and not (heading and heading[1].lower() == "hydrocad"):
            break
        if heading:
            current = Section(heading[1], number)
            (sections if heading[1].lower() in _TOP_LEVEL else sections[-1].children).append(current)
        elif current:
            key, _, value = line.partition("=")
            current.entries.append((key.strip()[:60], value.strip()))
    if not sections:
        raise InputError("This is not a HydroCAD project (.hcp), whose first line is [HydroCAD].")
    if second := next((one for one in sections[1:] if one.name.lower() == "hydrocad"), None):
        raise InputError("A second project starts here. Give each its own file.", field=f"line {second.line}")
    return sections


def numbers_in(text: str) -> list[float]:
    """Empty unless every word is a number. HydroCAD writes no commas, so one may be a decimal mark."""
    try:
        return [] if "," in text else [read_float(word) for word in text.split()]
    except InputError:
        return []


def neat(value: float) -> float:
    """Without the noise of a change of units: 0.205 feet is 2.46 inches."""
    return float(f"{value:.10g}")


def _quoted(key: str, value: str) -> str:
    return f"{key}={value[:40]}{'...' * (len(value) > 40)}" if value else key
