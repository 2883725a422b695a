"""Whom to call about a spill."""

from outfall.law.schema.parts import Part


class SpillsRule(Part):
    pass
