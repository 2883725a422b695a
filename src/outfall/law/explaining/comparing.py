"""How two editions of a rulebook differ, found by comparing their accounts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from difflib import SequenceMatcher
from typing import NamedTuple

from outfall.law.explaining.outline import Entry, Line
from outfall.law.explaining.whole import account_of
from outfall.law.schema.rulebook import Rulebook

Marked = tuple[tuple[str, bool], ...]
"""A passage in pieces, each with whether it differs."""
_READING_NUMBER = re.compile(r"(?<=\breading) 1\.\d+,")
"""It shifts when a reading is added, and the reading's name follows it."""
_CROSS_REFERENCES = ("It affects:", "No rule in this account turns on it.")
"""A reading's list of rules, each of which shows its own change."""


class Passage(NamedTuple):
    under: str
    """The words that lead to it."""
    before: Marked
    after: Marked


@dataclass(frozen=True)
class Revision:
    entry: Entry
    verb: str
    """``added``, ``changed`` or ``removed``."""
    passages: tuple[Passage, ...] = ()


def revisions(old: Rulebook, new: Rulebook, choices: Mapping[str, str], day: date) -> list[Revision]:
    before, after = (_entries(book, choices, day) for book in (old, new))
    gone, fresh = [one for one in before if one not in after], [one for one in after if one not in before]
    twins: dict[Entry, Entry] = {}
    # Titles need not be unique, and a rule may have been renamed, so the surest likeness comes first.
    for same in (("title", "kind", "cite"), ("title", "kind"), ("title", "cite"), ("lines", "kind", "cite")):
        for one in (one for one in fresh if one not in twins):
            if twin := next((was for was in gone if all(getattr(was, k) == getattr(one, k) for k in same)), None):
                gone.remove(twin)
                twins[one] = twin
    found = []
    for one in fresh:
        if twin := twins.get(one):
            found.append(Revision(one, "changed", tuple(_passages("", _headed(twin), _headed(one)))))
        else:
            found.append(Revision(one, "added"))
    return found + [Revision(one, "removed") for one in gone]


def _entries(book: Rulebook, choices: Mapping[str, str], day: date) -> dict[Entry, None]:
    """Without their numbers, and without the charts, which only repeat the deadlines."""
    groups = (group for chapter in account_of(book, choices, day, "").chapters for group in chapter.groups)
    entries = (one for group in groups for one in group.entries if not one.chart)
    return dict.fromkeys(Entry(one.title, one.cite, _unnumbered(one.lines), one.kind) for one in entries)


def _unnumbered(lines: Sequence[Line]) -> tuple[Line, ...]:
    own = (one for one in lines if one.text not in _CROSS_REFERENCES)
    return tuple(Line(_READING_NUMBER.sub("", one.text), _unnumbered(one.under)) for one in own)


def _headed(one: Entry) -> list[Line]:
    return [Line(f"It is called \u201c{one.title}\u201d."), Line(f"It cites {one.cite or 'no section'}."), *one.lines]


def _passages(under: str, old: Sequence[Line], new: Sequence[Line]) -> Iterator[Passage]:
    for verb, *ends in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        was, now = old[ends[0] : ends[1]], new[ends[2] : ends[3]]
        if verb == "equal":
            continue
        in_pairs = [(was[at : at + 1], now[at : at + 1]) for at in range(len(was))]
        for some, others in in_pairs if len(was) == len(now) else [(was, now)]:
            if len(some) == len(others) == 1 and some[0].text == others[0].text:
                yield from _passages(f"{under} {some[0].text}".strip(), some[0].under, others[0].under)
            else:
                yield Passage(under, *_marked(_words(some), _words(others)))


def _words(lines: Sequence[Line]) -> list[str]:
    return [word for one in lines for word in (*one.text.split(), *_words(one.under))]


def _marked(old: list[str], new: list[str]) -> tuple[Marked, Marked]:
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    before = tuple((" ".join(old[start:end]), verb != "equal") for verb, start, end, _, _ in steps if start < end)
    after = tuple((" ".join(new[start:end]), verb != "equal") for verb, _, _, start, end in steps if start < end)
    return before, after
