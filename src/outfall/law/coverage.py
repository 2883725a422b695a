"""What Outfall does about each section of an ordinance. It is worked out from the rules' own citations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from outfall.law.schema.money import LateFee, Surcharge
from outfall.law.schema.parts import Source
from outfall.law.schema.penalties import Discount
from outfall.law.schema.rulebook import Rulebook
from outfall.law.schema.sections import KINDS

Status = Literal["computed", "recorded", "nothing", "missing"]
STATUSES: dict[Status, str] = {
    "computed": "Computed",
    "recorded": "Recorded",
    "nothing": "Needs nothing",
    "missing": "Not covered",
}
COMPUTING = (
    "clocks",
    "defects",
    "warnings",
    "penalties",
    "costs",
    "discharges",
    "permit",
    "terms",
    "calendar",
    "moments",
)

Path = tuple[str, ...]
_LEVEL = re.compile(r"^\d+(?:-\d+)*|\.\d+|[A-Za-z]|\(\w+\)")
_CITE = re.compile(r"(\d+(-\d+)*[a-z]?)?(\.\d+|\.?[A-Z]|\(\w+\))*(\[\d+\])?")


@dataclass(frozen=True)
class Rule:
    kind: str
    id: str
    called: str
    label: str


@dataclass(frozen=True)
class Coverage:
    cite: str
    about: str
    depth: int
    status: Status | None
    """None for a heading, whose subsections each have their own."""
    rules: tuple[Rule, ...]
    note: str
    lacks: str

    @property
    def listed(self) -> list[Rule]:
        """The rules, without those that would read the same as another."""
        return list({(rule.called, rule.label): rule for rule in self.rules}.values())


def coverage(book: Rulebook) -> list[Coverage]:
    """Each section and subsection, in the ordinance's order."""
    paths = {cite: _path(cite) for cite in book.sections}
    cited = [(path, rule) for cite, rule in _cited(book) for path in _places(book, cite)]
    found = []
    for cite, section in book.sections.items():
        own = paths[cite]
        heading = any(other[: len(own)] == own != other for other in paths.values())
        rules = [rule for path, rule in cited if (path if heading else path[: len(own)]) == own]
        rules += [_rule(book, *one.split(".", 1)) for one in section.by]
        status: Status = "nothing" if section.nothing else "missing"
        if any(_computes(book, rule) for rule in rules):
            status = "computed"
        elif section.kept or (rules and not section.nothing):
            status = "recorded"
        ordered = sorted(dict.fromkeys(rules), key=lambda rule: rule.kind not in COMPUTING)
        note = section.kept or section.nothing
        depth = sum(own[: len(other)] == other != own for other in paths.values())
        found.append(
            Coverage(cite, section.about, depth, None if heading else status, tuple(ordered), note, section.lacks)
        )
    return found


def is_unlisted(book: Rulebook, cite: str) -> bool:
    """Whether ``cite`` names a section of the ordinance that is neither in ``sections`` nor under one that is."""
    listed = {_path(one) for one in book.sections}
    return any(not any(path[:n] in listed for n in range(1, len(path) + 1)) for path in _places(book, cite))


def _path(cite: str) -> Path:
    """A section that is not written in numbers, such as ``Article IV``, has no levels."""
    return tuple(_LEVEL.findall(cite)) if cite[:1].isdigit() else (cite,)


def _places(book: Rulebook, cite: str) -> list[Path]:
    return [_path(cite)] if cite in book.sections else list(_paths(cite))


def _computes(book: Rulebook, rule: Rule) -> bool:
    """A deadline that has no date, or the one that staff typed in, is only kept."""
    if rule.kind == "standards":
        return book.standards[rule.id].computes
    if rule.kind == "grounds" and book.noncompliance:
        return bool(book.noncompliance.grounds[rule.id].clocks)
    if rule.kind != "clocks":
        return rule.kind in COMPUTING
    clock = book.clocks[rule.id]
    return bool(clock.every) or not (clock.due is None or (type(clock.due) is Source and clock.due.field))


def _rule(book: Rulebook, kind: str, name: str) -> Rule:
    return Rule(kind, name, KINDS[kind], getattr(book, kind)[name].label)


def _cited(book: Rulebook) -> Iterator[tuple[str, Rule]]:
    for kind in KINDS:
        for name, rule in getattr(book, kind).items():
            yield getattr(rule, "cite", ""), _rule(book, kind, name)
    for name, moment in book.moments.items():
        yield moment.cite, Rule("moments", name, "Defined term", moment.label)
    for name, clock in book.clocks.items():
        yield clock.stay.cite if clock.stay else "", _rule(book, "clocks", name)
    for name, account in book.ledger.accounts.items():
        yield account.cite, Rule("ledger", name, "Ledger", account.label)
    for one in book.discharges.rules:
        yield one.cite, Rule("discharges", one.cite, "Verdict", one.text)
    for threshold in book.review.permit.thresholds if book.review else ():
        yield threshold.cite, Rule("permit", threshold.cite, KINDS["standards"], "Whether a permit is required")
    for name, ground in book.noncompliance.grounds.items() if book.noncompliance else ():
        yield ground.cite, Rule("grounds", name, "Published list", ground.label)
    yield book.calendar.cite, Rule("calendar", "calendar", "Calendar", "The days on which the offices are closed")
    for name, penalty in book.penalties.items():
        yield from ((one.cite, _rule(book, "penalties", name)) for one in penalty.scales)
    debts = [one for one in (book.fines, book.costs, *book.ledger.accounts.values()) if one]
    terms: list[Discount | LateFee | Surcharge] = [one for rule in book.penalties.values() for one in rule.discounts]
    terms += [one for debt in debts for one in debt.discounts]
    terms += [one for debt in debts for one in debt.late_fees]
    terms += [book.costs.surcharge] if book.costs and book.costs.surcharge else []
    yield from ((one.cite, Rule("terms", one.cite, "Ledger", one.label)) for one in terms)
    rates = (debt.interest for debt in debts if debt.interest)
    yield from ((one.cite, Rule("terms", one.cite, "Ledger", "Interest")) for one in rates)
    if book.costs:
        yield book.costs.cite, Rule("costs", "costs", "Ledger", book.costs.label)
    if book.ledger and book.ledger.itemized_by and book.ledger.kinds:
        labels = book.events[book.ledger.itemized_by].fields["category"].choices
        yield from ((one.cite, Rule("ledger", key, "Cost", labels[key])) for key, one in book.ledger.kinds.items())
    for track in book.tracks.values():
        yield from ((stage.cite, _rule(book, "events", stage.step.event[0])) for stage in track.stages.values())
    for name, letter in book.letters.items():
        yield from ((part.required_by, _rule(book, "letters", name)) for part in letter.parts.values())


def _paths(cite: str) -> Iterator[Path]:
    """``14(b)(1), (3)`` names two places, and a statute's citation none."""
    last: Path = ()
    for piece in cite.split(", "):
        levels = tuple(_LEVEL.findall(piece))
        if not levels or not _CITE.fullmatch(piece) or not (last or piece[0].isdigit()):
            return
        # A short form takes the place of the last level that is written the same way.
        alike = [place for place, level in enumerate(last) if _form(level) == _form(levels[0])]
        last = (*last[: max(alike, default=len(last))], *levels)
        yield last


def _form(level: str) -> tuple[bool, bool]:
    return level.startswith("("), level.strip("(")[0].isdigit()
