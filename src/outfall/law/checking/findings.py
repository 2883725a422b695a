"""What a check of a rulebook finds."""

import re
from dataclasses import dataclass
from typing import Literal

from outfall.law import words
from outfall.law.checking.salvage import MISSING
from outfall.readers.errors import InputError

Severity = Literal["error", "warning"]

_REMEDIES = {
    "This needs a value": "Write one after the colon, or delete the line. Put quotes around one that starts with #.",
    "This must be keys": "Indent the keys on the lines below it, each with a colon and its value.",
    "This must be a list": "Put the items between [ and ], or each on a line that starts with a dash.",
    "This must be a single": "If it is text that has a colon or starts with a bracket, put quotes around it.",
    "This needs one of": "Correct the spelling of the key, or add one.",
    "Write a period": "Such as 10 days or 72 hours.",
    "This cannot be empty": "Fill it in.",
    "The key": "Put both under one key, or rename one.",
    "These depend on each other": "Let one of them start from an event instead.",
    "The last rule": "End the rules with one that has no sources and no if.",
    "There is no": "Define it, or take this name out.",
    "The file must hold": "Start each part at the left margin, like clocks: or events:.",
    "Nothing above is marked": "Mark the value with & earlier in the same file, or write it out.",
    "Values are nested": "Name the inner times under moments.",
    "The file holds more": "Use fewer aliases, or split the file.",
}


@dataclass(frozen=True)
class Fault:
    """A finding before its file and line are known."""

    kind: str
    key: str
    message: str
    remedy: str
    severity: Severity = "warning"
    word: str = ""
    """The value that is at fault, if it lies somewhere beneath the key."""

    @classmethod
    def of(cls, error: InputError) -> "Fault":
        """An error's message gives the cause and then, mostly, what to do."""
        key = error.field or ""
        if error.message == MISSING:
            owner, _, name = key.rpartition(".")
            if name == "cite":
                remedy = "Add cite: with the section of the ordinance that it rests on."
                return cls("citation", key, "The citation is missing.", remedy, "error")
            return cls(
                "format",
                key,
                error.message,
                f"Add {name}: {f'under {owner}' if owner else 'at the left margin'}.",
                "error",
            )
        found = re.fullmatch(r'((?:"[^"]*"|\([^)]*\)|[^"(])*?\.)(?: (?=[A-Z])(.*))?\s*', error.message, re.DOTALL)
        cause, remedy = (found[1], found[2]) if found else (error.message, "")
        usual = (text for start, text in _REMEDIES.items() if cause.startswith(start))
        remedy = remedy or next(usual, "Change it so that this no longer holds.")
        if key == "procedure":
            remedy += " List a new event there, or give it after: with the event that it comes after."
        named = re.search(r'"([^"]*)"', cause)
        return cls("format", key, cause, remedy, "error", named[1] if named else "")


@dataclass(frozen=True)
class Finding:
    severity: Severity
    kind: str
    file: str
    """Within the rulebook's folder."""
    line: int
    key: str
    message: str
    remedy: str


@dataclass(frozen=True)
class Checked:
    findings: tuple[Finding, ...]
    whole: bool
    """Whether the rulebook loads. Until it does, its rules, letters and scenarios cannot be tried."""
    scenarios: int = 0
    letters: int = 0
    """How many of each were tried."""

    @property
    def errors(self) -> list[Finding]:
        return [one for one in self.findings if one.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [one for one in self.findings if one.severity == "warning"]

    @property
    def summary(self) -> str:
        counts = f"{words.count(len(self.errors), 'error')} and {words.count(len(self.warnings), 'warning')}."
        if not self.whole:
            return f"{counts} The rules, letters and scenarios are tried once the rulebook loads, so more may follow."
        return f"{counts} Tried {words.count(self.letters, 'letter')} and {words.count(self.scenarios, 'scenario')}."
