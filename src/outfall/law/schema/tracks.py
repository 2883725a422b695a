"""Proceedings: the steps of an appeal, an order or a remedy, in the order in which staff take them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from outfall.law.schema.basics import NOT_EMPTY, Text
from outfall.law.schema.parts import Condition, Part, Selector
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

Group = Literal["hearings", "orders", "remedies", "entry", "court", "money", "other"]


class Stage(Part):
    step: Selector
    """The steps that it shows. Its button takes the first event named, with what ``where`` fixes filled in."""
    label: str = ""
    action: str = ""
    """These two take the place of the event's own words."""
    cite: str = ""
    note: str = ""
    optional: bool = False
    opens: bool = False
    """Whether such a step puts the proceeding under way."""
    letter: str | None = None
    if_: Condition | None = None
    """Asked of each step that opened the proceeding. Unless it holds for one, the stage is left out while empty."""
    of: str | None = None
    """Another stage. This one is then shown, and offered, under each step of that, as meeting a milestone is."""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "letter", [self.letter], book.letters


class TrackRule(Part):
    """It changes no result. It only lays out steps and clocks that belong together."""

    label: Text
    group: Group
    cite: Text
    text: Text
    stages: Annotated[dict[str, Stage], NOT_EMPTY]
    ended: Condition
    """Asked of each step that opened it. Withdrawal ends it too, but never while one of its clocks is running."""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        own = [name for name, stage in self.stages.items() if not stage.of]
        yield "stage", [stage.of for stage in self.stages.values()], own

    def problem(self) -> str | None:
        return None if any(stage.opens for stage in self.stages.values()) else "One stage must say opens: true."
