"""Which discharges an ordinance exempts."""

from typing import Annotated, Literal

from outfall.law.schema.basics import NOT_EMPTY, Many, Text
from outfall.law.schema.parts import Condition, Part
from outfall.law.schema.procedure import FieldRule


class Fact(FieldRule):
    """``label`` is the question. A fact left out is unknown, unless ``left_out`` gives its answer."""

    left_out: bool | None = None


class DischargeRule(Part):
    sources: Many[str] = ()
    if_: Condition | None = None
    assume: dict[str, bool] = {}
    """Answers that this rule alone takes for facts that were left out."""
    verdict: Literal["exempt", "prohibited"]
    cite: Text
    text: Text


class Discharges(Part):
    """The first rule that applies gives the verdict. The last must apply to everything."""

    facts: dict[str, Fact]
    rules: Annotated[tuple[DischargeRule, ...], NOT_EMPTY]

    def problem(self) -> str | None:
        return None if "source" in self.facts and self.facts["source"].choices else "The facts must list each source."
