"""Which discharges an ordinance exempts."""

from typing import Literal

from pydantic import Field

from outfall.law.schema.parts import Condition, Many, Part, Text
from outfall.law.schema.procedure import FieldRule


class Fact(FieldRule):
    """``label`` is the question. A fact left out is unknown, unless ``left_out`` gives its answer."""

    left_out: bool | None = None


class DischargeRule(Part):
    sources: Many[str] = ()
    if_: Condition | None = Field(None, alias="if")
    assume: dict[str, bool] = {}
    """Answers that this rule alone takes for facts that were left out."""
    verdict: Literal["exempt", "prohibited"]
    cite: Text
    text: Text


class Discharges(Part):
    """The first rule that applies gives the verdict. The last must apply to everything."""

    facts: dict[str, Fact]
    rules: tuple[DischargeRule, ...] = Field(min_length=1)
