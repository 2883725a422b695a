"""A town's own standard wording for a letter, laid over the rulebook's, and what any rewording must keep."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from outfall.law import words
from outfall.law.schema.letters import BLANK, GIVEN, LetterRule, Passage, blank_name, blanks_in
from outfall.readers.dates import MONTHS
from outfall.readers.errors import quoted

_FIGURE = re.compile(
    rf"\$ ?\d[\d,]*(?:\.\d\d)?|\b\d\d?/\d\d?/\d+|\b(?:{'|'.join(month[:3] for month in MONTHS)})[a-z]*\.? \d\d?\b"
    r"|\b\d+ (?:hour|day|business day|week)s?\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Edit:
    """A part in staff's own words, with the ``standard`` wording that they replaced."""

    text: str
    standard: str


@dataclass(frozen=True)
class Paragraph:
    """One of the town's own. Without a heading it goes on in the section of the part that it comes ``after``."""

    text: str
    after: str
    heading: str = ""

    @property
    def label(self) -> str:
        return self.heading or "The town's own paragraph"


@dataclass(frozen=True)
class Wording:
    rule: LetterRule
    parts: Mapping[str, Edit] = field(default_factory=dict)
    added: Mapping[str, Paragraph] = field(default_factory=dict)

    def passages(self) -> dict[str, Passage]:
        """The rulebook's parts with the town's paragraphs among them. One that has lost its place comes last."""
        placed: dict[str, Passage] = {}
        waiting: dict[str, Passage] = {}
        parts = list(self.rule.parts.items())
        for (name, part), following in zip(parts, [*(one.heading for _, one in parts[1:]), None], strict=True):
            placed[name] = part
            for key, own in self.added.items():
                if own.after == name or (following is None and own.after not in self.rule.parts):
                    passage = Passage(label=own.label, heading=own.heading or part.heading, text=own.text)
                    (waiting if own.heading else placed)[key] = passage
            # A heading of the town's own waits for the end of the section, which it would otherwise cut in two.
            if following != part.heading:
                placed, waiting = placed | waiting, {}
        return placed

    def standard(self, name: str) -> str:
        """What a new letter of this town says in a part."""
        return (self.added.get(name) or self.parts.get(name) or self.rule.parts[name]).text

    def to_review(self) -> dict[str, str]:
        """What was written for an earlier rulebook, each with the reason to look at it again."""
        found = {name: self._review(name, edit) for name, edit in self.parts.items()}
        for name, own in self.added.items():
            lost = None if own.after in self.rule.parts else "The part that it came after is no longer in the letter."
            found[name] = blank_fault(self.rule, own.text) or lost
        return {name: reason for name, reason in found.items() if reason}

    def _review(self, name: str, edit: Edit) -> str | None:
        if (passage := self.rule.parts.get(name)) is None:
            return "The rulebook no longer has this part, so the town's wording for it is not printed."
        if edit.standard != passage.text:
            return "The rulebook's wording changed after the town wrote its own."
        return wording_fault(passage, edit.text) or blank_fault(self.rule, edit.text)


def bracketed(name: str) -> str:
    return f"[{name.replace('_', ' ')}]"


def blanks_of(rule: LetterRule) -> list[str]:
    return list(dict.fromkeys([*rule.questions, *rule.blanks, *GIVEN]))


def wording_fault(passage: Passage, text: str) -> str | None:
    """Why ``text`` cannot stand in for a required part, if it cannot."""
    if not passage.required_by:
        return None
    lost = [bracketed(name) for name in blanks_in(passage.text) if name not in blanks_in(text)]
    lost += [f'"{phrase}"' for phrase in passage.lost_from(text)]
    if lost:
        return f"This part is required, and must keep {words.listing(lost)}."
    return None if text.strip() else "This part is required, and cannot be left out."


def blank_fault(rule: LetterRule, text: str) -> str | None:
    """What is wrong with the brackets in ``text``, which would be printed as they stand."""
    from difflib import get_close_matches

    known = blanks_of(rule)
    for typed in BLANK.findall(text):
        if blank_name(typed) not in known:
            near = get_close_matches(blank_name(typed), known, 1)
            advice = f"Did you mean {bracketed(near[0])}?" if near else "For plain words, use round brackets."
            return f"This letter has no blank [{typed}]. {advice}"
    if stray := re.search(r"\[.{0,25}|.{0,25}\]", BLANK.sub("", text)):
        return f"A square bracket is not part of a blank: {quoted(stray[0].strip())}."
    return None


def typed_figures(text: str, standard: str) -> list[str]:
    """The amounts, dates and periods in ``text`` that ``standard`` does not have, and that nothing keeps up to date."""
    return [figure for figure in _FIGURE.findall(text) if figure not in " ".join(standard.split())]
