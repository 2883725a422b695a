"""Advance notices, approvals and findings, and how they bear on a discharge."""

from outfall.law.schema.parts import Part


class ApprovalRule(Part):
    pass
