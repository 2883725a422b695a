"""The ordinance's table of contents, for showing what Outfall does about each part of it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from outfall.law.schema.basics import Many, Text
from outfall.law.schema.parts import Part
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

KINDS = {
    "clocks": "Deadline",
    "defects": "Check",
    "warnings": "Warning",
    "penalties": "Penalty",
    "standards": "Plan review",
    "tracks": "Proceeding",
    "approvals": "Kept on file",
    "events": "Step",
    "letters": "Letter",
    "violations": "Can be charged",
    "remedies": "Can be ordered",
    "readings": "Reading",
}
"""The parts of a rulebook that can serve a section, each with what it is called."""


class Section(Part):
    """Every rule that cites it serves it. Bare text is short for ``{about: text}``."""

    about: Text
    by: Many[str] = ()
    """Further rules that serve it, written like ``clocks.appeal``."""
    kept: str = ""
    """Where Outfall keeps what it calls for, if that is no rule."""
    nothing: str = ""
    """Why it needs nothing from software."""
    lacks: str = ""
    """What it calls for that Outfall does not do."""

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        return {"about": text}

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        for kind, _, name in (one.partition(".") for one in self.by):
            yield "kind of rule", [kind], KINDS
            yield f"rule in {kind}", [name], getattr(book, kind)
